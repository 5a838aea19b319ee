#pragma once

class QWidget;

namespace knightfall {

/// Opens the manual beside `window`, or raises it if it is open.
void showManual(QWidget* window);

/// Opens a box with the version, and the credits with their licences.
void showAbout(QWidget* window);

} // namespace knightfall
