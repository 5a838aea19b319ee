#include "ui/window/explore/explore.h"

#include "ui/text/tr.h"
#include "ui/window/explore/experiments.h"
#include "ui/window/explore/inspector.h"
#include "ui/window/state/lecture.h"
#include "ui/window/state/notices.h"
#include "ui/window/state/player.h"
#include "ui/window/state/walk_view.h"
#include "ui/window/widgets/actions.h"
#include "ui/window/widgets/player_controls.h"

namespace knightfall {

namespace {

void addExplaining(Menus menus, Inspector& inspector, WalkView& view, ExploreActions& actions)
{
    QMenu* menu = menus.unlisted;
    addDirections(menu, Qt::CTRL, [&inspector](int rows, int columns) {
        inspector.movePin({rows, columns});
    });
    QAction* pin = addToggle(
        menu, tr("P&in the Explanation"), Qt::Key_P,
        Watched<Inspector>{&inspector, &Inspector::pinnedChanged},
        [&inspector] { return inspector.isPinned(); }, [&inspector] { inspector.togglePin(); });
    const QList<QAction*> flows = addChoices<Flow>(
        menu,
        {{tr("Show Where It C&omes From"), Flow::Sources, Qt::Key_F},
         {tr("Show Where It &Goes"), Flow::Destinations, Qt::Key_T}},
        Watched<Inspector>{&inspector, &Inspector::flowChanged}, [&inspector] { return inspector.flow(); },
        [&inspector](Flow flow) { inspector.setFlow(flow); });
    const auto isAsked = [&inspector, &view] {
        return view.options().on.contains(inspector.squareOrStart());
    };
    QAction* ask = addToggle(menu, tr("&Ask About This Square"), Qt::Key_A,
                             Watched<WalkView>{&view, &WalkView::optionsChanged}, isAsked,
                             [&inspector, &view] { view.toggleAsked(inspector.squareOrStart()); });
    QObject::connect(&inspector, &Inspector::squareChanged, ask,
                     [ask, isAsked] { ask->setChecked(isAsked()); });
    addItem(menus.listed, tr("Ask About the &Whole Board"), Qt::SHIFT | Qt::Key_A,
            [&view] { view.setOption(&ViewOptions::on, {}); });
    actions.flows = {withButton(flows[0], tr("Comes from"), tr("Show the squares that fed this one")),
                     withButton(flows[1], tr("Goes to"), tr("Show where this square's mass goes next"))};
    actions.pin =
        withButton(pin, tr("Pin"), tr("Keep this square explained; a right click on it does that too"));
    actions.ask = withButton(ask, tr("Ask"),
                             tr("Ask the question about this square; Shift and a click on it does that too"));
}

/// During a lecture, the clicker's keys go from scene to scene, and no longer from move to move.
void addLecturing(QMenu* menu, Lecture& lecture, const ExploreActions& actions)
{
    QMenu* scenes = menu->addMenu(tr("Lect&ure"));
    QAction* next = addItem(scenes, tr("&Next Scene"), {}, [&lecture] { lecture.step(1); });
    QAction* previous = addItem(scenes, tr("&Previous Scene"), {}, [&lecture] { lecture.step(-1); });
    addItem(scenes, tr("&End the Lecture"), {}, [&lecture] { lecture.end(); });
    const auto follow = [&lecture, scenes, next, previous, player = actions.player] {
        for (const auto& [key, ofScenes, ofMoves] : {std::tuple(Qt::Key_PageDown, next, player.back()),
                                                     std::tuple(Qt::Key_PageUp, previous, player.front())}) {
            ofScenes->setShortcut(lecture.isOn() ? key : QKeySequence());
            ofMoves->setShortcuts(lecture.isOn() ? QList{ofMoves->shortcut()}
                                                 : QList<QKeySequence>{ofMoves->shortcut(), key});
        }
        scenes->setEnabled(lecture.isOn());
    };
    follow();
    QObject::connect(&lecture, &Lecture::changed, scenes, follow);
}

void addComparing(Menus menus, ScenarioDocument& document, Notices& notices, ExploreActions& actions)
{
    QMenu* menu = menus.unlisted;
    addItem(menus.listed, tr("&Keep for Comparison"), Qt::CTRL | Qt::Key_K, [&document, &notices] {
        document.keepForComparison();
        notices.done(
            tr("Kept as B. Now change A: click another start, choose another piece, or open an example."));
    });
    actions.swap =
        withButton(addItem(menu, tr("Swap A and &B"), {}, [&document] { document.swapWithKept(); }),
                   tr("Swap A and B"), tr("Keep the walk on the left, and work on the one on the right"));
    actions.stopComparing = withButton(addItem(menu, tr("S&top Comparing"), Qt::CTRL | Qt::SHIFT | Qt::Key_K,
                                               [&document, &notices] {
                                                   document.stopComparing();
                                                   notices.withdraw();
                                               }),
                                       tr("Stop comparing"), tr("Let go of the kept walk, B"));
    const auto follow = [&document, swap = actions.swap, stop = actions.stopComparing] {
        for (QAction* action : {swap, stop})
            action->setEnabled(document.compares());
    };
    follow();
    QObject::connect(&document, &ScenarioDocument::changed, menu, follow);
}

void addSimulating(Menus menus, Experiments& experiments, Inspector& inspector, ExploreActions& actions)
{
    QMenu* menu = menus.listed;
    menu->addSeparator();
    QAction* drop = addItem(menu, tr("Watch One Ran&dom Walk"), Qt::Key_D,
                            [&experiments, &inspector] { experiments.drop(inspector.view().hasMotion()); });
    QAction* simulate = addItem(menus.unlisted, tr("&Simulate Many Walks"), Qt::Key_R,
                                [&experiments] { experiments.simulate(); });
    addItem(menu, tr("&Clear the Pin and the Random Walks"), Qt::Key_Escape, [&experiments, &inspector] {
        inspector.unpin();
        experiments.clearRandomWalks();
    });
    actions.drop = withButton(drop, tr("Watch one walk"), tr("Follow one piece as it moves at random"));
    actions.simulate =
        withButton(simulate, tr("Simulate"), tr("Draw the result of many random walks over the chart"));
}

} // namespace

void fillWalkMenu(Menus menus, const ExploreModels& models, ExploreActions& actions)
{
    actions.player =
        addPlayerItems(menus, models.player,
                       {.next = tr("&Next Move"),
                        .previous = tr("P&revious Move"),
                        .first = tr("&First Move"),
                        .last = tr("&Last Move"),
                        .speed = [](int moves) {
                            return moves == 1 ? tr("1 Move a Second") : tr("%1 Moves a Second").arg(moves);
                        }});
    actions.goToMove = menus.unlisted->addAction(tr("Go to &Move…"));
    actions.goToMove->setShortcut(Qt::CTRL | Qt::Key_G);
    addLecturing(menus.listed, models.lecture, actions);
    menus.listed->addSeparator();
    addComparing(menus, models.document, models.notices, actions);
    addExplaining(menus, models.inspector, models.view, actions);
    addSimulating(menus, models.experiments, models.inspector, actions);
}

} // namespace knightfall
