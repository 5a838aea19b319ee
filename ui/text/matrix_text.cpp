#include "ui/text/matrix_text.h"

#include "ui/picture/maps.h"

namespace knightfall {

TransitionMatrix matrixFor(const Scenario& scenario, const ViewOptions& view)
{
    return TransitionMatrix(scenario, questionOf(view, scenario).tally);
}

QString matrixCaption(const TransitionMatrix& matrix)
{
    return matrix.tally == Tally::Paths
               ? tr("The number of moves that lead from the state of a row to that of a column")
               : tr("The chance that one move leads from the state of a row to that of a column");
}

QString stateName(const TransitionMatrix& matrix, int index, const SquareNames& names)
{
    const std::optional<Square> square = matrix.stateAt(index);
    if (!square)
        return tr("lost");
    const QString own = names.ownName(*square);
    const QString name = own.isEmpty() ? names.typed(*square) : own;
    return matrix.setsOutFromGoal(static_cast<std::size_t>(index)) ? tr("start %1").arg(name) : name;
}

Amount amountAt(const TransitionMatrix& matrix, Square entry)
{
    const mpq_class& number = matrix.chanceAt(entry);
    if (matrix.tally == Tally::Paths)
        return Amount::ofCount(number.get_num());
    return Amount{fractionToReal(number)}.withExact(number.get_num(), number.get_den());
}

Unit unitOfEntries(const TransitionMatrix& matrix, Unit chosen)
{
    if (matrix.tally == Tally::Paths)
        return Unit::Paths;
    return chosen == Unit::Paths ? Unit::Fraction : chosen;
}

QString entryText(const TransitionMatrix& matrix, Square entry, Unit chosen, int digits, FractionRoom room)
{
    const Amount amount = amountAt(matrix, entry);
    if (amount.value.isZero())
        return "0";
    const Unit unit = unitOfEntries(matrix, chosen);
    return toText(amount, unit == Unit::Fraction && !fractionFits(amount, room) ? Unit::Decimal : unit,
                  digits);
}

} // namespace knightfall
