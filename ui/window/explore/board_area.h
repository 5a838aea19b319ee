#pragma once

#include <QWidget>

class QBoxLayout;
class QStackedWidget;

namespace knightfall {

class BoardTools;
class WalkView;
struct ExploreActions;

/// The board or its table, with the choices of map and unit, and the tools. These stand beside the board or
/// above it, whichever leaves it larger.
class BoardArea : public QWidget {
    Q_OBJECT

public:
    /// Takes the three widgets over, and shows `table` or `matrix` in place of `board` while its action is
    /// checked. The focus goes to the one that is shown.
    BoardArea(WalkView& view, BoardTools& tools, QWidget* board, QWidget* table, QWidget* matrix,
              const ExploreActions& actions);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void placeControls();

    const WalkView& m_view;
    const BoardTools& m_tools;
    QStackedWidget* m_pages;
    QBoxLayout* m_controls;
    QBoxLayout* m_whole;
};

} // namespace knightfall
