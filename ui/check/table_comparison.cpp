#include "ui/check/table_comparison.h"

#include "core/mistakes/table_review.h"
#include "core/numbers/big_numbers.h"
#include "core/scenario/region.h"
#include "ui/check/table_reader.h"
#include "ui/method/lesson_text.h"
#include "ui/text/number_text.h"
#include "ui/text/tr.h"

#include <knightfall/exact.h>

#include <cmath>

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

/// A sentence that says how many paths leave in each move. Empty for a long walk, or one without moves.
QString exitsText(const ProblemCase& asked)
{
    constexpr int mostListed = 8;
    if (asked.moves == 0 || asked.moves > mostListed)
        return {};
    QStringList counts;
    ExactWalk walk(asked.scenario(), Tally::Paths);
    for (mpz_class before; walk.step(); before = walk.layer().lost())
        counts.push_back(tr("%1 in move %2").arg(countText(walk.layer().lost() - before)).arg(walk.move()));
    return ' ' + tr("The answer adds up those that leave: %1.").arg(counts.join(", "));
}

TableComparison rightCountsOf(const ProblemCase& asked)
{
    TableComparison right{tr("The right table has the number of paths that stand on each square after %1.")
                              .arg(movesText(asked.moves)),
                          ComparedValues(asked.board)};
    if (asked.problem->question.ask == Ask::Lost)
        right.finding += exitsText(asked);
    else
        right.finding +=
            ' ' + tr("The squares are the keys, with 1 2 3 at the top, and the answer is their sum.");
    const ExactLayer layer = solveExactly(asked.scenario(), {}, Tally::Paths, judgesModulus);
    forEachSquare(asked.board, [&](Square square) {
        right.squares[square] = {ComparedValue::State::Right,
                                 mpz_class(layer.at(square) % toInteger(judgesModulus)).get_d()};
    });
    return right;
}

} // namespace

std::optional<TableComparison> comparePrinted(const Case& asked, const QString& output)
{
    const std::optional<SquareTable<TypedNumber>> table = lastTableIn(output, asked.side);
    if (!table)
        return std::nullopt;
    const TableReview review = reviewTable(asked, *table);
    // Rows of numbers that have nothing in common with any table of chances are something else.
    if (4 * review.wrong.size() > 3 * table->values().size())
        return std::nullopt;

    TableComparison found{rightTableText(asked, review), ComparedValues(asked.side), true,
                          powerOfEightIn(review.meaning, review.move)};
    for (const Square square : squaresOf(asked.side))
        found.squares[square] = {ComparedValue::State::Right, review.expected[square],
                                 (*table)[square].value};
    for (const Square square : review.wrong)
        found.squares[square].state = ComparedValue::State::Wrong;
    if (review.wrong.empty())
        return found;
    const ComparedValue& first = found.squares[review.wrong.front()];
    found.finding =
        tr("The last table that it printed is taken to hold %1. There, %2 should be %3. Yours is %4.")
            .arg(meaningOf(review), placeName(review.wrong.front()),
                 tableValueText(first.expected, found.powerOfEight),
                 tableValueText(first.got, found.powerOfEight));
    if (review.wrong.size() > 1)
        found.finding += ' ' + tr("In all, %1 squares are wrong.").arg(review.wrong.size());
    return found;
}

std::optional<TableComparison> compareReplayed(const CodeReplay& replay)
{
    const std::optional<int> move = replay.steps.back().move;
    if (!replay.wrongSquare || !replay.meaning || !move)
        return std::nullopt;
    const ChanceTable own = replay.layerAfter(replay.steps.size() - 1);
    TableComparison found{tr("Your table is taken to hold %1. It is shown as it stood when %2 went wrong. "
                             "Its other squares may be unfinished, so they are not judged.")
                              .arg(meaningText(*replay.meaning), placeName(*replay.wrongSquare)),
                          ComparedValues(own.side()), true, powerOfEightIn(*replay.meaning, *move)};
    for (const Square square : squaresOf(own.side()))
        found.squares[square] = {ComparedValue::State::Right, replay.rightTables.at(*move)[square],
                                 own[square]};
    found.squares[*replay.wrongSquare].state = ComparedValue::State::Wrong;
    return found;
}

TableComparison rightTableOf(const ProblemCase& asked)
{
    if (!asked.isClassic())
        return rightCountsOf(asked);
    const TableMeaning meaning;
    const ChanceTable chances = meaning.rightTable(asked.classic(), asked.moves);
    TableComparison right{tr("The right table has %1 after %2. The answer is its sum.")
                              .arg(meaningText(meaning), movesText(asked.moves)),
                          ComparedValues(asked.board), false, powerOfEightIn(meaning, asked.moves)};
    forEachSquare(asked.board, [&](Square square) {
        right.squares[square] = {ComparedValue::State::Right, chances[square]};
    });
    return right;
}

QString plainDecimal(double value)
{
    return QString::number(value, 'g', 12);
}

} // namespace knightfall
