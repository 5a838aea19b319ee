#include "ui/window/explore/chart_view.h"

#include "ui/paint/chart_painter.h"
#include "ui/text/tr.h"
#include "ui/window/explore/experiments.h"
#include "ui/window/state/player.h"
#include "ui/window/state/walk_view.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/layouts.h"

#include <QAction>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QToolButton>

namespace knightfall {

ChartView::ChartView(const WalkView& view, Player& player, const Experiments& experiments,
                     QAction* logarithmic, QWidget* parent)
    : QWidget(parent), m_view(view), m_player(player), m_experiments(experiments)
{
    setAccessibleName(tr("Chart of survival and of loss per move"));
    setMinimumHeight(76);

    QToolButton* log = actionButton(logarithmic, Look::Link);
    log->setCursor(Qt::ArrowCursor);
    setLayout(column({{log, 0, Qt::AlignTop | Qt::AlignRight}}, 0, margins::bar));

    connect(&view, &WalkView::pictureChanged, this, [this, log] {
        const Pictures& pictures = m_view.pictures();
        const bool isOverMoves = chartsTheMoves(pictures);
        setVisible(hasChart(pictures));
        log->setVisible(isOverMoves);
        if (const Qt::CursorShape shape = isOverMoves ? Qt::SizeHorCursor : Qt::ArrowCursor;
            cursor().shape() != shape)
            setCursor(shape);
        update();
    });
    connect(&experiments, &Experiments::simulationChanged, this, qOverload<>(&QWidget::update));
}

void ChartView::paintEvent(QPaintEvent* /*event*/)
{

    const SharedPicture& picture = m_view.picture();
    if (!picture)
        return;
    // Just after an edit, a quick simulation can be here before the picture that it belongs to.
    const Outcome<Simulation>& simulation = m_experiments.simulation();
    const bool matches = simulation && picture->frame.scenario == m_view.document().sharedScenario();
    QPainter painter(this);
    paintChart(painter, m_view.pictures(), Style(picture->view, devicePixelRatioF(), palette()), chartArea(),
               matches ? &*simulation : nullptr);
}

void ChartView::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void ChartView::mouseMoveEvent(QMouseEvent* event)
{
    if (const Pictures pictures = m_view.pictures();
        pictures.main && chartsTheMoves(pictures) && event->buttons().testFlag(Qt::LeftButton))
        m_player.scrubTo(ChartLayout(pictures, chartArea()).totals.moveAt(event->position().x()));
}

QRectF ChartView::chartArea() const
{
    return rect().adjusted(8, 7, -8, -3);
}

} // namespace knightfall
