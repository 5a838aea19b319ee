#pragma once

// What makes a scenario file of an older format open as it did in its own version.

#include "ui/files/document.h"

#include <nlohmann/json_fwd.hpp>

namespace knightfall {

/// Renames the keys that meant nothing in `format` and mean something now. They may hold a user's notes,
/// which the new name keeps from being read as settings, also after the file is saved again.
void setAsideLaterKeys(nlohmann::json& file, int format);

/// Sets the options that a document of `format` left to a default that has changed since.
void keepOldMeaning(Document& document, int format);

} // namespace knightfall
