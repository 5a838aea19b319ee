#include "ui/paint/portion_painter.h"

#include "ui/paint/lettering.h"

#include <QPainter>

namespace knightfall {
namespace {

constexpr double barHeight = 12;
constexpr double legendRow = 18;
constexpr double ledgerLine = 25;
constexpr double ledgerTitle = 25;

QColor colorOf(Portion::Kind kind, const Colors& colors)
{
    switch (kind) {
    case Portion::Kind::Reached:
        return colors.reached;
    case Portion::Kind::OnBoard:
        return colors.onBoard;
    case Portion::Kind::LostThisMove:
        return colors.lost;
    case Portion::Kind::LostBefore:
        break;
    }
    return colors.lostEarlier;
}

} // namespace

double ledgerHeight(int lines)
{
    return ledgerTitle + ledgerLine * lines;
}

void paintLedger(QPainter& painter, const Ledger& ledger, const Colors& colors, const QRectF& area)
{
    constexpr double signWidth = 20;
    const QFont plain = textFont(TextSize::Heading);
    const QFont bold = textFont(TextSize::Heading, QFont::Bold);
    // The column is wide enough for any percentage, so that it stands still while the moves go by.
    double numbers = steadyWidth("0.0000%", bold);
    for (const Portion& line : ledger.lines)
        numbers = std::max(numbers, steadyWidth(line.text, bold));
    numbers = std::min(numbers, area.width() / 2);
    const double words = area.left() + signWidth + numbers + spacing::wide;

    const QString relation = ledger.addsUpAsWritten ? "=" : "≈";
    double y = area.top() + ledgerTitle / 2;
    drawFitted(painter, {area.left(), y}, Qt::AlignVCenter, ledger.title, colors.ink,
               textFont(TextSize::Body, QFont::Bold), area.width());
    y += (ledgerTitle + ledgerLine) / 2;
    for (const Portion& line : ledger.lines) {
        const bool isFirst = &line == &ledger.lines.front();
        const bool isLast = &line == &ledger.lines.back();
        const QColor color = isFirst && !isLast ? colors.ink : colorOf(line.kind, colors);
        if (!isFirst)
            drawFitted(painter, {area.left(), y}, Qt::AlignVCenter, isLast ? relation : "−", color, plain,
                       signWidth);
        drawWhole(painter, {area.left() + signWidth + numbers, y}, Qt::AlignRight | Qt::AlignVCenter,
                  line.text, color, isLast ? bold : plain, numbers);
        drawFitted(painter, {words, y}, Qt::AlignVCenter, line.name, colors.muted, textFont(TextSize::Note),
                   area.right() - words);
        y += ledgerLine;
    }
}

double portionsHeight(const std::vector<Portion>& portions, int columns)
{
    const int rows = (static_cast<int>(portions.size()) + columns - 1) / columns;
    return portions.empty() ? 0 : barHeight + 5 + legendRow * rows;
}

void paintPortions(QPainter& painter, const std::vector<Portion>& portions, const Style& style,
                   const QRectF& area, int columns)
{
    const Colors& colors = style.colors();
    const double columnWidth = area.width() / columns;
    double left = area.left();
    for (int index = 0; const Portion& portion : portions) {
        const QColor color = colorOf(portion.kind, colors);
        const double right = left + portion.amount.value.toDouble() * area.width();
        painter.fillRect(QRectF(style.snapped(left), style.snapped(area.top()),
                                style.snapped(right) - style.snapped(left), barHeight),
                         color);
        left = right;

        const int row = index / columns;
        const QPointF entry(area.left() + columnWidth * (index++ % columns),
                            area.top() + barHeight + 5 + legendRow * (row + 0.5));
        // A portion of 0 keeps its empty place, so that the others stand still from move to move.
        if (portion.amount.value.isZero())
            continue;
        painter.fillRect(QRectF(style.snapped(entry.x()), style.snapped(entry.y() - 5), 10, 10), color);
        drawFitted(painter, entry + QPointF(15, 0), Qt::AlignVCenter, portion.text + ' ' + portion.name,
                   colors.ink, textFont(TextSize::Label), columnWidth - 18);
    }
}

QColor answerColor(Ask ask, const Colors& colors)
{
    const QuestionKind& kind = kindOf(ask);
    if (kind.ending == Fate::Continues && !kind.isMean)
        return colors.onBoard;
    return kind.ending == Fate::Reached ? colors.reached : colors.ink;
}

} // namespace knightfall
