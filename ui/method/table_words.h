#pragma once

// What the programs with tables say, each in the names of its own listing.

#include "ui/method/program.h"
#include "ui/method/table_scene.h"

namespace knightfall {

[[nodiscard]] Program::Outline outlineOf(Form form);

/// The scene's table of that move: `dp[2]`, `before` or `after`.
[[nodiscard]] QString tableName(const TableScene& scene, int move);
/// One of its squares: `dp[2][0][1]`.
[[nodiscard]] QString entryName(const TableScene& scene, int move, Square square);
/// What a step that fills works out: an entry, or `share`.
[[nodiscard]] QString resultName(const TableScene& scene);

[[nodiscard]] QString stepSentence(const TableScene& scene);

} // namespace knightfall
