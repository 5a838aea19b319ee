#pragma once

#include <QWidget>

class QStackedWidget;
class QTabBar;

namespace knightfall {

/// The column beside the board: the answer, the chart, and pages of details under tabs.
class SidePanel : public QWidget {
    Q_OBJECT

public:
    /// Takes the widgets over. A page's tab is its accessible name.
    SidePanel(QWidget* answer, QWidget* chart, const QList<QWidget*>& pages, QWidget* parent = nullptr);

    void showPage(QWidget* page);

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* chart, QEvent* event) override;

private:
    void fitChart();

    bool m_hasChart = true;
    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    QWidget* m_chartSlot;
};

} // namespace knightfall
