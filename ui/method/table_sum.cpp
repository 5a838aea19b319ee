#include "ui/method/table_sum.h"

#include "ui/method/lesson_text.h"
#include "ui/method/practice_words.h"
#include "ui/method/table_words.h"
#include "ui/text/tr.h"

namespace knightfall {
namespace {

SumPiece resultPiece(const TableScene& scene, const QString& value, const QString& name)
{
    return {.role = SumPiece::Role::Result, .text = scene.hidesValue() ? "?" : value, .name = name};
}

/// The loop that adds up the last table. Of a long sum, only the first terms are written.
std::vector<SumPiece> lastSum(const TableScene& scene)
{
    constexpr int mostTerms = 4;
    const int move = scene.step().move;
    const PathTable& table = scene.trace->paths(move);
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
    pieces.push_back(resultPiece(scene, chanceText(scene.trace->total(move), move), tr("the answer")));
    return pieces;
}

std::vector<SumPiece> sumOfSquare(const TableScene& scene)
{
    const TableStep step = scene.step();
    const PathTable& before = scene.trace->paths(step.move - 1);
    const Quiz asked =
        scene.isHidden() || scene.withheld ? scene.exercise.value_or(Exercise()).quiz : Quiz::Result;
    const std::vector<Square> read = asked == Quiz::Falls ? std::vector<Square>() : squaresRead(scene);
    mpz_class largest;
    for (const Square source : read)
        largest = std::max(largest, before[source]);
    const PathFormat format(step.move, largest, step.move - 1, 4);
    // The learner is not told how the squares are to be combined.
    const bool withSigns = !scene.isHidden() && !read.empty();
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
        resultPiece(scene, format.text(scene.trace->resultOf(step), step.move), quizLabel(scene, asked)));
    if (!format.factor().isEmpty())
        pieces.push_back({.text = tr(", each %1").arg(format.factor())});
    return pieces;
}

} // namespace

std::vector<Square> squaresRead(const TableScene& scene)
{
    const TableStep step = scene.step();
    if (step.kind != TableStep::Kind::Fill)
        return {};
    if (scene.pushes())
        return {step.square};
    if (scene.exercise && scene.hidesJumps())
        return {scene.exercise->picks.begin(), scene.exercise->picks.end()};
    return scene.trace->neighboursOf(step.square);
}

std::vector<SumPiece> arithmeticOf(const TableScene& scene)
{
    const TableStep step = scene.step();
    const bool isBackward = scene.trace->form() == Form::Backward;
    switch (step.kind) {
    case TableStep::Kind::Seed:
        return {resultPiece(scene, "1", isBackward ? tr("all of before") : entryName("before", step.square))};
    case TableStep::Kind::Fill:
        return sumOfSquare(scene);
    case TableStep::Kind::Swap:
        return {{.role = SumPiece::Role::Result, .text = "before"},
                {.text = "="},
                {.role = SumPiece::Role::Term, .text = "after"}};
    case TableStep::Kind::Answer:
        break;
    }
    if (!isBackward)
        return lastSum(scene);
    return {resultPiece(scene, chanceText(scene.trace->total(step.move), step.move),
                        entryName("before", scene.trace->problem().start))};
}

} // namespace knightfall
