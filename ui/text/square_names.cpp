#include "ui/text/square_names.h"

#include "core/scenario/moves.h"
#include "core/scenario/starts.h"
#include "ui/text/tr.h"
#include <QRegularExpression>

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

/// The row of a walk that keeps to a line of squares.
std::optional<int> lineOf(const Scenario& scenario)
{
    const bool isLine = scenario.endless ? reachOf(movesOf(scenario)).rows == 0
                                         : scenario.board.rows == 1 && scenario.board.columns > 1;
    return isLine ? std::optional(firstStart(scenario).row) : std::nullopt;
}

} // namespace

SquareNames::SquareNames(const Scenario& scenario, std::optional<Coordinates> wanted,
                         std::map<Square, QString> own)
    : m_board(scenario.board), m_coordinates(coordinatesFor(scenario, wanted)), m_line(lineOf(scenario)),
      m_own(std::move(own)),
      m_namesEverySquare(!scenario.endless &&
                         std::ssize(m_own) + std::ssize(scenario.holes) >= m_board.squares())
{
}

QString SquareNames::of(Square square) const
{
    if (const QString own = ownName(square); !own.isEmpty())
        return tr("“%1”").arg(own);
    if (m_coordinates == Coordinates::Chess)
        return typed(square);
    const QString numbers = typed(square).replace('-', u'−');
    return square.row == m_line ? tr("square %1").arg(numbers) : '(' + numbers + ')';
}

QString SquareNames::typed(Square square) const
{
    if (m_coordinates == Coordinates::Chess)
        return toQString(chessName(square, m_board));
    return square.row == m_line ? columnLabel(square.column)
                                : rowLabel(square.row) + ',' + columnLabel(square.column);
}

Square SquareNames::parse(const char* what, const QString& text, const Scenario& scenario) const
{
    static const QRegularExpression numbers(R"(^\(?\s*(?:(-?\d{1,9})\s*[, ]\s*)?(-?\d{1,9})\s*\)?$)");
    const QRegularExpressionMatch match = numbers.match(text.trimmed().replace(u'−', u'-'));
    const bool hasRow = !match.captured(1).isEmpty();
    if (!match.hasMatch() || (!hasRow && !m_line))
        return parseSquareOf(what, text.toStdString(), scenario);

    const Square square{hasRow ? match.captured(1).toInt() - firstNumber() : *m_line,
                        match.captured(2).toInt() - firstNumber()};
    if (const Region all = squaresOf(scenario); !all.contains(square))
        refuse(what, text.toStdString(),
               "is off the board; use " + typed(all.origin).toStdString() + " to " +
                   typed(all.last()).toStdString());
    return square;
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
