#pragma once

// The scenario files that come with the program.

#include <QString>

class QMenu;

namespace knightfall {

class FileCommands;

/// Lists the examples under their subjects.
void fillExamplesMenu(QMenu* menu, FileCommands& files);

/// The path of the example for the LeetCode problem with that number, which must have one.
[[nodiscard]] QString exampleOfProblem(int number);

} // namespace knightfall
