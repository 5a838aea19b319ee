#include "ui/method/table_words.h"

#include "ui/method/lesson_text.h"
#include "ui/method/practice_words.h"
#include "ui/text/number_text.h"
#include "ui/text/tr.h"

namespace knightfall {
namespace {

QString seedSentence(const TableState& state)
{
    if (state.trace->form() == Form::Backward)
        return tr(
            "before[r][c] is the chance of surviving from row r and column c. With no move to make, the "
            "knight is safe anywhere, so all of it is 1.");
    return tr("before[r][c] is the chance that the knight stands in row r and column c. At first it is on "
              "its "
              "start for certain, so %1 = 1.")
        .arg(entryName("before", state.step().square));
}

QString swapSentence(const TableState& state)
{
    return tr("The table for %1 is whole, and before = after makes it the one to read. The older one is "
              "never "
              "needed again, so two tables are enough.")
        .arg(movesText(state.step().move));
}

QString pushSentence(const TableState& state)
{
    const TableStep step = state.step();
    const auto falls = static_cast<int>(state.trace->fallsFrom(step.square).size());
    const QString place = placeName(step.square);
    if (state.trace->resultOf(step) == 0)
        return tr("%1 holds nothing, so it has nothing to pass on.").arg(place);
    const QString passes = tr("%1 passes an eighth of its chance along each jump, so share = %2.")
                               .arg(place, chanceText(state.trace->resultOf(step), step.move));
    if (falls == 0)
        return passes + ' ' + tr("All eight land on the board, and are added to what is there.");
    if (falls == 8)
        return passes + ' ' + tr("All eight fall off, and are dropped.");
    return passes + ' ' +
           tr("The %1 that land are added to what is there, and the %2 that fall off are dropped.")
               .arg(8 - falls)
               .arg(falls);
}

QString gatherSentence(const TableState& state)
{
    const TableStep step = state.step();
    const QString place = placeName(step.square);
    const QString name = resultName(state);
    const QString value = chanceText(state.trace->resultOf(step), step.move);
    const std::size_t falls = state.trace->fallsFrom(step.square).size();
    if (falls == 8)
        return tr("No square of the board is a knight's move from %1, so %2 is 0.").arg(place, name);
    if (state.trace->form() == Form::Backward)
        return tr("From %1, the knight survives if it survives from where it lands. So it takes the mean of "
                  "its eight jumps: %2 = %3.")
                   .arg(place, name, value) +
               (falls == 0 ? QString() : ' ' + tr("The %1 that fall off count as 0.").arg(falls));
    return tr("%1 collects an eighth of what each square a knight's move away held, so %2 = %3.")
               .arg(place, name, value) +
           (falls == 0 ? QString() : ' ' + tr("The %1 jumps from off the board bring nothing.").arg(falls));
}

QString answerSentence(const TableState& state)
{
    const Case& problem = state.trace->problem();
    const QString answer = chanceText(state.trace->total(problem.moves), problem.moves);
    if (state.trace->form() == Form::Backward)
        return tr("The last table has the answer for every start. This one's is %1 = %2.")
            .arg(entryName("before", problem.start), answer);
    return tr("The knight is on the board if it stands on any of its squares. So the answer is the sum of "
              "the last table: %1.")
        .arg(answer);
}

} // namespace

QString entryName(const QString& table, Square square)
{
    return table + QString("[%1][%2]").arg(square.row).arg(square.column);
}

QString resultName(const TableState& state)
{
    return state.pushes() ? "share" : entryName("after", state.step().square);
}

QString stepSentence(const TableState& state)
{
    const TableStep step = state.step();
    if (step.kind == TableStep::Kind::Seed)
        return seedSentence(state);
    if (step.kind == TableStep::Kind::Swap)
        return swapSentence(state);
    if (step.kind == TableStep::Kind::Answer)
        return state.withheld ? tr("Is the knight still on the board? What is the chance?")
                              : answerSentence(state);
    if (state.withheld)
        return quizText(state, state.exercise ? state.exercise->quiz : Quiz::Result);
    if (state.exercise)
        return exerciseText(state, *state.exercise);
    return state.pushes() ? pushSentence(state) : gatherSentence(state);
}

} // namespace knightfall
