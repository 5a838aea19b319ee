#include "ui/window/main_window.h"

#include "ui/render/text/wording.h"
#include "ui/window/board/board_area.h"
#include "ui/window/chrome/actions.h"
#include "ui/window/chrome/controls.h"
#include "ui/window/chrome/key_router.h"
#include "ui/window/chrome/theme.h"
#include "ui/window/model/preferences.h"
#include "ui/window/panels/hint_bar.h"
#include "ui/window/panels/scenario_bar.h"
#include "ui/window/panels/side_panel.h"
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

MainWindow::MainWindow(Preferences& preferences, const Loaded& loaded, const QString& path, QWidget* parent)
    : QMainWindow(parent), m_preferences(preferences),
      m_session(loaded.document, loaded.fromPicture ? QString() : path),
      m_files(this, m_session, preferences), m_exporter(this, m_session, preferences)
{
    WalkModel& model = m_session.model;
    setWindowIcon(programIcon());
    setAcceptDrops(true);
    applyTheme(model.view().theme);
    layOut();
    restorePreferences();
    showTitle();
    if (!path.isEmpty())
        m_files.noteOpened(path, loaded);

    connect(&model, &WalkModel::scenarioChanged, this, &MainWindow::showTitle);
    connect(&model.undoStack(), &QUndoStack::cleanChanged, this, &MainWindow::showTitle);
    connect(&model, &WalkModel::viewChanged, this, [&model, theme = model.view().theme]() mutable {
        if (std::exchange(theme, model.view().theme) != model.view().theme)
            applyTheme(theme);
    });
    // A logout or a power cut sends no close event.
    m_rememberSoon.setSingleShot(true);
    m_rememberSoon.setInterval(2000);
    connect(&m_rememberSoon, &QTimer::timeout, this, &MainWindow::remember);
    connect(&model, &WalkModel::scenarioChanged, &m_rememberSoon, qOverload<>(&QTimer::start));
}

MainWindow::~MainWindow()
{
    // The widgets refer to the models, so they must go first, and Qt would delete them last.
    m_session.model.undoStack().disconnect(this);
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
    delete menuBar();
}

void MainWindow::layOut()
{
    const Actions actions(*menuBar(), m_session, m_files, m_exporter);
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new ScenarioBar(m_session.model));
    column->addWidget(divider(Qt::Horizontal));

    auto* middle = new QHBoxLayout;
    column->addLayout(middle, 1);
    auto* board = new BoardArea(m_session, actions);
    middle->addWidget(board, 1);
    middle->addWidget(divider(Qt::Vertical));
    middle->addWidget(new SidePanel(m_session, actions));

    column->addWidget(divider(Qt::Horizontal));
    column->addWidget(new TimelineBar(m_session, actions));
    column->addWidget(new HintBar(m_session));
    connect(new KeyRouter(this), &KeyRouter::numberEntered, board, &BoardArea::focusBoard);
    board->focusBoard();
}

void MainWindow::restorePreferences()
{
    if (!restoreGeometry(m_preferences.geometry()))
        resize(QSize(1280, 860).boundedTo(screen()->availableSize() - QSize(0, 40)));
    m_session.workspace.setMotion(m_preferences.motion());
    if (std::ranges::count(Player::speeds, m_preferences.speed()) > 0)
        m_session.player.setSpeed(m_preferences.speed());
}

void MainWindow::remember()
{
    m_preferences.setLastDocument(m_session.model.document());
    m_preferences.setGeometry(saveGeometry());
    m_preferences.setMotion(m_session.workspace.hasMotion());
    m_preferences.setSpeed(m_session.player.speed());
}

void MainWindow::showTitle()
{
    WalkModel& model = m_session.model;
    const bool hasFile = !model.path().isEmpty();
    QString name = hasFile ? QFileInfo(model.path()).fileName() : model.title().simplified().left(100);
    if (name.isEmpty())
        name = walkTitle(model.scenario(), {model.scenario().board, model.view().coordinates});
    // Qt puts its mark for unsaved changes in the place of [*].
    setWindowTitle(name.replace("[*]", "[ * ]") + "[*]");
    setWindowModified(hasFile && !model.undoStack().isClean());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    m_session.player.pause();
    remember();
    QMainWindow::closeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedFile(*event).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // A move would have the file manager delete the file.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_files.open(droppedFile(*event));
}

} // namespace knightfall
