#pragma once

// A drawing as the bytes of a file. They are made in memory, because Qt's writers do not all notice a full
// disk.

#include "ui/files/document.h"
#include "ui/sheets/sheet.h"

#include <functional>

namespace knightfall {

/// The PNG carries `document`, if there is one, so that it opens again.
[[nodiscard]] QByteArray pngBytes(const Drawing& drawing, const std::optional<Document>& document);

[[nodiscard]] QByteArray svgBytes(const Drawing& drawing);

/// One page for each of `drawingOf(0)` to `drawingOf(pages − 1)`, which must all have one size. Without a
/// `title`, the first page's description is the document's title.
[[nodiscard]] QByteArray pdfBytes(const QString& title, int pages,
                                  const std::function<OwnedDrawing(int page)>& drawingOf);

} // namespace knightfall
