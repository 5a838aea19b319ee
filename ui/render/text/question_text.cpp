#include "ui/render/text/question_text.h"

#include "ui/render/maps.h"
#include "ui/render/text/number_text.h"

namespace knightfall {
namespace {

QString aboutSquares(Ask ask, bool counting, const QString& places, const QString& moves)
{
    switch (ask) {
    case Ask::OnBoard:
        return (counting ? tr("How many paths are on %1 after %2?") : tr("Is it on %1 after %2?"))
            .arg(places, moves);
    case Ask::Lost:
    case Ask::Reached:
        return (counting ? tr("How many paths end on %1 within %2?") : tr("Has it ended on %1 within %2?"))
            .arg(places, moves);
    case Ask::Visits:
        return tr("How often is it on %1, on average?").arg(places);
    case Ask::Share:
        return tr("What share of its time is it on %1?").arg(places);
    default:
        return tr("Does it end on %1, sooner or later?").arg(places);
    }
}

QString aboutTheLongRun(const Scenario& scenario, Ask ask)
{
    if (ask == Ask::EverLost)
        return tr("Is it lost, sooner or later?");
    if (ask == Ask::EverReached)
        return scenario.goals.size() == 1 ? tr("Does it ever reach the goal?")
                                          : tr("Does it ever reach a goal?");
    if (scenario.goals.empty() || canLose(scenario))
        return tr("How many moves does it last, on average?");
    return scenario.goals == std::set{scenario.start} ? tr("How long until it is back, on average?")
                                                      : tr("How long to reach a goal, on average?");
}

QString countingQuestion(Ask ask)
{
    if (ask == Ask::OnBoard)
        return tr("How many paths stay on the board for %1?");
    return ask == Ask::Lost ? tr("How many paths are lost within %1?")
                            : tr("How many paths reach a goal within %1?");
}

} // namespace

QString placesText(const Picture& picture, const std::set<Square>& squares)
{
    const QString first = picture.names.of(*squares.begin());
    const QString last = picture.names.of(*squares.rbegin());
    if (squares.size() > 2 || first.isEmpty() || last.isEmpty())
        return squares.size() == 1 ? tr("the marked square")
                                   : tr("the %1 marked squares").arg(countText(std::ssize(squares)));
    return squares.size() == 1 ? first : tr("%1 or %2").arg(first, last);
}

QString questionText(const Picture& picture, Ask ask)
{
    const Scenario& scenario = picture.scenario();
    const QString moves = movesText(picture.frame.move());
    const bool counting = picture.unit == Unit::Paths;
    if (const Question question = questionAbout(ask, picture.view, scenario); !question.on.empty())
        return aboutSquares(ask, counting, placesText(picture, question.on), moves);
    if (isLongRun(ask))
        return aboutTheLongRun(scenario, ask);
    if (counting)
        return countingQuestion(ask).arg(moves);
    if (ask == Ask::OnBoard)
        return (scenario.goals.empty() ? tr("Is it still on the board after %1?")
                                       : tr("Is it still walking after %1?"))
            .arg(moves);
    if (ask == Ask::Lost)
        return tr("Has it fallen within %1?").arg(moves);
    return (scenario.goals.size() == 1 ? tr("Has it reached the goal within %1?")
                                       : tr("Has it reached a goal within %1?"))
        .arg(moves);
}

std::vector<Ask> questionsFor(const Scenario& scenario)
{
    const bool loses = canLose(scenario);
    const bool reaches = !scenario.goals.empty();
    // A piece that can always come back, and can fall off the edge, does so in the end.
    const bool surelyFalls = scenario.edge == EdgeRule::Fall && scenario.steps.empty() && !reaches;
    std::vector<Ask> asks;
    for (const auto& [ask, applies] : {std::pair{Ask::OnBoard, true},
                                       {Ask::Lost, loses},
                                       {Ask::Reached, reaches},
                                       {Ask::EverLost, loses && !surelyFalls},
                                       {Ask::EverReached, reaches},
                                       {Ask::ExpectedMoves, true},
                                       {Ask::Visits, loses || reaches},
                                       {Ask::Share, !loses && !reaches}}) {
        if (applies && !(scenario.endless && isLongRun(ask)))
            asks.push_back(ask);
    }
    return asks;
}

} // namespace knightfall
