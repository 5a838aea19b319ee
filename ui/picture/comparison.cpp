#include "ui/picture/comparison.h"

#include "core/scenario/endings.h"
#include "ui/picture/maps.h"
#include <algorithm>

namespace knightfall {

std::vector<WhichWalk> Pictures::walks() const
{
    return kept ? std::vector{WhichWalk::Main, WhichWalk::Kept} : std::vector{WhichWalk::Main};
}

Frames Pictures::frames() const
{
    return kept ? Frames{main->frame, kept->frame} : Frames{main->frame};
}

ColourScale Pictures::colourScale() const
{
    const ColourScale scale = ColourScale::of(main->heatmap);
    return kept ? scale.covering(ColourScale::of(kept->heatmap)) : scale;
}

Chart Pictures::chart() const
{
    if (!kept || main->chart == kept->chart)
        return main->chart;
    if (showsSquares(main->chart) && showsSquares(kept->chart))
        return Chart::Squares;
    return showsDistance(main->chart) && showsDistance(kept->chart) ? Chart::Distance : Chart::Totals;
}

ViewOptions viewOfAll(ViewOptions view, const Walks& walks)
{
    if (walks.size() == 1 || view.ask || infoOf(view.map).ask)
        return view;
    const Question first = questionOf(view, walks.front().scenario);
    const Question second = questionOf(view, walks.back().scenario);
    if (first.ask == second.ask && first.on.empty() == second.on.empty())
        return view;
    // Any walk can answer a question with a last move. If either has a goal, both are asked about goals.
    for (const CaptionedScenario& walk : walks) {
        if (askOf(view, walk.scenario) != Ask::OnBoard)
            view.ask = Ask::Reached;
    }
    if (!view.ask && std::ranges::any_of(walks, hasEnds, &CaptionedScenario::scenario))
        view.ask = Ask::OnBoard;
    return view;
}

std::vector<Needs> needsOfEach(const ViewOptions& view, const Walks& walks)
{
    const ViewOptions shared = viewOfAll(view, walks);
    std::vector<Needs> needs;
    needs.reserve(walks.size());
    for (const CaptionedScenario& walk : walks)
        needs.emplace_back(needsOf(shared, walk.scenario)).checkpoints =
            walks.size() > 1 ? Checkpoints::Half : Checkpoints::All;
    return needs;
}

Pictures picturesOf(Frames frames, const ViewOptions& view, const Walks& walks,
                    const std::optional<ColourScale>& scale)
{
    const ViewOptions shared = viewOfAll(view, walks);
    const auto make = [&](const std::optional<CommonLook>& look) {
        const auto pictureOf = [&](std::size_t walk) {
            return std::make_shared<Picture>(frames.at(walk), shared, walks.at(walk).captions, look);
        };
        return Pictures{pictureOf(0), frames.size() > 1 ? pictureOf(1) : nullptr};
    };
    if (frames.size() == 1)
        return make(scale ? std::optional(CommonLook{*scale}) : std::nullopt);

    Pictures apart = make({});
    if (apart.main->heatmap.unit != apart.kept->heatmap.unit && infoOf(view.map).dependsOnMove) {
        // Dropping the exact numbers of both walks puts both in decimals.
        const bool isPendingInEither = frames.front().exact.isPending() || frames.back().exact.isPending();
        frames.front().exact = frames.back().exact =
            isPendingInEither ? Outcome<ExactLayers>()
                              : Outcome<ExactLayers>::absent("only one of the two walks is exact");
        apart = make({});
    }
    const ColourScale own = apart.colourScale();
    return make(CommonLook{scale.value_or(own),
                           own.values ? std::optional(own.values->largest) : std::nullopt, true});
}

} // namespace knightfall
