#include "core/mistakes/suspects/suspects.h"

#include <numeric>

namespace knightfall {
namespace {

/// What a solution does for one square.
enum class SquareUpdate {
    Gather,      ///< `to[here] = sum / 8`
    GatherOnTop, ///< `to[here] += sum / 8`
    Push,        ///< `to[there] += from[here] / 8`
    PushAndEmpty,
    Assign, ///< `to[there] = from[here] / 8`
    AssignIfPositive,
};

/// Which table a move is written to.
enum class WrittenTo { Fresh, Same, SameAfterFirstMove, Uncleared, Copy, CopyAfterFirstMove };

struct TableStyle {
    SquareUpdate update = SquareUpdate::Gather;
    WrittenTo writtenTo = WrittenTo::Fresh;
    /// Backward, every square begins at 1. Forward, only the start does, and the answer is the sum.
    bool backward = false;
    /// Whether all rows of the first table are one list, so that the start is set in each of them.
    bool sharesFirstRows = false;
};

/// `from` and `to` may be the same table.
void updateSquare(Square here, SquareUpdate update, const Loop& loop, ChanceTable& from, ChanceTable& to)
{
    using enum SquareUpdate;
    const auto isOnBoard = [&](Square square) {
        return loop.rows.contains(square.row, to.side()) && loop.columns.contains(square.column, to.side());
    };
    if (update == Gather || update == GatherOnTop) {
        double sum = 0;
        for (const Offset jump : loop.jumps)
            sum += isOnBoard(here + jump) ? from[here + jump] : 0;
        to[here] = (update == Gather ? 0 : to[here]) + sum / 8;
        return;
    }
    if (update == AssignIfPositive && from[here] <= 0)
        return;
    const bool adds = update == Push || update == PushAndEmpty;
    for (const Offset jump : loop.jumps) {
        if (const Square there = here + jump; isOnBoard(there))
            to[there] = (adds ? to[there] : 0) + from[here] / 8;
    }
    if (update == PushAndEmpty)
        from[here] = 0;
}

double withTables(const Case& of, const TableStyle& style, const Loop& loop)
{
    using enum WrittenTo;
    const std::vector<Square> squares = squaresOf(of.side);
    ChanceTable table(of.side, style.backward ? 1 : 0);
    table[of.start] = 1;
    for (int row = 0; style.sharesFirstRows && row < of.side; ++row)
        table[{row, of.start.column}] = 1;
    ChanceTable other(of.side);
    for (int move = 0; move < of.moves; ++move) {
        const bool inPlace = style.writtenTo == Same || (style.writtenTo == SameAfterFirstMove && move > 0);
        const bool startsAsCopy =
            style.writtenTo == Copy || (style.writtenTo == CopyAfterFirstMove && move > 0);
        if (style.writtenTo != Uncleared)
            other = startsAsCopy ? table : ChanceTable(of.side);
        for (const Square square : squares)
            updateSquare(square, style.update, loop, table, inPlace ? table : other);
        if (!inPlace)
            std::swap(table, other);
    }
    return style.backward ? table[of.start] : std::reduce(table.values().begin(), table.values().end());
}

/// As with `[[0] * n] * n` in Python: every row of a move's table is one and the same list.
double withSharedRows(const Case& of, SquareUpdate update, bool fromTheFirst, const Loop& loop)
{
    const std::vector<Square> squares = squaresOf(of.side);
    const auto copyRowToAll = [&](ChanceTable& table, int row) {
        for (const Square square : squares)
            table[square] = table[{row, square.column}];
    };
    ChanceTable table(of.side);
    table[of.start] = 1;
    if (fromTheFirst)
        copyRowToAll(table, of.start.row);
    for (int move = 0; move < of.moves; ++move) {
        ChanceTable next(of.side);
        for (const Square square : squares)
            updateSquare(square, update, loop, table, next);
        // In the one shared row, additions pile up, but an assignment leaves only what the last row wrote.
        for (const Square square : squares) {
            if (update != SquareUpdate::Gather && square.row < of.side - 1)
                next[{of.side - 1, square.column}] += next[square];
        }
        copyRowToAll(next, of.side - 1);
        table = next;
    }
    return std::reduce(table.values().begin(), table.values().end());
}

} // namespace

std::vector<Suspect> tableSuspects(const Loop& loop)
{
    using enum SquareUpdate;
    std::vector<Suspect> suspects;
    const auto add = [&](Mistake mistake, SquareUpdate update, WrittenTo writtenTo) {
        for (const bool backward : {false, true}) {
            const TableStyle style{update, writtenTo, backward};
            suspects.push_back(
                {{mistake}, [style, loop](const Case& of) { return withTables(of, style, loop); }});
        }
    };
    for (const SquareUpdate update : {Gather, GatherOnTop, Push, PushAndEmpty, Assign, AssignIfPositive}) {
        add(Mistake::InPlace, update, WrittenTo::Same);
        add(Mistake::InPlace, update, WrittenTo::SameAfterFirstMove);
    }
    for (const SquareUpdate update : {Gather, Push}) {
        const TableStyle onlyTheFirst{.update = update, .sharesFirstRows = true};
        suspects.push_back(
            {{Mistake::SharedRows}, [=](const Case& of) { return withTables(of, onlyTheFirst, loop); }});
        for (const bool fromTheFirst : {false, true})
            suspects.push_back({{Mistake::SharedRows}, [=](const Case& of) {
                                    return withSharedRows(of, update, fromTheFirst, loop);
                                }});
    }
    add(Mistake::StaleTable, Push, WrittenTo::Uncleared);
    add(Mistake::StaleTable, Push, WrittenTo::Copy);
    add(Mistake::StaleTable, Push, WrittenTo::CopyAfterFirstMove);
    add(Mistake::Overwrite, Assign, WrittenTo::Fresh);
    add(Mistake::Overwrite, AssignIfPositive, WrittenTo::Fresh);
    return suspects;
}

} // namespace knightfall
