#pragma once

#include "ui/sheets/slide_canvas.h"
#include "ui/text/value_table.h"

namespace knightfall {

namespace limits {
/// The most squares that leave room to write in.
inline constexpr Board worksheetSquares{13, 16};
} // namespace limits

/// The squares that a worksheet of that move shows: the board, or if that is too large and the map is of the
/// walk from the start, those in reach. Throws `InputError` if they are too many, or there is no layer
/// before.
[[nodiscard]] Region worksheetRegion(const Scenario& scenario, Map map, int move);

/// A page in black and white, on which a learner works out one layer from the one before.
///
/// Nothing on its first page depends on a blank's value, except a factor that all values share.
class Worksheet : public Drawing {
public:
    enum class Part { Task, Key };

    /// It is an A4 page of `width` pixels, unless it has a `size` of its own.
    Worksheet(SharedPicture picture, std::set<Square> blanks, Part part, int width,
              std::optional<QSize> size = {});

    [[nodiscard]] QSizeF logicalSize() const override { return m_size; }
    [[nodiscard]] const Style& style() const override { return m_style; }
    [[nodiscard]] QString description() const override;
    void paint(QPainter& painter) const override;

    [[nodiscard]] Region region() const { return m_region; }
    /// These two are of the layer to fill in, in logical units.
    [[nodiscard]] QRectF cell(Square square) const { return cellIn(m_layer, square); }
    [[nodiscard]] std::optional<Square> squareAt(QPointF point) const;

private:
    [[nodiscard]] QRectF cellIn(const QRectF& area, Square square) const;
    [[nodiscard]] bool isBlank(Square square) const;
    [[nodiscard]] Unit unit() const;
    void paintLayer(QPainter& painter, const QRectF& area, const QString& heading, const ValueTable& table,
                    bool hasBlanks) const;
    void paintCell(QPainter& painter, const QRectF& cell, Square square, bool isBlank) const;
    void paintWorking(QPainter& painter) const;

    SharedPicture m_picture;
    std::set<Square> m_blanks;
    Part m_part;
    Region m_region;
    QSizeF m_size;
    Style m_style;
    QRectF m_title;
    QRectF m_problem;
    /// On the key, the working takes the place of the layer before.
    QRectF m_before;
    QRectF m_layer;
    QRectF m_question;
};

} // namespace knightfall
