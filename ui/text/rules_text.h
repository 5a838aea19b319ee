#pragma once

// The rules of a walk in sentences. They are put together from what `Rules` does, and point to no drawing, so
// they hold in a table and on a worksheet too. Where paths are counted, they state no chance.

#include "ui/picture/picture.h"

namespace knightfall {

/// What the sentences are about.
struct WordedWalk {
    WordedWalk(const Picture& picture)
        : WordedWalk(picture.scenario(), *picture.frame.rules, picture.names, picture.question.tally)
    {
    }
    WordedWalk(const Scenario& walked, const Rules& itsRules, const SquareNames& itsNames, Tally itsTally)
        : scenario(walked), rules(itsRules), names(itsNames), tally(itsTally)
    {
    }

    const Scenario& scenario;
    const Rules& rules;
    const SquareNames& names;
    Tally tally;
};

/// The problem in a sentence or two: `A knight starts on e4 and moves at random. …`
[[nodiscard]] QString problemText(const WordedWalk& walk);
/// The problem with every move and jump that it takes to work out the squares of `region` by hand.
[[nodiscard]] QString fullProblemText(const WordedWalk& walk, Region region);

/// The piece's own moves: `left 0.4, right 0.6`. Weights replace chances if no square has every move.
[[nodiscard]] QString movesOfPieceText(const WordedWalk& walk);
/// The moves among which the piece picks on `square`, with their chances there.
[[nodiscard]] QString movesOfSquareText(const WordedWalk& walk, Square square);

} // namespace knightfall
