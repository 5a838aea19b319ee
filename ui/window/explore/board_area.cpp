#include "ui/window/explore/board_area.h"

#include "ui/picture/maps.h"
#include "ui/text/number_text.h"
#include "ui/window/state/walk_view.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/labels.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QStackedWidget>
#include <QToolButton>

namespace knightfall {
namespace {

constexpr int headSpacing = 4;

QComboBox* mapBox(WalkView& view)
{
    QComboBox* box = choiceBox(tr("Map"));
    box->setToolTip(tr("What the colours of the squares stand for"));
    for (const auto& map : mapNames)
        box->addItem(infoOf(map.value).label);
    const auto show = [&view, box] { box->setCurrentIndex(static_cast<int>(view.options().map)); };
    show();
    QObject::connect(&view, &WalkView::optionsChanged, box, show);
    QObject::connect(box, &QComboBox::activated, &view,
                     [&view](int index) { view.chooseMap(static_cast<Map>(index)); });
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
    : QWidget(parent), m_captions{new QLabel(tr("Show")), new QLabel(tr("as")), new QLabel(tr("Place"))},
      m_pages(new QStackedWidget)
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);

    auto* head = new QHBoxLayout;
    column->addLayout(head);
    head->setContentsMargins(12, 4, 8, 2);
    head->setSpacing(headSpacing);
    head->addWidget(m_captions[0]);
    head->addWidget(mapBox(view));
    head->addWidget(m_captions[1]);
    head->addWidget(unitBox(view));
    head->addWidget(actionButton(showTable));
    head->addStretch();
    head->addWidget(m_captions[2]);
    head->addLayout(buttonRow(tools));

    column->addWidget(m_pages, 1);
    m_pages->addWidget(board);
    m_pages->addWidget(table);
    connect(showTable, &QAction::toggled, this,
            [this](bool shown) { m_pages->setCurrentIndex(shown ? 1 : 0); });
}

int BoardArea::captionsWidth() const
{
    int width = 0;
    for (const QLabel* caption : m_captions)
        width += caption->sizeHint().width() + headSpacing;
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
