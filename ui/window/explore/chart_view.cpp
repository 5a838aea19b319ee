#include "ui/window/explore/chart_view.h"

#include "ui/paint/chart_painter.h"
#include "ui/text/tr.h"
#include "ui/text/wording.h"
#include "ui/window/explore/experiments.h"
#include "ui/window/state/player.h"
#include "ui/window/state/walk_view.h"
#include "ui/window/widgets/choices.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/layouts.h"

#include <QAction>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>

namespace knightfall {

QLayout* chartChoice(WalkView& view, QAction* logarithmic)
{
    auto* box = new FittedList(tr("What the chart runs over"));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(12);
    QToolButton* stop = withLook(textButton(tr("Stop the curve"), tr("Go back to the chart over the moves"),
                                            [&view] { view.setOption(&ViewOptions::vary, std::nullopt); }),
                                 Look::Link);
    QToolButton* log = actionButton(logarithmic, Look::Link);
    // The first choice is the chart over the moves, which varies nothing.
    const auto offered = std::make_shared<std::vector<std::optional<Variation>>>();
    QObject::connect(&view, &WalkView::pictureChanged, box, [&view, box, stop, log, offered] {
        const Picture& picture = *view.picture();
        const std::optional<Variation>& chosen = picture.view.vary;
        std::vector<std::optional<Variation>> all{std::nullopt};
        for (const Variation& variation : variationsFor(picture.scenario()))
            all.push_back(chosen && chosen->move == variation.move ? chosen : variation);
        if (std::ranges::count(all, chosen) == 0)
            all.push_back(chosen);
        if (std::exchange(*offered, all) != all) {
            box->clear();
            for (const std::optional<Variation>& each : all)
                box->addItem(each ? tr("The answer against %1").arg(variedName(*each)) : tr("Move by move"));
        }
        box->setCurrentIndex(static_cast<int>(std::ranges::find(all, chosen) - all.begin()));
        const Outcome<SharedCurve>& curve = picture.frame.curve;
        stop->setVisible(chosen && (curve ? !(*curve)->isComplete : curve.isPending()));
        log->setVisible(chosen || runsOverMoves(view.pictures().chart()));
    });
    QObject::connect(box, &QComboBox::activated, box, [&view, offered](int index) {
        ViewOptions changed = view.document().chosenOptions();
        changed.vary = offered->at(static_cast<std::size_t>(index));
        // Whoever asks for a curve wants it on the slide too.
        changed.chart = changed.chart || changed.vary;
        view.setOptions(changed);
    });
    return row({{box, 1}, stop, log}, spacing::tight,
               margins::bar - QMargins(0, 0, 0, margins::bar.bottom()));
}

ChartView::ChartView(const WalkView& view, Player& player, const Experiments& experiments)
    : m_view(view), m_player(player), m_experiments(experiments)
{
    setAccessibleName(tr("Chart of survival and of loss per move"));
    setMinimumHeight(76);

    connect(&view, &WalkView::pictureChanged, this, [this] {
        const Pictures& pictures = m_view.pictures();
        const bool isOverMoves = runsOverMoves(pictures.chart());
        setVisible(pictures.chart() != Chart::None);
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
    QPainter painter(this);
    paintChart(painter, m_view.pictures(), Style(picture->view, devicePixelRatioF(), palette()), chartArea(),
               m_experiments.simulationFor(*picture));
}

void ChartView::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void ChartView::mouseMoveEvent(QMouseEvent* event)
{
    if (const Pictures pictures = m_view.pictures();
        pictures.main && runsOverMoves(pictures.chart()) && event->buttons().testFlag(Qt::LeftButton))
        m_player.scrubTo(ChartLayout(pictures, chartArea()).totals.moveAt(event->position().x()));
}

QRectF ChartView::chartArea() const
{
    return rect().adjusted(8, 7, -8, -3);
}

} // namespace knightfall
