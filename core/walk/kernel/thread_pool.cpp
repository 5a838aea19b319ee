#include "core/walk/kernel/thread_pool.h"

#include <algorithm>
#include <chrono>

namespace knightfall {

ThreadPool::ThreadPool(int threads, const Starter& start)
{
    m_helpers.reserve(static_cast<std::size_t>(threads));
    try {
        for (int helper = 1; helper < threads; ++helper)
            m_helpers.push_back(start([this] { help(); }));
    } catch (const std::exception&) {
        // The threads that did start do all the work.
    }
}

std::thread ThreadPool::startThread(const std::function<void()>& body)
{
    return std::thread(body);
}

ThreadPool::~ThreadPool()
{
    m_round = -1;
    m_round.notify_all();
    for (std::thread& helper : m_helpers)
        helper.join();
}

void ThreadPool::run(int pieces, const std::function<void(int)>& job)
{
    m_job = &job;
    m_unfinished = pieces;
    m_waiting = static_cast<std::uint32_t>(pieces);
    m_round = (m_round + 1) & 0xFFFFFFF;
    m_round.notify_all();
    work(End::Front);
    while (m_unfinished > 0)
        std::this_thread::yield();
}

void ThreadPool::help()
{
    using Clock = std::chrono::steady_clock;
    for (int seen = 0; seen >= 0; seen = m_round) {
        work(End::Back);
        // The next job usually comes sooner than a sleeping thread could be woken.
        const auto sleepAt = Clock::now() + std::chrono::microseconds(200);
        while (m_round == seen && Clock::now() < sleepAt)
            std::this_thread::yield();
        m_round.wait(seen);
    }
}

void ThreadPool::work(End end)
{
    // Working from opposite ends keeps each thread on much the same rows, and so in its own cache.
    std::uint32_t waiting = m_waiting;
    while ((waiting >> 16U) < (waiting & 0xFFFFU)) {
        const std::uint32_t rest = end == End::Front ? waiting + 0x10000U : waiting - 1;
        if (!m_waiting.compare_exchange_weak(waiting, rest))
            continue;
        (*m_job)(static_cast<int>(end == End::Front ? waiting >> 16U : rest & 0xFFFFU));
        --m_unfinished;
        waiting = m_waiting;
    }
}

int usableThreads()
{
    // Asking takes a call to the system.
    static const int threads = std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, 8);
    return threads;
}

PoolOnDemand::PoolOnDemand(int threads, std::int64_t mostWork) : m_threads(threads)
{
    // This much work takes some ten microseconds, and sharing it out takes about three.
    constexpr std::int64_t leastWorkOfThread = 32768;
    if (threads <= 0)
        m_threads = static_cast<int>(std::min<std::int64_t>(mostWork / leastWorkOfThread, usableThreads()));
}

ThreadPool* PoolOnDemand::forWork(std::int64_t work)
{
    constexpr std::int64_t leastWorkToShare = 49152;
    if (m_threads < 2 || work <= leastWorkToShare)
        return nullptr;
    if (!m_pool)
        m_pool = std::make_unique<ThreadPool>(m_threads);
    return m_pool.get();
}

} // namespace knightfall
