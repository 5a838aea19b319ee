#include "ui/sheets/walk_layout.h"

#include "ui/paint/board_painter.h"
#include "ui/sheets/sheet.h"

namespace knightfall {
namespace {

using Contents = WalkLayout::Contents;

constexpr double titleHeight = 36;
constexpr double captionRoom = 20;
constexpr double labelHeight = 24;
constexpr double leastPanelWidth = 300;
constexpr double narrowChartWidth = 260;
/// The boards need no more width than this, so a chart beside them gets the rest.
constexpr double ampleBoardWidth = 800;

double aspectOf(const QRectF& room)
{
    return room.width() / room.height();
}

/// Width over height, with the gutter. A board of one row has its triangle beneath it.
double aspectOf(Board board)
{
    return board.rows == 1 ? 1.3 : (board.columns + 1.6) / (board.rows + 1.6);
}

bool hasExtras(const Contents& contents)
{
    return contents.hasChart || contents.hasSum;
}

void placeExtras(WalkLayout& layout, QRectF room, const Contents& contents)
{
    if (contents.hasChart && contents.hasSum) {
        layout.chart = aspectOf(room) > 1.5 ? takeRight(room, room.width() * 0.42, spacing::wide)
                                            : takeBottom(room, room.height() * 0.34, 4);
    }
    if (contents.hasSum)
        layout.sum = room;
    else
        layout.chart = room;
}

/// The chart and the sum stand to the right of the boards if `beside` is set, and otherwise beneath them.
void takeRoomForExtras(WalkLayout& layout, QRectF& room, const Contents& contents, bool beside)
{
    const double width =
        contents.hasSum ? leastPanelWidth : std::max(narrowChartWidth, room.width() - ampleBoardWidth);
    if (hasExtras(contents))
        placeExtras(layout,
                    beside ? takeRight(room, width, spacing::wide)
                           : takeBottom(room, room.height() * 0.34, 6),
                    contents);
}

/// The board fills the height, and all the words stand to its right.
WalkLayout withPanel(QRectF room, const Contents& contents)
{
    WalkLayout layout{takeTop(room, titleHeight, 2)};
    const double boardWidth = (room.height() - captionRoom) * aspectOf(contents.board) + roomForKeys() + 10;
    QRectF panel = takeRight(
        room, std::clamp(room.width() - boardWidth - spacing::wide, leastPanelWidth, 480.0), spacing::wide);
    layout.caption = takeBottom(room, captionRoom);
    panel.adjust(0, hasExtras(contents) ? 4 : 14, 0, 0);
    if (!contents.hasSum)
        layout.problem = takeTop(panel, contents.hasChart ? 64 : 112, 6);
    layout.problemSize = contents.hasChart ? TextSize::Body : TextSize::Heading;
    layout.question = takeTop(panel, hasExtras(contents) ? 56 : 92);
    const QRectF answer = takeTop(panel, hasExtras(contents) ? 54 : 72);
    layout.boards = {{.answer = answer,
                      .detail = takeTop(panel, hasExtras(contents) ? 22 : 28, spacing::wide),
                      .board = room}};
    if (hasExtras(contents))
        placeExtras(layout, panel, contents);
    else
        layout.portions = panel;
    return layout;
}

WalkLayout::BoardPlace comparedPlace(QRectF room, double keysWidth)
{
    const QRectF label = takeTop(room, labelHeight, 2).adjusted(0, 0, -keysWidth, 0);
    const QRectF answer = takeTop(room, 42).adjusted(0, 0, -keysWidth, 0);
    return {.label = label, .answer = answer, .board = room};
}

WalkLayout withTwoBoards(QRectF room, const Contents& contents)
{
    const bool isWide = aspectOf(room) >= 1.5;
    WalkLayout layout{.title = takeTop(room, titleHeight), .question = takeTop(room, 30, 8)};
    constexpr double wordsHeight = 70;
    const double aspect = aspectOf(contents.board);
    if (isWide && !contents.hasSum && aspect < 1.25) {
        // Boards that the width holds back leave height to spare, which goes above and below everything.
        const double each = (room.width() - roomForKeys() - (contents.hasChart ? narrowChartWidth : 0)) / 2;
        const double spare = std::max(room.height() - wordsHeight - captionRoom - each / aspect - 10, 0.0);
        room.adjust(0, spare * 0.4, 0, -spare * 0.6);
    }
    takeRoomForExtras(layout, room, contents, isWide);
    layout.caption = takeBottom(room, captionRoom);

    const double width = room.width() - roomForKeys();
    const double sideBySide = std::min((width - spacing::wide) / 2, (room.height() - wordsHeight) * aspect);
    const double stacked = std::min(width, (room.height() / 2 - wordsHeight) * aspect);
    if (sideBySide >= stacked) {
        // Spare width goes to the two ends, so that the boards stay close.
        const double spare = std::max((width - spacing::wide) / 2 - std::max(sideBySide + 20, 330.0), 0.0);
        room.adjust(spare, 0, -spare, 0);
        const QRectF second =
            takeRight(room, (room.width() - spacing::wide + roomForKeys()) / 2, spacing::wide);
        layout.boards = {comparedPlace(room, 0), comparedPlace(second, roomForKeys())};
    } else {
        const QRectF second = takeBottom(room, room.height() / 2 - 3, 6);
        layout.boards = {comparedPlace(room.adjusted(0, 0, -roomForKeys(), 0), 0),
                         comparedPlace(second, roomForKeys())};
    }
    return layout;
}

} // namespace

WalkLayout WalkLayout::withBand(QRectF room, const Contents& contents, int problemLines)
{
    const bool isWide = aspectOf(room) >= 1.15;
    const double problemHeight = 17.0 * problemLines;
    QRectF band = takeTop(room, titleHeight + problemHeight + 33, spacing::tight);
    QRectF answer = takeRight(band, std::min(band.width() * 0.34, 260.0), spacing::wide);
    WalkLayout layout{.title = takeTop(band, titleHeight),
                      .problem = takeTop(band, problemHeight, 5),
                      .question = band,
                      .answerAlignment = Qt::AlignRight};
    if (contents.hasPortions && !contents.hasSum && (isWide || !contents.hasChart))
        layout.portions = takeBottom(room, 36, spacing::gap);
    takeRoomForExtras(layout, room, contents, isWide);
    layout.caption = takeBottom(room, captionRoom).adjusted(0, 0, spacing::wide - roomForKeys(), 0);
    const QRectF detail = takeBottom(answer, 26);
    layout.boards = {{.answer = takeBottom(answer, 58), .detail = detail, .board = room}};
    return layout;
}

WalkLayout WalkLayout::alone(QRectF room, const Contents& contents, SheetPart part)
{
    if (part == SheetPart::Chart)
        return {.chart = room};
    if (!contents.compares)
        return {.boards = {{.board = room}}};
    QRectF second = takeRight(room, (room.width() - spacing::wide + roomForKeys()) / 2, spacing::wide);
    const QRectF firstLabel = takeTop(room, labelHeight, spacing::hair);
    const QRectF secondLabel = takeTop(second, labelHeight, spacing::hair);
    return {.boards = {{.label = firstLabel, .board = room}, {.label = secondLabel, .board = second}}};
}

WalkLayout WalkLayout::within(QRectF room, const Contents& contents)
{
    if (contents.compares)
        return withTwoBoards(room, contents);
    const bool hasPanel = aspectOf(room) >= 1.5 && (hasExtras(contents) || aspectOf(contents.board) < 1.25);
    return hasPanel ? withPanel(room, contents) : withBand(room, contents);
}

} // namespace knightfall
