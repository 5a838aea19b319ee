#pragma once

// The numbers and names of Method and Check. Squares count from 0, as they do in the programs.

#include "core/cases/batch.h"
#include "core/method/table_meaning.h"
#include "ui/text/number_text.h"

namespace knightfall {

/// Writes counts of paths as chances. Up to a few moves they are fractions over 8^k, which add up at a glance
/// because they are not reduced. Beyond that they are decimals, with one factor for all.
class PathFormat {
public:
    /// For values of up to `lastMove` moves, of which the largest is `largest` paths of `largestMove` moves.
    PathFormat(int lastMove, const mpz_class& largest, int largestMove, int digits = 3);

    [[nodiscard]] QString text(const mpz_class& paths, int move) const;
    /// What every text is to be multiplied by. Usually empty.
    [[nodiscard]] QString factor() const { return m_decimals ? m_decimals->factor() : QString(); }

private:
    std::optional<NumberFormat> m_decimals;
};

/// One chance on its own: `2/64 = 0.03125`, or only the decimal after many moves.
[[nodiscard]] QString chanceText(const mpz_class& paths, int move);

/// `the chance of standing on each square`
[[nodiscard]] QString meaningText(const TableMeaning& meaning);

/// The power of 8 over which the values of the table for `move` are best written; 0 if there is none.
[[nodiscard]] int powerOfEightIn(const TableMeaning& meaning, int move);

/// `value` as a fraction over 8^`powerOfEight` where that is exact, so that values compare at a glance.
[[nodiscard]] QString tableValueText(double value, int powerOfEight);

/// `n = 3, k = 2, row = 0, column = 0`
[[nodiscard]] QString caseText(const Case& of);
/// `(0, −1)`
[[nodiscard]] QString placeName(Square square);

} // namespace knightfall
