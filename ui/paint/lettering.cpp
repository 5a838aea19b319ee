#include "ui/paint/lettering.h"

#include "ui/paint/style.h"

#include <QFontMetricsF>
#include <QPainter>

namespace knightfall {
namespace {

constexpr int measuringSize = 200;

constexpr double digitHeight = 0.729;

double lineWidth(QStringView text, QFont::Weight weight = QFont::Normal)
{
    // Font metrics may not be shared between threads, and exports run on their own.
    thread_local std::map<std::pair<char16_t, QFont::Weight>, double> widths;
    double total = 0;
    for (const QChar character : text) {
        const auto [entry, isNew] = widths.try_emplace({character.unicode(), weight});
        if (isNew)
            entry->second =
                QFontMetricsF(scaledFont(measuringSize, weight)).horizontalAdvance(character) / measuringSize;
        total += entry->second;
    }
    return total;
}

} // namespace

QFont withShaping(QFont font)
{
    font.setStyleStrategy(static_cast<QFont::StyleStrategy>(font.styleStrategy() & ~QFont::PreferNoShaping));
    return font;
}

QFont shapedFor(const QString& text, const QFont& font)
{
    const auto standsAlone = [](QChar character) {
        const QChar::Script script = character.script();
        return script == QChar::Script_Common || script == QChar::Script_Latin ||
               script == QChar::Script_Greek || script == QChar::Script_Cyrillic;
    };
    return std::ranges::all_of(text, standsAlone) ? font : withShaping(font);
}

void drawLabel(QPainter& painter, QPointF anchor, Qt::Alignment align, const QString& text,
               const QColor& color)
{
    const QFont font = painter.font();
    const QFont shaped = shapedFor(text, font);
    if (shaped != font) {
        painter.setFont(shaped);
        drawLabel(painter, anchor, align, text, color);
        painter.setFont(font);
        return;
    }
    const QFontMetricsF metrics(font);
    if (align.testAnyFlags(Qt::AlignHCenter | Qt::AlignRight))
        anchor.rx() -= metrics.horizontalAdvance(text) * (align.testFlag(Qt::AlignRight) ? 1 : 0.5);
    if (align.testAnyFlags(Qt::AlignVCenter | Qt::AlignTop))
        anchor.ry() += metrics.capHeight() * (align.testFlag(Qt::AlignTop) ? 1 : 0.5);
    painter.setPen(color);
    painter.drawText(anchor, text);
}

void drawFitted(QPainter& painter, QPointF anchor, Qt::Alignment align, const QString& text,
                const QColor& color, QFont font, double width)
{
    font = shapedFor(text, font);
    const double natural = QFontMetricsF(font).horizontalAdvance(text);
    const bool fits = natural <= width;
    if (!fits)
        font.setPixelSize(static_cast<int>(font.pixelSize() * std::max(width / natural, 0.55)));
    painter.setFont(font);
    drawLabel(painter, anchor, align,
              fits ? text : QFontMetricsF(font).elidedText(text, Qt::ElideRight, width + 1), color);
}

void drawWhole(QPainter& painter, QPointF anchor, Qt::Alignment align, const QString& text,
               const QColor& color, QFont font, double width)
{
    while (font.pixelSize() > 1 && QFontMetricsF(font).horizontalAdvance(text) > width)
        font.setPixelSize(font.pixelSize() - 1);
    painter.setFont(font);
    drawLabel(painter, anchor, align, text, color);
}

QStringList wrappedLines(const QString& text, const QFont& font, double width)
{
    const QFontMetricsF metrics(shapedFor(text, font));
    const QStringList words = text.split(' ', Qt::SkipEmptyParts);
    QStringList lines;
    for (const QString& word : words) {
        if (!lines.isEmpty() && metrics.horizontalAdvance(lines.back() + ' ' + word) <= width)
            lines.back() += ' ' + word;
        else
            lines.push_back(word);
    }
    return lines;
}

double drawWrapped(QPainter& painter, QPointF topLeft, double width, const QString& text, const QColor& color)
{
    const QStringList lines = wrappedLines(text, painter.font(), width);
    double height = 0;
    for (const QString& line : lines) {
        drawLabel(painter, topLeft + QPointF(0, height), Qt::AlignTop, line, color);
        height += std::round(painter.font().pixelSize() * 1.28);
    }
    return height;
}

double drawParagraph(QPainter& painter, const QRectF& area, const QString& text, const QColor& color,
                     QFont font)
{
    const int smallest = font.pixelSize() * 3 / 5;
    const auto lineHeight = [&font] { return std::round(font.pixelSize() * 1.26); };
    const auto room = [&] {
        return std::max(static_cast<qsizetype>(area.height() / lineHeight()), qsizetype{1});
    };
    QStringList lines = wrappedLines(text, font, area.width());
    while (lines.size() > room() && font.pixelSize() > smallest) {
        font.setPixelSize(font.pixelSize() - 1);
        lines = wrappedLines(text, font, area.width());
    }
    if (lines.size() > room()) {
        lines.resize(room());
        lines.back() += " …";
    }
    double height = 0;
    for (const QString& line : std::as_const(lines)) {
        height += lineHeight();
        drawFitted(painter, area.topLeft() + QPointF(0, height - font.pixelSize() * 0.28), Qt::AlignLeft,
                   line, color, font, area.width());
    }
    return height;
}

double numberWidth(const QString& number)
{
    const qsizetype bar = number.indexOf('/');
    const QStringView text(number);
    return bar < 0 ? lineWidth(text) : std::max(lineWidth(text.left(bar)), lineWidth(text.mid(bar + 1)));
}

NumberPen::NumberPen(QPainter& painter, QFont::Weight weight) : m_painter(painter), m_weight(weight) {}

void NumberPen::setWeight(QFont::Weight weight)
{
    if (std::exchange(m_weight, weight) != weight)
        m_size = 0;
}

void NumberPen::draw(const QString& number, QPointF centre, int size, const QColor& color)
{
    if (std::exchange(m_size, size) != size) {
        // Digits need no shaping, and are much quicker without.
        QFont font = scaledFont(size, m_weight);
        font.setStyleStrategy(
            static_cast<QFont::StyleStrategy>(font.styleStrategy() | QFont::PreferNoShaping));
        font.setKerning(false);
        m_painter.setFont(font);
    }
    m_painter.setPen(color);
    const qsizetype bar = number.indexOf('/');
    if (bar < 0) {
        drawLine(number, centre);
        return;
    }
    const QPointF rise(0, size * 0.62);
    const double length = numberWidth(number) * size;
    const double thickness = std::max(size / 15.0, 1.0);
    drawLine(number.left(bar), centre - rise);
    drawLine(number.mid(bar + 1), centre + rise);
    m_painter.fillRect(
        QRectF(centre.x() - length / 2, std::round(centre.y() - thickness / 2), length, thickness), color);
}

void NumberPen::drawLine(const QString& text, QPointF centre) const
{
    const double width = lineWidth(text, m_weight);
    m_painter.drawText(centre + QPointF(-width, digitHeight) * m_size / 2, text);
}

} // namespace knightfall
