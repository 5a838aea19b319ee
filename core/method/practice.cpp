#include "core/method/practice.h"

#include <algorithm>
#include <cmath>

namespace knightfall {
namespace {

bool isNearEnough(const TypedNumber& answer, double value)
{
    const bool isDecimal = answer.lastPlace > 0;
    return answer.isRounded(value, 2) || (isDecimal && std::abs(answer.value - value) <= 0.01 * value);
}

/// The slips that people make with the result of a step.
Marking::Value slipInResult(const TableTrace& trace, const TableStep& step, const std::set<Square>& picks,
                            const TypedNumber& answer)
{
    using enum Marking::Value;
    const auto held = [&](Square square) {
        return std::ldexp(trace.paths(step.move - 1)[square].get_d(), -3 * (step.move - 1));
    };
    const std::vector<Square> neighbours = trace.neighboursOf(step.square);
    const double sum = std::ldexp(trace.resultOf(step).get_d(), -3 * (step.move - 1));
    const auto feeders = std::ranges::count_if(neighbours, [&](Square square) { return held(square) > 0; });
    double pickedSum = 0;
    for (const Square pick : picks)
        pickedSum += held(pick);

    if (isNearEnough(answer, sum))
        return NotDivided;
    for (const std::ptrdiff_t count : {feeders, std::ssize(neighbours)}) {
        if (count > 0 && isNearEnough(answer, sum / static_cast<double>(count)))
            return DividedByCount;
    }
    return !picks.empty() && isNearEnough(answer, pickedSum / 8) ? RightForThePicks : Wrong;
}

/// The question that only this form of the program raises.
Quiz ownQuizOf(Form form)
{
    if (form == Form::Push)
        return Quiz::Dropped;
    return form == Form::Pull ? Quiz::Inflow : Quiz::Risk;
}

} // namespace

Quiz quizFor(Form form, int askedBefore)
{
    const std::array turns{Quiz::Result, Quiz::Falls, Quiz::Result, ownQuizOf(form)};
    return turns.at(static_cast<std::size_t>(askedBefore) % turns.size());
}

mpz_class answerTo(Quiz quiz, const TableTrace& trace, const TableStep& step)
{
    const auto falls = static_cast<int>(trace.fallsFrom(step.square).size());
    switch (quiz) {
    case Quiz::Falls:
        return falls;
    case Quiz::Dropped:
        return trace.resultOf(step) * falls;
    case Quiz::Inflow:
        return trace.resultOf(step) * 8;
    case Quiz::Risk:
        return (mpz_class(1) << (3 * static_cast<unsigned>(step.move))) - trace.resultOf(step);
    case Quiz::Result:
        break;
    }
    return trace.resultOf(step);
}

Marking mark(Quiz quiz, const TableTrace& trace, const TableStep& step, const std::set<Square>& picks,
             const TypedNumber& answer)
{
    Marking marking;
    const std::vector<Square> neighbours = trace.neighboursOf(step.square);
    for (const Square square : neighbours) {
        if (!picks.empty() && trace.paths(step.move - 1)[square] > 0 && !picks.contains(square))
            marking.missed.push_back(square);
    }
    for (const Square pick : picks) {
        if (std::ranges::count(neighbours, pick) == 0)
            marking.strays.push_back(pick);
    }

    using enum Marking::Value;
    const double right =
        std::ldexp(answerTo(quiz, trace, step).get_d(), quiz == Quiz::Falls ? 0 : -3 * step.move);
    // A whole number is meant exactly.
    const bool isWhole = answer.lastPlace == 1;
    const bool mustBeExact = isWhole || quiz == Quiz::Falls;
    const bool isOpposite = (quiz == Quiz::Falls && answer.equals(8 - right)) ||
                            (quiz == Quiz::Risk && isNearEnough(answer, 1 - right));
    if (mustBeExact ? answer.equals(right) : isNearEnough(answer, right))
        marking.value = Right;
    else if (quiz == Quiz::Result)
        marking.value = slipInResult(trace, step, picks, answer);
    else if (isOpposite)
        marking.value = Opposite;
    if (marking.value == Wrong && !isWhole && answer.isRounded(right, 1))
        marking.value = TooCoarse;
    return marking;
}

} // namespace knightfall
