#include "ui/window/explore/explore.h"

#include "ui/window/commands/clipboard.h"
#include "ui/window/explore/answer_panel.h"
#include "ui/window/explore/board_area.h"
#include "ui/window/explore/board_view.h"
#include "ui/window/explore/chart_view.h"
#include "ui/window/explore/compared_boards.h"
#include "ui/window/explore/detail_pages.h"
#include "ui/window/explore/experiments.h"
#include "ui/window/explore/inspector.h"
#include "ui/window/explore/layer_table.h"
#include "ui/window/explore/side_panel.h"
#include "ui/window/explore/sum_page.h"
#include "ui/window/state/player.h"
#include "ui/window/state/walk_view.h"
#include "ui/window/widgets/labels.h"
#include "ui/window/widgets/layouts.h"
#include "ui/window/widgets/number_box.h"
#include "ui/window/widgets/player_controls.h"
#include "ui/window/widgets/track_slider.h"

#include <QLabel>

namespace knightfall {
namespace {

QWidget* makeBoardArea(const ExploreModels& models, const ExploreActions& actions, Clipboard& clipboard)
{
    auto* board = new BoardView(models.inspector, models.tools, models.experiments);
    QObject::connect(board, &BoardView::moveChosen, &models.player, &Player::scrubTo);
    QObject::connect(board, &BoardView::askedAbout, &models.view, &WalkView::toggleAsked);
    QObject::connect(board, &BoardView::keyClicked, board, [&view = models.view] {
        view.setOption(&ViewOptions::scale, view.options().scale == Scale::Fade ? Scale::Move : Scale::Fade);
    });
    QObject::connect(actions.zoomIn, &QAction::triggered, board, [board] { board->zoomBy(1.5); });
    QObject::connect(actions.zoomOut, &QAction::triggered, board, [board] { board->zoomBy(1 / 1.5); });
    QObject::connect(actions.zoomToFit, &QAction::triggered, board, [board] { board->zoomBy(0); });
    auto* boards =
        new ComparedBoards(models.view, models.notices, board, actions.swap, actions.stopComparing);
    return new BoardArea(models.view, boards, new LayerTable(models.inspector, clipboard), actions.tools,
                         actions.table);
}

QWidget* makeSidePanel(const ExploreModels& models, const ExploreActions& actions)
{
    Inspector& inspector = models.inspector;
    Experiments& experiments = models.experiments;
    QWidget* square = new SumPage(inspector, actions);
    QWidget* simulation = simulationPage(experiments, models.view, actions);
    auto* panel = new SidePanel(new AnswerPanel(models.view, actions.copyFraction),
                                new ChartView(models.view, models.player, experiments, actions.logChart),
                                {square, longRunPage(experiments, models.view), simulation});
    QObject::connect(&experiments, &Experiments::randomWalksRequested, panel,
                     [panel, simulation] { panel->showPage(simulation); });
    QObject::connect(&inspector, &Inspector::pinnedChanged, panel, [panel, square, &inspector] {
        if (inspector.isPinned())
            panel->showPage(square);
    });
    return panel;
}

QWidget* makeMovesBar(const WalkView& view, Player& player, const QList<QAction*>& actions)
{
    TrackSlider* slider = playerSlider(player, tr("Shown move"));
    auto* number = new NumberBox(tr("Move"), 0, limits::moves);
    QLabel* total = plainLabel("Last move");
    const auto follow = [&view, number, total] {
        number->showNumber(view.move(), view.lastMove());
        total->setText(tr("of %1").arg(countText(view.lastMove())));
    };
    follow();
    QObject::connect(&player.steps(), &Steps::changed, number, follow);
    QObject::connect(&view, &WalkView::pictureChanged, slider,
                     [&view, slider] { slider->setComputed(view.picture()->frame.history->computed()); });
    QObject::connect(number, &QSpinBox::valueChanged, &player, &Player::scrubTo);
    return playerBar(
        actions, slider, row({new QLabel(tr("After move")), number, total}),
        speedBox(player, tr("Speed"), [](int moves) { return tr("%1/s").arg(movesText(moves)); }));
}

} // namespace

ExplorePage::ExplorePage(const ExploreModels& models, const ExploreActions& actions, Clipboard& clipboard)
    : m_boardArea(makeBoardArea(models, actions, clipboard))
{
    QLayout* middle = row({{m_boardArea, 13}, divider(Qt::Vertical), {makeSidePanel(models, actions), 7}}, 0);
    setLayout(column(
        {{middle, 1}, divider(Qt::Horizontal), makeMovesBar(models.view, models.player, actions.player)}));
}

} // namespace knightfall
