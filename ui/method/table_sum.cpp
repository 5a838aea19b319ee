#include "ui/method/table_sum.h"

#include "ui/method/lesson_text.h"
#include "ui/method/practice_words.h"
#include "ui/method/table_words.h"
#include "ui/text/tr.h"

namespace knightfall {
namespace {

SumPiece resultPiece(const TableState& state, const QString& value, const QString& name)
{
    return {.role = SumPiece::Role::Result, .text = state.hidesValue() ? "?" : value, .name = name};
}

/// The loop that adds up the last table. Of a long sum, only the first terms are written.
std::vector<SumPiece> lastSum(const TableState& state)
{
    constexpr int mostTerms = 4;
    const int move = state.step().move;
    const PathTable& table = state.trace->paths(move);
    const PathFormat format(move, std::ranges::max(table.values()), move, 4);
    std::vector<SumPiece> pieces;
    int terms = 0;
    for (const Square square : squaresOf(table.side())) {
        if (table[square] == 0 || ++terms > mostTerms + 1)
            continue;
        if (terms > 1)
            pieces.push_back({.text = "+"});
        if (terms > mostTerms)
            pieces.push_back({.text = "…"});
        else
            pieces.push_back({.role = SumPiece::Role::Term,
                              .text = (format.text(table[square], move) + ' ' + format.factor()).trimmed(),
                              .name = entryName("before", square)});
    }
    if (terms > 0)
        pieces.push_back({.text = "="});
    pieces.push_back(resultPiece(state, chanceText(state.trace->total(move), move), tr("the answer")));
    return pieces;
}

std::vector<SumPiece> sumOfSquare(const TableState& state)
{
    const TableStep step = state.step();
    const PathTable& before = state.trace->paths(step.move - 1);
    const Quiz asked =
        state.isHidden() || state.withheld ? state.exercise.value_or(Exercise()).quiz : Quiz::Result;
    const std::vector<Square> read = asked == Quiz::Falls ? std::vector<Square>() : squaresRead(state);
    mpz_class largest;
    for (const Square source : read)
        largest = std::max(largest, before[source]);
    const PathFormat format(step.move, largest, step.move - 1, 4);
    // The learner is not told how the squares are to be combined.
    const bool withSigns = !state.isHidden() && !read.empty();
    const bool withBrackets = withSigns && read.size() > 1;

    std::vector<SumPiece> pieces;
    for (const Square source : std::span(read).first(std::min(read.size(), knightJumps.size()))) {
        const QString sign = pieces.empty() ? "(" : "+";
        pieces.push_back({.text = withBrackets ? sign : QString()});
        pieces.push_back({.role = SumPiece::Role::Term,
                          .text = format.text(before[source], step.move - 1),
                          .name = entryName("before", source)});
    }
    if (withSigns)
        pieces.push_back({.text = withBrackets ? ") ÷ 8" : "÷ 8"});
    if (!pieces.empty())
        pieces.push_back({.text = withSigns ? "=" : "→"});
    pieces.push_back(
        resultPiece(state, format.text(state.trace->resultOf(step), step.move), quizLabel(state, asked)));
    if (!format.factor().isEmpty())
        pieces.push_back({.text = tr(", each %1").arg(format.factor())});
    return pieces;
}

} // namespace

std::vector<Square> squaresRead(const TableState& state)
{
    const TableStep step = state.step();
    if (step.kind != TableStep::Kind::Fill)
        return {};
    if (state.pushes())
        return {step.square};
    if (state.exercise && state.hidesJumps())
        return {state.exercise->picks.begin(), state.exercise->picks.end()};
    return state.trace->neighboursOf(step.square);
}

std::vector<SumPiece> arithmeticOf(const TableState& state)
{
    const TableStep step = state.step();
    const bool isBackward = state.trace->form() == Form::Backward;
    switch (step.kind) {
    case TableStep::Kind::Seed:
        return {resultPiece(state, "1", isBackward ? tr("all of before") : entryName("before", step.square))};
    case TableStep::Kind::Fill:
        return sumOfSquare(state);
    case TableStep::Kind::Swap:
        return {{.role = SumPiece::Role::Result, .text = "before"},
                {.text = "="},
                {.role = SumPiece::Role::Term, .text = "after"}};
    case TableStep::Kind::Answer:
        break;
    }
    if (!isBackward)
        return lastSum(state);
    return {resultPiece(state, chanceText(state.trace->total(step.move), step.move),
                        entryName("before", state.trace->problem().start))};
}

} // namespace knightfall
