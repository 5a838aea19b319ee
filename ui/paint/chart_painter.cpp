#include "ui/paint/chart_painter.h"

#include "ui/paint/curve_painter.h"
#include "ui/paint/lettering.h"
#include "ui/paint/spread_painter.h"
#include "ui/paint/ticks.h"
#include "ui/paint/walk_labels.h"
#include "ui/text/answer.h"
#include "ui/text/headings.h"
#include "ui/text/tr.h"

#include <QFontMetricsF>
#include <QPainter>
#include <functional>

namespace knightfall {
namespace {

using Series = Real History::Point::*;

constexpr double captionHeight = 22;
constexpr double keyHeight = 16;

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

Real mostWatched(const Pictures& pictures)
{
    Real most;
    for (const WhichWalk which : pictures.walks()) {
        for (const History::Point& point : pictures.on(which)->frame.history->points())
            most = std::max(most, point.watched);
    }
    return most.isZero() ? Real(1.0) : most;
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
          m_marksMove(dependsOnMove(picture.view, picture.scenario())),
          m_format(picture.view.unit == Unit::Percent ? Unit::Percent : Unit::Decimal, {largest},
                   {.digits = 2})
    {
        paintValueTicks(painter, plot.area, plot.axis, m_format, style);
    }

    void caption(const QString& text, const QColor& color)
    {
        m_painter.setFont(textFont(TextSize::Label));
        drawLabel(m_painter, {m_plot.area.left() + m_captionsEnd, m_plot.area.top() - 8}, Qt::AlignLeft, text,
                  color);
        m_captionsEnd += QFontMetricsF(m_painter.font()).horizontalAdvance(text) + 12;
    }

    void captionFactor()
    {
        if (!m_plot.axis.isLogarithmic() && !m_format.factor().isEmpty())
            caption(m_format.factor(), m_colors.ink);
    }

    void curve(const Frame& frame, WhichWalk which, Series series, const QColor& color, Real marked) const
    {
        QPolygonF line;
        for (const History::Point& point : frame.history->points()) {
            const QPointF place = m_plot.at(point.move, point.*series);
            const bool placeable = !m_plot.axis.isLogarithmic() || !(point.*series).isZero();
            // More than a point to the pixel only makes the line slow to draw.
            const bool isApart = line.isEmpty() || (place - line.back()).manhattanLength() > 2;
            if (placeable && (isApart || point.move == frame.history->computed()))
                line.push_back(place);
        }
        m_painter.setPen(curvePen(color, which));
        m_painter.drawPolyline(line);
        if (!m_marksMove || (m_plot.axis.isLogarithmic() && marked.isZero()))
            return;
        m_painter.setPen(QPen(which == WhichWalk::Main ? m_colors.paper : color, 1.5));
        m_painter.setBrush(which == WhichWalk::Main ? color : m_colors.paper);
        m_painter.drawEllipse(m_plot.at(m_frame.move(), marked), 4.5, 4.5);
    }

    /// Draws series number `index` of the `count` whose bars stand side by side. The shown move's bar has the
    /// colour `shown`, those before it have `earlier`, and those after it are grey.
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
            const bool isPast = !m_marksMove || point.move < m_frame.move();
            const bool isToCome = m_marksMove && point.move - stride >= m_frame.move();
            const QColor& color = isPast ? earlier : shown;
            m_painter.fillRect(QRectF(left, top.y(), width, m_plot.area.bottom() - top.y()),
                               isToCome ? m_colors.rule : color);
        }
        m_painter.setRenderHint(QPainter::Antialiasing, true);
    }

