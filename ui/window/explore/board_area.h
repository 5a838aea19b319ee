#pragma once

#include <QWidget>

#include <array>

class QAction;
class QLabel;
class QStackedWidget;

namespace knightfall {

class WalkView;

/// The board or its table, under the choices of map and unit, and the tools.
class BoardArea : public QWidget {
    Q_OBJECT

public:
    /// Takes the two widgets over, and shows `table` in place of `board` while `showTable` is checked. The
    /// focus goes to the one that is shown.
    BoardArea(WalkView& view, QWidget* board, QWidget* table, const QList<QAction*>& tools,
              QAction* showTable, QWidget* parent = nullptr);

    /// In a narrow window the captions go, so that the lists can show their choices whole.
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    [[nodiscard]] int captionsWidth() const;

    std::array<QLabel*, 3> m_captions;
    QStackedWidget* m_pages;
};

} // namespace knightfall
