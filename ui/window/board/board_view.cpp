#include "ui/window/board/board_view.h"

#include "ui/render/paint/board_painter.h"
#include "ui/render/text/wording.h"
#include "ui/window/chrome/labels.h"
#include "ui/window/model/board_tools.h"
#include "ui/window/model/experiments.h"
#include "ui/window/model/inspector.h"
#include "ui/window/model/walk_view.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace knightfall {
namespace {

constexpr int meaningHeight = 26;

} // namespace

BoardView::BoardView(const WalkView& view, Inspector& inspector, BoardTools& tools,
                     const Experiments& experiments, QWidget* parent)
    : QWidget(parent), m_view(view), m_inspector(inspector), m_tools(tools), m_experiments(experiments)
{
    setAccessibleName("Board");
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(380, 300);

    connect(&view, &WalkView::pictureChanged, this, &BoardView::takeFrame);
    for (const auto signal :
         {&Inspector::squareChanged, &Inspector::attentionChanged, &Inspector::flowChanged})
        connect(&inspector, signal, this, &BoardView::updateOverlays);
    connect(&experiments, &Experiments::dropMoved, this, &BoardView::updateOverlays);
    connect(&m_transition, &Transition::moved, this, qOverload<>(&QWidget::update));
}

void BoardView::zoomBy(double factor)
{
    if (const auto geometry = boardGeometry())
        setZoom(geometry->zoomedAbout(geometry->viewport().center(), factor));
}

std::optional<BoardGeometry> BoardView::boardGeometry() const
{
    if (!m_frame)
        return std::nullopt;
    return layOutBoard(rect().adjusted(0, meaningHeight, 0, -2), *m_frame, devicePixelRatioF(), m_zoom);
}

void BoardView::takeFrame()
{
    const WalkView& model = m_view;
    const Picture& next = *model.picture();
    const bool sameWalk =
        m_frame && m_frame->frame.scenario == next.frame.scenario && m_frame->view == next.view;
    if (!sameWalk) {
        m_transition.stop();
    } else if (next.frame.move() != m_frame->frame.move()) {
        m_transition.fadeFrom(m_picture, model.transition());
        m_transition.spill(next.frame.move() > m_frame->frame.move() && model.transition().count() > 0
                               ? spillsOf(next)
                               : std::vector<Spill>(),
                           model.transition());
    }
    m_stale = true;
    if (m_frame && m_frame->frame.board() != next.frame.board())
        m_zoom = {};
    m_frame = model.picture();
    setAccessibleDescription(next.heatmap.caption + ". The table view has the numbers.");
    if (m_stale)
        update();
}

void BoardView::updateOverlays()
{
    // Otherwise a new frame is on its way, and painting the old one first would only delay it.
    if (m_view.isCurrent())
        update();
}

void BoardView::redraw()
{
    m_transition.stop();
    m_stale = true;
    update();
}

void BoardView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const Style style(m_view.options(), devicePixelRatioF(), palette());
    const std::optional<BoardGeometry> geometry = boardGeometry();
    if (!m_frame || !geometry) {
        painter.fillRect(rect(), style.colors().paper);
        return;
    }
    const Scene scene{*m_frame, style, *geometry};
    if (m_stale || m_picture.devicePixelRatio() != devicePixelRatioF())
        paintPicture(scene);
    painter.drawImage(0, 0, m_picture);

    painter.setRenderHint(QPainter::Antialiasing);
    m_transition.paint(painter, scene);
    if (m_zoom.factor > 1)
        painter.setClipRect(geometry->viewport());
    if (const auto explanation = m_inspector.explanation();
        explanation && m_inspector.hasAttention() && m_drag != Drag::Stroke)
        paintExplanation(painter, scene, *explanation, m_inspector.isPinned());
    if (const Experiments& experiments = m_experiments; !experiments.droppedPath().empty())
        paintRandomWalk(painter, scene, experiments.droppedPath(), experiments.droppedMoves());
}

void BoardView::paintPicture(const Scene& scene)
{
    const double ratio = devicePixelRatioF();
    const QSize pixels(static_cast<int>(std::ceil(width() * ratio)),
                       static_cast<int>(std::ceil(height() * ratio)));
    if (m_picture.size() != pixels || !m_picture.isDetached())
        m_picture = QImage(pixels, QImage::Format_RGB32);
    m_picture.setDevicePixelRatio(ratio);
    m_picture.fill(scene.style.colors().paper);
    QPainter painter(&m_picture);
    paintBoard(painter, scene);

    const QString& meaning = scene.picture.heatmap.caption;
    painter.setFont(figureFont(12));
    drawLabel(painter, {14, 19}, Qt::AlignLeft,
              painter.fontMetrics().elidedText(meaning, Qt::ElideRight, width() - 28),
              scene.style.colors().muted);
    m_stale = false;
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
    const std::optional<Square> square = squareAt(event->position());
    m_pointer = event->position();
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
               m_view.document().scenario().board.contains(*square)) {
        m_drag = Drag::Stroke;
        m_tools.beginStroke(*square);
    }
}

void BoardView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF distance = event->position() - std::exchange(m_pointer, event->position());
    const std::optional<BoardGeometry> geometry = boardGeometry();
    if (m_drag == Drag::Pan && geometry) {
        setZoom(geometry->pannedBy(distance));
        return;
    }
    if (const auto square = squareAt(m_pointer); square && m_drag == Drag::Stroke)
        m_tools.continueStroke(*square);
    hoverAt(m_pointer);
}

void BoardView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->buttons().testAnyFlags(Qt::LeftButton | Qt::MiddleButton))
        return;
    m_drag = Drag::None;
    hoverAt(event->position());
    updateOverlays();
}

void BoardView::leaveEvent(QEvent* /*event*/)
{
    m_inspector.setPointedAt(false);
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
    if (const auto geometry = boardGeometry())
        setZoom(geometry->zoomedAbout(point, factor));
    hoverAt(point);
}

void BoardView::hoverAt(QPointF point)
{
    const std::optional<Square> square = squareAt(point);
    if (square)
        m_inspector.pointAt(*square);
    else
        m_inspector.setPointedAt(false);
    setCursor(square && m_view.document().scenario().board.contains(*square) ? Qt::PointingHandCursor
                                                                             : Qt::ArrowCursor);
}

std::optional<Square> BoardView::squareAt(QPointF point) const
{
    const std::optional<BoardGeometry> geometry = boardGeometry();
    return geometry ? geometry->squareAt(point) : std::nullopt;
}

} // namespace knightfall
