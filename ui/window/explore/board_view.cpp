#include "ui/window/explore/board_view.h"

#include "ui/export/export_job.h"
#include "ui/paint/explanation_painter.h"
#include "ui/paint/triangle_painter.h"
#include "ui/text/tr.h"
#include "ui/text/wording.h"
#include "ui/window/explore/board_tools.h"
#include "ui/window/explore/experiments.h"
#include "ui/window/explore/inspector.h"
#include "ui/window/state/walk_view.h"

#include <QMouseEvent>
#include <QNativeGestureEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QResizeEvent>
#include <QWheelEvent>

#include <cmath>

namespace knightfall {
namespace {

using namespace std::chrono_literals;

/// How long the pointer must rest before the board recedes, and before it changes to another square.
constexpr auto firstRest = 350ms;
constexpr auto nextRest = 110ms;

} // namespace

BoardView::BoardView(Inspector& inspector, BoardTools& tools, const Experiments& experiments, QWidget* parent)
    : QWidget(parent), m_inspector(inspector), m_tools(tools), m_experiments(experiments)
{
    setAccessibleName(tr("Board"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(170, 200);

    connect(&inspector.view(), &WalkView::pictureChanged, this, &BoardView::takePicture);
    connect(&inspector.view(), &WalkView::moveChanged, &m_rest, &QTimer::stop);
    for (const auto signal : {&Inspector::squareChanged, &Inspector::attentionChanged,
                              &Inspector::litSquareChanged, &Inspector::flowChanged})
        connect(&inspector, signal, this, &BoardView::updateOverlays);
    connect(&experiments, &Experiments::dropMoved, this, &BoardView::updateOverlays);
    connect(&m_transition, &Transition::moved, this, qOverload<>(&QWidget::update));

    m_rest.setSingleShot(true);
    connect(&m_rest, &QTimer::timeout, this, [this] {
        if (const auto square = squareAt(m_pointer))
            m_inspector.pointAt(*square);
        // Someone who is drawing holes or goals needs to go on seeing the board.
        if (m_tools.tool() != startTool)
            m_inspector.setPointedAt(false);
    });
}

std::optional<BoardGeometry> BoardView::boardGeometry() const
{
    if (!m_picture)
        return std::nullopt;
    return layOutBoard(rect().adjusted(4, 1, -6, -1), *m_picture, devicePixelRatioF(), m_zoom, keys());
}

void BoardView::zoomBy(double factor)
{
    if (const auto geometry = boardGeometry())
        setZoom(geometry->zoomedAbout(geometry->viewport().center(), factor));
}

void BoardView::takePicture()
{
    const SharedPicture next = m_inspector.view().picture();
    const WalkView& view = m_inspector.view();
    const bool sameWalk = m_picture && showSameWalk(*m_picture, *next);
    if (m_picture && view.hasMotion() && !m_inspector.hasAttention())
        m_transition.lead(*m_picture, m_image, *next, view.transition());
    else
        m_transition.stop();

    // The exact numbers often come on their own, and change nothing here unless the values are exact.
    const bool looksTheSame = sameWalk && m_picture->frame.history == next->frame.history &&
                              m_picture->captions == next->captions && m_picture->heatmap.field &&
                              m_picture->frame.longRun.goals == next->frame.longRun.goals &&
                              !next->view.wantsExactLabels() && !m_picture->heatmap.commonScale &&
                              !next->heatmap.commonScale;
    if (m_picture && m_picture->frame.board() != next->frame.board())
        m_zoom = {};
    m_picture = next;
    setAccessibleDescription(tr("%1. %2. The table view has the numbers.")
                                 .arg(walkTitle(next->scenario(), next->names), next->heatmap.caption));
    if (!looksTheSame) {
        m_imageLook.reset();
        update();
    }
}

ColourKeys BoardView::keys() const
{
    // In a comparison, they stand beside the kept board.
    return m_picture->heatmap.commonScale ? ColourKeys::Omitted : ColourKeys::Shown;
}

void BoardView::updateOverlays()
{
    // Otherwise a new picture is on its way, and painting the old one first would only delay it.
    if (m_inspector.view().isCurrent())
        update();
}

void BoardView::redraw()
{
    m_transition.stop();
    m_imageLook.reset();
    update();
}

void BoardView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const std::optional<BoardGeometry> geometry = boardGeometry();
    if (!geometry) {
        painter.fillRect(rect(), palette().base());
        return;
    }
    const Style style(m_picture->view, devicePixelRatioF(), palette());
    const Scene scene{*m_picture, style, *geometry};
    const std::optional<Explanation> explanation =
        m_inspector.hasAttention() && m_picture->heatmap.field ? m_inspector.explanation() : std::nullopt;
    // Without other squares to show, there is nothing to make way for.
    const BoardLook look = explanation && !explanation->arrows.empty() ? BoardLook::Receded : BoardLook::Full;
    if (m_imageLook != look || m_image.devicePixelRatio() != devicePixelRatioF())
        paintImage(scene, look);
    painter.drawImage(0, 0, m_image);

    painter.setRenderHint(QPainter::Antialiasing);
    if (look == BoardLook::Full)
        m_transition.paint(painter, scene);
    if (m_zoom.factor > 1)
        painter.setClipRect(geometry->room());
    if (explanation && look == BoardLook::Receded)
        paintExplanation(painter, scene, *explanation, wordExplanation(*m_picture, *explanation),
                         m_inspector.litSquare());
    else if (const auto square = m_inspector.square())
        paintOutline(painter, scene, *square);
    if (!m_experiments.droppedPath().empty() && m_inspector.view().isCurrent())
        paintRandomWalk(painter, scene, m_experiments.droppedPath(), m_experiments.droppedMoves());
}

void BoardView::paintImage(const Scene& scene, BoardLook look)
{
    const double ratio = devicePixelRatioF();
    const QSize pixels(static_cast<int>(std::ceil(width() * ratio)),
                       static_cast<int>(std::ceil(height() * ratio)));
    if (m_image.size() != pixels || !m_image.isDetached())
        m_image = QImage(pixels, QImage::Format_RGB32);
    m_image.setDevicePixelRatio(ratio);
    m_image.fill(scene.style.colors().paper);
    QPainter painter(&m_image);
    paintBoard(painter, scene, look, keys());
    m_imageLook = look;
}

bool BoardView::event(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        redraw();
    if (const auto* pinch = dynamic_cast<QNativeGestureEvent*>(event);
        pinch != nullptr && pinch->gestureType() == Qt::ZoomNativeGesture) {
        zoomAbout(pinch->position(), 1 + pinch->value());
        return true;
    }
    return QWidget::event(event);
}

void BoardView::resizeEvent(QResizeEvent* /*event*/)
{
    redraw();
}

void BoardView::mousePressEvent(QMouseEvent* event)
{
    m_pointer = event->position();
    const std::optional<Square> square = squareAt(m_pointer);
    stopPointing();
    if (event->button() == Qt::MiddleButton ||
        (event->button() == Qt::LeftButton && event->modifiers().testFlag(Qt::ControlModifier))) {
        m_drag = Drag::Pan;
        setCursor(Qt::ClosedHandCursor);
    } else if (event->button() == Qt::RightButton) {
        if (square && !(m_inspector.isPinned() && m_inspector.square() == square))
            m_inspector.pin(*square);
        else
            m_inspector.unpin();
    } else if (event->button() == Qt::LeftButton && square &&
               event->modifiers().testFlag(Qt::ShiftModifier)) {
        emit askedAbout(*square);
    } else if (event->button() == Qt::LeftButton && chooseMoveAtPointer()) {
        m_drag = Drag::Scrub;
    } else if (event->button() == Qt::LeftButton && square && m_picture->frame.region.contains(*square)) {
        m_drag = Drag::Stroke;
        m_tools.beginStroke(*square);
    }
}

void BoardView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF distance = event->position() - std::exchange(m_pointer, event->position());
    const std::optional<BoardGeometry> geometry = boardGeometry();
    const std::optional<Square> square = squareAt(m_pointer);
    if (m_drag == Drag::Pan && geometry)
        setZoom(geometry->pannedBy(distance));
    else if (m_drag == Drag::Stroke && square)
        m_tools.continueStroke(*square);
    else if (m_drag == Drag::Scrub)
        chooseMoveAtPointer();
    else if (m_drag == Drag::None)
        followPointer();
}

void BoardView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->buttons().testAnyFlags(Qt::LeftButton | Qt::MiddleButton))
        return;
    m_drag = Drag::None;
    m_clicked = squareAt(event->position());
    followPointer();
}

