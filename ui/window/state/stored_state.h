#pragma once

// The files in which a window's state is kept from one launch to the next.

#include "ui/window/state/window_state.h"

#include <QVariantMap>

namespace knightfall {

/// Empty if the file cannot be read.
[[nodiscard]] QByteArray contentOf(const QString& path);
/// Makes the file's folder if need be. Throws `WriteError`, and the old file then stays whole.
void replaceContent(const QString& path, const QByteArray& bytes);
/// The JSON object in a file. Empty if there is none.
[[nodiscard]] QVariantMap valuesIn(const QString& path);

[[nodiscard]] QByteArray stateJson(const WindowState& state);
/// The document in a stored text. Empty if that is damaged.
[[nodiscard]] std::optional<Document> documentIn(const QVariant& text);
/// The state in a file that `stateJson()` filled. Empty if that is missing or damaged.
[[nodiscard]] std::optional<WindowState> stateIn(const QString& path);
/// What the file at the state's path holds now. Empty if there is no such scenario file.
[[nodiscard]] std::optional<Document> fileOf(const WindowState& state);

} // namespace knightfall
