#pragma once

// A sheet as the bytes of a file. They are made in memory, because Qt's writers do not all notice a full
// disk.

#include "ui/files/document.h"
#include "ui/sheets/sheet.h"

#include <functional>

namespace knightfall {

/// The PNG carries `document`, if there is one, so that it opens again.
[[nodiscard]] QByteArray pngBytes(const Sheet& sheet, const std::optional<Document>& document);

[[nodiscard]] QByteArray svgBytes(const Sheet& sheet);

/// One page for each of `sheetOf(0)` to `sheetOf(pages − 1)`, which must all have one size. Without a
/// `title`, the first page's description is the document's title.
[[nodiscard]] QByteArray pdfBytes(const QString& title, int pages,
                                  const std::function<Sheet(int page)>& sheetOf);

} // namespace knightfall