void BoardView::leaveEvent(QEvent* /*event*/)
{
    m_clicked.reset();
    stopPointing();
}

void BoardView::wheelEvent(QWheelEvent* event)
{
    constexpr double notch = 120;
    zoomAbout(event->position(), std::pow(1.25, event->angleDelta().y() / notch));
}

void BoardView::setZoom(Zoom zoom)
{
    if (std::exchange(m_zoom, zoom) != zoom)
        redraw();
}

void BoardView::zoomAbout(QPointF point, double factor)
{
    stopPointing();
    if (const auto geometry = boardGeometry())
        setZoom(geometry->zoomedAbout(point, factor));
}

void BoardView::followPointer()
{
    const std::optional<Square> square = squareAt(m_pointer);
    setCursor(square && m_picture->frame.region.contains(*square) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (square != m_clicked)
        m_clicked.reset();
    if (!square || m_clicked)
        stopPointing();
    else
        m_rest.start(m_inspector.hasAttention() ? nextRest : firstRest);
}

bool BoardView::chooseMoveAtPointer()
{
    const std::optional<BoardGeometry> geometry = boardGeometry();
    const std::optional<int> move =
        geometry ? moveInTriangle(*m_picture, *geometry, m_pointer) : std::nullopt;
    if (move)
        emit moveChosen(*move);
    return move.has_value();
}

void BoardView::stopPointing()
{
    m_rest.stop();
    m_inspector.setPointedAt(false);
}

std::optional<Square> BoardView::squareAt(QPointF point) const
{
    const std::optional<BoardGeometry> geometry = boardGeometry();
    return geometry ? geometry->squareAt(point) : std::nullopt;
}

} // namespace knightfall
