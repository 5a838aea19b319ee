#include "ui/text/square_names.h"

#include "ui/text/tr.h"

namespace knightfall {
namespace {

Coordinates coordinatesFor(const Scenario& scenario, std::optional<Coordinates> wanted)
{
    const Board board = scenario.board;
    const Coordinates chosen =
        wanted.value_or(board == Board{8, 8} ? Coordinates::Chess : Coordinates::FromZero);
    return chosen == Coordinates::Chess && (scenario.endless || chessName({0, 0}, board).empty())
               ? Coordinates::FromZero
               : chosen;
}

} // namespace

SquareNames::SquareNames(const Scenario& scenario, std::optional<Coordinates> wanted,
                         std::map<Square, QString> own)
    : m_board(scenario.board), m_coordinates(coordinatesFor(scenario, wanted)), m_own(std::move(own))
{
}

QString SquareNames::of(Square square) const
{
    if (const QString own = ownName(square); !own.isEmpty())
        return tr("“%1”").arg(own);
    if (m_coordinates == Coordinates::Chess)
        return toQString(chessName(square, m_board));
    return QString("(%1,%2)").arg(rowLabel(square.row), columnLabel(square.column)).replace('-', u'−');
}

QString SquareNames::ownName(Square square) const
{
    const auto found = m_own.find(square);
    return found == m_own.end() ? QString() : found->second.simplified();
}

QString SquareNames::rowLabel(int row) const
{
    return QString::number(m_coordinates == Coordinates::Chess ? m_board.rows - row : row + firstNumber());
}

QString SquareNames::columnLabel(int column) const
{
    return m_coordinates == Coordinates::Chess ? QString(QChar('a' + column))
                                               : QString::number(column + firstNumber());
}

} // namespace knightfall
