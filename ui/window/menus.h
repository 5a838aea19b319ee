#pragma once

#include "ui/window/explore/explore.h"

#include <QAction>

class QMenuBar;

namespace knightfall {

class Clipboard;
class Exporter;
class FileCommands;
struct Session;

/// The items that the window and its pages have a use for. The menus own them.
struct MenuActions {
    ExploreActions explore{};
    QList<QAction*> steps{};
    QAction* exportPng = nullptr;
    QAction* present = nullptr;
    QAction* saveCode = nullptr;
    QAction* saveCodeAs = nullptr;
};

/// Fills the window's menus. Each page adds its own items, which are hidden on the others, keys and all.
MenuActions fillMenus(QMenuBar* bar, Session& session, FileCommands& files, Exporter& exporter,
                      Clipboard& clipboard);

} // namespace knightfall
