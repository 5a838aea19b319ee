#include "ui/method/call_figure.h"
#include "ui/method/lesson_text.h"
#include "ui/paint/arrows.h"
#include "ui/paint/grid_painter.h"
#include "ui/paint/lettering.h"
#include "ui/paint/mark_painter.h"
#include "ui/text/tr.h"

#include <QPainter>

namespace knightfall {
namespace {

/// One layer of the memo, as it stands when it has `entries` entries.
void paintMemoLayer(QPainter& painter, const Grid& grid, const CallTree& tree, int movesLeft, long entries,
                    const Style& style)
{
    const auto pathsFrom = [&](Square square) { return tree.paths({Call::Kind::Opened, movesLeft, square}); };
    // No square does better than the middle one by much, and the scale must not shift as the memo fills.
    const mpz_class scale = std::max(
        {pathsFrom({tree.problem().side / 2, tree.problem().side / 2}), pathsFrom({0, 0}), mpz_class(1)});
    const PathFormat format(tree.problem().moves, scale, movesLeft, 2);
    paintGrid(painter, grid, style, [&](Square square) -> GridCell {
        const std::optional<int> place = tree.placeInMemo(movesLeft, square);
        if (!place || *place >= entries)
            return {unwrittenColor(style)};
        const mpz_class paths = pathsFrom(square);
        const bool withText = grid.hasRoomForText() && format.factor().isEmpty();
        return {heatOf(std::min(paths.get_d() / scale.get_d(), 1.0), style),
                withText ? format.text(paths, movesLeft) : QString()};
    });
}

/// The layers around the shown one, in small.
void paintOtherLayers(QPainter& painter, const QRectF& room, const CallTree& tree, int shown, long entries,
                      const Style& style)
{
    const Case& problem = tree.problem();
    const int count = std::min(problem.moves, 5);
    const double pitch = room.width() / 5;
    const double cell = std::min(std::floor(std::min(pitch - 6, room.height() - 18) / problem.side), 23.0);
    const int first = std::clamp(shown - 2, 1, problem.moves - count + 1);
    for (int place = 0; place < count && cell >= 1; ++place) {
        const Grid grid{Board{problem.side, problem.side},
                        QPointF(room.left() + place * pitch, room.top() + 16).toPoint(),
                        {cell, cell}};
        paintMemoLayer(painter, grid, tree, first + place, entries, style);
        const bool isShown = first + place == shown;
        painter.setFont(textFont(TextSize::Small, isShown ? QFont::Bold : QFont::Normal));
        drawLabel(painter, grid.topLeft - QPointF(0, 5), Qt::AlignLeft, QString("m = %1").arg(first + place),
                  isShown ? style.colors().ink : style.colors().muted);
    }
}

} // namespace

void paintTrail(QPainter& painter, const Grid& grid, std::span<const Call> stack, bool isOnValue,
                const Colors& colors)
{
    constexpr std::size_t longestTrail = 7;
    stack = stack.last(std::min(stack.size(), longestTrail));
    QPolygonF trail;
    for (const Call& call : stack)
        trail.push_back(grid.rect(call.square).center());
    // A fall is shown just outside the edge.
    const QRectF reach = grid.bounds().adjusted(-11, -11, 10, 10);
    trail.back() = {std::clamp(trail.back().x(), reach.left(), reach.right()),
                    std::clamp(trail.back().y(), reach.top(), reach.bottom())};
    const Call& call = stack.back();
    for (qsizetype end = 1; end < trail.size(); ++end) {
        const QLineF jump(trail[end - 1], trail[end]);
        const bool isLast = end == trail.size() - 1;
        const QColor color = isLast ? colors.ink : mix(colors.paper, colors.ink, 0.6);
        // An arrow stops short of the numbers in the squares.
        paintArrow(painter, {jump.pointAt(0.18), jump.pointAt(0.82)},
                   QPen(color, isLast ? 2 : 1.5, Qt::SolidLine, Qt::RoundCap));
    }
    if (call.kind == Call::Kind::Fall) {
        crossOutSquare(painter, {trail.back() - QPointF(12, 12), QSizeF(24, 24)}, colors.lost);
        return;
    }
    outlineSquare(painter, grid.rect(call.square), isOnValue ? colors.reached : colors.ink);
    if (!isOnValue)
        paintPiece(painter, Piece::knight(), trail.back(), std::max(grid.cell.width() * 0.75, 14.0),
                   colors.lit);
}

void paintMemo(QPainter& painter, const QRectF& room, const CallState& state, const Style& style)
{
    const CallTree& tree = *state.tree;
    const Colors& colors = style.colors();
    const std::vector<Call> stack = tree.stack(state.step);
    const bool hasMemo = tree.problem().moves > 0;
    const int shown = std::min(std::max(stack.back().movesLeft, 1), tree.problem().moves);
    const int withheldEntries = state.withheld && state.step.returning ? 1 : 0;
    const long entries = hasMemo ? tree.returned(state.step).get_si() - withheldEntries : 0;

    drawFitted(painter, room.topLeft() + QPointF(0, 4), Qt::AlignTop, tr("The memo for m = %1").arg(shown),
               colors.ink, textFont(TextSize::Body, QFont::Bold), room.width());
    const Grid grid =
        Grid::withIndexes(room.adjusted(0, 24, -18, -room.height() * 0.25), tree.problem().side);
    paintMemoLayer(painter, grid, tree, shown, entries, style);
    paintIndexes(painter, grid, style);
    paintTrail(painter, grid, stack,
               hasMemo && (state.step.returning || stack.back().kind == Call::Kind::MemoHit), colors);
    if (!hasMemo)
        return;
    const QRectF rest(QPointF(room.left(), grid.bounds().bottom() + 26), room.bottomRight());
    drawFitted(painter, rest.topLeft(), Qt::AlignTop,
               tr("Stored so far, for all m: %1 of %2")
                   .arg(countText(entries), countText(tree.openedUnder(tree.root()))),
               colors.ink, textFont(TextSize::Note), room.width());
    paintOtherLayers(painter, rest.adjusted(0, 20, 0, 0), tree, shown, entries, style);
}

} // namespace knightfall
