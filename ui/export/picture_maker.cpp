#include "ui/export/picture_maker.h"

namespace knightfall {
namespace {

/// The progress of piece `index`, out of `count` equal pieces of work.
Progress pieceOf(const Progress& progress, std::size_t index, std::size_t count)
{
    const double each = 1 / static_cast<double>(count);
    return partOf(progress, each * static_cast<double>(index), each * static_cast<double>(index + 1));
}

} // namespace

const char* phaseName(ExportPhase phase)
{
    if (phase == ExportPhase::Surveying)
        return "Working out the walk";
    return phase == ExportPhase::Scaling ? "Finding one scale" : "Exporting";
}

PictureMaker::PictureMaker(Document document, std::vector<int> moves, bool hasOneScale, ExportPhases phases,
                           std::optional<Frames> shown)
    : m_document(std::move(document)), m_needs(needsOfEach(m_document.view, m_document.walks)),
      m_moves(std::move(moves)), m_joinsScales(hasOneScale && m_moves.size() > 1),
      m_phases(std::move(phases)), m_shown(std::move(shown))
{
}

Pictures PictureMaker::picturesAt(int move)
{
    if (m_shown && m_shown->front().request == Request{move, m_needs.front()} && !m_joinsScales)
        return picturesOf(*m_shown, m_document.view, m_document.walks);
    if (m_makers.empty())
        prepare();
    return make(move, m_writing);
}

Request PictureMaker::requestFor(int move, std::size_t walk) const
{
    Request request{move, m_needs[walk]};
    request.needs.checkpoints = Checkpoints::None;
    return request;
}

void PictureMaker::prepare()
{
    const Progress surveying = m_phases(ExportPhase::Surveying);
    for (std::size_t walk = 0; walk < m_needs.size(); ++walk)
        m_makers.emplace_back(m_document.walks[walk].scenario)
            .prepare(requestFor(m_moves.front(), walk), pieceOf(surveying, walk, m_needs.size()));
    if (m_joinsScales) {
        const Progress scaling = m_phases(ExportPhase::Scaling);
        ColourScale scale;
        for (const int move : m_moves)
            scale = scale.covering(make(move, scaling).colourScale());
        m_scale = scale;
    }
    m_writing = m_phases(ExportPhase::Writing);
}

Pictures PictureMaker::make(int move, const Progress& progress)
{
    const auto index = static_cast<std::size_t>(std::ranges::lower_bound(m_moves, move) - m_moves.begin());
    const Progress ofMove = pieceOf(progress, index, m_moves.size());
    tell(ofMove, 0);
    Frames frames;
    for (std::size_t walk = 0; walk < m_needs.size(); ++walk)
        frames.push_back(m_makers[walk].frame(requestFor(move, walk), pieceOf(ofMove, walk, m_needs.size())));
    return picturesOf(std::move(frames), m_document.view, m_document.walks, m_scale);
}

} // namespace knightfall
