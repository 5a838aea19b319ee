#include "ui/method/lesson_text.h"

#include "core/cases/problems.h"
#include "core/scenario/notation.h"
#include "ui/text/tr.h"

namespace knightfall {
namespace {

/// 8⁶ is 262,144. A longer denominator would not fit in a square.
constexpr int mostMovesInFractions = 6;

Amount chanceOfPaths(const mpz_class& paths, int move)
{
    return Amount{toReal(paths) * Real(1, -3 * move)}.withExact(
        paths, mpz_class(1) << (3 * static_cast<unsigned>(move)));
}

QString overPowerOfEight(const mpz_class& paths, int move)
{
    const QString top = toQString(paths.get_str());
    return paths == 0 || move == 0 ? top : top + '/' + QString::number(1 << (3 * move));
}

} // namespace

PathFormat::PathFormat(int lastMove, const mpz_class& largest, int largestMove, int digits)
{
    if (lastMove > mostMovesInFractions)
        m_decimals.emplace(Unit::Decimal, chanceOfPaths(largest, largestMove), NumberFormat::Room{digits});
}

QString PathFormat::text(const mpz_class& paths, int move) const
{
    return m_decimals ? m_decimals->text(chanceOfPaths(paths, move)) : overPowerOfEight(paths, move);
}

QString chanceText(const mpz_class& paths, int move)
{
    const Amount chance = chanceOfPaths(paths, move);
    QString decimal = toText(chance, Unit::Decimal, 6);
    if (move > mostMovesInFractions || move == 0 || paths == 0)
        return decimal;
    const bool isExact = isWrittenExactly(chance, 6);
    return overPowerOfEight(paths, move) + (isExact ? " = " : " ≈ ") + decimal;
}

QString meaningText(const TableMeaning& meaning)
{
    if (meaning.unit == TableMeaning::Unit::Paths)
        return meaning.isBackward ? tr("the number of paths that stay on the board from each square")
                                  : tr("the number of paths to each square");
    if (meaning.unit == TableMeaning::Unit::WholeWalks)
        return tr("the paths that stay on the board from each square, divided by 8^k");
    return meaning.isBackward ? tr("the chance of surviving from each square")
                              : tr("the chance of standing on each square");
}

int powerOfEightIn(const TableMeaning& meaning, int move)
{
    constexpr int largest = 4;
    return meaning.unit == TableMeaning::Unit::Chances && move <= largest ? move : 0;
}

QString tableValueText(double value, int powerOfEight)
{
    const double paths = std::ldexp(value, 3 * powerOfEight);
    if (powerOfEight > 0 && value > 0 && value <= 1 && paths == std::round(paths))
        return QString("%1/%2").arg(paths).arg(1 << (3 * powerOfEight));
    return QString::number(value, 'g', value == std::round(value) ? 10 : 4);
}

QString caseText(const Case& of)
{
    return toQString(ProblemCase::of(of).text());
}

QString placeName(Square square)
{
    return QString("(%1, %2)").arg(square.row).arg(square.column).replace('-', u'−');
}

} // namespace knightfall
