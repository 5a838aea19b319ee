#pragma once

#include "ui/paint/style.h"

#include <QImage>

#include <functional>
#include <memory>

namespace knightfall {

/// Anything that is laid out to stand alone as a picture or a page. It paints in logical units, of which its
/// style knows the size in pixels.
class Drawing {
public:
    /// Paints the mass of a move `progress` of its way, from 0 to 1. It lasts as long as its drawing.
    using Flight = std::function<void(QPainter&, double progress)>;

    Drawing() = default;
    Drawing(const Drawing&) = delete;
    Drawing& operator=(const Drawing&) = delete;
    virtual ~Drawing() = default;

    [[nodiscard]] virtual QSizeF logicalSize() const = 0;
    [[nodiscard]] virtual const Style& style() const = 0;
    [[nodiscard]] QSize pixelSize() const;
    /// Of its page in a PDF, in points.
    [[nodiscard]] virtual QSizeF pageSize() const { return logicalSize(); }
    /// One line that says what it shows, in the program's own words only.
    [[nodiscard]] virtual QString description() const = 0;

    /// Paints from the painter's origin.
    virtual void paint(QPainter& painter) const = 0;
    /// The motion that leads to it from the move before. Empty if there is none to show.
    [[nodiscard]] virtual Flight flight() const { return {}; }

    /// Throws `std::bad_alloc` if there is no memory for it.
    [[nodiscard]] QImage toImage() const;
    /// A copy of `image`, which has this drawing's layout, with `paint` over it.
    [[nodiscard]] QImage paintedOver(QImage image, const std::function<void(QPainter&)>& paint) const;

protected:
    void paintPaper(QPainter& painter) const;
};

using OwnedDrawing = std::unique_ptr<const Drawing>;

} // namespace knightfall
