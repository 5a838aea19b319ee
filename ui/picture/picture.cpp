#include "ui/picture/picture.h"

#include "ui/picture/maps.h"
#include "ui/text/tr.h"

namespace knightfall {

namespace {

Heatmap heatmapOf(const Frame& frame, const ViewOptions& view, const std::optional<CommonLook>& look)
{
    const MapInfo map = infoOf(view.map);
    const bool countsPaths = frame.tally() == Tally::Paths && map.heatmapOfPaths != nullptr;
    Heatmap own = (countsPaths ? map.heatmapOfPaths : map.heatmap)(frame, view);
    return look ? look->appliedTo(std::move(own)) : own;
}

BoardShape shapeOf(const Frame& frame, const ViewOptions& view)
{
    const bool isLine = frame.board().rows == 1 && frame.board().columns > 1;
    if (frame.scenario->endless)
        return isLine ? BoardShape::EndlessLine : BoardShape::EndlessGrid;
    if (foldOf(view, *frame.scenario))
        return BoardShape::FoldedLine;
    return isLine ? BoardShape::Line : BoardShape::Grid;
}

/// The totals say nothing if the walk has too few moves for any of it to end.
Chart shownChart(const Frame& frame, const ViewOptions& view)
{
    const Chart chart = chartOf(view, *frame.scenario);
    const History& history = *frame.history;
    const bool nothingEnds =
        history.complete() && history.peakLost().isZero() && history.peakReached().isZero();
    return chart == Chart::Totals && nothingEnds ? Chart::None : chart;
}

} // namespace

Picture::Picture(Frame shown, ViewOptions options, Captions words, const std::optional<CommonLook>& look)
    : frame(std::move(shown)), view(std::move(options)), captions(printable(std::move(words))),
      names(scenario(), view.coordinates, captions.squareNames), heatmap(heatmapOf(frame, view, look)),
      question(questionOf(view, scenario())), unit(unitOfTotals(frame, view.unit)),
      shape(shapeOf(frame, view)), chart(shownChart(frame, view)), isCompared(look && look->isComparison)
{
}

Board Picture::drawnSize() const
{
    if (shape != BoardShape::FoldedLine)
        return frame.board();
    const int columns = view.fold.value();
    return {(frame.board().columns + columns - 1) / columns, columns};
}

bool Picture::keepsDenominator() const
{
    constexpr int mostPaths = 512;
    const ExactMove* exact = frame.exactIn(Tally::Chances);
    return showsLandings() && heatmap.drain && heatmap.unit == Unit::Fraction && exact != nullptr &&
           frame.move() > 0 && hasEquallyLikelyPaths(scenario()) && exact->layer.denominator() <= mostPaths;
}

bool Picture::hasTriangle() const
{
    if (shape != BoardShape::Line && shape != BoardShape::EndlessLine)
        return false;
    return countsPaths() ? view.map == Map::Position && frame.triangle.value().hasNumbers()
                         : heatmap.drain.has_value();
}

bool Picture::worksOut(Square square) const
{
    const Fate fate = frame.rules->fate(square);
    if (fate != Fate::Reached)
        return fate == Fate::Continues;
    return heatmap.onGoals == OnGoals::Values ||
           (heatmap.onGoals == OnGoals::EndValues && isStart(scenario(), square));
}

Amount Picture::amountOf(const Pile& pile) const
{
    Amount amount = Amount::ofChance(pile.mass, pile.mass >= Real(1.0) && frame.totals().onBoard.isZero(),
                                     errorAfter(frame.move()));
    const ExactMove* exact = frame.exactIn(Tally::Chances);
    if (exact == nullptr)
        return amount;
    mpz_class halves;
    for (const PileLanding& landing : landingsOf(pile, frame.board(), heatmap.gutter))
        halves += exact->layer.taken(landing.square) * (landing.isShared ? 1 : 2);
    return amount.withExact(halves, 2 * exact->layer.denominator());
}

std::optional<Amount> Picture::eventualChance(Square goal) const
{
    const auto& goals = frame.longRun.goals;
    return goals && goals->contains(goal) ? std::optional(goals->at(goal)) : std::nullopt;
}

} // namespace knightfall
