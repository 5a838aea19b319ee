#pragma once

#include "core/frames/history.h"
#include "core/frames/request.h"
#include "core/frames/seekable_walk.h"
#include "core/frames/triangle.h"
#include "core/scenario/shared_scenario.h"
#include "core/walk/earliest_end.h"

#include <knightfall/survival.h>
#include <knightfall/walk.h>

namespace knightfall {

/// The backward pass at one move.
struct SurvivalLayers {
    Field now;
    /// Empty at move 0, and on the way to the wanted move.
    std::optional<Field> before;
    std::shared_ptr<const EarliestEnd> earliestEnd;
};

/// The quick part of a frame: all that is worked out in floating point, move by move.
struct Layers {
    SharedScenario scenario;
    std::shared_ptr<const Rules> rules;
    /// The squares to show: `fittedRegion()`.
    Region region;
    std::shared_ptr<const History> history;
    /// What was asked for. On the way to a distant move, `layer` is of an earlier one.
    Request request;

    Layer layer;
    /// Empty at move 0, and on the way to the wanted move.
    std::optional<Layer> before{};
    /// The piles of `layer`. Never null.
    std::shared_ptr<const std::vector<Pile>> piles{};
    /// Empty unless the request needs the survival map.
    std::optional<SurvivalLayers> survival{};
    /// Empty unless `region` has one row.
    std::optional<Triangle> triangle{};
};

/// Makes the layers of any move of one scenario, in any order, within a fixed amount of memory.
/// For one thread at a time.
///
/// Every member tells its `progress` after each move. If that throws, the next call goes on from there.
class LayerMaker {
public:
    explicit LayerMaker(SharedScenario scenario,
                        Walk::TinySquares tinySquares = Walk::TinySquares::MayVanish);

    [[nodiscard]] const SharedScenario& scenario() const { return m_scenario; }

    /// Sets up the passes that `needs` names, and frees the others. `layers()` does that too. A caller
    /// that works in slices of time calls this first, because a setup that is stopped must start afresh.
    void provideFor(const Needs& needs, const Progress& progress);

    [[nodiscard]] Layers layers(const Request& request, const Progress& progress);
    /// The layers of the move that a stopped `layers()` had got to.
    [[nodiscard]] Layers layersSoFar(const Request& request, const Progress& progress);

    /// Has the survey keep the layers of `move` as it passes them.
    void focus(int move) { m_positions.focus(move); }
    /// Finishes the survey: the first pass over the whole walk, which fills the history.
    void survey(const Progress& progress) { surveyTo(m_scenario->moves, progress); }
    [[nodiscard]] const History& history() const { return m_history; }

    /// Replays what a step back from the latest layers will need.
    void prepareStepBack(const Progress& progress);

private:
    void surveyTo(int move, const Progress& progress);
    [[nodiscard]] Layer fetchPosition(int move, const Progress& progress);
    [[nodiscard]] Layers gather(const Request& request, const Layer& layer);

    SharedScenario m_scenario;
    std::shared_ptr<const Rules> m_rules;
    Region m_region;
    Walk::TinySquares m_tinySquares;
    std::set<Square> m_watched;
    History m_history;
    /// Makes the survey, and is null once that is complete.
    std::unique_ptr<Walk> m_surveyor;
    SeekableWalk<Walk> m_positions;
    /// The backward pass and its earliest ends are there while the survival map is needed.
    std::optional<SeekableWalk<SurvivalPass>> m_survival;
    std::shared_ptr<const EarliestEnd> m_earliestEnd;
    std::optional<Triangle> m_triangle;
};

} // namespace knightfall
