#pragma once

#include "ui/paint/style.h"
#include "ui/text/explanation_text.h"

#include <QRectF>

class QPainter;

namespace knightfall {

/// A sum in large type, in as many lines as it takes, with each term's name above it.
class SumLayout {
public:
    struct FontSizes {
        int largest;
        int smallest;
    };

    SumLayout() = default;
    /// The type is as large as fits in `room`. At the smallest size, it may run over the bottom.
    SumLayout(std::vector<SumPiece> pieces, QSizeF room, FontSizes sizes = {24, 12});

    /// Where the smallest size does not fit, it leaves out the last terms, and writes `…` for them.
    [[nodiscard]] static SumLayout abridged(std::vector<SumPiece> pieces, QSizeF room, FontSizes sizes);

    [[nodiscard]] int fontSize() const { return m_fontSize; }
    [[nodiscard]] double height() const { return m_height; }

    /// The square of the term or result under `point`.
    [[nodiscard]] std::optional<Square> squareAt(QPointF point) const;
    /// Where the first piece for `square` is; empty if there is none.
    [[nodiscard]] QRectF rectOf(Square square) const;

    /// From the painter's origin. The pieces of `lit` are picked out.
    void paint(QPainter& painter, const Colors& colors, std::optional<Square> lit) const;

private:
    void layOut(double width);
    [[nodiscard]] int nameSize() const;
    [[nodiscard]] double widthOf(const SumPiece& piece) const;

    std::vector<SumPiece> m_pieces;
    std::vector<QRectF> m_rects;
    int m_fontSize = 0;
    double m_height = 0;
};

} // namespace knightfall
