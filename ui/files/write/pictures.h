#pragma once

// A figure as the bytes of a file. They are made in memory, because Qt's writers do not all notice a full
// disk.

#include "ui/files/document.h"
#include "ui/render/figure.h"

#include <functional>

namespace knightfall {

/// The PNG carries `document`, so that it opens again.
[[nodiscard]] QByteArray pngBytes(const Figure& figure, const Document& document);

[[nodiscard]] QByteArray svgBytes(const Figure& figure);

/// One page for each of `figureOf(0)` to `figureOf(pages − 1)`, which must all have one size.
[[nodiscard]] QByteArray pdfBytes(int pages, const std::function<Figure(int page)>& figureOf);

} // namespace knightfall