    void simulation(const std::function<Estimate(int move)>& estimateAt) const
    {
        const int moves = m_frame.scenario->moves;
        QPolygonF band;
        QPolygonF dots;
        for (int move = 0; move <= moves; move += moves / 60 + 1) {
            const Estimate estimate = estimateAt(move);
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
        if (!m_marksMove)
            return;
        const double x = m_plot.at(m_frame.move(), {}).x();
        m_painter.fillRect(QRectF(x - 0.5, m_plot.area.top(), 1, m_plot.area.height()), m_colors.muted);
    }

private:
    QPainter& m_painter;
    const Frame& m_frame;
    const Colors& m_colors;
    const ChartPlot& m_plot;
    /// No move is shown where neither the map nor the answer depends on one.
    bool m_marksMove;
    NumberFormat m_format;
    double m_captionsEnd = 0;
};

void paintTotals(PlotPainter plot, const Pictures& pictures, const Colors& colors,
                 const Simulation* simulation)
{
    const bool hasGoals =
        pictures.main->frame.hasGoals() || (pictures.kept && pictures.kept->frame.hasGoals());
    plot.markMove();
    plot.caption(hasGoals ? tr("Still walking") : tr("On the board"), colors.onBoard);
    if (hasGoals)
        plot.caption(tr("Reached"), colors.reached);
    for (const WhichWalk which : pictures.walks()) {
        const Frame& frame = pictures.on(which)->frame;
        plot.curve(frame, which, &History::Point::onBoard, colors.onBoard, frame.totals().onBoard);
        if (frame.hasGoals())
            plot.curve(frame, which, &History::Point::reached, colors.reached, frame.totals().reached);
    }
    if (simulation != nullptr) {
        plot.caption(tr("Simulated"), colors.ink);
        plot.simulation([simulation](int move) { return simulation->onBoard(move); });
        if (pictures.main->frame.hasGoals())
            plot.simulation([simulation](int move) { return simulation->reached(move); });
    }
}

void paintWatched(PlotPainter plot, const Pictures& pictures, const Colors& colors,
                  const Simulation* simulation)
{
    plot.caption(tr("Chance of being there"), colors.onBoard);
    plot.captionFactor();
    if (!pictures.kept)
        plot.bars(&History::Point::watched, colors.onBoard, mix(colors.paper, colors.onBoard, 0.5), 0, 1);
    for (const WhichWalk which : pictures.kept ? pictures.walks() : std::vector<WhichWalk>()) {
        const Picture& picture = *pictures.on(which);
        plot.curve(picture.frame, which, &History::Point::watched, colors.onBoard,
                   chanceOrMeanOf(picture)->value);
    }
    if (simulation != nullptr && simulation->question == withoutCounting(pictures.main->question)) {
        plot.caption(tr("Simulated"), colors.ink);
        plot.simulation([simulation](int move) { return simulation->answer(move).value(); });
    }
}

void paintPerMove(PlotPainter plot, const History& history, const Colors& colors)
{
    const bool loses = !history.peakLost().isZero();
    const bool reaches = !history.peakReached().isZero();
    const int count = loses && reaches ? 2 : 1;
    if (loses) {
        plot.caption(reaches ? tr("In each move: lost") : tr("Lost in each move"), colors.lost);
        plot.bars(&History::Point::lostInOneMove, colors.lost, colors.lostEarlier, 0, count);
    }
    if (reaches) {
        plot.caption(loses ? tr("reached") : tr("Reached in each move"), colors.reached);
        plot.bars(&History::Point::reachedInOneMove, colors.reached, colors.reached, count - 1, count);
    }
    plot.captionFactor();
}

/// A sample of each walk's line, with its letter.
void paintKeyOfWalks(QPainter& painter, double left, double top, const Colors& colors)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(textFont(TextSize::Label, QFont::Bold));
    for (const WhichWalk which : {WhichWalk::Main, WhichWalk::Kept}) {
        const QPointF from(left + (which == WhichWalk::Main ? 0 : 54), top + keyHeight / 2 + 2);
        painter.setPen(curvePen(colors.ink, which));
        painter.drawLine(from, from + QPointF(24, 0));
        drawLabel(painter, from + QPointF(29, 0), Qt::AlignVCenter, walkLetter(which), colors.ink);
    }
    painter.restore();
}

QRectF beneathKey(const QRectF& area, const Pictures& pictures)
{
    return area.adjusted(0, pictures.kept ? keyHeight : 0, 0, 0);
}

} // namespace

QRectF plotWithin(const QRectF& area, bool isLogarithmic)
{
    return area.adjusted(isLogarithmic ? 64 : 46, captionHeight, -8, -19);
}

void paintValueTicks(QPainter& painter, const QRectF& plot, const Axis& axis, const NumberFormat& format,
                     const Style& style)
{
    for (const Tick& tick : ticksOf(axis, std::min(static_cast<int>(plot.height() / 24) + 1, 6), format)) {
        const double y = plot.bottom() - plot.height() * tick.place;
        painter.fillRect(QRectF(plot.left(), style.snapped(y - 0.5), plot.width(), style.snapped(1)),
                         style.colors().rule);
        drawFitted(painter, {plot.left() - 5, y}, Qt::AlignRight | Qt::AlignVCenter, tick.text,
                   style.colors().muted, textFont(TextSize::Small), axis.isLogarithmic() ? 60 : 42);
    }
}

