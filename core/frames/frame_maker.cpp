#include "core/frames/frame_maker.h"

#include "core/numbers/progress_part.h"

namespace knightfall {

FrameMaker::FrameMaker(const Scenario& scenario)
    : m_scenario(std::make_shared<Scenario>(scenario)), m_layers(m_scenario), m_exact(m_scenario)
{
}

void FrameMaker::prepare(const Needs& needs, const Progress& progress)
{
    const double surveyShare = needs.longRun.isEmpty() ? 1 : 0.5;
    m_layers.provideFor(needs, partOf(progress, 0, 0));
    m_layers.survey(partOf(progress, 0, surveyShare));
    if (needs.longRun.isEmpty() || needs.longRun == m_longRun.needs)
        return;
    LongRunSource source;
    m_longRun =
        source.withFractions(source.rounded(m_scenario, needs.longRun, partOf(progress, surveyShare, 0.9)),
                             partOf(progress, 0.9, 1));
}

Frame FrameMaker::frame(const Request& request, const Progress& progress)
{
    prepare(request.needs, partOf(progress, 0, 0));
    const Layers layers = m_layers.layers(request, partOf(progress, 0, 0.5));
    return assembleFrame(layers, m_exact.reply(request, partOf(progress, 0.5, 1)), m_longRun);
}

} // namespace knightfall
