#include "ui/text/number_text.h"

#include "core/numbers/decimal.h"
#include "core/scenario/notation.h"
#include "ui/text/tr.h"

#include <algorithm>

namespace knightfall {
namespace {

constexpr int digitsOfADouble = 15;

Unit usableUnit(const Amount& amount, Unit unit)
{
    return unit == Unit::Fraction && !amount.exact ? Unit::Decimal : unit;
}

bool isChance(Unit unit)
{
    return unit == Unit::Percent || unit == Unit::Decimal;
}

/// A finite amount above 0 in `unit`, to `digits` significant digits.
///
/// Trailing zeros stay where they are the result of rounding, so `12.5` is exact and `12.50` is not.
/// Eighths often end in an exact half, which goes up, as it does at school: 3.125 is 3.13.
Decimal rounded(const Amount& amount, Unit unit, int digits)
{
    const Real value = amount.value;
    Decimal decimal = Decimal::of(value, std::min(digits + 6, digitsOfADouble)).withoutTrailingZeros();
    if (std::ssize(decimal.digits) > digits)
        decimal = Decimal::of(value * Real(1 + 0x1p-52), digits);
    decimal.exponent += unit == Unit::Percent ? 2 : 0;
    return decimal;
}

int leadingPower(const Amount& amount, Unit unit)
{
    return rounded(amount, unit, digitsOfADouble).exponent;
}

QString superscript(int power)
{
    constexpr std::u16string_view digits = u"⁰¹²³⁴⁵⁶⁷⁸⁹";
    QString text = QString::number(power);
    for (QChar& character : text)
        character = character == '-' ? u'⁻' : digits[static_cast<std::size_t>(character.digitValue())];
    return text;
}

QString factorText(int power, Unit unit)
{
    return "× 10" + superscript(power) + (unit == Unit::Percent ? " %" : "");
}

QString suffixOf(Unit unit)
{
    return unit == Unit::Percent ? "%" : "";
}

QString fractionText(const Amount::Exact& exact)
{
    return toQString(exact.reduced().get_str());
}

/// The text of an amount that needs no rounding: 0, certainty, infinity, a fraction or a residue.
std::optional<QString> unroundedText(const Amount& amount, Unit unit)
{
    if (amount.exact && (unit == Unit::Fraction || amount.measure == Measure::Residue))
        return fractionText(*amount.exact);
    if (amount.value.isZero())
        return "0" + suffixOf(unit);
    if (amount.value.isInfinite())
        return QString("∞");
    if (amount.certain && isChance(unit))
        return QString(unit == Unit::Percent ? "100%" : "1");
    return std::nullopt;
}

/// Without an exponent, and with all of the whole part. `moreThan` stands before a chance that rounds to 1.
QString fixedText(const Amount& amount, Unit unit, int digits, const QString& moreThan)
{
    const int wholeDigits = leadingPower(amount, unit) + 1;
    const Decimal decimal = rounded(amount, unit, std::max(digits, wholeDigits));
    const int powerOfOne = unit == Unit::Percent ? 2 : 0;
    if (isChance(unit) && decimal.exponent >= powerOfOne) {
        const Decimal nines{std::string(static_cast<std::size_t>(std::max(digits, 2)), '9'), powerOfOne - 1};
        return moreThan + toQString(nines.fixed()) + suffixOf(unit);
    }
    const QString text = toQString(decimal.fixed());
    return (text.contains('.') ? text : countText(text.toLongLong())) + suffixOf(unit);
}

} // namespace

bool fractionFits(const Amount& amount, FractionRoom room)
{
    if (!amount.exact)
        return false;
    // Reducing thousands of digits would hold up the window. So this is Euclid's algorithm, given up once the
    // common divisor is too small to leave a short denominator.
    const auto characters = static_cast<std::size_t>(room);
    const auto digitsOf = [](const mpz_class& number) { return mpz_sizeinbase(number.get_mpz_t(), 10); };
    const auto& [count, denominator] = *amount.exact;
    mpz_class divisor = denominator;
    for (mpz_class rest = count % divisor; rest != 0; rest %= divisor) {
        swap(divisor, rest);
        if (digitsOf(denominator) > digitsOf(divisor) + characters)
            return false;
    }
    return mpq_class(count / divisor, denominator / divisor).get_str().size() <= characters;
}

bool suitsABoardful(const mpz_class& denominator)
{
    return mpz_sizeinbase(denominator.get_mpz_t(), 2) <= 2048;
}

QString toText(const Amount& amount, Unit unit, int digits)
{
    unit = usableUnit(amount, unit);
    if (const auto text = unroundedText(amount, unit))
        return *text;
    digits = std::min(digits, supportedDigits(amount));
    const Decimal decimal = rounded(amount, unit, digits);
    if (decimal.exponent < (unit == Unit::Percent ? -3 : -4) || decimal.exponent >= digitsOfADouble)
        return toQString(Decimal{decimal.digits, 0}.fixed()) + ' ' + factorText(decimal.exponent, unit);
    return fixedText(amount, unit, digits, "> ");
}

bool isWrittenExactly(const Amount& amount, int digits)
{
    if (!amount.exact || !fractionFits(amount, FractionRoom::Asked))
        return false;
    if (amount.value.isZero())
        return true;
    const Decimal decimal = rounded(amount, Unit::Decimal, std::min(digits, supportedDigits(amount)));
    const std::optional<Numeral> written = readDecimal(decimal.scientific());
    return written && written->value == amount.exact->reduced();
}

std::optional<mpq_class> numberWrittenIn(QString text)
{
    const QStringList parts = text.remove(',').remove('%').split('/');
    const std::optional<Numeral> numerator = readDecimal(parts.front().toStdString());
    const std::optional<Numeral> denominator = readDecimal(parts.value(1, "1").toStdString());
    if (!numerator || !denominator)
        return std::nullopt;
    return numerator->value / denominator->value;
}

QString toText(const Amount& amount, Unit unit)
{
    if (amount.exact && unit == Unit::Fraction)
        return fractionText(*amount.exact);
    if (amount.exact && unit == Unit::Paths)
        return toQString(amount.exact->count.get_str());
    return toQString(lineText(amount, unit == Unit::Percent ? 2 : 0)) + suffixOf(unit);
}

NumberFormat::NumberFormat(Unit unit, const Amount& largest, Room room)
    : m_unit(usableUnit(largest, unit)), m_digits(room.digits)
{
    if (m_unit == Unit::Fraction || largest.measure == Measure::Residue || largest.value.isZero() ||
        largest.value.isInfinite())
        return;
    const int power = leadingPower(largest, m_unit);
    constexpr int smallestPlain = -3;
    m_power = power < smallestPlain || power >= room.longestCount ? power : 0;
    m_decimals = std::max(room.digits - 1 - (power - m_power), 0) + room.extraDecimals;
}

QString NumberFormat::factor() const
{
    return m_power == 0 ? QString() : factorText(m_power, m_unit);
}

NumberFormat NumberFormat::withMoreDecimals(int more) const
{
    NumberFormat finer = *this;
    finer.m_digits += more;
    finer.m_decimals += more;
    return finer;
}

NumberFormat NumberFormat::withDenominatorsKept() const
{
    NumberFormat kept = *this;
    kept.m_keepsDenominators = true;
    return kept;
}

QString NumberFormat::text(const Amount& amount) const
{
    if (amount.value.isZero())
        return "0";
    const Unit unit = usableUnit(amount, m_unit);
    if (m_keepsDenominators && amount.exact)
        return toQString(amount.exact->count.get_str() + '/' + amount.exact->denominator.get_str());
    if (const auto text = unroundedText(amount, unit))
        return *text;
    if (unit == Unit::Paths && m_power == 0)
        return toText(amount, unit);
    const int digits = std::min(m_digits, m_decimals + leadingPower(amount, unit) - m_power + 1);
    if (digits < 1)
        return '<' + toQString(Decimal{"1", -m_decimals}.fixed()) + (m_power == 0 ? suffixOf(unit) : "");
    Decimal decimal = rounded(amount, unit, digits);
    // 0.098 to two decimals is 0.10: the carry has made room for a further digit.
    const bool carried = decimal.exponent > leadingPower(amount, unit) && digits < m_digits;
    if (m_power == 0 && !(carried && amount.value < Real(0.5)))
        return fixedText(amount, unit, digits, ">");
    decimal.digits += carried ? "0" : "";
    decimal.exponent -= m_power;
    return toQString(decimal.fixed()) + (m_power == 0 ? suffixOf(unit) : "");
}

QString countText(std::int64_t count)
{
    return toQString(grouped(count));
}

QString countText(const mpz_class& count, int mostDigits)
{
    if (std::ssize(count.get_str()) <= mostDigits)
        return toQString(groupedDigits(count.get_str()));
    const Amount amount = Amount::ofCount(count);
    const NumberFormat format(Unit::Paths, amount, {.digits = 2, .longestCount = 0});
    return format.text(amount) + ' ' + format.factor();
}

QString unitLabel(Unit unit)
{
    const std::map<Unit, QString> labels{{Unit::Percent, tr("Percent")},
                                         {Unit::Decimal, tr("Decimal")},
                                         {Unit::Fraction, tr("Fraction")},
                                         {Unit::Paths, tr("Paths")}};
    return labels.at(unit);
}

QString movesText(std::int64_t count)
{
    return count == 1 ? tr("1 move") : tr("%1 moves").arg(countText(count));
}

} // namespace knightfall
