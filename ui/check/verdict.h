#pragma once

#include "ui/check/checker.h"
#include "ui/method/program.h"

#include <QStringList>

namespace knightfall {

/// What a learner is told, in the terminal or in the window. All of it is plain text.
struct Verdict {
    enum class Kind { Right, Wrong, NotChecked };

    /// One square of the map.
    struct Entry {
        enum class State { Untried, Right, Wrong };

        State state = State::Untried;
        double expected = 0;
        double got = 0;
    };
    using Map = SquareTable<Entry>;

    /// What the solution printed for the failing case.
    struct Printout {
        /// Its end, short enough to show.
        QString text{};
        /// On the last table in it. Both are empty if there is none.
        QString finding{};
        std::optional<Map> table{};
    };

    Kind kind = Kind::NotChecked;
    QString heading{};
    /// Lines such as `expected  0.0625`, which line up in a font of fixed width.
    QStringList facts{};
    /// Every start with the same n and k.
    std::optional<Map> map{};

    QString advice{};
    std::optional<Study> study{};
    /// The learner's own run.
    std::optional<Study> replay{};
    Printout printout{};
    /// Of the solution, counted from 1.
    std::optional<int> line{};
};

[[nodiscard]] Verdict verdictOn(const CheckReport& report);

/// Runs nothing. Throws `InputError` if the text is no number.
[[nodiscard]] Verdict verdictOnAnswer(const Case& asked, const QString& text, const Progress& progress = {});

/// As much of it as a verdict shows.
[[nodiscard]] QString shownEndOf(const QString& output);
[[nodiscard]] Verdict::Printout reviewPrintout(const Case& asked, const QString& output);

/// The heading and the facts of a case that has failed. `tried` names it.
[[nodiscard]] Verdict failedOn(const QString& tried, double expected, const Reply& reply);
/// Empty unless the reply has run into a limit. A crash says what it can itself.
[[nodiscard]] QString adviceOnLimit(Reply::Kind kind);

/// To twelve significant digits.
[[nodiscard]] QString plainDecimal(double value);

} // namespace knightfall