void paintMoveTicks(QPainter& painter, const ChartPlot& plot, const Colors& colors)
{
    const double labelWidth =
        numberWidth(countText(plot.lastMove)) * textFont(TextSize::Small).pixelSize() + 22;
    const int step = roundStep(plot.lastMove * labelWidth / std::max(plot.area.width(), 1.0));
    const double y = plot.area.bottom() + 15;
    painter.setFont(textFont(TextSize::Small));
    drawLabel(painter, {plot.area.left() - 7, y}, Qt::AlignRight, tr("move"), colors.muted);
    for (int move = 0; move <= plot.lastMove; move += step) {
        const QString text = countText(move);
        const double x =
            std::min(plot.at(move, {}).x(),
                     plot.area.right() + 6 - numberWidth(text) * textFont(TextSize::Small).pixelSize() / 2);
        drawLabel(painter, {x, y}, Qt::AlignHCenter, text, colors.muted);
    }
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

ChartLayout::ChartLayout(const Pictures& pictures, const QRectF& whole)
{
    const QRectF area = beneathKey(whole, pictures);
    const Picture& picture = *pictures.main;
    const History& history = *picture.frame.history;
    const bool logarithmic = picture.view.chartAxis == ChartAxis::Log;
    const int lastMove = picture.scenario().moves;
    const QRectF plots = plotWithin(area, logarithmic);
    totals = {plots, totalsAxis(history, logarithmic), lastMove};
    if (pictures.kept)
        totals.axis = totals.axis.covering(totalsAxis(*pictures.kept->frame.history, logarithmic));
    const Chart chart = pictures.chart();
    if (showsSquares(chart))
        totals.axis = Axis::linear(mostWatched(pictures));
    const bool isLow = area.height() < 150;
    if (showsDistance(chart)) {
        // Where only one plot fits, it shows the squares if the user has chosen any, and else the distance.
        isOnlyCurves = !showsSquares(chart) || (isLow && picture.view.on.empty());
        if (isOnlyCurves || !isLow)
            curves = area.adjusted(0, isOnlyCurves ? 0 : area.height() * 0.45, 0, 0);
        if (curves && !isOnlyCurves)
            totals.area.setBottom(curves->top() - 4);
    }
    if (isLow || pictures.kept || chart != Chart::Totals)
        return;
    totals.area.setHeight((plots.height() - captionHeight - 6) * 0.6);
    perMove = {{QPointF(plots.left(), totals.area.bottom() + captionHeight + 6), plots.bottomRight()},
               perMoveAxis(history, logarithmic),
               lastMove};
}

void paintChart(QPainter& painter, const Pictures& pictures, const Style& style, const QRectF& area,
                const Simulation* simulation)
{
    const Picture& picture = *pictures.main;
    const Chart chart = pictures.chart();
    if (pictures.kept && (chart == Chart::Curve || runsOverMoves(chart)))
        paintKeyOfWalks(painter, plotWithin(area, picture.view.chartAxis == ChartAxis::Log).left(),
                        area.top(), style.colors());
    if (chart == Chart::Curve)
        paintCurves(painter, pictures, style, beneathKey(area, pictures));
    else if (chart == Chart::Spread && pictures.kept)
        paintSpreads(painter, pictures, style, area);
    else if (chart == Chart::Spread)
        paintSpread(painter, picture, style, area, simulation);
    if (!runsOverMoves(chart))
        return;
    const ChartLayout layout(pictures, area);
    if (layout.curves)
        paintCurves(painter, pictures, style, *layout.curves);
    if (layout.isOnlyCurves)
        return;
    const History& history = *picture.frame.history;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (showsSquares(chart))
        paintWatched({painter, picture, style, layout.totals, mostWatched(pictures)}, pictures,
                     style.colors(), simulation);
    else
        paintTotals({painter, picture, style, layout.totals, Real(1.0)}, pictures, style.colors(),
                    simulation);
    if (layout.perMove)
        paintPerMove({painter, picture, style, *layout.perMove, largestInOneMove(history)}, history,
                     style.colors());
    if (!layout.curves)
        paintMoveTicks(painter, layout.perMove.value_or(layout.totals), style.colors());
    painter.restore();
}

} // namespace knightfall
