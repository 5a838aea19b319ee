#pragma once

// The rules written a second time, as plainly as possible, sharing nothing with the core but its value types.

#include <knightfall/scenario.h>

#include <gmpxx.h>

#include <map>
#include <random>
#include <vector>

namespace knightfall::testing {

struct PlainLayer {
    std::map<Square, mpq_class> standing{};
    /// Off the board, in holes and traps, and on goals.
    std::map<Square, mpq_class> taken{};
    mpq_class onBoard = 0;
    mpq_class lost = 0;
    mpq_class reached = 0;
};

struct PlainMove {
    Square to;
    mpq_class chance;
};

[[nodiscard]] bool plainGoesOn(const Scenario& scenario, Square square);
[[nodiscard]] std::vector<PlainMove> plainMoves(const Scenario& scenario, Square from);
[[nodiscard]] std::vector<Square> plainLandings(const Scenario& scenario, Square from);

enum class PlainTally { Chances, Paths };

[[nodiscard]] std::map<Square, mpq_class> plainStarts(const Scenario& scenario,
                                                      PlainTally tally = PlainTally::Chances);

/// After the scenario's last move, in exact fractions.
[[nodiscard]] PlainLayer plainWalk(const Scenario& scenario, PlainTally tally = PlainTally::Chances);

using PlainTable = std::vector<std::vector<double>>;

/// One move of the textbook loop: push an eighth to each destination, skip zeros, into a fresh table.
[[nodiscard]] PlainTable textbookMove(const PlainTable& table);
[[nodiscard]] PlainTable textbookWalk(Board board, int moves, Square start);
[[nodiscard]] double sumOf(const PlainTable& table);

/// A small valid scenario with any piece, rule, holes and goals.
[[nodiscard]] Scenario randomScenario(std::mt19937& random);

/// The same, with traps, and mostly with weighted moves of its own.
[[nodiscard]] Scenario randomWalkOnAGrid(std::mt19937& random, int longestSide = 9);
/// Often adds jumps, squares with moves of their own, and several starts.
[[nodiscard]] Scenario withRulesOfSquares(Scenario scenario, std::mt19937& random);
[[nodiscard]] Scenario sometimesEndless(Scenario scenario, std::mt19937& random);

/// A wazir at the start of one winding way: each odd row up to `lastWall` is holes, but for a square at its
/// right and its left end in turn.
[[nodiscard]] Scenario corridor(Board board, int lastWall);

/// From `least` to `most`, the same with every standard library.
[[nodiscard]] int randomBetween(std::mt19937& random, int least, int most);

} // namespace knightfall::testing
