#pragma once

#include "ui/paint/lettering.h"
#include "ui/paint/style.h"
#include "ui/text/explanation_text.h"

#include <QRectF>

class QPainter;

namespace knightfall {

/// A sum in large type, in as many lines as it takes, with each term's name above it.
class SumLayout {
public:
    SumLayout() = default;
    /// The type is as large as fits in `room`. At the smallest size, it may run over the bottom.
    SumLayout(std::vector<SumPiece> pieces, QSizeF room,
              FontHeights heights = {.smallest = 12, .largest = 24});

    /// A layout that writes `…` for the last terms, if the whole sum does not fit at the smallest size.
    [[nodiscard]] static SumLayout abridged(std::vector<SumPiece> pieces, QSizeF room, FontHeights heights);

    [[nodiscard]] int fontSize() const { return m_fontSize; }
    [[nodiscard]] double height() const { return m_size.height(); }
    [[nodiscard]] QSizeF size() const { return m_size; }

    /// The square of the term or result under `point`.
    [[nodiscard]] std::optional<Square> squareAt(QPointF point) const;
    /// Where the first piece for `square` is; empty if there is none.
    [[nodiscard]] QRectF rectOf(Square square) const;

    /// Paints from the painter's origin. A piece stands on a plate if `plateOf` gives it a colour.
    void paint(QPainter& painter, const Colors& colors,
               const std::function<std::optional<QColor>(const SumPiece&)>& plateOf = {}) const;

private:
    void layOut(double width);
    [[nodiscard]] int nameSize() const;
    [[nodiscard]] double widthOf(const SumPiece& piece) const;

    std::vector<SumPiece> m_pieces;
    std::vector<QRectF> m_rects;
    int m_fontSize = 0;
    QSizeF m_size{0, 0};
};

} // namespace knightfall
