#pragma once

#include <gmpxx.h>

#include <QObject>
#include <QTimer>

#include <chrono>
#include <vector>

namespace knightfall {

/// Anything that can be played: the moves of a walk, or the steps of a program. They are numbered from 0.
class Steps : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] virtual mpz_class current() const = 0;
    [[nodiscard]] virtual mpz_class last() const = 0;
    /// Goes to step `number` at once. A number outside the steps gives the first or the last.
    virtual void seek(const mpz_class& number) = 0;
    /// Goes `count` steps on, or back, and may take `time` to show that.
    virtual void advance(int count, std::chrono::milliseconds time) = 0;

    /// How many steps to take at a time when playing at `speed` steps a second.
    [[nodiscard]] virtual int strideAt(int /*speed*/) const { return 1; }
    /// While the current step is still being worked out, playing waits.
    [[nodiscard]] virtual bool isReady() const { return true; }
    virtual void beginPlaying() {}

signals:
    /// The current step or the last one has changed, or what a step shows.
    void changed();
    /// The user has turned to something else, so playing should pause.
    void interrupted();
};

/// Goes through `Steps`, either as the user steps and scrubs, or by playing on a timer.
class Player : public QObject {
    Q_OBJECT

public:
    /// `speeds` are in steps a second, and must include 2, which is the initial speed.
    Player(Steps& steps, std::vector<int> speeds);

    [[nodiscard]] const Steps& steps() const { return m_steps; }
    [[nodiscard]] bool isPlaying() const { return m_timer.isActive(); }
    [[nodiscard]] const std::vector<int>& speeds() const { return m_speeds; }
    [[nodiscard]] int speed() const { return m_speed; }

    /// Playing from the last step starts again from the first.
    void toggle();
    void pause();
    /// A speed that is not offered is ignored.
    void setSpeed(int stepsPerSecond);

    /// A step and a scrub both pause the playing. A step is animated; a scrub follows the hand at once.
    void step(int count);
    void scrubTo(const mpz_class& number);

signals:
    void playingChanged();
    void speedChanged();

private:
    void advance();

    Steps& m_steps;
    std::vector<int> m_speeds;
    int m_speed = 2;
    QTimer m_timer;
};

} // namespace knightfall
