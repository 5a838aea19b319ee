#pragma once

#include "core/frames/frame.h"
#include "ui/picture/heatmap.h"
#include "ui/picture/maps.h"
#include "ui/text/square_names.h"

namespace knightfall {

/// How a board is laid out.
enum class BoardShape {
    Grid,
    /// One row of squares.
    Line,
    /// One row of squares, drawn back and forth in several.
    FoldedLine,
    /// A part of the endless board.
    EndlessGrid,
    /// A part of the one row to which a walk on the endless board keeps.
    EndlessLine,
};

/// A frame as someone has chosen to see it: all that the painters and the wording read.
/// Its heatmap refers to its frame, so it is shared and never copied.
struct Picture {
    /// `shown` must have what `needsOf(options)` names.
    Picture(Frame shown, ViewOptions options, Captions words, const std::optional<CommonLook>& look = {});
    Picture(const Picture&) = delete;
    Picture& operator=(const Picture&) = delete;

    [[nodiscard]] const Scenario& scenario() const { return *frame.scenario; }
    /// Whether `square` is on the board or in the gutter that is shown.
    [[nodiscard]] bool shows(Square square) const
    {
        return frame.region.grown(heatmap.gutter).contains(square);
    }
    /// Whether what has fallen off is drawn on the very squares where it landed, as on a board small enough
    /// to check by hand. Otherwise it is drawn as piles.
    [[nodiscard]] bool showsLandings() const
    {
        return std::max(frame.board().rows, frame.board().columns) <= 4 &&
               std::max(heatmap.gutter.rows, heatmap.gutter.columns) <= 2;
    }
    [[nodiscard]] bool hasPiles() const
    {
        return heatmap.drain && heatmap.gutter != Offset() && !showsLandings();
    }
    /// Whether fractions stay unreduced over the move's denominator, so that their numerators count paths.
    [[nodiscard]] bool keepsDenominator() const;
    /// Whether the coordinates stand on a rim around the board, with the piles outside the rim.
    [[nodiscard]] bool hasRim() const
    {
        const Offset gutter = heatmap.gutter;
        return hasPiles() && shape == BoardShape::Grid && gutter.rows > 0 && gutter.columns > 0 &&
               !names.namesEverySquare();
    }
    /// The chance of having fallen into one of the frame's piles.
    [[nodiscard]] Amount amountOf(const Pile& pile) const;
    /// Whether every move is shown beneath the board.
    [[nodiscard]] bool hasTriangle() const;
    /// The rows and columns that are drawn.
    [[nodiscard]] Board drawnSize() const;
    /// Whether the numbers are counts of paths. The picture then shows no chance.
    [[nodiscard]] bool countsPaths() const { return question.tally == Tally::Paths; }
    /// Whether the heatmap's recurrence works out a value for a walk that is still going on `square`.
    [[nodiscard]] bool worksOut(Square square) const;
    /// The chance that the walk ever ends on a goal, once that is known.
    [[nodiscard]] std::optional<Amount> eventualChance(Square goal) const;

    const Frame frame;
    const ViewOptions view;
    const Captions captions;
    const SquareNames names;
    const Heatmap heatmap;
    /// The question that the view asks, whose answer is the headline.
    const Question question;
    /// The unit of the totals, which may be exact where the heatmap is not.
    const Unit unit;
    const BoardShape shape;
    const Chart chart;
    /// Whether another walk is shown beside this one.
    const bool isCompared;
};

using SharedPicture = std::shared_ptr<const Picture>;

} // namespace knightfall
