#include "ui/text/wording.h"

#include "core/scenario/move_notation.h"
#include "core/scenario/rules.h"
#include "ui/text/number_text.h"
#include "ui/text/tr.h"

namespace knightfall {

QString moveName(Offset offset)
{
    const QString text = toQString(toText(offset));
    return text.contains(',') ? '(' + QString(text).replace('-', u'−') + ')' : text;
}

QString weightText(Weight weight, Weight total)
{
    const std::string exact = ratioText(weight, total);
    return exact.size() <= 6 ? toQString(exact)
                             : toText(Amount{Real(1.0)}.part(weight, total), Unit::Decimal, 3);
}

QString boardName(Board board)
{
    return QString("%1×%2").arg(board.rows).arg(board.columns);
}

bool isUnnamedLeaper(Piece piece)
{
    return piece.kind() == Piece::Kind::Leaper && piece != Piece::knight() && piece != fourWays;
}

QString pieceName(Piece piece)
{
    const QString noun = pieceNoun(piece);
    return isUnnamedLeaper(piece) ? tr("Leaper %1,%2").arg(piece.shortSide()).arg(piece.longSide())
                                  : noun.front().toUpper() + noun.mid(1);
}

QString pieceNoun(Piece piece)
{
    if (isUnnamedLeaper(piece))
        return tr("%1,%2 leaper").arg(piece.shortSide()).arg(piece.longSide());
    return piece == fourWays ? tr("four-way walker") : toQString(nameOf(piece, pieceNames));
}

QString markName(SquareKind kind)
{
    if (kind == SquareKind::Goal)
        return tr("goal");
    if (kind == SquareKind::Trap)
        return tr("trap");
    return kind == SquareKind::Hole ? tr("hole") : QString();
}

QString edgeName(EdgeRule edge)
{
    switch (edge) {
    case EdgeRule::Fall:
        return tr("falls off");
    case EdgeRule::Stay:
        return tr("stays put");
    case EdgeRule::Legal:
        return tr("picks another move");
    case EdgeRule::Wrap:
        return tr("wraps round");
    }
    return {};
}

QString edgeMeaning(EdgeRule edge)
{
    switch (edge) {
    case EdgeRule::Fall:
        return tr("Once off the board, it is lost.");
    case EdgeRule::Stay:
        return tr("A blocked move leaves it where it is.");
    case EdgeRule::Legal:
        return tr("It picks only legal moves.");
    case EdgeRule::Wrap:
        return tr("Opposite edges are joined.");
    }
    return {};
}

QString startText(const Scenario& scenario, const SquareNames& names)
{
    if (const std::optional<Square> start = onlyStart(scenario))
        return names.of(*start);
    return startsAnywhere(scenario) ? tr("any square")
                                    : tr("one of %1 squares").arg(countText(countOfStarts(scenario)));
}

QString variedName(const Variation& variation)
{
    return variation.move ? tr("the chance of %1").arg(moveName(*variation.move)) : tr("the board's size");
}

QString walkTitle(const Scenario& scenario, const SquareNames& names)
{
    const QString walker =
        scenario.steps.empty() && usesThePiece(scenario) ? pieceName(scenario.piece) : tr("Walk");
    const QString board = scenario.endless ? tr("an endless board") : boardName(scenario.board);
    return tr("%1 on %2 from %3").arg(walker, board, startText(scenario, names));
}

} // namespace knightfall
