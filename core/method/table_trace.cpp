#include "core/method/table_trace.h"

#include <numeric>

namespace knightfall {

TableTrace::TableTrace(const Case& of) : m_case(of)
{
    m_tables.emplace_back(of.side)[of.start] = 1;
    for (int move = 1; move <= of.moves; ++move)
        m_tables.push_back(summedAround(m_tables.back(), 1));
}

TableStep TableTrace::step(int number) const
{
    if (number <= 0)
        return {TableStep::Kind::Seed, 0, m_case.start};
    if (number >= lastStep())
        return {TableStep::Kind::Sum, m_case.moves};
    const int side = m_case.side;
    const int place = (number - 1) % (side * side);
    return {TableStep::Kind::Fill, (number - 1) / (side * side) + 1, {place / side, place % side}};
}

int TableTrace::stepFilling(int move, Square square) const
{
    return ((move - 1) * m_case.side + square.row) * m_case.side + square.column + 1;
}

mpz_class TableTrace::total(int move) const
{
    return std::accumulate(paths(move).values().begin(), paths(move).values().end(), mpz_class());
}

std::vector<Square> TableTrace::sourcesOf(Square square) const
{
    std::vector<Square> sources;
    for (const Offset jump : knightJumps) {
        if (m_tables.front().contains(square + jump))
            sources.push_back(square + jump);
    }
    return sources;
}

bool TableTrace::writesZero(int number) const
{
    const TableStep at = step(number);
    return at.kind == TableStep::Kind::Fill && paths(at.move)[at.square] == 0;
}

} // namespace knightfall
