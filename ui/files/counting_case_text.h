#pragma once

#include "core/cases/problems.h"

#include <QString>

#include <optional>

namespace knightfall {

struct WrittenCase {
    const Problem* problem = nullptr;
    std::vector<int> numbers{};
};

/// The first case in `text` of a problem that counts paths. The text must call the problem's function, or
/// give a number to each parameter and to no other name. The numbers may be outside the problem's limits.
[[nodiscard]] std::optional<WrittenCase> countingCaseIn(const QString& text);

} // namespace knightfall
