#include "ui/render/text/number_text.h"

#include "core/model/decimal.h"
#include "core/model/notation.h"

#include <QStringList>

namespace knightfall {
namespace {

/// Trailing zeros stay where they are the result of rounding, so `12.5` is exact and `12.50` is not.
/// Eighths often end in an exact half, which goes up, as it does at school: 3.125 is 3.13.
Decimal rounded(Real value, int digits)
{
    const Decimal fine = Decimal::of(value, digits + 6).withoutTrailingZeros();
    return std::ssize(fine.digits) <= digits ? fine : Decimal::of(value * Real(1 + 0x1p-52), digits);
}

QString chanceText(Chance chance, int digits, bool percent)
{
    const QString unit = percent ? "%" : "";
    if (chance.value.isZero())
        return "0" + unit;
    if (chance.certain)
        return percent ? "100%" : "1";
    Decimal decimal = rounded(chance.value, digits);
    if (decimal.exponent < -4)
        return toQString(decimal.scientific());
    const bool roundsToOne = decimal.exponent >= 0;
    if (roundsToOne)
        decimal = {std::string(static_cast<std::size_t>(std::max(digits, 2)), '9'), -1};
    decimal.exponent += percent ? 2 : 0;
    return (roundsToOne ? "> " : "") + toQString(decimal.fixed()) + unit;
}

} // namespace

QString percentText(Chance chance, int digits)
{
    // One digit would turn 14% into 10%.
    return chanceText(chance, chance.value >= Real(0.095) ? std::max(digits, 2) : digits, true);
}

QString decimalText(Chance chance, int digits)
{
    return chanceText(chance, digits, false);
}

QString numberText(Real number, int digits)
{
    if (number.isZero())
        return "0";
    if (number.isInfinite())
        return "∞";
    const Decimal decimal = rounded(number, digits);
    if (decimal.exponent < -4 || decimal.exponent >= std::max(digits, 6))
        return toQString(decimal.scientific());
    return decimal.exponent + 1 >= digits ? countText(qRound64(number.toDouble()))
                                          : toQString(decimal.fixed());
}

QString countText(std::int64_t count)
{
    return toQString(grouped(count));
}

QString countText(std::int64_t count, const QString& noun)
{
    return countText(count) + ' ' + noun + (count == 1 ? "" : "s");
}

QString longCountText(const QString& count, int digits, int length)
{
    if (count.size() <= length)
        return count;
    const QString head = count.left(15);
    Decimal decimal = Decimal::of(Real(head.toDouble()), digits);
    decimal.exponent += static_cast<int>(count.size() - head.size());
    return toQString(decimal.scientific());
}

QString shortened(const QString& number, int length)
{
    QStringList parts = number.split('/');
    for (QString& part : parts) {
        if (part.size() > length)
            part = part.left(length / 2) + "…" + part.right((length - 1) / 2);
    }
    return parts.join('/');
}

} // namespace knightfall
