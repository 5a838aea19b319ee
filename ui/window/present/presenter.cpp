#include "ui/window/present/presenter.h"

#include "ui/export/export_job.h"
#include "ui/paint/lettering.h"
#include "ui/text/tr.h"
#include "ui/window/explore/board_tools.h"
#include "ui/window/explore/experiments.h"
#include "ui/window/explore/inspector.h"
#include "ui/window/widgets/canvas.h"
#include "ui/window/method/lesson.h"
#include "ui/window/state/notices.h"
#include "ui/window/state/pages.h"
#include "ui/window/state/walk_view.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QShortcut>

namespace knightfall {

Presenter::Presenter(WalkView& view, Inspector& inspector, BoardTools& tools, const Experiments& experiments,
                     Lesson& lesson, const Pages& pages, const Notices& notices)
    : m_view(view), m_inspector(inspector), m_tools(tools), m_experiments(experiments), m_lesson(lesson),
      m_pages(pages), m_picture(view.picture())
{
    setAccessibleName(tr("Presentation"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    m_motion.setKeyValues({{0, 0.0}, {1, 1.0}});
    m_messageTime.setSingleShot(true);
    m_messageTime.setInterval(5000);
    // A slide has no box to type in, so the value that practice has hidden becomes the class's guess.
    if (showsLesson() && lesson.program().awaitsAnswer())
        view.setOption(&ViewOptions::hidesAnswer, true);
    lesson.change(&Program::endPractice);

    connect(&view, &WalkView::pictureChanged, this, &Presenter::takePicture);
    connect(&view, &WalkView::optionsChanged, this, &Presenter::redraw);
    connect(&experiments, &Experiments::dropMoved, this, qOverload<>(&QWidget::update));
    connect(&experiments, &Experiments::simulationChanged, this, [this] {
        if (m_experiments.simulation())
            m_view.setOption(&ViewOptions::chart, true);
        redraw();
    });
    connect(&lesson, &Lesson::changed, this, &Presenter::redraw);
    connect(&pages, &Pages::changed, this, &Presenter::redraw);
    connect(&notices, &Notices::posted, this, [this](const Notice& notice) { say(notice.text); });
    connect(&m_motion, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&m_messageTime, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    addKeys();
    sayKeys();
}

void Presenter::addKeys()
{
    // Unlike a key event, a shortcut also knows a key by its Latin letter, whatever the keyboard's layout.
    const auto add = [this](const QList<QKeySequence>& keys, const std::function<void()>& act) {
        auto* shortcut = new QShortcut(this);
        shortcut->setKeys(keys);
        connect(shortcut, &QShortcut::activated, this, act);
    };
    add({Qt::Key_B, Qt::Key_Period}, [this] { m_view.setOption(&ViewOptions::hidesAnswer, !hidesAnswer()); });
    add({Qt::Key_C}, [this] { toggleChart(); });
    add({Qt::Key_Question}, [this] { sayKeys(); });
}

bool Presenter::hidesAnswer() const
{
    return m_view.options().hidesAnswer;
}

void Presenter::toggleChart()
{
    if (showsLesson()) {
        say(tr("The chart belongs to the walk, which F2 shows."));
        return;
    }
    if (hidesAnswer()) {
        say(tr("The chart would give the answer away. B shows the answer first."));
        return;
    }
    // The chart and a pinned sum share one place.
    const bool showsChart = !m_view.options().chart || m_inspector.isPinned();
    m_inspector.unpin();
    m_view.setOption(&ViewOptions::chart, showsChart);
}

bool Presenter::showsLesson() const
{
    return m_pages.current() == Page::Method;
}

SlideCanvas::Surface Presenter::surface() const
{
    return {size() * devicePixelRatioF(), palette()};
}

std::unique_ptr<WalkSlide> Presenter::walkSlide() const
{
    const std::optional<Pin> pin = pinOf(m_view.options());
    WalkSlide::Options options{m_view.options().chart && !pin, pin, hidesAnswer()};
    if (options.chart && m_experiments.simulation() &&
        m_view.picture()->frame.scenario == m_view.document().sharedScenario())
        options.simulation = std::make_shared<Simulation>(*m_experiments.simulation());
    return std::make_unique<WalkSlide>(m_view.pictures(), surface(), options);
}

std::unique_ptr<LessonSlide> Presenter::lessonSlide() const
{
    std::shared_ptr<Program> program = m_lesson.program().clone();
    if (hidesAnswer())
        program->withhold();
    return std::make_unique<LessonSlide>(program, m_lesson.language(), QString(), surface(), std::nullopt);
}

std::shared_ptr<const Drawing> Presenter::slide() const
{
    if (!m_slide && showsLesson())
        m_slide = lessonSlide();
    else if (!m_slide && m_view.picture())
        m_slide = walkSlide();
    return m_slide;
}

double Presenter::scaleOf(const Drawing& slide) const
{
    return slide.style().pixelRatio() / devicePixelRatioF();
}

QRectF Presenter::rectOf(Square square) const
{
    const auto& shown = dynamic_cast<const WalkSlide&>(*slide());
    return QTransform::fromScale(scaleOf(shown), scaleOf(shown))
        .mapRect(shown.geometry(Side::Main).rect(square));
}

void Presenter::takePicture()
{
    const SharedPicture before = std::exchange(m_picture, m_view.picture());
    const bool isSameWalk = before && showSameWalk(*before, *m_picture) && !showsLesson();
    const int step = isSameWalk ? m_picture->frame.move() - before->frame.move() : 0;
    if (step == 1 && m_view.hasMotion() && m_view.transition() >= slowStep && !m_image.isNull()) {
        m_before = m_image;
        m_motion.stop();
        m_motion.setDuration(static_cast<int>(m_view.transition().count()));
        m_motion.start();
    } else if (step != 0 || !isSameWalk) {
        m_motion.stop();
    }
    m_flight = {};
    m_slide.reset();
    m_image = {};
    update();
}

void Presenter::redraw()
{
    m_motion.stop();
    takePicture();
}

bool Presenter::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::PaletteChange)
        redraw();
    // A message covers the foot of the slide, so it goes as soon as the teacher carries on.
    if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::MouseButtonPress) {
        m_messageTime.stop();
        update();
    }
    // The window has a use of its own for Esc.
    if (const auto* key = dynamic_cast<QKeyEvent*>(event);
        key != nullptr && event->type() == QEvent::ShortcutOverride && key->key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void Presenter::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const bool isMoving = m_motion.state() == QAbstractAnimation::Running;
    if (!slide()) {
        painter.fillRect(rect(), palette().base());
        return;
    }
    if (m_image.isNull()) {
        m_image = m_slide->toImage();
        m_image.setDevicePixelRatio(devicePixelRatioF());
        m_flight = isMoving ? m_slide->flight() : Drawing::Flight();
    }
    painter.drawImage(0, 0, m_image);
    if (isMoving) {
        const double progress = m_motion.currentValue().toDouble();
        painter.save();
        painter.setOpacity(1 - QEasingCurve(QEasingCurve::InOutQuart).valueForProgress(progress));
        painter.drawImage(0, 0, m_before);
        painter.setOpacity(1);
        painter.scale(scaleOf(*m_slide), scaleOf(*m_slide));
        if (m_flight)
            m_flight(painter, progress);
        painter.restore();
    }
    paintDroppedPiece(painter);
    if (m_messageTime.isActive())
        paintMessage(painter);
}

void Presenter::paintDroppedPiece(QPainter& painter) const
{
    const auto* walk = dynamic_cast<const WalkSlide*>(m_slide.get());
    if (walk == nullptr || m_experiments.droppedPath().empty() || !m_view.isCurrent())
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scaleOf(*walk), scaleOf(*walk));
    paintRandomWalk(painter, {*m_picture, walk->style(), walk->geometry(Side::Main)},
                    m_experiments.droppedPath(), m_experiments.droppedMoves());
    painter.restore();
}

void Presenter::paintMessage(QPainter& painter) const
{
    const Colors& colors = m_slide->style().colors();
    const double barHeight = std::round(height() / 22.0);
    const QRectF bar(0, height() - barHeight, width(), barHeight);
    painter.fillRect(bar, colors.ink);
    drawFitted(painter, bar.center(), Qt::AlignCenter, m_message, colors.paper, scaledFont(barHeight / 2),
               bar.width() - 20);
}

void Presenter::say(const QString& text)
{
    m_message = text;
    m_messageTime.start();
    update();
}

void Presenter::sayKeys()
{
    QStringList keys{tr("Page Down and Page Up step"),
                     hidesAnswer() ? tr("B shows the answer") : tr("B hides the answer")};
    if (showsLesson())
        keys += tr("F2 shows the walk");
    else
        keys += {tr("C shows the chart"), tr("Right-click explains a square")};
    keys += tr("Esc leaves");
    say(keys.join("   ·   "));
}

void Presenter::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        emit leaveRequested();
    else
        QWidget::keyPressEvent(event);
}

