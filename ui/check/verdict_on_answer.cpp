#include "core/mistakes/table_review.h"
#include "core/scenario/notation.h"
#include "ui/check/advice.h"
#include "ui/check/table_reader.h"
#include "ui/check/verdict.h"
#include "ui/files/text_input.h"
#include "ui/method/lesson_text.h"
#include "ui/text/tr.h"

#include <QRegularExpression>

namespace knightfall {
namespace {

/// With more candidates than this, the list would be no help.
constexpr std::size_t mostExplanations = 3;

QString explanationsOf(const Case& asked, const TypedNumber& answer, const Progress& progress)
{
    const double expected = chanceOf(asked);
    if (answer.value != 0 && answer.isRounded(expected, 1))
        return tr("It is the right answer, rounded too far. The judges want it within 0.00001.");
    const std::vector<Mistake> mistakes = mistakesGiving(asked, answer, progress);
    const QString runIt =
        tr("Other mistakes may give it too, above all in a small case. Run the code to be sure.");
    if (mistakes.empty()) {
        const QString fact = answer.value > 1 || answer.value < 0
                                 ? tr("It is no chance: those lie between 0 and 1.")
                             : answer.value > expected ? tr("It is too high.")
                                                       : tr("It is too low.");
        return fact + ' ' +
               tr("No known mistake gives just this number. Paste all its digits, or run the code.");
    }
    if (mistakes.size() > mostExplanations)
        return tr("Many different mistakes give this number. Try a larger case, or run the code.");
    QStringList parts{mistakes.size() == 1 ? tr("This mistake would give that number:")
                                           : tr("Any of these mistakes would give that number:")};
    for (const Mistake mistake : mistakes) {
        const QString advice = adviceOn({mistake});
        parts.push_back("• " + advice.left(1).toUpper() + advice.mid(1));
    }
    return (parts << runIt).join("\n\n");
}

QString meaningOf(const TableReading& reading)
{
    const QString moves = movesText(reading.move);
    if (reading.backward)
        return reading.countsPaths
                   ? tr("the number of paths of %1 that stay on the board, from each square").arg(moves)
                   : tr("the chance of surviving %1, from each square").arg(moves);
    return reading.countsPaths ? tr("the number of paths to each square after %1").arg(moves)
                               : tr("the chance of standing on each square after %1").arg(moves);
}

void describeRightTable(Verdict& verdict, const Case& asked, const TableReading& reading)
{
    QStringList advice{tr("It holds %1.").arg(meaningOf(reading))};
    verdict.heading = tr("The table is right");
    if (reading.transposed) {
        verdict.heading = tr("The table is right, but transposed");
        advice.push_back(
            tr("Its rows and columns are swapped. That does not change its sum, but look at the order "
               "of the indexes where you set the start, or print."));
    }
    if (reading.move != asked.moves) {
        verdict.heading = tr("The table is right for k = %1, but k is %2").arg(reading.move).arg(asked.moves);
        advice.push_back(
            tr("If it was meant to be the last one, look at the bounds of the loop over the moves."));
    }
    verdict.kind =
        reading.transposed || reading.move != asked.moves ? Verdict::Kind::Wrong : Verdict::Kind::Right;
    verdict.advice = advice.join(' ');
}

} // namespace

Verdict verdictOnAnswer(const Case& asked, const QString& text, const Progress& progress)
{
    // A label, as in `Output: 0.0625`, may come with it.
    static const QRegularExpression label(R"(^[A-Za-z ]+[:=]?\s*)");
    const auto answer = readTypedNumber(withPlainSpelling(text).trimmed().remove(label).toStdString());
    if (!answer)
        throw InputError(inQuotes(text.toStdString()) + " is no number; write it as 0.0625, 6.25% or 1/16");
    const Attempt attempt{asked, answer->value};
    Verdict verdict{.facts = {tr("expected  %1").arg(plainDecimal(attempt.expected)),
                              tr("got       %1").arg(plainDecimal(attempt.got))}};
    if (attempt.isRight()) {
        verdict.kind = Verdict::Kind::Right;
        verdict.heading = tr("Right for %1").arg(caseText(asked));
        if (attempt.expected < 10 * judgesTolerance)
            verdict.advice =
                tr("The judges allow an error of 0.00001, so almost any tiny number passes this case.");
        return verdict;
    }
    verdict.kind = Verdict::Kind::Wrong;
    verdict.heading = tr("Wrong answer for %1").arg(caseText(asked));
    verdict.advice = explanationsOf(asked, *answer, progress);
    verdict.study = {asked};
    return verdict;
}

Verdict verdictOnTable(const Case& asked, const QString& text)
{
    const SquareTable<TypedNumber> table = readTable(text, asked.side);
    const auto [reading, expected, wrong] = reviewTable(asked, table);
    Verdict::Map map(asked.side);
    for (const Square square : squaresOf(asked.side))
        map[square] = {Verdict::Entry::State::Right, expected[square], table[square].value};
    for (const Square square : wrong)
        map[square].state = Verdict::Entry::State::Wrong;
    Verdict verdict{.kind = Verdict::Kind::Wrong, .map = map, .mapCaption = tr("Your table")};
    if (wrong.empty()) {
        describeRightTable(verdict, asked, reading);
        return verdict;
    }

    verdict.heading =
        wrong.size() == 1 ? tr("One square is wrong") : tr("%1 squares are wrong").arg(wrong.size());
    verdict.mapCaption = tr("Your table. Point at a crossed square to see what it should hold.");
    for (const Square square : std::span(wrong).first(std::min<std::size_t>(wrong.size(), 3)))
        verdict.facts.push_back(
            tr("%1  expected %2, got %3")
                .arg(placeName(square), plainDecimal(expected[square]), plainDecimal(table[square].value)));
    verdict.advice = tr("The table is taken to hold %1.").arg(meaningOf(reading));
    if (asked.moves > 1)
        verdict.advice += ' ' + tr("Errors spread with each move, so try the table for fewer moves too.");
    verdict.study = {asked};
    if (!reading.backward && asked.moves > 0)
        verdict.study = {asked, wrong.front()};
    return verdict;
}

} // namespace knightfall
