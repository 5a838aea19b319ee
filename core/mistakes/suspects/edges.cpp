#include "core/mistakes/suspects/suspects.h"

#include <cmath>

namespace knightfall {
namespace {

/// Which squares of a path go through the wrong test. A recursion tests all, a table that pushes tests where
/// it lands, and one that gathers tests where it comes from.
enum class Tested { All, Landings, Sources };

double withinWrongBounds(const Case& of, const Loop& loop, Tested tested)
{
    // The table has a margin of one square all round, since the wrong board may be the larger.
    constexpr Offset margin{1, 1};
    const auto passes = [&](Square inTable, IndexRange rowRange, IndexRange columnRange) {
        return rowRange.contains(inTable.row - 1, of.side) &&
               columnRange.contains(inTable.column - 1, of.side);
    };
    const std::vector<Square> squares = squaresOf(of.side + 2);
    ChanceTable paths(of.side + 2, 1);
    for (int left = 0; left <= of.moves; ++left) {
        const bool isSpared =
            (tested == Tested::Sources && left == 0) || (tested == Tested::Landings && left == of.moves);
        for (const Square square : squares) {
            const bool isOnBoard =
                isSpared ? passes(square, {}, {}) : passes(square, loop.rows, loop.columns);
            if (!isOnBoard)
                paths[square] = 0;
        }
        paths = summedAround(paths, left < of.moves ? 1 : 0, loop.jumps);
    }
    return paths.at(of.start + margin) / std::pow(8.0, of.moves);
}

/// As Python indexes a list: −1 is the last place.
Square fromTheEnd(Square square, int side)
{
    const auto wrapped = [side](int index) { return index < 0 ? index + side : index; };
    return {wrapped(square.row), wrapped(square.column)};
}

std::optional<double> withNegativeIndexes(const Case& of)
{
    if (of.side == 1)
        return std::nullopt;
    ChanceTable chances(of.side, 1);
    for (int move = 0; move < of.moves; ++move) {
        ChanceTable next(of.side);
        for (const Square square : squaresOf(of.side)) {
            for (const Offset jump : knightJumps)
                next[square] += chances.at(fromTheEnd(square + jump, of.side)) / 8;
        }
        chances = next;
    }
    return chances.at(of.start);
}

/// No prediction from row or column 0, where such solutions answer 0, crash, or start on the far side.
std::optional<double> countingFromOne(const Case& of)
{
    if (of.start.row == 0 || of.start.column == 0)
        return std::nullopt;
    return chanceOf({of.side, of.moves, of.start + Offset{-1, -1}});
}

} // namespace

std::vector<Suspect> edgeSuspects()
{
    std::vector<Suspect> suspects{{{Mistake::OneBased}, countingFromOne},
                                  {{Mistake::NegativeIndex}, withNegativeIndexes}};
    // A knight that has no legal move gives a sum of nothing, or a division by zero.
    for (const double whenStuck : {0.0, double{NAN}}) {
        suspects.push_back(
            {{Mistake::LegalOnly}, [whenStuck](const Case& of) { return pathsOf(of) > 0 ? 1 : whenStuck; }});
    }

    std::ranges::move(boundsSuspects(Loop().jumps), std::back_inserter(suspects));
    return suspects;
}

std::vector<Suspect> boundsSuspects(const std::vector<Offset>& jumps)
{
    std::vector<Suspect> suspects;
    std::vector<IndexRange> ranges;
    for (const int first : {0, 1, -1}) {
        for (const int lastFromSide : {-1, -2, 0})
            ranges.push_back({first, lastFromSide});
    }
    for (const IndexRange rows : ranges) {
        for (const IndexRange columns : ranges) {
            const bool countsFromOne = rows == IndexRange{1, 0} && columns == rows;
            if (countsFromOne || (rows == IndexRange() && columns == rows))
                continue;
            for (const Tested tested : {Tested::All, Tested::Landings, Tested::Sources}) {
                suspects.push_back({{.mistake = Mistake::Bounds, .rows = rows, .columns = columns},
                                    [loop = Loop{jumps, rows, columns}, tested](const Case& of) {
                                        return withinWrongBounds(of, loop, tested);
                                    }});
            }
        }
    }
    return suspects;
}

} // namespace knightfall
