#include "ui/text/answer.h"

#include "ui/picture/maps.h"
#include "ui/text/number_text.h"
#include "ui/text/question_text.h"
#include "ui/text/tr.h"

namespace knightfall {
namespace {

/// For a question with a last move. `exact` may be null.
Answer answerAtMove(const Frame& frame, const Question& question, const ExactMove* exact)
{
    return answerFrom(question, {*frame.scenario, *frame.rules, &frame.layer, exact});
}

Outcome<Answer> answerValueIn(Unit unit, const Picture& picture)
{
    const Frame& frame = picture.frame;
    if (isLongRun(picture.question.ask))
        return frame.longRun.answer;
    return answerAtMove(frame, picture.question,
                        exactMoveIn(unit == picture.unit ? unit : Unit::Fraction, frame));
}

QString approximately(const QString& number)
{
    return number.startsWith('>') ? number : "≈ " + number;
}

QString pathsDetail(const Picture& picture, const Amount& amount)
{
    if (kindOf(picture.question.ask).ending != Fate::Continues)
        return tr("each counted up to the move that ends it");
    if (!hasEquallyLikelyPaths(picture.scenario()))
        return tr("which are not all equally likely");
    const mpz_class& all = amount.exact.value().denominator;
    return all == 1 ? tr("of 1 path")
                    : tr("of %1 paths").arg(toText(Amount{Real(1.0)}.withExact(all, all), Unit::Paths, 4));
}

QString detailOf(const Amount& amount, Unit unit)
{
    if (amount.value.isZero() || amount.certain)
        return tr("exactly");
    if (unit == Unit::Fraction)
        return approximately(toText(amount, Unit::Percent, 4));
    if (fractionFits(amount, FractionRoom::Line))
        return "= " + toText(amount, Unit::Fraction);
    return approximately(toText(amount, unit, 10));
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
        answer.detail = approximately(full);
    if (answer.headline == "1")
        answer.headline = words.one;
    else if (!answer.headline.contains(u'×'))
        answer.headline = words.many.arg(answer.headline);
}

/// Paths that have ended differ in their lengths, so only their chances add up.
QString lossText(const Picture& picture, const Amount& loss, int digits)
{
    const bool isDecimal = picture.unit == Unit::Paths ||
                           (picture.unit == Unit::Fraction && !fractionFits(loss, FractionRoom::Square));
    return toText(loss, isDecimal ? Unit::Decimal : picture.unit, digits);
}

void wordChance(AnswerText& answer, const Picture& picture)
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
        answer.detail =
            answer.unit == Unit::Paths ? pathsDetail(picture, amount) : detailOf(amount, answer.unit);
}

/// Empty if the answer will have no exact part.
std::optional<AnswerText> residueAnswer(const Picture& picture, std::int64_t modulus)
{
    const Frame& frame = picture.frame;
    const bool hasLastMove = !isLongRun(picture.question.ask);
    if (hasLastMove ? frame.exact.isPending() : !frame.longRun.isFinal)
        return AnswerText{{}, Unit::Paths, "…", tr("Counting…")};
    const bool counts = hasLastMove && picture.countsPaths();
    const Outcome<Answer> value =
        hasLastMove
            ? answerAtMove(frame, picture.question, exactMoveIn(counts ? Unit::Paths : Unit::Fraction, frame))
            : frame.longRun.answer;
    if (!value || !value->amount.exact)
        return std::nullopt;
    const Amount::Exact& exact = *value->amount.exact;
    const std::optional<mpz_class> residue =
        residueOf(counts ? mpq_class(exact.count) : exact.reduced(), modulus);
    if (!residue)
        return AnswerText{Outcome<Amount>::absent("no residue"), Unit::Paths, "?",
                          tr("Its denominator has no inverse modulo %1.").arg(modulus)};
    return AnswerText{.amount = Amount{toReal(*residue)}.withExact(*residue, 0),
                      .unit = Unit::Paths,
                      .headline = toQString(residue->get_str()),
                      .detail = tr("modulo %1").arg(modulus),
                      .isResidue = true};
}

} // namespace

Outcome<Amount> answerIn(Unit unit, const Picture& picture)
{
    const Outcome<Answer> value = answerValueIn(unit, picture);
    return value ? value->amount : Outcome<Amount>::missingLike(value);
}

AnswerText answerOf(const Picture& picture)
{
    const std::optional<std::int64_t> modulus =
        picture.view.wantsExactNumbers() ? picture.view.modulus : std::nullopt;
    if (const std::optional<AnswerText> residue = modulus ? residueAnswer(picture, *modulus) : std::nullopt)
        return *residue;
    const QuestionKind& kind = kindOf(picture.question.ask);
    const Unit unit = !kind.hasLastMove && picture.view.wantsExactNumbers() ? Unit::Fraction : picture.unit;
    const Outcome<Answer> value = answerValueIn(unit, picture);
    if (value.isPending())
        return {{}, unit, "…", tr("Solving…")};
    if (!value)
        return {Outcome<Amount>::missingLike(value), unit, "?", sentence(value.reason())};

    if (value->remark == Remark::NoSurvivor)
        return {Outcome<Amount>::absent("no survivor"), unit, "?", remarkText(*value, picture)};

    AnswerText answer{value->amount, unit};
    if (kind.isMean)
        wordMean(answer, wordsOf(kind.ask, picture.scenario()));
    else
        wordChance(answer, picture);
    if (const Real number = value->amount.value;
        value->remark != Remark::None && (number.isZero() || number.isInfinite()))
        answer.detail = remarkText(*value, picture);
    return answer;
}

QString pileText(const Picture& picture, const Pile& pile)
{
    return lossText(picture, picture.amountOf(pile), 3);
}

QString lostText(const Picture& picture)
{
    return lossText(
        picture, answerAtMove(picture.frame, {Ask::Lost}, exactMoveIn(Unit::Fraction, picture.frame)).amount,
        4);
}

std::optional<QString> headlineInFlight(const Picture& picture, double progress)
{
    const Frame& frame = picture.frame;
    if (!frame.before || isLongRun(picture.question.ask) || picture.view.wantsExactNumbers())
        return std::nullopt;
    const Real before =
        answerFrom(picture.question, {*frame.scenario, *frame.rules, &*frame.before}).amount.value;
    const Amount after = answerAtMove(frame, picture.question, nullptr).amount;
    const Amount between{before * Real(1 - progress) + after.value * Real(progress)};
    return toText(before == after.value ? after : between, picture.unit, 4);
}

} // namespace knightfall
