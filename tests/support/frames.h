#pragma once

#include "ui/picture/picture.h"

namespace knightfall::testing {

/// Left or right on a line of five, until either end is reached.
inline const Scenario drunkard{
    .board = {1, 5}, .moves = 6, .start = {0, 1}, .goals = {{0, 0}, {0, 4}}, .steps = {{0, -1}, {0, 1}}};

/// The picture of a finished frame.
[[nodiscard]] SharedPicture pictureOf(const Scenario& scenario, int move, const ViewOptions& view = {});

} // namespace knightfall::testing
