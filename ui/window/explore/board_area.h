#pragma once

#include <QWidget>

class QBoxLayout;
class QStackedWidget;

namespace knightfall {

class BoardTools;
class WalkView;
struct ExploreActions;

/// The board or its matrix, and beside it a column with the choices of map and unit, the tools and the key.
class BoardArea : public QWidget {
    Q_OBJECT

public:
    /// Takes the three widgets over, and shows `matrix` in place of `board` while its action is
    /// checked. The focus goes to the one that is shown.
    BoardArea(WalkView& view, BoardTools& tools, QWidget* board, QWidget* matrix, QWidget* key,
              const ExploreActions& actions);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void makeRoomForTools();

    const BoardTools& m_tools;
    QStackedWidget* m_pages;
    QWidget* m_mapBox;
    QWidget* m_unitBox;
    QBoxLayout* m_controls;
};

} // namespace knightfall
