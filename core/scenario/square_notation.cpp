#include "core/scenario/square_notation.h"

#include "core/scenario/move_notation.h"
#include "core/scenario/notation.h"

#include <optional>

namespace knightfall {
namespace {

struct PlaceAndRest {
    std::string place;
    /// What follows the first colon, if there is one.
    std::optional<std::string> rest;
};

PlaceAndRest splitAtColon(const std::string& text)
{
    const std::size_t colon = text.find(':');
    return {text.substr(0, colon),
            colon == std::string::npos ? std::nullopt : std::optional(text.substr(colon + 1))};
}

/// Refuses a rectangle of more than `room` squares before it takes any memory.
Region parseAtMost(std::int64_t room, std::string_view what, const std::string& place,
                   const Scenario& scenario)
{
    const Region squares = parseRegion(what, place, scenario);
    if (squares.size.squares() > room)
        refuse(what, place, "makes too many squares; there is room for " + grouped(room) + " more");
    return squares;
}

} // namespace

void parseStartsInto(std::string_view what, std::span<const std::string> texts, Scenario& scenario,
                     WeightReview& review)
{
    if (texts.size() == 1 && lowerCase(trimmed(texts.front())) == "all") {
        setStartsAnywhere(scenario);
        return;
    }
    std::map<Square, WeightReview::Entry> given;
    for (const std::string& text : texts) {
        const auto [place, weightText] = splitAtColon(text);
        const Region squares = parseAtMost(limits::starts - std::ssize(given), what, place, scenario);
        const std::string name = std::string(what) + ' ' + toText(squares.origin) + ": the weight";
        const mpq_class weight = weightText ? weightOf(parseWeight(name, *weightText, {})) : 1;
        forEachSquare(squares, [&](Square square) {
            if (!given.emplace(square, WeightReview::Entry{text, toText(square), weight}).second)
                refuse(what, text, "names a start twice; give it once, with a weight");
        });
    }
    std::vector<WeightReview::Entry> entries;
    std::vector<mpq_class> weights;
    for (const auto& [square, entry] : given) {
        entries.push_back(entry);
        weights.push_back(entry.weight);
    }
    review.review(what, entries);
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
        const auto [place, rest] = splitAtColon(text);
        const Square from = parseSquareOf(what, place, scenario);
        if (!rest)
            refuse(what, text, "is not a jump; use FROM:TO, such as 0,1:0,38");
        const Square to = parseSquareOf(what, *rest, scenario);
        if (jumps.emplace(from, to).first->second != to)
            refuse(what, text, "is a second jump from " + toText(from) + "; a square can have only one");
    }
    return jumps;
}

std::map<Square, std::vector<Step>> parseStepsAt(std::string_view what, std::span<const std::string> texts,
                                                 const Scenario& scenario, WeightReview& review)
{
    std::map<Square, std::vector<std::string>> bySquare;
    std::int64_t room = limits::stepsOfSquares;
    for (const std::string& text : texts) {
        const PlaceAndRest given = splitAtColon(text);
        const Region squares = parseAtMost(room, what, given.place, scenario);
        if (!given.rest)
            refuse(what, text, "has no move; use SQUARE:MOVE or SQUARE:MOVE:WEIGHT, such as 0,3:left:0.3");
        room -= squares.size.squares();
        forEachSquare(squares, [&](Square square) { bySquare[square].push_back(*given.rest); });
    }
    std::map<Square, std::vector<Step>> steps;
    for (const auto& [square, own] : bySquare)
        steps[square] = parseSteps(std::string(what) + ' ' + toText(square), own, review);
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
