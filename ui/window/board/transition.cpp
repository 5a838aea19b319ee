#include "ui/window/board/transition.h"

#include <QPainter>

namespace knightfall {
namespace {

constexpr int shortestFade = 50;
constexpr int shortestFlight = 400;

} // namespace

Transition::Transition(QObject* parent) : QObject(parent)
{
    for (QVariantAnimation* animation : {&m_fade, &m_flight}) {
        animation->setKeyValues({{0, 0.0}, {1, 1.0}});
        connect(animation, &QVariantAnimation::valueChanged, this, &Transition::moved);
    }
    m_fade.setEasingCurve(QEasingCurve::InOutSine);
}

void Transition::fadeFrom(QImage picture, std::chrono::milliseconds time)
{
    const int duration = static_cast<int>(time.count()) * 2 / 3;
    if (duration < shortestFade || picture.isNull()) {
        m_fade.stop();
        return;
    }
    {
        QPainter painter(&picture);
        paintFade(painter);
    }
    m_old = std::move(picture);
    m_fade.stop();
    m_fade.setDuration(duration);
    m_fade.start();
}

void Transition::spill(std::vector<Spill> spills, std::chrono::milliseconds time)
{
    const bool restart = !isSpilling() || m_flight.currentValue().toDouble() > 0.7;
    m_spills = std::move(spills);
    if (restart && !m_spills.empty()) {
        m_flight.stop();
        m_flight.setDuration(std::max(static_cast<int>(time.count()), shortestFlight));
        m_flight.start();
    }
}

void Transition::stop()
{
    m_fade.stop();
    m_flight.stop();
    m_old = {};
}

bool Transition::isSpilling() const
{
    return m_flight.state() == QAbstractAnimation::Running && !m_spills.empty();
}

void Transition::paint(QPainter& painter, const Scene& scene) const
{
    paintFade(painter);
    if (isSpilling()) {
        painter.save();
        painter.setClipRect(scene.geometry.extent());
        paintSpills(painter, scene, m_spills, m_flight.currentValue().toDouble());
        painter.restore();
    }
}

void Transition::paintFade(QPainter& painter) const
{
    if (m_fade.state() != QAbstractAnimation::Running)
        return;
    painter.setOpacity(1 - m_fade.currentValue().toDouble());
    painter.drawImage(0, 0, m_old);
    painter.setOpacity(1);
}

} // namespace knightfall
