#pragma once

#include <QElapsedTimer>

#include <algorithm>
#include <functional>
#include <limits>

namespace knightfall::testing {

/// The best of `repeats` runs, in milliseconds.
inline double bestOf(int repeats, const std::function<void()>& work)
{
    double best = std::numeric_limits<double>::infinity();
    for (int repeat = 0; repeat < repeats; ++repeat) {
        QElapsedTimer timer;
        timer.start();
        work();
        best = std::min(best, static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    return best;
}

} // namespace knightfall::testing
