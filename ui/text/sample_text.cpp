#include "ui/text/sample_text.h"

#include "ui/text/answer.h"
#include "ui/text/number_text.h"
#include "ui/text/question_text.h"
#include "ui/text/tr.h"

namespace knightfall {
namespace {

QString dotsText(const Simulation::Spread& spread, int move)
{
    if (spread.counts.at(static_cast<std::size_t>(move)).empty())
        return tr("The chart has dots at the last move, and every %1 before it.")
            .arg(movesText(spread.stride));
    return tr("The dots in the chart show how the walks have spread. The bars are the exact chances.");
}

QString findingText(const Simulation& simulation, const Picture& picture, const QString& found,
                    const QString& exact)
{
    const Ask ask = simulation.question.ask;
    const std::set<Square>& on = simulation.question.on;
    const QuestionKind& kind = kindOf(ask);
    const QuestionWords::Sentence words = wordsOf(ask, picture.scenario()).simulated;
    const QString walks = countText(simulation.walks);
    if (!kind.hasLastMove && kind.ending == Fate::Continues)
        return filledIn(words, {walks, found, exact}, on, picture.scenario(), picture.names);
    const int move = picture.frame.move();
    QStringList counts{countText(simulation.longRun ? std::llround(simulation.longRun->share *
                                                                   static_cast<double>(simulation.walks))
                                                    : simulation.matches.at(static_cast<std::size_t>(move))),
                       walks};
    if (kind.hasLastMove)
        counts.push_back(movesText(move));
    return filledIn(words, counts, on, picture.scenario(), picture.names) + ' ' +
           tr("That is %1, where the exact chance is %2.").arg(found, exact);
}

} // namespace

QString sampleText(const Simulation& simulation, const Picture& picture)
{
    const int move = picture.frame.move();
    const std::optional<Estimate> estimate = simulation.answer(move);
    if (!estimate)
        return tr("A walk was still going after %1, so the simulation has no mean to give.")
            .arg(movesText(simulation.mostMoves));

    const Unit ofChances = picture.view.unit == Unit::Percent ? Unit::Percent : Unit::Decimal;
    const Unit unit = kindOf(simulation.question.ask).isMean ? Unit::Moves : ofChances;
    const auto numberText = [unit](double value) { return toText({Real(value), value == 1}, unit, 3); };
    const Outcome<Amount> exact = chanceOrMeanOf(picture);
    QStringList paragraphs{
        findingText(simulation, picture, numberText(estimate->share), exact ? toText(*exact, unit, 3) : "…")};
    const QString seed = QString::number(simulation.seed);
    if (simulation.whyNoInterval.empty())
        paragraphs.push_back(
            tr("From these walks alone, one could be 95% sure that it lies from %1 to %2. Random seed: %3.")
                .arg(numberText(estimate->low), numberText(estimate->high), seed));
    else
        paragraphs.push_back(
            tr("There is no interval: %1. Random seed: %2.").arg(toQString(simulation.whyNoInterval), seed));
    if (simulation.stopped > 0)
        paragraphs.push_back(tr("Walks that were stopped after %1, and count as no: %2.")
                                 .arg(movesText(simulation.mostMoves), countText(simulation.stopped)));
    if (!simulation.spread.counts.empty())
        paragraphs.push_back(dotsText(simulation.spread, move));
    return paragraphs.join("\n\n");
}

} // namespace knightfall
