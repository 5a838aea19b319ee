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

std::vector<WeightedMove> inWholeWeights(const std::vector<Step>& steps)
{
    mpq_class sum;
    for (const Step& step : steps)
        sum += weightOf(step);
    mpz_class total = 1;
    for (const Step& step : steps)
        total = lcm(total, mpq_class(weightOf(step) / sum).get_den());
    if (total > toInteger(limits::totalWeight))
        throw InputError(
            "the weights are too fine: as whole numbers they add up to more than 1e18; use fewer digits");

    std::vector<WeightedMove> moves;
    moves.reserve(steps.size());
    for (const Step& step : steps)
        moves.push_back({offsetOf(step), toInt64(mpz_class(weightOf(step) / sum * total))});
    std::ranges::sort(moves, {}, &WeightedMove::offset);
    return moves;
}

} // namespace

mpq_class weightOf(const Step& step)
{
    return mpq_class(toInteger(step.weight)) / toInteger(step.divisor);
}

std::vector<WeightedMove> movesOf(const Scenario& scenario)
{
    return scenario.steps.empty() ? leapsOf(scenario.piece) : inWholeWeights(scenario.steps);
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
