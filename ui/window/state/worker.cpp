#include "ui/window/state/worker.h"

#include "ui/platform/platform.h"
#include "ui/text/tr.h"

#include <utility>

namespace knightfall {

Progress Worker::Task::until(bool stopsIfSuperseded, TimeLimit limit) const
{
    using Clock = std::chrono::steady_clock;
    return [this, stopsIfSuperseded, limit, start = Clock::now()](double /*done*/) {
        const bool cancelled = m_number <= m_worker.m_cancelled;
        if (cancelled || (stopsIfSuperseded && superseded()) || (limit && Clock::now() - start >= *limit))
            throw Stopped();
    };
}

Progress Worker::Task::reporting(std::function<void(double, std::chrono::milliseconds)> show) const
{
    using namespace std::chrono;
    constexpr milliseconds interval(200);
    // Copies of a progress share its clock.
    const auto due = std::make_shared<milliseconds>(interval);
    return [this, show = std::move(show), stop = untilCancelled(), start = steady_clock::now(), due,
            interval](double done) {
        stop(done);
        const auto elapsed = duration_cast<milliseconds>(steady_clock::now() - start);
        if (elapsed < *due)
            return;
        *due = elapsed + interval;
        post([show, done, elapsed] { show(done, elapsed); });
    };
}

void Worker::Task::post(std::function<void()> delivery) const
{
    {
        const std::scoped_lock lock(m_worker.m_mutex);
        m_worker.m_posts.emplace_back(m_number, std::move(delivery));
    }
    emit m_worker.posted();
}

Worker::Worker(Priority priority)
{
    connect(this, &Worker::posted, this, &Worker::deliver, Qt::QueuedConnection);
    m_thread = std::thread([this, priority] {
        if (priority == Priority::Background)
            platform::lowerThreadPriority();
        run();
    });
}

Worker::~Worker()
{
    cancel();
    {
        const std::scoped_lock lock(m_mutex);
        m_isEnding = true;
    }
    m_wake.notify_one();
    m_thread.join();
}

void Worker::follow(Job job)
{
    const std::scoped_lock lock(m_mutex);
    m_waiting = std::move(job);
    ++m_newest;
    m_wake.notify_one();
}

void Worker::cancel()
{
    const std::scoped_lock lock(m_mutex);
    m_waiting = nullptr;
    m_cancelled = ++m_newest;
}

void Worker::replace(Job job)
{
    cancel();
    follow(std::move(job));
}

void Worker::run()
{
    std::unique_lock lock(m_mutex);
    for (;;) {
        m_wake.wait(lock, [this] { return m_waiting != nullptr || m_isEnding; });
        if (m_isEnding)
            return;
        Job job = std::exchange(m_waiting, nullptr);
        const Task task(*this, m_newest);
        lock.unlock();
        try {
            job(task);
        } catch (const Stopped&) {
            // Nobody is waiting for its result.
        } catch (const std::bad_alloc&) {
            task.post([this] { emit failed(tr("there is not enough memory")); });
        } catch (const std::exception& error) {
            task.post([this, message = std::string(error.what())] {
                emit failed(QString::fromStdString(message));
            });
        }
        job = nullptr;
        lock.lock();
    }
}

void Worker::deliver()
{
    std::unique_lock lock(m_mutex);
    const auto posts = std::exchange(m_posts, {});
    lock.unlock();
    for (const auto& [number, delivery] : posts) {
        if (number > m_cancelled)
            delivery();
    }
}

} // namespace knightfall
