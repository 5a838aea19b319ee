#include "ui/window/widgets/canvas.h"

#include "ui/export/export_job.h"
#include "ui/window/state/walk_view.h"

#include <QEvent>

namespace knightfall {
namespace {

using namespace std::chrono_literals;

constexpr auto shortestFade = 50ms;
/// In a quicker step, the eye cannot follow mass from square to square.
constexpr auto slowStep = 400ms;

bool showSameWalks(const Sheet& first, const Sheet& second)
{
    return !first.boards().empty() &&
           std::ranges::equal(first.boards(), second.boards(),
                              [](const PlacedBoard& a, const PlacedBoard& b) {
                                  return a.picture->frame.scenario == b.picture->frame.scenario &&
                                         a.picture->view == b.picture->view && a.look == BoardLook::Full &&
                                         b.look == BoardLook::Full;
                              });
}

bool isRunning(const QVariantAnimation& animation)
{
    return animation.state() == QAbstractAnimation::Running;
}

void restart(QVariantAnimation& animation, std::chrono::milliseconds time)
{
    animation.stop();
    animation.setDuration(static_cast<int>(time.count()));
    animation.start();
}

} // namespace

Canvas::Canvas(const QString& name)
{
    setAccessibleName(name);
    setAttribute(Qt::WA_OpaquePaintEvent);
    for (QVariantAnimation* animation : {&m_fading, &m_flying}) {
        animation->setKeyValues({{0, 0.0}, {1, 1.0}});
        connect(animation, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    }
    // Two sets of numbers are hard to read at once, so most of the fade is quick.
    m_fading.setEasingCurve(QEasingCurve::InOutQuart);
}

std::shared_ptr<const Sheet> Canvas::sheet() const
{
    if (!m_sheet) {
        if (std::optional<Sheet> made = makeSheet())
            m_sheet = std::make_shared<Sheet>(std::move(*made));
    }
    return m_sheet;
}

QRectF Canvas::rectOf(Square square) const
{
    return fromSheet(sheet()->boards().front().geometry.rect(square));
}

QRectF Canvas::fromSheet(const QRectF& rect) const
{
    const double scale = scaleOf(*sheet());
    return QTransform::fromScale(scale, scale).mapRect(rect);
}

std::span<const Parcel> Canvas::parcels() const
{
    return isRunning(m_flying) ? m_flight.parcels() : std::span<const Parcel>();
}

std::optional<Sheet> Canvas::boardSheet(const SharedPicture& picture, Zoom zoom, BoardLook look,
                                        ColourKeys keys) const
{
    if (!picture)
        return std::nullopt;
    Sheet made(size(), Style(picture->view, devicePixelRatioF(), palette()));
    made.addBoard(
        {.picture = picture,
         .geometry = layOutBoard(made.within(margins::picture), *picture, devicePixelRatioF(), zoom, keys),
         .look = look,
         .keys = keys});
    return made;
}

QPointF Canvas::onSheet(QPointF point) const
{
    return sheet() ? point / scaleOf(*sheet()) : point;
}

double Canvas::scaleOf(const Sheet& sheet) const
{
    return sheet.style().pixelRatio() / devicePixelRatioF();
}

void Canvas::redraw()
{
    m_fading.stop();
    m_flying.stop();
    m_oldImage = {};
    m_sheet.reset();
    m_imageIsCurrent = false;
    update();
}

void Canvas::leadOn(const WalkView& view)
{
    const std::shared_ptr<const Sheet> before = std::exchange(m_sheet, nullptr);
    if (!view.hasMotion() || !before || !sheet() || !showSameWalks(*before, *m_sheet)) {
        redraw();
        return;
    }
    const std::chrono::milliseconds time = view.transition();
    if (const int step =
            m_sheet->boards().front().picture->frame.move() - before->boards().front().picture->frame.move();
        step != 0) {
        fade(time);
        fly(step < 0 ? Flight()
                     : Flight(*m_sheet, step == 1 && time >= slowStep ? Parcels::All : Parcels::Lost),
            time);
    }
    m_imageIsCurrent = false;
    update();
}

void Canvas::fade(std::chrono::milliseconds time)
{
    if (time < shortestFade || m_image.isNull()) {
        m_fading.stop();
        return;
    }
    QImage shown = m_image;
    QPainter painter(&shown);
    paintFade(painter);
    painter.end();
    m_oldImage = std::move(shown);
    restart(m_fading, time);
}

void Canvas::paintFade(QPainter& painter) const
{
    if (!isRunning(m_fading))
        return;
    painter.setOpacity(1 - m_fading.currentValue().toDouble());
    painter.drawImage(0, 0, m_oldImage);
    painter.setOpacity(1);
}

void Canvas::fly(Flight flight, std::chrono::milliseconds time)
{
    const bool goesOn =
        isRunning(m_flying) && !m_flight.isEmpty() && m_flying.currentValue().toDouble() <= 0.7;
    m_flight = std::move(flight);
    if (!goesOn && !m_flight.isEmpty())
        restart(m_flying, std::max(time, slowStep));
}

bool Canvas::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::PaletteChange)
        redraw();
    return QWidget::event(event);
}

void Canvas::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_image.isNull() && m_image.devicePixelRatio() != devicePixelRatioF()) {
        m_image = {};
        redraw();
    }
    QPainter painter(this);
    const std::shared_ptr<const Sheet> shown = sheet();
    if (!shown) {
        painter.fillRect(rect(), palette().base());
        return;
    }
    if (!m_imageIsCurrent)
        paintImage(*shown);
    painter.drawImage(0, 0, m_image);
    paintFade(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scaleOf(*shown), scaleOf(*shown));
    if (isRunning(m_flying))
        m_flight.paint(painter, *shown, m_flying.currentValue().toDouble());
    paintOver(painter, *shown);
}

void Canvas::paintImage(const Sheet& sheet)
{
    const double ratio = devicePixelRatioF();
    if (const QSize pixels(qCeil(width() * ratio), qCeil(height() * ratio)); m_image.size() != pixels)
        m_image = QImage(pixels, QImage::Format_RGB32);
    m_image.setDevicePixelRatio(ratio);
    QPainter painter(&m_image);
    painter.scale(scaleOf(sheet), scaleOf(sheet));
    sheet.paint(painter);
    m_imageIsCurrent = true;
}

} // namespace knightfall
