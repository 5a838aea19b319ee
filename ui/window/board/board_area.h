#pragma once

#include <QWidget>

namespace knightfall {

class Actions;
struct Session;

/// The board or its table, under the tabs of the maps, the painting tools and the scenario's question.
class BoardArea : public QWidget {
    Q_OBJECT

public:
    BoardArea(Session& session, const Actions& actions, QWidget* parent = nullptr);
};

} // namespace knightfall
