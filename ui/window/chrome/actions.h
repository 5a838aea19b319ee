#pragma once

#include <QList>

class QAction;
class QMenuBar;

namespace knightfall {

class Exporter;
class FileCommands;
struct Session;

/// Fills the menus, with their keys, and keeps them in step with the models. The menu bar owns every action;
/// these are the ones that also have a button.
class Actions {
public:
    Actions(QMenuBar& bar, Session& session, FileCommands& files, Exporter& exporter);

    QAction* first = nullptr;
    QAction* previous = nullptr;
    QAction* play = nullptr;
    QAction* next = nullptr;
    QAction* last = nullptr;
    QList<QAction*> tools;
    QAction* table = nullptr;
    QAction* logChart = nullptr;
    QList<QAction*> flows;
    QAction* pin = nullptr;
    QAction* copyFraction = nullptr;
    QAction* drop = nullptr;
    QAction* simulate = nullptr;
};

} // namespace knightfall
