#pragma once

#include "ui/paint/style.h"

#include <QImage>

#include <atomic>
#include <memory>
#include <vector>

struct st_gif;

namespace knightfall {

/// Writes a looping GIF whose frames share one palette. Throws `std::runtime_error` if that fails.
class GifEncoder {
public:
    /// For each pixel, its place in the palette.
    using Frame = std::vector<std::uint8_t>;

    /// All frames must be pictures of this size and style.
    GifEncoder(QSize size, const Style& style);

    /// Converts `image` to the palette. Any thread may call this, also while frames are added.
    [[nodiscard]] Frame frameOf(const QImage& image) const;
    /// `time` is in hundredths of a second.
    void add(const Frame& frame, int time);
    [[nodiscard]] QByteArray finish();

private:
    [[nodiscard]] std::uint8_t nearest(QRgb color) const;

    /// The first entry stands for "as in the frame before".
    QList<QRgb> m_palette;
    /// For each of the 2^24 colours, its nearest entry in the palette, or 0 until that is first needed.
    mutable std::vector<std::atomic<std::uint8_t>> m_nearest;
    Frame m_last;
    QByteArray m_bytes;
    std::unique_ptr<st_gif, int (*)(st_gif*)> m_gif;
};

} // namespace knightfall
