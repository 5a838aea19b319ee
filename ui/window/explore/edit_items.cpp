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

/// Holes and traps are passed over.
void moveStart(ScenarioDocument& document, Offset offset)
{
    const Scenario& scenario = document.scenario();
    Square next = firstStart(scenario) + offset;
    while (!allowsStart(kindAt(scenario, next)))
        next = next + offset;
    if (squaresOf(scenario).contains(next))
        document.edit(withStart(scenario, next), tr("Move Start"));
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
    addItem(menu, tr("Copy &Table"), {}, [&clipboard] { clipboard.copyTable(); });
    addItem(menu, tr("Copy Table as LaTe&X"), {}, [&clipboard] { clipboard.copyTableAs(Markup::Latex); });
    addItem(menu, tr("Copy Table as Mar&kdown"), {},
            [&clipboard] { clipboard.copyTableAs(Markup::Markdown); });
    addItem(menu, tr("Copy P&icture"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
            [&clipboard] { clipboard.copyPicture(); });
    actions.copyFraction =
        withButton(fraction, tr("Copy fraction"), tr("Copy the answer as an exact fraction, however long"));
}

void addBoardEditing(QMenu* menu, const ExploreModels& models, ExploreActions& actions)
{
    ScenarioDocument& document = models.document;
    BoardTools& tools = models.tools;
    menu->addSeparator();
    actions.tools = addChoices<Tool>(
        menu,
        {{tr("A Click Sets the &Start"), Tool::Start, Qt::Key_S},
         {tr("A Click Makes a &Hole"), Tool::Hole, Qt::Key_H},
         {tr("A Click Makes a T&rap"), Tool::Trap, Qt::Key_X},
         {tr("A Click Makes a &Goal"), Tool::Goal, Qt::Key_G},
         {tr("A Drag Makes a &Jump"), Tool::Jump, Qt::Key_J},
         {tr("A Click Gives a Square Its Own Mo&ves"), Tool::OwnMoves, Qt::Key_M},
         {tr("A Click Adds Another Start"), Tool::SeveralStarts, Qt::SHIFT | Qt::Key_S}},
        Watched<BoardTools>{&tools, &BoardTools::toolChanged}, [&tools] { return tools.tool(); },
        [&tools](Tool tool) { tools.setTool(tool); });
    actions.tools.removeFirst();
    QAction* hole = actions.tools[0];
    hole->setIcon(symbolIcon(Symbol::Hole));
    const auto nameHole = [&document, hole] {
        const bool blocks = holesBlock(document.scenario().edge);
        hole->setText(blocks ? tr("A Click Builds a &Wall") : tr("A Click Makes a &Hole"));
        withButton(hole, blocks ? tr("Wall") : tr("Hole"),
                   blocks ? tr("Click squares that the piece cannot enter")
                          : tr("Click squares to take them out of the board"));
    };
    nameHole();
    QObject::connect(&document, &ScenarioDocument::scenarioChanged, hole, nameHole);
    withButton(actions.tools[1], tr("Trap"), tr("Click squares on which the piece is lost"))
        ->setIcon(symbolIcon(Symbol::Trap));
    withButton(actions.tools[2], tr("Goal"), tr("Click squares on which the walk ends as a success"))
        ->setIcon(symbolIcon(Symbol::Goal));
    withButton(actions.tools[3], tr("Jump"), tr("Drag an arrow, as for a snake, a ladder or a tunnel"));
    withButton(actions.tools[4], tr("Own moves"), tr("Click a square to give it moves of its own"));
    withButton(actions.tools[5], tr("Starts"), tr("Click squares among which the start is drawn"));
    addItem(menu, tr("Clear Jumps and the Moves of Squares"), {}, [&document] {
        Scenario plain = document.scenario();
        plain.jumps.clear();
        plain.stepsAt.clear();
        document.edit(plain, tr("Clear Jumps and the Moves of Squares"));
    });
    addItem(menu, tr("C&lear Holes, Traps and Goals"), {}, [&document] {
        document.edit(withoutMarks(document.scenario()), tr("Clear Holes, Traps and Goals"));
    });

    menu->addSeparator();
    addDirections(menu->addMenu(tr("&Move the Start")), Qt::SHIFT, [&document](int rows, int columns) {
        moveStart(document, {rows, columns});
    });
    addItem(menu, tr("Use the Tool on the &Outlined Square"), {}, [&tools, &inspector = models.inspector] {
        if (const auto square = inspector.square()) {
            tools.beginStroke(*square);
            tools.endStroke();
        }
    })->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
}

} // namespace knightfall
