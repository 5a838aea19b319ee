#pragma once

#include "core/frames/frame_maker.h"
#include "ui/export/export_job.h"

#include <deque>

namespace knightfall {

/// The pictures of an export. The whole walk is surveyed first, since it fixes the scales and the chart.
class PictureMaker {
public:
    /// It refers to its arguments. `shown` is as for `runExport()`.
    PictureMaker(const ExportJob& job, const Progress& progress, const std::optional<Frames>& shown);

    /// The moves that the export shows, in order.
    [[nodiscard]] const std::vector<int>& moves() const { return m_moves; }
    [[nodiscard]] Pictures operator()(int move);

private:
    [[nodiscard]] bool joinsScales() const { return m_job.oneScale && m_moves.size() > 1; }
    void prepare();
    [[nodiscard]] Frames framesOf(int move, const Progress& progress);

    const ExportJob& m_job;
    const Progress& m_progress;
    const std::optional<Frames>& m_shown;
    std::vector<int> m_moves;
    /// The part of the progress that comes before the first picture.
    double m_surveyShare;
    /// One for each walk.
    std::deque<FrameMaker> m_makers;
    std::optional<ColourScale> m_scale;
};

} // namespace knightfall
