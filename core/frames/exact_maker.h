#pragma once

#include "core/frames/request.h"
#include "core/frames/seekable_walk.h"
#include "core/questions/answers.h"
#include "core/scenario/shared_scenario.h"
#include "core/walk/exact_survival.h"

namespace knightfall {

/// The exact part of a frame: one move in the tally that was requested.
struct ExactLayers : ExactMove {
    /// The survival layers are there only if they are needed, and only up to `exactSurvivalLimit()`.
    std::optional<ExactSurvivalLayer> survival{};
    std::optional<ExactSurvivalLayer> survivalBefore{};
};

/// What an `ExactMaker` makes of a request.
struct ExactReply {
    Request request;
    /// The last move that gets exact layers with the needs of `request`.
    int lastMove = 0;
    /// Empty if the requested move is after `lastMove`.
    std::optional<ExactLayers> layers{};
};

/// Makes the exact layers of any move, in any order. For one thread at a time.
class ExactMaker {
public:
    explicit ExactMaker(SharedScenario scenario) : m_scenario(std::move(scenario)) {}

    [[nodiscard]] const SharedScenario& scenario() const { return m_scenario; }

    /// If `progress` throws, the next call goes on from there.
    [[nodiscard]] ExactReply reply(const Request& request, const Progress& progress);

private:
    /// Starts afresh, unless the last request had the same needs.
    void provideFor(const ExactNeeds& needs);

    SharedScenario m_scenario;
    std::optional<ExactNeeds> m_needs;
    /// The last move that gets whole numbers, and the last that gets whole numbers or residues.
    int m_lastWholeMove = 0;
    int m_lastMove = 0;
    /// A walk is made when it is first needed.
    std::optional<SeekableWalk<ExactWalk>> m_wholeNumbers;
    std::optional<SeekableWalk<ExactWalk>> m_residues;
    std::optional<SeekableWalk<ExactSurvivalPass>> m_survival;
};

} // namespace knightfall
