#include "ui/render/comparison.h"

#include "ui/render/maps.h"

namespace knightfall {
namespace {

ViewOptions viewOfKept(ViewOptions view, const Scenario& main)
{
    view.ask = askOf(view, main);
    return view;
}

} // namespace

std::vector<Side> Pictures::sides() const
{
    return kept ? std::vector{Side::Main, Side::Kept} : std::vector{Side::Main};
}

Frames Pictures::frames() const
{
    return {main->frame, kept ? std::optional(kept->frame) : std::nullopt};
}

ColourScale Pictures::colourScale() const
{
    const ColourScale scale = ColourScale::of(main->heatmap);
    return kept ? scale.covering(ColourScale::of(kept->heatmap)) : scale;
}

Needs needsInComparison(Side side, const ViewOptions& view, const Scenario& main, const Scenario& kept)
{
    Needs needs = side == Side::Main ? needsOf(view, main) : needsOf(viewOfKept(view, main), kept);
    needs.sharesMemory = true;
    return needs;
}

Pictures picturesOf(Frames frames, const ViewOptions& view, const Captions& captions,
                    const Captions& keptCaptions, const std::optional<ColourScale>& scale)
{
    const auto make = [&](const std::optional<CommonLook>& look) {
        Pictures pictures{std::make_shared<Picture>(frames.main, view, captions, look)};
        if (frames.kept)
            pictures.kept = std::make_shared<Picture>(*frames.kept, viewOfKept(view, *frames.main.scenario),
                                                      keptCaptions, look);
        return pictures;
    };
    if (!frames.kept)
        return make(scale ? std::optional(CommonLook{*scale}) : std::nullopt);

    Pictures apart = make({});
    if (apart.main->heatmap.unit != apart.kept->heatmap.unit && infoOf(view.map).dependsOnMove) {
        // Without exact numbers, both are in decimals.
        const bool isComing = frames.main.exact.isPending() || frames.kept->exact.isPending();
        frames.main.exact = frames.kept->exact =
            isComing ? Outcome<ExactLayers>()
                     : Outcome<ExactLayers>::absent("only one of the two walks is exact");
        apart = make({});
    }
    const ColourScale own = apart.colourScale();
    return make(
        CommonLook{scale.value_or(own), own.values ? std::optional(own.values->largest) : std::nullopt});
}

} // namespace knightfall
