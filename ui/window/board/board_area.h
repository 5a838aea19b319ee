#pragma once

#include <QWidget>

class QAction;
class QStackedWidget;

namespace knightfall {

class WalkView;

/// The board or its table, under the choices of map and unit, and the tools.
class BoardArea : public QWidget {
    Q_OBJECT

public:
    /// Takes the two widgets over, and shows `table` in place of `board` while `showTable` is checked.
    BoardArea(WalkView& view, QWidget* board, QWidget* table, const QList<QAction*>& tools,
              QAction* showTable, QWidget* parent = nullptr);

    /// Gives the keyboard to the board, or to the table if that is shown.
    void focusBoard();

private:
    QStackedWidget* m_pages;
};

} // namespace knightfall
