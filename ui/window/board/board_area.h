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
    /// Takes the two widgets over, and shows `table` in place of `board` while `showTable` is checked. The
    /// focus goes to the one that is shown.
    BoardArea(WalkView& view, QWidget* board, QWidget* table, const QList<QAction*>& tools,
              QAction* showTable, QWidget* parent = nullptr);

protected:
    void focusInEvent(QFocusEvent* event) override;

private:
    QStackedWidget* m_pages;
};

} // namespace knightfall
