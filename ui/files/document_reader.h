#pragma once

#include "ui/files/document.h"
#include "ui/files/maps/text_map.h"

#include <QStringList>

namespace knightfall {

struct Loaded {
    Document document{};
    /// One line for each key that was not understood, and for weights that do not add up to 1.
    QStringList warnings{};
    /// Whether it came from a picture or a text map, which saving must never replace with JSON.
    bool isImported = false;
    /// For a text map, one line that says how it was read.
    std::string mapReading{};
    /// Empty unless it came from a file.
    QString path{};

    /// The file that Save may write, or else empty.
    [[nodiscard]] QString savePath() const { return isImported ? QString() : path; }
};

/// What the user has said about a text map.
struct MapHints {
    /// With any, a text that does not start with `{` is always read as a map.
    MapSymbols symbols{};
    /// Whether the caller sets the start, so that the map need not have one.
    bool startIsGiven = false;
};

[[nodiscard]] Loaded loadedFromMap(const TextMap& map, const ViewOptions& view);

/// Reads a scenario file, a text map or an exported PNG, told apart by content. View options that it does not
/// name are taken from `view`. Throws an `InputError` that names the cause, and the key or position. For a
/// map that the user must say more about, that is an `UnclearMap`.
[[nodiscard]] Loaded parseDocument(QByteArray bytes, const ViewOptions& view = {},
                                   const MapHints& hints = {});

/// As `parseDocument()`, for a file. Messages start with its path.
[[nodiscard]] Loaded loadDocument(const QString& path, const ViewOptions& view = {},
                                  const MapHints& hints = {});

} // namespace knightfall
