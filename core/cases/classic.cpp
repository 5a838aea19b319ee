#include "core/cases/classic.h"

#include "core/scenario/starts.h"

#include <algorithm>

namespace knightfall {

Case nearestClassic(const Scenario& scenario)
{
    const Board board = scenario.board;
    const Square start = scenario.endless ? board.centre() : firstStart(scenario);
    const int side = std::min(std::max(board.rows, board.columns), CaseLimits().mostSide);
    // On a board that has to shrink, the start keeps its place in proportion.
    const auto placed = [side](int index, int length) {
        return std::clamp(length > side ? index * side / length : index, 0, side - 1);
    };
    return {side,
            std::min(scenario.moves, CaseLimits().mostMoves),
            {placed(start.row, board.rows), placed(start.column, board.columns)}};
}

std::optional<Case> asClassic(const Scenario& scenario)
{
    const Case nearest = nearestClassic(scenario);
    return nearest.scenario() == scenario ? std::optional(nearest) : std::nullopt;
}

} // namespace knightfall
