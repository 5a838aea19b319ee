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
class Lesson;
class Notices;
class Pages;
class Player;
class ScenarioDocument;
class WalkView;

void fillFileMenu(QMenu* menu, FileCommands& files, Exporter& exporter, const Pages& pages);
void fillHelpMenu(QMenu* menu);

/// Undo, copy and paste. Returns the action that copies the exact fraction.
QAction* addHistoryAndClipboard(QMenu* menu, ScenarioDocument& document, Clipboard& clipboard,
                                const Pages& pages);
/// Returns the actions of the tools.
QList<QAction*> addBoardEditing(QMenu* menu, ScenarioDocument& document, BoardTools& tools,
                                const Inspector& inspector);

struct ViewActions {
    /// It holds its own state: the board area follows it.
    QAction* table = nullptr;
    QAction* logChart = nullptr;
    /// They do nothing until the window and the board are connected to them.
    QAction* present = nullptr;
    QAction* zoomIn = nullptr;
    QAction* zoomOut = nullptr;
    QAction* zoomToFit = nullptr;
};
ViewActions fillViewMenu(QMenu* menu, WalkView& view, Pages& pages);

struct TransportActions {
    QAction* first = nullptr;
    QAction* previous = nullptr;
    QAction* play = nullptr;
    QAction* next = nullptr;
    QAction* last = nullptr;
};
TransportActions addTransport(QMenu* menu, Player& player);

struct StepActions : TransportActions {
    QAction* farBack = nullptr;
    QAction* farOn = nullptr;
};
StepActions fillStepMenu(QMenu* menu, Lesson& lesson);

struct ExplainActions {
    QAction* sources = nullptr;
    QAction* destinations = nullptr;
    QAction* pin = nullptr;
    QAction* ask = nullptr;
};
ExplainActions addExplaining(QMenu* menu, Inspector& inspector, WalkView& view);

struct CompareActions {
    QAction* swap = nullptr;
    QAction* stop = nullptr;
};
CompareActions addComparing(QMenu* menu, ScenarioDocument& document, Notices& notices);

struct SimulationActions {
    QAction* drop = nullptr;
    QAction* simulate = nullptr;
};
SimulationActions addSimulating(QMenu* menu, Experiments& experiments, Inspector& inspector);

} // namespace knightfall
