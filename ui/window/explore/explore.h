#pragma once

#include "ui/window/widgets/menu_pair.h"

#include <QWidget>

class QAction;
class QMenu;

namespace knightfall {

class BoardTools;
class Clipboard;
class Experiments;
class Inspector;
class Lecture;
class Notices;
class Player;
class ScenarioDocument;
class WalkView;

/// The models that the Explore page shows and changes. The window owns them.
struct ExploreModels {
    ScenarioDocument& document;
    WalkView& view;
    Player& player;
    Inspector& inspector;
    BoardTools& tools;
    Experiments& experiments;
    Lecture& lecture;
    Notices& notices;
};

/// The items of the menus that also have a button on the page, or that the page must connect.
struct ExploreActions {
    QAction* copyFraction = nullptr;
    /// The tools that mark squares.
    QList<QAction*> tools{};
    QAction* table = nullptr;
    QAction* matrix = nullptr;
    QAction* logChart = nullptr;
    QAction* zoomIn = nullptr;
    QAction* zoomOut = nullptr;
    QAction* zoomToFit = nullptr;
    QList<QAction*> player{};
    QAction* goToMove = nullptr;
    QList<QAction*> flows{};
    QAction* pin = nullptr;
    QAction* ask = nullptr;
    QAction* swap = nullptr;
    QAction* stopComparing = nullptr;
    QAction* drop = nullptr;
    QAction* simulate = nullptr;
};

/// These functions add Explore's items to the menus, and store in `actions` the items that the page needs.
void addCopying(QMenu* menu, Clipboard& clipboard, ExploreActions& actions);
void addBoardEditing(Menus menus, const ExploreModels& models, ExploreActions& actions);
void addBoardViews(Menus menus, WalkView& view, ExploreActions& actions);
void fillWalkMenu(Menus menus, const ExploreModels& models, ExploreActions& actions);

/// The board, the panel with the answer beside it, and the bar that plays the moves.
class ExplorePage : public QWidget {
public:
    ExplorePage(const ExploreModels& models, const ExploreActions& actions, Clipboard& clipboard);

    /// The widget that gets the focus when the page is shown.
    [[nodiscard]] QWidget* boardArea() const { return m_boardArea; }

private:
    QWidget* m_boardArea;
};

} // namespace knightfall
