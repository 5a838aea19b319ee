#include "ui/paint/style.h"

#include "ui/text/tr.h"

#include <QFile>

#include <cmath>

namespace knightfall {
namespace {

using Ramp = std::array<QRgb, 256>;

/// Evenly spaced `stops`, blended.
Ramp blendedRamp(const std::vector<QRgb>& stops)
{
    Ramp table{};
    for (std::size_t level = 0; level < table.size(); ++level) {
        const double place = static_cast<double>(level * (stops.size() - 1)) / 255;
        const std::size_t stop = std::min(static_cast<std::size_t>(place), stops.size() - 2);
        table[level] = mix(stops[stop], stops[stop + 1], place - static_cast<double>(stop)).rgb();
    }
    return table;
}

/// A published table, without its first `skipped` colours.
Ramp publishedRamp(Palette palette, std::size_t skipped = 0)
{
    QFile file(":/palettes/" + toQString(nameOf(palette, paletteNames)) + ".txt");
    if (!file.open(QIODevice::ReadOnly))
        throw std::logic_error("the colour tables are not linked into the program");
    Ramp table{};
    for (std::size_t level = 0; !file.atEnd();) {
        const QByteArray line = file.readLine().trimmed();
        if (line.startsWith('#'))
            continue;
        const QList<QByteArray> colors = line.split(' ');
        for (const QByteArray& color : colors)
            table.at(level++) = 0xFF000000U | color.toUInt(nullptr, 16);
    }
    for (std::size_t level = 0; level < table.size(); ++level)
        table[level] = table[skipped + level * (255 - skipped) / 255];
    return table;
}

/// Every table starts well clear of an empty square's colour.
const Ramp& rampOf(Palette palette, bool dark)
{
    // Lightness changes smoothly along these two, so that no step looks like a contour. The light one sets
    // out gently, which keeps a drained board pale.
    static const Ramp inkOnDark = blendedRamp({0x1A313B, 0x1B4453, 0x1D586A, 0x206D7F, 0x288391, 0x38999D,
                                               0x49B0A9, 0x66C6B7, 0x8FD9C6, 0xBEEBD6, 0xF1FBE6});
    static const std::map<Palette, Ramp> ramps{
        {Palette::Ink, blendedRamp({0xE1F3EF, 0xC9E9E3, 0xA8DCD3, 0x84CBC5, 0x60B8BB, 0x3FA1B4, 0x2689AC,
                                    0x216FA0, 0x1E5490, 0x1B3B79, 0x17235C})},
        {Palette::Viridis, publishedRamp(Palette::Viridis)},
        {Palette::Magma, publishedRamp(Palette::Magma, 28)},
        {Palette::Cividis, publishedRamp(Palette::Cividis)},
        {Palette::Greys, blendedRamp({0x5C5C5C, 0xFCFCFC})}};
    return palette == Palette::Ink && dark ? inkOnDark : ramps.at(palette);
}

/// As the Web Content Accessibility Guidelines define it.
double luminanceOf(const QColor& color)
{
    const auto linear = [](int channel) {
        const double value = channel / 255.0;
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(color.red()) + 0.7152 * linear(color.green()) + 0.0722 * linear(color.blue());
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
    : m_pixelRatio(pixelRatio), m_heat(&rampOf(view.palette, paper.lightness() < 128))
{
    const bool dark = paper.lightness() < 128;
    const auto byTheme = [dark](QRgb onLight, QRgb onDark) { return QColor(dark ? onDark : onLight); };
    // Magma has the reds and oranges itself.
    const QColor lost =
        view.palette == Palette::Magma ? byTheme(0x9A6C00, 0xF0BE2E) : byTheme(0xC9420E, 0xFF8F54);
    m_colors = {.paper = paper,
                .ink = ink,
                .muted = mix(paper, ink, 0.68),
                .rule = mix(paper, ink, dark ? 0.2 : 0.14),
                .cellBorder = mix(paper, ink, 0.2),
                .emptySquare = paper,
                .grid = mix(paper, ink, 0.1),
                .tray = mix(paper, ink, 0.025),
                .wall = byTheme(0x4B525C, 0x757D89),
                .pit = byTheme(0x2B211D, 0x050505),
                .infinite = byTheme(0xD5D8E6, 0x4A4F63),
                .accent = byTheme(0x166B87, 0x5CC8BF),
                .onBoard = byTheme(0x1F7A96, 0x4DBDB4),
                .lost = lost,
                .lostEarlier = view.palette == Palette::Magma ? byTheme(0xEBC55E, 0x86670F)
                                                              : byTheme(0xF7A878, 0x9E4B22),
                .reached = byTheme(0x8441C9, 0xBB8CF2),
                .lit = QColor(0xFFDF5E),
                .success = QColor(0x1E7B45),
                .warning = QColor(0xFFD966),
                .error = QColor(0xC62828)};
    if (view.palette != Palette::Ink) {
        // The other palettes run from dark to bright in both themes, so an empty square is darker still.
        m_colors.emptySquare = QColor(0x25282E);
        m_colors.grid = QColor(0x3A3E46);
        m_colors.wall = QColor(0x757D89);
        m_colors.pit = QColor(0x050505);
    }
}

Style Style::projected() const
{
    Style style = *this;
    style.m_isProjected = true;
    // A projector washes out pale type.
    style.m_colors.muted = mix(m_colors.paper, m_colors.ink, 0.8);
    return style;
}

Style Style::printed(double pixelRatio)
{
    Style style({}, pixelRatio);
    style.m_colors.ink = style.m_colors.muted = Qt::black;
    style.m_colors.cellBorder = Qt::darkGray;
    return style;
}

QColor Style::taken(Fate fate, double level) const
{
    const QColor hue = fate == Fate::Lost ? mix(m_colors.lost, m_colors.lostEarlier, 0.45) : m_colors.reached;
    // The least amount is already a visible tint, and the most does not outshine the board.
    return mix(m_colors.paper, hue, 0.11 + 0.77 * std::clamp(level, 0.0, 1.0));
}

QStringList textFamilies()
{
    return {"Inter", "DejaVu Sans"};
}

QFont textFont(TextSize size, QFont::Weight weight)
{
    return scaledFont(static_cast<int>(size), weight);
}

QFont scaledFont(double height, QFont::Weight weight)
{
    QFont font(textFamilies());
    // Shaping swaps in other forms of brackets and signs, which cannot be copied from a PDF. So only text
    // that needs it gets it, from `shapedFor()`.
    font.setStyleHint(QFont::SansSerif,
                      QFont::StyleStrategy(QFont::NoSubpixelAntialias | QFont::PreferNoShaping));
    font.setPixelSize(std::max(qRound(height), 1));
    font.setWeight(weight);
    // Hinting would make the widths depend on the size of the export.
    font.setHintingPreference(QFont::PreferVerticalHinting);
    return font;
}

QFont pieceFont()
{
    QFont font("DejaVu Sans");
    font.setPixelSize(100);
    return font;
}

QFont codeFont(int height)
{
    QFont font("DejaVu Sans Mono");
    font.setStyleHint(QFont::Monospace);
    font.setPixelSize(height);
    return font;
}

Colors colorsOf(const QPalette& palette)
{
    return Style({}, 1, palette).colors();
}

QColor mix(const QColor& from, const QColor& to, double share)
{
    const auto channel = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()),
            channel(from.blue(), to.blue())};
}

QColor inkOn(const QColor& background)
{
    // White has 4.5:1 up to a luminance of 0.183, and near black from 0.211. Only black serves in between.
    const double luminance = luminanceOf(background);
    if (luminance <= 0.183)
        return Qt::white;
    return luminance >= 0.215 ? nearBlack : QColor(Qt::black);
}

} // namespace knightfall
