#include "core/kernel/step_plan.h"

#include <algorithm>

namespace knightfall {
namespace {

/// Whether the piece is on one colour of square at a time.
bool keepsToOneColour(const Scenario& scenario, const Rules& rules)
{
    if (scenario.piece.kind() != Piece::Kind::Leaper)
        return false;
    if (scenario.edge != EdgeRule::Legal)
        return scenario.edge == EdgeRule::Fall;
    // Only the start can lack a legal move: any other square has the way back.
    std::vector<Square> landings;
    rules.destinations(scenario.start, landings);
    return landings.front() != scenario.start;
}

/// The squares with a leap off the board or into a hole, unless such a leap simply falls.
std::vector<Square> detourSquares(const Scenario& scenario, const Rules& rules)
{
    std::vector<Square> squares;
    if (scenario.edge == EdgeRule::Fall)
        return squares;
    const int depth = scenario.piece.slides() ? limits::sliderSide : scenario.piece.longSide();
    forEachNearEdge(scenario.board, 0, depth, [&](Square square) { squares.push_back(square); });
    for (const Square hole : scenario.holes) {
        for (const Offset offset : rules.offsets())
            squares.push_back(hole + offset);
    }
    std::erase_if(squares, [&](Square square) { return rules.fate(square) == Fate::Lost; });
    std::ranges::sort(squares);
    squares.erase(std::unique(squares.begin(), squares.end()), squares.end());
    return squares;
}

StepPlan::Phase& phaseOf(StepPlan& plan, Square square)
{
    return plan.phases[static_cast<std::size_t>(plan.layout.phase(square))];
}

void listDetours(StepPlan& plan, const Scenario& scenario, const Rules& rules)
{
    std::vector<Square> landings;
    for (const Square square : detourSquares(scenario, rules)) {
        rules.destinations(square, landings);
        StepPlan::Phase& phase = phaseOf(plan, square);
        phase.detours.push_back({plan.layout.cell(square), static_cast<std::uint32_t>(phase.targets.size()),
                                 static_cast<std::uint32_t>(landings.size())});
        for (const Square landing : landings)
            phase.targets.push_back(static_cast<std::int32_t>(plan.layout.cell(landing)));
    }
}

void listSinks(StepPlan& plan, const Scenario& scenario)
{
    const auto add = [&](Square square) {
        phaseOf(plan, square).sinks.push_back(static_cast<std::int32_t>(plan.layout.cell(square)));
    };
    forEachNearEdge(scenario.board, plan.layout.margin(), 0, add);
    std::ranges::for_each(scenario.holes, add);
    for (StepPlan::Phase& phase : plan.phases) {
        if (!scenario.holes.empty())
            std::ranges::sort(phase.sinks);
        phase.firstGoal = phase.sinks.size();
    }
    std::ranges::for_each(scenario.goals, add);
}

} // namespace

StepPlan::StepPlan(const Scenario& scenario, Direction direction)
{
    const Rules rules(scenario);
    const Piece piece = scenario.piece;
    const bool halved = direction == Direction::Forward && keepsToOneColour(scenario, rules);
    layout = Layout(scenario.board, piece.longSide(), halved);
    alternates = halved && (piece.shortSide() + piece.longSide()) % 2 == 1;
    bitsPerMove = rules.offsets().size() == 8 ? 3 : 2;

    const bool local = !piece.slides() && scenario.edge != EdgeRule::Wrap;
    spread = local ? layout.distance({piece.longSide(), piece.longSide()}, 0) + 1 : layout.size();
    if (!piece.slides()) {
        for (const Offset offset : rules.offsets()) {
            phases[0].distances.push_back(layout.distance(offset, 0));
            phases[1].distances.push_back(layout.distance(offset, 1));
        }
    }
    listDetours(*this, scenario, rules);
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
