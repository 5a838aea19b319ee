#include "ui/render/paint/chart_painter.h"

#include "ui/render/paint/ticks.h"
#include "ui/render/text/number_text.h"

#include <QFontMetricsF>
#include <QPainter>

namespace knightfall {
namespace {

using Series = Real History::Point::*;

constexpr double captionHeight = 20;

/// The part of the chart that the moves run along.
QRectF plotArea(const Frame& frame, const QRectF& area)
{
    const double forTicks = frame.history->leastOnBoard().exponent() < -3000 ? 66 : 46;
    return area.adjusted(forTicks, 0, -12, -18);
}

/// One of the two plots.
class Plot {
public:
    Plot(QPainter& painter, const Frame& frame, const Style& style, const QRectF& area, Axis axis)
        : m_painter(painter), m_frame(frame), m_style(style), m_area(area.adjusted(0, captionHeight, 0, 0)),
          m_axis(axis)
    {
        painter.setFont(figureFont(10));
        for (const Tick& tick : ticksOf(axis, std::min(static_cast<int>(m_area.height() / 22) + 1, 6), {})) {
            const double y = m_area.bottom() - m_area.height() * tick.place;
            painter.setPen(QPen(style.colors().rule, 1));
            painter.drawLine(QLineF(m_area.left(), y, m_area.right(), y));
            drawLabel(painter, {m_area.left() - 6, y}, Qt::AlignRight | Qt::AlignVCenter, tick.text,
                      style.colors().muted);
        }
    }

    [[nodiscard]] QPointF at(int move, Real value) const
    {
        return {m_area.left() + m_area.width() * move / std::max(m_frame.scenario->moves, 1),
                m_area.bottom() - m_area.height() * std::clamp(m_axis.place(value), 0.0, 1.0)};
    }

    void caption(const QString& text, const QColor& color)
    {
        m_painter.setFont(figureFont(11));
        drawLabel(m_painter, {m_area.left() + m_captionsEnd, m_area.top() - 7}, Qt::AlignLeft, text, color);
        m_captionsEnd += QFontMetricsF(m_painter.font()).horizontalAdvance(text) + 12;
    }

