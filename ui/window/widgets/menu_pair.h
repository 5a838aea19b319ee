#pragma once

class QMenu;

namespace knightfall {

/// Where a page puts its commands.
struct Menus {
    QMenu* listed = nullptr;
    /// For what a control on the page already does. It is never shown, but its keys work in the window.
    QMenu* unlisted = nullptr;
};

} // namespace knightfall
