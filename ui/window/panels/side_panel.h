#pragma once

#include <QWidget>

namespace knightfall {

class Actions;
struct Session;

/// The column beside the board: the totals, the chart, and the tabs of details.
class SidePanel : public QWidget {
    Q_OBJECT

public:
    SidePanel(Session& session, const Actions& actions, QWidget* parent = nullptr);
};

} // namespace knightfall
