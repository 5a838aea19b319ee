#pragma once

#include "core/frames/replay.h"
#include "core/frames/request.h"
#include "core/questions/answers.h"
#include "core/walk/exact_survival.h"

namespace knightfall {

/// The chances of one move, and what else the request needs in whole numbers.
struct ExactLayers : ExactMove {
    std::optional<ExactMove> paths{};
    /// Empty too if the whole board is past the limit for exact answers.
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
    explicit ExactMaker(const Scenario& scenario);

    /// If `progress` throws, the next call goes on from there.
    [[nodiscard]] ExactReply reply(const Request& request, const Progress& progress);

private:
    template <typename Walker>
    struct Replay {
        Walker walker;
        LayerStore<Walker> store;
    };

    void addSurvival(ExactLayers& layers, std::size_t budget, const Progress& progress);
    void addPaths(ExactLayers& layers, std::size_t budget, const Progress& progress);

    /// The scenario with all its moves, and with only those that get exact layers.
    Scenario m_whole;
    Scenario m_scenario;
    int m_lastUnasked;
    ExactWalk m_walk;
    LayerStore<ExactWalk> m_store;
    std::optional<Replay<ExactSurvivalPass>> m_survival;
    std::optional<Replay<ExactWalk>> m_paths;
};

} // namespace knightfall
