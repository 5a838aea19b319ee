#include "tests/support/random_documents.h"

#include "core/scenario/extent.h"
#include "core/scenario/starts.h"
#include "tests/support/plain_model.h"
#include "ui/picture/maps.h"

#include <numeric>

namespace knightfall::testing {
namespace {

bool oneIn(int count, std::mt19937& random)
{
    return randomBetween(random, 1, count) == 1;
}

void reduceWeights(std::vector<Step>& steps)
{
    for (Step& step : steps) {
        const Weight common = std::gcd(step.weight, step.divisor);
        step.weight /= common;
        step.divisor /= common;
    }
}

Starts inLowestTerms(Starts starts)
{
    Weight common = 0;
    for (const auto& [square, weight] : starts)
        common = std::gcd(common, weight);
    for (auto& [square, weight] : starts)
        weight /= common;
    return starts;
}

Scenario anyScenario(std::mt19937& random)
{
    Scenario scenario = sometimesEndless(randomWalkOnAGrid(random, 6), random);
    if (!scenario.endless && oneIn(2, random))
        scenario = withRulesOfSquares(scenario, random);
    // A file has its weights in lowest terms, and no start that plays no part.
    reduceWeights(scenario.steps);
    for (auto& [square, steps] : scenario.stepsAt)
        reduceWeights(steps);
    if (startsAnywhere(scenario))
        setStartsAnywhere(scenario);
    else
        setStarts(scenario, inLowestTerms(startsOf(scenario)));
    return scenario;
}

CaptionedScenario withAnyCaptions(const Scenario& scenario, std::mt19937& random)
{
    const QStringList texts{"", "", "a\\b\n\t%1 😀", " Ход «коня» \uFFFD", "\"moves\": 3"};
    const auto text = [&] { return texts.at(randomBetween(random, 0, 4)); };
    Captions captions{text(), text()};
    if (oneIn(3, random))
        captions.squareNames = {{firstStart(scenario), text()}};
    return {scenario, captions};
}

ViewOptions anyView(const Scenario& scenario, std::mt19937& random)
{
    ViewOptions view;
    forEachViewOption(view, [&](const char*, auto& option, const auto& names) {
        if (oneIn(2, random))
            option = names.at(random() % names.size()).value;
    });
    forEachViewSwitch([&](const char*, bool ViewOptions::*option) { view.*option = oneIn(2, random); });
    const auto square = [&] { return Square{randomBetween(random, -2, 5), randomBetween(random, -2, 5)}; };
    if (oneIn(3, random))
        view.on = {square(), square()};
    view.pin = square();
    if (oneIn(4, random))
        view.unit = Unit::Paths;
    if (oneIn(2, random))
        view.modulus = oneIn(2, random) ? 1'000'000'007 : randomBetween(random, 2, 12);
    if (const std::vector<Variation> variations = variationsFor(scenario);
        !variations.empty() && oneIn(2, random)) {
        Variation variation = variations[random() % variations.size()];
        variation.last = std::min(variation.last, variation.first + 3 * variation.step);
        view.vary = variation;
    }
    view.fold = randomBetween(random, 2, 3);
    if (oneIn(4, random))
        view.otherKeys = {{"zoom", "1.5"}};
    return view;
}

auto fieldsOf(const Scenario& scenario)
{
    const auto& [board, moves, start, piece, edge, holes, goals, steps, traps, endless, starts, jumps,
                 stepsAt, anywhere] = scenario;
    return std::tie(board, moves, start, piece, edge, holes, goals, steps, traps, endless, starts, jumps,
                    stepsAt, anywhere);
}

auto fieldsOf(const ViewOptions& view)
{
    const auto& [map, scale, palette, theme, unit, chartAxis, ask, coordinates, gutter, on, pin, destinations,
                 chart, hidesAnswer, matrix, vary, fold, modulus, otherKeys] = view;
    return std::tie(map, scale, palette, theme, unit, chartAxis, ask, coordinates, gutter, on, pin,
                    destinations, chart, hidesAnswer, matrix, vary, fold, modulus, otherKeys);
}

template <typename Struct, std::size_t place = 0>
QStringList defaultFieldsIn(const std::vector<Struct>& values, const QString& name)
{
    const Struct plain;
    if constexpr (place == std::tuple_size_v<decltype(fieldsOf(plain))>) {
        return {};
    } else {
        QStringList fields = defaultFieldsIn<Struct, place + 1>(values, name);
        const auto isDefault = [&](const Struct& value) {
            return std::get<place>(fieldsOf(value)) == std::get<place>(fieldsOf(plain));
        };
        if (std::ranges::all_of(values, isDefault))
            fields.push_front(QString("field %1 of %2").arg(place + 1).arg(name));
        return fields;
    }
}

} // namespace

Document randomDocument(std::mt19937& random)
{
    const auto [scenario, captions] = withAnyCaptions(anyScenario(random), random);
    Document document{scenario, anyView(scenario, random), randomBetween(random, 0, scenario.moves),
                      captions};
    if (oneIn(2, random)) {
        Scenario other = anyScenario(random);
        other.moves = scenario.moves;
        document.walks.push_back(withAnyCaptions(other, random));
    }
    for (const CaptionedScenario& walk : document.walks)
        document.view = fittedTo(walk.scenario, document.view);
    return document;
}

QStringList fieldsLeftAtTheirDefault(const std::vector<Document>& documents)
{
    std::vector<Scenario> scenarios;
    std::vector<ViewOptions> views;
    for (const Document& document : documents) {
        scenarios.push_back(document.scenario());
        views.push_back(document.view);
    }
    return defaultFieldsIn(scenarios, "Scenario") + defaultFieldsIn(views, "ViewOptions");
}

} // namespace knightfall::testing
