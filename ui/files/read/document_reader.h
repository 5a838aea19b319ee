#pragma once

#include "ui/files/document.h"

#include <QStringList>

namespace knightfall {

struct Loaded {
    Document document{};
    /// One line for each key that was not understood.
    QStringList warnings{};
    /// Whether it came from a picture or a text map, which saving must never replace with JSON.
    bool isImported = false;
    bool isTextMap = false;
};

/// Reads the text of a scenario file or a map. View options that it does not name are taken from `view`.
/// Throws an `InputError` that names the cause, and the key or position.
[[nodiscard]] Loaded parseDocument(const QByteArray& bytes, const ViewOptions& view = {});

/// The same for such a file or an exported PNG, told apart by content. Messages start with the path.
[[nodiscard]] Loaded loadDocument(const QString& path, const ViewOptions& view = {});

} // namespace knightfall
