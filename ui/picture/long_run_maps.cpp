#include "ui/picture/map_makers.h"

#include "ui/text/tr.h"

namespace knightfall {
namespace {

/// Adds the values of the frame's long-run map, if they are there, to a heatmap that has only its words.
Heatmap withValues(Heatmap heatmap, const Frame& frame, const ViewOptions& view)
{
    const Outcome<LongRunLayer>& layer = frame.longRun.map;
    heatmap.unit = heatmap.roundedUnit == Unit::Decimal && view.unit == Unit::Percent ? Unit::Percent
                                                                                      : heatmap.roundedUnit;
    if (!layer) {
        heatmap.field = Outcome<Field>::missingLike(layer);
        return heatmap;
    }
    const Field& field = layer->field;
    const auto isShort = [](const auto& entry) { return suitsABoardful(entry.second.get_den()); };
    const auto exact = view.wantsExactNumbers() && layer->exact && std::ranges::all_of(*layer->exact, isShort)
                           ? layer->exact
                           : nullptr;
    heatmap.field = field;
    const Real peak = layer->most;
    heatmap.largest = {peak};
    heatmap.value =
        heatmap.previous = [field, exact, isMean = heatmap.roundedUnit == Unit::Moves](Square square) {
            const Real value = field.at(square);
            const double error = errorOfLongRun(field.board());
            Amount amount =
                isMean ? Amount::ofMean(value, error) : Amount::ofChance(value, value == Real(1.0), error);
            if (!exact || value.isInfinite())
                return amount;
            const mpq_class fraction = exact->contains(square) ? exact->at(square) : mpq_class();
            return amount.withExact(fraction.get_num(), fraction.get_den());
        };
    if (exact) {
        heatmap.unit = Unit::Fraction;
        heatmap.largest = heatmap.largest.withExact(0, 1);
        heatmap.unitNote = view.unit == Unit::Paths ? tr("Fractions: this map counts no paths.") : QString();
    } else if (view.wantsExactNumbers() && frame.longRun.isFinal) {
        heatmap.unitNote = tr("Decimals: the exact numbers are too long.");
    }
    if (view.scale == Scale::Log && !peak.isZero())
        heatmap.range = Axis::logarithmic(layer->least, peak);
    else
        heatmap.range =
            Axis::linear(frame.longRun.needs.map == LongRunMap::Lifetime ? layer->least : Real(), peak);
    return heatmap;
}

QString reachCaption(const Frame& frame)
{
    if (!frame.hasGoals())
        return tr("No walk reaches a goal, since there is none");
    if (startsOnAGoal(*frame.scenario))
        return tr("The chance of a goal from each square; a start that is one counts from move 1");
    return tr("The chance that a walk from each square ever reaches a goal");
}

} // namespace

Heatmap lifetimeMap(const Frame& frame, const ViewOptions& view)
{
    return withValues(
        {.recurrence = {.kind = Recurrence::Kind::FromDestinations,
                        .constant = 1,
                        .title = tr("Expected moves from %1"),
                        .lead = tr("One move, and then the mean of its destinations' expected moves."),
                        .tag = tr("from here"),
                        .banner = tr("Dashed squares show the expected moves from there")},
         .roundedUnit = Unit::Moves,
         .caption = startsOnAGoal(*frame.scenario)
                        ? tr("The expected moves from each square; a start that is a goal counts from move 1")
                        : tr("The expected number of moves until a walk from each square ends"),
         .keyTitle = tr("Expected moves from there"),
         .onGoals = OnGoals::EndValues},
        frame, view);
}

Heatmap reachMap(const Frame& frame, const ViewOptions& view)
{
    return withValues(
        {.recurrence = {.kind = Recurrence::Kind::FromDestinations,
                        .title = tr("Reaching a goal from %1"),
                        .lead = tr("The mean of its destinations' chances of ever reaching a goal."),
                        .tag = tr("from here"),
                        .banner = tr("Dashed squares show the chance of a goal from there"),
                        .countsGoals = true},
         .caption = reachCaption(frame),
         .keyTitle = tr("Chance of a goal from there"),
         .onGoals = OnGoals::EndValues},
        frame, view);
}

Heatmap visitsMap(const Frame& frame, const ViewOptions& view)
{
    return withValues(
        {.recurrence =
             {.kind = Recurrence::Kind::FromSources,
              .constant = 1,
              .title = tr("Visits to %1"),
              .lead = tr(
                  "Each source passes on a share of its own visits, and a start has its chance at move 0."),
              .tag = tr("visits"),
              .banner = tr("Dashed squares show their own expected visits")},
         .roundedUnit = Unit::Moves,
         .caption = tr("How often the piece stands on each square before its walk ends, on average"),
         .keyTitle = tr("Expected visits"),
         .onGoals = OnGoals::Nothing},
        frame, view);
}

Heatmap shareMap(const Frame& frame, const ViewOptions& view)
{
    const bool alternates = frame.rules->colourFrom(startsOf(*frame.scenario)) == Rules::Colour::Changed;
    Heatmap heatmap =
        withValues({.recurrence = {.kind = Recurrence::Kind::FromSources,
                                   .title = tr("The long-run share of %1"),
                                   .lead = tr("A move leaves the shares as they are: each square gets "
                                              "from its sources just what it has."),
                                   .tag = tr("share"),
                                   .banner = tr("Dashed squares show their own shares")},
                    .caption = alternates ? tr("The stationary distribution: an average over moves, since "
                                               "colours alternate with period 2")
                                          : tr("The share of its time on each square, averaged over the "
                                               "moves: the stationary distribution"),
                    .keyTitle = tr("Share of the time"),
                    .onGoals = OnGoals::Nothing},
                   frame, view);
    if (heatmap.field && heatmap.field->peak().isZero())
        heatmap.field = Outcome<Field>::absent(
            tr("every walk ends sooner or later, so no square keeps a share").toStdString());
    return heatmap;
}

} // namespace knightfall
