#pragma once

#include <QWidget>

class QAction;
class QStackedWidget;

namespace knightfall {

/// The column beside the board: the answer, and beneath it one page. Links at its foot open the others.
class SidePanel : public QWidget {
    Q_OBJECT

public:
    /// Takes the widgets over. The first page is shown while no link is on; the link of any other is its
    /// accessible name. `table` gets a link too.
    SidePanel(QWidget* answer, const QList<QWidget*>& pages, QAction* table);

    void showPage(QWidget* page);

    /// The text inside must not push the window's least size beyond a small screen.
    [[nodiscard]] bool hasHeightForWidth() const override { return false; }

private:
    QStackedWidget* m_pages;
};

} // namespace knightfall
