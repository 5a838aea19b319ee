#pragma once

#include <knightfall/scenario.h>

#include <QRectF>

#include <vector>

namespace knightfall {

/// Where the parts of a walk's slide lie. It depends on neither the map nor the move, so that the slides of a
/// lecture line up. A part without a place has an empty rectangle.
struct SlideLayout {
    struct Contents {
        Board board;
        bool compares = false;
        bool hasChart = false;
        bool hasSum = false;
    };
    struct BoardPlace {
        /// Only in a comparison.
        QRectF label{};
        QRectF answer{};
        QRectF detail{};
        /// With the keys, if it is the last.
        QRectF board{};
    };

    QRectF title{};
    QRectF problem{};
    QRectF question{};
    std::vector<BoardPlace> boards{};
    Qt::Alignment answerAlignment = Qt::AlignLeft;
    QRectF caption{};
    QRectF shares{};
    QRectF chart{};
    QRectF sum{};

    [[nodiscard]] static SlideLayout within(QRectF room, const Contents& contents);
};

} // namespace knightfall
