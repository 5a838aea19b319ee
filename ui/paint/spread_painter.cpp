#include "ui/paint/spread_painter.h"

#include "ui/paint/chart_painter.h"
#include "ui/paint/lettering.h"
#include "ui/paint/walk_labels.h"
#include "ui/text/tr.h"

#include <QFontMetricsF>
#include <QPainter>

#include <numbers>
#include <numeric>

namespace knightfall {
namespace {

/// The chance of each column of the shown squares, or of each row, over the whole layer.
std::vector<double> chancesAlong(const Frame& frame, bool byColumn)
{
    const Field& field = frame.layer.onBoard();
    const Region all(field.origin(), field.board());
    const Region shown = frame.region;
    const Region read =
        byColumn ? Region({all.origin.row, shown.origin.column}, {all.size.rows, shown.size.columns})
                 : Region({shown.origin.row, all.origin.column}, {shown.size.rows, all.size.columns});
    std::vector<double> chances(static_cast<std::size_t>(byColumn ? read.size.columns : read.size.rows));
    std::vector<double> shares(static_cast<std::size_t>(read.size.columns));
    for (int row = 0; row < read.size.rows; ++row) {
        field.readRow(read.origin + Offset{row, 0}, shares);
        if (byColumn)
            std::ranges::transform(shares, chances, chances.begin(), std::plus());
        else
            chances[static_cast<std::size_t>(row)] = std::accumulate(shares.begin(), shares.end(), 0.0);
    }
    for (double& chance : chances)
        chance *= field.peak().toDouble();
    return chances;
}

struct SpreadPlot {
    QRectF area;
    /// The number of the first column or row, and how many there are.
    int first = 0;
    int count = 1;
    double top = 1;

