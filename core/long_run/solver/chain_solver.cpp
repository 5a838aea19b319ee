#include "core/long_run/solver/solvers.h"

#include "core/long_run/solver/factorisation.h"
#include "core/long_run/solver/symmetric_chain.h"

namespace knightfall {

std::vector<Wide> solveChain(const Chain& chain, ChainDirection direction, const std::vector<Weight>& given,
                             const Progress& progress)
{
    const EliminationPlan plan(chain, progress);
    if (SymmetricChain::suits(chain, plan)) {
        if (const auto solution = SymmetricChain(chain).solve(given, progress))
            return {solution->begin(), solution->end()};
    }

    // Each row is divided by its total, so that the matrix holds chances.
    ChainMatrix matrix;
    std::vector<Wide> values(chain.size());
    for (Node node = 0; node < chain.size(); ++node) {
        for (const Chain::Link& link : chain.links(node))
            matrix.links.push_back(chain.chance(node, link.weight));
        matrix.exits.push_back(chain.chance(node, chain.exitWeight(node)));
        values[node] = Wide(direction == ChainDirection::Backward ? chain.chance(node, given[node])
                                                                  : static_cast<double>(given[node]));
    }
    values = Factorisation(plan, std::move(matrix), progress).solve(direction, values).value();
    for (Node node = 0; node < chain.size() && direction == ChainDirection::Forward; ++node)
        values[node] = values[node] / Wide(static_cast<double>(chain.total(node)));
    return values;
}

} // namespace knightfall
