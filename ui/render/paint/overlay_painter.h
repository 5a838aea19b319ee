#pragma once

// What is drawn over a finished board, and changes more often than the board does.

#include "ui/render/paint/scene.h"
#include "ui/render/text/explanation_text.h"

#include <span>

namespace knightfall {

/// Some of the mass that a move lost, on its way from a square to where it landed.
struct Spill {
    Square from;
    Square to;
    /// The area to draw it with, from 0 to 1: in proportion to its amount within the move.
    double weight = 0;
};

/// The spills of the frame's move: all of them on a small board, an even sample on a large one.
[[nodiscard]] std::vector<Spill> spillsOf(const Picture& picture);

/// Draws them `progress` of the way, from 0 to 1.
void paintSpills(QPainter& painter, const Scene& scene, std::span<const Spill> spills, double progress);

/// Outlines the explained square, and draws its arrows. A cross marks those that are lost.
void paintExplanation(QPainter& painter, const Scene& scene, const Explanation& explanation, bool pinned);

/// One random walk, `moves` of the way along `path`.
void paintRandomWalk(QPainter& painter, const Scene& scene, std::span<const Square> path, double moves);

} // namespace knightfall
