#include "ui/text/tr.h"
#include "ui/window/commands/clipboard.h"
#include "ui/window/explore/board_tools.h"
#include "ui/window/explore/inspector.h"
#include "ui/window/menus.h"
#include "ui/window/state/scenario_edits.h"
#include "ui/window/widgets/actions.h"
#include "ui/window/widgets/controls.h"

namespace knightfall {
namespace {

/// Holes and traps are passed over.
void moveStart(ScenarioDocument& document, Offset offset)
{
    const Scenario& scenario = document.scenario();
    Square next = scenario.start + offset;
    while (!allowsStart(kindAt(scenario, next)))
        next = next + offset;
    if (squaresOf(scenario).contains(next))
        document.edit(withStart(scenario, next), tr("Move Start"));
}

} // namespace

QAction* addHistoryAndClipboard(QMenu* menu, ScenarioDocument& document, Clipboard& clipboard,
                                const Pages& pages)
{
    QAction* undo = document.undoStack().createUndoAction(menu, tr("&Undo"));
    QAction* redo = document.undoStack().createRedoAction(menu, tr("&Redo"));
    undo->setShortcut(Qt::CTRL | Qt::Key_Z);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu->addActions({undo, redo});
    menu->addSeparator();

    const qsizetype firstCopy = menu->actions().size();
    addItem(menu, tr("&Copy Answer"), Qt::CTRL | Qt::Key_C, [&clipboard] { clipboard.copyAnswer(); });
    QMenu* forms = menu->addMenu(tr("Copy Answer &As"));
    addItem(forms, tr("&Decimal"), {}, [&clipboard] { clipboard.copyAnswer(Unit::Decimal); });
    QAction* fraction =
        addItem(forms, tr("Exact &Fraction"), {}, [&clipboard] { clipboard.copyAnswer(Unit::Fraction); });
    addItem(forms, tr("Number of &Paths"), {}, [&clipboard] { clipboard.copyAnswer(Unit::Paths); });
    addItem(menu, tr("Copy &Table"), {}, [&clipboard] { clipboard.copyTable(); });
    addItem(menu, tr("Copy Table as LaTe&X"), {}, [&clipboard] { clipboard.copyTableAs(Format::Latex); });
    addItem(menu, tr("Copy Table as Mar&kdown"), {},
            [&clipboard] { clipboard.copyTableAs(Format::Markdown); });
    addItem(menu, tr("Copy P&icture"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
            [&clipboard] { clipboard.copyPicture(); });
    keepToPage(menu->actions().mid(firstCopy), pages, Page::Explore);
    addItem(menu, tr("&Paste Test Case or Map"), Qt::CTRL | Qt::Key_V, [&clipboard] { clipboard.paste(); });
    return withButton(fraction, tr("Copy fraction"),
                      tr("Copy the answer as an exact fraction, however long"));
}

QList<QAction*> addBoardEditing(QMenu* menu, ScenarioDocument& document, BoardTools& tools,
                                const Inspector& inspector)
{
    menu->addSeparator();
    QList<QAction*> actions = addChoices<Tool>(
        menu,
        {{tr("A Click Sets the &Start"), startTool, Qt::Key_S},
         {tr("A Click Makes a &Hole"), SquareKind::Hole, Qt::Key_H},
         {tr("A Click Makes a T&rap"), SquareKind::Trap, Qt::Key_X},
         {tr("A Click Makes a &Goal"), SquareKind::Goal, Qt::Key_G}},
        Watched<BoardTools>{&tools, &BoardTools::toolChanged}, [&tools] { return tools.tool(); },
        [&tools](Tool tool) { tools.setTool(tool); });
    actions[0]->setIcon(symbolIcon(Symbol::Start));
    actions[1]->setIcon(symbolIcon(Symbol::Hole));
    actions[2]->setIcon(symbolIcon(Symbol::Trap));
    actions[3]->setIcon(symbolIcon(Symbol::Goal));
    withButton(actions[0], tr("Start"), tr("Click a square to start the walk there"));
    withButton(actions[1], tr("Hole"), tr("Click squares to take them out of the board"));
    withButton(actions[2], tr("Trap"), tr("Click squares on which the piece is lost"));
    withButton(actions[3], tr("Goal"), tr("Click squares on which the walk ends as a success"));
    addItem(menu, tr("C&lear Holes, Traps and Goals"), {}, [&document] {
        document.edit(withoutMarks(document.scenario()), tr("Clear Holes, Traps and Goals"));
    });

    menu->addSeparator();
    addDirections(menu->addMenu(tr("&Move the Start")), Qt::SHIFT, [&document](int rows, int columns) {
        moveStart(document, {rows, columns});
    });
    addItem(menu, tr("Use the Tool on the &Outlined Square"), {}, [&tools, &inspector] {
        if (const auto square = inspector.square())
            tools.beginStroke(*square);
    })->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
    return actions;
}

} // namespace knightfall
