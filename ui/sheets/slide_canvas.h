#pragma once

#include "ui/sheets/sheet.h"

namespace knightfall {

inline constexpr QSize wideSlide(1920, 1080);
inline constexpr QSize narrowSlide(1600, 1200);

/// What every slide shares: an exact size in pixels, and type that is large for that size.
///
/// Whatever its size, a slide has about 960×540 logical units, so it is laid out alike on any projector.
class SlideCanvas : public Drawing {
public:
    struct Surface {
        QSize pixels = wideSlide;
        /// Set for the screen. An export has fixed colours.
        std::optional<QPalette> palette{};
    };

    [[nodiscard]] QSizeF logicalSize() const override { return QSizeF(m_pixels) / m_style.pixelRatio(); }
    [[nodiscard]] QSizeF pageSize() const override { return m_pixels; }
    [[nodiscard]] const Style& style() const override { return m_style; }

protected:
    /// With a `density` above 1, it has that many times the logical units each way.
    SlideCanvas(const Surface& surface, const ViewOptions& view, double density = 1);

    /// Within the margins.
    [[nodiscard]] QRectF content() const;
    void paintTitle(QPainter& painter, const QRectF& area, const QString& title) const;

private:
    QSize m_pixels;
    Style m_style;
};

/// Each takes a strip off one side of `room`, and a gap after it, and returns the strip.
QRectF takeTop(QRectF& room, double height, double gap = 0);
QRectF takeBottom(QRectF& room, double height, double gap = 0);
QRectF takeRight(QRectF& room, double width, double gap = 0);

/// Has `paint` fill `area` at `scale` times the size. It is given the area in its own units.
void paintEnlarged(QPainter& painter, const QRectF& area, double scale,
                   const std::function<void(const QRectF&)>& paint);

} // namespace knightfall
