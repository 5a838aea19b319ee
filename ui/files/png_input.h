#pragma once

#include <string>

class QIODevice;

namespace knightfall {

/// The scenario file that an exported PNG carries. It is found even if the pixels are damaged.
/// Throws `InputError`.
[[nodiscard]] std::string scenarioFileInPng(QIODevice& file);

} // namespace knightfall
