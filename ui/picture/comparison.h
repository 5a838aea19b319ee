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
    /// What the one chart shows: what those of both walks have in common.
    [[nodiscard]] Chart chart() const;
};

/// `view` as it holds for all of `walks`. Two are asked one question, whichever of them is A: the one that
/// each would be asked alone, if that is the same.
[[nodiscard]] ViewOptions viewOfAll(ViewOptions view, const Walks& walks);

/// What the frame of each walk must have. Two share one budget of memory.
[[nodiscard]] std::vector<Needs> needsOfEach(const ViewOptions& view, const Walks& walks);

/// Two pictures get one unit, one format and one colour scale. With `scale`, which must cover theirs, that is
/// the one.
[[nodiscard]] Pictures picturesOf(Frames frames, const ViewOptions& view, const Walks& walks,
                                  const std::optional<ColourScale>& scale = {});

} // namespace knightfall
