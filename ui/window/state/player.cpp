#include "ui/window/state/player.h"

#include "ui/window/state/walk_view.h"

namespace knightfall {

Player::Player(WalkView& view, QObject* parent) : QObject(parent), m_view(view)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Player::advance);
    connect(&view.document(), &ScenarioDocument::replaced, this, &Player::pause);
    setSpeed(m_speed);
}

void Player::toggle()
{
    if (isPlaying()) {
        pause();
        return;
    }
    m_timer.start();
    emit playingChanged();
    if (m_view.move() == m_view.lastMove() && m_view.move() > 0)
        m_view.seek(0);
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

void Player::setSpeed(int movesPerSecond)
{
    m_speed = movesPerSecond;
    m_timer.setInterval(1000 * stride() / m_speed);
    emit speedChanged();
}

void Player::step(int moves)
{
    pause();
    m_view.seek(m_view.move() + moves, std::chrono::milliseconds(600));
}

void Player::scrubTo(int move)
{
    pause();
    m_view.seek(move);
}

int Player::stride() const
{
    // Two moves a frame at 60 frames a second make 120.
    return m_speed <= 3 ? 1 : 2 * ((m_speed + 119) / 120);
}

void Player::advance()
{
    if (m_view.isCurrent())
        m_view.seek(m_view.move() + stride(), m_timer.intervalAsDuration() * 9 / 10);
    if (m_view.move() == m_view.lastMove())
        pause();
}

} // namespace knightfall
