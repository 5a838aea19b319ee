#pragma once

// What a painter has put where: its pixels, and its texts.

#include "ui/sheets/sheet.h"

#include <QImage>

#include <functional>

namespace knightfall::testing {

struct DrawnText {
    QString text;
    QPointF centre;
    /// In logical units, however the painter was scaled.
    double size = 0;
    QColor color;
};

/// Every text that `paint` draws, in order.
[[nodiscard]] std::vector<DrawnText> textsDrawnBy(const std::function<void(QPainter&)>& paint);

[[nodiscard]] std::vector<DrawnText> textsOf(const Sheet& sheet);
/// Joined by spaces.
[[nodiscard]] QString allTextOf(const Sheet& sheet);

/// The texts whose centres are in `area`, joined by spaces.
[[nodiscard]] QString textIn(const std::vector<DrawnText>& texts, const QRectF& area);

/// By the formula of the Web Content Accessibility Guidelines.
[[nodiscard]] double contrastOf(const QColor& first, const QColor& second);

/// CIE L*, from 0 for black to 100 for white.
[[nodiscard]] double lightnessOf(const QColor& color);

/// The sum of the differences in red, green and blue.
[[nodiscard]] int distanceOf(const QColor& first, const QColor& second);

/// A board painted 800×640 on pure green, which no palette has.
struct PaintedBoard {
    using Painting = std::function<void(QPainter&, const BoardContext&)>;

    /// Without `painting`, it is the board in full.
    explicit PaintedBoard(const SharedPicture& picture, double ratio = 1, const Painting& painting = {});

    /// Near the square's corner, clear of its label.
    [[nodiscard]] QColor colorAt(Square square) const;
    [[nodiscard]] QString textAt(Square square) const { return textIn(texts, geometry.rect(square)); }

    QImage image;
    BoardGeometry geometry;
    std::vector<DrawnText> texts;
};

} // namespace knightfall::testing
