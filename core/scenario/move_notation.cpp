#include "core/scenario/move_notation.h"

#include "core/numbers/big_numbers.h"
#include "core/numbers/decimal.h"

#include <algorithm>
#include <numeric>

namespace knightfall {
namespace {

/// `weight` to 17 decimal places, if that keeps 12 of its digits. Such weights fit `limits::totalWeight` as
/// long as they add up to 10 at most.
mpq_class withoutExcessPlaces(const mpq_class& weight)
{
    const mpz_class scale = toInteger(100'000'000'000'000'000);
    const mpq_class rounded = mpq_class(mpz_class(weight * scale + mpq_class(1, 2))) / scale;
    return abs(rounded - weight) * toInteger(1'000'000'000'000) <= weight ? rounded : weight;
}

} // namespace

Offset parseMove(std::string_view what, std::string_view text)
{
    if (const auto named = findName(text, moveNames))
        return *named;
    const std::size_t comma = text.find(',');
    const auto rows = readWhole(text.substr(0, comma));
    const auto columns = comma == std::string_view::npos ? std::nullopt : readWhole(text.substr(comma + 1));
    if (!rows || !columns)
        refuse(what, text, "is not a move; use ROWS,COLUMNS, or " + listOf(moveNames));
    if (std::min(*rows, *columns) < -limits::leap || std::max(*rows, *columns) > limits::leap)
        refuse(what, text,
               "is too long a move; use up to " + std::to_string(limits::leap) + " rows and columns");
    return {static_cast<int>(*rows), static_cast<int>(*columns)};
}

Step parseStep(std::string_view what, std::string_view text)
{
    const std::size_t colon = text.find(':');
    const Offset offset = parseMove(what, text.substr(0, colon));
    if (colon == std::string_view::npos)
        return {offset.rows, offset.columns};
    return parseWeight(std::string(what) + ' ' + toText(offset) + ": the weight", text.substr(colon + 1),
                       offset);
}

std::vector<Step> parseSteps(std::string_view what, std::span<const std::string> texts, WeightReview& review)
{
    std::vector<Step> steps;
    std::vector<WeightReview::Entry> weights;
    for (const std::string& text : texts) {
        const Step& step = steps.emplace_back(parseStep(what, text));
        weights.push_back({text, toText(offsetOf(step)), weightOf(step)});
    }
    review.review(what, weights);
    return steps;
}

Step parseWeight(std::string_view what, std::string_view text, Offset offset)
{
    const std::optional<Numeral> number = readRatio(text);
    if (!number)
        refuse(what, text, "is not a number such as 3, 0.6 or 2/3");
    if (number->value <= 0)
        refuse(what, text, "must be above 0; leave out what has no chance");
    const mpq_class weight = number->lastPlace ? withoutExcessPlaces(number->value) : number->value;
    if (std::max(weight.get_num(), weight.get_den()) > toInteger(limits::totalWeight))
        refuse(what, text, "has too many digits; use up to 18, with up to 17 after the point");
    return {offset.rows, offset.columns, toInt64(weight.get_num()), toInt64(weight.get_den())};
}

std::string toText(Offset offset)
{
    const std::string_view name = nameOf(offset, moveNames);
    return name.empty() ? toText(Square{offset.rows, offset.columns}) : std::string(name);
}

std::string toText(const Step& step)
{
    return toText(offsetOf(step)) + ':' + ratioText(step.weight, step.divisor);
}

std::string ratioText(Weight numerator, Weight denominator)
{
    constexpr Weight tenThousand = 10'000;
    const Weight common = std::gcd(numerator, denominator);
    numerator /= common;
    denominator /= common;
    if (denominator == 1)
        return std::to_string(numerator);
    if (tenThousand % denominator != 0)
        return std::to_string(numerator) + '/' + std::to_string(denominator);
    const std::string decimals =
        std::to_string(tenThousand + numerator % denominator * (tenThousand / denominator));
    return std::to_string(numerator / denominator) + '.' + decimals.substr(1, decimals.find_last_not_of('0'));
}

} // namespace knightfall
