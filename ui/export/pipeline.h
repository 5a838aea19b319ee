#pragma once

#include <QThread>
#include <QThreadPool>

#include <algorithm>
#include <deque>
#include <functional>
#include <future>
#include <mutex>

namespace knightfall {

/// Runs tasks on a few threads, and hands their results to `take` in order, on the caller's thread. What a
/// task throws comes out of `add()` or `finish()`. The destructor waits for all tasks.
template <typename Result>
class Pipeline {
public:
    explicit Pipeline(std::function<void(const Result&)> take) : m_take(std::move(take))
    {
        // A task may hold a picture of a hundred megabytes.
        m_pool.setMaxThreadCount(std::clamp(QThread::idealThreadCount(), 1, 4));
    }

    ~Pipeline()
    {
        for (const std::future<Result>& result : m_pending)
            result.wait();
    }

    Q_DISABLE_COPY_MOVE(Pipeline)

    /// Starts `work`. If there are then more tasks than threads, it waits for the oldest.
    void add(std::function<Result()> work)
    {
        {
            const std::scoped_lock lock(m_mutex);
            m_pending.push_back(m_unstarted.emplace_back(std::move(work)).get_future());
        }
        m_pool.start([this] { nextTask()(); });
        if (std::ssize(m_pending) > m_pool.maxThreadCount())
            takeOldest();
    }

    void finish()
    {
        while (!m_pending.empty())
            takeOldest();
    }

private:
    using Task = std::packaged_task<Result()>;

    [[nodiscard]] Task nextTask()
    {
        const std::scoped_lock lock(m_mutex);
        Task task = std::move(m_unstarted.front());
        m_unstarted.pop_front();
        return task;
    }

    void takeOldest()
    {
        std::future<Result> oldest = std::move(m_pending.front());
        m_pending.pop_front();
        m_take(oldest.get());
    }

    std::function<void(const Result&)> m_take;
    std::deque<std::future<Result>> m_pending;
    /// ThreadSanitizer cannot see the pool's own locks. So tasks reach their threads under this one, and the
    /// destructor waits for their results.
    std::mutex m_mutex;
    std::deque<Task> m_unstarted;
    QThreadPool m_pool;
};

} // namespace knightfall
