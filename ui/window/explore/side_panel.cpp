#include "ui/window/explore/side_panel.h"

#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/layouts.h"

#include <QAction>
#include <QStackedWidget>
#include <QToolButton>

namespace knightfall {
namespace {

/// The pages make do with the height that is left. Their wrapped text must not take any from the answer.
class DetailStack : public QStackedWidget {
public:
    [[nodiscard]] bool hasHeightForWidth() const override { return false; }
};

} // namespace

SidePanel::SidePanel(QWidget* answer, const QList<QWidget*>& pages, QAction* table) : m_pages(new DetailStack)
{
    setOnPaper(this);
    setMinimumSize(330, 300);
    setMaximumWidth(560);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_pages->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);

    QBoxLayout* links = row({}, spacing::hair, margins::bar - QMargins(2, 3, 2, 0));
    for (QWidget* page : pages) {
        if (m_pages->addWidget(page) == 0)
            continue;
        auto* link = new QAction(page->accessibleName(), this);
        link->setCheckable(true);
        connect(link, &QAction::triggered, this,
                [this, page](bool on) { showPage(on ? page : m_pages->widget(0)); });
        connect(m_pages, &QStackedWidget::currentChanged, link,
                [this, link, page] { link->setChecked(m_pages->currentWidget() == page); });
        links->addWidget(actionButton(link, Look::Link));
    }
    links->addWidget(actionButton(table, Look::Link));
    links->addStretch();
    setLayout(
        column({answer,
                row({divider(Qt::Horizontal)}, 0, {margins::panel.left(), 0, margins::panel.right(), 0}),
                {m_pages, 1},
                links}));
}

void SidePanel::showPage(QWidget* page)
{
    m_pages->setCurrentWidget(page);
}

} // namespace knightfall
