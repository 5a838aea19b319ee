#pragma once

#include <QWidget>

class QStackedWidget;

namespace knightfall {

class Actions;
struct Session;

/// The board or its table, under the tabs of the maps, the painting tools and the scenario's question.
class BoardArea : public QWidget {
    Q_OBJECT

public:
    BoardArea(Session& session, const Actions& actions, QWidget* parent = nullptr);

    /// Gives the keyboard to the board, or to the table if that is shown.
    void focusBoard();

private:
    QStackedWidget* m_pages;
};

} // namespace knightfall
