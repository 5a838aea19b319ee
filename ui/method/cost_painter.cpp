#include "core/method/cost.h"
#include "ui/method/call_figure.h"
#include "ui/paint/lettering.h"
#include "ui/text/number_text.h"
#include "ui/text/tr.h"

#include <QPainter>

#include <cmath>

namespace knightfall {
namespace {

/// `12`, or `3e7` for what would not fit in a square.
QString shortCount(double count)
{
    return count < 10'000 ? QString::number(count) : QString::number(count, 'e', 0).remove("+0").remove('+');
}

void paintVisits(QPainter& painter, const Grid& grid, const CallState& state, const Style& style)
{
    const ChanceTable visits = state.tree->visits(state.step);
    const double most = std::ranges::max(visits.values());
    paintGrid(painter, grid, style, [&](Square square) -> GridCell {
        return {heatOf(visits[square] / most, style),
                visits[square] > 0 && grid.cell.width() >= 14 ? shortCount(visits[square]) : QString()};
    });
    paintIndexes(painter, grid, style);
    paintTrail(painter, grid, state.tree->stack(state.step), true, style.colors());
}

/// The axis is logarithmic, so a straight line is growth by a factor.
void paintGrowth(QPainter& painter, const QRectF& room, const CallState& state, const Colors& colors)
{
    const int moves = state.tree->problem().moves;
    const std::vector<double> without = callsByMoves(Form::EveryPath, state.tree->problem());
    const int decades = std::max(static_cast<int>(std::ceil(std::log10(without.back()))), 1);
    const QRectF plot = room.adjusted(34, 6, -8, -16);

    painter.setFont(textFont(TextSize::Small));
    for (const int decade : {0, decades / 2, decades}) {
        const double y = plot.bottom() - plot.height() * decade / decades;
        painter.fillRect(QRectF(plot.left(), std::round(y), plot.width(), 1), colors.rule);
        drawLabel(painter, {plot.left() - 4, y}, Qt::AlignRight | Qt::AlignVCenter,
                  shortCount(std::pow(10, decade)), colors.muted);
    }
    drawLabel(painter, plot.bottomLeft() + QPointF(0, 3), Qt::AlignTop, "k = 0", colors.muted);
    drawLabel(painter, plot.bottomRight() + QPointF(0, 3), Qt::AlignTop | Qt::AlignRight,
              QString::number(moves), colors.muted);

    double legend = plot.top() + 9;
    for (const auto& [calls, name, color] :
         {std::tuple{without, tr("without the memo"), colors.lost},
          {callsByMoves(Form::Memo, state.tree->problem()), tr("with it"), colors.reached}}) {
        QPolygonF line;
        for (const double count : calls)
            line.push_back(
                {plot.left() + plot.width() * static_cast<double>(line.size()) / std::max(moves, 1),
                 plot.bottom() - plot.height() * std::log10(count) / decades});
        painter.setPen(QPen(color, 2));
        painter.drawPolyline(line);
        drawLabel(painter, {plot.left() + 4, legend}, Qt::AlignVCenter, name, color);
        legend += 13;
    }
}

} // namespace

void paintCost(QPainter& painter, const QRectF& room, const CallState& state, const Style& style)
{
    const Colors& colors = style.colors();
    const QFont heading = textFont(TextSize::Body, QFont::Bold);
    drawFitted(painter, room.topLeft() + QPointF(0, 4), Qt::AlignTop, tr("Calls so far on each square"),
               colors.ink, heading, room.width());
    const Grid grid =
        Grid::withIndexes(room.adjusted(0, 24, -18, -room.height() * 0.42), state.tree->problem().side);
    paintVisits(painter, grid, state, style);

    const QRectF rest(QPointF(room.left(), grid.bounds().bottom() + 18), room.bottomRight());
    drawFitted(painter, rest.topLeft(), Qt::AlignTop, tr("All calls, by k"), colors.ink, heading,
               room.width());
    paintGrowth(painter, rest.adjusted(0, 20, 0, 0), state, colors);
}

} // namespace knightfall
