#pragma once

#include <QWidget>

class QAction;

namespace knightfall {

class Notices;
class WalkView;

/// Shows the main board (A). During a comparison, the board that the user has kept to compare with (B) stands
/// beside it, and each has its name above it.
class ComparedBoards : public QWidget {
    Q_OBJECT

public:
    /// Takes `board` over. `swap` and `stop` get buttons beneath the kept board.
    ComparedBoards(const WalkView& view, Notices& notices, QWidget* board, QAction* swap, QAction* stop);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void arrange();

    const WalkView& m_view;
    QWidget* m_board;
    QWidget* m_kept;
    QWidget* m_mainLabel;
    QWidget* m_keptLabel;
    QWidget* m_buttons;
};

} // namespace knightfall
