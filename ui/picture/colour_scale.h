#pragma once

#include "core/numbers/amount.h"
#include "ui/picture/axis.h"

namespace knightfall {

struct Heatmap;

/// What the colours of one or more heatmaps of the same map stand for.
struct ColourScale {
    struct Range {
        Axis axis;
        /// The largest value that the axis colours.
        Amount largest{};
    };

    /// The ranges of the board, the loss and the goals. A range that would colour nothing is empty.
    std::optional<Range> values{};
    std::optional<Range> lost{};
    std::optional<Range> reached{};
    Real fullPile{};

    [[nodiscard]] static ColourScale of(const Heatmap& heatmap);
    [[nodiscard]] ColourScale covering(const ColourScale& other) const;
};

/// What several pictures have in common.
struct CommonLook {
    /// A scale that covers every one of the pictures.
    ColourScale scale;
    /// For pictures side by side, whose values are written in one format: the largest of those values.
    std::optional<Amount> largest{};
    /// Whether the pictures stand side by side. Otherwise they follow each other.
    bool isComparison = false;

    [[nodiscard]] Heatmap appliedTo(Heatmap heatmap) const;
};

} // namespace knightfall
