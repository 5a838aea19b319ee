#include "ui/window/widgets/canvas.h"

#include <QPainter>

namespace knightfall {
namespace {

constexpr int shortestFade = 50;
constexpr int shortestFlight = 400;

} // namespace

bool showSameWalk(const Picture& first, const Picture& second)
{
    return first.frame.scenario == second.frame.scenario && first.view == second.view;
}

Transition::Transition(QObject* parent) : QObject(parent)
{
    for (QVariantAnimation* animation : {&m_fade, &m_flight}) {
        animation->setKeyValues({{0, 0.0}, {1, 1.0}});
        connect(animation, &QVariantAnimation::valueChanged, this, &Transition::moved);
    }
    // Two sets of numbers are hard to read at once, so most of the fade is quick.
    m_fade.setEasingCurve(QEasingCurve::InOutQuart);
}

void Transition::lead(const Picture& shown, const QImage& image, const Picture& next,
                      std::chrono::milliseconds time)
{
    const int step = next.frame.move() - shown.frame.move();
    if (!showSameWalk(shown, next)) {
        stop();
    } else if (step != 0) {
        fadeFrom(image, time);
        const Parcels wanted = step == 1 && time >= slowStep ? Parcels::All : Parcels::Lost;
        fly(step > 0 ? parcelsOf(next, wanted) : std::vector<Parcel>(), time);
    }
}

void Transition::fadeFrom(QImage image, std::chrono::milliseconds time)
{
    const int duration = static_cast<int>(time.count());
    if (duration < shortestFade || image.isNull()) {
        m_fade.stop();
        return;
    }
    {
        QPainter painter(&image);
        paintFade(painter);
    }
    m_old = std::move(image);
    m_fade.stop();
    m_fade.setDuration(duration);
    m_fade.start();
}

void Transition::fly(std::vector<Parcel> parcels, std::chrono::milliseconds time)
{
    const bool restart = this->parcels().empty() || m_flight.currentValue().toDouble() > 0.7;
    m_parcels = std::move(parcels);
    if (restart && !m_parcels.empty()) {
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

std::span<const Parcel> Transition::parcels() const
{
    return m_flight.state() == QAbstractAnimation::Running ? m_parcels : std::span<const Parcel>();
}

void Transition::paint(QPainter& painter, const Scene& scene) const
{
    paintFade(painter);
    if (!parcels().empty())
        paintParcels(painter, scene, m_parcels, m_flight.currentValue().toDouble());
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
