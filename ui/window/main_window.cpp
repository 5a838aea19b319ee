#include "ui/window/main_window.h"

#include "ui/text/wording.h"
#include "ui/window/check/check_page.h"
#include "ui/window/check/code_form.h"
#include "ui/window/explore/introduction.h"
#include "ui/window/method/method_page.h"
#include "ui/window/present/presenter.h"
#include "ui/window/scenario_bar.h"
#include "ui/window/state/preferences.h"
#include "ui/window/toast.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/icons.h"
#include "ui/window/widgets/key_router.h"
#include "ui/window/widgets/labels.h"
#include "ui/window/widgets/layouts.h"
#include "ui/window/widgets/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QDialog>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QTabBar>
#include <QToolButton>
#include <QUrl>

namespace knightfall {
namespace {

QStringList droppedFiles(const QDropEvent& event)
{
    QStringList paths;
    const QList<QUrl> urls = event.mimeData()->urls();
    for (const QUrl& url : urls) {
        if (url.isLocalFile())
            paths.push_back(url.toLocalFile());
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(Preferences& preferences, const WindowState& state)
    : m_preferences(preferences), m_session(state),
      m_files(this, m_session.document, m_session.view, m_session.lecture, m_session.notices, preferences,
              [this](const QString& path) { openSolution(path); }),
      m_exporter(
          this, [this](int mostSteps) { return m_session.shownExport(mostSteps); }, m_session.view,
          m_session.player, m_session.notices, preferences),
      m_paster(m_files, m_session.view, m_session.notices, preferences),
      m_clipboard(m_paster, m_session.view, m_session.notices)
{
    const ScenarioDocument& document = m_session.document;
    const WalkView& view = m_session.view;
    setWindowIcon(programIcon());
    setAcceptDrops(true);
    applyTheme(view.options().theme);
    // Until it is shown, the window would keep the desktop's font, and load that for its first layout.
    setFont(QApplication::font());
    const MenuActions actions = fillMenus(menuBar(), m_session, m_files, m_exporter, m_clipboard);
    connect(actions.present, &QAction::triggered, this, [this] { setPresenting(!m_fullScreen.isOn()); });
    layOut(actions);
    restorePreferences();
    showTitle();
    if (!preferences.resumeProblem().isEmpty())
        m_session.notices.fail(preferences.resumeProblem());
    else if (document.hasUnsavedWork())
        m_session.notices.warn(preferences.hasOtherWork()
                                   ? tr("This work had not been saved when Knightfall last ended. There is "
                                        "more, which comes back with its file or at the next launch.")
                                   : tr("This work had not been saved when Knightfall last ended."));

    connect(&preferences, &Preferences::failed, &m_session.notices, &Notices::warn);
    connect(&document, &ScenarioDocument::changed, this, &MainWindow::showTitle);
    connect(&m_session.lecture, &Lecture::changed, this, &MainWindow::showTitle);
    connect(&document, &ScenarioDocument::changed, this, &MainWindow::rememberSoon);
    connect(&view, &WalkView::optionsChanged, this, [this, &view, theme = view.options().theme]() mutable {
        if (std::exchange(theme, view.options().theme) != view.options().theme)
            applyTheme(theme);
        showTitle();
        rememberSoon();
    });
    m_rememberTimer.setObjectName("Remember");
    m_rememberTimer.setSingleShot(true);
    // The manual promises two seconds, and writing takes some of them.
    m_rememberTimer.setInterval(1500);
    connect(&m_rememberTimer, &QTimer::timeout, this, &MainWindow::remember);
}

MainWindow::~MainWindow()
{
    // A box that is being typed in reports to its dialog when that is hidden, so the dialog must still be
    // whole.
    const QList<QDialog*> dialogs = findChildren<QDialog*>(Qt::FindDirectChildrenOnly);
    for (QDialog* dialog : dialogs)
        dialog->hide();
    // The widgets refer to the models, so they must go first, and Qt would delete them last.
    qDeleteAll(dialogs);
    delete takeCentralWidget();
    delete menuBar();
}

PageStack::MadePage MainWindow::makePage(Page page, const MenuActions& actions)
{
    if (page == Page::Explore) {
        auto* explore = new ExplorePage(m_session.explore(), actions.explore, m_clipboard);
        return {.widget = explore, .focus = explore->boardArea()};
    }
    if (page == Page::Method)
        return {new MethodPage(m_session.lesson, m_session.lessonPlayer, m_session.document,
                               m_session.notices, actions.steps)};
    m_checkPage = new CheckPage(m_session.document, m_preferences, m_session.notices);
    CodeForm* code = &m_checkPage->codeForm();
    connect(actions.saveCode, &QAction::triggered, code, &CodeForm::save);
    connect(actions.saveCodeAs, &QAction::triggered, code, &CodeForm::saveAs);
    connect(code, &CodeForm::codeChanged, this, &MainWindow::rememberSoon);
    connect(m_checkPage, &CheckPage::studyRequested, this, &MainWindow::studyInMethod);
    connect(m_checkPage, &CheckPage::caseRequested, this, [this](const ProblemCase& failed) {
        m_paster.open(failed, tr("Open the Failing Case"), [this] { m_session.pages.show(Page::Explore); });
    });
    return {m_checkPage};
}

void MainWindow::layOut(const MenuActions& actions)
{
    auto* keys = new KeyRouter(this);
    const auto makeWatchedPage = [this, actions, keys](Page page) {
        const PageStack::MadePage made = makePage(page, actions);
        keys->watch(made.widget);
        return made;
    };
    QFont bold = font();
    bold.setBold(true);
    QToolButton* exportButton = actionButton(actions.exportPng, Look::Primary);
    exportButton->setFont(bold);
    // On Check, the button's place stays empty, so that the tabs do not move.
    QSizePolicy keepsPlace = exportButton->sizePolicy();
    keepsPlace.setRetainSizeWhenHidden(true);
    exportButton->setSizePolicy(keepsPlace);
    connect(actions.exportPng, &QAction::visibleChanged, exportButton,
            [exportButton, action = actions.exportPng] { exportButton->setVisible(action->isVisible()); });
    exportButton->setFixedHeight(exportButton->sizeHint().height() + 2);
    QLayout* top = row({{new ScenarioBar(m_session.document, m_session.view, m_session.pages), 1},
                        {pageTabs(m_session.pages), 0, Qt::AlignTop},
                        {exportButton, 0, Qt::AlignTop}},
                       spacing::wide, margins::bar - QMargins(0, 3, 0, -2));
    m_pageStack = new PageStack(m_session.pages, m_session.document, makeWatchedPage);
    connect(m_pageStack, &PageStack::classicCaseWanted, this,
            [this] { openCase(nearestClassic(m_session.document.scenario()), tr("Use the Classic Case")); });
    setCentralWidget(widgetWith(column({widgetWith(top), divider(Qt::Horizontal), {m_pageStack, 1}})));
    auto* toast = new Toast(m_session.notices, m_pageStack);
    connect(&m_session.document, &ScenarioDocument::scenarioChanged, toast, &Toast::dismiss);
    connect(&m_session.pages, &Pages::changed, toast, &Toast::dismiss);
    connect(&m_session.tools, &BoardTools::toolChanged, toast, &Toast::dismiss);

    keys->watch(this);
    connect(keys, &KeyRouter::typingEnded, m_pageStack, &PageStack::focusPage);
    connect(keys, &KeyRouter::wordRefused, &m_session.notices, &Notices::fail);
    m_pageStack->focusPage();
}

void MainWindow::introduce()
{
    new Introduction(m_session.view, this);
}

void MainWindow::openCase(const Case& opened, const QString& action, const FileCommands::Then& then)
{
    // The case opens as a new document. An edit would drop marks unasked, and Save would then write the case
    // over the user's file.
    m_files.replaceWith({opened.scenario(), m_session.view.options().forNewScenario()}, {}, action, then);
}

void MainWindow::openSolution(const QString& path)
{
    m_session.pages.show(Page::Check);
    m_checkPage->openSource(path);
}

void MainWindow::studyInMethod(const Study& study)
{
    openCase(study.problem, tr("Open the Failing Case"), [this, study] {
        m_session.pages.show(Page::Method);
        m_session.lesson.turnTo(study);
    });
}

bool MainWindow::canPresent() const
{
    const Page page = m_session.pages.current();
    return page == Page::Explore || (page == Page::Method && asClassic(m_session.document.scenario()));
}

void MainWindow::setPresenting(bool on)
{
    if (!on) {
        m_fullScreen.leave();
        m_pageStack->focusPage();
        return;
    }
    if (!canPresent())
        m_session.pages.show(Page::Explore);
    auto* presenter =
        new Presenter(m_session.view, m_session.inspector, m_session.tools, m_session.experiments,
                      m_session.lesson, m_session.pages, m_session.notices);
    const auto refocusOrLeave = [this, presenter] {
        if (!canPresent())
            setPresenting(false);
        else if (presenter->isVisible())
            presenter->setFocus();
    };
    connect(&m_session.pages, &Pages::changed, presenter, refocusOrLeave);
    connect(&m_session.document, &ScenarioDocument::scenarioChanged, presenter, refocusOrLeave);
    connect(presenter, &Presenter::leaveRequested, this, [this] { setPresenting(false); });
    m_fullScreen.enter(presenter);
}

void MainWindow::restorePreferences()
{
    if (!restoreGeometry(m_preferences.geometry()))
        resize(1280, 860);
    // The stored size may be from a larger screen, and the title bar needs room too.
    constexpr int titleBar = 40;
    if (const QSize most = screen()->availableSize() - QSize(0, titleBar);
        !isMaximized() && size().boundedTo(most) != size()) {
        resize(size().boundedTo(most));
        move(screen()->availableGeometry().topLeft());
    }
    m_session.view.setMotion(m_preferences.motion());
    m_session.player.setSpeed(m_preferences.speed());
}

void MainWindow::rememberSoon()
{
    // A crash sends no close event. Restarting the timer would put this off for as long as the user works.
    if (!m_rememberTimer.isActive())
        m_rememberTimer.start();
}

void MainWindow::remember()
{
    const ScenarioDocument& document = m_session.document;
    WindowState shown = document.state();
    std::vector<WindowState> unsaved = m_session.lecture.unsavedWork();
    if (document.hasUnsavedWork()) {
        // Work that the user has declined to save must not come back, nor may a second window open a copy.
        if (!m_mayClose)
            unsaved.push_back(shown);
        shown.document = document.saved();
        shown.document.view = shown.document.view.withAppearanceOf(document.options());
    }
    m_preferences.remember(shown, unsaved);
    rememberCode();
    m_preferences.setGeometry(m_fullScreen.ordinaryGeometry());
    m_preferences.setMotion(m_session.view.hasMotion());
    m_preferences.setSpeed(m_session.player.speed());
}

bool MainWindow::rememberCode()
{
    return m_checkPage == nullptr || m_preferences.rememberCode(m_checkPage->codeForm().code());
}

void MainWindow::protectCode(const std::function<void()>& proceed)
{
    if (rememberCode())
        proceed();
    else
        confirmQuitting(this,
                        tr("The code on the Check page could not be stored. If you quit now, it is lost."),
                        proceed);
}

void MainWindow::showTitle()
{
    const ScenarioDocument& document = m_session.document;
    const Scenario& scenario = document.scenario();
    const bool hasFile = !document.path().isEmpty();
    QString name =
        hasFile ? QFileInfo(document.path()).fileName() : document.captions().title.simplified().left(100);
    if (name.isEmpty())
        name = walkTitle(scenario,
                         {scenario, m_session.view.options().coordinates, document.captions().squareNames});
    if (m_session.lecture.isOn())
        name = tr("%1: %2").arg(m_session.lecture.position(), name);
    // Qt puts its mark for unsaved changes in the place of [*].
    setWindowTitle(name.replace("[*]", "[ * ]") + "[*]");
    setWindowModified(document.hasUnsavedWork());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    m_session.player.pause();
    const auto closeForGood = [this] {
        m_mayClose = true;
        // If the user was asked a question, this close event is over by now, so another is needed.
        QTimer::singleShot(0, this, &QWidget::close);
    };
    if (!m_mayClose)
        m_exporter.protectExports(
            [=, this] { protectCode([=, this] { m_files.protectAllWork(closeForGood); }); });
    event->setAccepted(m_mayClose);
    if (m_mayClose)
        remember();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedFiles(*event).isEmpty() || event->mimeData()->hasText())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // `Qt::MoveAction` would have the file manager delete the file.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    const QStringList paths = droppedFiles(*event);
    if (paths.isEmpty())
        m_paster.paste(event->mimeData()->text());
    else
        m_files.openTogether(paths);
}

} // namespace knightfall
