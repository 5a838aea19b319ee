#pragma once

// The pages under the chart. Only the visible one does any work.

class QWidget;

namespace knightfall {

class Actions;
struct Session;

/// The sum behind the explained square.
[[nodiscard]] QWidget* squarePage(Session& session, const Actions& actions);

/// The expected moves and the decay rate.
[[nodiscard]] QWidget* longRunPage(Session& session);

/// One random walk, or many.
[[nodiscard]] QWidget* chancePage(Session& session, const Actions& actions);

} // namespace knightfall
