#pragma once

// What has fallen off the board, gathered along its edge.

#include "core/scenario/region.h"

#include <knightfall/layer.h>

#include <functional>
#include <vector>

namespace knightfall {

enum class Edge { Bottom, Top, Right, Left };

/// The mass that has landed off the board nearest to one side of one square of its edge.
struct Pile {
    Edge edge = Edge::Bottom;
    Square square{};
    Real mass{};
    /// The part of `mass` that the latest move added.
    Real thisMove{};
};

/// A square off the board that feeds a pile.
struct PileLanding {
    Square square;
    /// Whether it lies beyond a corner, so that the pile on the corner's other side gets half of its mass.
    bool isShared = false;
};

/// `gutter` is how far off the board mass can land.
[[nodiscard]] std::vector<PileLanding> landingsOf(const Pile& pile, Board board, Offset gutter);

/// What a square off the board has taken: in all, and in the latest move.
struct Landed {
    Real all;
    Real thisMove;
};

/// The piles that hold anything, edge by edge in the order of `Edge`.
[[nodiscard]] std::vector<Pile> pilesOf(const std::function<Landed(Square)>& landedOn, Board board,
                                        Offset gutter);
/// The piles of a layer's chances.
[[nodiscard]] std::vector<Pile> pilesOf(const Layer& layer, Board board, Offset gutter);

} // namespace knightfall
