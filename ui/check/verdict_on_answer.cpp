#include "core/mistakes/counting.h"
#include "core/scenario/notation.h"
#include "ui/check/advice.h"
#include "ui/check/verdict.h"
#include "ui/files/text_input.h"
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
        QString fact = answer.value > expected ? tr("It is too high.") : tr("It is too low.");
        if (answer.value > 1 || answer.value < 0)
            fact = tr("It is no chance: those lie between 0 and 1.");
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

QString explanationOfCount(const TriedCase& attempt)
{
    if (attempt.got >= judgesModulus && isUnreduced(attempt))
        return tr("This mistake would give that number: %1").arg(adviceOn({Mistake::NoModulus}));
    for (const int more : {-1, 1}) {
        ProblemCase other = attempt.tried;
        other.moves += more;
        if (other.moves >= 0 && attempt.got != 0 && TriedCase(other, attempt.got).isRight())
            return more < 0 ? tr("That is the answer for one move fewer. Look at the loop over the moves, or "
                                 "at the base case.")
                            : tr("That is the answer for one move more. Look at the loop over the moves, or "
                                 "at the base case.");
    }
    return tr("No known mistake gives just this number. Run the code, to find the smallest case that fails.");
}

} // namespace

Verdict verdictOnAnswer(const ProblemCase& asked, const QString& text, const Progress& progress)
{
    // A label, as in `Output: 0.0625`, may come with it.
    static const QRegularExpression label(R"(^[A-Za-z ]+[:=]?\s*)");
    const auto answer = readTypedNumber(withPlainSpelling(text).trimmed().remove(label).toStdString());
    if (!answer)
        throw InputError(inQuotes(text.toStdString()) + " is no number; write it as 0.0625, 6.25% or 1/16");
    const TriedCase attempt(asked, answer->value);
    Verdict verdict = verdictOnCase(attempt, {.value = attempt.got});
    if (!attempt.isRight()) {
        verdict.advice = asked.isClassic() ? explanationsOf(asked.classic(), *answer, progress)
                                           : explanationOfCount(attempt);
        verdict.tables = rightTableOf(asked);
    } else if (asked.isClassic() && attempt.expected < 10 * judgesTolerance) {
        verdict.advice =
            tr("The judges allow an error of 0.00001, so almost any tiny number passes this case.");
    }
    return verdict;
}

} // namespace knightfall
