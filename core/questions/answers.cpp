#include "core/questions/answers.h"

#include "core/long_run/solver/solvers.h"
#include "core/questions/duration.h"
#include "core/scenario/endings.h"
#include "core/scenario/extent.h"

#include <limits>

namespace knightfall {
namespace {

constexpr double nearlyCertain = 0.999;

template <typename AnyTotals>
auto totalOf(Fate ending, const AnyTotals& totals)
{
    if (ending == Fate::Continues)
        return totals.onBoard;
    return ending == Fate::Lost ? totals.lost : totals.reached;
}

/// What stands on `square`, or has ended there, as `ending` asks.
template <typename AnyLayer>
auto massOn(Square square, Fate ending, const AnyLayer& layer, const Rules& rules)
{
    if (ending == Fate::Continues)
        return layer.at(square);
    return rules.fate(square) == ending ? layer.taken(square) : decltype(layer.at(square))();
}

template <typename AnyLayer, typename AnyTotals>
auto massAskedFor(const Question& question, const AnyLayer& layer, const AnyTotals& totals,
                  const Rules& rules)
{
    const Fate ending = kindOf(question.ask).ending;
    if (question.on.empty())
        return totalOf(ending, totals);
    decltype(layer.at({})) sum{};
    for (const Square square : question.on)
        sum += massOn(square, ending, layer, rules);
    return sum;
}

/// Whether no other square has mass of the asked fate. Rounding can take a sum to 1, but never a mass to 0.
bool holdsAllOfItsFate(const Question& question, const AnswerInputs& inputs)
{
    if (question.on.empty())
        return true;
    const Fate ending = kindOf(question.ask).ending;
    bool holdsAll = true;
    forEachSquare(reachableRegion(inputs.scenario, inputs.layer->move()), [&](Square square) {
        holdsAll = holdsAll && (massOn(square, ending, *inputs.layer, inputs.rules).isZero() ||
                                question.on.contains(square));
    });
    return holdsAll;
}

bool holdsAllTheMass(const Question& question, const AnswerInputs& inputs)
{
    const Layer& layer = *inputs.layer;
    const Fate ending = kindOf(question.ask).ending;
    bool holdsAll = true;
    for (const Fate other : {Fate::Continues, Fate::Lost, Fate::Reached})
        holdsAll = holdsAll && (other == ending || totalOf(other, layer.totals()).isZero());
    return holdsAll && holdsAllOfItsFate(question, inputs);
}

Wide sumOf(const std::vector<const Wide*>& terms)
{
    Wide sum;
    for (const Wide* term : terms)
        sum += *term;
    return sum;
}

/// The terms have much the same denominator, so reducing only once saves nearly all the time.
mpq_class sumOf(const std::vector<const mpq_class*>& terms)
{
    mpz_class numerator = 0;
    mpz_class denominator = 1;
    for (const mpq_class* term : terms) {
        const mpz_class common = lcm(denominator, term->get_den());
        numerator = numerator * (common / denominator) + term->get_num() * (common / term->get_den());
        denominator = common;
    }
    return mpq_class(numerator) / denominator;
}

/// The values of the squares `on`; or if there are none, all values.
template <typename Number>
std::vector<const Number*> termsOn(const std::set<Square>& on,
                                   const std::vector<std::pair<Square, Number>>& values)
{
    std::vector<const Number*> terms;
    for (const auto& [square, value] : values) {
        if (on.empty() || on.contains(square))
            terms.push_back(&value);
    }
    return terms;
}

/// `termsOn()` for a map looks the squares up, since thousands of goals may be asked about in turn.
template <typename Number>
std::vector<const Number*> termsOn(const std::set<Square>& on, const std::map<Square, Number>& values)
{
    std::vector<const Number*> terms;
    if (on.empty()) {
        for (const auto& [square, value] : values)
            terms.push_back(&value);
    }
    for (const Square square : on) {
        if (const auto found = values.find(square); found != values.end())
            terms.push_back(&found->second);
    }
    return terms;
}

Amount amountOf(Wide number)
{
    return {number.toReal()};
}

Amount amountOf(const mpq_class& number)
{
    return Amount{fractionToReal(number)}.withExact(number.get_num(), number.get_den());
}

/// Calls `read` with `Wide` for the answer, and with `mpq_class` for its fraction if that is wanted.
template <typename Read>
Answer fromLongRun(const Question& question, const AnswerInputs& inputs, Read read)
{
    Answer answer = read.template operator()<Wide>();
    const Real value = answer.amount.value;
    const double error = errorOfLongRun(inputs.scenario.board);
    answer.amount = kindOf(question.ask).isMean ? Amount::ofMean(value, error)
                                                : Amount::ofChance(value, answer.amount.certain, error);
    if (inputs.isLongRunExact && !value.isInfinite())
        answer.amount.exact = read.template operator()<mpq_class>().amount.exact;
    return answer;
}

/// The chance on the squares `on`. It is certain if no other square has any, and nothing else can happen.
template <typename Values>
Amount chanceOn(const std::set<Square>& on, const Values& values, bool hasOtherFates)
{
    const auto terms = termsOn(on, values);
    Amount chance = amountOf(sumOf(terms));
    chance.certain = terms.size() == values.size() && !hasOtherFates;
    return chance;
}

Answer infiniteBecause(Remark remark)
{
    return {{Real(std::numeric_limits<double>::infinity())}, remark};
}

/// The return time from several starts, some of which are goals. Coming back to a goal ends the walk, so each
/// of those is solved by itself.
Answer returnTimeWithGoalsAmongTheStarts(const Question& question, const AnswerInputs& inputs)
{
    const Starts starts = startsOf(inputs.scenario);
    std::vector<Starts> groups(1);
    for (const auto& [start, weight] : starts) {
        if (inputs.scenario.goals.contains(start))
            groups.push_back({{start, weight}});
        else
            groups.front()[start] = weight;
    }
    std::erase(groups, Starts());

    Amount mean = Amount::ofMean({}, errorOfLongRun(inputs.scenario.board));
    mpq_class exactMean;
    Scenario part = inputs.scenario;
    LongRunCache cache;
    for (const Starts& group : groups) {
        setStarts(part, group);
        cache.setScenario(part);
        Answer own = meanReturnTime(question, {.scenario = part,
                                               .rules = inputs.rules,
                                               .longRun = &cache,
                                               .isLongRunExact = inputs.isLongRunExact,
                                               .progress = inputs.progress});
        if (own.amount.value.isInfinite())
            return own;
        const Amount share = own.amount.part(totalWeight(group), totalWeight(starts));
        mean.value += share.value;
        exactMean += share.exact ? share.exact->reduced() : 0;
    }
    if (inputs.isLongRunExact)
        mean.exact = {exactMean.get_num(), exactMean.get_den()};
    return {mean};
}

bool drifts(const Scenario& scenario)
{
    const std::vector<WeightedMove> moves = movesOf(scenario);
    return std::abs(spreadOf(moves, &Offset::rows).mean) + std::abs(spreadOf(moves, &Offset::columns).mean) >
           1e-12;
}

} // namespace

ExactMove ExactMove::of(const ExactLayer& layer, const std::optional<ExactLayer>& before)
{
    Counts totals{layer.onBoard(), layer.lost(), layer.reached(), 0, 0};
    if (before) {
        const mpz_class factor = layer.denominator() / before->denominator();
        totals.lostBefore = before->lost() * factor;
        totals.reachedBefore = before->reached() * factor;
    }
    return {layer, before, totals};
}

mpz_class takenSince(const ExactLayer& before, const ExactLayer& now, Square square)
{
    return now.taken(square) - before.taken(square) * (now.denominator() / before.denominator());
}

mpz_class ExactMove::takenThisMove(Square square) const
{
    return takenSince(before.value(), layer, square);
}

Amount ExactMove::paths(const mpz_class& count) const
{
    if (!modulus)
        return Amount::ofCount(count);
    mpz_class residue;
    mpz_mod(residue.get_mpz_t(), count.get_mpz_t(), toInteger(*modulus).get_mpz_t());
    return Amount::ofResidue(residue);
}

Answer answerFrom(const Question& question, const AnswerInputs& inputs)
{
    validateSquaresOf(question);
    const QuestionKind& kind = kindOf(question.ask);
    Answer answer = kind.answer(question, inputs);
    const auto uncountable = std::ranges::find_if_not(question.on, [&](Square square) {
        return canCount(question.ask, square, inputs.scenario, inputs.rules);
    });
    if (kind.ending == Fate::Reached && inputs.scenario.goals.empty())
        answer.remark = Remark::NoGoal;
    else if (answer.remark == Remark::None && uncountable != question.on.end())
        answer = {answer.amount, Remark::SquareCannotCount, *uncountable};
    return question.modulus ? modulo(answer, *question.modulus) : answer;
}

Answer modulo(Answer answer, std::int64_t modulus)
{
    if (!answer.amount.exact)
        return answer;
    const std::optional<mpz_class> residue = residueOf(answer.amount.exact->reduced(), modulus);
    if (!residue)
        return {{}, Remark::NoResidue};
    answer.amount = Amount::ofResidue(*residue);
    return answer;
}

bool needsTinySquares(const Question& question, const Scenario& scenario)
{
    if (isLongRun(question.ask) || question.on.empty() || question.tally == Tally::Paths)
        return false;
    // A walk that only spreads, without a drift, never has its start far below the peak.
    return question.on != startSquares(scenario) || !onlySpreads(scenario) || drifts(scenario);
}

Answer chanceAfterLastMove(const Question& question, const AnswerInputs& inputs)
{
    const ExactMove* exact = inputs.exactMove;
    if (question.tally == Tally::Paths)
        return {exact->paths(massAskedFor(question, exact->layer, exact->totals, inputs.rules))};
    const Layer& layer = *inputs.layer;
    const Real mass = massAskedFor(question, layer, layer.totals(), inputs.rules);
    Amount chance = Amount::ofChance(mass, mass > Real(nearlyCertain) && holdsAllTheMass(question, inputs),
                                     errorAfter(layer.move()));
    if (exact != nullptr)
        chance.exact = {massAskedFor(question, exact->layer, exact->totals, inputs.rules),
                        exact->layer.denominator()};
    return {chance};
}

Answer chanceGivenSurvival(const Question& question, const AnswerInputs& inputs)
{
    const Layer& layer = *inputs.layer;
    if (layer.totals().onBoard.isZero())
        return {{}, Remark::NoSurvivor};
    const Real share = massAskedFor(question, layer, layer.totals(), inputs.rules) / layer.totals().onBoard;
    Amount chance =
        Amount::ofChance(share, share > Real(nearlyCertain) && holdsAllOfItsFate(question, inputs),
                         2 * errorAfter(layer.move()));
    if (const ExactMove* exact = inputs.exactMove)
        chance.exact = {massAskedFor(question, exact->layer, exact->totals, inputs.rules),
                        exact->totals.onBoard};
    return {chance};
}

Answer chanceOfEverEnding(const Question& question, const AnswerInputs& inputs)
{
    const bool isOfGoals = kindOf(question.ask).ending == Fate::Reached;
    return fromLongRun(question, inputs, [&]<typename Number>() -> Answer {
        const auto solved = isOfGoals && question.on.empty()
                                ? inputs.longRun->solvedValue<Number>(LongRunMap::Reach)
                                : std::nullopt;
        if (solved) {
            Amount chance = amountOf(*solved);
            chance.certain = chance.value == Real(1.0);
            return {chance};
        }
        const auto& run = inputs.longRun->fromStart<Number>(TimeShares::Skip, inputs.progress);
        const auto& asked = isOfGoals ? run.arrivals : run.losses;
        const auto& others = isOfGoals ? run.losses : run.arrivals;
        return {chanceOn(question.on, asked, run.canLast() || !others.empty())};
    });
}

Answer meanMoves(const Question& question, const AnswerInputs& inputs)
{
    return fromLongRun(question, inputs, [&]<typename Number>() -> Answer {
        if (const auto solved = inputs.longRun->solvedValue<Number>(LongRunMap::Lifetime))
            return {amountOf(*solved)};
        const auto& run = inputs.longRun->fromStart<Number>(TimeShares::Skip, inputs.progress);
        if (run.canLast())
            return infiniteBecause(run.canEnd() ? Remark::MayNeverEnd : Remark::NeverEnds);
        // Each move is made from one visit.
        return {amountOf(sumOf(termsOn({}, run.visits.finite)))};
    });
}

Answer meanVisits(const Question& question, const AnswerInputs& inputs)
{
    const std::set<Square>& on = question.on;
    return fromLongRun(question, inputs, [&]<typename Number>() -> Answer {
        const auto& visits = inputs.longRun->fromStart<Number>(TimeShares::Skip, inputs.progress).visits;
        if (std::ranges::any_of(visits.infinite,
                                [&](Square square) { return on.empty() || on.contains(square); }))
            return infiniteBecause(Remark::MayReturnForEver);
        return {amountOf(sumOf(termsOn(on, visits.finite)))};
    });
}

Answer shareOfTime(const Question& question, const AnswerInputs& inputs)
{
    return fromLongRun(question, inputs, [&]<typename Number>() -> Answer {
        const auto& run = inputs.longRun->fromStart<Number>(TimeShares::Include, inputs.progress);
        return {chanceOn(question.on, run.shares.finite, run.canEnd()),
                run.canLast() ? Remark::None : Remark::EveryWalkEnds};
    });
}

Answer meanReturnTime(const Question& question, const AnswerInputs& inputs)
{
    if (startsOnAGoal(inputs.scenario)) {
        if (countOfStarts(inputs.scenario) > 1)
            return returnTimeWithGoalsAmongTheStarts(question, inputs);
        const Square start = firstStart(inputs.scenario);
        // Coming back ends the walk, so no walk may end otherwise.
        const auto& run = inputs.longRun->fromStart<Wide>(TimeShares::Skip, inputs.progress);
        const bool returns =
            !run.canLast() && run.losses.empty() && run.arrivals.size() == 1 && run.arrivals.contains(start);
        return returns ? meanMoves(question, inputs) : infiniteBecause(Remark::MayNeverReturn);
    }
    return fromLongRun(question, inputs, [&]<typename Number>() -> Answer {
        const auto& time = inputs.longRun->fromStart<Number>(TimeShares::Include, inputs.progress).returnTime;
        return time ? Answer{amountOf(*time)} : infiniteBecause(Remark::MayNeverReturn);
    });
}

Answer varianceOfMoves(const Question& /*question*/, const AnswerInputs& inputs)
{
    if (const auto& run = inputs.longRun->fromStart<Wide>(TimeShares::Skip, inputs.progress); run.canLast())
        return infiniteBecause(run.canEnd() ? Remark::MayNeverEnd : Remark::NeverEnds);
    return {varianceOfDuration(*inputs.longRun, inputs.isLongRunExact, inputs.progress)};
}

Answer medianOfMoves(const Question& /*question*/, const AnswerInputs& inputs)
{
    const std::optional<int> median = medianDuration(*inputs.longRun, inputs.progress);
    if (!median)
        return infiniteBecause(Remark::HalfNeverEnd);
    Amount moves = Amount::ofMean(Real(*median), errorAfter(0));
    moves.exact = {*median, 1};
    return {moves};
}

Answer rateOfDecay(const Question& /*question*/, const AnswerInputs& inputs)
{
    const Chain chain = Chain::from(inputs.rules, startsOf(inputs.scenario), inputs.progress);
    const double rate = decayRate(chain, inputs.progress);
    return {Amount::ofChance(Real(rate), rate == 1, errorOfLongRun(inputs.scenario.board))};
}

} // namespace knightfall
