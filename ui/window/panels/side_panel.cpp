#include "ui/window/panels/side_panel.h"

#include "ui/window/chrome/controls.h"
#include "ui/window/model/session.h"
#include "ui/window/panels/chart_view.h"
#include "ui/window/panels/detail_pages.h"
#include "ui/window/panels/totals_panel.h"

#include <QBoxLayout>
#include <QStackedWidget>
#include <QTabBar>

namespace knightfall {

SidePanel::SidePanel(Session& session, const Actions& actions, QWidget* parent) : QWidget(parent)
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setFixedWidth(std::max(330, fontMetrics().horizontalAdvance('0') * 42));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new TotalsPanel(session.model, actions));
    column->addWidget(divider(Qt::Horizontal));
    column->addWidget(new ChartView(session, actions), 1);
    column->addWidget(divider(Qt::Horizontal));

    QTabBar* tabs = flatTabs("Details");
    auto* head = new QHBoxLayout;
    column->addLayout(head);
    head->setContentsMargins(6, 0, 0, 0);
    head->addWidget(tabs);
    auto* pages = new QStackedWidget;
    pages->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    pages->setMinimumHeight(100);
    column->addWidget(pages, 1);

    QWidget* square = squarePage(session, actions);
    QWidget* longRun = longRunPage(session);
    QWidget* chance = chancePage(session, actions);
    for (QWidget* page : {square, longRun, chance}) {
        tabs->addTab(page->accessibleName());
        pages->addWidget(page);
    }
    connect(tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    connect(&session.experiments, &Experiments::chanceStarted, tabs,
            [tabs, pages, chance] { tabs->setCurrentIndex(pages->indexOf(chance)); });
    connect(&session.workspace, &Workspace::pinned, tabs,
            [tabs, pages, square] { tabs->setCurrentIndex(pages->indexOf(square)); });
}

} // namespace knightfall
