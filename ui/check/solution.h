#pragma once

#include "core/method/replay.h"
#include "core/mistakes/trial.h"

#include <knightfall/progress.h>

#include <QString>
#include <QStringList>

#include <chrono>
#include <cmath>
#include <optional>

namespace knightfall {

struct Language;

/// How a solution dealt with one case.
struct Reply {
    enum class Kind { Number, Crash, TooLong, Flood, OutOfMemory };

    Kind kind = Kind::Number;
    double value = NAN;
    /// For a crash: the solution's own message, or how it ended. It is plain text, and may be anything.
    QString message{};
    /// The end of what the solution printed. Of many cases that one process answers, only the last has it.
    QString output{};

    /// Whether the solution ran into a limit, and had to be stopped.
    [[nodiscard]] bool isExhausted() const { return kind != Kind::Number && kind != Kind::Crash; }
};

/// A learner's program, ready to be run. It runs with the user's rights, so make one only when asked to.
class Solution {
public:
    /// Gets each reply in turn, and returns whether to go on.
    using Listener = std::function<bool(const ProblemCase&, const Reply&)>;

    Solution() = default;
    Solution(const Solution&) = delete;
    Solution& operator=(const Solution&) = delete;
    virtual ~Solution() = default;

    [[nodiscard]] virtual Coverage coverage() const = 0;

    /// Starts the program afresh, and gives it `limit` for each case. It stops early after a case that ended
    /// the program or had to be stopped. `poll` is called often, and may throw to cancel; no process is left.
    /// Throws `InputError` if the program cannot be run at all.
    virtual void run(std::span<const ProblemCase> cases, std::chrono::milliseconds limit,
                     const Listener& listener, const std::function<void()>& poll) = 0;
    /// Runs one case, and watches its tables. Empty where the language does not allow that.
    [[nodiscard]] virtual std::optional<CodeReplay> replay(const Case& /*problem*/,
                                                           std::chrono::milliseconds /*limit*/,
                                                           const std::function<void()>& /*poll*/)
    {
        return std::nullopt;
    }
    /// Null for a command.
    [[nodiscard]] virtual const Language* language() const { return nullptr; }

    /// Sentences on what the runs so far have shown, beside the answers.
    [[nodiscard]] virtual QStringList notes() const { return {}; }
};

/// How many bytes a solution may print for one case: enough for a line in its innermost loop.
[[nodiscard]] inline qint64 outputLimit(const ProblemCase& of)
{
    return 2'000'000 + 800 * of.board.squares() * of.moves;
}

} // namespace knightfall
