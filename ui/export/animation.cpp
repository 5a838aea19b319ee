#include "ui/export/animation.h"

#include "ui/export/gif_encoder.h"
#include "ui/export/pipeline.h"
#include "ui/sheets/flight.h"

#include <span>

namespace knightfall {
namespace {

constexpr int longestFullWalk = 30;
constexpr int mostShownMoves = 100;
// Times are in hundredths of a second.
constexpr int moveTime = 56;
constexpr int flightTime = 11;
constexpr int flightFrames = 4;
constexpr int finalPause = 300;
constexpr double topSpeedForEveryMove = 3;

/// The frames of one move.
struct MoveFrames {
    /// Empty if the move is not seen under way.
    std::vector<GifEncoder::Frame> inFlight;
    GifEncoder::Frame atRest;
};

/// As in the window, the words of a flight are those of the move that is under way.
MoveFrames framesOf(const Sheet& sheet, bool showsFlight, const GifEncoder& gif)
{
    const QImage atRest = sheet.toImage();
    MoveFrames frames{.inFlight = {}, .atRest = gif.frameOf(atRest)};
    const Flight flight = showsFlight ? Flight(sheet, Parcels::All) : Flight();
    for (int step = 0; step < flightFrames && !flight.isEmpty(); ++step) {
        QImage image = atRest;
        QPainter painter(&image);
        painter.scale(sheet.style().pixelRatio(), sheet.style().pixelRatio());
        flight.paint(painter, sheet.style(), (step + 0.7) / (flightFrames + 0.7));
        painter.end();
        frames.inFlight.push_back(gif.frameOf(image));
    }
    return frames;
}

} // namespace

Animation::Animation(int firstMove, int lastMove, std::optional<double> speed)
    : m_first(firstMove), m_last(lastMove), m_flightTime(flightTime), m_restTime(moveTime),
      m_hasChosenSpeed(speed)
{
    const int count = lastMove - firstMove;
    if (count > longestFullWalk)
        m_stride = 2 * ((count - 1) / (2 * mostShownMoves) + 1);
    if (!speed) {
        if (m_stride > 1)
            m_restTime = std::clamp(1000 * m_stride / count, 10, moveTime);
        return;
    }
    // Viewers show up to about 25 frames a second.
    if (*speed > topSpeedForEveryMove)
        m_stride = std::max(m_stride, 2 * static_cast<int>(std::ceil(*speed / 50)));
    else if (count <= mostShownMoves)
        m_stride = 1;
    m_restTime = static_cast<int>(std::min(std::round(100 * m_stride / *speed), 65'535.0));
    m_flightTime = std::clamp(m_restTime / (2 * flightFrames), 2, flightTime);
}

std::vector<int> Animation::moves() const
{
    std::vector<int> shown{m_first};
    // Counting back from the last move keeps all but the first on one colour.
    for (int move = m_first + (m_last - m_first - 1) % m_stride + 1; move > m_first && move <= m_last;
         move += m_stride)
        shown.push_back(move);
    return shown;
}

QByteArray Animation::gifBytes(const std::function<Sheet(int)>& sheetOf) const
{
    const Sheet first = sheetOf(m_first);
    GifEncoder gif(first.pixelSize(), first.style());
    // How long a move rests depends on the next move's flight, so its frame is added one move late.
    GifEncoder::Frame atRest = gif.frameOf(first.toImage());
    Pipeline<MoveFrames> pipeline([&](const MoveFrames& next) {
        // At a chosen speed, the flight is part of the move's time.
        const int inFlight = m_hasChosenSpeed ? static_cast<int>(next.inFlight.size()) * m_flightTime : 0;
        gif.add(atRest, m_restTime - inFlight);
        for (const GifEncoder::Frame& frame : next.inFlight)
            gif.add(frame, m_flightTime);
        atRest = next.atRest;
    });
    const std::vector<int> shown = moves();
    for (const int move : std::span(shown).subspan(1))
        pipeline.add([&, sheet = sheetOf(move)] { return framesOf(sheet, m_stride == 1, gif); });
    pipeline.finish();
    gif.add(atRest, std::max(finalPause, m_restTime));
    return gif.finish();
}

} // namespace knightfall
