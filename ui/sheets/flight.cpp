#include "ui/sheets/flight.h"

#include <algorithm>

namespace knightfall {

Flight::Flight(const Sheet& sheet, Parcels wanted)
{
    if (std::ranges::count(sheet.boards(), BoardLook::Receded, &PlacedBoard::look) > 0)
        return;
    for (const PlacedBoard& board : sheet.boards())
        m_boards.push_back({board, parcelsOf(*board.picture, wanted),
                            wanted == Parcels::All && canPaintBetweenMoves(board.contextIn(sheet.style()))});
    if (std::ranges::none_of(m_boards, [](const FlyingBoard& flying) {
            return flying.changesBetweenMoves || !flying.parcels.empty();
        }))
        m_boards.clear();
}

bool Flight::coversBoards() const
{
    return !isEmpty() && std::ranges::all_of(m_boards, &FlyingBoard::changesBetweenMoves);
}

std::span<const Parcel> Flight::parcels() const
{
    return isEmpty() ? std::span<const Parcel>() : m_boards.front().parcels;
}

void Flight::paint(QPainter& painter, const Style& style, double progress) const
{
    for (const FlyingBoard& flying : m_boards) {
        BoardContext context = flying.board.contextIn(style);
        if (flying.changesBetweenMoves) {
            context.arrived = eased(progress);
            paintBetweenMoves(painter, context, flying.board.keys);
        }
        paintParcels(painter, context, flying.parcels, progress);
    }
}

} // namespace knightfall
