#include "ui/window/explore/explore.h"

#include "core/scenario/rules.h"
#include "ui/text/tr.h"
#include "ui/window/commands/clipboard.h"
#include "ui/window/explore/board_tools.h"
#include "ui/window/explore/inspector.h"
#include "ui/window/state/scenario_edits.h"
#include "ui/window/widgets/actions.h"

namespace knightfall {
namespace {

/// Moves the start by `offset`, passing over holes and traps. It stays put if it would leave the board.
void moveStart(ScenarioDocument& document, Offset offset)
{
    const Scenario& scenario = document.scenario();
    Square next = firstStart(scenario) + offset;
    while (!allowsStart(kindAt(scenario, next)))
        next = next + offset;
    if (squaresOf(scenario).contains(next))
        document.edit(withStart(scenario, next), tr("Move Start"));
}

/// Returns the tools that have a button, which are all but the one that sets the start.
QList<QAction*> addTools(QMenu* menu, BoardTools& tools, const ScenarioDocument& document)
{
    const auto add = [menu, &tools](Tool tool, const QKeySequence& key, const QString& name,
                                    const QString& tip) {
        QAction* action = addToggle(
            menu, name, key, Watched<BoardTools>{&tools, &BoardTools::toolChanged},
            [&tools, tool] { return tools.tool() == tool; }, [&tools, tool] { tools.setTool(tool); });
        return withButton(action, name, tip);
    };
    QAction* start = add(Tool::Start, Qt::Key_S, tr("Start"), tr("Click the square to start on"));
    QAction* hole = add(Tool::Hole, Qt::Key_H, tr("Hole"), {});
    QAction* trap = add(Tool::Trap, Qt::Key_X, tr("Trap"), tr("Click squares on which the piece is lost"));
    QAction* goal =
        add(Tool::Goal, Qt::Key_G, tr("Goal"), tr("Click squares on which the walk ends as a success"));
    hole->setIcon(symbolIcon(Symbol::Hole));
    trap->setIcon(symbolIcon(Symbol::Trap));
    goal->setIcon(symbolIcon(Symbol::Goal));
    const auto nameHole = [&document, hole] {
        if (holesBlock(document.scenario().edge))
            withButton(hole, tr("Wall"), tr("Click squares that the piece cannot enter"));
        else
            withButton(hole, tr("Hole"), tr("Click squares to take them out of the board"));
    };
    nameHole();
    QObject::connect(&document, &ScenarioDocument::scenarioChanged, hole, nameHole);
    QList<QAction*> withButtons{
        hole,
        trap,
        goal,
        add(Tool::Jump, Qt::Key_J, tr("Jump"), tr("Drag an arrow, as for a snake, a ladder or a tunnel")),
        add(Tool::OwnMoves, Qt::Key_M, tr("Own moves"), tr("Click a square to give it moves of its own")),
        add(Tool::SeveralStarts, Qt::SHIFT | Qt::Key_S, tr("Starts"),
            tr("Click squares among which the start is drawn"))};
    auto* group = new QActionGroup(menu);
    for (QAction* action : withButtons + QList{start})
        group->addAction(action);
    return withButtons;
}

} // namespace

void addCopying(QMenu* menu, Clipboard& clipboard, ExploreActions& actions)
{
    addItem(menu, tr("&Copy Answer"), Qt::CTRL | Qt::Key_C, [&clipboard] { clipboard.copyAnswer(); });
    QMenu* forms = menu->addMenu(tr("Copy Answer &As"));
    addItem(forms, tr("&Decimal"), {}, [&clipboard] { clipboard.copyAnswer(Unit::Decimal); });
    QAction* fraction =
        addItem(forms, tr("Exact &Fraction"), {}, [&clipboard] { clipboard.copyAnswer(Unit::Fraction); });
    addItem(forms, tr("Number of &Paths"), {}, [&clipboard] { clipboard.copyAnswer(Unit::Paths); });
    QMenu* table = menu->addMenu(tr("Copy &Table As"));
    addItem(table, tr("&Cells"), {}, [&clipboard] { clipboard.copyTable(); });
    addItem(table, tr("&LaTeX"), {}, [&clipboard] { clipboard.copyTableAs(Markup::Latex); });
    addItem(table, tr("&Markdown"), {}, [&clipboard] { clipboard.copyTableAs(Markup::Markdown); });
    addItem(menu, tr("Copy P&icture"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
            [&clipboard] { clipboard.copyPicture(); });
    actions.copyFraction =
        withButton(fraction, tr("Copy fraction"), tr("Copy the answer as an exact fraction, however long"));
}

void addBoardEditing(Menus menus, const ExploreModels& models, ExploreActions& actions)
{
    ScenarioDocument& document = models.document;
    BoardTools& tools = models.tools;
    actions.tools = addTools(menus.unlisted, tools, document);
    addDirections(menus.unlisted, Qt::SHIFT, [&document](int rows, int columns) {
        moveStart(document, {rows, columns});
    });
    addItem(menus.unlisted, tr("Use the Tool"), {}, [&tools, &inspector = models.inspector] {
        if (const auto square = inspector.square()) {
            tools.beginStroke(*square);
            tools.endStroke();
        }
    })->setShortcuts({Qt::Key_Return, Qt::Key_Enter});

    menus.listed->addSeparator();
    addItem(menus.listed, tr("C&lear Holes, Traps and Goals"), {}, [&document] {
        document.edit(withoutMarks(document.scenario()), tr("Clear Holes, Traps and Goals"));
    });
    addItem(menus.listed, tr("Clear &Jumps and the Moves of Squares"), {}, [&document] {
        Scenario plain = document.scenario();
        plain.jumps.clear();
        plain.stepsAt.clear();
        document.edit(plain, tr("Clear Jumps and the Moves of Squares"));
    });
}

} // namespace knightfall
