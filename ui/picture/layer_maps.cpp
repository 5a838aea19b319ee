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
    // Each of those is about 2.15 times the next.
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

Axis positionRange(const Frame& frame, Scale scale, Real peak, bool counting)
{
    // Its bottom is a tenth of the mean square, at the walk's emptiest.
    if (scale == Scale::Log)
        return Axis::logarithmic(frame.history->leastOnBoard() /
                                     Real(10.0 * static_cast<double>(frame.board().squares())),
                                 Real(1.0));
    // Counts of paths grow as the chances fall, so a fixed colour would say nothing about them.
    const std::optional<Real> top =
        scale == Scale::Fade && (!counting || frame.triangle) ? fixedTop(frame) : std::nullopt;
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
    if (heatmap.unit == Unit::Paths && denominator != nullptr)
        heatmap.allPaths = toReal(*denominator);
    if (heatmap.unit == Unit::Fraction && chosen == Unit::Paths)
        heatmap.unitNote = tr("Fractions: these paths are not equally likely.");
    else if (heatmap.unit == Unit::Decimal && chosen != Unit::Decimal && !frame.exact.isPending())
        heatmap.unitNote = tr("Decimals: the exact numbers are too long.");
}

/// The mass on a square; or if it ends the walk, what it has taken. `exact` may be null, and is out of
/// `whole`.
Amount massAt(Square square, const Rules& rules, const Layer& layer, const ExactLayer* exact,
              const mpz_class* whole)
{
    const Totals& totals = layer.totals();
    const bool ends = layer.move() > 0 && rules.fate(square) != Fate::Continues;
    const Real mass = ends ? layer.taken(square) : layer.at(square);
    const bool nothingElse = ends ? totals.onBoard.isZero() : totals.lost.isZero() && totals.reached.isZero();
    const Amount amount = Amount::ofChance(mass, mass >= Real(1.0) && nothingElse, errorAfter(layer.move()));
    return exact == nullptr ? amount
                            : amount.withExact(ends ? exact->taken(square) : exact->at(square), *whole);
}

Amount takenThisMove(const Frame& frame, const ExactMove* exact, Square square)
{
    const Real mass = frame.layer.takenThisMove(square);
    Amount amount{mass, mass >= Real(1.0)};
    if (exact == nullptr || !exact->before)
        return amount;
    const ExactLayer& now = exact->layer;
    const ExactLayer& before = *exact->before;
    return amount.withExact(
        now.taken(square) - before.taken(square) * (now.denominator() / before.denominator()), exact->whole);
}

/// Where paths differ in their chances, the counts need colours of their own.
Field fieldOfPaths(const Frame& frame, const ExactMove& paths)
{
    const Region region = reachableRegion(*frame.scenario, frame.move());
    std::vector<std::pair<Square, Real>> shares;
    forEachSquare(region, [&](Square square) {
        shares.emplace_back(square, toReal(paths.layer.at(square)) / toReal(paths.whole));
    });
    return buildField(region, shares);
}

Drain drainOf(const Frame& frame, const ViewOptions& view, const ExactMove* exact, bool counting)
{
    std::function<Real(Square)> taken = [&frame](Square square) { return frame.layer.taken(square); };
    std::map<Fate, Real> peaks{{Fate::Lost, frame.history->peakLost()},
                               {Fate::Reached, frame.history->peakReached()}};
    const bool showsLost = view.gutter && !peaks[Fate::Lost].isZero();
    if (counting) {
        // A path is counted only up to the move that ends it, so these are no multiples of the chances.
        taken = [exact](Square square) { return toReal(exact->layer.taken(square)) / toReal(exact->whole); };
        peaks = {{Fate::Lost, Real(1.0) / toReal(exact->whole)}};
        forEachSquare(reachableRegion(*frame.scenario, frame.move()), [&](Square square) {
            if (const Fate fate = frame.rules->fate(square); fate != Fate::Continues)
                peaks[fate] = std::max(peaks[fate], taken(square));
        });
    }
    // A tiny loss must not look like a full pile, so that is at least what an even fall of everything would
    // make.
    const Real evenPile(1.0 / (2.0 * (frame.board().rows + frame.board().columns)));
    return {.taken = taken,
            .lost = Axis::linear(peaks[Fate::Lost]),
            .reached = Axis::linear(peaks[Fate::Reached]),
            .largestLost = peaks[Fate::Lost],
            .largestReached = peaks[Fate::Reached],
            .fullPile = std::max(frame.history->peakPile(), evenPile),
            .showsLost = showsLost,
            .takenThisMove = [&frame, exact](Square square) { return takenThisMove(frame, exact, square); }};
}

template <typename Value>
const Value* pointerTo(const std::optional<Value>& value)
{
    return value ? &*value : nullptr;
}

