#pragma once

#include "ui/render/captions.h"
#include "ui/render/view_options.h"

#include <QString>

namespace knightfall {

/// What a scenario file holds, and what every exported PNG carries.
struct Document {
    Scenario scenario{};
    ViewOptions view{};
    /// The shown move. Without one, an export shows the last.
    std::optional<int> at{};
    Captions captions{};

    [[nodiscard]] int shownMove() const { return at.value_or(scenario.moves); }

    friend bool operator==(const Document&, const Document&) = default;
};

inline constexpr int documentFormat = 1;

/// The key of the PNG text chunk that holds a document, as JSON in base64.
inline constexpr const char* pngKey = "knightfall";

} // namespace knightfall
