#pragma once

// One picture, or two that are compared.

#include "ui/render/picture.h"

namespace knightfall {

/// The two walks of a comparison, which are called A and B.
enum class Side { Main, Kept };

/// The frames of one move.
struct Frames {
    Frame main;
    std::optional<Frame> kept{};
};

struct Pictures {
    SharedPicture main{};
    /// Null unless there is a comparison.
    SharedPicture kept{};

    [[nodiscard]] const SharedPicture& on(Side side) const { return side == Side::Main ? main : kept; }
    /// Those that have a picture.
    [[nodiscard]] std::vector<Side> sides() const;
    [[nodiscard]] Frames frames() const;
    [[nodiscard]] ColourScale colourScale() const;
};

/// What the frames of a comparison must have. The kept walk is asked the question of the main one, and the
/// two share one budget of memory.
[[nodiscard]] Needs needsInComparison(Side side, const ViewOptions& view, const Scenario& main,
                                      const Scenario& kept);

/// Two pictures get one unit, one format and one colour scale. With `scale`, which must cover theirs, that is
/// the one.
[[nodiscard]] Pictures picturesOf(Frames frames, const ViewOptions& view, const Captions& captions,
                                  const Captions& keptCaptions, const std::optional<ColourScale>& scale = {});

} // namespace knightfall
