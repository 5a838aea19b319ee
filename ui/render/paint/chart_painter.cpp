#include "ui/render/paint/chart_painter.h"

#include "ui/render/paint/lettering.h"
#include "ui/render/paint/ticks.h"

#include <QFontMetricsF>
#include <QPainter>

namespace knightfall {
namespace {

using Series = Real History::Point::*;

constexpr double captionHeight = 22;
constexpr int chartFont = 11;

Real largestInOneMove(const History& history)
{
    Real most;
    for (const History::Point& point : history.points())
        most = std::max({most, point.lostInOneMove, point.reachedInOneMove});
    return most;
}

Axis totalsAxis(const History& history, bool logarithmic)
{
    const Real one(1.0);
    Real least = history.leastOnBoard();
    if (const Real reached = history.points().back().reached; !reached.isZero())
        least = std::min(least, reached / Real(10.0));
    return logarithmic ? Axis::logarithmic(least, one) : Axis::linear(one);
}

Axis perMoveAxis(const History& history, bool logarithmic)
{
    const Real most = largestInOneMove(history);
    Real least(1.0);
    for (const History::Point& point : history.points()) {
        for (const Real amount : {point.lostInOneMove, point.reachedInOneMove})
            least = amount.isZero() ? least : std::min(least, amount);
    }
    return logarithmic && !most.isZero() ? Axis::logarithmic(least / Real(2.0), most) : Axis::linear(most);
}

/// Draws into one of the two plots.
class PlotPainter {
public:
    /// Draws the plot's grid, for values up to `largest`.
    PlotPainter(QPainter& painter, const Picture& picture, const Style& style, const ChartPlot& plot,
                Real largest)
        : m_painter(painter), m_frame(picture.frame), m_colors(style.colors()), m_plot(plot),
          // Moves have different numbers of paths, so a chart over them is of chances.
          m_format(picture.view.labels == Labels::Percent ? Unit::Percent : Unit::Decimal, {largest},
                   {.digits = 2})
    {
        const QRectF& area = plot.area;
        for (const Tick& tick :
             ticksOf(plot.axis, std::min(static_cast<int>(area.height() / 24) + 1, 6), m_format)) {
            const double y = area.bottom() - area.height() * tick.place;
            painter.fillRect(QRectF(area.left(), style.snapped(y - 0.5), area.width(), style.snapped(1)),
                             m_colors.rule);
            drawFitted(painter, {area.left() - 5, y}, Qt::AlignRight | Qt::AlignVCenter, tick.text,
                       m_colors.muted, figureFont(chartFont), plot.axis.isLogarithmic() ? 60 : 42);
        }
    }

    void caption(const QString& text, const QColor& color)
    {
        m_painter.setFont(figureFont(12));
        drawLabel(m_painter, {m_plot.area.left() + m_captionsEnd, m_plot.area.top() - 8}, Qt::AlignLeft, text,
                  color);
        m_captionsEnd += QFontMetricsF(m_painter.font()).horizontalAdvance(text) + 12;
    }

    void captionFactor()
    {
        if (!m_plot.axis.isLogarithmic() && !m_format.factor().isEmpty())
            caption(m_format.factor(), m_colors.ink);
    }

    void curve(Series series, const QColor& color, Real marked) const
    {
        QPolygonF line;
        for (const History::Point& point : m_frame.history->points()) {
            const QPointF place = m_plot.at(point.move, point.*series);
            // More than a point to the pixel only makes the line slow to draw.
            const bool placeable = !m_plot.axis.isLogarithmic() || !(point.*series).isZero();
            if (placeable && (line.isEmpty() || (place - line.back()).manhattanLength() > 2 ||
                              point.move == m_frame.history->computed()))
                line.push_back(place);
        }
        m_painter.setPen(QPen(color, 2, Qt::SolidLine, Qt::RoundCap, Qt::BevelJoin));
        m_painter.drawPolyline(line);
        if (m_plot.axis.isLogarithmic() && marked.isZero())
            return;
        m_painter.setPen(QPen(m_colors.paper, 1.5));
        m_painter.setBrush(color);
        m_painter.drawEllipse(m_plot.at(m_frame.move(), marked), 4.5, 4.5);
    }

    /// The bars of `count` series stand side by side; this is number `index`. They have the colours of the
    /// bar of shares, and are grey for moves to come.
    void bars(Series series, const QColor& shown, const QColor& earlier, int index, int count) const
    {
        const std::vector<History::Point>& points = m_frame.history->points();
        const int stride = points[std::min<std::size_t>(1, points.size() - 1)].move;
        const double pitch = m_plot.at(stride, {}).x() - m_plot.at(0, {}).x();
        const bool apart = pitch >= 4;
        const double width = apart ? std::min(pitch * 0.74, 22.0) / count : pitch + 0.6;
        m_painter.setRenderHint(QPainter::Antialiasing, apart);
        for (const History::Point& point : points) {
            const QPointF top = m_plot.at(point.move, point.*series);
            const double left =
                std::min(top.x() + width * (apart ? index - count / 2.0 : -0.5), m_plot.area.right() - width);
            const QColor& color = point.move < m_frame.move() ? earlier : shown;
            m_painter.fillRect(QRectF(left, top.y(), width, m_plot.area.bottom() - top.y()),
                               point.move - stride >= m_frame.move() ? m_colors.rule : color);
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
            band.push_back(m_plot.at(move, Real(estimate.high)));
            band.push_front(m_plot.at(move, Real(estimate.low)));
            if (estimate.share > 0 || !m_plot.axis.isLogarithmic())
                dots.push_back(m_plot.at(move, Real(estimate.share)));
        }
        QColor shade = m_colors.ink;
        shade.setAlpha(45);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(shade);
        m_painter.drawPolygon(band);
        m_painter.setBrush(m_colors.ink);
        for (const QPointF& dot : std::as_const(dots))
            m_painter.drawEllipse(dot, 1.8, 1.8);
    }

