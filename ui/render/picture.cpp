#include "ui/render/picture.h"

#include "ui/render/maps.h"

namespace knightfall {

Picture::Picture(Frame shown, const ViewOptions& options, Captions words)
    : frame(std::move(shown)), view(options), captions(std::move(words)),
      names(frame.board(), view.coordinates, captions.squareNames),
      heatmap(infoOf(view.map).heatmap(frame, view)), ask(askOf(view, scenario())),
      unit(unitFor(view.labels, scenario(), frame.exact ? &frame.exact->layer.denominator() : nullptr))
{
}

bool Picture::shows(Square square) const
{
    const int gutter = heatmap.gutter;
    const Board all{frame.board().rows + 2 * gutter, frame.board().columns + 2 * gutter};
    return all.contains(square + Offset{gutter, gutter});
}

} // namespace knightfall
