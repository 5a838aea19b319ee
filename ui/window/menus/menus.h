#pragma once

// The menus with their keys. A menu owns its actions, and returns those that also have a button.

#include <QList>

class QAction;
class QMenu;

namespace knightfall {

class BoardTools;
class Clipboard;
class Experiments;
class Exporter;
class FileCommands;
class Inspector;
class Player;
class ScenarioDocument;
class WalkView;

void fillFileMenu(QMenu* menu, FileCommands& files, Exporter& exporter);
void fillHelpMenu(QMenu* menu);

/// Undo, copy and paste. Returns the action that copies the exact fraction.
QAction* addHistoryAndClipboard(QMenu* menu, ScenarioDocument& document, Clipboard& clipboard);
/// Returns the actions of the tools.
QList<QAction*> addBoardEditing(QMenu* menu, ScenarioDocument& document, BoardTools& tools,
                                const Inspector& inspector);

struct ViewActions {
    /// It holds its own state: the board area follows it.
    QAction* table = nullptr;
    QAction* logChart = nullptr;
    /// They do nothing until the board is connected to them.
    QAction* zoomIn = nullptr;
    QAction* zoomOut = nullptr;
    QAction* zoomToFit = nullptr;
};
ViewActions fillViewMenu(QMenu* menu, WalkView& view);

struct TransportActions {
    QAction* first = nullptr;
    QAction* previous = nullptr;
    QAction* play = nullptr;
    QAction* next = nullptr;
    QAction* last = nullptr;
};
TransportActions addTransport(QMenu* menu, Player& player);

struct ExplainActions {
    QAction* sources = nullptr;
    QAction* destinations = nullptr;
    QAction* pin = nullptr;
};
ExplainActions addExplaining(QMenu* menu, Inspector& inspector);

struct SimulationActions {
    QAction* drop = nullptr;
    QAction* simulate = nullptr;
};
SimulationActions addSimulating(QMenu* menu, Experiments& experiments, Inspector& inspector);

} // namespace knightfall
