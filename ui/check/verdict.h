#pragma once

#include "ui/check/checker.h"
#include "ui/check/table_comparison.h"
#include "ui/method/program.h"

#include <QStringList>

namespace knightfall {

/// What a learner is told, in the terminal or in the window. All of it is plain text.
struct Verdict {
    enum class Kind { Right, Wrong, NotChecked };

    Kind kind = Kind::NotChecked;
    QString heading{};
    /// Lines such as `expected  0.0625`, which line up in a font of fixed width.
    QStringList facts{};
    QString advice{};
    /// The line of the solution that an error names, counted from 1.
    std::optional<int> line{};
    /// The answers for every start with the same board and moves.
    std::optional<ComparedValues> starts{};
    /// The end of what the solution printed for the case.
    QString printed{};
    std::optional<TableComparison> tables{};
    /// Code that would print the solution's table, where that is wanted and missing.
    QString printLine{};

    /// The case that has failed.
    std::optional<ProblemCase> failed{};
    /// If Method can show that case: how the right values come about, and the learner's own run.
    std::optional<Study> study{};
    std::optional<Study> replay{};
};

[[nodiscard]] Verdict verdictOn(const CheckReport& report);

/// Judges an answer that was typed as `text`, and runs no code. Throws `InputError` if it is no number.
[[nodiscard]] Verdict verdictOnAnswer(const ProblemCase& asked, const QString& text,
                                      const Progress& progress = {});

/// The heading and the facts for one case, and if it has failed, the ways to open it.
[[nodiscard]] Verdict verdictOnCase(const TriedCase& attempt, const Reply& reply);

} // namespace knightfall
