#pragma once

#include <knightfall/progress.h>

namespace knightfall {

inline void tell(const Progress& progress, double done)
{
    if (progress)
        progress(done);
}

/// The progress of a measured part of some work: its 0 to 1 is told to `whole` as `from` to `to`.
[[nodiscard]] inline Progress partOf(const Progress& whole, double from, double to)
{
    if (!whole)
        return {};
    return [whole, from, to](double done) { whole(from + done * (to - from)); };
}

/// The progress of a quick phase, which can be cancelled but is not measured: `whole` is always told `done`.
[[nodiscard]] inline Progress heldAt(const Progress& whole, double done)
{
    return partOf(whole, done, done);
}

} // namespace knightfall
