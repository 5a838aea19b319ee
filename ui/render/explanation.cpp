#include "ui/render/explanation.h"

namespace knightfall {
namespace {

using Kind = Explanation::Kind;

int divisorFor(const Heatmap& heatmap, int choices)
{
    return heatmap.unit == Unit::Paths ? 1 : choices;
}

/// Adds an arrow for each move from the square, and returns how many of them land on each destination.
std::map<Square, int> pointToDestinations(Explanation& explanation, const Rules& rules)
{
    std::vector<Square> landings;
    rules.destinations(explanation.square, landings);
    std::map<Square, int> ways;
    for (const Square landing : landings) {
        explanation.arrows.push_back({explanation.square, landing, rules.fate(landing)});
        ++ways[landing];
    }
    return ways;
}

void sumSources(Explanation& explanation, const Heatmap& heatmap, const Rules& rules)
{
    const Fate fate = rules.fate(explanation.square);
    std::map<int, std::vector<Explanation::Term>> byDivisor;
    for (const Rules::Source& source : rules.sources(explanation.square)) {
        const Amount held = heatmap.previous(source.square);
        if (held.value.isZero())
            continue;
        byDivisor[divisorFor(heatmap, source.choices)].push_back({source.square, held, source.ways});
        explanation.arrows.push_back({source.square, explanation.square, fate});
        explanation.marks[source.square] = held;
    }
    for (auto& [divisor, terms] : byDivisor)
        explanation.groups.push_back({std::move(terms), divisor});
    explanation.kind = byDivisor.empty() ? Kind::Unreached : Kind::Sum;
    if (fate != Fate::Continues && heatmap.drain)
        explanation.result = heatmap.drain->takenThisMove(explanation.square);
}

void averageDestinations(Explanation& explanation, const Heatmap& heatmap, const Rules& rules)
{
    const std::map<Square, int> destinations = pointToDestinations(explanation, rules);
    if (explanation.value.value.isInfinite()) {
        explanation.kind = Kind::Endless;
        return;
    }
    Explanation::Group group{{}, divisorFor(heatmap, static_cast<int>(explanation.arrows.size()))};
    int waysOff = 0;
    for (const auto& [landing, ways] : destinations) {
        if (!rules.board().contains(landing)) {
            waysOff += ways;
            continue;
        }
        const Amount amount = rules.fate(landing) == Fate::Continues ? heatmap.previous(landing) : Amount{};
        group.terms.push_back({landing, amount, ways});
        explanation.marks[landing] = amount;
    }
    if (waysOff > 0)
        group.terms.push_back({std::nullopt, {}, waysOff});
    explanation.kind = Kind::Sum;
    explanation.constant = heatmap.recurrence.constant;
    explanation.groups = {group};
}

void splitAmongDestinations(Explanation& explanation, const Heatmap& heatmap, const Rules& rules)
{
    const std::map<Square, int> destinations = pointToDestinations(explanation, rules);
    const auto choices = static_cast<int>(explanation.arrows.size());
    explanation.kind = Kind::Split;
    explanation.groups = {{{{explanation.square, explanation.value}}, divisorFor(heatmap, choices)}};
    explanation.result = explanation.value.part(1, choices);
    for (const auto& [landing, ways] : destinations) {
        if (rules.board().contains(landing))
            explanation.marks[landing] = explanation.value.part(ways, choices);
    }
}

} // namespace

Explanation explain(const Picture& picture, Square square, Flow flow)
{
    const Heatmap& heatmap = picture.heatmap;
    const Rules& rules = *picture.frame.rules;
    Explanation explanation{square};
    if (!heatmap.field)
        return explanation;
    explanation.value = explanation.result = heatmap.value(square);

    const Fate fate = rules.fate(square);
    const bool forward = heatmap.recurrence.kind == Recurrence::Kind::FromSources;
    const bool goesOn = fate == Fate::Continues || (fate == Fate::Reached && picture.frame.move() == 0);
    if (!forward && fate == Fate::Lost)
        explanation.kind = Kind::NoStart;
    else if (forward && flow == Flow::Destinations && goesOn)
        splitAmongDestinations(explanation, heatmap, rules);
    else if (!heatmap.previous)
        explanation.kind = picture.frame.move() == 0 ? Kind::BaseCase : Kind::Unknown;
    else if (forward)
        sumSources(explanation, heatmap, rules);
    else
        averageDestinations(explanation, heatmap, rules);
    return explanation;
}

} // namespace knightfall
