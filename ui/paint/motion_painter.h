#pragma once

// What moves over a finished board.

#include "ui/paint/board_context.h"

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
    /// On a board of up to about 12×12 without jumps or a fold, also the mass that goes from square to
    /// square.
    All,
};

[[nodiscard]] std::vector<Parcel> parcelsOf(const Picture& picture, Parcels wanted);

/// The share of its way that mass has come, `progress` of the way through a move's time.
[[nodiscard]] double eased(double progress);

/// Draws the parcels `progress` of the way, from 0 to 1. Those that end have a trail, and the rest are faint.
void paintParcels(QPainter& painter, const BoardContext& context, std::span<const Parcel> parcels,
                  double progress);

/// One random walk, `moves` of the way along `path`.
void paintRandomWalk(QPainter& painter, const BoardContext& context, std::span<const Square> path,
                     double moves);

} // namespace knightfall
