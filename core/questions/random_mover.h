#pragma once

#include "core/scenario/rules.h"

#include <random>

namespace knightfall {

/// Makes random moves. A seed gives the same ones with every standard library.
class RandomMover {
public:
    RandomMover(const Scenario& scenario, std::uint64_t seed) : m_rules(scenario), m_random(seed)
    {
        Weight sum = 0;
        for (const auto& [start, weight] : startsOf(scenario))
            m_startsBySum[sum += weight] = start;
    }

    Square drawStart()
    {
        const auto& [total, last] = *m_startsBySum.rbegin();
        return m_startsBySum.size() == 1 ? last : m_startsBySum.upper_bound(drawBelow(total))->second;
    }

    /// Moves the piece, and returns what becomes of its walk.
    Fate move(Square& piece)
    {
        Weight drawn = drawBelow(m_rules.destinations(piece, m_landings));
        auto landing = m_landings.begin();
        for (; drawn >= landing->weight; ++landing)
            drawn -= landing->weight;
        piece = landing->square;
        return m_rules.fate(piece);
    }

    /// A random number from 0 to `total` − 1.
    Weight drawBelow(Weight total)
    {
        const auto count = static_cast<std::uint64_t>(total);
        for (;;) {
            // The last run of `count` numbers is cut short, and would favour the small remainders.
            const std::uint64_t drawn = m_random();
            if (const std::uint64_t remainder = drawn % count; drawn - remainder <= UINT64_MAX - (count - 1))
                return static_cast<Weight>(remainder);
        }
    }

private:
    Rules m_rules;
    std::mt19937_64 m_random;
    /// Each start, by the sum of its weight and those before it.
    std::map<Weight, Square> m_startsBySum;
    std::vector<Rules::Landing> m_landings;
};

} // namespace knightfall
