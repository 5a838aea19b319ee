#pragma once

#include <QThread>
#include <QThreadPool>

#include <algorithm>
#include <deque>
#include <functional>
#include <future>
#include <memory>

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

    /// Starts `work`. If there are then more tasks than threads, it waits for the oldest.
    void add(std::function<Result()> work)
    {
        const auto task = std::make_shared<std::packaged_task<Result()>>(std::move(work));
        m_pending.push_back(task->get_future());
        m_pool.start([task] { (*task)(); });
        if (std::ssize(m_pending) > m_pool.maxThreadCount())
            takeOldest();
    }

    void finish()
    {
        while (!m_pending.empty())
            takeOldest();
    }

private:
    void takeOldest()
    {
        m_take(m_pending.front().get());
        m_pending.pop_front();
    }

    std::function<void(const Result&)> m_take;
    std::deque<std::future<Result>> m_pending;
    QThreadPool m_pool;
};

} // namespace knightfall
