#pragma once

#include <knightfall/progress.h>

#include <QObject>

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

namespace knightfall {

/// Thrown by a task's progress to unwind work. A job that lets it out just ends.
class Stopped : public std::exception {};

/// One background thread on which the newest job wins.
///
/// A job talks back by posting functions, which run on the thread that owns the worker. Each job has a
/// number, and what a cancelled job has posted is dropped on arrival. The destructor cancels and joins.
class Worker : public QObject {
    Q_OBJECT

public:
    /// What a running job knows of its worker.
    class Task {
    public:
        using TimeLimit = std::optional<std::chrono::milliseconds>;

        /// A progress that throws `Stopped` once the job is cancelled, or once `limit` has passed from now.
        [[nodiscard]] Progress untilCancelled(TimeLimit limit = {}) const { return until(false, limit); }
        /// A progress that throws as `untilCancelled()` does, and also once a newer job is waiting.
        [[nodiscard]] Progress untilSuperseded(TimeLimit limit = {}) const { return until(true, limit); }

        /// As `untilCancelled()`, and it posts the share done and the time taken to `show` a few times a
        /// second.
        [[nodiscard]] Progress
        reporting(std::function<void(double done, std::chrono::milliseconds elapsed)> show) const;

        /// Whether the job is cancelled or a newer one is waiting.
        [[nodiscard]] bool superseded() const { return m_worker.m_newest != m_number; }
        void post(std::function<void()> delivery) const;

    private:
        friend class Worker;
        Task(Worker& worker, std::uint64_t number) : m_worker(worker), m_number(number) {}
        [[nodiscard]] Progress until(bool stopsIfSuperseded, TimeLimit limit) const;

        Worker& m_worker;
        std::uint64_t m_number;
    };

    using Job = std::function<void(const Task&)>;

    /// Where the system allows it, a background thread gives way to those that the picture waits for.
    enum class Priority { Normal, Background };

    explicit Worker(Priority priority = Priority::Background);
    ~Worker() override;

    /// Runs `job` once the running one has returned, in place of any that is waiting.
    void follow(Job job);
    /// Cancels every job so far.
    void cancel();
    /// Cancels every job so far, and runs `job`.
    void replace(Job job);

signals:
    /// A job that was still wanted threw an exception.
    void failed(const QString& message);
    /// For the worker's own use: it tells the owner's thread that a job has posted something.
    void posted();

private:
    void run();
    void deliver();

    std::mutex m_mutex;
    std::condition_variable m_wake;
    Job m_waiting;
    bool m_isEnding = false;
    std::vector<std::pair<std::uint64_t, std::function<void()>>> m_posts;
    std::atomic<std::uint64_t> m_newest = 0;
    /// Jobs up to this number are cancelled.
    std::atomic<std::uint64_t> m_cancelled = 0;
    std::thread m_thread;
};

} // namespace knightfall
