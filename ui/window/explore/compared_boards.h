#pragma once

#include <QWidget>

class QAction;

namespace knightfall {

class Notices;
class WalkView;

/// The board; and while the view compares, the kept board beside it, each under its name.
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
