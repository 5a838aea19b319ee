#pragma once

#include <QSlider>

#include <optional>

namespace knightfall {

class Player;
class WalkView;
class WordBox;

/// The slider of the moves, whose track is the chart of the walk.
///
/// A click goes to the nearest move. A drag holds the mass in flight between two moves, and it settles on
/// release. A click on the move's number lets the user type another.
class MoveSlider : public QSlider {
    Q_OBJECT

public:
    MoveSlider(WalkView& view, Player& player);

    /// The point halfway up the track at `place`, which is a move or lies between two moves.
    [[nodiscard]] QPoint pointAt(double place) const;
    /// Where the number of the move is written.
    [[nodiscard]] QRect tag() const;
    void askForMove();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    bool eventFilter(QObject* box, QEvent* event) override;

private:
    [[nodiscard]] QRect track() const;
    [[nodiscard]] double place() const;
    [[nodiscard]] double placeAt(int x) const;
    [[nodiscard]] QString tagText() const;
    void dragTo(double place);
    void paintNumbers(QPainter& painter, const QColor& color) const;

    WalkView& m_view;
    WordBox* m_moveBox;
    /// Where the mouse button went down. It is empty once the press has become a drag.
    std::optional<QPoint> m_press;
    /// How far the pointer is to the right of the handle. It is empty unless the press was on the tag.
    std::optional<int> m_grip;
};

} // namespace knightfall
