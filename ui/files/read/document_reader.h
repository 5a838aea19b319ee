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
    /// Empty unless it came from a file.
    QString path{};

    /// The file that Save may write, or else empty.
    [[nodiscard]] QString savePath() const { return isImported ? QString() : path; }
};

/// Reads a scenario file, a text map or an exported PNG, told apart by content. View options that it does not
/// name are taken from `view`. Throws an `InputError` that names the cause, and the key or position.
[[nodiscard]] Loaded parseDocument(QByteArray bytes, const ViewOptions& view = {});

/// The same for a file. Messages start with its path.
[[nodiscard]] Loaded loadDocument(const QString& path, const ViewOptions& view = {});

} // namespace knightfall
