#pragma once

#include "core/frames/replay.h"
#include "core/frames/request.h"
#include "core/questions/answers.h"
#include "core/scenario/shared_scenario.h"
#include "core/walk/exact_survival.h"

namespace knightfall {

/// The exact part of a frame: the chances of one move, and whatever else the request needs in whole numbers.
struct ExactLayers : ExactMove {
    std::optional<ExactMove> paths{};
    /// These two are also empty past `exactSurvivalLimit()`.
    std::optional<ExactSurvivalLayer> survival{};
    std::optional<ExactSurvivalLayer> survivalBefore{};
};

/// What an `ExactMaker` makes of a request.
struct ExactReply {
    Request request;
    /// `lastExactMove()` for that request.
    int lastMove = 0;
    /// Empty past that move.
    std::optional<ExactLayers> layers{};
};

/// Makes the exact layers of any move, in any order. For one thread at a time.
class ExactMaker {
public:
    explicit ExactMaker(SharedScenario scenario);

    [[nodiscard]] const SharedScenario& scenario() const { return m_scenario; }

    /// If `progress` throws, the next call goes on from there.
    [[nodiscard]] ExactReply reply(const Request& request, const Progress& progress);

private:
    SharedScenario m_scenario;
    /// The scenario with only the moves that can get exact layers.
    Scenario m_shortened;
    int m_lastUnasked;
    Replay<ExactWalk> m_chances;
    std::optional<Replay<ExactSurvivalPass>> m_survival;
    std::optional<Replay<ExactWalk>> m_paths;
};

} // namespace knightfall
