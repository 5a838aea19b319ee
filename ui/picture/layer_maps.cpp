#include "core/scenario/endings.h"
#include "core/scenario/extent.h"
#include "core/walk/field_builder.h"
#include "ui/picture/map_makers.h"
#include "ui/text/tr.h"

namespace knightfall {
namespace {

/// The nearest of 1, 0.5, 0.2, 0.1 and so on, and at most 1.
Real roundChance(double chance)
{
    // Three such chances make a power of ten, so each is about 2.15 times the next.
    const auto steps = static_cast<int>(std::max(std::round(-3 * std::log10(chance)), 0.0));
    constexpr std::array digits{1.0, 0.5, 0.2};
    const int decades = steps / 3;
    const int step = steps % 3;
    return Real(digits.at(static_cast<std::size_t>(step)) / std::pow(10, decades));
}

/// The chance at the top of a scale that holds for every move and every start. Empty where no such scale
/// would show much: if nothing ends the walk, or if its moves are too few to spread it over the board.
std::optional<Real> fixedTop(const Frame& frame)
{
    const Scenario& scenario = *frame.scenario;
    // The rows of a triangle share its key. On a line, the mass spreads as the root of the moves.
    if (frame.triangle)
        return roundChance(3 / std::sqrt(scenario.moves + 1.0));
    const auto squares = static_cast<double>(scenario.board.squares() - std::ssize(scenario.holes));
    const auto [rows, columns] = frame.rules->reach();
    const bool spreads = frame.rules->slides() || startsAnywhere(scenario) ||
                         16.0 * (rows * rows + columns * columns) * scenario.moves >= squares;
    return spreads && !scenario.endless && hasEnds(scenario) ? std::optional(roundChance(3 / squares))
                                                             : std::nullopt;
}

Axis positionRange(const Frame& frame, Scale scale, Real peak)
{
    // A logarithmic scale begins at a tenth of the mean square, at the walk's emptiest.
    if (scale == Scale::Log)
        return Axis::logarithmic(frame.history->leastOnBoard() /
                                     Real(10.0 * static_cast<double>(frame.board().squares())),
                                 Real(1.0));
    const std::optional<Real> top = scale == Scale::Fade ? fixedTop(frame) : std::nullopt;
    return top ? Axis::rooted(*top) : Axis::linear(peak);
}

/// `value` as the nearest count out of `denominator`, which may be null.
Amount roughAmount(Real value, const mpz_class* denominator)
{
    if (denominator == nullptr || value.isZero())
        return {value};
    const mpf_class count = (mpf_class(*denominator) * value.mantissa() * 2) >>
                            static_cast<mp_bitcnt_t>(std::max(1 - value.exponent(), 0));
    return Amount{value}.withExact(mpz_class(count + 0.5), *denominator);
}

/// The heatmap must have its field and its unit.
void describeUnit(Heatmap& heatmap, const Frame& frame, Unit chosen, const mpz_class* denominator)
{
    heatmap.largest = roughAmount(heatmap.field->peak(), denominator);
    if (heatmap.unit == Unit::Fraction && chosen == Unit::Paths)
        heatmap.unitNote = tr("Fractions: this question counts no paths.");
    else if (heatmap.unit == Unit::Decimal && chosen != Unit::Decimal && !frame.exact.isPending())
        heatmap.unitNote = tr("Decimals: the exact numbers are too long.");
}

/// The mass on a square; or if it ends the walk, what it has taken. `exact` may be null.
Amount massAt(Square square, const Rules& rules, const Layer& layer, const ExactLayer* exact)
{
    const Totals& totals = layer.totals();
    const bool ends = layer.move() > 0 && rules.fate(square) != Fate::Continues;
    const Real mass = ends ? layer.taken(square) : layer.at(square);
    const bool nothingElse = ends ? totals.onBoard.isZero() : totals.lost.isZero() && totals.reached.isZero();
    Amount amount = Amount::ofChance(mass, mass >= Real(1.0) && nothingElse, errorAfter(layer.move()));
    if (exact == nullptr)
        return amount;
    return amount.withExact(ends ? exact->taken(square) : exact->at(square), exact->denominator());
}

Amount takenThisMove(const Frame& frame, Square square)
{
    const Real mass = frame.layer.takenThisMove(square);
    Amount amount{mass, mass >= Real(1.0)};
    if (!frame.exact || !frame.exact->before)
        return amount;
    return amount.withExact(frame.exact->takenThisMove(square), frame.exact->layer.denominator());
}

Drain drainOf(const Frame& frame, const ViewOptions& view)
{
    const History& history = *frame.history;
    // A tiny loss must not look like a full pile. So a full pile holds at least what each would, if all the
    // mass fell evenly around the board.
    const Real evenPile(1.0 / (2.0 * (frame.board().rows + frame.board().columns)));
    return {.taken = [&frame](Square square) { return frame.layer.taken(square); },
            .lost = Axis::linear(history.peakLost()),
            .reached = Axis::linear(history.peakReached()),
            .largestLost = history.peakLost(),
            .largestReached = history.peakReached(),
            .fullPile = std::max(history.peakPile(), evenPile),
            .showsLost = view.gutter && !history.peakLost().isZero(),
            .takenThisMove = [&frame](Square square) { return takenThisMove(frame, square); },
            .piles = frame.piles};
}

template <typename Value>
const Value* pointerTo(const std::optional<Value>& value)
{
    return value ? &*value : nullptr;
}

QString positionCaption(const Frame& frame, const ViewOptions& view)
{
    QString caption = tr("The chance of standing on each square after %1").arg(movesText(frame.move()));
    if (view.gutter && !frame.scenario->traps.empty())
        return (frame.hasGoals() ? tr("%1, or of having ended in a trap or goal")
                                 : tr("%1, or of having ended in a trap"))
            .arg(caption);
    if (view.gutter && !frame.scenario->holes.empty() && !holesBlock(frame.scenario->edge))
        return (frame.hasGoals() ? tr("%1, or of having ended in a hole or goal")
                                 : tr("%1, or of having ended in a hole"))
            .arg(caption);
    if (frame.hasGoals())
        return tr("%1, or of having ended on a goal").arg(caption);
    return caption;
}

/// The heatmap of `position`, with each chance divided by that of surviving.
Heatmap amongSurvivors(const Heatmap& position, const Frame& frame, const ViewOptions& view)
{
    const Real left = frame.totals().onBoard;
    const QString moves = movesText(frame.move());
    Heatmap heatmap{
        .field = Outcome<Field>::absent(tr("no walk survives %1").arg(moves).toStdString()),
        .recurrence = {.kind = Recurrence::Kind::None,
                       .title = tr("%2, given that it survived %1").arg(moves),
                       .lead = tr("The chance of standing here, divided by the %1 that has survived.")
                                   .arg(toText({left, left == Real(1.0)}, Unit::Percent, 4))},
        .unit = position.unit,
        .caption =
            tr("The chance of standing on each square after %1, given that it has survived them").arg(moves),
        .keyTitle = tr("Share of the survivors"),
        .onGoals = OnGoals::Nothing};
    if (left.isZero())
        return heatmap;
    const ExactMove* exact = frame.exactIn(Tally::Chances);
    const Field field = dividedField(frame.layer.onBoard(), left);
    heatmap.field = field;
    heatmap.largest = roughAmount(field.peak(), exact != nullptr ? &exact->totals.onBoard : nullptr);
    heatmap.value = [&frame, exact, field](Square square) {
        const Amount amount =
            Amount::ofChance(field.at(square), field.at(square) >= Real(1.0), 2 * errorAfter(frame.move()));
        return exact != nullptr ? amount.withExact(exact->layer.at(square), exact->totals.onBoard) : amount;
    };
    heatmap.range =
        view.scale == Scale::Log
            ? Axis::logarithmic(Real(0.1 / static_cast<double>(frame.board().squares())), Real(1.0))
            : Axis::linear(field.peak());
    return heatmap;
}

} // namespace

Recurrence forwardRecurrence(const Frame& frame, const QString& lead)
{
    const QString earlier = countText(frame.move() - 1);
    const QString atTheStart = onlyStart(*frame.scenario)
                                   ? tr("No move has been made: everything is on the start.")
                                   : tr("No move has been made: each start has its share.");
    return {.kind = Recurrence::Kind::FromSources,
            .title = tr("%2 after move %1").arg(countText(frame.move())),
            .lead = frame.move() == 0 ? atTheStart : lead.arg(earlier),
            .tag = tr("move %1").arg(earlier),
            .banner = tr("Dashed squares show their values after move %1").arg(earlier)};
}

Recurrence backwardRecurrence(const Frame& frame, const QString& lead)
{
    const QString fewer = movesText(frame.move() - 1);
    return {.kind = Recurrence::Kind::FromDestinations,
            .title = tr("Lasting %1 from %2").arg(movesText(frame.move())),
            .lead = frame.move() == 0 ? tr("Every walk lasts 0 moves.") : lead.arg(fewer),
            .tag = fewer,
            .banner = tr("Dashed squares show their values for %1").arg(fewer)};
}

Heatmap positionMap(const Frame& frame, const ViewOptions& view)
{
    const ExactLayer* exact = frame.exact ? &frame.exact->layer : nullptr;
    Heatmap heatmap{.field = frame.layer.onBoard(), .unit = unitOfTotals(frame, view.unit)};
    describeUnit(heatmap, frame, view.unit, exact != nullptr ? &exact->denominator() : nullptr);
    heatmap.value = [&frame, exact](Square square) {
        return massAt(square, *frame.rules, frame.layer, exact);
    };
    if (const Layer* before = pointerTo(frame.before)) {
        const ExactLayer* exactBefore = frame.exact ? pointerTo(frame.exact->before) : nullptr;
        heatmap.previous = [&frame, before, exactBefore](Square square) {
            // What has reached a goal goes no further.
            const bool passesOn = before->move() == 0 || frame.rules->fate(square) == Fate::Continues;
            return passesOn ? massAt(square, *frame.rules, *before, exactBefore) : Amount{};
        };
        heatmap.earlier = {before->onBoard(), positionRange(frame, view.scale, before->onBoard().peak())};
    }
    heatmap.recurrence =
        forwardRecurrence(frame, tr("Each source passes on a share of what it held after move %1."));
    heatmap.range = positionRange(frame, view.scale, heatmap.field->peak());
    heatmap.caption = positionCaption(frame, view);
    heatmap.keyTitle = tr("Chance of standing there");
    heatmap.gutter = shownGutter(view, *frame.scenario);
    heatmap.drain = drainOf(frame, view);
    return view.ask == Ask::GivenSurvival ? amongSurvivors(heatmap, frame, view) : heatmap;
}

Heatmap survivalMap(const Frame& frame, const ViewOptions& view)
{
    const SurvivalLayers& layers = frame.survival.value();
    const ExactSurvivalLayer* exact = frame.exact ? pointerTo(frame.exact->survival) : nullptr;
    const ExactSurvivalLayer* exactBefore = frame.exact ? pointerTo(frame.exact->survivalBefore) : nullptr;
    const auto reader = [&layers](const Field& field, const ExactSurvivalLayer* counts, int moves) {
        return [&layers, field, counts, moves](Square square) {
            const Real chance = field.at(square);
            const Amount amount =
                Amount::ofChance(chance, !chance.isZero() && !layers.earliestEnd->canEndWithin(moves, square),
                                 errorAfter(moves));
            return counts != nullptr ? amount.withExact(counts->at(square), counts->denominator()) : amount;
        };
    };
    Heatmap heatmap{
        .field = layers.now, .value = reader(layers.now, exact, frame.move()), .onGoals = OnGoals::EndValues};
    const mpz_class* denominator = exact != nullptr ? &exact->denominator() : nullptr;
    heatmap.unit = unitOfChances(view.unit, denominator);
    describeUnit(heatmap, frame, view.unit, denominator);
    if (layers.before)
        heatmap.previous = reader(*layers.before, exactBefore, frame.move() - 1);
    heatmap.recurrence =
        backwardRecurrence(frame, tr("The mean of its destinations' chances of lasting %1."));

    const auto rangeOf = [&](const Field& field) {
        if (view.scale == Scale::Log)
            return Axis::logarithmic(frame.history->leastOnBoard() / Real(10.0), Real(1.0));
        return view.scale == Scale::Fade ? Axis::rooted(Real(1.0)) : Axis::linear(field.peak());
    };
    heatmap.range = rangeOf(layers.now);
    if (layers.before)
        heatmap.earlier = {*layers.before, rangeOf(*layers.before)};
    heatmap.caption = tr("The chance that a walk from each square lasts %1").arg(movesText(frame.move()));
    heatmap.keyTitle = tr("Chance of lasting from there");
    return heatmap;
}

} // namespace knightfall
