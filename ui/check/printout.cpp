#include "core/mistakes/table_review.h"
#include "ui/check/table_reader.h"
#include "ui/check/verdict.h"
#include "ui/method/lesson_text.h"
#include "ui/text/number_text.h"
#include "ui/text/tr.h"

namespace knightfall {
namespace {

QString meaningOf(const TableReview& review)
{
    return tr("%1, for %2").arg(meaningText(review.meaning), movesText(review.move));
}

QString rightTableText(const Case& asked, const TableReview& review)
{
    const QString meaning = tr("It holds %1.").arg(meaningOf(review));
    if (review.move != asked.moves)
        return tr("The last table that it printed is right for k = %1, but k is %2. %3")
            .arg(countText(review.move), countText(asked.moves), meaning);
    if (review.isTransposed)
        return tr("The last table that it printed is right, but transposed. %1 Look at the order of the "
                  "indexes where you set the start, or print.")
            .arg(meaning);
    return tr("The last table that it printed is right. %1").arg(meaning);
}

} // namespace

QString shownEndOf(const QString& output)
{
    constexpr qsizetype mostLines = 30;
    constexpr qsizetype mostCharacters = 3000;
    QString all = output;
    while (all.endsWith('\n'))
        all.chop(1);
    const QString end = all.section('\n', -mostLines).right(mostCharacters);
    return end.size() < all.size() ? "…\n" + end : end;
}

Verdict::Printout reviewPrintout(const Case& asked, const QString& output)
{
    Verdict::Printout printout{shownEndOf(output)};
    const std::optional<SquareTable<TypedNumber>> table = lastTableIn(output, asked.side);
    if (!table)
        return printout;
    const TableReview reading = reviewTable(asked, *table);
    const ChanceTable& expected = reading.expected;
    const std::vector<Square>& wrong = reading.wrong;
    // Rows of numbers that have nothing in common with any table of chances are something else.
    if (4 * wrong.size() > 3 * table->values().size())
        return printout;

    Verdict::Map map(asked.side);
    for (const Square square : squaresOf(asked.side))
        map[square] = {Verdict::Entry::State::Right, expected[square], (*table)[square].value};
    for (const Square square : wrong)
        map[square].state = Verdict::Entry::State::Wrong;
    printout.table = map;
    if (wrong.empty()) {
        printout.finding = rightTableText(asked, reading);
        return printout;
    }
    const Square first = wrong.front();
    printout.finding =
        tr("The last table that it printed is taken to hold %1.").arg(meaningOf(reading)) + ' ' +
        (wrong.size() == 1 ? tr("One square is wrong:")
                           : tr("%1 squares are wrong. The first:").arg(wrong.size())) +
        ' ' +
        tr("%1 should be %2, and is %3.")
            .arg(placeName(first), plainDecimal(expected[first]), plainDecimal(map[first].got));
    return printout;
}

} // namespace knightfall