void Presenter::mousePressEvent(QMouseEvent* event)
{
    // What the click changes makes a new slide, so this one is kept until the click is over.
    const std::shared_ptr<const Drawing> shown = slide();
    if (const auto* walk = dynamic_cast<const WalkSlide*>(shown.get()))
        clickWalk(*walk, *event);
    else if (const auto* lesson = dynamic_cast<const LessonSlide*>(shown.get()))
        clickLesson(*lesson, *event);
}

void Presenter::clickLesson(const LessonSlide& shown, const QMouseEvent& event)
{
    if (event.button() != Qt::LeftButton)
        return;
    const QPointF point = event.position() / scaleOf(shown);
    m_lesson.click(shown.room(), point);
}

void Presenter::clickWalk(const WalkSlide& shown, const QMouseEvent& event)
{
    const QPointF point = event.position() / scaleOf(shown);
    const std::optional<Square> square = shown.geometry(Side::Main).squareAt(point);
    if (event.button() == Qt::RightButton) {
        if (square && !(m_inspector.isPinned() && m_inspector.square() == square))
            m_inspector.pin(*square);
        else
            m_inspector.unpin();
    } else if (square && m_picture->frame.region.contains(*square)) {
        m_tools.setTool(startTool);
        m_tools.beginStroke(*square);
    } else if (m_view.pictures().kept && shown.geometry(Side::Kept).squareAt(point)) {
        say(tr("Board B is kept as it is. A click on A sets its start."));
    }
}

void Presenter::mouseMoveEvent(QMouseEvent* event)
{
    if (event->position().y() > height() * 0.98)
        sayKeys();
}

} // namespace knightfall
