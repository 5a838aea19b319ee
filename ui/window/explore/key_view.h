#pragma once

#include <QWidget>

namespace knightfall {

class BoardView;
class WalkView;

/// The keys of the board, which in a comparison hold for both. A click fits the colours to the shown move, or
/// fixes them again.
class KeyView : public QWidget {
    Q_OBJECT

public:
    KeyView(WalkView& view, const BoardView& board);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// Whether a click would change the colours.
    [[nodiscard]] bool canChangeScale() const;
    void followPicture();

    WalkView& m_view;
    const BoardView& m_board;
};

} // namespace knightfall
