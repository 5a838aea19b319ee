#include "ui/window/present/presenter.h"

#include "ui/method/lesson_sheet.h"
#include "ui/paint/lettering.h"
#include "ui/sheets/walk_sheet.h"
#include "ui/text/tr.h"
#include "ui/window/explore/board_tools.h"
#include "ui/window/explore/experiments.h"
#include "ui/window/explore/inspector.h"
#include "ui/window/method/lesson.h"
#include "ui/window/state/notices.h"
#include "ui/window/state/pages.h"
#include "ui/window/state/walk_view.h"
#include "ui/window/widgets/canvas.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QShortcut>

namespace knightfall {

Presenter::Presenter(WalkView& view, Inspector& inspector, BoardTools& tools, const Experiments& experiments,
                     Lesson& lesson, const Pages& pages, const Notices& notices)
    : Canvas(tr("Presentation")), m_view(view), m_inspector(inspector), m_tools(tools),
      m_experiments(experiments), m_lesson(lesson), m_pages(pages)
{
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);

    m_messageTimer.setSingleShot(true);
    m_messageTimer.setInterval(5000);
    // A slide has no box to type in, so the value that practice has hidden becomes the class's guess.
    if (showsLesson() && lesson.program().awaitsAnswer())
        view.setOption(&ViewOptions::hidesAnswer, true);
    lesson.change(&Program::endPractice);

    connect(&view, &WalkView::pictureChanged, this, [this] { leadOn(m_view); });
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

    connect(&m_messageTimer, &QTimer::timeout, this, qOverload<>(&QWidget::update));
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

std::optional<Sheet> Presenter::makeSheet() const
{
    const QSize pixels = size() * devicePixelRatioF();
    const SheetSize screen{pixels.width(), pixels.height()};
    if (showsLesson()) {
        const std::shared_ptr<Program> program = m_lesson.program().clone();
        if (hidesAnswer())
            program->withhold();
        return lessonSheet(program, m_lesson.language(), {.size = screen, .palette = palette()});
    }
    if (!m_view.picture())
        return std::nullopt;
    const std::optional<Pin> pin = pinOf(m_view.options());
    WalkSheetOptions options{.size = screen,
                             .palette = palette(),
                             .chart = m_view.options().chart && !pin,
                             .pin = pin,
                             .hidesAnswer = hidesAnswer()};
    const Simulation* simulation = m_experiments.simulationFor(*m_view.picture());
    if (options.chart && simulation != nullptr)
        options.simulation = std::make_shared<Simulation>(*simulation);
    return walkSheet(m_view.pictures(), options);
}

void Presenter::paintOver(QPainter& painter, const Sheet& sheet) const
{
    if (!sheet.boards().empty() && !m_experiments.droppedPath().empty() && m_view.isCurrent())
        paintRandomWalk(painter, sheet.boards().front().contextIn(sheet.style()), m_experiments.droppedPath(),
                        m_experiments.droppedMoves());
    if (!m_messageTimer.isActive())
        return;
    const Colors& colors = sheet.style().colors();
    QRectF room({}, sheet.logicalSize() + QSizeF(1, 1));
    const QRectF bar = takeBottom(room, room.height() / 22);
    painter.fillRect(bar, colors.ink);
    drawFitted(painter, bar.center(), Qt::AlignCenter, m_message, colors.paper, scaledFont(bar.height() / 2),
               bar.width() - spacing::wide);
}

bool Presenter::event(QEvent* event)
{
    // A message covers the foot of the slide, so it goes as soon as the teacher carries on.
    if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::MouseButtonPress) {
        m_messageTimer.stop();
        update();
    }
    // The window has a use of its own for Esc.
    if (const auto* key = dynamic_cast<QKeyEvent*>(event);
        key != nullptr && event->type() == QEvent::ShortcutOverride && key->key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    return Canvas::event(event);
}

void Presenter::say(const QString& text)
{
    m_message = text;
    m_messageTimer.start();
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
    // The click may replace the sheet, so this one is kept until the click is over.
    const std::shared_ptr<const Sheet> shown = sheet();
    const QPointF point = onSheet(event->position());
    if (shown && !shown->boards().empty())
        clickWalk(*shown, point, event->button());
    else if (shown && showsLesson() && event->button() == Qt::LeftButton)
        m_lesson.click(roomOn(*shown, m_lesson.program()), point);
}

void Presenter::clickWalk(const Sheet& shown, QPointF point, Qt::MouseButton button)
{
    const PlacedBoard& board = shown.boards().front();
    const std::optional<Square> square = board.geometry.squareAt(point);
    if (button == Qt::RightButton) {
        m_inspector.togglePinOn(square);
    } else if (square && board.picture->frame.region.contains(*square)) {
        m_tools.setTool(Tool::Start);
        m_tools.beginStroke(*square);
    } else if (shown.boards().size() > 1 && shown.boards().back().geometry.squareAt(point)) {
        say(tr("Board B is kept as it is. A click on A sets its start."));
    }
}

void Presenter::mouseMoveEvent(QMouseEvent* event)
{
    if (event->position().y() > height() * 0.98)
        sayKeys();
}

} // namespace knightfall
