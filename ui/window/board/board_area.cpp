#include "ui/window/board/board_area.h"

#include "ui/render/maps.h"
#include "ui/render/text/number_text.h"
#include "ui/window/chrome/controls.h"
#include "ui/window/chrome/labels.h"
#include "ui/window/model/walk_view.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QStackedWidget>
#include <QToolButton>

namespace knightfall {
namespace {

QComboBox* mapBox(WalkView& view)
{
    QComboBox* box = choiceBox(tr("Map"));
    box->setToolTip(tr("What the colours of the squares stand for"));
    box->setMinimumWidth(110);
    for (const auto& map : mapNames)
        box->addItem(infoOf(map.value).label);
    const auto show = [&view, box] { box->setCurrentIndex(static_cast<int>(view.options().map)); };
    show();
    QObject::connect(&view, &WalkView::optionsChanged, box, show);
    QObject::connect(box, &QComboBox::activated, &view, [&view](int index) {
        view.setOptions(view.options().withMap(static_cast<Map>(index)));
    });
    return box;
}

QComboBox* unitBox(WalkView& view)
{
    QComboBox* box = choiceBox(tr("Unit"));
    box->setToolTip(tr("How chances are written, everywhere"));
    box->addItems(unitNames());
    const auto show = [&view, box] { box->setCurrentIndex(static_cast<int>(view.options().labels)); };
    show();
    QObject::connect(&view, &WalkView::optionsChanged, box, show);
    QObject::connect(box, &QComboBox::activated, &view, [&view](int index) {
        view.setOption(&ViewOptions::labels, static_cast<Labels>(index));
    });
    return box;
}

} // namespace

BoardArea::BoardArea(WalkView& view, QWidget* board, QWidget* table, const QList<QAction*>& tools,
                     QAction* showTable, QWidget* parent)
    : QWidget(parent), m_pages(new QStackedWidget)
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);

    auto* head = new QHBoxLayout;
    column->addLayout(head);
    head->setContentsMargins(12, 4, 8, 2);
    head->setSpacing(4);
    head->addWidget(new QLabel(tr("Show")));
    head->addWidget(mapBox(view));
    head->addWidget(new QLabel(tr("as")));
    head->addWidget(unitBox(view));
    head->addWidget(actionButton(showTable));
    head->addStretch();
    head->addWidget(new QLabel(tr("Place")));
    head->addLayout(buttonRow(tools));

    column->addWidget(m_pages, 1);
    m_pages->addWidget(board);
    m_pages->addWidget(table);
    connect(showTable, &QAction::toggled, this,
            [this](bool shown) { m_pages->setCurrentIndex(shown ? 1 : 0); });
}

/// A focus proxy would do the same, but would make Tab skip the controls above the board.
void BoardArea::focusInEvent(QFocusEvent* /*event*/)
{
    m_pages->currentWidget()->setFocus();
}

} // namespace knightfall
