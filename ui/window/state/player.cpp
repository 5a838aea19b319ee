#include "ui/window/state/player.h"

namespace knightfall {

Player::Player(Steps& steps, std::vector<int> speeds) : m_steps(steps), m_speeds(std::move(speeds))
{
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Player::advance);
    connect(&steps, &Steps::interrupted, this, &Player::pause);
    setSpeed(m_speed);
}

void Player::toggle()
{
    if (isPlaying()) {
        pause();
        return;
    }
    m_steps.beginPlaying();
    m_timer.start();
    emit playingChanged();
    if (m_steps.current() == m_steps.last() && m_steps.last() > 0)
        m_steps.seek(0);
    else
        advance();
}

void Player::pause()
{
    if (!isPlaying())
        return;
    m_timer.stop();
    emit playingChanged();
}

void Player::setSpeed(int stepsPerSecond)
{
    if (std::ranges::count(m_speeds, stepsPerSecond) == 0)
        return;
    m_speed = stepsPerSecond;
    m_timer.setInterval(1000 * m_steps.strideAt(m_speed) / m_speed);
    emit speedChanged();
}

void Player::step(int count)
{
    pause();
    m_steps.advance(count, std::chrono::milliseconds(550));
}

void Player::scrubTo(const mpz_class& number)
{
    pause();
    m_steps.seek(number);
}

void Player::advance()
{
    // The last third of the time is for reading the step.
    if (m_steps.isReady())
        m_steps.advance(m_steps.strideAt(m_speed), m_timer.intervalAsDuration() * 2 / 3);
    if (m_steps.current() == m_steps.last())
        pause();
}

} // namespace knightfall
