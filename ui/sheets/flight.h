#pragma once

#include "ui/paint/motion_painter.h"
#include "ui/sheets/sheet.h"

#include <span>
#include <vector>

namespace knightfall {

/// The move that leads to a sheet, while it is under way on each of the sheet's boards.
class Flight {
public:
    Flight() = default;
    /// With `Parcels::All`, the colours pass from one move to the next, and the numbers give way. Otherwise
    /// only what falls is drawn, over the finished board. The flight is empty if a board has receded
    /// behind an explanation.
    Flight(const Sheet& sheet, Parcels wanted);

    [[nodiscard]] bool isEmpty() const { return m_boards.empty(); }
    /// Whether the flight repaints every board, so that the sheet beneath may show either of its two moves.
    [[nodiscard]] bool coversBoards() const;
    /// The parcels of the first board.
    [[nodiscard]] std::span<const Parcel> parcels() const;

    /// Paints the flight at `progress`, from 0 to 1, over a sheet in `style` with boards in the same places.
    void paint(QPainter& painter, const Style& style, double progress) const;

private:
    struct FlyingBoard {
        PlacedBoard board;
        std::vector<Parcel> parcels;
        bool changesBetweenMoves = false;
    };

    std::vector<FlyingBoard> m_boards;
};

} // namespace knightfall
