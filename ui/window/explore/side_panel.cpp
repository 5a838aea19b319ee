#include "ui/window/explore/side_panel.h"

#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/layouts.h"

#include <QAction>
#include <QEvent>
#include <QStackedWidget>
#include <QToolButton>

namespace knightfall {
namespace {

/// The least height fits a move's sum, the knight's rule and the hint. The ample one fits a longer rule.
constexpr int leastMoveHeight = 204;
constexpr int ampleMoveHeight = 240;
constexpr int leastPageHeight = 130;

QLayout* dividerInPanel()
{
    return row({divider(Qt::Horizontal)}, 0, {margins::panel.left(), 0, margins::panel.right(), 0});
}

} // namespace

SidePanel::SidePanel(QWidget* answer, QWidget* move, const QList<QWidget*>& pages, QWidget* button)
    : m_lower(new QWidget), m_move(move), m_tabRow(new QWidget), m_pages(new QStackedWidget)
{
    setOnPaper(this);
    setMinimumSize(330, 300);

    QBoxLayout* tabs = row({}, spacing::hair, margins::bar - QMargins(0, 1, 0, 3));
    for (QWidget* page : pages) {
        m_pages->addWidget(page);
        auto* tab = new QAction(page->accessibleName(), this);
        tab->setCheckable(true);
        connect(tab, &QAction::triggered, this, [this, page] { togglePage(page); });
        m_tabs.push_back(tab);
        tabs->addWidget(actionButton(tab, Look::Link));
    }
    tabs->addStretch();
    tabs->addWidget(button);
    m_tabRow->setLayout(column({dividerInPanel(), tabs}));
    for (QWidget* part : std::initializer_list<QWidget*>{m_move, m_tabRow, m_pages})
        part->setParent(m_lower);
    m_lower->installEventFilter(this);
    setLayout(column({answer, dividerInPanel(), {m_lower, 1}}));
    arrange();
}

void SidePanel::showPage(QWidget* page)
{
    m_pages->setCurrentWidget(page);
    m_isPageAskedFor = true;
    arrange();
}

void SidePanel::togglePage(QWidget* page)
{
    if (!page->isVisible()) {
        showPage(page);
        return;
    }
    m_pages->setCurrentIndex(0);
    showMove();
}

void SidePanel::showMove()
{
    m_isPageAskedFor = false;
    arrange();
}

void SidePanel::limitMoveHeight(std::optional<int> height)
{
    if (std::exchange(m_mostMoveHeight, height) != height)
        arrange();
}

void SidePanel::setNarrow(bool narrow)
{
    if (std::exchange(m_isNarrow, narrow) != narrow)
        arrange();
}

bool SidePanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        arrange();
    return false;
}

void SidePanel::arrange()
{
    const int width = m_lower->width();
    const int tabHeight = m_tabRow->sizeHint().height();
    const int room = m_lower->height() - tabHeight;
    const bool hasRoomForBoth = room >= leastMoveHeight + leastPageHeight;
    const bool showsPage = hasRoomForBoth || m_isPageAskedFor;
    int moveHeight = showsPage ? 0 : room;
    if (hasRoomForBoth) {
        const int usual = room >= 2 * ampleMoveHeight ? ampleMoveHeight : leastMoveHeight;
        moveHeight = std::min(usual, m_mostMoveHeight.value_or(usual));
    }

    m_move->setGeometry(0, 0, width, moveHeight);
    m_tabRow->setGeometry(0, moveHeight, width, tabHeight);
    m_pages->setGeometry(0, moveHeight + tabHeight, width, room - moveHeight);
    m_move->setVisible(moveHeight > 0);
    m_pages->setVisible(showsPage);
    for (int index = 0; index < m_tabs.size(); ++index)
        m_tabs.at(index)->setChecked(showsPage && index == m_pages->currentIndex());

    const bool isWide = showsPage && m_pages->currentWidget()->sizePolicy().horizontalStretch() > 0;
    QSizePolicy share(QSizePolicy::Ignored, QSizePolicy::Ignored);
    const int usualStretch = m_isNarrow ? 4 : 7;
    share.setHorizontalStretch(isWide ? 15 : usualStretch);
    setSizePolicy(share);
    setMaximumWidth(isWide ? 900 : 560);
}

} // namespace knightfall
