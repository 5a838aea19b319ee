#include "core/walk/kernel/step_plan.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace knightfall {
namespace {

Weight leastWeight(std::span<const WeightedMove> moves)
{
    return std::ranges::min(moves, {}, &WeightedMove::weight).weight;
}

/// The fewest bits that lift the chance of every move to 1 or more.
int bitsToLift(const Scenario& scenario, const Rules& rules)
{
    Weight most = (rules.slides() ? 4 * limits::sliderSide - 1 : totalWeight(rules.moves()) - 1) /
                  leastWeight(rules.moves());
    for (const auto& [square, steps] : scenario.stepsAt)
        most = std::max(most, (totalWeight(rules.movesAt(square)) - 1) / leastWeight(rules.movesAt(square)));
    return static_cast<int>(std::bit_width(static_cast<std::uint64_t>(most)));
}

StepPlan::Phase& phaseOf(StepPlan& plan, Square square)
{
    return plan.phases[static_cast<std::size_t>(plan.layout.phase(square))];
}

void listLeaps(StepPlan& plan)
{
    std::vector<WeightedMove> moves(plan.rules->moves().begin(), plan.rules->moves().end());
    // Forward, a cell gathers from where the moves come from. The kernel wants the distances in rising order.
    const bool forward = plan.direction == Direction::Forward;
    if (forward)
        std::ranges::reverse(moves);
    const auto total = static_cast<double>(totalWeight(moves));
    for (const auto& [offset, weight] : moves) {
        plan.phases[0].distances.push_back(plan.layout.distance(forward ? -offset : offset, 0));
        plan.phases[1].distances.push_back(plan.layout.distance(forward ? -offset : offset, 1));
        plan.weights.push_back(weight);
        plan.factors.push_back(std::ldexp(static_cast<double>(weight) / total, plan.bitsPerMove));
    }
    plan.onlyAdds = totalWeight(moves) == std::ssize(moves) && plan.factors.front() == 1 &&
                    (moves.size() == 4 || moves.size() == 8);
}

void listLines(StepPlan& plan)
{
    for (const auto& [first, direction, length] : plan.rules->linesIn(plan.layout.region()))
        plan.lines.push_back({plan.layout.cell(first), plan.layout.distance(direction, 0), length});
}

/// Lists the landings that the layout covers as targets, with their factors in `unit`s.
void addDetour(StepPlan& plan, Square square, StepPlan::Split split, std::span<const Rules::Landing> landings,
               double unit)
{
    StepPlan::Phase& phase = phaseOf(plan, square);
    const Cell cell = plan.layout.cell(square);
    StepPlan::Detour detour{.cell = cell,
                            .split = split,
                            .first = static_cast<std::uint32_t>(phase.targets.size()),
                            .span = {cell, cell + 1}};
    for (const auto& [landing, weight] : landings) {
        if (!plan.layout.covers(landing))
            continue;
        const Cell target = plan.layout.cell(landing);
        phase.targets.push_back({target, weight, static_cast<double>(weight) / unit});
        ++detour.count;
        detour.span = detour.span.joined({target, target + 1});
    }
    phase.detours.push_back(detour);
}

void listIrregularSquares(StepPlan& plan)
{
    std::vector<Rules::Landing> landings;
    for (const Square square : plan.rules->irregularSquares(plan.layout.region())) {
        const auto unit = static_cast<double>(leastWeight(plan.rules->movesAt(square)));
        const Weight total = plan.rules->destinations(square, landings);
        const StepPlan::Split split{total, std::ldexp(static_cast<double>(total) / unit, -plan.bitsPerMove)};
        if (plan.rules->slidesFrom(square))
            plan.slides.push_back({plan.layout.cell(square), split});
        else
            addDetour(plan, square, split, landings, unit);
    }
}

void listJumps(StepPlan& plan, const Scenario& scenario)
{
    const Layout& layout = plan.layout;
    for (const auto& [foot, head] : scenario.jumps) {
        if (layout.covers(foot))
            phaseOf(plan, foot)
                .jumps.push_back({layout.cell(foot),
                                  layout.covers(head) ? std::optional(layout.cell(head)) : std::nullopt});
    }
}

void listSinks(StepPlan& plan, const Scenario& scenario)
{
    const auto add = [&](Square square) {
        phaseOf(plan, square).sinks.push_back(static_cast<std::int32_t>(plan.layout.cell(square)));
    };
    const auto addMark = [&](Square square) {
        if (plan.layout.region().contains(square))
            add(square);
    };
    // Where the edge keeps all mass in, there is none to collect around the board at every move.
    const bool isClosed =
        !scenario.endless && scenario.edge != EdgeRule::Fall && plan.layout.region() == scenario.board;
    if (!isClosed || plan.direction == Direction::Backward)
        forEachNearEdge(plan.layout.region(), plan.layout.margin(), {}, add);
    std::ranges::for_each(scenario.holes, addMark);
    std::ranges::for_each(scenario.traps, addMark);
    for (StepPlan::Phase& phase : plan.phases) {
        if (!scenario.holes.empty() || !scenario.traps.empty())
            std::ranges::sort(phase.sinks);
        phase.firstGoal = phase.sinks.size();
    }
    std::ranges::for_each(scenario.goals, addMark);
}

} // namespace

StepPlan::StepPlan(const Scenario& scenario, Region region, Direction way)
    : rules(std::make_shared<Rules>(scenario)), direction(way), bitsPerMove(bitsToLift(scenario, *rules))
{
    const Rules::Colour colour =
        way == Direction::Forward ? rules->colourFrom(startsOf(scenario)) : Rules::Colour::Either;
    const Offset reach = rules->reach();
    layout = Layout(scenario.endless ? region : region.within(scenario.board), reach,
                    colour != Rules::Colour::Either);
    alternates = colour == Rules::Colour::Changed;
    spread = rules->slides() ? layout.size() : layout.distance(reach, 0) + 1;
    if (rules->slides())
        listLines(*this);
    else
        listLeaps(*this);
    listIrregularSquares(*this);
    listJumps(*this, scenario);
    listSinks(*this, scenario);
}

std::optional<std::size_t> StepPlan::sinkOf(Square square) const
{
    if (!layout.covers(square))
        return std::nullopt;
    const Phase& own = phase(layout.phase(square));
    const Cell cell = layout.cell(square);
    const std::span<const std::int32_t> sinks = own.sinks;
    for (const auto part : {sinks.first(own.firstGoal), sinks.subspan(own.firstGoal)}) {
        const auto found = std::lower_bound(part.begin(), part.end(), cell);
        if (found != part.end() && *found == cell)
            return static_cast<std::size_t>(&*found - sinks.data());
    }
    return std::nullopt;
}

} // namespace knightfall
