#pragma once

#include "ui/picture/view_options.h"

#include <QColor>
#include <QFont>
#include <QMargins>
#include <QPalette>

#include <array>
#include <cmath>

namespace knightfall {

/// Text and outlines that must show on any colour.
inline constexpr QColor nearBlack(0x14, 0x16, 0x1A);

/// The heights of type, in logical units. Only text whose size follows a square's has none of these.
enum class TextSize {
    Tiny = 10,
    Small = 11,
    Label = 12,
    Note = 13,
    Body = 15,
    Heading = 18,
    Lead = 21,
    Title = 25,
    Headline = 40,
};

/// The face of all text, in pictures and widgets, and then the one for the symbols that it lacks.
[[nodiscard]] QStringList textFamilies();
/// The face of all text, at a named size.
[[nodiscard]] QFont textFont(TextSize size, QFont::Weight weight = QFont::Normal);
/// The face of all text, `height` logical units high.
[[nodiscard]] QFont scaledFont(double height, QFont::Weight weight = QFont::Normal);
/// DejaVu Sans, which has the chess pieces.
[[nodiscard]] QFont pieceFont();
/// DejaVu Sans Mono, `height` logical units high.
[[nodiscard]] QFont codeFont(int height = 13);

/// Distances between parts, in logical units.
namespace spacing {
inline constexpr int hair = 2;
inline constexpr int tight = 4;
inline constexpr int gap = 8;
inline constexpr int wide = 14;
} // namespace spacing

/// The radius of the corners of controls and plates.
inline constexpr double cornerRadius = 6;

/// Distances from a part to its edges.
namespace margins {
/// A row of controls across the window.
inline constexpr QMargins bar(12, 5, 12, 5);
/// A column of text.
inline constexpr QMargins panel(20, 8, 18, 6);
/// A picture in a widget of its own.
inline constexpr QMargins picture(4, 1, 6, 1);
inline constexpr QMargins dialog(11, 11, 11, 11);
inline constexpr QMargins slide(20, 12, 20, 10);
/// A page that is printed.
inline constexpr QMargins page(42, 34, 42, 34);
} // namespace margins

/// The colours of everything but the heatmap's values. Each hue has one meaning.
struct Colors {
    QColor paper;
    QColor ink;
    QColor muted;
    QColor rule;
    /// Between the cells of a plain grid.
    QColor cellBorder;

    /// A square that holds nothing, and the hairline between squares.
    QColor emptySquare;
    QColor grid;
    /// A gutter square on which nothing has landed.
    QColor tray;
    QColor wall;
    QColor pit;
    /// A value that is off the scale.
    QColor infinite;

    /// For controls that are chosen, or that invite a click.
    QColor accent;
    QColor onBoard;
    /// A warm hue that the palette does not have: what the shown move has lost, and what was lost before it.
    /// The two differ in lightness, so that any eye tells them apart.
    QColor lost;
    QColor lostEarlier;
    QColor reached;
    /// What the pointer picks out.
    QColor lit;
    /// The grounds of notices and verdicts.
    QColor success;
    QColor warning;
    QColor error;
};

/// How to paint: the view options resolved into colours, and the sharpness of the device.
class Style {
public:
    /// For an export: fixed colours, whatever the desktop.
    Style(const ViewOptions& view, double pixelRatio);
    /// For the screen: paper and ink come from the widget's palette.
    Style(const ViewOptions& view, double pixelRatio, const QPalette& palette);

    [[nodiscard]] const Colors& colors() const { return m_colors; }
    /// Device pixels to a logical unit.
    [[nodiscard]] double pixelRatio() const { return m_pixelRatio; }
    /// This style, for a picture that is read from across a room.
    [[nodiscard]] Style projected() const;
    [[nodiscard]] bool isProjected() const { return m_isProjected; }
    /// A light style in black and white, for a page that is photocopied.
    [[nodiscard]] static Style printed(double pixelRatio);

    /// The nearest length, or place, that is a whole number of device pixels.
    [[nodiscard]] double snapped(double length) const
    {
        return std::round(length * m_pixelRatio) / m_pixelRatio;
    }

    /// The palette's colour at `level`, from 0 to 1.
    [[nodiscard]] QRgb heat(double level) const
    {
        return (*m_heat)[static_cast<unsigned>(std::clamp(level, 0.0, 1.0) * 255)];
    }

    /// The fill of a square on which walks end with `fate`. `level`, from 0 to 1, is what the square has
    /// taken, as a share of the most that any such square will take.
    [[nodiscard]] QColor taken(Fate fate, double level) const;

private:
    Style(const ViewOptions& view, double pixelRatio, const QColor& paper, const QColor& ink);

    double m_pixelRatio;
    bool m_isProjected = false;
    Colors m_colors;
    const std::array<QRgb, 256>* m_heat;
};

/// The colours of a widget that has this palette.
[[nodiscard]] Colors colorsOf(const QPalette& palette);

/// `from` at 0, `to` at 1.
[[nodiscard]] QColor mix(const QColor& from, const QColor& to, double share);

/// A dark or light colour with a contrast of at least 4.5:1 on `background`.
[[nodiscard]] QColor inkOn(const QColor& background);

} // namespace knightfall
