#include "ui/render/picture.h"

#include "ui/render/maps.h"

namespace knightfall {

namespace {

/// Control characters and the like would be boxes in a PNG, and would break an SVG.
void makePrintable(QString& text)
{
    QList<uint> characters = text.toUcs4();
    for (uint& character : characters) {
        if (QChar::category(character) == QChar::Other_Control || QChar::isNonCharacter(character))
            character = ' ';
    }
    text = QString::fromStdU32String({characters.begin(), characters.end()});
}

Captions printable(Captions captions)
{
    makePrintable(captions.title);
    makePrintable(captions.question);
    for (auto& [square, name] : captions.squareNames)
        makePrintable(name);
    return captions;
}

} // namespace

Picture::Picture(Frame shown, const ViewOptions& options, Captions words)
    : frame(std::move(shown)), view(options), captions(printable(std::move(words))),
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
