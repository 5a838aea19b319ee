#include "ui/export/picture_maker.h"

#include "core/numbers/progress_part.h"
#include "core/scenario/extent.h"
#include "ui/export/animation.h"
#include "ui/picture/maps.h"

#include <numeric>

namespace knightfall {
namespace {

std::vector<int> movesShownBy(const ExportJob& job)
{
    if (job.format == Format::Gif)
        return Animation(job.firstMove(), job.lastMove(), job.speed).moves();
    std::vector<int> moves(static_cast<std::size_t>(job.lastMove() - job.firstMove()) + 1);
    std::iota(moves.begin(), moves.end(), job.firstMove());
    return moves;
}

/// The share of an export's time that goes into surveying the walk, from rough costs in seconds.
double surveyShare(const ExportJob& job, double figures)
{
    const Scenario& scenario = job.document.scenario();
    const Needs needs = job.needs().front();
    const auto squares = static_cast<double>(layerRegion(scenario).squares());
    const double survey =
        (squares * 1.5e-10 + 2e-7) * scenario.moves + (needs.longRun.isEmpty() ? 0 : squares * 1e-5);
    const QSizeF size = job.slideSize().value_or(QSize(job.width, job.width));
    const double pixels =
        job.format == Format::Png || job.format == Format::Gif ? size.width() * size.height() : 2e5;
    // The figures are made by walking again from the checkpoints.
    const double replay = figures > 1 || needs.survival ? survey : 0;
    const double before = survey + (job.oneScale ? replay : 0);
    return before / (before + replay + figures * (pixels * 3e-8 + squares * 2e-9));
}

} // namespace

PictureMaker::PictureMaker(const ExportJob& job, const Progress& progress, const std::optional<Frames>& shown)
    : m_job(job), m_progress(progress), m_shown(shown), m_moves(movesShownBy(job)),
      m_surveyShare(surveyShare(job, static_cast<double>(m_moves.size())))
{
}

Pictures PictureMaker::operator()(int move)
{
    if (m_shown && m_shown->front().request == Request{move, m_job.needs().front()} && !joinsScales())
        return m_job.picturesOf(*m_shown);
    if (m_makers.empty())
        prepare();
    const Progress drawing = partOf(m_progress, m_surveyShare, 1);
    const double each = 1 / static_cast<double>(m_moves.size());
    const double done = each * static_cast<double>(std::ranges::lower_bound(m_moves, move) - m_moves.begin());
    tell(drawing, done);
    return m_job.picturesOf(framesOf(move, partOf(drawing, done, done + each / 2)), m_scale);
}

void PictureMaker::prepare()
{
    for (const CaptionedScenario& walk : m_job.document.walks)
        m_makers.emplace_back(walk.scenario);
    const double each = m_surveyShare / (static_cast<double>(m_makers.size()) + (joinsScales() ? 1 : 0));
    double done = 0;
    for (std::size_t walk = 0; const Needs& needs : m_job.needs()) {
        m_makers[walk++].prepare(needs, partOf(m_progress, done, done + each));
        done += each;
    }
    if (!joinsScales())
        return;
    ColourScale scale;
    for (const int move : m_moves) {
        const double next = done + each / static_cast<double>(m_moves.size());
        scale =
            scale.covering(m_job.picturesOf(framesOf(move, partOf(m_progress, done, next))).colourScale());
        done = next;
    }
    m_scale = scale;
}

Frames PictureMaker::framesOf(int move, const Progress& progress)
{
    Frames frames;
    for (const Needs& needs : m_job.needs()) {
        const double from = static_cast<double>(frames.size()) / 2;
        frames.push_back(m_makers[frames.size()].frame({move, needs}, partOf(progress, from, from + 0.5)));
    }
    return frames;
}

} // namespace knightfall
