#pragma once

#include "ui/files/document.h"

namespace knightfall {

/// The move of the default walk at which a first launch comes to rest: one that is already worth looking at.
inline constexpr int firstShownMove = 4;

/// What a window has open: enough to start one, or to go on with it at the next launch.
struct WindowState {
    Document document{};
    /// The scenario file that Save writes, if there is one.
    QString path{};
    /// The document as it was opened, or last saved.
    Document saved = document;
    /// No window has been open before.
    bool isFirstLaunch = false;
};

} // namespace knightfall
