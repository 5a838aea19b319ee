#include "ui/window/main_window.h"

#include "ui/render/text/wording.h"
#include "ui/window/board/board_area.h"
#include "ui/window/board/board_view.h"
#include "ui/window/board/layer_table.h"
#include "ui/window/chrome/controls.h"
#include "ui/window/chrome/key_router.h"
#include "ui/window/chrome/theme.h"
#include "ui/window/model/preferences.h"
#include "ui/window/panels/answer_panel.h"
#include "ui/window/panels/chart_view.h"
#include "ui/window/panels/detail_pages.h"
#include "ui/window/panels/hint_bar.h"
#include "ui/window/panels/scenario_bar.h"
#include "ui/window/panels/side_panel.h"
#include "ui/window/panels/sum_page.h"
#include "ui/window/panels/timeline_bar.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDropEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>

namespace knightfall {
namespace {

QString droppedFile(const QDropEvent& event)
{
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.size() == 1 ? urls.front().toLocalFile() : QString();
}

} // namespace

MainWindow::MainWindow(Preferences& preferences, const WindowState& state, QWidget* parent)
    : QMainWindow(parent), m_preferences(preferences), m_session(state),
      m_files(this, m_session.document, m_session.view, m_session.notices, preferences),
      m_exporter(this, m_session.player, m_session.notices, preferences),
      m_paster(m_files, m_session.view, m_session.notices, preferences),
      m_clipboard(m_paster, m_session.view, m_session.notices)
{
    const ScenarioDocument& document = m_session.document;
    const WalkView& view = m_session.view;
    setWindowIcon(programIcon());
    setAcceptDrops(true);
    applyTheme(view.options().theme);
    layOut(fillMenus());
    restorePreferences();
    showTitle();
    if (state.unsaved)
        m_session.notices.warn(tr("This work had not been saved when Knightfall last ended."));

    for (const auto signal : {&ScenarioDocument::scenarioChanged, &ScenarioDocument::captionsChanged,
                              &ScenarioDocument::pathChanged, &ScenarioDocument::modifiedChanged}) {
        connect(&document, signal, this, &MainWindow::showTitle);
        connect(&document, signal, &m_rememberSoon, qOverload<>(&QTimer::start));
    }
    connect(&view, &WalkView::optionsChanged, this, [this, &view, theme = view.options().theme]() mutable {
        if (std::exchange(theme, view.options().theme) != view.options().theme)
            applyTheme(theme);
        showTitle();
    });
    // A logout or a power cut sends no close event.
    m_rememberSoon.setSingleShot(true);
    m_rememberSoon.setInterval(2000);
    connect(&m_rememberSoon, &QTimer::timeout, this, &MainWindow::remember);
}

MainWindow::~MainWindow()
{
    // The widgets refer to the models, so they must go first, and Qt would delete them last.
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
    delete menuBar();
}

MainWindow::Buttons MainWindow::fillMenus()
{
    auto& [notices, document, experiments, view, player, inspector, tools] = m_session;
    Buttons buttons;
    fillFileMenu(menuBar()->addMenu(tr("&File")), m_files, m_exporter);
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    buttons.copyFraction = addHistoryAndClipboard(edit, document, m_clipboard);
    buttons.tools = addBoardEditing(edit, document, tools, inspector);
    buttons.view = fillViewMenu(menuBar()->addMenu(tr("&View")), view);
    QMenu* walk = menuBar()->addMenu(tr("&Walk"));
    buttons.transport = addTransport(walk, player);
    buttons.explain = addExplaining(walk, inspector);
    buttons.simulation = addSimulating(walk, experiments, inspector);
    m_files.fillExamplesMenu(menuBar()->addMenu(tr("E&xamples")));
    fillHelpMenu(menuBar()->addMenu(tr("&Help")));
    return buttons;
}

BoardArea* MainWindow::makeBoardArea(const Buttons& buttons)
{
    auto* board = new BoardView(m_session.inspector, m_session.tools, m_session.experiments);
    connect(buttons.view.zoomIn, &QAction::triggered, board, [board] { board->zoomBy(1.5); });
    connect(buttons.view.zoomOut, &QAction::triggered, board, [board] { board->zoomBy(1 / 1.5); });
    connect(buttons.view.zoomToFit, &QAction::triggered, board, [board] { board->zoomBy(0); });
    return new BoardArea(m_session.view, board, new LayerTable(m_session.inspector, m_clipboard),
                         buttons.tools, buttons.view.table);
}

QWidget* MainWindow::makeSidePanel(const Buttons& buttons)
{
    Inspector& inspector = m_session.inspector;
    Experiments& experiments = m_session.experiments;
    QWidget* square = new SumPage(inspector, buttons.explain);
    QWidget* simulation = simulationPage(experiments, m_session.view, buttons.simulation);
    auto* panel = new SidePanel(new AnswerPanel(m_session.view, buttons.copyFraction),
                                new ChartView(m_session.player, experiments, buttons.view.logChart),
                                {square, longRunPage(experiments), simulation});
    connect(&experiments, &Experiments::randomWalksRequested, panel,
            [panel, simulation] { panel->showPage(simulation); });
    connect(&inspector, &Inspector::pinnedChanged, panel, [panel, square, &inspector] {
        if (inspector.isPinned())
            panel->showPage(square);
    });
    return panel;
}

void MainWindow::layOut(const Buttons& buttons)
{
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new ScenarioBar(m_session.document, m_session.view));
    column->addWidget(divider(Qt::Horizontal));

