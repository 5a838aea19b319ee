#include "ui/window/explore/explore.h"

#include "ui/picture/maps.h"
#include "ui/window/commands/clipboard.h"
#include "ui/window/dialogs/moves_dialog.h"
#include "ui/window/explore/answer_panel.h"
#include "ui/window/explore/board_area.h"
#include "ui/window/explore/board_view.h"
#include "ui/window/explore/chart_view.h"
#include "ui/window/explore/compared_boards.h"
#include "ui/window/explore/detail_pages.h"
#include "ui/window/explore/experiments.h"
#include "ui/window/explore/inspector.h"
#include "ui/window/explore/key_view.h"
#include "ui/window/explore/layer_table.h"
#include "ui/window/explore/matrix_view.h"
#include "ui/window/explore/move_page.h"
#include "ui/window/explore/move_slider.h"
#include "ui/window/explore/side_panel.h"
#include "ui/window/explore/sum_page.h"
#include "ui/window/state/player.h"
#include "ui/window/state/walk_view.h"
#include "ui/window/widgets/layouts.h"
#include "ui/window/widgets/player_controls.h"

namespace knightfall {
namespace {

QWidget* makeBoardArea(const ExploreModels& models, const ExploreActions& actions, Clipboard& clipboard)
{
    auto* board = new BoardView(models.inspector, models.tools, models.experiments);
    QObject::connect(board, &BoardView::moveChosen, &models.player, &Player::scrubTo);
    QObject::connect(board, &BoardView::askedAbout, &models.view, &WalkView::toggleAsked);
    QObject::connect(&models.tools, &BoardTools::ownMovesWanted, board,
                     [board, document = &models.document](Square square) {
                         MovesDialog::showFor(*document, board->window(), square);
                     });
    QObject::connect(actions.zoomIn, &QAction::triggered, board, [board] { board->zoomBy(1.5); });
    QObject::connect(actions.zoomOut, &QAction::triggered, board, [board] { board->zoomBy(1 / 1.5); });
    QObject::connect(actions.zoomToFit, &QAction::triggered, board, [board] { board->zoomBy(0); });
    auto* boards =
        new ComparedBoards(models.view, models.notices, board, actions.swap, actions.stopComparing);
    return new BoardArea(models.view, models.tools, boards, new LayerTable(models.inspector, clipboard),
                         new MatrixView(models.view), new KeyView(models.view, *board), actions);
}

QWidget* makeSidePanel(const ExploreModels& models, const ExploreActions& actions)
{
    Inspector& inspector = models.inspector;
    Experiments& experiments = models.experiments;
    QWidget* move = new MovePage(inspector, models.tools, new SumPage(inspector, actions));
    QWidget* chart = widgetWith(column({chartChoice(models.view, actions.logChart),
                                        {new ChartView(models.view, models.player, experiments), 3},
                                        {simulationPage(experiments, models.view, actions), 2}}));
    chart->setAccessibleName(tr("Chart and simulation"));
    auto* panel = new SidePanel(new AnswerPanel(models.view, actions.copyFraction),
                                {move, chart, longRunPage(models.view)}, actions.table);
    QObject::connect(&experiments, &Experiments::randomWalksRequested, panel,
                     [panel, chart] { panel->showPage(chart); });
    QObject::connect(&inspector, &Inspector::pinnedChanged, panel, [panel, move, &inspector] {
        if (inspector.isPinned())
            panel->showPage(move);
    });
    return panel;
}

/// It is hidden while nothing that is shown depends on the move.
QWidget* makeMovesBar(WalkView& view, Player& player, const ExploreActions& actions)
{
    auto* slider = new MoveSlider(view, player);
    QWidget* bar = playerBar(actions.player, row({slider}));
    QObject::connect(actions.goToMove, &QAction::triggered, slider, &MoveSlider::askForMove);
    QObject::connect(&view, &WalkView::pictureChanged, bar, [&view, bar] {
        bar->setVisible(dependsOnMove(view.picture()->view, view.picture()->scenario()));
    });
    return bar;
}

} // namespace

ExplorePage::ExplorePage(const ExploreModels& models, const ExploreActions& actions, Clipboard& clipboard)
    : m_boardArea(makeBoardArea(models, actions, clipboard))
{
    QLayout* middle = row({{m_boardArea, 13}, divider(Qt::Vertical), {makeSidePanel(models, actions), 7}}, 0);
    setLayout(column({{middle, 1}, makeMovesBar(models.view, models.player, actions)}));
}

} // namespace knightfall
