#include "ui/window/explore/explore.h"

#include "ui/picture/maps.h"
#include "ui/window/commands/clipboard.h"
#include "ui/window/dialogs/moves_dialog.h"
#include "ui/window/explore/answer_panel.h"
#include "ui/window/explore/board_area.h"
#include "ui/window/explore/board_tools.h"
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
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/layouts.h"
#include "ui/window/widgets/player_controls.h"

#include <QToolButton>

namespace knightfall {
namespace {

QWidget* makeBoardArea(const ExploreModels& models, const ExploreActions& actions)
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
    QObject::connect(actions.zoomToFit, &QAction::triggered, board, &BoardView::zoomToFit);
    auto* boards =
        new ComparedBoards(models.view, models.notices, board, actions.swap, actions.stopComparing);
    return new BoardArea(models.view, models.tools, boards, new MatrixView(models.view),
                         new KeyView(models.view, *board), actions);
}

/// The words on random walks stand beneath the chart while there are any, or in place of a chart.
QWidget* makeChartPage(const ExploreModels& models, const ExploreActions& actions)
{
    Experiments& experiments = models.experiments;
    QWidget* simulation = simulationPage(experiments, models.view, actions);
    QWidget* page = widgetWith(column({chartChoice(models.view, actions.logChart),
                                       {new ChartView(models.view, models.player, experiments), 3},
                                       {simulation, 2}}));
    page->setAccessibleName(tr("Chart"));
    simulation->hide();
    const auto follow = [simulation, &experiments, &view = models.view] {
        const bool hasChart = !view.picture() || view.pictures().chart() != Chart::None;
        simulation->setVisible(experiments.hasRandomWalks() || !hasChart);
    };
    QObject::connect(&experiments, &Experiments::simulationChanged, page, follow);
    QObject::connect(&experiments, &Experiments::dropMoved, page, follow);
    QObject::connect(&models.view, &WalkView::pictureChanged, page, follow);
    return page;
}

QWidget* makeSidePanel(const ExploreModels& models, const ExploreActions& actions, Clipboard& clipboard)
{
    Inspector& inspector = models.inspector;
    QWidget* chart = makeChartPage(models, actions);
    QWidget* table = widgetWith(row({new LayerTable(inspector, clipboard)}, 0, margins::bar));
    table->setAccessibleName(tr("Table"));
    QSizePolicy widens = table->sizePolicy();
    widens.setHorizontalStretch(1);
    table->setSizePolicy(widens);
    auto* move = new MovePage(inspector, models.tools, new SumPage(inspector, actions));
    auto* panel =
        new SidePanel(new AnswerPanel(models.view, actions.copyFraction), move,
                      {chart, table, longRunPage(models.view)}, actionButton(actions.simulate, Look::Link));
    QObject::connect(move, &MovePage::briefHeightChanged, panel, &SidePanel::limitMoveHeight);
    QObject::connect(actions.table, &QAction::triggered, panel, [panel, table] {
        panel->togglePage(table);
        if (table->isVisible())
            table->findChild<LayerTable*>()->setFocus();
    });
    QObject::connect(&models.experiments, &Experiments::randomWalksRequested, panel,
                     [panel, chart] { panel->showPage(chart); });
    QObject::connect(&inspector, &Inspector::pinnedChanged, panel, [panel, &inspector] {
        if (inspector.isPinned())
            panel->showMove();
    });
    QObject::connect(&models.view, &WalkView::pictureChanged, panel,
                     [panel, &view = models.view] { panel->setNarrow(view.pictures().kept != nullptr); });
    const auto showCurve = [panel, chart, &view = models.view] {
        if (view.options().vary)
            panel->showPage(chart);
    };
    showCurve();
    QObject::connect(&models.document, &ScenarioDocument::replaced, panel, showCurve);
    return panel;
}

/// The bar of the moves, which is hidden while nothing that is shown depends on the move.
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
    : m_boardArea(makeBoardArea(models, actions))
{
    QLayout* middle =
        row({{m_boardArea, 13}, divider(Qt::Vertical), makeSidePanel(models, actions, clipboard)}, 0);
    setLayout(column({{middle, 1}, makeMovesBar(models.view, models.player, actions)}));
}

} // namespace knightfall
