#include "core/scenario/variation.h"

#include "core/numbers/big_numbers.h"
#include "core/numbers/decimal.h"
#include "core/scenario/move_notation.h"
#include "core/scenario/notation.h"
#include "core/scenario/starts.h"

#include <algorithm>

namespace knightfall {
namespace {

int parseChance(std::string_view what, std::string_view text)
{
    const std::optional<Numeral> number = readDecimal(text);
    const mpq_class parts = number ? mpq_class(number->value * Variation::certain) : mpq_class(-1);
    if (parts < 0 || parts > Variation::certain || parts.get_den() != 1)
        refuse(what, text, "is not a chance; use a decimal from 0 to 1, with up to six places");
    return static_cast<int>(toInt64(parts.get_num()));
}

std::vector<Step> stepsWithChance(const Scenario& scenario, Offset varied, int chance)
{
    const std::vector<WeightedMove> moves = movesOf(scenario);
    const auto own = std::ranges::find(moves, varied, &WeightedMove::offset);
    if (own == moves.end() || moves.size() == 1 || slides(scenario))
        throw InputError("the chance of move " + toText(varied) +
                         " cannot vary; it must be one of several that the piece leaps by");
    const mpz_class others = toInteger(totalWeight(moves) - own->weight);
    std::vector<Step> steps;
    std::vector<mpq_class> weights;
    for (const auto& [offset, weight] : moves) {
        const mpz_class part = offset == varied
                                   ? mpz_class(others * chance)
                                   : mpz_class(toInteger(weight) * (Variation::certain - chance));
        if (part != 0) {
            steps.push_back({offset.rows, offset.columns});
            weights.emplace_back(part);
        }
    }
    for (auto step = steps.begin(); const Weight weight : inWholeNumbers(weights))
        step++->weight = weight;
    return steps;
}

bool startsInTheCentre(const Scenario& scenario)
{
    return onlyStart(scenario) == scenario.board.centre();
}

/// The side of the smallest board that has all the squares that the scenario names.
int leastSideFor(const Scenario& scenario)
{
    Region named({0, 0}, {1, 1});
    if (!startsInTheCentre(scenario) && !startsAnywhere(scenario))
        named = named.including(regionOfStarts(scenario).last());
    for (const auto* marks : {&scenario.holes, &scenario.traps, &scenario.goals}) {
        for (const Square mark : *marks)
            named = named.including(mark);
    }
    for (const auto& [from, to] : scenario.jumps)
        named = named.including(from).including(to);
    for (const auto& [square, steps] : scenario.stepsAt)
        named = named.including(square);
    return std::max(named.size.rows, named.size.columns);
}

} // namespace

std::vector<int> Variation::values() const
{
    std::vector<int> all;
    for (int value = first; value <= last; value += step)
        all.push_back(value);
    return all;
}

std::string Variation::textOf(int value) const
{
    if (!move || value % certain == 0)
        return std::to_string(move ? value / certain : value);
    const std::string places = std::to_string(certain + value);
    return "0." + places.substr(1, places.find_last_not_of('0'));
}

std::optional<double> Variation::presentIn(const Scenario& scenario) const
{
    if (!move)
        return !scenario.endless && scenario.board.rows == scenario.board.columns
                   ? std::optional<double>(scenario.board.rows)
                   : std::nullopt;
    const std::vector<WeightedMove> moves = movesOf(scenario);
    const auto own = std::ranges::find(moves, *move, &WeightedMove::offset);
    if (own == moves.end() || slides(scenario))
        return std::nullopt;
    return static_cast<double>(own->weight) / static_cast<double>(totalWeight(moves));
}

bool Variation::followsTheCentre(const Scenario& scenario) const
{
    return !move && !keepsStart && startsInTheCentre(scenario);
}

Scenario Variation::appliedTo(Scenario scenario, int value) const
{
    if (move) {
        scenario.steps = stepsWithChance(scenario, *move, value);
    } else if (scenario.endless) {
        throw InputError("the endless board has no side to vary");
    } else if (scenario.board.rows != scenario.board.columns) {
        throw InputError("board " + toText(scenario.board) +
                         " would become a square; only a square board's side can vary");
    } else {
        const bool isCentred = followsTheCentre(scenario);
        scenario.board = {value, value};
        if (isCentred)
            setStart(scenario, scenario.board.centre());
    }
    validate(scenario);
    return scenario;
}

Variation parseVariation(std::string_view what, std::string_view text)
{
    const std::size_t sign = text.find('=');
    const std::size_t dots = text.find("..", sign);
    const std::size_t bar = text.find('/', dots);
    const bool isBoard = lowerCase(trimmed(text.substr(0, sign))) == "board";
    if (dots == std::string_view::npos || (!isBoard && bar == std::string_view::npos))
        refuse(what, text,
               "is not a range; use board=FROM..TO, or MOVE=FROM..TO/STEP such as right=0.1..0.9/0.1");
    const auto read = [&](std::size_t from, std::size_t to) {
        const std::string_view part = text.substr(from, to - from);
        return isBoard ? parseWhole(what, part, 1, limits::side) : parseChance(what, part);
    };
    Variation variation;
    if (!isBoard)
        variation.move = parseMove(what, text.substr(0, sign));
    variation.first = read(sign + 1, dots);
    variation.last = read(dots + 2, bar);
    if (bar != std::string_view::npos)
        variation.step = read(bar + 1, text.size());
    if (variation.first > variation.last || variation.step == 0)
        refuse(what, text, "is an empty range; FROM must not be above TO, and STEP must be above 0");
    if ((variation.last - variation.first) / variation.step >= limits::curvePoints)
        refuse(what, text, "has too many values; the limit is " + grouped(limits::curvePoints));
    return variation;
}

std::string toText(const Variation& variation)
{
    const std::string name = variation.move ? toText(*variation.move) : "board";
    const std::string range =
        name + '=' + variation.textOf(variation.first) + ".." + variation.textOf(variation.last);
    const bool needsStep = variation.move || variation.step > 1;
    return needsStep ? range + '/' + variation.textOf(variation.step) : range;
}

std::vector<Variation> variationsFor(const Scenario& scenario)
{
    constexpr int intervals = 50;
    std::vector<Variation> variations;
    if (Variation().presentIn(scenario)) {
        const int first = leastSideFor(scenario);
        const int last = std::max({scenario.board.rows, 25, std::min(2 * first, limits::sliderSide)});
        variations.push_back({.first = first, .last = last, .step = (last - first) / intervals + 1});
    }
    if (scenario.steps.size() > 1) {
        for (const WeightedMove& move : movesOf(scenario))
            variations.push_back({.move = move.offset,
                                  .first = 0,
                                  .last = Variation::certain,
                                  .step = Variation::certain / intervals});
    }
    return variations;
}

} // namespace knightfall
