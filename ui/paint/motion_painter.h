#pragma once

// What moves over a finished board.

#include "ui/paint/scene.h"

#include <QPainter>

#include <span>

namespace knightfall {

/// Some mass on its way from one square to another, in the picture's move.
struct Parcel {
    Square from;
    Square to;
    /// The area to draw it with, from 0 to 1: in proportion to its amount.
    double weight = 0;
};

enum class Parcels {
    /// Only the mass that is lost: all of it on a small board, an even sample on a large one.
    Lost,
    /// On a board of up to about 25×25, also the mass that goes from square to square.
    All,
};

[[nodiscard]] std::vector<Parcel> parcelsOf(const Picture& picture, Parcels wanted);

/// How far the squares have emptied and filled, `progress` of the way through a move. Unless the drops carry
/// all the mass, the colours only blend.
[[nodiscard]] Passage passageAt(double progress, bool carriesAll);

/// Draws them `progress` of the way, from 0 to 1.
void paintParcels(QPainter& painter, const Scene& scene, std::span<const Parcel> parcels, double progress);

/// One random walk, `moves` of the way along `path`.
void paintRandomWalk(QPainter& painter, const Scene& scene, std::span<const Square> path, double moves);

} // namespace knightfall
