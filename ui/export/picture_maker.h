#pragma once

#include "core/frames/frame_maker.h"
#include "ui/files/document.h"
#include "ui/picture/colour_scale.h"
#include "ui/picture/comparison.h"

#include <deque>

namespace knightfall {

/// The phases of an export, in their order. An export may lack any but the last.
enum class ExportPhase {
    Surveying, ///< The whole walk is worked out, since it fixes the scales and the chart.
    Scaling,   ///< The moves of a series are searched for their common scale.
    Writing,
    Replacing, ///< The last chance to cancel: once this has begun, files are replaced.
};
/// What a progress line calls `phase`.
[[nodiscard]] const char* phaseName(ExportPhase phase);

/// Called as each phase begins, and returns the progress of that phase. Both may throw to cancel.
using ExportPhases = std::function<Progress(ExportPhase)>;

/// Makes the pictures of some moves of a document, when they are first wanted.
class PictureMaker {
public:
    /// `moves` are in order. `shown`, if given, is the document's own frames, and saves computing them again.
    PictureMaker(Document document, std::vector<int> moves, bool hasOneScale, ExportPhases phases,
                 std::optional<Frames> shown);

    [[nodiscard]] Pictures picturesAt(int move);

private:
    [[nodiscard]] Request requestFor(int move, std::size_t walk) const;
    void prepare();
    [[nodiscard]] Pictures make(int move, const Progress& progress);

    Document m_document;
    std::vector<Needs> m_needs;
    std::vector<int> m_moves;
    bool m_joinsScales;
    ExportPhases m_phases;
    std::optional<Frames> m_shown;
    /// One for each walk.
    std::deque<FrameMaker> m_makers;
    std::optional<ColourScale> m_scale;
    Progress m_writing;
};

} // namespace knightfall
