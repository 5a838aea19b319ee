#include "core/walk/exact_survival.h"

#include "core/numbers/big_numbers.h"
#include "core/scenario/extent.h"
#include "core/walk/exact_limit.h"

namespace knightfall {

mpz_class ExactSurvivalLayer::at(Square start) const
{
    return m_data->region.contains(start) ? m_data->counts[m_data->region.index(start)] : mpz_class();
}

std::size_t ExactSurvivalLayer::bytes() const
{
    constexpr std::size_t allocatorOverhead = 24;
    const std::size_t digits = mpz_size(denominator().get_mpz_t()) * sizeof(mp_limb_t);
    return m_data->counts.size() * (sizeof(mpz_class) + allocatorOverhead + digits);
}

ExactSurvivalPass::ExactSurvivalPass(const Scenario& scenario, Tally tally)
    : m_rules(scenario), m_lastMove(scenario.moves), m_tally(tally),
      m_denominatorPerMove(tally == Tally::Paths ? 1 : denominatorPerMove(scenario, m_rules)),
      m_now{backwardRegion(scenario)}, m_next(m_now.region.squares())
{
    forEachSquare(m_now.region, [&](Square square) {
        m_setsOut.push_back(canMoveFrom(scenario, square));
        m_now.counts.emplace_back(m_setsOut.back() ? 1 : 0);
    });
}

mpq_class ExactSurvivalPass::at(Square start) const
{
    mpq_class chance(m_now.counts[m_now.region.index(start)], m_now.denominator);
    chance.canonicalize();
    return chance;
}

bool ExactSurvivalPass::step()
{
    if (m_now.move >= m_lastMove)
        return false;
    const Weight plainTotal = m_denominatorPerMove.fits_sint_p() ? m_denominatorPerMove.get_si() : 0;
    std::vector<Rules::Landing> landings;
    forEachSquare(m_now.region, [&](Square square) {
        mpz_class& sum = m_next[m_now.region.index(square)] = 0;
        if (!m_setsOut[m_now.region.index(square)])
            return;
        const Weight total = m_rules.destinations(square, landings);
        for (const auto& [landing, weight] : landings) {
            if (m_rules.fate(landing) == Fate::Continues && m_now.region.contains(landing))
                addTimes(sum, m_now.counts[m_now.region.index(landing)],
                         m_tally == Tally::Paths ? 1 : weight);
        }
        if (m_tally == Tally::Chances && total != plainTotal)
            sum *= m_denominatorPerMove / toInteger(total);
    });
    m_now.counts.swap(m_next);
    m_now.denominator *= m_denominatorPerMove;
    ++m_now.move;
    return true;
}

} // namespace knightfall