    [[nodiscard]] QPointF at(double place, double chance) const
    {
        return {area.left() + area.width() * (place - first + 0.5) / count,
                area.bottom() - area.height() * std::min(chance / top, 1.0)};
    }
};

void paintSpreadAxes(QPainter& painter, const Picture& picture, const Style& style, const SpreadPlot& plot,
                     bool byColumn)
{
    const Colors& colors = style.colors();
    const QRectF& area = plot.area;
    const NumberFormat format(picture.view.unit == Unit::Percent ? Unit::Percent : Unit::Decimal, {Real(0.5)},
                              {});
    paintValueTicks(painter, area, Axis::linear(Real(plot.top)), format, style);
    painter.setFont(textFont(TextSize::Small));
    const int step = roundStep(plot.count * 52 / std::max(area.width(), 1.0));
    for (int place = plot.first; place < plot.first + plot.count; ++place) {
        if ((place + picture.names.firstNumber()) % step == 0) {
            drawLabel(painter, plot.at(place, 0) + QPointF(0, 15), Qt::AlignHCenter,
                      byColumn ? picture.names.columnLabel(place) : picture.names.rowLabel(place),
                      colors.muted);
        }
    }
}

void paintSpreadBars(QPainter& painter, const SpreadPlot& plot, const std::vector<double>& chances,
                     const QColor& color)
{
    // Bars thinner than a pixel are taken in even blocks.
    const double pitch = plot.area.width() / plot.count;
    const int block = pitch >= 2 ? 1 : 2 * static_cast<int>(std::ceil(1 / pitch));
    const double width = block > 1 ? block * pitch + 0.4 : std::min(pitch * 0.8, 26.0);
    for (int index = 0; index < plot.count; index += block) {
        const double chance =
            *std::max_element(chances.begin() + index, chances.begin() + std::min(index + block, plot.count));
        const QPointF top = plot.at(plot.first + index + (block - 1) / 2.0, chance);
        if (chance > 0)
            painter.fillRect(QRectF(top.x() - width / 2, top.y(), width, plot.area.bottom() - top.y()),
                             color);
    }
}

void paintSimulatedSpread(QPainter& painter, const SpreadPlot& plot, const Simulation& simulation, int move,
                          const Colors& colors)
{
    painter.setPen(QPen(colors.paper, 1));
    painter.setBrush(colors.ink);
    const double radius = std::clamp(plot.area.width() / plot.count / 2, 1.8, 3.2);
    for (int place = plot.first;
         const int count : simulation.spread.counts.at(static_cast<std::size_t>(move))) {
        if (count > 0)
            painter.drawEllipse(plot.at(place, count / static_cast<double>(simulation.walks)), radius,
                                radius);
        ++place;
    }
}

} // namespace

void paintSpread(QPainter& painter, const Picture& picture, const Style& style, const QRectF& area,
                 const Simulation* simulation)
{
    const Frame& frame = picture.frame;
    const Colors& colors = style.colors();
    const bool byColumn = spreadsByColumn(frame.rules->moves());
    const Spread spread = spreadOf(frame.rules->moves(), byColumn ? &Offset::columns : &Offset::rows);
    const std::vector<double> chances = chancesAlong(frame, byColumn);
    const Square start = firstStart(picture.scenario());
    const double mean = (byColumn ? start.column : start.row) + frame.move() * spread.mean;
    const double variance = frame.move() * spread.variance;
    // Only one place in every `spacing` can be reached, so the curve is that many times as high.
    const double curveTop = variance > 0 ? spread.spacing / std::sqrt(2 * std::numbers::pi * variance) : 0;
    const SpreadPlot plot{plotWithin(area, false),
                          byColumn ? frame.region.origin.column : frame.region.origin.row,
                          static_cast<int>(chances.size()),
                          std::clamp(1.06 * std::max(std::ranges::max(chances), curveTop), 1e-9, 1.0)};

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintSpreadAxes(painter, picture, style, plot, byColumn);
    paintSpreadBars(painter, plot, chances, mix(colors.paper, colors.onBoard, 0.75));
    painter.setFont(textFont(TextSize::Label));
    const bool isNarrow = plot.area.width() < 290;
    QString caption = byColumn ? tr("Chance of each column") : tr("Chance of each row");
    if (isNarrow)
        caption = byColumn ? tr("Columns") : tr("Rows");
    drawLabel(painter, plot.area.topLeft() - QPointF(0, 8), Qt::AlignLeft, caption, colors.onBoard);
    if (variance > 0) {
        const QString name = spread.spacing > 1 ? tr("%1 × normal curve, σ = %2").arg(spread.spacing)
                                                : tr("Normal curve, σ = %1");
        const double used = QFontMetricsF(painter.font()).horizontalAdvance(caption) + 12;
        drawFitted(painter, plot.area.topLeft() + QPointF(used, -8), Qt::AlignLeft,
                   name.arg(std::sqrt(variance), 0, 'g', 3), colors.ink, textFont(TextSize::Label),
                   plot.area.width() - used);
        QPolygonF curve;
        for (int point = 0; point <= 300; ++point) {
            const double place = plot.first - 0.5 + plot.count * point / 300.0;
            curve.push_back(
                plot.at(place, curveTop * std::exp(-(place - mean) * (place - mean) / (2 * variance))));
        }
        painter.setPen(QPen(colors.ink, 1.8));
        painter.drawPolyline(curve);
    }
    if (simulation != nullptr)
        paintSimulatedSpread(painter, plot, *simulation, frame.move(), colors);
    painter.restore();
}

void paintSpreads(QPainter& painter, const Pictures& pictures, const Style& style, const QRectF& area)
{
    const bool byColumn = spreadsByColumn(pictures.main->frame.rules->moves());
    const Region kept = pictures.kept->frame.region;
    const Region both = pictures.main->frame.region.including(kept.origin).including(kept.last());
    const auto firstOf = [byColumn](Region region) {
        return byColumn ? region.origin.column : region.origin.row;
    };
    std::map<WhichWalk, std::vector<double>> chances;
    double top = 1e-9;
    for (const WhichWalk which : pictures.walks()) {
        chances[which] = chancesAlong(pictures.on(which)->frame, byColumn);
        top = std::max(top, 1.06 * std::ranges::max(chances[which]));
    }
    const SpreadPlot plot{plotWithin(area, false), firstOf(both),
                          byColumn ? both.size.columns : both.size.rows, std::min(top, 1.0)};

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintSpreadAxes(painter, *pictures.main, style, plot, byColumn);
    drawFitted(painter, plot.area.topLeft() - QPointF(0, 8), Qt::AlignLeft,
               byColumn ? tr("Each column; B is dashed") : tr("Each row; B is dashed"),
               style.colors().onBoard, textFont(TextSize::Label), plot.area.width());
    for (const auto& [which, along] : chances) {
        QPolygonF line;
        for (int place = firstOf(pictures.on(which)->frame.region); const double chance : along) {
            // Zeros are skipped, or a walk that is on every second place would make a zigzag.
            if (chance > 0)
                line.push_back(plot.at(place, chance));
            ++place;
        }
        painter.setPen(curvePen(style.colors().onBoard, which));
        if (line.size() == 1)
            line.push_back({line.front().x(), plot.area.bottom()});
        painter.drawPolyline(line);
    }
    painter.restore();
}

} // namespace knightfall
