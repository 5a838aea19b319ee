#include "ui/window/widgets/track_slider.h"

#include "ui/export/export_job.h"
#include "ui/paint/style.h"

#include <QMouseEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QStyle>

namespace knightfall {
namespace {

constexpr int trackInset = 10;

} // namespace

TrackSlider::TrackSlider(const QString& name) : QSlider(Qt::Horizontal)
{
    setAccessibleName(name);
    setFocusPolicy(Qt::TabFocus);
    setMinimumHeight(26);
}

void TrackSlider::setComputed(int value)
{
    m_computed = value;
    update();
}

void TrackSlider::paintEvent(QPaintEvent* /*event*/)
{
    const Colors colors = colorsOf(palette());
    const QColor accent = colors.onBoard;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto track = [&](int to, const QColor& color, double width) {
        painter.setPen(QPen(color, width, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(placeOf(0), placeOf(to));
    };
    track(maximum(), mix(colors.paper, colors.ink, 0.16), 1.5);
    track(std::min(m_computed, maximum()), mix(colors.paper, colors.ink, 0.26), 5);
    track(std::min(m_computed, value()), accent, 5);
    painter.setPen(QPen(hasFocus() ? colors.ink : colors.paper, 2));
    painter.setBrush(accent);
    painter.drawEllipse(placeOf(value()), 8, 8);
}

void TrackSlider::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void TrackSlider::mouseMoveEvent(QMouseEvent* event)
{
    if (!event->buttons().testFlag(Qt::LeftButton))
        return;
    setSliderDown(true);
    setValue(QStyle::sliderValueFromPosition(0, maximum(), event->position().toPoint().x() - trackInset,
                                             width() - 2 * trackInset));
}

void TrackSlider::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    setSliderDown(false);
}

QPointF TrackSlider::placeOf(int value) const
{
    return {trackInset + (width() - 2.0 * trackInset) * value / std::max(maximum(), 1), height() / 2.0};
}

} // namespace knightfall
