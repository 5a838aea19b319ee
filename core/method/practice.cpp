#include "core/method/practice.h"

#include <cmath>

namespace knightfall {

Marking mark(const TableTrace& trace, const TableStep& step, const std::set<Square>& picks,
             const TypedNumber& answer)
{
    const auto held = [&](Square square) {
        return std::ldexp(trace.paths(step.move - 1)[square].get_d(), -3 * (step.move - 1));
    };
    Marking marking;
    const std::vector<Square> sources = trace.sourcesOf(step.square);
    double sum = 0;
    double feeders = 0;
    for (const Square source : sources) {
        sum += held(source);
        feeders += held(source) > 0 ? 1 : 0;
        if (held(source) > 0 && !picks.contains(source))
            marking.missed.push_back(source);
    }
    double pickedSum = 0;
    for (const Square pick : picks) {
        pickedSum += held(pick);
        if (std::ranges::count(sources, pick) == 0)
            marking.strays.push_back(pick);
    }

    const auto is = [&](double value) {
        const bool isDecimal = answer.lastPlace > 0;
        return answer.isRounded(value, 2) || (isDecimal && std::abs(answer.value - value) <= 0.01 * value);
    };
    using enum Marking::Value;
    if (is(sum / 8))
        marking.value = Right;
    else if (is(sum))
        marking.value = NotDivided;
    else if (sum > 0 && (is(sum / feeders) || is(sum / static_cast<double>(sources.size()))))
        marking.value = DividedByCount;
    else if (!picks.empty() && is(pickedSum / 8))
        marking.value = RightForThePicks;
    else if (answer.isRounded(sum / 8, 1))
        marking.value = TooCoarse;
    return marking;
}

} // namespace knightfall
