#include "ui/render/maps.h"

#include "ui/render/text/number_text.h"

namespace knightfall {
namespace {

/// Writing out a boardful of longer numbers would hold up the picture.
constexpr std::size_t longestShownBits = 2048;

/// Linear, with `peak` as high on the colour bar as the scale puts it when `total` is left.
Axis fadingRange(Scale scale, Real peak, Real total)
{
    constexpr double floor = 0.3;
    const double height = scale == Scale::Fade ? floor + (1 - floor) * total.sqrt().toDouble() : 1;
    return Axis::linear(peak / Real(height));
}

/// `value` as the nearest count out of `denominator`, which may be null.
Amount roughAmount(Real value, const mpz_class* denominator)
{
    if (denominator == nullptr || value.isZero())
        return {value};
    const mpf_class count =
        (mpf_class(*denominator) * value.mantissa() * 2) >> static_cast<mp_bitcnt_t>(1 - value.exponent());
    return Amount{value}.withExact(mpz_class(count + 0.5), *denominator);
}

/// The heatmap must have its field.
void setUnit(Heatmap& heatmap, const Frame& frame, Labels labels, const mpz_class* denominator)
{
    heatmap.unit = unitFor(labels, *frame.scenario, denominator);
    heatmap.largest = roughAmount(heatmap.field->peak(), denominator);
    if (heatmap.unit == Unit::Fraction && labels == Labels::Paths)
        heatmap.unitNote = tr("Fractions: legal paths are not equally likely.");
    else if (heatmap.unit == Unit::Decimal && labels != Labels::Decimal && !frame.exact.isPending())
        heatmap.unitNote = tr("Decimals: the exact numbers are too long.");
}

/// The mass on a square; or if it ends the walk, what it has taken. `exact` may be null.
Amount massAt(Square square, const Rules& rules, const Layer& layer, const ExactLayer* exact)
{
    const Totals& totals = layer.totals();
    const bool ends = layer.move() > 0 && rules.fate(square) != Fate::Continues;
    const Real mass = ends ? layer.taken(square) : layer.at(square);
    const bool nothingElse = ends ? totals.onBoard.isZero() : totals.lost.isZero() && totals.reached.isZero();
    const Amount amount{mass, mass >= Real(1.0) && nothingElse};
    return exact == nullptr
               ? amount
               : amount.withExact(ends ? exact->taken(square) : exact->at(square), exact->denominator());
}

Amount takenThisMove(const Frame& frame, Square square)
{
    const Real mass = frame.layer.takenThisMove(square);
    const bool isAll = mass >= Real(1.0);
    if (!frame.exact || !frame.exact->before)
        return {mass, isAll};
    const ExactLayer& now = frame.exact->layer;
    const ExactLayer& before = *frame.exact->before;
    return Amount{mass, isAll}.withExact(now.taken(square) - before.taken(square) *
                                                                 (now.denominator() / before.denominator()),
                                         now.denominator());
}

template <typename Value>
const Value* pointerTo(const std::optional<Value>& value)
{
    return value ? &*value : nullptr;
}

QString positionCaption(const Frame& frame, const ViewOptions& view, bool counting)
{
    if (counting)
        return tr("The number of paths that stand on each square after %1").arg(movesText(frame.move()));
    QString caption = tr("The chance of standing on each square after %1").arg(movesText(frame.move()));
    const bool hasPits = view.gutter && !frame.scenario->holes.empty() && !holesBlock(frame.scenario->edge);
    if (hasPits && frame.hasGoals())
        return tr("%1, or of having ended in a hole or goal").arg(caption);
    if (hasPits)
        return tr("%1, or of having ended in a hole").arg(caption);
    if (frame.hasGoals())
        return tr("%1, or of having ended on a goal").arg(caption);
    return caption;
}

Heatmap positionMap(const Frame& frame, const ViewOptions& view)
{
    const History& history = *frame.history;
    const ExactLayer* exact = frame.exact ? &frame.exact->layer : nullptr;
    const ExactLayer* exactBefore = frame.exact ? pointerTo(frame.exact->before) : nullptr;
    const QString earlier = countText(frame.move() - 1);

    Heatmap heatmap{frame.layer.onBoard()};
    setUnit(heatmap, frame, view.labels, exact != nullptr ? &exact->denominator() : nullptr);
    const bool counting = heatmap.unit == Unit::Paths;
    heatmap.value = [&frame, exact](Square square) {
        return massAt(square, *frame.rules, frame.layer, exact);
    };
    if (const Layer* before = pointerTo(frame.before)) {
        heatmap.previous = [&frame, before, exactBefore](Square square) {
            // What has reached a goal goes no further.
            const bool passesOn = before->move() == 0 || frame.rules->fate(square) == Fate::Continues;
            return passesOn ? massAt(square, *frame.rules, *before, exactBefore) : Amount{};
        };
    }
    heatmap.recurrence = {
        Recurrence::Kind::FromSources,
        0,
        tr("%2 after move %1").arg(countText(frame.move())),
        frame.move() == 0 ? tr("No move has been made: everything is on the start.")
        : counting        ? tr("Add up the paths that its sources had after move %1.").arg(earlier)
                          : tr("Each source passes on a share of what it held after move %1.").arg(earlier),
        tr("move %1").arg(earlier),
        tr("Dashed squares show their values after move %1").arg(earlier)};

    // A tenth of the mean square, at the walk's emptiest.
    const Real least = history.leastOnBoard() / Real(10.0 * static_cast<double>(frame.board().squares()));
    heatmap.range = view.scale == Scale::Log
                        ? Axis::logarithmic(least, Real(1.0))
                        : fadingRange(view.scale, heatmap.field->peak(), frame.totals().onBoard);
    heatmap.caption = positionCaption(frame, view, counting);
    heatmap.keyTitle = counting ? tr("Paths that end up there") : tr("Chance of standing there");
    heatmap.gutter = view.gutter ? gutterWidth(*frame.scenario) : 0;
    heatmap.drain = {frame.layer,
                     Axis::linear(history.peakLost()),
                     Axis::linear(history.peakReached()),
                     roughAmount(history.peakLost(), exact != nullptr ? &exact->denominator() : nullptr),
                     view.gutter && !history.peakLost().isZero(),
                     [&frame](Square square) { return takenThisMove(frame, square); }};
    return heatmap;
}

Heatmap survivalMap(const Frame& frame, const ViewOptions& view)
{
    const SurvivalLayers& layers = frame.survival.value();
    const ExactSurvivalLayer* exact = frame.exact ? pointerTo(frame.exact->survival) : nullptr;
    const ExactSurvivalLayer* exactBefore = frame.exact ? pointerTo(frame.exact->survivalBefore) : nullptr;
    const auto reader = [&layers](const Field& field, const ExactSurvivalLayer* counts, int moves) {
        return [&layers, field, counts, moves](Square square) {
            const Real chance = field.at(square);
            const Amount amount{chance, !chance.isZero() && !layers.earliestEnd->canEndWithin(moves, square)};
            return counts != nullptr ? amount.withExact(counts->at(square), counts->denominator()) : amount;
        };
    };
    const QString moves = movesText(frame.move());
    const QString fewer = movesText(frame.move() - 1);

    Heatmap heatmap{layers.now, reader(layers.now, exact, frame.move())};
    setUnit(heatmap, frame, view.labels, exact != nullptr ? &exact->denominator() : nullptr);
    const bool counting = heatmap.unit == Unit::Paths;
    if (layers.before)
        heatmap.previous = reader(*layers.before, exactBefore, frame.move() - 1);
    heatmap.recurrence = {Recurrence::Kind::FromDestinations,
                          0,
                          tr("Lasting %1 from %2").arg(moves),
                          frame.move() == 0 ? tr("Every walk lasts 0 moves.")
                          : counting ? tr("Add up the paths that last %1 from its destinations.").arg(fewer)
                                     : tr("The mean of its destinations' chances of lasting %1.").arg(fewer),
                          fewer,
                          tr("Dashed squares show their values for %1").arg(fewer)};

    // These chances have no total, but their peak falls in the same way.
    const Real peak = layers.now.peak();
    heatmap.range = view.scale == Scale::Log
                        ? Axis::logarithmic(frame.history->leastOnBoard() / Real(10.0), Real(1.0))
                        : fadingRange(view.scale, peak, peak);
    heatmap.caption = (counting ? tr("The number of paths from each square that last %1")
                                : tr("The chance that a walk from each square lasts %1"))
                          .arg(moves);
    heatmap.keyTitle = counting ? tr("Paths that last from there") : tr("Chance of lasting from there");
    return heatmap;
}

Heatmap lifetimeMap(const Frame& frame, const ViewOptions& view)
{
    Heatmap heatmap{.unit = Unit::Moves,
                    .caption = tr("The expected number of moves until a walk from each square ends"),
                    .keyTitle = tr("Expected moves from there")};
    heatmap.recurrence = {Recurrence::Kind::FromDestinations,
                          1,
                          tr("Expected moves from %1"),
                          tr("One move, and then the mean of its destinations' expected moves."),
                          tr("from here"),
                          tr("Dashed squares show the expected moves from there")};
    if (!frame.lifetimes) {
        heatmap.field = Outcome<Field>::missingLike(frame.lifetimes);
        return heatmap;
    }
    const Field& field = frame.lifetimes->byStart;
    const Real one(1.0);
    heatmap.field = field;
    heatmap.largest = {field.peak()};
    heatmap.value = heatmap.previous = [field](Square square) { return Amount{field.at(square)}; };
    heatmap.range = view.scale == Scale::Log ? Axis::logarithmic(one, std::max(field.peak(), one))
                                             : Axis::linear(frame.lifetimes->least, field.peak());
    return heatmap;
}

} // namespace

MapInfo infoOf(Map map)
{
    switch (map) {
    case Map::Survival:
        return {tr("Survival by start"), {.survival = true}, Ask::OnBoard, false, true, survivalMap};
    case Map::Lifetime:
        return {tr("Lifetime by start"), {.lifetimes = true}, Ask::ExpectedMoves, false, false, lifetimeMap};
    case Map::Position:
        break;
    }
    return {tr("Where it is"), {}, std::nullopt, true, true, positionMap};
}

Ask askOf(const ViewOptions& view, const Scenario& scenario)
{
    return view.ask.value_or(
        infoOf(view.map).ask.value_or(scenario.goals.empty() ? Ask::OnBoard : Ask::Reached));
}

Needs needsOf(const ViewOptions& view, const Scenario& scenario)
{
    Needs needs = infoOf(view.map).needs;
    needs.exactSurvival = needs.survival && view.wantsExactLabels();
    needs.lifetimes = needs.lifetimes || askOf(view, scenario) == Ask::ExpectedMoves;
    return needs;
}

Unit unitFor(Labels labels, const Scenario& scenario, const mpz_class* denominator)
{
    if (labels == Labels::Percent)
        return Unit::Percent;
    if (labels == Labels::Decimal || denominator == nullptr ||
        mpz_sizeinbase(denominator->get_mpz_t(), 2) > longestShownBits)
        return Unit::Decimal;
    return labels == Labels::Paths && scenario.edge != EdgeRule::Legal ? Unit::Paths : Unit::Fraction;
}

} // namespace knightfall
