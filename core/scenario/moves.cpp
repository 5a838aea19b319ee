#include "core/scenario/moves.h"

#include "core/numbers/big_numbers.h"

#include <numeric>

namespace knightfall {
namespace {

std::vector<WeightedMove> leapsOf(Piece piece)
{
    const bool allAround = piece.kind() == Piece::Kind::King || piece.kind() == Piece::Kind::Queen;
    const int reach = piece.longSide();
    std::vector<WeightedMove> leaps;
    leaps.reserve(8);
    for (int rows = -reach; rows <= reach; ++rows) {
        for (int columns = -reach; columns <= reach; ++columns) {
            const int shorter = std::min(std::abs(rows), std::abs(columns));
            const int longer = std::max(std::abs(rows), std::abs(columns));
            if (longer == reach && (allAround || shorter == piece.shortSide()))
                leaps.push_back({{rows, columns}});
        }
    }
    return leaps;
}

} // namespace

mpq_class weightOf(const Step& step)
{
    return mpq_class(toInteger(step.weight)) / toInteger(step.divisor);
}

std::vector<WeightedMove> movesOf(const Scenario& scenario)
{
    return scenario.steps.empty() ? leapsOf(scenario.piece) : movesOf(scenario.steps);
}

std::vector<WeightedMove> movesOf(std::span<const Step> steps)
{
    std::vector<mpq_class> weights(steps.size());
    std::ranges::transform(steps, weights.begin(), weightOf);
    std::vector<WeightedMove> moves;
    moves.reserve(steps.size());
    for (const Weight weight : inWholeNumbers(weights))
        moves.push_back({offsetOf(steps[moves.size()]), weight});
    std::ranges::sort(moves, {}, &WeightedMove::offset);
    return moves;
}

std::vector<Weight> inWholeNumbers(std::span<const mpq_class> weights)
{
    mpq_class sum;
    for (const mpq_class& weight : weights)
        sum += weight;
    mpz_class total = 1;
    for (const mpq_class& weight : weights) {
        total = lcm(total, mpq_class(weight / sum).get_den());
        if (total > toInteger(limits::totalWeight))
            throw InputError(
                "the weights are too fine: as whole numbers they add up to more than 1e18; use fewer digits");
    }
    std::vector<Weight> whole;
    whole.reserve(weights.size());
    for (const mpq_class& weight : weights)
        whole.push_back(toInt64(mpz_class(weight / sum * total)));
    return whole;
}

Weight totalWeight(std::span<const WeightedMove> moves)
{
    Weight total = 0;
    for (const WeightedMove& move : moves)
        total += move.weight;
    return total;
}

Offset reachOf(std::span<const WeightedMove> moves)
{
    Offset reach;
    for (const auto& [offset, weight] : moves)
        reach = {std::max(reach.rows, std::abs(offset.rows)),
                 std::max(reach.columns, std::abs(offset.columns))};
    return reach;
}

Offset reachOf(const Scenario& scenario)
{
    std::vector<WeightedMove> moves = movesOf(scenario);
    for (const auto& [square, steps] : scenario.stepsAt) {
        for (const Step& step : steps)
            moves.push_back({offsetOf(step)});
    }
    return reachOf(moves);
}

Spread spreadOf(std::span<const WeightedMove> moves, int Offset::*axis)
{
    const auto total = static_cast<double>(totalWeight(moves));
    Spread spread;
    for (const auto& [offset, weight] : moves) {
        spread.mean += static_cast<double>(weight) / total * (offset.*axis);
        spread.spacing = std::gcd(spread.spacing, offset.*axis - moves.front().offset.*axis);
    }
    for (const auto& [offset, weight] : moves)
        spread.variance +=
            static_cast<double>(weight) / total * (offset.*axis - spread.mean) * (offset.*axis - spread.mean);
    return spread;
}

bool spreadsByColumn(std::span<const WeightedMove> moves)
{
    return spreadOf(moves, &Offset::columns).spacing > 0 || spreadOf(moves, &Offset::rows).spacing == 0;
}

} // namespace knightfall
