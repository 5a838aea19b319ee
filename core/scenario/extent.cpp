#include "core/scenario/extent.h"

#include "core/scenario/moves.h"
#include "core/scenario/starts.h"

#include <cmath>

namespace knightfall {
namespace {

/// `from`, and all that `moves` free moves can reach from it.
Region spreadFrom(Region from, const Scenario& scenario, int moves)
{
    Region reached = from;
    for (const auto& [offset, weight] : movesOf(scenario)) {
        const Offset farthest{offset.rows * moves, offset.columns * moves};
        reached = reached.including(from.origin + farthest).including(from.last() + farthest);
    }
    return reached;
}

/// How far the bulk of the mass gets in one direction within `moves` moves. `mean` is the drift that way.
int farthestOfBulk(double mean, double variance, int moves)
{
    constexpr double deviations = 3.5;
    const double width = deviations * std::sqrt(variance);
    // Against the drift, the bulk's edge turns back.
    const double move = mean < 0 ? std::min<double>(std::pow(width / (2 * mean), 2), moves) : moves;
    return static_cast<int>(std::ceil(mean * move + width * std::sqrt(move)));
}

Region bulkOf(const Scenario& scenario)
{
    const std::vector<WeightedMove> moves = movesOf(scenario);
    const auto farthest = [&](int sign) {
        const auto along = [&](int Offset::*axis) {
            const Spread spread = spreadOf(moves, axis);
            return sign * std::max(farthestOfBulk(sign * spread.mean, spread.variance, scenario.moves),
                                   reachOf(moves).*axis);
        };
        return firstStart(scenario) + Offset{along(&Offset::rows), along(&Offset::columns)};
    };
    return Region::between(farthest(-1), farthest(1));
}

} // namespace

Offset gutterOf(const Scenario& scenario)
{
    return scenario.edge == EdgeRule::Fall && !scenario.endless ? reachOf(scenario) : Offset();
}

Region reachableRegion(const Scenario& scenario, int moves)
{
    if (!scenario.endless && (slides(scenario) || scenario.edge == EdgeRule::Wrap))
        return scenario.board;
    if (!scenario.jumps.empty() || !scenario.stepsAt.empty())
        return Region(scenario.board).grown(gutterOf(scenario));
    const Region free = spreadFrom(regionOfStarts(scenario), scenario, moves);
    return scenario.endless ? free : free.within(Region(scenario.board).grown(gutterOf(scenario)));
}

Region layerRegion(const Scenario& scenario)
{
    return scenario.endless ? reachableRegion(scenario, scenario.moves) : scenario.board;
}

Region fittedRegion(const Scenario& scenario)
{
    if (!scenario.endless)
        return scenario.board;
    const Region all = reachableRegion(scenario, std::max(scenario.moves, 2));
    const int readableSide = all.size.rows == 1 ? 49 : 17;
    Region fitted =
        std::max(all.size.rows, all.size.columns) <= readableSide ? all : bulkOf(scenario).within(all);
    constexpr int nearbyMargin = 16;
    const Region nearby = all.grown({nearbyMargin, nearbyMargin});
    for (const auto* marks : {&scenario.holes, &scenario.traps, &scenario.goals}) {
        for (const Square mark : *marks)
            fitted = nearby.contains(mark) ? fitted.including(mark) : fitted;
    }
    return fitted;
}

Region startRegion(const Scenario& scenario)
{
    return scenario.endless ? spreadFrom(fittedRegion(scenario), scenario, 1) : scenario.board;
}

Region backwardRegion(const Scenario& scenario)
{
    if (!scenario.endless)
        return scenario.board;
    const Region region = spreadFrom(startRegion(scenario), scenario, scenario.moves);
    if (region.size.squares() > limits::endlessSquares)
        throw InputError(std::to_string(scenario.moves) +
                         " moves are too many for every start on the endless board; use fewer");
    return region;
}

int mostMovesWith(const std::function<bool(int moves)>& allows)
{
    int most = 0;
    for (int stride = 1 << 19; stride > 0; stride /= 2) {
        if (most + stride <= limits::moves && allows(most + stride))
            most += stride;
    }
    return most;
}

} // namespace knightfall
