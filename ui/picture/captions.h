#pragma once

#include "ui/picture/view_options.h"
#include "ui/text/tr.h"

#include <knightfall/scenario.h>

#include <QString>

#include <map>

namespace knightfall {

/// What someone has written about a scenario. All of it is plain text, and any of it may be empty.
struct Captions {
    QString title{};
    /// The problem in the writer's own words.
    QString question{};
    /// Names that stand on squares, such as the digits of a keypad.
    std::map<Square, QString> squareNames{};
    /// The file's other keys, such as `author` or `notes`.
    OtherKeys otherKeys{};

    /// A copy without the title and question.
    [[nodiscard]] Captions untitled() const { return {.squareNames = squareNames, .otherKeys = otherKeys}; }

    /// The captions of `before` for its changed form `after`, when their writer is not there to mend them.
    /// Any change but the number of moves could make the title and question false, so it drops them. The
    /// names of squares last as long as the board does.
    [[nodiscard]] Captions stillTrue(Scenario before, const Scenario& after) const
    {
        before.moves = after.moves;
        Captions kept = before == after ? *this : untitled();
        if (before.board != after.board || before.endless != after.endless)
            kept.squareNames.clear();
        return kept;
    }

    friend bool operator==(const Captions&, const Captions&) = default;
};

/// `captions` without the characters that a picture or a table cannot hold.
[[nodiscard]] inline Captions printable(Captions captions)
{
    captions.title = printable(captions.title);
    captions.question = printable(captions.question);
    for (auto& [square, name] : captions.squareNames)
        name = printable(name);
    return captions;
}

struct CaptionedScenario {
    Scenario scenario{};
    Captions captions{};

    friend bool operator==(const CaptionedScenario&, const CaptionedScenario&) = default;
};

/// One walk, or the two that are compared: A, and then B. Both make the same number of moves, since they
/// share one slider.
using Walks = std::vector<CaptionedScenario>;

} // namespace knightfall
