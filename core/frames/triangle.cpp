#include "core/frames/triangle.h"

#include "core/questions/answers.h"

namespace knightfall {
namespace {

/// Blocks are even, so that each has squares and moves of both colours.
int blockFor(int count, int mostBlocks)
{
    return count <= mostBlocks ? 1 : 2 * ((count + 2 * mostBlocks - 1) / (2 * mostBlocks));
}

std::vector<ExactLayer> everyExactLayer(const Scenario& scenario, Tally tally)
{
    ExactWalk walk(scenario, tally);
    std::vector<ExactLayer> layers{walk.layer()};
    while (walk.step())
        layers.push_back(walk.layer());
    return layers;
}

} // namespace

Triangle::Triangle(const Scenario& scenario, Region line, const Walk& walk)
    : m_line(line), m_lastMove(scenario.moves), m_movesPerRow(blockFor(scenario.moves, 120)),
      m_squaresPerValue(blockFor(line.size.columns, 256))
{
    auto exact = std::make_shared<std::array<std::vector<ExactLayer>, 2>>();
    if (const bool hasRoomForNumbers = scenario.moves <= 40 && line.size.columns <= 50; hasRoomForNumbers)
        *exact = {everyExactLayer(scenario, Tally::Chances), everyExactLayer(scenario, Tally::Paths)};
    m_exact = exact;
    record(walk);
}

Amount Triangle::numberAt(int move, Square square, Tally tally) const
{
    const std::vector<ExactLayer>& layers = m_exact->at(static_cast<std::size_t>(tally));
    const ExactLayer& now = layers.at(static_cast<std::size_t>(move));
    const ExactLayer& before = layers.at(static_cast<std::size_t>(std::max(move - 1, 0)));
    const mpz_class count = now.at(square) + takenSince(before, now, square);
    if (tally == Tally::Paths)
        return Amount::ofCount(count);
    return Amount{toReal(count) / toReal(now.denominator())}.withExact(count, now.denominator());
}

Real Triangle::mostPaths() const
{
    Real most;
    for (int move = 0; move <= m_lastMove; ++move)
        forEachSquare(m_line, [&](Square square) {
            most = std::max(most, numberAt(move, square, Tally::Paths).value);
        });
    return most;
}

void Triangle::record(const Walk& walk)
{
    const int move = walk.move();
    const int last = std::min(rowOf(move) * m_movesPerRow, m_lastMove);
    if (move < last - 1)
        return;
    const Layer layer = walk.layer();
    Row row{last};
    if (std::ssize(m_rows) > rowOf(move)) {
        row = *m_rows.back();
        m_rows.pop_back();
    }

    row.values.resize(
        static_cast<std::size_t>((m_line.size.columns + m_squaresPerValue - 1) / m_squaresPerValue));
    forEachSquare(m_line, [&](Square square) {
        Real& value = row.values[m_line.index(square) / static_cast<std::size_t>(m_squaresPerValue)];
        value = std::max({value, layer.at(square), layer.takenThisMove(square)});
    });
    m_rows.push_back(std::make_shared<Row>(std::move(row)));
}

} // namespace knightfall
