#pragma once

// The maps. To add one, name it in `Map` and give it a function in map_makers.h and a row in maps.cpp.

#include "core/frames/frame.h"
#include "ui/picture/heatmap.h"
#include "ui/picture/view_options.h"

namespace knightfall {

/// What the rest of the program may know of a map.
struct MapInfo {
    /// The map's name in the window.
    QString label;
    Needs needs{};
    /// The question that the map answers, if that does not depend on the scenario.
    std::optional<Ask> ask{};
    bool dependsOnStart = false;
    bool dependsOnMove = false;
    Heatmap (*heatmap)(const Frame&, const ViewOptions&) = nullptr;
    /// Replaces `heatmap` while paths are counted. Null for a map with no limit on moves.
    Heatmap (*heatmapOfPaths)(const Frame&, const ViewOptions&) = nullptr;
};

[[nodiscard]] MapInfo infoOf(Map map);

/// The chosen question, or else the map's own, or else the natural one.
[[nodiscard]] Ask askOf(const ViewOptions& view, const Scenario& scenario);
/// The whole question that a view asks, about the chosen squares or else its default ones. If nothing is
/// chosen and nothing ends the walk, the question is about the start. It counts paths, and takes a residue,
/// if the view says so and the question can.
[[nodiscard]] Question questionOf(const ViewOptions& view, const Scenario& scenario);

/// The question that a curve answers. `view.vary` must be set.
[[nodiscard]] VariedQuestion variedQuestionOf(const ViewOptions& view, const Scenario& scenario);

/// `view` once the user has chosen `ask`: with the map that answers it, and the squares that can count for
/// it.
[[nodiscard]] ViewOptions withQuestion(ViewOptions view, Ask ask, const Scenario& scenario);
/// Whether the map or the answer changes from move to move.
[[nodiscard]] bool dependsOnMove(const ViewOptions& view, const Scenario& scenario);
/// `view` without those of its squares that cannot count for its question.
[[nodiscard]] ViewOptions withCountingSquares(ViewOptions view, const Scenario& scenario);

/// The length of the rows in which the board is drawn, if it is a line that is folded.
[[nodiscard]] std::optional<int> foldOf(const ViewOptions& view, const Scenario& scenario);
/// How many rings of squares around the board are shown.
[[nodiscard]] Offset shownGutter(const ViewOptions& view, const Scenario& scenario);

/// What a walk's chart shows.
enum class Chart {
    /// There is nothing to chart.
    None,
    /// What is on the board at each move, and what each move ends.
    Totals,
    /// The chance of the squares that are asked about, at each move.
    Squares,
    /// The distance from the stationary distribution, at each move.
    Distance,
    SquaresAndDistance,
    /// How far the walk has spread over the endless board.
    Spread,
    /// The answer, as a number of the scenario varies.
    Curve,
};

[[nodiscard]] Chart chartOf(const ViewOptions& view, const Scenario& scenario);
[[nodiscard]] inline bool showsSquares(Chart chart)
{
    return chart == Chart::Squares || chart == Chart::SquaresAndDistance;
}
[[nodiscard]] inline bool showsDistance(Chart chart)
{
    return chart == Chart::Distance || chart == Chart::SquaresAndDistance;
}
[[nodiscard]] inline bool runsOverMoves(Chart chart)
{
    return chart == Chart::Totals || showsSquares(chart) || showsDistance(chart);
}

/// What a frame must have to be shown with these options.
[[nodiscard]] Needs needsOf(const ViewOptions& view, const Scenario& scenario);

/// The unit in which chances are written, if `chosen` is the user's, and `denominator` is that of their exact
/// numbers. If `denominator` is null or very long, fractions give way to decimals.
[[nodiscard]] Unit unitOfChances(Unit chosen, const mpz_class* denominator);
/// The unit of the walk from the start.
[[nodiscard]] Unit unitOfTotals(const Frame& frame, Unit chosen);

} // namespace knightfall
