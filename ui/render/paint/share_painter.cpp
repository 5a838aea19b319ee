#include "ui/render/paint/share_painter.h"

#include "ui/render/text/answer.h"

#include <QFontMetricsF>
#include <QPainter>

namespace knightfall {
namespace {

constexpr double barHeight = 14;
constexpr double legendRow = 18;

QColor colorOf(Share::Kind kind, const Colors& colors)
{
    switch (kind) {
    case Share::Kind::Reached:
        return colors.reached;
    case Share::Kind::OnBoard:
        return colors.onBoard;
    case Share::Kind::LostThisMove:
        return colors.lost;
    case Share::Kind::LostBefore:
        break;
    }
    return mix(colors.paper, colors.lost, 0.36);
}

} // namespace

double sharesHeight(const Picture& picture, LegendLayout layout)
{
    return barHeight + 6 +
           legendRow * (layout == LegendLayout::Rows ? static_cast<double>(sharesOf(picture).size()) : 1);
}

void paintShares(QPainter& painter, const Picture& picture, const Style& style, const QRectF& area,
                 LegendLayout layout)
{
    const Colors& colors = style.colors();
    const std::vector<Share> shares = sharesOf(picture);
    const auto snapped = [&](double x) { return std::round(x * style.pixelRatio()) / style.pixelRatio(); };
    const bool rows = layout == LegendLayout::Rows;
    const double entryWidth =
        rows ? area.width() : area.width() / std::max(static_cast<double>(shares.size()), 3.0);
    painter.setFont(figureFont(12));

    double left = area.left();
    QPointF entry(area.left(), area.top() + barHeight + 6 + legendRow / 2);
    for (const Share& share : shares) {
        const QColor color = colorOf(share.kind, colors);
        const double right = left + share.amount.value.toDouble() * area.width();
        painter.fillRect(
            QRectF(snapped(left), snapped(area.top()), snapped(right) - snapped(left), barHeight), color);
        left = right;

        painter.fillRect(QRectF(snapped(entry.x()), snapped(entry.y() - 5), 10, 10), color);
        drawLabel(painter, entry + QPointF(16, 0), Qt::AlignVCenter, share.name, colors.muted);
        const QString value = share.text;
        if (rows) {
            drawLabel(painter, {area.right(), entry.y()}, Qt::AlignRight | Qt::AlignVCenter, value,
                      colors.ink);
        } else {
            const double indent = 22 + QFontMetricsF(painter.font()).horizontalAdvance(share.name);
            drawLabel(painter, entry + QPointF(indent, 0), Qt::AlignVCenter, value, colors.ink);
        }
        entry += rows ? QPointF(0, legendRow) : QPointF(entryWidth, 0);
    }
}

} // namespace knightfall
