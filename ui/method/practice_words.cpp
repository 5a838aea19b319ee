#include "ui/method/practice_words.h"

#include "ui/method/lesson_text.h"
#include "ui/method/table_words.h"
#include "ui/text/number_text.h"
#include "ui/text/tr.h"

namespace knightfall {
namespace {

QString listOfPlaces(const std::vector<Square>& squares)
{
    constexpr std::size_t mostNamed = 8;
    QStringList names;
    for (const Square square : std::span(squares).first(std::min(squares.size(), mostNamed)))
        names.push_back(placeName(square));
    return names.join(", ") + (squares.size() > mostNamed ? ", …" : "");
}

QString methodFor(Quiz quiz, bool pushes)
{
    switch (quiz) {
    case Quiz::Falls:
        return tr("Count the arrows that cross the edge.");
    case Quiz::Dropped:
        return tr("Each jump that falls takes an eighth of what the square holds.");
    case Quiz::Inflow:
        return tr("Add up the lit squares, and do not divide yet.");
    case Quiz::Risk:
        return tr("Add up the lit squares, divide by 8, and take that from 1.");
    case Quiz::Result:
        break;
    }
    return pushes ? tr("Divide what the lit square holds by 8.")
                  : tr("Add up the lit squares, and divide by 8.");
}

/// A hint never gives the answer away.
QString hintFor(Marking::Value value, Quiz quiz, bool pushes)
{
    switch (value) {
    case Marking::Value::NotDivided:
        return tr("Each jump takes only an eighth of what a square holds.");
    case Marking::Value::DividedByCount:
        return tr("Divide by 8, however few jumps stay on the board.");
    case Marking::Value::RightForThePicks:
        return tr("Your arithmetic is right for the squares that you picked.");
    case Marking::Value::Opposite:
        return quiz == Quiz::Falls ? tr("That many stay on the board.")
                                   : tr("That is the chance of surviving.");
    case Marking::Value::TooCoarse:
        return tr("That is close. Give at least two significant digits.");
    case Marking::Value::Right:
    case Marking::Value::Wrong:
        break;
    }
    return methodFor(quiz, pushes);
}

} // namespace

QString quizText(const TableState& state, Quiz quiz)
{
    const TableStep step = state.step();
    const QString place = placeName(step.square);
    switch (quiz) {
    case Quiz::Falls:
        return state.trace->form() == Form::Pull
                   ? tr("How many of the eight jumps to %1 come from off the board?").arg(place)
                   : tr("How many of the eight jumps from %1 fall off the board?").arg(place);
    case Quiz::Dropped:
        return tr("How much chance goes over the edge from %1 in this move?").arg(place);
    case Quiz::Inflow:
        return tr("What do the squares that feed %1 hold together?").arg(place);
    case Quiz::Risk:
        return tr("What is the chance of falling within %1 from %2?").arg(movesText(step.move), place);
    case Quiz::Result:
        break;
    }
    return state.pushes() ? tr("What share does each jump from %1 carry?").arg(place)
                          : tr("What is %1?").arg(resultName(state));
}

QString quizLabel(const TableState& state, Quiz quiz)
{
    const std::map<Quiz, QString> labels{{Quiz::Result, resultName(state)},
                                         {Quiz::Falls, tr("Jumps off the board")},
                                         {Quiz::Dropped, tr("Dropped")},
                                         {Quiz::Inflow, tr("Sum")},
                                         {Quiz::Risk, tr("Chance of falling")}};
    return labels.at(quiz);
}

QString exerciseText(const TableState& state, const Exercise& exercise)
{
    if (!exercise.marking) {
        const bool mayPick = !state.pushes() && exercise.quiz != Quiz::Falls;
        return quizText(state, exercise.quiz) +
               (mayPick ? ' ' + tr("To keep track, you can click squares of the left table.") : QString());
    }
    const Marking& marking = *exercise.marking;
    const mpz_class answer = answerTo(exercise.quiz, *state.trace, state.step());
    const QString right =
        exercise.quiz == Quiz::Falls ? countText(answer) : chanceText(answer, state.step().move);
    const QString hint = hintFor(marking.value, exercise.quiz, state.pushes());

    QStringList sentences;
    if (marking.value == Marking::Value::Right)
        sentences = {tr("✓ Right: it is %1.").arg(right)};
    else
        sentences = {exercise.isOver ? tr("✕ No: it is %1.").arg(right) : tr("✕ Not yet."), hint};
    if (!marking.missed.empty())
        sentences.push_back(tr("It also reads %1.").arg(listOfPlaces(marking.missed)));
    if (!marking.strays.empty())
        sentences.push_back(tr("No jump joins it to %1.").arg(listOfPlaces(marking.strays)));
    if (!exercise.isOver)
        sentences.push_back(tr("Try once more: %1").arg(quizText(state, exercise.quiz)));
    return sentences.join(' ');
}

} // namespace knightfall
