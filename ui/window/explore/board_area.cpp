#include "ui/window/explore/board_area.h"

#include "ui/picture/maps.h"
#include "ui/text/number_text.h"
#include "ui/text/tr.h"
#include "ui/window/explore/board_tools.h"
#include "ui/window/explore/explore.h"
#include "ui/window/state/walk_view.h"
#include "ui/window/widgets/choices.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/layouts.h"

#include <QAction>
#include <QComboBox>
#include <QStackedWidget>
#include <QToolButton>

namespace knightfall {
namespace {

QComboBox* mapBox(WalkView& view)
{
    auto* box = new ChoiceBox<Map>(tr("Map"));
    box->setToolTip(tr("What the colours of the squares stand for"));
    box->setMinimumWidth(100);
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
    box->onChosen([&view](Unit unit) { view.chooseUnit(unit); });
    return box;
}

/// The tools that mark squares are shown only while one of them is in hand.
void addToolButtons(QBoxLayout* controls, BoardTools& tools, const QList<QAction*>& actions)
{
    QToolButton* edit =
        textButton(tr("Edit board"), tr("Add holes, walls, traps, goals, jumps and starts"),
                   [&tools] { tools.setTool(tools.tool() == Tool::Start ? Tool::Hole : Tool::Start); });
    edit->setCheckable(true);
    QList<QToolButton*> buttons{edit};
    for (QAction* action : actions)
        buttons.push_back(actionButton(action));
    for (QToolButton* button : std::as_const(buttons)) {
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        controls->addWidget(button);
        if (button != edit)
            button->hide();
    }
    QObject::connect(&tools, &BoardTools::toolChanged, edit, [&tools, edit, buttons] {
        edit->setChecked(tools.tool() != Tool::Start);
        edit->setText(edit->isChecked() ? tr("Done") : tr("Edit board"));
        for (QToolButton* button : buttons)
            button->setVisible(button == edit || edit->isChecked());
    });
}

} // namespace

BoardArea::BoardArea(WalkView& view, BoardTools& tools, QWidget* board, QWidget* matrix, QWidget* key,
                     const ExploreActions& actions)
    : m_tools(tools), m_pages(new QStackedWidget), m_mapBox(mapBox(view)), m_unitBox(unitBox(view)),
      m_controls(column({m_mapBox, m_unitBox}, spacing::tight,
                        {spacing::gap, 10, margins::bar.right(), spacing::gap}))
{
    setOnPaper(this);
    addToolButtons(m_controls, tools, actions.tools);
    QToolButton* matrixButton = actionButton(actions.matrix);
    matrixButton->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_controls->addWidget(matrixButton);
    m_controls->addWidget(key, 1);
    m_controls->addStretch();
    setLayout(row({{m_pages, 1}, m_controls}));
    // With a fixed minimum, showing the tools cannot make the window taller.
    setMinimumSize(560, 250);
    m_pages->addWidget(board);
    m_pages->addWidget(matrix);
    const auto showPage = [=, this] {
        m_pages->setCurrentWidget(actions.matrix->isChecked() ? matrix : board);
        matrixButton->setVisible(m_pages->currentWidget() != board);
        key->setVisible(m_pages->currentWidget() == board);
    };
    showPage();
    connect(actions.matrix, &QAction::toggled, this, showPage);
    connect(&tools, &BoardTools::toolChanged, this, &BoardArea::makeRoomForTools);
}

void BoardArea::resizeEvent(QResizeEvent* /*event*/)
{
    makeRoomForTools();
}

/// In a low window, the lists of maps and units are hidden to make room for the tools.
void BoardArea::makeRoomForTools()
{
    const int rowHeight = m_mapBox->sizeHint().height() + m_controls->spacing();
    const bool isCramped = m_tools.tool() != Tool::Start && height() < rowHeight * m_controls->count();
    m_mapBox->setVisible(!isCramped);
    m_unitBox->setVisible(!isCramped);
}

/// A focus proxy would do the same, but would make Tab skip the controls above the board.
void BoardArea::focusInEvent(QFocusEvent* /*event*/)
{
    m_pages->currentWidget()->setFocus();
}

} // namespace knightfall
