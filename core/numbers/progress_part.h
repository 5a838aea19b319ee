#pragma once

#include <knightfall/progress.h>

namespace knightfall {

inline void tell(const Progress& progress, double done)
{
    if (progress)
        progress(done);
}

/// The progress of one step of some work: its 0 to 1 is told to `whole` as `from` to `to`.
[[nodiscard]] inline Progress partOf(const Progress& whole, double from, double to)
{
    if (!whole)
        return {};
    return [whole, from, to](double done) { whole(from + done * (to - from)); };
}

} // namespace knightfall
