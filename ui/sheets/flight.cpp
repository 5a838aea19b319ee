#include "ui/sheets/flight.h"

#include <algorithm>

namespace knightfall {

Flight::Flight(const Sheet& sheet, Parcels wanted)
{
    if (std::ranges::count(sheet.boards(), BoardLook::Receded, &PlacedBoard::look) > 0)
        return;
    for (const PlacedBoard& board : sheet.boards())
        m_boards.push_back({board, parcelsOf(*board.picture, wanted),
                            wanted == Parcels::All && canShowPassage(board.sceneIn(sheet.style()))});
    if (std::ranges::none_of(m_boards,
                             [](const FlyingBoard& own) { return own.showsPassage || !own.parcels.empty(); }))
        m_boards.clear();
}

bool Flight::coversBoards() const
{
    return !isEmpty() && std::ranges::all_of(m_boards, &FlyingBoard::showsPassage);
}

std::span<const Parcel> Flight::parcels() const
{
    return isEmpty() ? std::span<const Parcel>() : m_boards.front().parcels;
}

void Flight::paint(QPainter& painter, const Style& style, double progress) const
{
    for (const FlyingBoard& own : m_boards) {
        Scene scene = own.board.sceneIn(style);
        if (own.showsPassage) {
            scene.arrived = eased(progress);
            paintPassage(painter, scene, own.board.keys);
        }
        paintParcels(painter, scene, own.parcels, progress);
    }
}

} // namespace knightfall
