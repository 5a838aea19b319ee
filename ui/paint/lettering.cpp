#include "ui/paint/lettering.h"

#include "ui/paint/style.h"

#include <QFontMetricsF>
#include <QGlyphRun>
#include <QPaintEngine>
#include <QPainter>
#include <QRawFont>

namespace knightfall {
namespace {

constexpr int measuringSize = 200;

bool needsShaping(const QString& text)
{
    const auto standsAlone = [](QChar character) {
        const QChar::Script script = character.script();
        return script == QChar::Script_Common || script == QChar::Script_Latin ||
               script == QChar::Script_Greek || script == QChar::Script_Cyrillic;
    };
    return !std::ranges::all_of(text, standsAlone);
}

double lineWidth(QStringView text)
{
    // Font metrics may not be shared between threads, and exports run on their own.
    thread_local std::map<char16_t, double> widths;
    double total = 0;
    for (const QChar written : text) {
        const QChar character = written.isDigit() ? '0' : written;
        const auto [entry, isNew] = widths.try_emplace(character.unicode());
        if (isNew)
            entry->second =
                QFontMetricsF(scaledFont(measuringSize)).horizontalAdvance(character) / measuringSize;
        total += entry->second;
    }
    return total;
}

/// Where the line of a text `width` wide starts, if the side or centre that `align` names is at `anchor`.
QPointF startOfLine(QPointF anchor, Qt::Alignment align, double width, double capHeight)
{
    if (align.testAnyFlags(Qt::AlignHCenter | Qt::AlignRight))
        anchor.rx() -= align.testFlag(Qt::AlignRight) ? width : width / 2;
    if (align.testAnyFlags(Qt::AlignVCenter | Qt::AlignTop))
        anchor.ry() += align.testFlag(Qt::AlignTop) ? capHeight : capHeight / 2;
    return anchor;
}

/// An SVG only names its font, and a viewer that lacks ours takes a wider one. So its text is set in the
/// widest of the usual faces, and made as narrow as the layout expects.
QFont fontForSvg(const QString& text, const QFont& font)
{
    if (font.families() != textFamilies())
        return font;
    QFont wide = font;
    wide.setFamilies({"DejaVu Sans"});
    const double narrowing = QFontMetricsF(font).horizontalAdvance(text) /
                             std::max(QFontMetricsF(wide).horizontalAdvance(text), 1.0);
    constexpr double pointsToAPixel = 0.75;
    wide.setPointSizeF(font.pixelSize() * pointsToAPixel * std::clamp(narrowing, 0.5, 1.0));
    return wide;
}

/// Draws as `drawLabel()` does, with the width of 0 for each digit. Qt 6.4 cannot ask for tabular figures.
void drawWithSteadyDigits(QPainter& painter, const QRawFont& face, QPointF anchor, Qt::Alignment align,
                          const QString& text, const QColor& color)
{
    QList<quint32> glyphs = face.glyphIndexesForString(text + '0');
    // In an SVG or a PDF the text must stay one piece, and a glyph of 0 is one that the face lacks.
    const bool isPixels = painter.paintEngine()->type() == QPaintEngine::Raster;
    if (!isPixels || glyphs.size() != text.size() + 1 || glyphs.contains(0U) || needsShaping(text)) {
        drawLabel(painter, anchor, align, text, color);
        return;
    }
    const QList<QPointF> advances = face.advancesForGlyphIndexes(glyphs);
    glyphs.removeLast();
    QList<QPointF> places;
    double width = 0;
    for (qsizetype index = 0; index < text.size(); ++index) {
        const double own = advances[index].x();
        const double room = text[index].isDigit() ? advances.constLast().x() : own;
        places.push_back({width + (room - own) / 2, 0});
        width += room;
    }
    QGlyphRun run;
    run.setRawFont(face);
    run.setGlyphIndexes(glyphs);
    run.setPositions(places);
    painter.setPen(color);
    painter.drawGlyphRun(startOfLine(anchor, align, width, face.capHeight()), run);
}

} // namespace

QFont withShaping(QFont font)
{
    font.setStyleStrategy(static_cast<QFont::StyleStrategy>(font.styleStrategy() & ~QFont::PreferNoShaping));
    return font;
}

QFont shapedFor(const QString& text, const QFont& font)
{
    return needsShaping(text) ? withShaping(font) : font;
}

void drawLabel(QPainter& painter, QPointF anchor, Qt::Alignment align, const QString& text,
               const QColor& color)
{
    const QFont font = painter.font();
    const QFont shaped = shapedFor(text, font);
    const QFontMetricsF metrics(shaped);
    const bool isAligned = align.testAnyFlags(Qt::AlignHCenter | Qt::AlignRight);
    const double width = isAligned ? metrics.horizontalAdvance(text) : 0;
    const QFont drawn =
        painter.paintEngine()->type() == QPaintEngine::SVG ? fontForSvg(text, shaped) : shaped;
    if (drawn != font)
        painter.setFont(drawn);
    painter.setPen(color);
    painter.drawText(startOfLine(anchor, align, width, metrics.capHeight()), text);
    if (drawn != font)
        painter.setFont(font);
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
    while (font.pixelSize() > 1 && steadyWidth(text, font) > width)
        font.setPixelSize(font.pixelSize() - 1);
    painter.setFont(font);
    drawWithSteadyDigits(painter, QRawFont::fromFont(font), anchor, align, text, color);
}

double steadyWidth(QString text, const QFont& font)
{
    for (QChar& character : text)
        character = character.isDigit() ? '0' : character;
    return QFontMetricsF(shapedFor(text, font)).horizontalAdvance(text);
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
        m_painter.setFont(scaledFont(size, m_weight));
        m_face = QRawFont::fromFont(m_painter.font());
    }
    const auto drawLine = [&](const QString& text, QPointF middle) {
        drawWithSteadyDigits(m_painter, m_face, middle, Qt::AlignCenter, text, color);
    };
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

} // namespace knightfall
