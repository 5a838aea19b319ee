#include "ui/render/text/tr.h"
#include "ui/window/chrome/controls.h"
#include "ui/window/menus/actions.h"
#include "ui/window/menus/menus.h"
#include "ui/window/model/experiments.h"
#include "ui/window/model/inspector.h"
#include "ui/window/model/player.h"
#include "ui/window/model/walk_view.h"

namespace knightfall {
namespace {

QAction* withSymbol(QAction* action, Symbol symbol)
{
    const QString name = action->text().remove('&');
    action->setIcon(symbolIcon(symbol));
    return withButton(action, name, name);
}

} // namespace

TransportActions addTransport(QMenu* menu, Player& player)
{
    const auto add = [menu](const QString& text, Qt::Key key, Symbol symbol, std::function<void()> act) {
        return withSymbol(addItem(menu, text, key, std::move(act)), symbol);
    };
    TransportActions actions;
    actions.play = add(tr("&Play"), Qt::Key_Space, Symbol::Play, [&player] { player.toggle(); });
    actions.next = add(tr("&Next Move"), Qt::Key_Right, Symbol::Next, [&player] { player.step(1); });
    actions.previous =
        add(tr("P&revious Move"), Qt::Key_Left, Symbol::Previous, [&player] { player.step(-1); });
    actions.first = add(tr("&First Move"), Qt::Key_Home, Symbol::First, [&player] { player.scrubTo(0); });
    actions.last =
        add(tr("&Last Move"), Qt::Key_End, Symbol::Last, [&player] { player.scrubTo(limits::moves); });
    QObject::connect(&player, &Player::playingChanged, actions.play, [&player, play = actions.play] {
        play->setText(player.isPlaying() ? tr("&Pause") : tr("&Play"));
        withSymbol(play, player.isPlaying() ? Symbol::Pause : Symbol::Play);
    });
    return actions;
}

ExplainActions addExplaining(QMenu* menu, Inspector& inspector)
{
    menu->addSeparator();
    addDirections(menu->addMenu(tr("&Explain the Next Square")), Qt::CTRL,
                  [&inspector](int rows, int columns) {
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
    return {withButton(flows[0], tr("Comes from"), tr("Show the squares that fed this one")),
            withButton(flows[1], tr("Goes to"), tr("Show where this square's mass goes next")),
            withButton(pin, tr("Pin"), tr("Keep this square explained; a right click on it does that too"))};
}

SimulationActions addSimulating(QMenu* menu, Experiments& experiments, Inspector& inspector)
{
    menu->addSeparator();
    QAction* drop = addItem(menu, tr("Watch One Ran&dom Walk"), Qt::Key_D,
                            [&experiments, &inspector] { experiments.drop(inspector.view().hasMotion()); });
    QAction* simulate =
        addItem(menu, tr("&Simulate Many Walks"), Qt::Key_R, [&experiments] { experiments.simulate(); });
    addItem(menu, tr("&Clear the Pin and the Random Walks"), Qt::Key_Escape, [&experiments, &inspector] {
        inspector.unpin();
        experiments.clearRandomWalks();
    });
    return {withButton(drop, tr("Watch one walk"), tr("Follow one piece as it moves at random")),
            withButton(simulate, tr("Simulate"), tr("Draw the result of many random walks over the chart"))};
}

} // namespace knightfall