QString positionLead(const Frame& frame, bool counting)
{
    if (frame.move() == 0)
        return onlyStart(*frame.scenario) ? tr("No move has been made: everything is on the start.")
                                          : tr("No move has been made: each start has its share.");
    return (counting ? tr("Add up the paths that its sources had after move %1.")
                     : tr("Each source passes on a share of what it held after move %1."))
        .arg(countText(frame.move() - 1));
}

QString positionCaption(const Frame& frame, const ViewOptions& view, bool counting)
{
    if (counting)
        return tr("The number of paths that stand on each square after %1").arg(movesText(frame.move()));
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
    const ExactMove* exact = exactMoveIn(Unit::Fraction, frame);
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
            : positionRange(frame, view.scale, field.peak(), false);
    return heatmap;
}

} // namespace

Heatmap positionMap(const Frame& frame, const ViewOptions& view)
{
    const Unit unit = unitOfTotals(frame, view.unit);
    const bool counting = unit == Unit::Paths;
    const ExactMove* exact = exactMoveIn(unit, frame);
    const QString earlier = countText(frame.move() - 1);

    Heatmap heatmap{.field = counting && !hasEquallyLikelyPaths(*frame.scenario) ? fieldOfPaths(frame, *exact)
                                                                                 : frame.layer.onBoard(),
                    .unit = unit};
    describeUnit(heatmap, frame, view.unit, exact != nullptr ? &exact->whole : nullptr);
    heatmap.value = [&frame, exact](Square square) {
        return massAt(square, *frame.rules, frame.layer, exact != nullptr ? &exact->layer : nullptr,
                      exact != nullptr ? &exact->whole : nullptr);
    };
    if (const Layer* before = pointerTo(frame.before)) {
        const ExactLayer* counts = exact != nullptr ? pointerTo(exact->before) : nullptr;
        heatmap.previous = [&frame, before, counts](Square square) {
            // What has reached a goal goes no further.
            const bool passesOn = before->move() == 0 || frame.rules->fate(square) == Fate::Continues;
            return passesOn ? massAt(square, *frame.rules, *before, counts,
                                     counts != nullptr ? &counts->denominator() : nullptr)
                            : Amount{};
        };
    }
    heatmap.recurrence = {.kind = Recurrence::Kind::FromSources,
                          .title = tr("%2 after move %1").arg(countText(frame.move())),
                          .lead = positionLead(frame, counting),
                          .tag = tr("move %1").arg(earlier),
                          .banner = tr("Dashed squares show their values after move %1").arg(earlier)};

    heatmap.range = positionRange(frame, view.scale, heatmap.field->peak(), counting);
    if (frame.before) {
        const Field& field = frame.before->onBoard();
        heatmap.earlier = {field, positionRange(frame, view.scale, field.peak(), counting)};
    }
    heatmap.caption = positionCaption(frame, view, counting);
    heatmap.keyTitle = counting ? tr("Paths that end up there") : tr("Chance of standing there");
    heatmap.gutter = shownGutter(view, *frame.scenario);
    heatmap.drain = drainOf(frame, view, exact, counting);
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
    const QString moves = movesText(frame.move());
    const QString fewer = movesText(frame.move() - 1);

    Heatmap heatmap{
        .field = layers.now, .value = reader(layers.now, exact, frame.move()), .onGoals = OnGoals::EndValues};
    const mpz_class* denominator = exact != nullptr ? &exact->denominator() : nullptr;
    heatmap.unit = unitFor(view.unit, denominator, hasEquallyLikelyPaths(*frame.scenario));
    describeUnit(heatmap, frame, view.unit, denominator);
    const bool counting = heatmap.unit == Unit::Paths;
    if (layers.before)
        heatmap.previous = reader(*layers.before, exactBefore, frame.move() - 1);
    heatmap.recurrence = {.kind = Recurrence::Kind::FromDestinations,
                          .title = tr("Lasting %1 from %2").arg(moves),
                          .lead = frame.move() == 0 ? tr("Every walk lasts 0 moves.")
                                  : counting
                                      ? tr("Add up the paths that last %1 from its destinations.").arg(fewer)
                                      : tr("The mean of its destinations' chances of lasting %1.").arg(fewer),
                          .tag = fewer,
                          .banner = tr("Dashed squares show their values for %1").arg(fewer)};

    const auto rangeOf = [&](const Field& field) {
        if (view.scale == Scale::Log)
            return Axis::logarithmic(frame.history->leastOnBoard() / Real(10.0), Real(1.0));
        return view.scale == Scale::Fade && !counting ? Axis::rooted(Real(1.0)) : Axis::linear(field.peak());
    };
    heatmap.range = rangeOf(layers.now);
    if (layers.before)
        heatmap.earlier = {*layers.before, rangeOf(*layers.before)};
    heatmap.caption = (counting ? tr("The number of paths from each square that last %1")
                                : tr("The chance that a walk from each square lasts %1"))
                          .arg(moves);
    heatmap.keyTitle = counting ? tr("Paths that last from there") : tr("Chance of lasting from there");
    return heatmap;
}

} // namespace knightfall
