#include "ui/picture/picture.h"

#include "ui/picture/maps.h"
#include "ui/text/tr.h"

namespace knightfall {

namespace {

Captions printableCaptions(Captions captions)
{
    captions.title = printable(captions.title);
    captions.question = printable(captions.question);
    for (auto& [square, name] : captions.squareNames)
        name = printable(name);
    return captions;
}

Heatmap heatmapOf(const Frame& frame, const ViewOptions& view, const std::optional<CommonLook>& look)
{
    const MapInfo map = infoOf(view.map);
    const bool countsPaths = frame.tally() == Tally::Paths && map.heatmapOfPaths != nullptr;
    Heatmap own = (countsPaths ? map.heatmapOfPaths : map.heatmap)(frame, view);
    return look ? look->appliedTo(std::move(own)) : own;
}

} // namespace

Picture::Picture(Frame shown, ViewOptions options, Captions words, const std::optional<CommonLook>& look)
    : frame(std::move(shown)), view(std::move(options)), captions(printableCaptions(std::move(words))),
      names(scenario(), view.coordinates, captions.squareNames), heatmap(heatmapOf(frame, view, look)),
      question(questionOf(view, scenario())), unit(unitOfTotals(frame, view.unit))
{
}

Board Picture::shownShape() const
{
    const std::optional<int> columns = fold();
    return columns ? Board{(frame.board().columns + *columns - 1) / *columns, *columns} : frame.board();
}

bool Picture::hasTriangle() const
{
    if (!frame.triangle || fold())
        return false;
    return countsPaths() ? view.map == Map::Position && frame.triangle->hasNumbers()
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
