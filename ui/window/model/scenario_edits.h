#pragma once

// Changes to a scenario as a person means them: each brings along what else has to change for it.

#include "core/engine/shared_scenario.h"
#include "core/model/moves.h"

#include <optional>

namespace knightfall {

enum class Mark { None, Hole, Trap, Goal };

[[nodiscard]] Mark markAt(const Scenario& scenario, Square square);
/// Whether a walk can start on such a square.
[[nodiscard]] inline bool allowsStart(Mark mark)
{
    return mark == Mark::None || mark == Mark::Goal;
}

/// What earlier edits have taken from a scenario, and what going back to the earlier choice returns.
struct SetAside {
    /// The own moves that a piece has replaced.
    std::vector<Step> steps{};
    /// The edge rule that a slider has replaced.
    std::optional<EdgeRule> edge{};
    /// The square that became 0,0 of the endless board.
    std::optional<Square> zero{};
    /// The scenario before the latest changes of size, with the start and the marks that they had no room
    /// for. Null after any other edit.
    SharedScenario beforeResizing{};

    void noteEdit(const SharedScenario& before, const Scenario& after);
};

/// The start is brought inside the board, and marks that no longer fit are dropped. Those that were set aside
/// come back where there is room.
[[nodiscard]] Scenario withBoard(Scenario scenario, Board board, const SetAside& aside);
[[nodiscard]] Scenario withMoves(Scenario scenario, int moves);
[[nodiscard]] Scenario withStart(Scenario scenario, Square start);
/// It takes the place of any own moves. A slider brings the legal rule with it, and takes it away again.
[[nodiscard]] Scenario withPiece(Scenario scenario, Piece piece, const SetAside& aside);
/// The own moves that were set aside come back. Without any, the piece's present moves become its own.
[[nodiscard]] Scenario withOwnMoves(Scenario scenario, const SetAside& aside);
[[nodiscard]] Scenario withSteps(Scenario scenario, std::vector<Step> steps);
/// An endless board gets edges again, and its squares their old numbers. If they had none, or if the start
/// would then be off the board, the start goes in the middle. The marks keep their places around the start.
[[nodiscard]] Scenario withEdge(Scenario scenario, EdgeRule edge, const SetAside& aside);
/// The start becomes 0,0, and the marks keep their places around it.
[[nodiscard]] Scenario withoutEdge(Scenario scenario);
[[nodiscard]] Scenario withoutMarks(Scenario scenario);

/// Replaces whatever mark the square has.
void setMark(Scenario& scenario, Square square, Mark mark);

} // namespace knightfall
