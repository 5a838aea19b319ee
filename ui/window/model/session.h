#pragma once

#include "ui/render/text/tr.h"
#include "ui/window/model/board_tools.h"
#include "ui/window/model/experiments.h"
#include "ui/window/model/inspector.h"
#include "ui/window/model/notices.h"
#include "ui/window/model/player.h"
#include "ui/window/model/walk_view.h"

namespace knightfall {

/// The models of one window. Only the window holds this: it hands each widget the ones that it uses.
struct Session {
    explicit Session(const WindowState& state)
        : document(state), experiments(document), view(document), player(view), inspector(view),
          tools(document)
    {
        QObject::connect(&document, &ScenarioDocument::editRefused, &notices, &Notices::fail);
        QObject::connect(&view, &WalkView::failed, &notices, &Notices::fail);
        QObject::connect(&tools, &BoardTools::refused, &notices, &Notices::fail);
        QObject::connect(&document, &ScenarioDocument::marksDropped, &notices, [this](int holes, int goals) {
            notices.warn(tr("The smaller board has no room for some squares. Holes dropped: %1. Goals "
                            "dropped: %2. Undo brings them back.")
                             .arg(holes)
                             .arg(goals));
        });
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
