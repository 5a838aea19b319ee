#include "tests/support/frames.h"

#include "ui/render/frame/exact_figures.h"
#include "ui/render/frame/frame_source.h"

#include <knightfall/long_run.h>

namespace knightfall::testing {

Frame frameOf(const Scenario& scenario, int move, Map map)
{
    const auto always = [] { return true; };
    FrameSource source(scenario);
    source.survey(always);
    Frame frame = source.frame(move, map, always);
    if (map == Map::Lifetime)
        frame.field = lifetimes(scenario);
    if (ExactSource exact(scenario); move <= exact.lastMove())
        frame.exact = exact.figures(move, always);
    return frame;
}

} // namespace knightfall::testing
