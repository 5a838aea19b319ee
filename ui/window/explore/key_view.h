#pragma once

#include <QWidget>

namespace knightfall {

class BoardView;
class WalkView;

/// Shows the keys to the board's colours, which in a comparison hold for both boards. A click switches
/// between colours fitted to the shown move and colours fixed for the whole walk.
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
