#pragma once

#include "ui/render/view_options.h"

#include <QColor>
#include <QFont>
#include <QPalette>

#include <array>

class QPainter;

namespace knightfall {

/// The colours of everything but the heatmap's values.
struct Colors {
    QColor paper;
    QColor ink;
    QColor muted;
    QColor rule;
    /// The two colours of squares that hold nothing.
    QColor darkSquare;
    QColor lightSquare;
    QColor onBoard;
    /// A warm hue that the palette does not have.
    QColor lost;
    QColor reached;
};

/// How to paint: the view options resolved into colours, and the sharpness of the device.
class Style {
public:
    /// For an export: fixed colours, whatever the desktop.
    Style(const ViewOptions& view, double pixelRatio);
    /// For the screen: paper and ink come from the widget's palette.
    Style(const ViewOptions& view, double pixelRatio, const QPalette& palette);

    [[nodiscard]] const ViewOptions& view() const { return m_view; }
    [[nodiscard]] const Colors& colors() const { return m_colors; }
    /// Device pixels to a logical unit.
    [[nodiscard]] double pixelRatio() const { return m_pixelRatio; }

    /// The palette's colour at `level`, from 0 to 1.
    [[nodiscard]] QRgb heat(double level) const
    {
        return m_heat[static_cast<unsigned>(std::clamp(level, 0.0, 1.0) * 255)];
    }

    /// The fill of a square that has taken `level`, from 0 to 1, of the most that one will take.
    [[nodiscard]] QColor taken(const QColor& hue, double level) const;

private:
    Style(const ViewOptions& view, double pixelRatio, const QColor& paper, const QColor& ink);

    ViewOptions m_view;
    double m_pixelRatio;
    Colors m_colors;
    std::array<QRgb, 256> m_heat{};
};

/// `from` at 0, `to` at 1.
[[nodiscard]] QColor mix(const QColor& from, const QColor& to, double share);

/// Near black or white, whichever reads better on `background`.
[[nodiscard]] QColor inkOn(const QColor& background);

/// DejaVu Sans, which has tabular digits and the chess pieces, `size` logical units high.
[[nodiscard]] QFont figureFont(int size, QFont::Weight weight = QFont::Normal);

/// Draws one line of plain text in the painter's font, with the side or centre that `align` names at
/// `anchor`.
void drawLabel(QPainter& painter, QPointF anchor, Qt::Alignment align, const QString& text,
               const QColor& color);

} // namespace knightfall
