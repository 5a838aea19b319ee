#include "core/mistakes/suspects/pairs.h"

#include <algorithm>
#include <cmath>

namespace knightfall {
namespace {

/// For a solution that makes `extra` moves too many. With no move asked for, such solutions answer anything.
Correction movesOffBy(Mistake mistake, int extra)
{
    return {mistake, [extra](const Attempt& each) -> std::optional<Attempt> {
                if (each.tried.moves == 0)
                    return std::nullopt;
                return Attempt{{each.tried.side, each.tried.moves + extra, each.tried.start}, each.got};
            }};
}

/// For a solution whose answers are too large by 8 to the power `power(k)`.
Correction scaledBy(Mistake mistake, int (*power)(int))
{
    return {mistake, [power](const Attempt& each) -> std::optional<Attempt> {
                if (each.tried.moves == 0)
                    return std::nullopt;
                return Attempt{each.tried, std::ldexp(each.got, -3 * power(each.tried.moves)), each.expected};
            }};
}

} // namespace

bool losesWithoutAMove(std::span<const Attempt> attempts)
{
    const auto hasNoMove = [](const Attempt& each) { return each.tried.moves == 0; };
    return std::ranges::any_of(attempts, hasNoMove) &&
           std::ranges::any_of(attempts, [](const Attempt& each) { return each.got > 0; }) &&
           std::ranges::none_of(attempts,
                                [&](const Attempt& each) { return hasNoMove(each) && each.got != 0; });
}

std::vector<Attempt> Correction::of(std::span<const Attempt> attempts) const
{
    std::vector<Attempt> corrected;
    if (mistake == Mistake::ZeroMovesLose && !losesWithoutAMove(attempts))
        return corrected;
    int wrong = 0;
    for (const Attempt& attempt : attempts) {
        if (const std::optional<Attempt> each = ofOne(attempt)) {
            corrected.push_back(*each);
            wrong += attempt.isRight() ? 0 : 1;
        }
    }
    // Otherwise a second mistake could be found that only undoes this one.
    return wrong >= Evidence::fewestWrong ? corrected : std::vector<Attempt>();
}

std::vector<Correction> corrections()
{
    const auto withAMove = [](const Attempt& each) {
        return each.tried.moves > 0 ? std::optional(each) : std::nullopt;
    };
    const auto fromZero = [](const Attempt& each) -> std::optional<Attempt> {
        const auto [side, moves, start] = each.tried;
        if (start.row == 0 || start.column == 0)
            return std::nullopt;
        return Attempt{{side, moves, start + Offset{-1, -1}}, each.got};
    };
    return {movesOffBy(Mistake::MoveTooMany, 1),
            movesOffBy(Mistake::MoveTooFew, -1),
            {Mistake::ZeroMovesLose, withAMove},
            {Mistake::OneBased, fromZero},
            scaledBy(Mistake::NotDivided, [](int moves) { return moves; }),
            scaledBy(Mistake::WrongPower, [](int) { return 1; }),
            scaledBy(Mistake::WrongPower, [](int) { return -1; })};
}

void forEachLoopPair(
    const std::function<void(const Diagnosis&, const Diagnosis&, const MistakeModel&)>& visit)
{
    for (const auto& [slip, jumps] : slips()) {
        for (const std::vector<Suspect>& others : {boundsSuspects(jumps), tableSuspects({jumps})}) {
            for (const Suspect& other : others)
                visit(slip, other.diagnosis, other.model);
        }
    }
    // A table has no squares beyond the board, so its edge can only be too near.
    constexpr std::array<IndexRange, 4> ranges{{{0, -1}, {1, -1}, {0, -2}, {1, -2}}};
    for (const IndexRange rows : ranges) {
        for (const IndexRange columns : ranges) {
            if (rows == IndexRange() && columns == rows)
                continue;
            for (const Suspect& other : tableSuspects({.rows = rows, .columns = columns}))
                visit({.mistake = Mistake::Bounds, .rows = rows, .columns = columns}, other.diagnosis,
                      other.model);
        }
    }
}

} // namespace knightfall
