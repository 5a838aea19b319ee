#include "core/analysis/exact_survival.h"

#include "core/analysis/exact_limit.h"

namespace knightfall {

mpz_class ExactSurvivalLayer::at(Square start) const
{
    return m_data->board.contains(start) ? m_data->counts[indexOf(start, m_data->board)] : mpz_class();
}

std::size_t ExactSurvivalLayer::bytes() const
{
    constexpr std::size_t allocatorOverhead = 24;
    const std::size_t digits = mpz_size(denominator().get_mpz_t()) * sizeof(mp_limb_t);
    return m_data->counts.size() * (sizeof(mpz_class) + allocatorOverhead + digits);
}

ExactSurvivalPass::ExactSurvivalPass(const Scenario& scenario)
    : m_rules(scenario), m_lastMove(scenario.moves),
      m_denominatorPerMove(denominatorPerMove(scenario, m_rules)), m_now{scenario.board},
      m_next(static_cast<std::size_t>(scenario.board.squares()))
{
    m_now.counts.assign(m_next.size(), 1);
    for (const Square hole : scenario.holes)
        m_now.counts[indexOf(hole, scenario.board)] = 0;
}

mpq_class ExactSurvivalPass::at(Square start) const
{
    mpq_class chance(m_now.counts[indexOf(start, m_now.board)], m_now.denominator);
    chance.canonicalize();
    return chance;
}

bool ExactSurvivalPass::step()
{
    if (m_now.move >= m_lastMove)
        return false;
    std::vector<Square> landings;
    forEachSquare(m_now.board, [&](Square square) {
        mpz_class& sum = m_next[indexOf(square, m_now.board)] = 0;
        if (m_rules.fate(square) == Fate::Lost)
            return;
        m_rules.destinations(square, landings);
        for (const Square landing : landings) {
            if (m_rules.fate(landing) == Fate::Continues)
                sum += m_now.counts[indexOf(landing, m_now.board)];
        }
        if (m_denominatorPerMove != landings.size())
            sum *= m_denominatorPerMove / landings.size();
    });
    m_now.counts.swap(m_next);
    m_now.denominator *= m_denominatorPerMove;
    ++m_now.move;
    return true;
}

} // namespace knightfall
