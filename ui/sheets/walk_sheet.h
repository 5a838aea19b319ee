#pragma once

#include "ui/paint/board_geometry.h"
#include "ui/picture/comparison.h"
#include "ui/sheets/slide_canvas.h"
#include "ui/sheets/walk_layout.h"
#include "ui/text/explanation_text.h"

#include <knightfall/simulation.h>

namespace knightfall {

/// One move of a walk, or of two, on a slide: for presenting and for export alike.
class WalkSlide : public SlideCanvas {
public:
    struct Options {
        /// A walk with nothing to chart has none all the same.
        bool chart = false;
        /// It is passed over if the picture does not show that square.
        std::optional<Pin> pin{};
        /// Leaves out the answer, the result of the sum, and all that would give them away.
        bool hidesAnswer = false;
        /// Of the main walk, for the chart. Null if there is none.
        std::shared_ptr<const Simulation> simulation{};
    };

    WalkSlide(Pictures pictures, const Surface& surface, const Options& options);

    /// In logical units.
    [[nodiscard]] BoardGeometry geometry(Side side) const;
    [[nodiscard]] QString description() const override;
    void paint(QPainter& painter) const override;
    [[nodiscard]] Flight flight() const override;

private:
    [[nodiscard]] const SlideLayout::BoardPlace& placeOf(Side side) const;
    [[nodiscard]] std::set<Square> withheldSquares(Side side) const;
    void paintHeading(QPainter& painter) const;
    void paintBoardOf(QPainter& painter, Side side) const;
    void paintAnswer(QPainter& painter, Side side) const;
    void paintShareBar(QPainter& painter) const;
    void paintSum(QPainter& painter, const Explanation& explanation) const;

    Pictures m_pictures;
    bool m_hidesAnswer;
    std::shared_ptr<const Simulation> m_simulation;
    std::optional<Explanation> m_explanation;
    SlideLayout m_layout;
};

} // namespace knightfall
