#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <thread>
#include <vector>

namespace knightfall {

/// A few threads that share out the pieces of a job lasting a fraction of a millisecond.
///
/// The caller works too, and never waits for a helper that has not begun: on a busy machine it simply does
/// all the pieces itself.
class ThreadPool {
public:
    using Starter = std::function<std::thread(const std::function<void()>& body)>;

    /// `threads` counts the caller. If `start` throws, the pool makes do with fewer threads.
    explicit ThreadPool(int threads, const Starter& start = startThread);
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;
    ~ThreadPool();

    /// The caller, and the helpers that did start.
    [[nodiscard]] int threads() const { return static_cast<int>(m_helpers.size()) + 1; }

    /// Calls `job` once with each number below `pieces`, and returns when all are done. `job` must not throw.
    void run(int pieces, const std::function<void(int piece)>& job);

private:
    enum class End { Front, Back };

    static std::thread startThread(const std::function<void()>& body);
    void help();
    void work(End end);

    const std::function<void(int)>* m_job = nullptr;
    /// The pieces not yet begun: the first in the high half, one past the last in the low half.
    std::atomic<std::uint32_t> m_waiting = 0;
    std::atomic<int> m_unfinished = 0;
    /// Changes with every job, and is negative once the pool is being destroyed.
    std::atomic<int> m_round = 0;
    std::vector<std::thread> m_helpers;
};

/// As many threads as the machine has, but at most eight.
[[nodiscard]] int usableThreads();

/// A pool for the moves of a walk, whose threads start only once a move is worth sharing out. Work is
/// counted in cells of doubles.
class PoolOnDemand {
public:
    /// With `threads` 0, the pool has as many threads as a move of `mostWork` can keep busy.
    PoolOnDemand(int threads, std::int64_t mostWork);

    /// Null if that much work is done sooner by one thread.
    [[nodiscard]] ThreadPool* forWork(std::int64_t work);

private:
    int m_threads;
    std::unique_ptr<ThreadPool> m_pool;
};

} // namespace knightfall
