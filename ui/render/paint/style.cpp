#include "ui/render/paint/style.h"

#include "ui/render/text/number_text.h"

#include <QFile>
#include <QFontMetricsF>
#include <QPainter>

#include <cmath>

namespace knightfall {
namespace {

using Table = std::array<QRgb, 256>;

Table loadTable(Palette palette)
{
    Table table{};
    if (palette == Palette::Greys) {
        // It starts well above the plain board's grey.
        for (int level = 0; QRgb & color : table) {
            const int grey = 92 + level++ * 160 / 255;
            color = qRgb(grey, grey, grey);
        }
        return table;
    }
    QFile file(":/palettes/" + toQString(nameOf(palette, paletteNames)) + ".txt");
    if (!file.open(QIODevice::ReadOnly))
        throw std::logic_error("the colour tables are not linked into the program");
    for (std::size_t level = 0; !file.atEnd();) {
        const QByteArray line = file.readLine().trimmed();
        if (line.startsWith('#'))
            continue;
        const QList<QByteArray> colors = line.split(' ');
        for (const QByteArray& color : colors)
            table.at(level++) = 0xFF000000U | color.toUInt(nullptr, 16);
    }
    if (palette == Palette::Magma) {
        // Its first tenth is as black as the plain board.
        for (std::size_t level = 0; level < table.size(); ++level)
            table[level] = table[28 + level * 227 / 255];
    }
    return table;
}

const Table& tableOf(Palette palette)
{
    static const std::array<Table, 4> tables{loadTable(Palette::Viridis), loadTable(Palette::Magma),
                                             loadTable(Palette::Cividis), loadTable(Palette::Greys)};
    return tables[static_cast<std::size_t>(palette)];
}

} // namespace

Style::Style(const ViewOptions& view, double pixelRatio)
    : Style(view, pixelRatio, view.theme == Theme::Dark ? QColor(0x16181C) : QColor(0xFFFFFF),
            view.theme == Theme::Dark ? QColor(0xE8EAED) : QColor(0x1D2126))
{
}

Style::Style(const ViewOptions& view, double pixelRatio, const QPalette& palette)
    : Style(view, pixelRatio, palette.color(QPalette::Active, QPalette::Base),
            palette.color(QPalette::Active, QPalette::Text))
{
}

Style::Style(const ViewOptions& view, double pixelRatio, const QColor& paper, const QColor& ink)
    : m_view(view), m_pixelRatio(pixelRatio), m_heat(tableOf(view.palette))
{
    const bool dark = paper.lightness() < 128;
    // Magma has the reds and oranges itself.
    const QColor lost = view.palette == Palette::Magma ? QColor(dark ? 0xD9A514 : 0xB98400)
                                                       : QColor(dark ? 0xF2662F : 0xDB4A16);
    m_colors = {.paper = paper,
                .ink = ink,
                .muted = mix(paper, ink, 0.66),
                .rule = mix(paper, ink, dark ? 0.2 : 0.14),
                .darkSquare = QColor(0x25282E),
                .lightSquare = QColor(0x33373F),
                .onBoard = QColor(dark ? 0x35B0A5 : 0x1F8A85),
                .lost = lost,
                .reached = QColor(dark ? 0x6AA6FF : 0x2F6FE4)};
}

QColor Style::taken(const QColor& hue, double level) const
{
    // The least amount is already a visible tint.
    return mix(m_colors.paper, hue, 0.12 + 0.88 * std::clamp(level, 0.0, 1.0));
}

QColor mix(const QColor& from, const QColor& to, double share)
{
    const auto channel = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()),
            channel(from.blue(), to.blue())};
}

QColor inkOn(const QColor& background)
{
    const auto linear = [](int channel) { return std::pow(channel / 255.0, 2.2); };
    const double luminance = 0.2126 * linear(background.red()) + 0.7152 * linear(background.green()) +
                             0.0722 * linear(background.blue());
    return luminance > 0.24 ? QColor(0x14161A) : QColor(0xFFFFFF);
}

QFont figureFont(int size, QFont::Weight weight)
{
    QFont font("DejaVu Sans");
    font.setStyleHint(QFont::SansSerif, QFont::NoSubpixelAntialias);
    font.setPixelSize(size);
    font.setWeight(weight);
    // Hinting would make the widths depend on the size of the export.
    font.setHintingPreference(QFont::PreferVerticalHinting);
    return font;
}

void drawLabel(QPainter& painter, QPointF anchor, Qt::Alignment align, const QString& text,
               const QColor& color)
{
    const QFontMetricsF metrics(painter.font());
    if (align.testAnyFlags(Qt::AlignHCenter | Qt::AlignRight))
        anchor.rx() -= metrics.horizontalAdvance(text) * (align.testFlag(Qt::AlignRight) ? 1 : 0.5);
    if (align.testAnyFlags(Qt::AlignVCenter | Qt::AlignTop))
        anchor.ry() += metrics.capHeight() * (align.testFlag(Qt::AlignTop) ? 1 : 0.5);
    painter.setPen(color);
    painter.drawText(anchor, text);
}

} // namespace knightfall
