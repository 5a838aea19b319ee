#pragma once

#include "core/frames/outcome.h"
#include "core/mistakes/trial.h"

#include <knightfall/progress.h>

#include <QString>

#include <chrono>
#include <cmath>

namespace knightfall {

/// How a solution dealt with one case.
struct Reply {
    enum class Kind { Number, Crash, TooLong, Flood };

    Kind kind = Kind::Number;
    double value = NAN;
    /// For a crash: the solution's own message, or how it ended. It is plain text, and may be anything.
    QString message{};
};

/// A learner's program, ready to be run. It runs with the user's rights, so make one only when asked to.
class Solution {
public:
    /// Gets each reply in turn, and returns whether to go on.
    using Listener = std::function<bool(const Case&, const Reply&)>;

    Solution() = default;
    Solution(const Solution&) = delete;
    Solution& operator=(const Solution&) = delete;
    virtual ~Solution() = default;

    [[nodiscard]] virtual Coverage coverage() const = 0;

    /// Starts the program afresh, and gives it `limit` for each case. It stops early after a case that ended
    /// the program or had to be stopped. `poll` is called often, and may throw to cancel; no process is left.
    /// Throws `InputError` if the program cannot be run at all.
    virtual void run(std::span<const Case> cases, std::chrono::milliseconds limit, const Listener& listener,
                     const std::function<void()>& poll) = 0;
};

/// How many bytes a solution may print for one case: enough for a line in its innermost loop.
[[nodiscard]] inline qint64 outputLimit(const Case& of)
{
    return 2'000'000 + qint64{800} * of.side * of.side * of.moves;
}

} // namespace knightfall
