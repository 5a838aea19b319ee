#include "ui/method/table_sum.h"

#include "ui/method/lesson_text.h"
#include "ui/method/table_words.h"
#include "ui/text/tr.h"

namespace knightfall {
namespace {

SumPiece resultPiece(const TableScene& scene, const QString& value, const QString& name)
{
    return {.role = SumPiece::Role::Result, .text = scene.hidesValue() ? "?" : value, .name = name};
}

/// The running sum of what a push drops. It would give a hidden value away.
void addDropped(std::vector<SumPiece>& pieces, const TableScene& scene)
{
    const TableStep step = scene.step();
    const auto falls = static_cast<int>(scene.trace->fallsFrom(step.square).size());
    const mpz_class dropped = scene.trace->droppedAfter(step);
    const mpz_class added = scene.trace->resultOf(step) * falls;
    const auto piece = [&](const mpz_class& paths, const QString& name,
                           SumPiece::Role role = SumPiece::Role::Term) {
        const PathFormat format(step.move, paths, step.move, 4);
        return SumPiece{.role = role,
                        .text = (format.text(paths, step.move) + ' ' + format.factor()).trimmed(),
                        .name = name,
                        .square = Square{-1, -1}};
    };
    pieces.push_back({.text = "    "});
    if (added != 0)
        pieces.insert(pieces.end(), {piece(dropped - added, tr("earlier")),
                                     {.text = "+"},
                                     piece(added, tr("%1 × share").arg(falls)),
                                     {.text = "="}});
    pieces.push_back(piece(dropped, tr("dropped"), SumPiece::Role::Result));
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
    const TableTrace& trace = *scene.trace;
    const TableStep step = scene.step();
    const bool isBackward = trace.form() == Form::Backward;
    if (step.kind == TableStep::Kind::Seed)
        return {resultPiece(scene, "1", isBackward ? tr("all of dp[0]") : entryName(scene, 0, step.square))};
    if (step.kind == TableStep::Kind::Answer)
        return {resultPiece(scene, chanceText(trace.total(step.move), step.move),
                            isBackward ? entryName(scene, step.move, trace.problem().start)
                                       : tr("the sum of the last table"))};

    const PathTable& before = trace.paths(step.move - 1);
    const std::vector<Square> read = squaresRead(scene);
    mpz_class largest;
    for (const Square source : read)
        largest = std::max(largest, before[source]);
    const PathFormat format(step.move, largest, step.move - 1, 4);
    // The learner is not told how the squares are to be combined.
    const bool withSigns = !scene.isHidden() && !read.empty();
    const bool withBrackets = withSigns && read.size() > 1;
    std::vector<SumPiece> pieces;
    for (const Square source : std::span(read).first(std::min(read.size(), knightJumps.size()))) {
        pieces.push_back({.text = !withBrackets ? "" : pieces.empty() ? "(" : "+"});
        pieces.push_back({.role = SumPiece::Role::Term,
                          .text = format.text(before[source], step.move - 1),
                          .name = entryName(scene, step.move - 1, source)});
    }
    if (withSigns)
        pieces.push_back({.text = withBrackets ? ") ÷ 8" : "÷ 8"});
    if (!pieces.empty())
        pieces.push_back({.text = withSigns ? "=" : "→"});
    pieces.push_back(resultPiece(scene, format.text(trace.resultOf(step), step.move), resultName(scene)));
    if (!format.factor().isEmpty())
        pieces.push_back({.text = tr(", each %1").arg(format.factor())});
    if (scene.pushes() && !scene.hidesValue())
        addDropped(pieces, scene);
    return pieces;
}

} // namespace knightfall
