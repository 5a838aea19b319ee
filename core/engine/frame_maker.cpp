#include "core/engine/frame_maker.h"

#include "core/model/progress_part.h"

namespace knightfall {

FrameMaker::FrameMaker(const Scenario& scenario, int lastExactMove)
    : m_scenario(std::make_shared<Scenario>(scenario)), m_layers(m_scenario), m_exact(scenario, lastExactMove)
{
}

void FrameMaker::prepare(Needs needs, const Progress& progress)
{
    const double surveyShare = needs.lifetimes ? 0.5 : 1;
    m_layers.survey(partOf(progress, 0, surveyShare));
    if (needs.lifetimes && !m_lifetimes)
        m_lifetimes = solveLifetimes(*m_scenario, partOf(progress, surveyShare, 1));
}

Frame FrameMaker::frame(Request request, const Progress& progress)
{
    prepare(request.needs, partOf(progress, 0, 0));
    const Layers layers = m_layers.layers(request, partOf(progress, 0, 0.5));
    return assembleFrame(layers, m_exact.reply(request, partOf(progress, 0.5, 1)), m_lifetimes);
}

} // namespace knightfall
