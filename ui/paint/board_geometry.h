#pragma once

#include "core/scenario/region.h"

#include <QRectF>

#include <optional>
#include <vector>

namespace knightfall {

/// Which part of the board is in view.
struct Zoom {
    /// 1 fits the whole board.
    double factor = 1;
    /// The point in the middle of the view, in shares of the board's width and height.
    QPointF centre{0.5, 0.5};

    friend bool operator==(const Zoom&, const Zoom&) = default;
};

/// What lies around a board.
struct Surround {
    /// The rings of squares on which mass can land.
    Offset gutter{};
    /// Whether gutter squares are as large as the board's. Otherwise they share the room of the piles.
    bool hasTrueSquares = false;
    /// The frame between the board and its piles: its width at the sides, and its height above and below. It
    /// counts as part of the first ring.
    QSizeF rim{0, 0};
};

/// Where each square is drawn, for painting and hit-testing alike.
///
/// Every edge lies on a device pixel, so no seams show at any scaling. Squares of four pixels or more all
/// have the same whole number of them, so the chequer pattern makes no moiré.
class BoardGeometry {
public:
    BoardGeometry(const QRectF& viewport, Region region, const Surround& surround, double pixelRatio,
                  Zoom zoom = {});

    /// Folds a board of one row of `length` squares, so that it winds up the region from the bottom. The
    /// top row is full, and the lowest full one runs to the right.
    void foldLine(int length) { m_foldedLength = length; }
    [[nodiscard]] bool isFolded() const { return m_foldedLength > 0; }

    /// The side of a square on the board. Gutter squares may be thinner, but never too thin to see.
    /// On a board of one row this is only the width, since the row may be drawn higher.
    [[nodiscard]] double side() const { return m_side / m_ratio; }
    [[nodiscard]] double sideInPixels() const { return m_side; }
    /// Whether squares are too small to draw one by one.
    [[nodiscard]] bool isDense() const;

    [[nodiscard]] QRectF rect(Square square) const;
    /// On a folded line, this is the whole board, whatever `squares` is.
    [[nodiscard]] QRectF rect(Region squares) const;
    /// A square's rectangle, less the hairline that parts large squares.
    [[nodiscard]] QRectF tile(Square square) const;

    [[nodiscard]] QSizeF rim() const { return {m_columns.rim / m_ratio, m_rows.rim / m_ratio}; }
    [[nodiscard]] QRectF viewport() const { return m_viewport; }
    /// The viewport, and what lies beneath it for the triangle of a board with one row.
    [[nodiscard]] QRectF room() const { return m_viewport.adjusted(0, 0, 0, m_roomBeneath); }
    void setRoomBeneath(double height) { m_roomBeneath = height; }
    /// The part of the viewport that the board and its gutter cover.
    [[nodiscard]] QRectF extent() const;
    /// The squares of the board that are at least partly in view.
    [[nodiscard]] Region visible() const;

    /// The square of the board or its gutter under `point`.
    [[nodiscard]] std::optional<Square> squareAt(QPointF point) const;

    /// The squares under the line from `from` to `to`, sampled in steps of at most a square's side. `to` is
    /// sampled, and `from` is not.
    [[nodiscard]] std::vector<Square> squaresAlong(QPointF from, QPointF to) const;

    /// The zoom that is `factor` times as close, and keeps the board under `point` where it is.
    [[nodiscard]] Zoom zoomedAbout(QPointF point, double factor) const;
    [[nodiscard]] Zoom pannedBy(QPointF distance) const;

private:
    /// One direction of the board, in device pixels.
    struct Span {
        /// The number of its first row or column, and how many it has.
        int first = 0;
        int count = 0;
        double side = 0;
        double rim = 0;
        double origin = 0;
    };

    /// The square of the region at which `square` is drawn, and the reverse. Only folding moves a square.
    [[nodiscard]] Square placeOf(Square square) const;
    [[nodiscard]] std::optional<Square> squareIn(Square place) const;
    [[nodiscard]] QRectF rectOfPlaces(Region places) const;
    [[nodiscard]] double sideAt(double factor) const;
    [[nodiscard]] double edge(Span span, int index) const;
    [[nodiscard]] int indexAt(Span span, double position) const;

    QRectF m_viewport;
    double m_roomBeneath = 0;
    Region m_region;
    Offset m_gutter;
    double m_ratio;
    double m_factor;
    int m_foldedLength = 0;
    double m_fittedSide = 0;
    double m_side = 0;
    double m_gutterSide = 1;
    Span m_rows;
    Span m_columns;
};

} // namespace knightfall
