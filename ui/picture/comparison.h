#pragma once

// One picture, or two that are compared.

#include "ui/picture/picture.h"

namespace knightfall {

/// The two walks of a comparison, which are called A and B.
enum class WhichWalk { Main, Kept };

/// The frames of one move, one for each walk.
using Frames = std::vector<Frame>;

struct Pictures {
    SharedPicture main{};
    /// Null unless there is a comparison.
    SharedPicture kept{};

    [[nodiscard]] const SharedPicture& on(WhichWalk which) const
    {
        return which == WhichWalk::Main ? main : kept;
    }
    /// The walks that have a picture.
    [[nodiscard]] std::vector<WhichWalk> walks() const;
    [[nodiscard]] Frames frames() const;
    [[nodiscard]] ColourScale colourScale() const;
    /// Compared walks share one chart, which shows what their own charts have in common.
    [[nodiscard]] Chart chart() const;
};

/// `view` with one question for all of `walks`, whichever is A. If two walks would each be asked the same
/// question alone, they keep that question.
[[nodiscard]] ViewOptions viewOfAll(ViewOptions view, const Walks& walks);

/// What the frame of each walk must have. Two walks share one budget of memory.
[[nodiscard]] std::vector<Needs> needsOfEach(const ViewOptions& view, const Walks& walks);

/// Two pictures get one unit, one format and one colour scale. If `scale` is given, it is used in place of
/// the pictures' own scales, and must cover them.
[[nodiscard]] Pictures picturesOf(Frames frames, const ViewOptions& view, const Walks& walks,
                                  const std::optional<ColourScale>& scale = {});

} // namespace knightfall