    void curve(Series series, const QColor& color, Real marked) const
    {
        QPolygonF line;
        for (const History::Point& point : m_frame.history->points()) {
            const QPointF place = at(point.move, point.*series);
            // More than a point to the pixel only makes the line slow to draw.
            const bool placeable = !m_axis.isLogarithmic() || !(point.*series).isZero();
            if (placeable && (line.isEmpty() || (place - line.back()).manhattanLength() > 1.5 ||
                              point.move == m_frame.history->computed()))
                line.push_back(place);
        }
        m_painter.setPen(QPen(color, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        m_painter.drawPolyline(line);
        if (m_axis.isLogarithmic() && marked.isZero())
            return;
        m_painter.setPen(QPen(m_style.colors().paper, 1.5));
        m_painter.setBrush(color);
        m_painter.drawEllipse(at(m_frame.move(), marked), 4, 4);
    }

    /// The bars of `count` series stand side by side; this is number `index`.
    void bars(Series series, const QColor& color, int index, int count) const
    {
        const std::vector<History::Point>& points = m_frame.history->points();
        const double pitch =
            at(points[std::min<std::size_t>(1, points.size() - 1)].move, {}).x() - m_area.left();
        const bool apart = pitch >= 4;
        const double width = apart ? std::min(pitch * 0.7, 18.0) / count : std::max(pitch, 1.0);
        m_painter.setRenderHint(QPainter::Antialiasing, apart);
        for (const History::Point& point : points) {
            const QPointF top = at(point.move, point.*series);
            const double left = top.x() + width * (apart ? index - count / 2.0 : -0.5);
            if (top.y() < m_area.bottom()) {
                m_painter.fillRect(QRectF(left, top.y(), width, m_area.bottom() - top.y()),
                                   point.move <= m_frame.move() ? color
                                                                : mix(m_style.colors().paper, color, 0.36));
            }
        }
        m_painter.setRenderHint(QPainter::Antialiasing, true);
    }

    void simulation(const Simulation& simulation) const
    {
        const int moves = m_frame.scenario->moves;
        QPolygonF band;
        QPolygonF dots;
        for (int move = 0; move <= moves; move += moves / 60 + 1) {
            const Estimate estimate = simulation.onBoard(move);
            band.push_back(at(move, Real(estimate.high)));
            band.push_front(at(move, Real(estimate.low)));
            if (estimate.share > 0 || !m_axis.isLogarithmic())
                dots.push_back(at(move, Real(estimate.share)));
        }
        QColor shade = m_style.colors().ink;
        shade.setAlpha(45);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(shade);
        m_painter.drawPolygon(band);
        m_painter.setBrush(m_style.colors().ink);
        for (const QPointF& dot : std::as_const(dots))
            m_painter.drawEllipse(dot, 1.6, 1.6);
    }

    void markMove() const
    {
        const double x = at(m_frame.move(), {}).x();
        m_painter.setPen(QPen(m_style.colors().muted, 1));
        m_painter.drawLine(QLineF(x, m_area.top(), x, m_area.bottom()));
    }

private:
    QPainter& m_painter;
    const Frame& m_frame;
    const Style& m_style;
    QRectF m_area;
    Axis m_axis;
    double m_captionsEnd = 0;
};

Axis perMoveAxis(const History& history, bool logarithmic)
{
    Real most;
    Real least(1.0);
    for (const History::Point& point : history.points()) {
        for (const Real amount : {point.lostInOneMove, point.reachedInOneMove}) {
            most = std::max(most, amount);
            least = amount.isZero() ? least : std::min(least, amount);
        }
    }
    return logarithmic && !most.isZero() ? Axis::logarithmic(least / Real(2.0), most) : Axis::linear(most);
}

void paintMoveTicks(QPainter& painter, const Frame& frame, const Style& style, const QRectF& plots)
{
    const int moves = std::max(frame.scenario->moves, 1);
    const double labelWidth = 6.5 * static_cast<double>(countText(moves).size()) + 22;
    const int step = roundStep(moves * labelWidth / std::max(plots.width(), 1.0));
    painter.setFont(figureFont(10));
    drawLabel(painter, {plots.left() - 12, plots.bottom() + 14}, Qt::AlignRight, "move",
              style.colors().muted);
    for (int move = 0; move <= frame.scenario->moves; move += step) {
        const QString text = countText(move);
        const double half = QFontMetricsF(painter.font()).horizontalAdvance(text) / 2;
        const double x = std::min(plots.left() + plots.width() * move / moves, plots.right() + 12 - half);
        drawLabel(painter, {x, plots.bottom() + 14}, Qt::AlignHCenter, text, style.colors().muted);
    }
}

} // namespace

void paintChart(QPainter& painter, const Frame& frame, const Style& style, const QRectF& area,
                const Simulation* simulation)
{
    const Colors& colors = style.colors();
    const History& history = *frame.history;
    const bool logarithmic = style.view().chartAxis == ChartAxis::Log;
    const QRectF plots = plotArea(frame, area);
    const double split = plots.top() + plots.height() * 0.58;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);

    const Real one(1.0);
    Real least = history.leastOnBoard();
    if (const Real reached = history.points().back().reached; !reached.isZero())
        least = std::min(least, reached / Real(10.0));
    Plot totals(painter, frame, style, {plots.topLeft(), QPointF(plots.right(), split - 3)},
                logarithmic ? Axis::logarithmic(least, one) : Axis::linear(one));
    totals.markMove();
    if (frame.hasGoals())
        totals.caption("Reached", colors.reached);
    totals.caption("On the board", colors.onBoard);
    totals.curve(&History::Point::onBoard, colors.onBoard, frame.totals().onBoard);
    if (frame.hasGoals())
        totals.curve(&History::Point::reached, colors.reached, frame.totals().reached);
    if (simulation != nullptr) {
        totals.caption("Simulated", colors.ink);
        totals.simulation(*simulation);
    }

    Plot perMove(painter, frame, style, {QPointF(plots.left(), split + 3), plots.bottomRight()},
                 perMoveAxis(history, logarithmic));
    const bool losses = !history.peakLost().isZero() || !frame.hasGoals();
    const int count = frame.hasGoals() && losses ? 2 : 1;
    if (losses)
        perMove.bars(&History::Point::lostInOneMove, colors.lost, count - 1, count);
    if (frame.hasGoals()) {
        perMove.bars(&History::Point::reachedInOneMove, colors.reached, 0, count);
        perMove.caption("Reached per move", colors.reached);
    }
    if (losses)
        perMove.caption("Lost per move", colors.lost);
    perMove.markMove();
    paintMoveTicks(painter, frame, style, plots);
    painter.restore();
}

int chartMoveAt(const Frame& frame, const QRectF& area, double x)
{
    const QRectF plots = plotArea(frame, area);
    return qRound(std::clamp((x - plots.left()) / plots.width(), 0.0, 1.0) * frame.scenario->moves);
}

} // namespace knightfall
