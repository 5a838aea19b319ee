#pragma once

#include "core/analysis/exact_survival.h"
#include "core/engine/layer_store.h"
#include "core/engine/request.h"

#include <knightfall/exact.h>

namespace knightfall {

/// One move in whole numbers.
struct ExactLayers {
    /// The layer's totals, out of its denominator. They are slow to sum, so that is done once.
    struct Counts {
        mpz_class onBoard;
        mpz_class lost;
        mpz_class reached;
        /// The part of `lost` that earlier moves had lost already.
        mpz_class lostBefore;
    };

    ExactLayer layer;
    /// Empty at move 0.
    std::optional<ExactLayer> before;
    Counts totals;

    /// Empty unless the request needs them and the whole board is within the limit for exact answers.
    std::optional<ExactSurvivalLayer> survival{};
    std::optional<ExactSurvivalLayer> survivalBefore{};
};

/// What an `ExactSource` makes of a request.
struct ExactReply {
    Request request;
    /// The last move that has exact layers.
    int lastMove = 0;
    /// Empty past that move.
    std::optional<ExactLayers> layers{};
};

/// Makes the exact layers of any move, in any order. For one thread at a time.
class ExactSource {
public:
    /// It goes no further than `mostMoves`, nor than the limit for exact answers.
    explicit ExactSource(const Scenario& scenario, int mostMoves = limits::moves);

    /// If `progress` throws, the next call goes on from there.
    [[nodiscard]] ExactReply reply(Request request, const Progress& progress);

private:
    struct Survival {
        ExactSurvivalPass pass;
        LayerStore<ExactSurvivalPass> store;
    };

    void addSurvival(ExactLayers& layers, const Progress& progress);

    Scenario m_scenario;
    ExactWalk m_walk;
    LayerStore<ExactWalk> m_store;
    std::optional<Survival> m_survival;
};

} // namespace knightfall