    void markMove() const
    {
        const double x = m_plot.at(m_frame.move(), {}).x();
        m_painter.fillRect(QRectF(x - 0.5, m_plot.area.top(), 1, m_plot.area.height()), m_colors.muted);
    }

private:
    QPainter& m_painter;
    const Frame& m_frame;
    const Colors& m_colors;
    const ChartPlot& m_plot;
    NumberFormat m_format;
    double m_captionsEnd = 0;
};

void paintTotals(PlotPainter plot, const Frame& frame, const Colors& colors, const Simulation* simulation)
{
    plot.markMove();
    plot.caption(frame.hasGoals() ? tr("Still walking") : tr("On the board"), colors.onBoard);
    plot.curve(&History::Point::onBoard, colors.onBoard, frame.totals().onBoard);
    if (frame.hasGoals()) {
        plot.caption(tr("Reached"), colors.reached);
        plot.curve(&History::Point::reached, colors.reached, frame.totals().reached);
    }
    if (simulation != nullptr) {
        plot.caption(tr("Simulated"), colors.ink);
        plot.simulation(*simulation);
    }
}

void paintPerMove(PlotPainter plot, const History& history, const Colors& colors)
{
    const bool loses = !history.peakLost().isZero();
    const bool reaches = !history.peakReached().isZero();
    const int count = loses && reaches ? 2 : 1;
    if (loses) {
        plot.caption(tr("Lost in each move"), colors.lost);
        plot.bars(&History::Point::lostInOneMove, colors.lost, colors.lostEarlier, 0, count);
    }
    if (reaches) {
        plot.caption(tr("Reached in each move"), colors.reached);
        plot.bars(&History::Point::reachedInOneMove, colors.reached, colors.reached, count - 1, count);
    }
    plot.captionFactor();
}

void paintMoveTicks(QPainter& painter, const ChartPlot& plot, const Colors& colors)
{
    const double labelWidth = numberWidth(countText(plot.lastMove)) * chartFont + 22;
    const int step = roundStep(plot.lastMove * labelWidth / std::max(plot.area.width(), 1.0));
    const double y = plot.area.bottom() + 15;
    painter.setFont(figureFont(chartFont));
    drawLabel(painter, {plot.area.left() - 7, y}, Qt::AlignRight, tr("move"), colors.muted);
    for (int move = 0; move <= plot.lastMove; move += step) {
        const QString text = countText(move);
        const double x =
            std::min(plot.at(move, {}).x(), plot.area.right() + 6 - numberWidth(text) * chartFont / 2);
        drawLabel(painter, {x, y}, Qt::AlignHCenter, text, colors.muted);
    }
}

} // namespace

bool hasChart(const Picture& picture)
{
    const History& history = *picture.frame.history;
    return !history.complete() || !history.peakLost().isZero() || !history.peakReached().isZero();
}

QPointF ChartPlot::at(int move, Real value) const
{
    return {area.left() + area.width() * (move + 0.5) / (lastMove + 1),
            area.bottom() - area.height() * std::clamp(axis.place(value), 0.0, 1.0)};
}

int ChartPlot::moveAt(double x) const
{
    return static_cast<int>(
        std::clamp((x - area.left()) / area.width() * (lastMove + 1), 0.0, 1.0 * lastMove));
}

ChartLayout::ChartLayout(const Picture& picture, const QRectF& area)
{
    const History& history = *picture.frame.history;
    const bool logarithmic = picture.view.chartAxis == ChartAxis::Log;
    const int lastMove = picture.scenario().moves;
    const QRectF plots = area.adjusted(logarithmic ? 64 : 46, captionHeight, -8, -19);
    totals = {plots, totalsAxis(history, logarithmic), lastMove};
    if (area.height() < 150)
        return;
    totals.area.setHeight((plots.height() - captionHeight - 6) * 0.6);
    perMove = {{QPointF(plots.left(), totals.area.bottom() + captionHeight + 6), plots.bottomRight()},
               perMoveAxis(history, logarithmic),
               lastMove};
}

void paintChart(QPainter& painter, const Picture& picture, const Style& style, const QRectF& area,
                const Simulation* simulation)
{
    const ChartLayout layout(picture, area);
    const History& history = *picture.frame.history;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintTotals({painter, picture, style, layout.totals, Real(1.0)}, picture.frame, style.colors(),
                simulation);
    if (layout.perMove)
        paintPerMove({painter, picture, style, *layout.perMove, largestInOneMove(history)}, history,
                     style.colors());
    paintMoveTicks(painter, layout.perMove.value_or(layout.totals), style.colors());
    painter.restore();
}

} // namespace knightfall
