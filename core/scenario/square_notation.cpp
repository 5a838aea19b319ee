#include "core/scenario/square_notation.h"

#include "core/scenario/move_notation.h"
#include "core/scenario/notation.h"

#include <algorithm>
#include <optional>

namespace knightfall {
namespace {

struct SquareAndRest {
    Square square;
    /// What follows the first colon, if there is one.
    std::optional<std::string> rest;
};

SquareAndRest splitAtColon(std::string_view what, const std::string& text, const Scenario& scenario)
{
    const std::size_t colon = text.find(':');
    return {parseSquareOf(what, text.substr(0, colon), scenario),
            colon == std::string::npos ? std::nullopt : std::optional(text.substr(colon + 1))};
}

} // namespace

void parseStartsInto(std::string_view what, std::span<const std::string> texts, Scenario& scenario)
{
    if (texts.size() == 1 && lowerCase(trimmed(texts.front())) == "all") {
        setStartsAnywhere(scenario);
        return;
    }
    std::map<Square, mpq_class> given;
    const std::string* bare = nullptr;
    for (const std::string& text : texts) {
        const auto [square, weight] = splitAtColon(what, text, scenario);
        bare = weight ? bare : &text;
        const std::string name = std::string(what) + ' ' + toText(square) + ": the weight";
        if (!given.emplace(square, weight ? weightOf(parseWeight(name, *weight, {})) : 1).second)
            refuse(what, text, "names a start twice; give it once, with a weight");
    }
    std::vector<mpq_class> weights;
    for (const auto& [square, weight] : given) {
        if (bare != nullptr && weight.get_den() != 1)
            refuse(
                what, *bare,
                "needs a weight: beside weights that are not whole, it may mean 1, or what they leave of 1");
        weights.push_back(weight);
    }
    Starts starts;
    for (auto start = given.begin(); const Weight weight : inWholeNumbers(weights))
        starts[start++->first] = weight;
    setStarts(scenario, std::move(starts));
}

std::map<Square, Square> parseJumps(std::string_view what, std::span<const std::string> texts,
                                    const Scenario& scenario)
{
    std::map<Square, Square> jumps;
    for (const std::string& text : texts) {
        const auto [from, rest] = splitAtColon(what, text, scenario);
        if (!rest)
            refuse(what, text, "is not a jump; use FROM:TO, such as 0,1:0,38");
        const Square to = parseSquareOf(what, *rest, scenario);
        if (jumps.emplace(from, to).first->second != to)
            refuse(what, text, "is a second jump from " + toText(from) + "; a square can have only one");
    }
    return jumps;
}

std::map<Square, std::vector<Step>> parseStepsAt(std::string_view what, std::span<const std::string> texts,
                                                 const Scenario& scenario)
{
    std::map<Square, std::vector<std::string>> bySquare;
    for (const std::string& text : texts) {
        const auto [square, step] = splitAtColon(what, text, scenario);
        if (!step)
            refuse(what, text, "has no move; use SQUARE:MOVE or SQUARE:MOVE:WEIGHT, such as 0,3:left:0.3");
        bySquare[square].push_back(*step);
    }
    std::map<Square, std::vector<Step>> steps;
    for (const auto& [square, own] : bySquare)
        steps[square] = parseSteps(std::string(what) + ' ' + toText(square), own);
    return steps;
}

std::vector<std::string> startTexts(const Scenario& scenario)
{
    if (startsAnywhere(scenario))
        return {"all"};
    std::vector<std::string> texts;
    for (const auto& [square, weight] : onlyStart(scenario) ? Starts() : startsOf(scenario))
        texts.push_back(toText(square) + ':' + std::to_string(weight));
    return texts;
}

std::vector<std::string> jumpTexts(const Scenario& scenario)
{
    std::vector<std::string> texts;
    texts.reserve(scenario.jumps.size());
    for (const auto& [from, to] : scenario.jumps)
        texts.push_back(toText(from) + ':' + toText(to));
    return texts;
}

std::vector<std::string> stepAtTexts(const Scenario& scenario)
{
    std::vector<std::string> texts;
    for (const auto& [square, steps] : scenario.stepsAt) {
        for (const Step& step : steps)
            texts.push_back(toText(square) + ':' + toText(step));
    }
    return texts;
}

} // namespace knightfall
