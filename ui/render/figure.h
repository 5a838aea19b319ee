#pragma once

#include "ui/render/paint/motion_painter.h"

#include <QImage>

namespace knightfall {

/// A picture laid out to stand alone: its title, question and answer, the board with its keys and caption,
/// the bar of shares and, if wanted, the chart.
///
/// It is laid out in logical units, and its layout does not depend on the move, so the moves of one walk line
/// up on slides and in an animation.
class Figure {
public:
    struct Options {
        /// A walk with nothing to chart has none all the same.
        bool chart = false;
        /// In pixels.
        int width = 1600;
    };

    Figure(SharedPicture picture, Options options);

    [[nodiscard]] QSizeF logicalSize() const { return m_size; }
    [[nodiscard]] QSize pixelSize() const;
    [[nodiscard]] const Picture& picture() const { return *m_picture; }
    [[nodiscard]] const Style& style() const { return m_style; }
    /// In logical units.
    [[nodiscard]] BoardGeometry geometry() const;

    /// One line that says what the figure shows, in the program's own words only.
    [[nodiscard]] QString description() const;

    /// Paints in logical units, from the painter's origin.
    void paint(QPainter& painter) const;

    /// Throws `std::bad_alloc` if there is no memory for it.
    [[nodiscard]] QImage toImage() const;

    /// A copy of `image`, which is of any move of this walk, with `parcels` `progress` of their way.
    [[nodiscard]] QImage withParcels(QImage image, std::span<const Parcel> parcels, double progress) const;

private:
    void paintHeading(QPainter& painter) const;

    SharedPicture m_picture;
    bool m_hasChart;
    QStringList m_problemLines;
    QRectF m_boardArea;
    QSizeF m_size;
    Style m_style;
};

} // namespace knightfall
