#pragma once

#include "core/scenario/notation.h"
#include "ui/paint/style.h"

#include <knightfall/scenario.h>

#include <QRectF>

#include <vector>

namespace knightfall {

/// A part of a walk's sheet that can be a picture by itself, for a document that has its own words.
enum class SheetPart { Board, Chart };
inline constexpr std::array<Named<SheetPart>, 2> sheetPartNames{
    {{"board", SheetPart::Board}, {"chart", SheetPart::Chart}}};

/// Where the parts of a walk's sheet lie. It depends on neither the map nor the move, so that the slides of a
/// lecture line up. A part without a place has an empty rectangle.
struct WalkLayout {
    struct Contents {
        Board board;
        bool compares = false;
        bool hasChart = false;
        bool hasSum = false;
        bool hasPortions = true;
    };
    struct BoardPlace {
        /// Only in a comparison.
        QRectF label{};
        QRectF answer{};
        QRectF detail{};
        /// The last board's rectangle includes the keys.
        QRectF board{};
    };

    QRectF title{};
    QRectF problem{};
    TextSize problemSize = TextSize::Note;
    QRectF question{};
    std::vector<BoardPlace> boards{};
    Qt::Alignment answerAlignment = Qt::AlignLeft;
    QRectF caption{};
    QRectF portions{};
    QRectF chart{};
    QRectF sum{};

    [[nodiscard]] static WalkLayout within(QRectF room, const Contents& contents);
    [[nodiscard]] static WalkLayout alone(QRectF room, const Contents& contents, SheetPart part);
    /// The question and its answer run across the top. The problem beneath the title has up to
    /// `problemLines`. This is how a figure is laid out, and a slide that is too narrow for a panel.
    [[nodiscard]] static WalkLayout withBand(QRectF room, const Contents& contents, int problemLines = 2);
};

} // namespace knightfall
