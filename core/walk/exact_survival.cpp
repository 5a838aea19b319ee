#include "core/walk/exact_survival.h"

#include "core/scenario/extent.h"
#include "core/walk/exact_limit.h"
#include "core/walk/kernel/count_stepper.h"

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
    : m_lastMove(scenario.moves),
      m_denominatorPerMove(tally == Tally::Paths ? 1 : denominatorPerMove(scenario, Rules(scenario))),
      m_now{backwardRegion(scenario)}, m_stepper(std::make_unique<CountStepper<mpz_class>>(
                                           scenario, m_now.region, Direction::Backward,
                                           CellArithmetic<mpz_class>(tally, m_denominatorPerMove)))
{
    std::vector<mpz_class> counts;
    forEachSquare(m_now.region, [&](Square square) {
        m_setsOut.push_back(canMoveFrom(scenario, square));
        counts.emplace_back(m_setsOut.back() ? 1 : 0);
    });
    m_stepper->load(counts, 0);
}

ExactSurvivalPass::ExactSurvivalPass(ExactSurvivalPass&& other) noexcept = default;
ExactSurvivalPass& ExactSurvivalPass::operator=(ExactSurvivalPass&& other) noexcept = default;
ExactSurvivalPass::~ExactSurvivalPass() = default;

mpq_class ExactSurvivalPass::at(Square start) const
{
    mpq_class chance(m_setsOut[m_now.region.index(start)] ? m_stepper->at(start) : 0, m_now.denominator);
    chance.canonicalize();
    return chance;
}

ExactSurvivalLayer ExactSurvivalPass::layer() const
{
    ExactSurvivalLayer::Data data = m_now;
    data.counts = m_stepper->counts();
    for (std::size_t square = 0; square < data.counts.size(); ++square) {
        if (!m_setsOut[square])
            data.counts[square] = 0;
    }
    return ExactSurvivalLayer(std::move(data));
}

bool ExactSurvivalPass::step()
{
    if (m_now.move >= m_lastMove)
        return false;
    m_stepper->step();
    m_now.denominator *= m_denominatorPerMove;
    ++m_now.move;
    return true;
}

void ExactSurvivalPass::resume(const ExactSurvivalLayer& layer)
{
    m_now.move = layer.move();
    m_now.denominator = layer.denominator();
    m_stepper->load(layer.m_data->counts, layer.move());
}

} // namespace knightfall
