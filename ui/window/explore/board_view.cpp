#include "ui/window/explore/board_view.h"

#include "ui/paint/explanation_painter.h"
#include "ui/paint/jump_painter.h"
#include "ui/paint/triangle_painter.h"
#include "ui/text/tr.h"
#include "ui/text/wording.h"
#include "ui/window/explore/board_tools.h"
#include "ui/window/explore/experiments.h"
#include "ui/window/explore/inspector.h"
#include "ui/window/state/walk_view.h"

#include <QMouseEvent>
#include <QNativeGestureEvent>
#include <QPainter>
#include <QWheelEvent>

#include <cmath>

namespace knightfall {
namespace {

using namespace std::chrono_literals;

/// How long the pointer must rest before a first square is explained, and before each further one is.
constexpr auto firstRest = 350ms;
constexpr auto nextRest = 110ms;

/// The exact numbers often come after the others, and change nothing on a board of rounded values.
bool boardsLookTheSame(const Picture& before, const Picture& next)
{
    return before.frame.scenario == next.frame.scenario && before.view == next.view &&
           before.frame.history == next.frame.history && before.frame.move() == next.frame.move() &&
           before.captions == next.captions && before.heatmap.field &&
           before.frame.longRun.goals == next.frame.longRun.goals && !next.view.wantsExactNumbers() &&
           !before.heatmap.commonScale && !next.heatmap.commonScale;
}

} // namespace

BoardView::BoardView(Inspector& inspector, BoardTools& tools, const Experiments& experiments)
    : Canvas(tr("Board")), m_inspector(inspector), m_tools(tools), m_experiments(experiments)
{
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(170, 200);

    connect(&inspector.view(), &WalkView::pictureChanged, this, &BoardView::takePicture);
    connect(&inspector.view(), &WalkView::progressChanged, this,
            [this] { followProgress(m_inspector.view()); });
    connect(&inspector.view(), &WalkView::moveChanged, &m_restTimer, &QTimer::stop);
    for (const auto signal : {&Inspector::squareChanged, &Inspector::attentionChanged,
                              &Inspector::litSquareChanged, &Inspector::flowChanged})
        connect(&inspector, signal, this, &BoardView::updateOverlays);
    connect(&tools, &BoardTools::drawnJumpChanged, this, &BoardView::updateOverlays);
    connect(&experiments, &Experiments::dropMoved, this, &BoardView::updateOverlays);

    m_restTimer.setSingleShot(true);
    connect(&m_restTimer, &QTimer::timeout, this, [this] {
        if (const auto square = squareAt(m_pointer))
            m_inspector.pointAt(*square);
        // Someone who is drawing holes or goals needs to go on seeing the board.
        if (m_tools.tool() != Tool::Start)
            m_inspector.setPointedAt(false);
    });
}

std::optional<BoardGeometry> BoardView::boardGeometry() const
{
    return sheet() ? std::optional(sheet()->boards().front().geometry) : std::nullopt;
}

void BoardView::zoomBy(double factor)
{
    if (const auto geometry = boardGeometry())
        setZoom(geometry->zoomedAbout(geometry->viewport().center(), factor));
}

void BoardView::takePicture()
{
    const SharedPicture before = std::exchange(m_picture, m_inspector.view().picture());
    if (before && before->drawnSize() != m_picture->drawnSize())
        m_zoom = {};
    setAccessibleDescription(
        tr("%1. %2. The table view has the numbers.")
            .arg(walkTitle(m_picture->scenario(), m_picture->names), m_picture->heatmap.caption));
    if (before && boardsLookTheSame(*before, *m_picture) && !m_inspector.hasAttention())
        keepImage();
    else
        leadOn(m_inspector.view());
}

std::optional<Explanation> BoardView::explanation() const
{
    return m_inspector.hasAttention() && m_picture && m_picture->heatmap.field ? m_inspector.explanation()
                                                                               : std::nullopt;
}

std::optional<Sheet> BoardView::makeSheet() const
{
    return boardSheet(m_picture, m_zoom, lookUnder(explanation()));
}

void BoardView::paintOver(QPainter& painter, const Sheet& sheet) const
{
    const PlacedBoard& board = sheet.boards().front();
    const BoardContext context = board.contextIn(sheet.style());
    if (m_zoom.factor > 1)
        painter.setClipRect(board.geometry.room());
    if (const std::optional<Explanation> shown = explanation())
        paintExplanation(painter, context, *shown, m_inspector.litSquare());
    else if (const auto square = m_inspector.square())
        paintOutline(painter, context, *square);
    if (const std::optional<BoardTools::Arrow>& jump = m_tools.drawnJump()) {
        painter.setRenderHint(QPainter::Antialiasing);
        paintJump(painter, context, jump->from, jump->to, sheet.style().colors().accent);
    }
    if (!m_experiments.droppedPath().empty() && m_inspector.view().isCurrent())
        paintRandomWalk(painter, context, m_experiments.droppedPath(), m_experiments.droppedMoves());
}

void BoardView::updateOverlays()
{
    if (sheet() && sheet()->boards().front().look != lookUnder(explanation()))
        redraw();
    // While a new picture is on its way, painting the old one first would only delay it.
    else if (m_inspector.view().isCurrent())
        update();
}

bool BoardView::event(QEvent* event)
{
    if (const auto* pinch = dynamic_cast<QNativeGestureEvent*>(event);
        pinch != nullptr && pinch->gestureType() == Qt::ZoomNativeGesture) {
        zoomAbout(pinch->position(), 1 + pinch->value());
        return true;
    }
    return Canvas::event(event);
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
        m_inspector.togglePinOn(square);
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
    if (m_drag == Drag::Pan && geometry)
        setZoom(geometry->pannedBy(distance));
    else if (m_drag == Drag::Stroke && geometry)
        m_tools.continueStroke(geometry->squaresAlong(m_pointer - distance, m_pointer));
    else if (m_drag == Drag::Scrub)
        chooseMoveAtPointer();
    else if (m_drag == Drag::None)
        followPointer();
}

void BoardView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->buttons().testAnyFlags(Qt::LeftButton | Qt::MiddleButton))
        return;
    if (std::exchange(m_drag, Drag::None) == Drag::Stroke)
        m_tools.endStroke();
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
        m_restTimer.start(m_inspector.hasAttention() ? nextRest : firstRest);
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
    m_restTimer.stop();
    m_inspector.setPointedAt(false);
}

std::optional<Square> BoardView::squareAt(QPointF point) const
{
    const std::optional<BoardGeometry> geometry = boardGeometry();
    return geometry ? geometry->squareAt(point) : std::nullopt;
}

} // namespace knightfall
