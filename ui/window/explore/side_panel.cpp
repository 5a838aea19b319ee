#include "ui/window/explore/side_panel.h"

#include "ui/text/tr.h"
#include "ui/window/widgets/choices.h"
#include "ui/window/widgets/layouts.h"

#include <QEvent>
#include <QResizeEvent>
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
    : QWidget(parent), m_tabs(new FlatTabs(tr("Details"))), m_pages(new DetailStack), m_chartSlot(new QWidget)
{
    setOnPaper(this);
    setMinimumSize(330, 360);
    setMaximumWidth(560);
    // The text inside must not push the window's least size beyond a small screen.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    // The chart may hide itself, and the panel may hide the slot: it shows only if neither does.
    m_chartSlot->setLayout(column({chart}));
    chart->installEventFilter(this);
    m_pages->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_pages->setMinimumHeight(40);
    setLayout(column({answer,
                      divider(Qt::Horizontal),
                      {m_chartSlot, 4},
                      row({Gap{spacing::hair}, m_tabs}),
                      {m_pages, 5}}));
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
