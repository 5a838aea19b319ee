#include "ui/text/answer.h"

#include "ui/picture/maps.h"
#include "ui/text/number_text.h"
#include "ui/text/question_text.h"
#include "ui/text/tr.h"

namespace knightfall {
namespace {

/// The amount to that many digits, after `=` if that is exact, and otherwise after `≈`.
QString withRelation(const Amount& amount, Unit unit, int digits)
{
    QString number = toText(amount, unit, digits);
    if (number.startsWith('>'))
        return number;
    return (isWrittenExactly(amount, digits) ? "= " : "≈ ") + number;
}

QString pathsDetail(const Question& question, const Picture& picture)
{
    if (question.modulus)
        return tr("modulo %1").arg(*question.modulus);
    if (kindOf(question.ask).ending != Fate::Continues)
        return tr("each counted up to the move that ends it");
    if (!hasEquallyLikelyPaths(picture.scenario()))
        return tr("which are not all equally likely");
    mpz_class all;
    mpz_ui_pow_ui(all.get_mpz_t(), static_cast<unsigned>(picture.frame.rules->moves().size()),
                  static_cast<unsigned>(picture.frame.move()));
    all *= toInteger(countOfStarts(picture.scenario()));
    return all == 1 ? tr("of 1 path") : tr("of %1 paths").arg(toText(Amount::ofCount(all), Unit::Paths, 4));
}

QString detailOf(const Amount& amount, Unit unit)
{
    if (amount.value.isZero() || amount.certain)
        return tr("exactly");
    if (unit == Unit::Fraction)
        return withRelation(amount, Unit::Percent, 4);
    if (fractionFits(amount, FractionRoom::Line))
        return "= " + toText(amount, Unit::Fraction);
    const bool hasMoreDigits = toText(amount, unit, 10) != toText(amount, unit, 4);
    return hasMoreDigits ? withRelation(amount, unit, 10) : QString();
}

/// Words an answer that is a mean number of moves or visits.
void wordMean(AnswerText& answer, const QuestionWords& words)
{
    const Amount& amount = *answer.amount;
    const bool asFraction = answer.unit == Unit::Fraction && fractionFits(amount, FractionRoom::Headline);
    answer.unit = asFraction ? Unit::Fraction : Unit::Moves;
    answer.headline = toText(amount, answer.unit, 4);
    if (amount.value.isInfinite())
        return;
    const QString full = toText(amount, Unit::Moves, 9);
    if (full == answer.headline)
        answer.detail = words.ifRound;
    else if (!asFraction && fractionFits(amount, FractionRoom::Line))
        answer.detail = "= " + toText(amount, Unit::Fraction);
    else
        answer.detail = withRelation(amount, Unit::Moves, 9);
    if (answer.headline == "1")
        answer.headline = words.one;
    else if (!answer.headline.contains(u'×'))
        answer.headline = words.many.arg(answer.headline);
}

QString lossText(const Picture& picture, const Amount& loss, int digits)
{
    if (picture.keepsDenominator())
        return NumberFormat(Unit::Fraction, loss, {}).withDenominatorsKept().text(loss);
    const bool isTooLong = picture.unit == Unit::Fraction && !fractionFits(loss, FractionRoom::Square);
    return toText(loss, isTooLong ? Unit::Decimal : picture.unit, digits);
}

void wordChance(AnswerText& answer)
{
    const Amount& amount = *answer.amount;
    const bool isTooLong = answer.unit == Unit::Fraction && !fractionFits(amount, FractionRoom::Headline);
    if (isTooLong)
        answer.unit = Unit::Decimal;
    answer.headline = toText(amount, answer.unit, 4);
    if (isTooLong && amount.exact)
        answer.detail = fractionFits(amount, FractionRoom::Asked) ? "= " + toText(amount, Unit::Fraction)
                                                                  : tr("Its fraction is too long to show");
    else
        answer.detail = detailOf(amount, answer.unit);
}

AnswerText wordAnswer(const Outcome<Answer>& value, const Question& question, const Picture& picture)
{
    const bool isExactLongRun = isLongRun(question.ask) && picture.view.wantsExactNumbers();
    const Unit unit = isExactLongRun ? Unit::Fraction : picture.unit;
    if (value.isPending())
        return {{}, unit, "…", needsWholeNumbers(question) ? tr("Counting…") : tr("Solving…")};
    if (!value)
        return {Outcome<Amount>::missingLike(value), unit, "?", sentence(value.reason())};
    if (!value->hasNumber())
        return {Outcome<Amount>::absent("no number"), unit, "?", remarkText(*value, picture)};

    const Amount& amount = value->amount;
    AnswerText answer{amount, unit};
    switch (amount.measure) {
    case Measure::Chance:
        wordChance(answer);
        break;
    case Measure::Mean:
        wordMean(answer, wordsOf(question.ask, picture.scenario()));
        break;
    case Measure::Count:
    case Measure::Residue:
        answer = {amount, Unit::Paths, toText(amount, Unit::Paths, 4), pathsDetail(question, picture)};
    }
    if (value->remark != Remark::None && (amount.value.isZero() || amount.value.isInfinite()))
        answer.detail = remarkText(*value, picture);
    return answer;
}

} // namespace

Outcome<Amount> chanceOrMeanOf(const Picture& picture)
{
    const Outcome<Answer> value = picture.frame.answerTo(withoutCounting(picture.question));
    return value ? value->amount : Outcome<Amount>::missingLike(value);
}

AnswerText answerOf(const Picture& picture)
{
    return wordAnswer(picture.frame.answerTo(picture.question), picture.question, picture);
}

AnswerText furtherAnswerOf(const Picture& picture, Ask ask)
{
    const auto& answers = picture.frame.longRun.furtherAnswers;
    if (!answers || !answers->contains(ask))
        return wordAnswer(answers ? Outcome<Answer>() : Outcome<Answer>::missingLike(answers), {ask},
                          picture);
    return wordAnswer(answers->at(ask), {ask}, picture);
}

QString pileText(const Picture& picture, const Pile& pile)
{
    return lossText(picture, picture.amountOf(pile), 3);
}

QString lostText(const Picture& picture)
{
    const Outcome<Answer> lost = picture.frame.answerTo({.ask = Ask::Lost, .tally = picture.question.tally});
    return lost ? lossText(picture, lost->amount, 4) : "…";
}

} // namespace knightfall
