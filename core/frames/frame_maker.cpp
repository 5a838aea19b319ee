#include "core/frames/frame_maker.h"

#include "core/numbers/progress_part.h"

namespace knightfall {

FrameMaker::FrameMaker(const Scenario& scenario)
    : m_layers(std::make_shared<Scenario>(scenario)), m_exact(m_layers.scenario())
{
}

void FrameMaker::prepare(const Request& request, const Progress& progress)
{
    const Needs& needs = request.needs;
    const bool solvesLongRun = !needs.longRun.isEmpty() && needs.longRun != m_longRun.needs;
    m_layers.provideFor(needs, heldAt(progress, 0));
    m_layers.focus(request.move);
    m_layers.survey(solvesLongRun ? heldAt(progress, 0) : progress);
    if (solvesLongRun)
        m_longRun = finalLongRun(*m_layers.scenario(), needs.longRun, progress);
}

Frame FrameMaker::frame(const Request& request, const Progress& progress)
{
    prepare(request, heldAt(progress, 0));
    const Scenario& scenario = *m_layers.scenario();
    if (const auto& curve = request.needs.curve;
        curve && (curve != m_curveNeeds || (*m_curve)->moves != request.movesOfCurve(scenario.moves))) {
        m_curve = SharedCurve(std::make_shared<Curve>(curveFor(request, scenario, heldAt(progress, 0))));
        m_curveNeeds = curve;
    }
    // Progress follows the slower part: the whole numbers if they are asked for, and otherwise the layers.
    const bool isExact = request.needs.exact.fractions == Fractions::Asked || request.needs.exact.modulus;
    const Layers layers = m_layers.layers(request, isExact ? heldAt(progress, 0) : progress);
    return assembleFrame(layers, m_exact.reply(request, isExact ? progress : heldAt(progress, 1)), m_longRun,
                         m_curve);
}

} // namespace knightfall
