#pragma once

#include "ui/window/model/experiments.h"
#include "ui/window/model/player.h"
#include "ui/window/model/workspace.h"

namespace knightfall {

/// The models of one window. Widgets talk to these, and never to each other.
struct Session {
    Session(const Document& document, const QString& path)
        : model(document, path), player(model), workspace(model), experiments(model)
    {
    }

    WalkModel model;
    Player player;
    Workspace workspace;
    Experiments experiments;
};

} // namespace knightfall
