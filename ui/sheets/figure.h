#pragma once

#include "ui/paint/scene.h"
#include "ui/sheets/sheet.h"

namespace knightfall {

/// A picture laid out to stand alone: its title, question and answer, the board with its keys and caption,
/// the bar of shares and, if wanted, the chart.
///
/// Its shape follows the board's, and not the move, so the moves of one walk line up in an animation.
class Figure : public Drawing {
public:
    struct Options {
        /// A walk with nothing to chart has none all the same.
        bool chart = false;
        /// In pixels.
        int width = 1600;
    };

    Figure(SharedPicture picture, Options options);

    [[nodiscard]] QSizeF logicalSize() const override { return m_size; }
    [[nodiscard]] const Style& style() const override { return m_style; }
    [[nodiscard]] QString description() const override;
    /// In logical units.
    [[nodiscard]] BoardGeometry geometry() const;

    void paint(QPainter& painter) const override;
    [[nodiscard]] Flight flight() const override;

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
