#include "ui/render/text/answer.h"

namespace knightfall {
namespace {

// In characters.
constexpr int longestHeadlineFraction = 21;
constexpr int longestSmallFraction = 31;

bool canLose(const Scenario& scenario)
{
    return scenario.edge == EdgeRule::Fall || (scenario.edge == EdgeRule::Wrap && !scenario.holes.empty());
}

/// One total, given with the sum of all the others so that certainty is known.
Amount totalOf(const Frame& frame, Real total, Real others, mpz_class ExactLayers::Counts::*count)
{
    const Amount amount{total, others.isZero()};
    return frame.exact ? amount.withExact(frame.exact->totals.*count, frame.exact->layer.denominator())
                       : amount;
}

Outcome<Amount> amountFor(const Frame& frame, Ask ask)
{
    using Counts = ExactLayers::Counts;
    const Totals& totals = frame.totals();
    switch (ask) {
    case Ask::OnBoard:
        return totalOf(frame, totals.onBoard, totals.lost + totals.reached, &Counts::onBoard);
    case Ask::Lost:
        return totalOf(frame, totals.lost, totals.onBoard + totals.reached, &Counts::lost);
    case Ask::Reached:
        return totalOf(frame, totals.reached, totals.onBoard + totals.lost, &Counts::reached);
    case Ask::ExpectedMoves:
        break;
    }
    if (!frame.lifetimes)
        return Outcome<Amount>::missingLike(frame.lifetimes);
    return Amount{frame.lifetimes->byStart.at(frame.scenario->start)};
}

bool fractionFits(const Amount& amount, int characters)
{
    // Reducing a fraction of thousands of digits, only to find it too long, would hold up the window.
    return amount.exact && mpz_sizeinbase(amount.exact->denominator.get_mpz_t(), 2) <= 4096 &&
           fullText(amount, Unit::Fraction).size() <= characters;
}

QString approximately(const QString& number)
{
    return number.startsWith('>') ? number : "≈ " + number;
}

QString detailOf(const Amount& amount, Unit unit)
{
    if (unit == Unit::Paths && amount.exact) {
        const mpz_class& all = amount.exact->denominator;
        return (all == 1 ? tr("of 1 path")
                         : tr("of %1 paths").arg(amountText(Amount{Real(1.0)}.withExact(all, all), unit, 4)));
    }
    if (amount.value.isZero() || amount.certain)
        return tr("exactly");
    if (unit == Unit::Fraction)
        return approximately(amountText(amount, Unit::Percent, 4));
    if (fractionFits(amount, longestSmallFraction))
        return "= " + fullText(amount, Unit::Fraction);
    return approximately(amountText(amount, unit, 10));
}

QString countingQuestion(Ask ask)
{
    if (ask == Ask::OnBoard)
        return tr("How many paths stay on the board for %1?");
    return ask == Ask::Lost ? tr("How many paths are lost within %1?")
                            : tr("How many paths reach a goal within %1?");
}

} // namespace

Answer answerOf(const Picture& picture)
{
    Answer answer{amountFor(picture.frame, picture.ask),
                  picture.ask == Ask::ExpectedMoves ? Unit::Moves : picture.unit};
    if (!answer.amount) {
        answer.headline = answer.amount.isPending() ? "…" : "?";
        answer.detail = answer.amount.isPending() ? tr("Solving…") : sentence(answer.amount.reason());
        return answer;
    }
    const Amount& amount = *answer.amount;
    if (answer.unit == Unit::Fraction && !fractionFits(amount, longestHeadlineFraction))
        answer.unit = Unit::Decimal;
    answer.headline = amountText(amount, answer.unit, 4);
    if (answer.unit != Unit::Moves) {
        answer.detail = detailOf(amount, answer.unit);
    } else if (amount.value.isInfinite()) {
        answer.detail = tr("The walk may never end.");
    } else {
        const QString full = amountText(amount, Unit::Moves, 9);
        answer.detail = full == answer.headline ? tr("on average") : approximately(full);
        answer.headline = answer.headline == "1" ? tr("1 move") : tr("%1 moves").arg(answer.headline);
    }
    return answer;
}

QString questionText(const Picture& picture, Ask ask)
{
    const Scenario& scenario = picture.scenario();
    const QString moves = movesText(picture.frame.move());
    const bool hasGoals = !scenario.goals.empty();
    if (ask == Ask::ExpectedMoves) {
        if (!hasGoals || canLose(scenario))
            return tr("How many moves does it last, on average?");
        return scenario.goals == std::set{scenario.start} ? tr("How long until it is back, on average?")
                                                          : tr("How long to reach a goal, on average?");
    }
    if (picture.unit == Unit::Paths)
        return countingQuestion(ask).arg(moves);
    if (ask == Ask::OnBoard)
        return (hasGoals ? tr("Is it still walking after %1?") : tr("Is it still on the board after %1?"))
            .arg(moves);
    if (ask == Ask::Lost)
        return tr("Has it fallen within %1?").arg(moves);
    return (scenario.goals.size() == 1 ? tr("Has it reached the goal within %1?")
                                       : tr("Has it reached a goal within %1?"))
        .arg(moves);
}

std::vector<Ask> questionsFor(const Scenario& scenario)
{
    std::vector<Ask> asks{Ask::OnBoard};
    if (canLose(scenario))
        asks.push_back(Ask::Lost);
    if (!scenario.goals.empty())
        asks.push_back(Ask::Reached);
    asks.push_back(Ask::ExpectedMoves);
    return asks;
}

std::vector<Share> sharesOf(const Picture& picture)
{
    const Frame& frame = picture.frame;
    const Totals& totals = frame.totals();
    const bool loses = !frame.history->peakLost().isZero();
    const bool reaches = !frame.history->peakReached().isZero();
    if (!loses && !reaches)
        return {};

    std::vector<Share> shares{{Share::Kind::OnBoard,
                               frame.hasGoals() ? tr("still walking") : tr("on the board"),
                               *amountFor(frame, Ask::OnBoard)}};
    if (loses) {
        const Real before = frame.before ? frame.before->totals().lost : totals.lost - totals.lostThisMove;
        const Real notLost = totals.onBoard + totals.reached;
        const Amount earlier =
            totalOf(frame, before, notLost + totals.lostThisMove, &ExactLayers::Counts::lostBefore);
        Amount now{totals.lostThisMove, (notLost + before).isZero()};
        if (earlier.exact)
            now = now.withExact(frame.exact->totals.lost - earlier.exact->count, earlier.exact->denominator);
        shares.push_back(
            {Share::Kind::LostThisMove, tr("lost in move %1").arg(countText(frame.move())), now});
        shares.push_back({Share::Kind::LostBefore, tr("lost earlier"), earlier});
    }
    if (reaches)
        shares.push_back({Share::Kind::Reached, tr("reached a goal"), *amountFor(frame, Ask::Reached)});

    const auto fits = [](const Share& share) { return fractionFits(share.amount, longestHeadlineFraction); };
    const Unit unit =
        picture.unit == Unit::Fraction && !std::ranges::all_of(shares, fits) ? Unit::Decimal : picture.unit;
    for (Share& share : shares)
        share.text = amountText(share.amount, unit, 4);
    return shares;
}

} // namespace knightfall
