#pragma once

#include "core/frames/outcome.h"
#include "ui/paint/matrix_painter.h"

#include <QWidget>

namespace knightfall {

class WalkView;

/// The transition matrix as a heatmap, beside a small board. The pointer or the arrow keys choose an entry,
/// whose two squares are then lit.
class MatrixView : public QWidget {
    Q_OBJECT

public:
    explicit MatrixView(const WalkView& view);

    /// Where the entries lie. A move leads from a row's state to a column's. There must be a matrix.
    [[nodiscard]] Grid entries() const;

protected:
    bool event(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();
    void choose(Square entry);
    [[nodiscard]] QRectF matrixRoom() const;
    [[nodiscard]] QRectF sideRoom() const;

    void paintSmallBoard(QPainter& painter, const Style& style, const QRectF& room) const;

    const WalkView& m_view;
    /// The picture whose scenario `m_matrix` describes.
    SharedPicture m_picture;
    Outcome<TransitionMatrix> m_matrix;
    std::optional<Square> m_entry;
};

} // namespace knightfall