    auto* middle = new QHBoxLayout;
    column->addLayout(middle, 1);
    BoardArea* board = makeBoardArea(buttons);
    middle->addWidget(board, 13);
    middle->addWidget(divider(Qt::Vertical));
    middle->addWidget(makeSidePanel(buttons), 7);

    column->addWidget(divider(Qt::Horizontal));
    column->addWidget(new TimelineBar(m_session.player, buttons.transport));
    column->addWidget(new HintBar(m_session.notices, m_session.tools, m_session.document));
    connect(new KeyRouter(this), &KeyRouter::numberEntered, board, &BoardArea::focusBoard);
    board->focusBoard();
}

void MainWindow::restorePreferences()
{
    if (!restoreGeometry(m_preferences.geometry()))
        resize(QSize(1280, 860).boundedTo(screen()->availableSize() - QSize(0, 40)));
    m_session.view.setMotion(m_preferences.motion());
    if (std::ranges::count(Player::speeds, m_preferences.speed()) > 0)
        m_session.player.setSpeed(m_preferences.speed());
}

void MainWindow::remember()
{

    m_preferences.setGeometry(saveGeometry());
    m_preferences.setMotion(m_session.view.hasMotion());
    m_preferences.setSpeed(m_session.player.speed());
    const ScenarioDocument& document = m_session.document;
    const bool givenUp = m_mayClose && document.hasUnsavedWork();
    WindowState state{m_session.view.toDocument(), document.path(), document.hasOwnCaptions(),
                      document.hasUnsavedWork() && !givenUp};
    // Work that the user has declined to save must not come back. A file comes back as it is on disk.
    if (givenUp && state.path.isEmpty())
        state = {{.view = state.document.view.forNewScenario(), .at = firstShownMove}};
    m_preferences.remember(state);
}

void MainWindow::showTitle()
{
    const ScenarioDocument& document = m_session.document;
    const Scenario& scenario = document.scenario();
    const bool hasFile = !document.path().isEmpty();
    QString name =
        hasFile ? QFileInfo(document.path()).fileName() : document.captions().title.simplified().left(100);
    if (name.isEmpty())
        name = walkTitle(scenario, {scenario.board, m_session.view.options().coordinates,
                                    document.captions().squareNames});
    // Qt puts its mark for unsaved changes in the place of [*].
    setWindowTitle(name.replace("[*]", "[ * ]") + "[*]");
    setWindowModified(document.hasUnsavedWork());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    m_session.player.pause();
    if (!m_mayClose) {
        m_exporter.protectExports([this] {
            m_files.protectWork([this] {
                m_mayClose = true;
                // After a question, the event that asked it is long over.
                QTimer::singleShot(0, this, &QWidget::close);
            });
        });
    }
    event->setAccepted(m_mayClose);
    if (m_mayClose)
        remember();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedFile(*event).isEmpty() || event->mimeData()->hasText())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // A move would have the file manager delete the file.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    if (const QString path = droppedFile(*event); !path.isEmpty())
        m_files.open(path);
    else
        m_paster.paste(event->mimeData()->text());
}

} // namespace knightfall
