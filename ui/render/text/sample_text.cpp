#include "ui/render/text/sample_text.h"

#include "ui/render/text/answer.h"

namespace knightfall {
namespace {

QString matchesText(const Sample& sample, const Picture& picture)
{
    const auto& [ask, on] = sample.question;
    const int move = picture.frame.move();
    const QString matches = countText(sample.matches.at(static_cast<std::size_t>(move)));
    if (!on.empty()) {
        return (ask == Ask::OnBoard ? tr("%1 of %2 walks are on %4 after %3.")
                                    : tr("%1 of %2 walks ended on %4 within %3."))
            .arg(matches, countText(sample.walks), movesText(move), placesText(picture, on));
    }
    return (ask == Ask::OnBoard ? tr("%1 of %2 walks are still going after %3.")
            : ask == Ask::Lost  ? tr("%1 of %2 walks were lost within %3.")
                                : tr("%1 of %2 walks reached a goal within %3."))
        .arg(matches, countText(sample.walks), movesText(move));
}

QString dotsText(const SimulatedSpread& spread, int move)
{
    if (spread.counts.at(static_cast<std::size_t>(move)).empty())
        return tr("The chart has dots at the last move, and every %1 before it.")
            .arg(movesText(spread.stride));
    return tr("The dots in the chart show how the walks have spread. The bars are the exact chances.");
}

/// For `EverLost` and `EverReached`.
QString endingsText(const Sample& sample, const LongRunSample& longRun, const Picture& picture)
{
    const auto& [ask, on] = sample.question;
    const QString matches = countText(longRun.matches);
    if (!on.empty())
        return tr("Followed to their end, %1 of %2 walks ended on %3.")
            .arg(matches, countText(sample.walks), placesText(picture, on));
    return (ask == Ask::EverLost ? tr("Followed to their end, %1 of %2 walks were lost.")
                                 : tr("Followed to their end, %1 of %2 walks reached a goal."))
        .arg(matches, countText(sample.walks));
}

QString findingText(const Sample& sample, const Picture& picture, const QString& found, const QString& exact)
{
    const auto& [ask, on] = sample.question;
    const QString walks = countText(sample.walks);
    const QString chances = tr("That is %1, where the exact chance is %2.").arg(found, exact);
    if (!sample.longRun)
        return matchesText(sample, picture) + ' ' + chances;
    if (ask == Ask::ExpectedMoves)
        return tr("Followed to their end, %1 walks had a mean length of %2, where the exact mean is %3.")
            .arg(walks, found, exact);
    if (ask == Ask::Visits)
        return tr("Followed to their end, %1 walks had a mean of %3 visits to %2, where the exact mean is "
                  "%4.")
            .arg(walks, placesText(picture, on), found, exact);
    if (ask == Ask::Share)
        return tr("Watched for %1 each, long after their start, %2 walks spent %3 of their time on %4, where "
                  "the exact share is %5.")
            .arg(movesText(sample.longRun->movesCountedForShare()), walks, found, placesText(picture, on),
                 exact);
    return endingsText(sample, *sample.longRun, picture) + ' ' + chances;
}

} // namespace

QString sampleText(const Sample& sample, const Picture& picture)
{
    const int move = picture.frame.move();
    const LongRunSample longRun = sample.longRun.value_or(LongRunSample());
    const std::optional<Estimate> estimate = sample.answer(move);
    if (!estimate)
        return tr("A walk was still going after %1, so the simulation has no mean to give.")
            .arg(movesText(longRun.mostMoves));

    const bool isCount = sample.question.ask == Ask::ExpectedMoves || sample.question.ask == Ask::Visits;
    const Unit unit = isCount                                  ? Unit::Moves
                      : picture.view.labels == Labels::Percent ? Unit::Percent
                                                               : Unit::Decimal;
    const auto numberText = [unit](double value) { return amountText({Real(value), value == 1}, unit, 3); };
    const Outcome<Amount> exact = answerIn(unit, picture);
    QStringList paragraphs{
        findingText(sample, picture, numberText(estimate->share), exact ? amountText(*exact, unit, 3) : "…"),
        tr("From these walks alone, one could be 95% sure that it lies from %1 to %2. Random seed: %3.")
            .arg(numberText(estimate->low), numberText(estimate->high), QString::number(sample.seed))};
    if (longRun.stopped > 0)
        paragraphs.push_back(tr("Walks that were stopped after %1, and count as no: %2.")
                                 .arg(movesText(longRun.mostMoves), countText(longRun.stopped)));
    if (!sample.spread.counts.empty())
        paragraphs.push_back(dotsText(sample.spread, move));
    return paragraphs.join("\n\n");
}

} // namespace knightfall
