#include "core/method/chance_table.h"

#include <cmath>

namespace knightfall {

std::vector<Square> squaresOf(int side)
{
    std::vector<Square> squares;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column)
            squares.push_back({row, column});
    }
    return squares;
}

double pathsOf(const Case& of, std::span<const Offset> jumps)
{
    return summedAround(ChanceTable(of.side, 1), of.moves, jumps).at(of.start);
}

double chanceOf(const Case& of)
{
    return pathsOf(of) / std::pow(8.0, of.moves);
}

} // namespace knightfall
