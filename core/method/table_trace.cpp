#include "core/method/table_trace.h"

#include <numeric>

namespace knightfall {

TableTrace::TableTrace(const Case& of, Form form) : m_case(of), m_form(form)
{
    PathTable& seed = m_tables.emplace_back(of.side, form == Form::Backward ? 1 : 0);
    seed[of.start] = 1;
    for (int move = 1; move <= of.moves; ++move)
        m_tables.push_back(summedAround(m_tables.back(), 1));
}

TableStep TableTrace::step(int number) const
{
    if (number <= 0)
        return {TableStep::Kind::Seed, 0, m_case.start};
    if (number >= lastStep())
        return {TableStep::Kind::Answer, m_case.moves};
    const int side = m_case.side;
    const int move = (number - 1) / stepsPerMove() + 1;
    const int place = (number - 1) % stepsPerMove();
    if (place == side * side)
        return {TableStep::Kind::Swap, move};
    return {TableStep::Kind::Fill, move, {place / side, place % side}};
}

int TableTrace::stepFilling(int move, Square square) const
{
    return (move - 1) * stepsPerMove() + square.row * m_case.side + square.column + 1;
}

mpz_class TableTrace::total(int move) const
{
    if (m_form == Form::Backward)
        return paths(move)[m_case.start];
    return std::accumulate(paths(move).values().begin(), paths(move).values().end(), mpz_class());
}

std::optional<mpz_class> TableTrace::pathsAfter(int number, int move, Square square) const
{
    if (move == 0)
        return paths(0)[square];
    if (m_form != Form::Push)
        return stepFilling(move, square) <= number ? std::optional(paths(move)[square]) : std::nullopt;
    mpz_class arrived;
    for (const Offset jump : knightJumps) {
        if (const Square source = square + jump;
            paths(0).contains(source) && stepFilling(move, source) <= number)
            arrived += paths(move - 1)[source];
    }
    return arrived;
}

const mpz_class& TableTrace::resultOf(const TableStep& step) const
{
    return paths(m_form == Form::Push ? step.move - 1 : step.move)[step.square];
}

std::vector<Square> TableTrace::around(Square square, bool isOnBoard) const
{
    std::vector<Square> squares;
    for (const Offset jump : knightJumps) {
        if (paths(0).contains(square + jump) == isOnBoard)
            squares.push_back(square + jump);
    }
    return squares;
}

bool TableTrace::writesZero(int number) const
{
    const TableStep at = step(number);
    return at.kind == TableStep::Kind::Fill && resultOf(at) == 0;
}

} // namespace knightfall
