#pragma once

// Numbers as people read them. None rounds to 0 or to 100% unless it is exactly that.
//
// A fraction needs the amount's exact part; without it, the text is a decimal. A residue is always whole.

#include "core/numbers/amount.h"
#include "ui/picture/view_options.h"
#include "ui/text/tr.h"

#include <QStringList>

namespace knightfall {

/// How many characters a place has for a fraction.
enum class FractionRoom {
    MatrixEntry = 7,
    Square = 15,
    Headline = 21,
    Line = 31,
    /// A line in smaller type, for a user who has asked for fractions.
    Asked = 45,
};

/// Whether the amount has a fraction, and that fits the room in lowest terms. Otherwise a decimal is shown.
[[nodiscard]] bool fractionFits(const Amount& amount, FractionRoom room);

/// Whether every square can be given its fraction over `denominator`, without holding up the picture.
[[nodiscard]] bool suitsABoardful(const mpz_class& denominator);

/// One number on its own, to `digits` significant ones: `35.57%`, `> 99.99%`, `4.357 × 10⁻⁴ %`, `1,204`, `∞`.
/// A fraction is written in full, however long. So is a count of paths of up to 15 digits.
[[nodiscard]] QString toText(const Amount& amount, Unit unit, int digits);

/// Whether `toText()` with that many digits is known to round nothing away, so that `=` may stand before it.
[[nodiscard]] bool isWrittenExactly(const Amount& amount, int digits);

/// The number that a plain text from `toText()` has before any percent sign: `1,204`, `35.57%`, `9/64`.
[[nodiscard]] std::optional<mpq_class> numberWrittenIn(QString text);

/// Every digit that `lineText()` gives, as a program or a spreadsheet reads it: `4.357499048e-4%`, `9/16384`.
[[nodiscard]] QString toText(const Amount& amount, Unit unit);

/// One of `unitNames`, as a list offers it: `Percent`.
[[nodiscard]] QString unitLabel(Unit unit);

/// One way to write numbers that stand side by side: one unit, one factor, and no more than some decimals.
class NumberFormat {
public:
    /// The largest number gets `digits` significant digits. Smaller ones get as many decimals as it has, and
    /// up to `extraDecimals` more. Counts of paths are written in full if the largest has at most
    /// `longestCount` digits.
    struct Room {
        int digits = 3;
        int extraDecimals = 0;
        int longestCount = 9;
    };

    NumberFormat() = default;
    NumberFormat(Unit unit, const Amount& largest, Room room);

    [[nodiscard]] Unit unit() const { return m_unit; }
    /// What every text is to be multiplied by, such as `× 10⁻⁵ %`. Usually empty.
    [[nodiscard]] QString factor() const;

    [[nodiscard]] NumberFormat withMoreDecimals(int more) const;
    /// This format, with fractions that are not reduced.
    [[nodiscard]] NumberFormat withDenominatorsKept() const;

    /// The number without `factor()`. One that is too small for the decimals is written `<0.01%`.
    [[nodiscard]] QString text(const Amount& amount) const;

private:
    Unit m_unit = Unit::Percent;
    int m_digits = 3;
    int m_decimals = 2;
    int m_power = 0;
    bool m_keepsDenominators = false;
};

/// `1,000,000`
[[nodiscard]] QString countText(std::int64_t count);
/// `1,000,000` up to `mostDigits`, and beyond that `3.4 × 10⁷⁹`.
[[nodiscard]] QString countText(const mpz_class& count, int mostDigits = INT_MAX);
/// `1 move`, `20 moves`
[[nodiscard]] QString movesText(std::int64_t count);

} // namespace knightfall
