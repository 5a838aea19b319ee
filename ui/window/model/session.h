#pragma once

#include "ui/window/model/board_tools.h"
#include "ui/window/model/experiments.h"
#include "ui/window/model/inspector.h"
#include "ui/window/model/notices.h"
#include "ui/window/model/player.h"
#include "ui/window/model/walk_view.h"

namespace knightfall {

/// The models of one window. Only the window holds this: it hands each widget the ones that it uses.
struct Session {
    Session(const Document& opened, const QString& path)
        : document(opened, path), experiments(document), view(document), player(view), inspector(view),
          tools(document)
    {
        QObject::connect(&document, &ScenarioDocument::editRefused, &notices, &Notices::fail);
        QObject::connect(&view, &WalkView::failed, &notices, &Notices::fail);
        QObject::connect(&tools, &BoardTools::refused, &notices, &Notices::fail);
    }

    Notices notices;
    ScenarioDocument document;
    /// Before the view, so that it has let go of the old scenario's results when the view announces a move.
    Experiments experiments;
    WalkView view;
    Player player;
    Inspector inspector;
    BoardTools tools;
};

} // namespace knightfall
