#pragma once

#include <QWidget>
#include <optional>

class QAction;
class QStackedWidget;

namespace knightfall {

/// The column beside the board: the answer, what the move did, and one of several pages under tabs.
///
/// A low window has no room for a page as well. A page is then shown only once it is asked for, in place of
/// what the move did, and a second click on its tab closes it.
class SidePanel : public QWidget {
    Q_OBJECT

public:
    /// Takes the widgets over. The tab of a page has its accessible name, and `button` stands after the tabs.
    /// A page with a horizontal stretch widens the panel while it is shown.
    SidePanel(QWidget* answer, QWidget* move, const QList<QWidget*>& pages, QWidget* button);

    void showPage(QWidget* page);
    /// Shows `page`, or if that is shown already, goes back to what the panel shows unasked.
    void togglePage(QWidget* page);
    /// In a low window, closes the page, so that what the move did is in view.
    void showMove();

    /// Keeps the part about the move within `height`, so that the page beneath gets the rest.
    void limitMoveHeight(std::optional<int> height);
    /// Leaves more of the window to the boards.
    void setNarrow(bool narrow);

    /// The text inside must not push the window's least size beyond a small screen.
    [[nodiscard]] bool hasHeightForWidth() const override { return false; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void arrange();

    /// All that lies beneath the answer.
    QWidget* m_lower;
    QWidget* m_move;
    QWidget* m_tabRow;
    QList<QAction*> m_tabs;
    QStackedWidget* m_pages;
    bool m_isPageAskedFor = false;
    bool m_isNarrow = false;
    std::optional<int> m_mostMoveHeight;
};

} // namespace knightfall
