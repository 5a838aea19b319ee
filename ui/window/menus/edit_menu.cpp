#include "ui/render/text/tr.h"
#include "ui/window/chrome/clipboard.h"
#include "ui/window/chrome/controls.h"
#include "ui/window/menus/actions.h"
#include "ui/window/menus/menus.h"
#include "ui/window/model/board_tools.h"
#include "ui/window/model/inspector.h"
#include "ui/window/model/scenario_edits.h"

namespace knightfall {
namespace {

/// Holes are passed over.
void moveStart(ScenarioDocument& document, Offset offset)
{
    const Scenario& scenario = document.scenario();
    Square next = scenario.start + offset;
    while (scenario.holes.contains(next))
        next = next + offset;
    if (scenario.board.contains(next))
        document.edit(withStart(scenario, next), tr("Move Start"));
}

} // namespace

QAction* addHistoryAndClipboard(QMenu* menu, ScenarioDocument& document, Clipboard& clipboard)
{
    QAction* undo = document.undoStack().createUndoAction(menu, tr("&Undo"));
    QAction* redo = document.undoStack().createRedoAction(menu, tr("&Redo"));
    undo->setShortcut(Qt::CTRL | Qt::Key_Z);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu->addActions({undo, redo});
    menu->addSeparator();

    addItem(menu, tr("&Copy Answer"), Qt::CTRL | Qt::Key_C, [&clipboard] { clipboard.copyAnswer(); });
    QMenu* forms = menu->addMenu(tr("Copy Answer &As"));
    addItem(forms, tr("&Decimal"), {}, [&clipboard] { clipboard.copyAnswer(Unit::Decimal); });
    QAction* fraction =
        addItem(forms, tr("Exact &Fraction"), {}, [&clipboard] { clipboard.copyAnswer(Unit::Fraction); });
    addItem(forms, tr("Number of &Paths"), {}, [&clipboard] { clipboard.copyAnswer(Unit::Paths); });
    addItem(menu, tr("Copy &Table"), {}, [&clipboard] { clipboard.copyTable(); });
    addItem(menu, tr("Copy P&icture"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
            [&clipboard] { clipboard.copyPicture(); });
    addItem(menu, tr("&Paste Test Case"), Qt::CTRL | Qt::Key_V, [&clipboard] { clipboard.paste(); });
    return withButton(fraction, tr("Copy fraction"),
                      tr("Copy the answer as an exact fraction, however long"));
}

QList<QAction*> addBoardEditing(QMenu* menu, ScenarioDocument& document, BoardTools& tools,
                                const Inspector& inspector)
{
    menu->addSeparator();
    QList<QAction*> actions = addChoices<Tool>(
        menu,
        {{tr("A Click Sets the &Start"), Tool::Start, Qt::Key_S},
         {tr("A Click Makes a &Hole"), Tool::Hole, Qt::Key_H},
         {tr("A Click Makes a &Goal"), Tool::Goal, Qt::Key_G}},
        Watched<BoardTools>{&tools, &BoardTools::toolChanged}, [&tools] { return tools.tool(); },
        [&tools](Tool tool) { tools.setTool(tool); });
    actions[0]->setIcon(symbolIcon(Symbol::Start));
    actions[1]->setIcon(symbolIcon(Symbol::Hole));
    actions[2]->setIcon(symbolIcon(Symbol::Goal));
    withButton(actions[0], tr("Start"), tr("Click a square to start the walk there"));
    withButton(actions[1], tr("Hole"), tr("Click squares to take them out of the board"));
    withButton(actions[2], tr("Goal"), tr("Click squares on which the walk ends as a success"));
    addItem(menu, tr("C&lear Holes and Goals"), {},
            [&document] { document.edit(withoutMarks(document.scenario()), tr("Clear Holes and Goals")); });

    menu->addSeparator();
    addDirections(menu->addMenu(tr("&Move the Start")), Qt::SHIFT, [&document](int rows, int columns) {
        moveStart(document, {rows, columns});
    });
    addItem(menu, tr("Put Start, Hole or Goal on the &Outlined Square"), {}, [&tools, &inspector] {
        if (const auto square = inspector.square())
            tools.beginStroke(*square);
    })->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
    return actions;
}

} // namespace knightfall
