// The maps of a question that counts paths. They have no chance in them, so they wait for the whole numbers.

#include "core/scenario/extent.h"
#include "core/walk/field_builder.h"
#include "ui/picture/map_makers.h"
#include "ui/text/tr.h"

namespace knightfall {
namespace {

/// `Counts` is `ExactLayer` or `ExactSurvivalLayer`.
template <typename Counts>
Field fieldOfCounts(Region region, const Counts& counts)
{
    std::vector<std::pair<Square, Real>> values;
    forEachSquare(region, [&](Square square) {
        if (const mpz_class count = counts.at(square); count != 0)
            values.emplace_back(square, toReal(count));
    });
    return buildField(region, values);
}

/// Counts grow with every move, so their colours fit the shown one. Only the rows of a triangle share a key.
Axis rangeOfCounts(const Frame& frame, const ViewOptions& view, Real peak)
{
    const bool hasTriangle = view.map == Map::Position && frame.triangle && frame.triangle->hasNumbers() &&
                             !foldOf(view, *frame.scenario);
    const Real top = std::max(hasTriangle ? frame.triangle->mostPaths() : peak, Real(1.0));
    if (view.scale == Scale::Log)
        return Axis::logarithmic(Real(1.0), top);
    return hasTriangle ? Axis::rooted(top) : Axis::linear(top);
}

/// Colours a heatmap by `now`. The animation of the move starts from the colours of `before`.
template <typename Counts>
void colourBy(Heatmap& heatmap, const Counts& now, const std::optional<Counts>& before, Region region,
              const Frame& frame, const ViewOptions& view)
{
    const Field field = fieldOfCounts(region, now);
    heatmap.field = field;
    heatmap.range = rangeOfCounts(frame, view, field.peak());
    heatmap.largest = frame.exact->modulus ? Amount::ofResidue(mpz_class(field.peak().toDouble()))
                                           : Amount{.value = field.peak(), .measure = Measure::Count};
    if (before) {
        const Field earlier = fieldOfCounts(region, *before);
        heatmap.earlier = {earlier, rangeOfCounts(frame, view, earlier.peak())};
    }
}

Drain drainOfPaths(const Frame& frame, const ViewOptions& view, Offset gutter)
{
    const ExactMove& exact = *frame.exact;
    const auto taken = [&exact](Square square) { return toReal(exact.layer.taken(square)); };
    const auto takenThisMove = [&exact](Square square) {
        return exact.paths(exact.before ? exact.takenThisMove(square) : 0);
    };
    std::map<Fate, Real> peaks;
    forEachSquare(reachableRegion(*frame.scenario, frame.move()), [&](Square square) {
        Real& peak = peaks[frame.rules->fate(square)];
        peak = std::max(peak, taken(square));
    });
    const auto landedOn = [&](Square square) { return Landed{taken(square), takenThisMove(square).value}; };
    const auto piles = std::make_shared<const std::vector<Pile>>(pilesOf(landedOn, frame.board(), gutter));
    return {.taken = taken,
            .lost = Axis::linear(peaks[Fate::Lost]),
            .reached = Axis::linear(peaks[Fate::Reached]),
            .largestLost = peaks[Fate::Lost],
            .largestReached = peaks[Fate::Reached],
            .fullPile = piles->empty() ? Real(1.0) : std::ranges::max(*piles, {}, &Pile::mass).mass,
            .showsLost = view.gutter && !frame.exact->modulus && !frame.history->peakLost().isZero(),
            .takenThisMove = takenThisMove,
            .piles = piles};
}

} // namespace

Heatmap standingPathsMap(const Frame& frame, const ViewOptions& view)
{
    const std::optional<std::int64_t> modulus = frame.exact ? frame.exact->modulus : std::nullopt;
    const auto modulo = [modulus](const QString& words) {
        return modulus ? tr("%1, modulo %2").arg(words).arg(*modulus) : words;
    };
    Heatmap heatmap{
        .recurrence = forwardRecurrence(frame, tr("Add up the paths that its sources had after move %1.")),
        .unit = Unit::Paths,
        .caption =
            modulo(tr("The number of paths that stand on each square after %1").arg(movesText(frame.move()))),
        .keyTitle = modulo(tr("Paths that end up there")),
        // Residues do not pile up.
        .gutter = modulus ? Offset() : shownGutter(view, *frame.scenario)};
    if (!frame.exact) {
        heatmap.field = Outcome<Field>::missingLike(frame.exact);
        return heatmap;
    }
    const ExactMove& exact = *frame.exact;
    const Region reached = reachableRegion(*frame.scenario, frame.move()).within(frame.region);
    colourBy(heatmap, exact.layer, exact.before, reached, frame, view);
    heatmap.value = [&exact](Square square) {
        return exact.paths(exact.layer.at(square) + exact.layer.taken(square));
    };
    if (exact.before)
        heatmap.previous = [&exact](Square square) { return exact.paths(exact.before->at(square)); };
    heatmap.drain = drainOfPaths(frame, view, heatmap.gutter);
    return heatmap;
}

Heatmap lastingPathsMap(const Frame& frame, const ViewOptions& view)
{
    Heatmap heatmap{
        .recurrence = backwardRecurrence(frame, tr("Add up the paths that last %1 from its destinations.")),
        .unit = Unit::Paths,
        .caption = tr("The number of paths from each square that last %1").arg(movesText(frame.move())),
        .keyTitle = tr("Paths that last from there"),
        .onGoals = OnGoals::EndValues};
    if (!frame.exact || !frame.exact->survival) {
        if (!frame.exact.isPending())
            heatmap.field = Outcome<Field>::absent(
                tr("those are too many paths to count from every square").toStdString());
        return heatmap;
    }
    const ExactSurvivalLayer& now = *frame.exact->survival;
    const std::optional<ExactSurvivalLayer>& before = frame.exact->survivalBefore;
    colourBy(heatmap, now, before, startRegion(*frame.scenario), frame, view);
    heatmap.value = [&now](Square square) { return Amount::ofCount(now.at(square)); };
    if (before)
        heatmap.previous = [&before](Square square) { return Amount::ofCount(before->at(square)); };
    return heatmap;
}

} // namespace knightfall
