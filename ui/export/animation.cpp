#include "ui/export/animation.h"
#include "ui/sheets/flight.h"

#include <cgif.h>

#include <memory>
#include <span>
#include <unordered_map>

namespace knightfall {
namespace {

// Times are in hundredths of a second.
constexpr int longestFullWalk = 30;
constexpr int mostShownMoves = 100;
constexpr int moveTime = 56;
constexpr int flightTime = 11;
constexpr int flightFrames = 4;
constexpr int finalPause = 300;
constexpr double fastestSingleMoves = 3;

/// The colours that a figure is made of, and the blends that smooth edges and text. Choosing them from the
/// style rather than from the frames gives every frame the same ones.
QList<QRgb> paletteFor(const Style& style)
{
    const Colors& colors = style.colors();
    QList<QRgb> palette{colors.emptySquare.rgb(), colors.grid.rgb(), colors.tray.rgb(),
                        colors.wall.rgb(),        colors.pit.rgb(),  colors.infinite.rgb(),
                        colors.lostEarlier.rgb()};
    const auto ramp = [&](int count, const std::function<QColor(double)>& colorAt) {
        for (int step = 0; step < count; ++step)
            palette.push_back(colorAt(step / (count - 1.0)).rgb());
    };
    const auto blend = [&](int count, QColor from, QColor to) {
        ramp(count, [&](double share) { return mix(from, to, share); });
    };
    const auto underText = [](const QColor& fill, double share) { return mix(fill, inkOn(fill), share); };
    ramp(72, [&](double level) { return style.heat(level); });
    blend(5, colors.emptySquare, style.heat(0));
    // The trails of what falls.
    ramp(9, [&](double level) { return mix(style.heat(level * 0.8), colors.lost, 0.55); });
    blend(16, colors.paper, colors.lost);
    ramp(20, [&](double level) { return style.taken(Fate::Lost, level); });
    blend(10, colors.paper, colors.lostEarlier);
    blend(20, colors.paper, colors.ink);
    blend(14, colors.paper, colors.reached);
    blend(8, colors.paper, colors.onBoard);
    blend(6, nearBlack, Qt::white);
    for (const double share : {0.25, 0.5, 0.75}) {
        ramp(14, [&](double level) { return underText(style.heat(level), share); });
        ramp(7, [&](double level) { return underText(style.taken(Fate::Lost, level), share); });
    }
    return palette;
}

class GifEncoder {
public:
    GifEncoder(QSize size, const Style& style) : m_palette(paletteFor(style))
    {
        std::vector<std::uint8_t> table;
        for (const QRgb color : std::as_const(m_palette)) {
            for (const int channel : {qRed(color), qGreen(color), qBlue(color)})
                table.push_back(static_cast<std::uint8_t>(channel));
        }
        CGIF_Config config{};
        config.pGlobalPalette = table.data();
        config.numGlobalPaletteEntries = static_cast<std::uint16_t>(m_palette.size());
        config.attrFlags = CGIF_ATTR_IS_ANIMATED;
        config.width = static_cast<std::uint16_t>(size.width());
        config.height = static_cast<std::uint16_t>(size.height());
        config.pContext = &m_bytes;
        config.pWriteFn = [](void* bytes, const std::uint8_t* data, std::size_t count) {
            static_cast<QByteArray*>(bytes)->append(reinterpret_cast<const char*>(data),
                                                    static_cast<qsizetype>(count));
            return 0;
        };
        m_gif.reset(cgif_newgif(&config));
        require(m_gif != nullptr);
    }

    void add(const QImage& image, int time)
    {
        const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()),
                               static_cast<std::size_t>(image.sizeInBytes()) / sizeof(QRgb));
        std::vector<std::uint8_t> indices(pixels.size());
        for (std::size_t i = 0; i < pixels.size(); ++i)
            indices[i] = i > 0 && pixels[i] == pixels[i - 1] ? indices[i - 1] : nearest(pixels[i]);
        CGIF_FrameConfig frame{};
        frame.pImageData = indices.data();
        frame.delay = static_cast<std::uint16_t>(time);
        frame.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
        require(cgif_addframe(m_gif.get(), &frame) == CGIF_OK);
    }

    QByteArray finish()
    {
        require(cgif_close(m_gif.release()) == CGIF_OK);
        return m_bytes;
    }

private:
    static void require(bool succeeded)
    {
        if (!succeeded)
            throw std::runtime_error("the animation could not be encoded as GIF");
    }

    std::uint8_t nearest(QRgb color)
    {
        const auto [entry, isNew] = m_nearest.try_emplace(color);
        if (isNew) {
            const auto distance = [color](QRgb other) {
                const int red = qRed(color) - qRed(other);
                const int green = qGreen(color) - qGreen(other);
                const int blue = qBlue(color) - qBlue(other);
                return 2 * red * red + 4 * green * green + 3 * blue * blue;
            };
            const QList<QRgb>& palette = m_palette;
            entry->second =
                static_cast<std::uint8_t>(std::ranges::min_element(palette, {}, distance) - palette.begin());
        }
        return entry->second;
    }

    QList<QRgb> m_palette;
    std::unordered_map<QRgb, std::uint8_t> m_nearest;
    QByteArray m_bytes;
    std::unique_ptr<CGIF, int (*)(CGIF*)> m_gif{nullptr, cgif_close};
};

} // namespace

Animation::Animation(int firstMove, int lastMove, std::optional<double> speed)
    : m_first(firstMove), m_last(lastMove), m_flightTime(flightTime), m_restTime(moveTime), m_keepsPace(speed)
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
    if (*speed > fastestSingleMoves)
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
    QImage atRest = first.toImage();
    const std::vector<int> shown = moves();
    for (const int move : std::span(shown).subspan(1)) {
        const Sheet sheet = sheetOf(move);
        const Flight flight = m_stride == 1 ? Flight(sheet, Parcels::All) : Flight();
        // At a chosen speed, the flight is part of the move's time.
        gif.add(atRest, m_restTime - (!flight.isEmpty() && m_keepsPace ? flightFrames * m_flightTime : 0));
        atRest = sheet.toImage();
        // As in the window, the words are those of the move that is under way.
        for (int step = 0; step < flightFrames && !flight.isEmpty(); ++step) {
            const double progress = (step + 0.7) / (flightFrames + 0.7);
            QImage image = atRest;
            QPainter painter(&image);
            painter.scale(sheet.style().pixelRatio(), sheet.style().pixelRatio());
            flight.paint(painter, sheet.style(), progress);
            painter.end();
            gif.add(image, m_flightTime);
        }
    }
    gif.add(atRest, std::max(finalPause, m_restTime));
    return gif.finish();
}

} // namespace knightfall
