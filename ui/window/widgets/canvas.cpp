#include "ui/window/widgets/canvas.h"

#include "ui/paint/style.h"
#include "ui/window/state/walk_view.h"

#include <QEvent>
#include <cmath>

namespace knightfall {
namespace {

using namespace std::chrono_literals;

/// In a quicker step, the eye cannot follow mass from square to square.
constexpr auto slowStep = 300ms;
constexpr auto shortestFall = 400ms;

int moveOf(const Sheet& sheet)
{
    return sheet.boards().front().picture->frame.move();
}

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

} // namespace

Canvas::Canvas(const QString& name)
{
    setAccessibleName(name);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&m_animation, &QVariantAnimation::valueChanged, this, [this](const QVariant& progress) {
        m_progress = progress.toDouble();
        update();
    });
    connect(&m_animation, &QVariantAnimation::finished, this, &Canvas::land);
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
    return m_flight.parcels();
}

std::optional<Sheet> Canvas::boardSheet(const SharedPicture& picture, Zoom zoom, BoardLook look) const
{
    if (!picture)
        return std::nullopt;
    constexpr ColourKeys keys = ColourKeys::Omitted;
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
    land();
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
    fly(view, *before);
    m_imageIsCurrent = false;
    update();
}

void Canvas::followProgress(const WalkView& view)
{
    if (m_sheet && !m_sheet->boards().empty() && view.isCurrent()) {
        fly(view, *m_sheet);
        update();
    }
}

void Canvas::fly(const WalkView& view, const Sheet& before)
{
    const int move = moveOf(*m_sheet);
    const int step = move - moveOf(before);
    if (view.progress() < 1) {
        m_animation.stop();
        if (m_flownMove != move)
            setFlight(*m_sheet, Parcels::All);
        m_progress = view.progress();
        return;
    }
    if (step == 0 && (isRunning(m_animation) || !m_flownMove))
        return;

    const double distance = m_flownMove ? move - (*m_flownMove - 1 + m_progress) : step;
    if (const auto time = view.transition();
        time >= slowStep && std::abs(distance) <= 1 && !isRunning(m_animation)) {
        // A step back is the flight of the later move, in reverse.
        setFlight(distance > 0 ? *m_sheet : before, Parcels::All);
        if (distance < 0 && !m_flight.coversBoards())
            m_flight = {};
        const double end = distance > 0 ? 1 : 0;
        animate(end - distance, end,
                std::chrono::round<std::chrono::milliseconds>(time * std::abs(distance)));
    } else if (step > 0) {
        // In a quick run of moves, the drops go on from where they are.
        const bool goesOn = isRunning(m_animation) && !m_flownMove && m_progress <= 0.7;
        setFlight(*m_sheet, Parcels::Lost);
        if (!goesOn)
            animate(0, 1, shortestFall);
    } else {
        m_flight = {};
        m_flownMove.reset();
    }
}

void Canvas::setFlight(const Sheet& sheet, Parcels wanted)
{
    m_flight = Flight(sheet, wanted);
    m_flownMove = wanted == Parcels::All ? std::optional(moveOf(sheet)) : std::nullopt;
    emit lookChanged();
}

void Canvas::animate(double from, double to, std::chrono::milliseconds time)
{
    m_animation.stop();
    m_animation.setKeyValues({{0, from}, {1, to}});
    m_animation.setDuration(static_cast<int>(time.count()));
    m_animation.start();
    m_progress = from;
}

void Canvas::land()
{
    m_animation.stop();
    m_flight = {};
    m_flownMove.reset();
    update();
    emit lookChanged();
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

    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scaleOf(*shown), scaleOf(*shown));
    m_flight.paint(painter, shown->style(), m_progress);
    paintOver(painter, *shown);
}

void Canvas::paintImage(const Sheet& sheet)
{
    const double ratio = devicePixelRatioF();
    if (const QSize pixels(qCeil(width() * ratio), qCeil(height() * ratio)); m_image.size() != pixels) {
        // The old one goes first, so that the two are never held together.
        m_image = {};
        m_image = QImage(pixels, QImage::Format_RGB32);
    }
    m_image.setDevicePixelRatio(ratio);
    QPainter painter(&m_image);
    painter.scale(scaleOf(sheet), scaleOf(sheet));
    sheet.paint(painter);
    m_imageIsCurrent = true;
}

} // namespace knightfall
