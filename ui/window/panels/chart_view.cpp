#include "ui/window/panels/chart_view.h"

#include "ui/render/paint/chart_painter.h"
#include "ui/window/chrome/actions.h"
#include "ui/window/chrome/controls.h"
#include "ui/window/model/session.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>
#include <QVBoxLayout>

namespace knightfall {

ChartView::ChartView(Session& session, const Actions& actions, QWidget* parent)
    : QWidget(parent), m_session(session)
{
    setAccessibleName("Chart of survival and of loss per move");
    setMinimumHeight(150);
    setCursor(Qt::SizeHorCursor);
    auto* corner = new QVBoxLayout(this);
    corner->setContentsMargins(0, 1, 16, 0);
    QToolButton* log = actionButton(actions.logChart, Relief::Raised);
    log->setCursor(Qt::ArrowCursor);
    corner->addWidget(log, 0, Qt::AlignTop | Qt::AlignRight);

    // A frame that only adds exact figures has the same history, and the same chart.
    connect(&session.model, &WalkModel::frameChanged, this,
            [this, drawn = std::shared_ptr<const History>()]() mutable {
                if (const auto& history = m_session.model.frame()->history;
                    std::exchange(drawn, history) != history)
                    update();
            });
    connect(&session.model, &WalkModel::viewChanged, this, qOverload<>(&QWidget::update));
    connect(&session.experiments, &Experiments::changed, this, [this] {
        if (m_session.model.isCurrent())
            update();
    });
}

void ChartView::paintEvent(QPaintEvent* /*event*/)
{
    const Frame* frame = m_session.model.frame();
    if (frame == nullptr)
        return;
    // Just after an edit, a quick simulation can be here before the frame that it belongs to.
    const std::optional<Simulation>& simulation = m_session.experiments.simulation().value;
    const bool matches = simulation && std::ssize(simulation->survivors) == frame->scenario->moves + 1;
    QPainter painter(this);
    paintChart(painter, *frame, Style(m_session.model.view(), devicePixelRatioF(), palette()), chartArea(),
               matches ? &*simulation : nullptr);
}

void ChartView::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void ChartView::mouseMoveEvent(QMouseEvent* event)
{
    if (const Frame* frame = m_session.model.frame();
        frame != nullptr && event->buttons().testFlag(Qt::LeftButton))
        m_session.player.scrubTo(chartMoveAt(*frame, chartArea(), event->position().x()));
}

QRectF ChartView::chartArea() const
{
    return rect().adjusted(8, 5, -8, -4);
}

} // namespace knightfall
