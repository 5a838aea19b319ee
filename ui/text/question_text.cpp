#include "ui/text/question_text.h"

#include "core/scenario/endings.h"
#include "ui/picture/maps.h"
#include "ui/text/number_text.h"
#include "ui/text/tr.h"

namespace knightfall {
namespace {

/// `e4`, `e4 or d5`, `the 7 marked squares`. There must be at least one.
QString placesText(const std::set<Square>& squares, const Scenario& scenario, const SquareNames& names)
{
    if (squares.size() > 2 && squares == startSquares(scenario))
        return tr("one of its starts");
    const QString first = names.of(*squares.begin());
    const QString last = names.of(*squares.rbegin());
    if (squares.size() > 2 || first.isEmpty() || last.isEmpty())
        return squares.size() == 1 ? tr("the marked square")
                                   : tr("the %1 marked squares").arg(countText(std::ssize(squares)));
    return squares.size() == 1 ? first : tr("%1 or %2").arg(first, last);
}

QuestionWords::Sentence durationQuestion(const Scenario& scenario)
{
    if (scenario.goals.empty() || canLose(scenario))
        return {tr("How many moves does it last, on average?")};
    if (scenario.goals.size() > 1)
        return {tr("How long to reach a goal, on average?")};
    if (onlyStart(scenario) == *scenario.goals.begin())
        return {tr("How long until it is back, on average?")};
    return {.whole = tr("How long to reach the goal, on average?"),
            .toNamedGoal = tr("How long to reach %1, on average?")};
}

QuestionWords::Sentence sentenceOf(const Question& question, const Scenario& scenario)
{
    const QuestionWords words = wordsOf(question.ask, scenario);
    return question.tally == Tally::Paths ? words.counting : words.question;
}

/// The value for the first placeholder of a question's sentence: its moves, if it has a last move.
QStringList movesIn(const Question& question, int move)
{
    return isLongRun(question.ask) ? QStringList() : QStringList{movesText(move)};
}

} // namespace

QuestionWords wordsOf(Ask ask, const Scenario& scenario)
{
    const bool hasOneGoal = scenario.goals.size() == 1;
    const bool onlyFalls = scenario.holes.empty() && scenario.traps.empty();
    switch (ask) {
    case Ask::OnBoard:
        return {.question = {scenario.goals.empty() ? tr("Is it still on the board after %1?")
                                                    : tr("Is it still walking after %1?"),
                             tr("Is it on %2 after %1?")},
                .counting = {tr("How many paths stay on the board for %1?"),
                             tr("How many paths are on %2 after %1?")},
                .simulated = {tr("%1 of %2 walks are still going after %3."),
                              tr("%1 of %2 walks are on %4 after %3.")}};
    case Ask::Lost:
        return {.question = {tr("Has it fallen within %1?"), tr("Has it been lost on %2 within %1?")},
                .counting = {onlyFalls ? tr("How many paths leave the board within %1?")
                                       : tr("How many paths are lost within %1?"),
                             tr("How many paths are lost on %2 within %1?")},
                .simulated = {tr("%1 of %2 walks were lost within %3."),
                              tr("%1 of %2 walks were lost on %4 within %3.")}};
    case Ask::Reached:
        return {.question = {hasOneGoal ? tr("Has it reached the goal within %1?")
                                        : tr("Has it reached a goal within %1?"),
                             tr("Has it ended on %2 within %1?"), tr("Has it reached %2 within %1?")},
                .counting = {tr("How many paths reach a goal within %1?"),
                             tr("How many paths end on %2 within %1?"),
                             tr("How many paths reach %2 within %1?")},
                .simulated = {tr("%1 of %2 walks reached a goal within %3."),
                              tr("%1 of %2 walks ended on %4 within %3.")}};
    case Ask::EverLost:
        return {.question = {tr("Is it lost, sooner or later?"), tr("Is it lost on %1, sooner or later?")},
                .simulated = {tr("Followed to their end, %1 of %2 walks were lost."),
                              tr("Followed to their end, %1 of %2 walks were lost on %3.")}};
    case Ask::EverReached:
        return {
            .question = {hasOneGoal ? tr("Does it ever reach the goal?") : tr("Does it ever reach a goal?"),
                         tr("Does it end on %1, sooner or later?"), tr("Does it ever reach %1?")},
            .simulated = {tr("Followed to their end, %1 of %2 walks reached a goal."),
                          tr("Followed to their end, %1 of %2 walks ended on %3.")}};
    case Ask::ExpectedMoves:
        return {.question = durationQuestion(scenario),
                .simulated = {tr(
                    "Followed to their end, %1 walks had a mean length of %2, where the exact mean is %3.")},
                .one = tr("1 move"),
                .many = tr("%1 moves")};
    case Ask::Visits:
        return {.question = {.onSquares = tr("How often is it on %1, on average?")},
                .simulated = {.onSquares = tr("Followed to their end, %1 walks had a mean of %2 visits to "
                                              "%4, where the exact mean is %3.")},
                .one = tr("1 visit"),
                .many = tr("%1 visits")};
    case Ask::ReturnTime:
        return {.question = {tr("How long until it is back, on average?")},
                .one = tr("1 move"),
                .many = tr("%1 moves")};
    case Ask::Median:
        return {.question = {tr("By when have half the walks ended?")},
                .one = tr("Move 1"),
                .many = tr("Move %1"),
                .ifRound = tr("the median of the number of moves")};
    case Ask::Variance:
        return {.question = {tr("What is the variance of its moves?")},
                .one = "1",
                .many = "%1",
                .ifRound = tr("in moves squared")};
    case Ask::DecayRate:
        return {.question = {tr("What share survives each move, in the end?")}};
    case Ask::GivenSurvival:
        return {.question = {.onSquares = tr("Given that it survived %1, is it on %2?")}};
    case Ask::Share:
        break;
    }
    return {.question = {.onSquares = tr("What share of its time is it on %1?")},
            .simulated = {.onSquares = tr("Watched long after their start, %1 walks spent %2 of their time "
                                          "on %4, where the exact share is %3.")}};
}

QString filledIn(const QuestionWords::Sentence& sentence, const QStringList& values,
                 const std::set<Square>& on, const Scenario& scenario, const SquareNames& names)
{
    const QString goal = scenario.goals.size() == 1 ? names.ownName(*scenario.goals.begin()) : QString();
    QString text = sentence.whole;
    std::optional<QString> place;
    if (!on.empty() && !sentence.onSquares.isEmpty()) {
        text = sentence.onSquares;
        place = placesText(on, scenario, names);
    } else if (!goal.isEmpty() && !sentence.toNamedGoal.isEmpty()) {
        text = sentence.toNamedGoal;
        place = goal;
    }
    for (const QString& value : values)
        text = text.arg(value);
    // The square's name goes in last, since it is the user's, and may look like a placeholder.
    return place ? text.arg(*place) : text;
}

QString questionText(const Question& question, int move, const Scenario& scenario, const SquareNames& names)
{
    return filledIn(sentenceOf(question, scenario), movesIn(question, move), question.on, scenario, names);
}

QString questionText(const Picture& picture, Ask ask)
{
    const Scenario& scenario = picture.scenario();
    const Question question = ask == picture.question.ask
                                  ? picture.question
                                  : questionOf(withQuestion(picture.view, ask, scenario), scenario);
    return questionText(question, picture.frame.move(), scenario, picture.names);
}

QString curveQuestionText(const VariedQuestion& varied, int move, const Scenario& scenario,
                          const SquareNames& names)
{
    const Question& question = varied.question;
    if (!varied.isAboutTheStart)
        return questionText(question, move, scenario, names);
    // The start may be another square at each point of a curve.
    return filledIn({sentenceOf(question, scenario).onSquares}, movesIn(question, move) << tr("its start"),
                    {}, scenario, names);
}

QString remarkText(const Answer& answer, const Picture& picture)
{
    switch (answer.remark) {
    case Remark::NoGoal:
        return tr("There is no goal yet.");
    case Remark::SquareCannotCount: {
        const Fate ending = kindOf(picture.question.ask).ending;
        const QString place = placesText({answer.square}, picture.scenario(), picture.names);
        if (ending == Fate::Reached)
            return tr("There is no goal on %1.").arg(place);
        return (ending == Fate::Lost ? tr("Nothing is lost on %1.") : tr("Nothing can stand on %1."))
            .arg(place);
    }
    case Remark::EveryWalkEnds:
        return tr("Every walk ends sooner or later.");
    case Remark::NeverEnds:
        return tr("The walk never ends.");
    case Remark::MayNeverEnd:
        return tr("The walk may never end.");
    case Remark::MayReturnForEver:
        return tr("It may come back for ever.");
    case Remark::MayNeverReturn:
        return tr("It may never come back.");
    case Remark::HalfNeverEnd:
        return tr("At no move have half of them ended.");
    case Remark::NoSurvivor:
        return tr("No walk survives that long.");
    case Remark::NoResidue:
        return tr("Its denominator has no inverse modulo %1.").arg(picture.question.modulus.value());
    case Remark::None:
        break;
    }
    return {};
}

} // namespace knightfall
