#include "ui/export/gif_encoder.h"

#include <cgif.h>

#include <span>

namespace knightfall {
namespace {

constexpr std::uint8_t unchanged = 0;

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

void requireEncoded(bool succeeded)
{
    if (!succeeded)
        throw std::runtime_error("the animation could not be encoded as GIF");
}

} // namespace

GifEncoder::GifEncoder(QSize size, const Style& style)
    : m_palette(QList{style.colors().paper.rgb()} + paletteFor(style)), m_nearest(std::size_t{RGB_MASK} + 1),
      m_gif(nullptr, cgif_close)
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
    requireEncoded(m_gif != nullptr);
}

GifEncoder::Frame GifEncoder::frameOf(const QImage& image) const
{
    const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()),
                           static_cast<std::size_t>(image.sizeInBytes()) / sizeof(QRgb));
    Frame frame(pixels.size());
    std::uint8_t* entry = frame.data();
    std::atomic<std::uint8_t>* const known = m_nearest.data();
    for (const QRgb pixel : pixels) {
        *entry = known[pixel & RGB_MASK].load(std::memory_order_relaxed);
        if (*entry == unchanged)
            known[pixel & RGB_MASK] = *entry = nearest(pixel);
        ++entry;
    }
    return frame;
}

std::uint8_t GifEncoder::nearest(QRgb color) const
{
    int least = INT_MAX;
    std::size_t best = 0;
    const std::span palette(m_palette.constData(), static_cast<std::size_t>(m_palette.size()));
    for (std::size_t entry = unchanged + 1; entry < palette.size(); ++entry) {
        const int red = qRed(color) - qRed(palette[entry]);
        const int green = qGreen(color) - qGreen(palette[entry]);
        const int blue = qBlue(color) - qBlue(palette[entry]);
        if (const int distance = 2 * red * red + 4 * green * green + 3 * blue * blue; distance < least) {
            least = distance;
            best = entry;
        }
    }
    return static_cast<std::uint8_t>(best);
}

void GifEncoder::add(const Frame& frame, int time)
{
    Frame changes = frame;
    CGIF_FrameConfig config{};
    config.pImageData = changes.data();
    config.delay = static_cast<std::uint16_t>(time);
    if (!m_last.empty()) {
        // The library can find the unchanged pixels too, but compares each through a call.
        std::ranges::transform(frame, m_last, changes.begin(), [](std::uint8_t now, std::uint8_t before) {
            return now == before ? unchanged : now;
        });
        config.attrFlags = CGIF_FRAME_ATTR_HAS_SET_TRANS;
        config.transIndex = unchanged;
        config.genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    }
    requireEncoded(cgif_addframe(m_gif.get(), &config) == CGIF_OK);
    m_last = frame;
}

QByteArray GifEncoder::finish()
{
    requireEncoded(cgif_close(m_gif.release()) == CGIF_OK);
    return m_bytes;
}

} // namespace knightfall
