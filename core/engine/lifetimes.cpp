#include "core/engine/lifetimes.h"

#include "core/model/rules.h"

#include <knightfall/long_run.h>

namespace knightfall {

Lifetimes solveLifetimes(const Scenario& scenario, const Progress& progress)
{
    const Field byStart = lifetimes(scenario, progress);
    Real least = byStart.peak();
    forEachSquare(scenario.board, [&](Square square) {
        if (const Real moves = byStart.at(square); !moves.isZero())
            least = std::min(least, moves);
    });
    return {byStart, least};
}

} // namespace knightfall
