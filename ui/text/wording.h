#pragma once

// What the window and the exports call a scenario and its parts, so that both say the same.

#include "core/scenario/moves.h"
#include "core/scenario/rules.h"
#include "core/scenario/variation.h"
#include "ui/text/square_names.h"

namespace knightfall {

/// `5×12`
[[nodiscard]] QString boardName(Board board);
/// The piece that options call `wazir`.
inline constexpr Piece fourWays = Piece::leaper(0, 1);
/// Whether the piece goes by its leap. Only options and files know names such as `camel`.
[[nodiscard]] bool isUnnamedLeaper(Piece piece);
/// `Knight`, `Leaper 2,5`
[[nodiscard]] QString pieceName(Piece piece);
/// For the middle of a sentence: `knight`, `2,5 leaper`.
[[nodiscard]] QString pieceNoun(Piece piece);

/// `right`, or `(−1,2)`
[[nodiscard]] QString moveName(Offset offset);
/// The chance `weight` ÷ `total` as a short exact number, or else rounded: `0.6`, `2/3`, `0.394`.
[[nodiscard]] QString weightText(Weight weight, Weight total);

/// What the piece does at the edge: `falls off`.
[[nodiscard]] QString edgeName(EdgeRule edge);
/// The rule in a sentence: `Opposite edges are joined.`
[[nodiscard]] QString edgeMeaning(EdgeRule edge);

/// `e4`, `any square`, `one of 5 squares`
[[nodiscard]] QString startText(const Scenario& scenario, const SquareNames& names);
/// `the board's size`, `the chance of right`
[[nodiscard]] QString variedName(const Variation& variation);
/// `Knight on 8×8 from e4`
[[nodiscard]] QString walkTitle(const Scenario& scenario, const SquareNames& names);

/// `goal`, `trap` or `hole`, and empty for a free square.
[[nodiscard]] QString markName(SquareKind kind);

} // namespace knightfall
