#pragma once

#include "ui/files/document.h"

#include <QByteArray>

namespace knightfall {

/// The text of a scenario file: UTF-8, one key to a line.
[[nodiscard]] QByteArray documentJson(const Document& document);

/// A scenario file without title or view, on one line.
[[nodiscard]] QByteArray scenarioJson(const Scenario& scenario);

} // namespace knightfall
