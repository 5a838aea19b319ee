#include "ui/render/text/wording.h"

namespace knightfall {

QString squareName(Square square, Board board)
{
    const std::string chess = chessName(square, board);
    return toQString(toText(square) + (chess.empty() ? "" : " (" + chess + ')'));
}

QString boardName(Board board)
{
    return toQString(toText(board)).replace('x', "×");
}

QString pieceName(Piece piece)
{
    const QString name = toQString(toText(piece));
    return name.front().isDigit() ? "Leaper " + name : name.front().toUpper() + name.mid(1);
}

QString edgeName(EdgeRule edge)
{
    switch (edge) {
    case EdgeRule::Fall:
        return "Falls off";
    case EdgeRule::Stay:
        return "Stays put";
    case EdgeRule::Legal:
        return "Legal only";
    case EdgeRule::Wrap:
        return "Wraps";
    }
    return {};
}

QString edgeMeaning(EdgeRule edge)
{
    switch (edge) {
    case EdgeRule::Fall:
        return "a move off the board is lost";
    case EdgeRule::Stay:
        return "a move off the board is used up";
    case EdgeRule::Legal:
        return "only legal moves are chosen";
    case EdgeRule::Wrap:
        return "opposite edges are joined";
    }
    return {};
}

QString mapName(Map map)
{
    switch (map) {
    case Map::Position:
        return "Where it is";
    case Map::Survival:
        return "Survival by start";
    case Map::Lifetime:
        return "Lifetime by start";
    }
    return {};
}

QString mapMeaning(const Frame& frame)
{
    const QString moves = countText(frame.move(), "move");
    switch (frame.map) {
    case Map::Position:
        return "The chance of standing on each square after " + moves;
    case Map::Survival:
        return (frame.hasGoals() ? "The chance that a walk from each square is still going after "
                                 : "The chance that a walk from each square survives ") +
               moves;
    case Map::Lifetime:
        return frame.hasGoals() || !frame.canLose()
                   ? "The expected moves until a walk from each square ends"
                   : "The expected moves until a walk from each square falls";
    }
    return {};
}

QString walkTitle(const Scenario& scenario)
{
    return QString("%1 on %2 from %3")
        .arg(pieceName(scenario.piece), boardName(scenario.board),
             squareName(scenario.start, scenario.board));
}

std::vector<Share> sharesOf(const Frame& frame)
{
    const Totals& totals = frame.totals();
    const Real lostBefore = frame.before ? frame.before->totals().lost : totals.lost - totals.lostThisMove;
    std::vector<Share> shares;
    if (frame.hasGoals())
        shares.push_back({Share::Kind::Reached, "reached", {totals.reached}});
    shares.push_back({Share::Kind::OnBoard, "on the board", {totals.onBoard}});
    if (frame.canLose()) {
        shares.push_back({Share::Kind::LostThisMove, "lost this move", {totals.lostThisMove}});
        shares.push_back({Share::Kind::LostBefore, "lost before", {lostBefore}});
    }
    const auto present =
        std::ranges::count_if(shares, [](const Share& s) { return !s.chance.value.isZero(); });
    for (Share& share : shares)
        share.chance.certain = present == 1;
    return shares;
}

QString headlineName(const Frame& frame)
{
    if (!frame.hasGoals())
        return "Still on the board";
    return frame.scenario->goals.size() == 1 ? "Reached the goal" : "Reached a goal";
}

} // namespace knightfall
