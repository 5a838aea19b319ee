#pragma once

#include "core/scenario/rules.h"

#include <knightfall/exact.h>

#include <optional>
#include <vector>

namespace knightfall {

namespace limits {
/// The most squares, holes apart, whose matrix is laid out as a table.
inline constexpr int matrixSquares = 64;
} // namespace limits

/// The chance of going from each state to each in one move, as a textbook lays it out.
struct TransitionMatrix {
    /// With `Tally::Paths`, an entry is the number of moves in place of their chance. Throws `InputError` for
    /// the endless board, and past `limits::matrixSquares`.
    explicit TransitionMatrix(const Scenario& scenario, Tally wanted = Tally::Chances);
    [[nodiscard]] static bool fits(const Scenario& scenario)
    {
        return !scenario.endless &&
               scenario.board.squares() - std::ssize(scenario.holes) <= limits::matrixSquares;
    }

    [[nodiscard]] std::optional<Square> stateAt(int index) const
    {
        return states.at(static_cast<std::size_t>(index));
    }
    /// The entry's row and column are the places of two states.
    [[nodiscard]] const mpq_class& chanceAt(Square entry) const
    {
        return chances.at(static_cast<std::size_t>(entry.row)).at(static_cast<std::size_t>(entry.column));
    }

    /// Whether the state is that of a walk which sets out from a goal. No move leads to it.
    [[nodiscard]] bool setsOutFromGoal(std::size_t index) const
    {
        return index >= freeSquares && index < firstAbsorbing;
    }

    Tally tally;
    /// The free squares in reading order, and the goals that are starts. Then come the absorbing states:
    /// goals, traps, and if the piece can fall off the board or into a hole, one state without a square for
    /// all of that.
    std::vector<std::optional<Square>> states;
    std::size_t freeSquares = 0;
    std::size_t firstAbsorbing = 0;
    /// By the state that is left, and then by the one that is entered.
    std::vector<std::vector<mpq_class>> chances;
};

} // namespace knightfall
