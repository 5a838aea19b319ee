#include "ui/window/explore/board_area.h"

#include "ui/picture/maps.h"
#include "ui/text/number_text.h"
#include "ui/text/tr.h"
#include "ui/window/state/walk_view.h"
#include "ui/window/widgets/choices.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/layouts.h"

#include <QAction>
#include <QComboBox>
#include <QFocusEvent>
#include <QLabel>
#include <QResizeEvent>
#include <QStackedWidget>
#include <QToolButton>

namespace knightfall {
namespace {

QComboBox* mapBox(WalkView& view)
{
    auto* box = new ChoiceBox<Map>(tr("Map"));
    box->setToolTip(tr("What the colours of the squares stand for"));
    for (const auto& map : mapNames)
        box->add(infoOf(map.value).label, map.value);
    const auto show = [&view, box] { box->showValue(view.options().map); };
    show();
    QObject::connect(&view, &WalkView::optionsChanged, box, show);
    box->onChosen([&view](Map map) { view.chooseMap(map); });
    return box;
}

QComboBox* unitBox(WalkView& view)
{
    auto* box = new ChoiceBox<Unit>(tr("Unit"));
    box->setToolTip(tr("How chances are written, everywhere"));
    for (const auto& unit : unitNames)
        box->add(unitLabel(unit.value), unit.value);
    const auto show = [&view, box] { box->showValue(view.options().unit); };
    show();
    QObject::connect(&view, &WalkView::optionsChanged, box, show);
    box->onChosen([&view](Unit unit) { view.setOption(&ViewOptions::unit, unit); });
    return box;
}

} // namespace

BoardArea::BoardArea(WalkView& view, QWidget* board, QWidget* table, const QList<QAction*>& tools,
                     QAction* showTable, QWidget* parent)
    : QWidget(parent), m_captions{new QLabel(tr("Show")), new QLabel(tr("as")), new QLabel(tr("Place"))},
      m_pages(new QStackedWidget)
{
    setOnPaper(this);
    QLayout* head = row({m_captions[0], mapBox(view), m_captions[1], unitBox(view), actionButton(showTable),
                         Spring(), m_captions[2], buttonRow(tools)},
                        spacing::tight, margins::bar);
    setLayout(column({head, {m_pages, 1}}));
    m_pages->addWidget(board);
    m_pages->addWidget(table);
    connect(showTable, &QAction::toggled, this,
            [this](bool shown) { m_pages->setCurrentIndex(shown ? 1 : 0); });
}

int BoardArea::captionsWidth() const
{
    int width = 0;
    for (const QLabel* caption : m_captions)
        width += caption->sizeHint().width() + spacing::tight;
    return width;
}

QSize BoardArea::minimumSizeHint() const
{
    return layout()->minimumSize() - QSize(m_captions[0]->isHidden() ? 0 : captionsWidth(), 0);
}

void BoardArea::resizeEvent(QResizeEvent* /*event*/)
{
    const bool hasRoom = width() >= minimumSizeHint().width() + captionsWidth();
    for (QLabel* caption : m_captions)
        caption->setVisible(hasRoom);
}

/// A focus proxy would do the same, but would make Tab skip the controls above the board.
void BoardArea::focusInEvent(QFocusEvent* /*event*/)
{
    m_pages->currentWidget()->setFocus();
}

} // namespace knightfall
