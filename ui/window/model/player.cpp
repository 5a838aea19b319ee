#include "ui/window/model/player.h"

#include "ui/window/model/walk_model.h"

namespace knightfall {

Player::Player(WalkModel& model, QObject* parent) : QObject(parent), m_model(model)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Player::advance);
    setSpeed(m_speed);
}

void Player::toggle()
{
    if (isPlaying()) {
        pause();
        return;
    }
    m_timer.start();
    emit changed();
    if (m_model.move() == m_model.scenario().moves && m_model.move() > 0)
        m_model.seek(0);
    else
        advance();
}

void Player::pause()
{
    m_timer.stop();
    emit changed();
}

void Player::setSpeed(int movesPerSecond)
{
    m_speed = movesPerSecond;
    m_timer.setInterval(1000 * stride() / m_speed);
    emit changed();
}

void Player::step(int moves)
{
    pause();
    m_model.seek(m_model.move() + moves, std::chrono::milliseconds(450));
}

void Player::scrubTo(int move)
{
    pause();
    m_model.seek(move);
}

int Player::stride() const
{
    // Two moves a frame at 60 frames a second make 120.
    return m_speed <= 3 ? 1 : 2 * ((m_speed + 119) / 120);
}

void Player::advance()
{
    if (m_model.isCurrent())
        m_model.seek(m_model.move() + stride(), m_timer.intervalAsDuration() * 9 / 10);
    if (m_model.move() == m_model.scenario().moves)
        pause();
}

} // namespace knightfall
