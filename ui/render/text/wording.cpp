#include "ui/render/text/wording.h"

#include "core/model/rules.h"
#include "ui/render/text/tr.h"

namespace knightfall {

QString boardName(Board board)
{
    return QString("%1×%2").arg(board.rows).arg(board.columns);
}

QString pieceName(Piece piece)
{
    const QString name = toQString(nameOf(piece, pieceNames));
    return name.isEmpty() ? tr("Leaper %1").arg(toQString(toText(piece)))
                          : name.front().toUpper() + name.mid(1);
}

QString pieceNoun(Piece piece)
{
    const QString name = toQString(nameOf(piece, pieceNames));
    return name.isEmpty() ? tr("%1 leaper").arg(toQString(toText(piece))) : name;
}

QString edgeName(EdgeRule edge)
{
    switch (edge) {
    case EdgeRule::Fall:
        return tr("Falls off");
    case EdgeRule::Stay:
        return tr("Stays put");
    case EdgeRule::Legal:
        return tr("Legal only");
    case EdgeRule::Wrap:
        return tr("Wraps");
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

QString walkTitle(const Scenario& scenario, const SquareNames& names)
{
    return tr("%1 on %2 from %3")
        .arg(pieceName(scenario.piece), boardName(scenario.board), names.of(scenario.start));
}

QString problemText(const Scenario& scenario, const SquareNames& names)
{
    QStringList sentences{
        tr("A %1 starts on %2 and moves at random.").arg(pieceNoun(scenario.piece), names.of(scenario.start)),
        edgeMeaning(scenario.edge)};
    if (!scenario.holes.empty())
        sentences.push_back(holesBlock(scenario.edge) ? tr("Holes block its way.")
                                                      : tr("A hole swallows it."));
    if (!scenario.goals.empty())
        sentences.push_back(tr("Landing on a goal ends the walk."));
    return sentences.join(' ');
}

} // namespace knightfall
