#pragma once

#include <QObject>
#include <QTimer>

#include <array>

namespace knightfall {

class WalkModel;

/// Takes the model through the moves: by hand, or by playing.
///
/// A knight's picture inverts at every move, so above three moves a second it plays an even number at a time.
/// It waits for each frame before it asks for the next, so a slow board plays slowly and nothing piles up.
class Player : public QObject {
    Q_OBJECT

public:
    /// In moves a second.
    static constexpr std::array speeds{1, 2, 4, 10, 30, 120, 600};

    explicit Player(WalkModel& model, QObject* parent = nullptr);

    [[nodiscard]] bool isPlaying() const { return m_timer.isActive(); }
    [[nodiscard]] int speed() const { return m_speed; }

    /// Playing from the last move starts again from the first.
    void toggle();
    void pause();
    void setSpeed(int movesPerSecond);

    /// Both pause. A step fades from one picture to the next; a scrub follows the hand at once.
    void step(int moves);
    void scrubTo(int move);

signals:
    void changed();

private:
    [[nodiscard]] int stride() const;
    void advance();

    WalkModel& m_model;
    QTimer m_timer;
    int m_speed = 2;
};

} // namespace knightfall
