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

    Kind kind = Kind::NotChecked;
    QString heading{};
    /// Lines such as `expected  0.0625`, which line up in a font of fixed width.
    QStringList facts{};
    std::optional<Map> map{};
    QString mapCaption{};
    QString advice{};
    std::optional<Study> study{};
};

[[nodiscard]] Verdict verdictOn(const CheckReport& report);

/// These two run nothing. They throw `InputError` if the text is no number, or no table of the case's size.
[[nodiscard]] Verdict verdictOnAnswer(const Case& asked, const QString& text, const Progress& progress = {});
[[nodiscard]] Verdict verdictOnTable(const Case& asked, const QString& text);

/// To twelve significant digits.
[[nodiscard]] QString plainDecimal(double value);

} // namespace knightfall
