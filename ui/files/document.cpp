#include "ui/files/document.h"

#include "core/scenario/extent.h"
#include "ui/picture/maps.h"

namespace knightfall {

ViewOptions fittedTo(const Scenario& scenario, ViewOptions view)
{
    if (scenario.endless && !infoOf(view.map).dependsOnMove)
        view.map = Map::Position;
    if (scenario.endless && view.ask && isLongRun(*view.ask))
        view.ask.reset();

    const Region landings = squaresOf(scenario).grown(gutterOf(scenario));
    std::erase_if(view.on, [landings](Square square) { return !landings.contains(square); });
    if (kindOf(askOf(view, scenario)).defaultSquares == QuestionKind::Squares::None)
        view.on.clear();

    if (view.vary && !view.vary->presentIn(scenario))
        view.vary.reset();
    if (view.vary && !view.vary->move) {
        view.vary->first = std::max(view.vary->first, variationsFor(scenario).front().first);
        view.vary->last = std::max(view.vary->last, view.vary->first);
    }
    view.fold = foldOf(view, scenario);
    const Offset gutter = shownGutter(view, scenario);
    if (view.pin && !fittedRegion(scenario).grown(gutter).contains(*view.pin))
        view.pin.reset();
    return view;
}

} // namespace knightfall
