#include "core/scenario/notation.h"
#include "ui/check/advice.h"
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

} // namespace knightfall
