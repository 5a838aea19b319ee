#include "core/method/table_meaning.h"

#include <cmath>

namespace knightfall {

ChanceTable TableMeaning::rightTable(const Case& problem, int move) const
{
    ChanceTable table(problem.side, isBackward ? 1 : 0);
    table[problem.start] = 1;
    table = summedAround(table, move);
    if (unit == Unit::Paths)
        return table;
    const int divisions = unit == Unit::Chances ? move : problem.moves;
    for (const Square square : squaresOf(problem.side))
        table[square] = std::ldexp(table[square], -3 * divisions);
    return table;
}

} // namespace knightfall
