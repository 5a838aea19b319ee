#include "ui/window/explore/side_panel.h"

#include "ui/window/widgets/controls.h"

#include <QBoxLayout>
#include <QEvent>
#include <QStackedWidget>
#include <QTabBar>

namespace knightfall {
namespace {

/// The pages make do with the height that is left. Their wrapped text must not take any from the answer.
class DetailStack : public QStackedWidget {
public:
    [[nodiscard]] bool hasHeightForWidth() const override { return false; }
};

} // namespace

SidePanel::SidePanel(QWidget* answer, QWidget* chart, const QList<QWidget*>& pages, QWidget* parent)
    : QWidget(parent), m_tabs(flatTabs(tr("Details"))), m_pages(new DetailStack), m_chartSlot(new QWidget)
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setMinimumSize(330, 360);
    setMaximumWidth(560);
    // The text inside must not push the window's least size beyond a small screen.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(answer);
    column->addWidget(divider(Qt::Horizontal));
    // The chart may hide itself, and the panel may hide the slot: it shows only if neither does.
    auto* slot = new QVBoxLayout(m_chartSlot);
    slot->setContentsMargins({});
    slot->addWidget(chart);
    column->addWidget(m_chartSlot, 4);
    chart->installEventFilter(this);

    auto* head = new QHBoxLayout;
    column->addLayout(head);
    head->setContentsMargins(6, 0, 0, 0);
    head->addWidget(m_tabs);
    m_pages->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_pages->setMinimumHeight(40);
    column->addWidget(m_pages, 5);
    for (QWidget* page : pages) {
        m_tabs->addTab(page->accessibleName());
        m_pages->addWidget(page);
    }
    connect(m_tabs, &QTabBar::currentChanged, m_pages, &QStackedWidget::setCurrentIndex);
}

void SidePanel::resizeEvent(QResizeEvent* /*event*/)
{
    fitChart();
}

bool SidePanel::eventFilter(QObject* /*chart*/, QEvent* event)
{
    if (event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent) {
        m_hasChart = event->type() == QEvent::ShowToParent;
        fitChart();
    }
    return false;
}

void SidePanel::fitChart()
{
    // In a low window, the answer and its explanation come first.
    m_chartSlot->setVisible(m_hasChart && height() >= 500);
}

void SidePanel::showPage(QWidget* page)
{
    m_tabs->setCurrentIndex(m_pages->indexOf(page));
}

} // namespace knightfall
