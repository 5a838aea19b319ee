#pragma once

#include "core/cases/judge.h"
#include "core/cases/problems.h"

#include <QString>

namespace knightfall {

struct Language;

/// The function through which a solution is called.
struct EntryPoint {
    const Problem* problem = &classicProblem();
    /// For the classic problem, the judge that knows the function by this name.
    Judge judge = defaultJudge;
    QString function{};
    /// The class that has the function, as far as braces tell. Empty for a plain function.
    QString className{};

    /// The function's arguments for a case, as one line.
    [[nodiscard]] std::string argumentsFor(const ProblemCase& tried) const;
};

/// Finds a judge's function in the code, also in Python's style: `knight_probability`. Comments and strings
/// do not count.
[[nodiscard]] std::optional<EntryPoint> entryPointOf(const QString& source);

/// A solution that only returns 0, with a blank line for its body.
[[nodiscard]] QString starterCode(const Problem& problem, const Language& language);

} // namespace knightfall
