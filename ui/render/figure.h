#pragma once

#include "ui/render/paint/scene.h"

#include <QImage>

namespace knightfall {

/// A frame as a finished picture: title, total, board with its keys, share bar and, if wanted, the chart.
///
/// It is laid out in logical units, and its layout depends only on the scenario and the map, so the moves of
/// one walk line up on slides and in an animation.
class Figure {
public:
    struct Options {
        bool chart = false;
        /// In pixels.
        int width = 1600;
    };

    Figure(SharedPicture picture, Options options);

    [[nodiscard]] QSizeF logicalSize() const { return m_size; }
    [[nodiscard]] QSize pixelSize() const;
    [[nodiscard]] const Style& style() const { return m_style; }

    /// One line that says what the figure shows.
    [[nodiscard]] QString description() const;

    /// Paints in logical units, from the painter's origin.
    void paint(QPainter& painter) const;

    /// Throws `std::bad_alloc` if there is no memory for it.
    [[nodiscard]] QImage toImage() const;

    [[nodiscard]] bool hasSpills() const;
    /// A copy of `image`, which `toImage()` made, with the move's lost mass `progress` of the way off the
    /// board.
    [[nodiscard]] QImage withSpills(QImage image, double progress) const;

private:
    [[nodiscard]] BoardGeometry geometry() const;
    void paintHeading(QPainter& painter) const;

    SharedPicture m_picture;
    Options m_options;
    QRectF m_boardArea;
    QSizeF m_size;
    Style m_style;
};

} // namespace knightfall
