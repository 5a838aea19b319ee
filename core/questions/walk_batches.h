#pragma once

#include "core/numbers/progress_part.h"
#include "core/walk/kernel/thread_pool.h"

#include <algorithm>

namespace knightfall {

/// Shares out random walks among threads, a batch at a time.
///
/// The walks of a batch move in step. None waits for another, so the processor works on several at once.
class WalkBatches {
public:
    /// The walks with the numbers [`first`, `end`).
    struct Batch {
        std::int64_t first = 0;
        std::int64_t end = 0;
    };

    /// If `threads` is 0, as many threads are used as are worth starting.
    WalkBatches(std::int64_t walks, int mostMoves, int threads)
        : m_walks(walks), m_walksPerBatch(std::clamp(16'000'000 / (mostMoves + 1), 16, 512)),
          m_pool(threads > 0 ? threads : worthwhileThreads(walks * mostMoves))
    {
    }

    [[nodiscard]] std::size_t threads() const { return static_cast<std::size_t>(m_pool.threads()); }

    /// Calls `follow(batch, lane)` for each batch, which returns how many moves it made. No two calls at a
    /// time have the same `lane`, which is below `threads()`. Only the caller's thread tells `progress`.
    template <typename Follow>
    void run(const Progress& progress, Follow follow)
    {
        constexpr std::int64_t movesPerReport = 500'000;
        while (m_next < m_walks) {
            tell(progress, static_cast<double>(m_next) / static_cast<double>(m_walks));
            m_pool.run(m_pool.threads(), [&](int lane) {
                for (std::int64_t moves = 0; moves < movesPerReport;) {
                    const std::int64_t first = m_next.fetch_add(m_walksPerBatch);
                    if (first >= m_walks)
                        return;
                    moves += follow(Batch{first, std::min(first + m_walksPerBatch, m_walks)},
                                    static_cast<std::size_t>(lane));
                }
            });
        }
    }

    /// No further batch is begun.
    void giveUp() { m_next = m_walks; }

private:
    static int worthwhileThreads(std::int64_t moves) { return moves < 200'000 ? 1 : usableThreads(); }

    std::int64_t m_walks;
    std::int64_t m_walksPerBatch;
    ThreadPool m_pool;
    std::atomic<std::int64_t> m_next = 0;
};

} // namespace knightfall
