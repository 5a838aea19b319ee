#include "ui/window/explore/explore.h"

#include "ui/picture/maps.h"
#include "ui/text/tr.h"
#include "ui/window/state/walk_view.h"
#include "ui/window/widgets/actions.h"

namespace knightfall {
namespace {

Watched<WalkView> optionsOf(const WalkView& view)
{
    return {&view, &WalkView::optionsChanged};
}

template <typename Value>
void addOptionMenu(QMenu* menu, const QString& title, WalkView& view, Value ViewOptions::*option,
                   const std::type_identity_t<std::vector<Choice<Value>>>& choices)
{
    addChoices<Value>(
        menu->addMenu(title), choices, optionsOf(view), [&view, option] { return view.options().*option; },
        [&view, option](Value value) { view.setOption(option, value); });
}

QAction* addSwitch(QMenu* menu, const QString& text, WalkView& view, bool ViewOptions::*option,
                   const QKeySequence& keys = {})
{
    return addToggle(
        menu, text, keys, optionsOf(view), [&view, option] { return view.options().*option; },
        [&view, option] { view.setOption(option, !(view.options().*option)); });
}

void addMaps(QMenu* menu, WalkView& view)
{
    std::vector<Choice<Map>> maps;
    maps.reserve(mapNames.size());
    for (const auto& map : mapNames)
        maps.push_back(
            {infoOf(map.value).label, map.value, QKeySequence(QString("Ctrl+%1").arg(maps.size() + 1))});
    addChoices<Map>(
        menu, maps, optionsOf(view), [&view] { return view.options().map; },
        [&view](Map map) { view.chooseMap(map); });
}

void addLooks(QMenu* menu, WalkView& view)
{
    addOptionMenu(menu, tr("&Coordinates"), view, &ViewOptions::coordinates,
                  {{tr("&Automatic: Chess on 8×8, Else From 0"), std::nullopt},
                   {tr("From &0, as in a Program"), Coordinates::FromZero},
                   {tr("From &1"), Coordinates::FromOne},
                   {tr("&Chess Names"), Coordinates::Chess}});
    addOptionMenu(menu, tr("Fold a Board of One Row"), view, &ViewOptions::fold,
                  {{tr("&Not at All"), std::nullopt},
                   {tr("In Rows of &5"), 5},
                   {tr("In Rows of &8"), 8},
                   {tr("In Rows of &10"), 10},
                   {tr("In Rows of &20"), 20}});
    addOptionMenu(menu, tr("Colour &Scale"), view, &ViewOptions::scale,
                  {{tr("&Fade as the Board Drains"), Scale::Fade},
                   {tr("Full &Colour at Every Move"), Scale::Move},
                   {tr("&Logarithmic, Fixed for the Whole Walk"), Scale::Log}});
    addOptionMenu(menu, tr("&Palette"), view, &ViewOptions::palette,
                  {{tr("&Ink"), Palette::Ink},
                   {tr("&Viridis"), Palette::Viridis},
                   {tr("&Magma"), Palette::Magma},
                   {tr("&Cividis"), Palette::Cividis},
                   {tr("&Greys"), Palette::Greys}});
}

} // namespace

void addBoardViews(Menus menus, WalkView& view, ExploreActions& actions)
{
    QMenu* menu = menus.listed;
    addMaps(menus.unlisted, view);
    actions.table = menus.unlisted->addAction(tr("DP &Table"));
    actions.table->setShortcut(Qt::CTRL | Qt::Key_T);
    actions.matrix =
        addSwitch(menu, tr("Transition Matri&x"), view, &ViewOptions::matrix, Qt::CTRL | Qt::Key_M);
    withButton(actions.matrix, tr("Matrix"), tr("Show the chance of going from each square to each other"));
    addLooks(menu, view);

    menu->addSeparator();
    addSwitch(menu, tr("Lost Mass &Around the Board"), view, &ViewOptions::gutter);
    addSwitch(menu, tr("Chart &When Presenting and Exporting"), view, &ViewOptions::chart);
    const auto isLog = [&view] { return view.options().chartAxis == ChartAxis::Log; };
    actions.logChart =
        addToggle(menus.unlisted, tr("&Logarithmic Chart"), {}, optionsOf(view), isLog, [&view, isLog] {
            view.setOption(&ViewOptions::chartAxis, isLog() ? ChartAxis::Linear : ChartAxis::Log);
        });
    withButton(actions.logChart, tr("Log scale"), tr("Give the chart a logarithmic scale"));
    addToggle(
        menu, tr("Ani&mate Each Move"), {}, Watched<WalkView>{&view, &WalkView::motionChanged},
        [&view] { return view.hasMotion(); }, [&view] { view.setMotion(!view.hasMotion()); });

    actions.zoomIn = menus.unlisted->addAction(tr("Zoom &In"));
    actions.zoomIn->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    actions.zoomOut = menus.unlisted->addAction(tr("Zoom &Out"));
    actions.zoomOut->setShortcut(Qt::CTRL | Qt::Key_Minus);
    actions.zoomToFit = menu->addAction(tr("&Fit the Board"));
    actions.zoomToFit->setShortcut(Qt::CTRL | Qt::Key_0);
}

} // namespace knightfall
