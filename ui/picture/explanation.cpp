#include "ui/picture/explanation.h"

namespace knightfall {
namespace {

using Kind = Explanation::Kind;

using Term = Explanation::Term;

int divisorFor(const Explanation& explanation, const Heatmap& heatmap, Weight total)
{
    return heatmap.unit == Unit::Paths || explanation.isWeighted ? 1 : static_cast<int>(total);
}

/// Adds an arrow for each move from the square. Returns a term without an amount for each destination, with
/// those off the board as one, last. Without weights, each move weighs 1.
std::vector<Term> pointToDestinations(Explanation& explanation, const Rules& rules)
{
    std::vector<Rules::Landing> landings;
    const Weight weightOfAll = rules.destinations(explanation.square, landings);
    std::map<Square, Term> onBoard;
    Term offBoard{.square = std::nullopt, .amount = {}, .ways = 0};
    for (const auto& [landing, weight] : landings) {
        explanation.arrows.push_back(
            {explanation.square, landing, rules.fate(landing), explanation.isWeighted ? weight : 1});
        Term& term = rules.isOnBoard(landing)
                         ? onBoard.try_emplace(landing, Term{landing, {}, 0}).first->second
                         : offBoard;
        ++term.ways;
        term.weight += explanation.arrows.back().weight;
        term.total = explanation.isWeighted ? weightOfAll : std::ssize(landings);
    }
    std::vector<Term> terms;
    terms.reserve(onBoard.size() + 1);
    for (const auto& [square, term] : onBoard)
        terms.push_back(term);
    if (offBoard.ways > 0)
        terms.push_back(offBoard);
    return terms;
}

void sumSources(Explanation& explanation, const Picture& picture)
{
    const Heatmap& heatmap = picture.heatmap;
    const Rules& rules = *picture.frame.rules;
    const Fate fate = rules.fate(explanation.square);
    std::map<int, std::vector<Term>> byDivisor;
    for (const auto& [source, ways, weight, total] : rules.sources(explanation.square)) {
        const Amount held = heatmap.previous(source);
        if (held.value.isZero())
            continue;
        byDivisor[divisorFor(explanation, heatmap, total)].push_back({source, held, ways, weight, total});
        explanation.arrows.push_back({source, explanation.square, fate});
        explanation.marks[source] = held;
    }
    for (auto& [divisor, terms] : byDivisor)
        explanation.groups.push_back({std::move(terms), divisor});
    if (heatmap.recurrence.constant != 0 && isStart(picture.scenario(), explanation.square)) {
        const Starts starts = startsOf(picture.scenario());
        explanation.constant = starts.at(explanation.square);
        explanation.constantOutOf = totalWeight(starts);
    }
    explanation.kind = byDivisor.empty() && explanation.constant == 0 ? Kind::Unreached : Kind::Sum;
    if (fate != Fate::Continues && heatmap.drain)
        explanation.result = heatmap.drain->takenThisMove(explanation.square);
}

void averageDestinations(Explanation& explanation, const Heatmap& heatmap, const Rules& rules)
{
    std::vector<Term> terms = pointToDestinations(explanation, rules);
    for (Term& term : terms) {
        if (!term.square)
            continue;
        const Fate fate = rules.fate(*term.square);
        if (fate == Fate::Continues)
            term.amount = heatmap.previous(*term.square);
        else if (fate == Fate::Reached && heatmap.recurrence.countsGoals)
            term.amount = Amount{Real(1.0)}.withExact(1, 1);
        explanation.marks[*term.square] = term.amount;
    }
    explanation.kind = Kind::Sum;
    explanation.constant = heatmap.recurrence.constant;
    explanation.groups = {{terms, divisorFor(explanation, heatmap, terms.front().total)}};
}

void splitAmongDestinations(Explanation& explanation, const Heatmap& heatmap, const Rules& rules)
{
    std::vector<Term> shares = pointToDestinations(explanation, rules);
    for (Term& share : shares) {
        share.amount = explanation.value.part(share.weight, share.total);
        if (share.square)
            explanation.marks[*share.square] = share.amount;
    }
    explanation.kind = Kind::Split;
    if (explanation.isWeighted) {
        explanation.groups = {{shares}};
        return;
    }
    const Weight choices = shares.front().total;
    explanation.groups = {
        {{{explanation.square, explanation.value}}, divisorFor(explanation, heatmap, choices)}};
    explanation.result = explanation.value.part(1, choices);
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
    explanation.isWeighted = !rules.hasEqualWeights() && heatmap.unit != Unit::Paths;

    const Fate fate = rules.fate(square);
    const bool forward = heatmap.recurrence.kind == Recurrence::Kind::FromSources;
    const bool goesOn = fate == Fate::Continues || (fate == Fate::Reached && picture.frame.move() == 0);
    if (!heatmap.drain && !picture.worksOut(square)) {
        explanation.kind = Kind::NoStart;
    } else if (explanation.value.value.isInfinite()) {
        pointToDestinations(explanation, rules);
        explanation.kind = Kind::Endless;
    } else if (forward && flow == Flow::Destinations && goesOn) {
        splitAmongDestinations(explanation, heatmap, rules);
    } else if (!heatmap.previous) {
        explanation.kind = picture.frame.move() == 0 || heatmap.recurrence.kind == Recurrence::Kind::None
                               ? Kind::BaseCase
                               : Kind::Unknown;
    } else if (forward) {
        sumSources(explanation, picture);
    } else {
        averageDestinations(explanation, heatmap, rules);
    }
    return explanation;
}

} // namespace knightfall
