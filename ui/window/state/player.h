#pragma once

#include <QObject>
#include <QTimer>

#include <array>

namespace knightfall {

class WalkView;

/// Takes a view through the moves: by hand, or by playing.
///
/// A knight's picture inverts at every move, so above three moves a second it plays an even number at a time.
/// It waits for each frame before it asks for the next, so a slow board plays slowly and nothing piles up.
class Player : public QObject {
    Q_OBJECT

public:
    /// In moves a second.
    static constexpr std::array speeds{1, 2, 4, 10, 30, 120, 600};

    explicit Player(WalkView& view, QObject* parent = nullptr);

    [[nodiscard]] const WalkView& view() const { return m_view; }
    [[nodiscard]] bool isPlaying() const { return m_timer.isActive(); }
    [[nodiscard]] int speed() const { return m_speed; }

    /// Playing from the last move starts again from the first.
    void toggle();
    void pause();
    void setSpeed(int movesPerSecond);

    /// Both pause. A step is animated; a scrub follows the hand at once.
    void step(int moves);
    void scrubTo(int move);

signals:
    void playingChanged();
    void speedChanged();

private:
    [[nodiscard]] int stride() const;
    void advance();

    WalkView& m_view;
    QTimer m_timer;
    int m_speed = 2;
};

} // namespace knightfall
