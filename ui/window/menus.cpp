#include "ui/window/menus.h"

#include "ui/text/tr.h"
#include "ui/window/commands/clipboard.h"
#include "ui/window/commands/examples.h"
#include "ui/window/commands/exporter.h"
#include "ui/window/commands/file_commands.h"
#include "ui/window/dialogs/help.h"
#include "ui/window/method/method_page.h"
#include "ui/window/session.h"
#include "ui/window/widgets/actions.h"

#include <QMenuBar>

namespace knightfall {
namespace {

/// The items that `add` puts at the end of the two menus are shown only on `page`.
void addForPage(Page page, Menus menus, const Pages& pages, const std::function<void()>& add)
{
    const qsizetype firstListed = menus.listed->actions().size();
    const qsizetype firstUnlisted = menus.unlisted->actions().size();
    add();
    keepToPage(menus.listed->actions().mid(firstListed) + menus.unlisted->actions().mid(firstUnlisted), pages,
               page);
}

void fillFileMenu(QMenu* menu, FileCommands& files, Exporter& exporter, const Session& session,
                  MenuActions& actions)
{
    const Pages& pages = session.pages;
    addItem(menu, tr("&New"), Qt::CTRL | Qt::Key_N, [&files, &view = session.view] {
        files.replaceWith({{}, view.options().forNewScenario(), firstShownMove}, {}, tr("New"));
    });
    addItem(menu, tr("&Open…"), Qt::CTRL | Qt::Key_O, [&files] { files.chooseAndOpen(); });
    files.fillRecentMenu(menu->addMenu(tr("Open &Recent")));
    keepOffPage(
        {addItem(menu, tr("&Save"), Qt::CTRL | Qt::Key_S, [&files] { files.save(); }),
         addItem(menu, tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [&files] { files.saveAs(); }),
         addItem(menu, tr("&Title and Question…"), {}, [&files] { files.editCaptions(); })},
        pages, Page::Check);
    actions.saveCode = menu->addAction(tr("&Save the Code"), Qt::CTRL | Qt::Key_S);
    actions.saveCodeAs = menu->addAction(tr("Save the Code &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S);
    keepToPage({actions.saveCode, actions.saveCodeAs}, pages, Page::Check);
    menu->addSeparator();
    QAction* png =
        addItem(menu, tr("Export &PNG…"), Qt::CTRL | Qt::Key_E, [&exporter] { exporter.exportPng(); });
    QAction* other = addItem(menu, tr("&Export Slides, Tables and More…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
                             [&exporter] { exporter.chooseAndExport(); });
    actions.exportPng = withButton(png, tr("Export PNG"), tr("Save the picture as it is shown"));
    keepOffPage({png, other}, pages, Page::Check);
    keepToPage({addItem(menu, tr("Make a &Worksheet…"), {}, [&exporter] { exporter.makeWorksheet(); })},
               pages, Page::Explore);
    menu->addSeparator();
    addItem(menu, tr("&Quit"), Qt::CTRL | Qt::Key_Q,
            [window = menu->parentWidget()->window()] { window->close(); });
}

void fillEditMenu(Menus menus, Session& session, Clipboard& clipboard, ExploreActions& explore)
{
    QMenu* menu = menus.listed;
    QAction* undo = session.document.undoStack().createUndoAction(menu, tr("&Undo"));
    QAction* redo = session.document.undoStack().createRedoAction(menu, tr("&Redo"));
    undo->setShortcut(Qt::CTRL | Qt::Key_Z);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu->addActions({undo, redo});
    menu->addSeparator();
    addForPage(Page::Explore, menus, session.pages, [&] { addCopying(menu, clipboard, explore); });
    addItem(menu, tr("&Paste Test Case or Text Board"), Qt::CTRL | Qt::Key_V,
            [&clipboard] { clipboard.paste(); });
    addForPage(Page::Explore, menus, session.pages,
               [&] { addBoardEditing(menus, session.explore(), explore); });
}

void fillViewMenu(Menus menus, WalkView& view, Pages& pages, MenuActions& actions)
{
    QMenu* menu = menus.listed;
    addChoices<Page>(
        menus.unlisted,
        {{tr("&Explore"), Page::Explore, Qt::Key_F2},
         {tr("Metho&d"), Page::Method, Qt::Key_F3},
         {tr("Chec&k"), Page::Check, Qt::Key_F4}},
        Watched<Pages>{&pages, &Pages::changed}, [&pages] { return pages.current(); },
        [&pages](Page page) { pages.show(page); });
    actions.present = menu->addAction(tr("P&resent on the Full Screen"));
    // A clicker starts a show with F5, or with Shift and F5.
    actions.present->setShortcuts({Qt::Key_F11, Qt::Key_F5, Qt::SHIFT | Qt::Key_F5});
    menu->addSeparator();
    addForPage(Page::Explore, menus, pages, [&] { addBoardViews(menus, view, actions.explore); });
    menu->addSeparator();
    addChoices<std::optional<Theme>>(
        menu->addMenu(tr("T&heme")),
        {{tr("&System"), std::nullopt}, {tr("&Light"), Theme::Light}, {tr("&Dark"), Theme::Dark}},
        Watched<WalkView>{&view, &WalkView::optionsChanged}, [&view] { return view.options().theme; },
        [&view](std::optional<Theme> theme) { view.setOption(&ViewOptions::theme, theme); });
}

void fillHelpMenu(QMenu* menu)
{
    QWidget* window = menu->parentWidget()->window();
    addItem(menu, tr("&Keys and Manual"), Qt::Key_F1, [window] { showManual(window); });
    addItem(menu, tr("&About Knightfall"), {}, [window] { showAbout(window); });
}

} // namespace

MenuActions fillMenus(QMenuBar* bar, Session& session, FileCommands& files, Exporter& exporter,
                      Clipboard& clipboard)
{
    MenuActions actions;
    auto* unlisted = new QMenu(bar);
    fillFileMenu(bar->addMenu(tr("&File")), files, exporter, session, actions);
    fillEditMenu({bar->addMenu(tr("&Edit")), unlisted}, session, clipboard, actions.explore);
    fillViewMenu({bar->addMenu(tr("&View")), unlisted}, session.view, session.pages, actions);

    const Menus walk{bar->addMenu(tr("&Walk")), unlisted};
    addForPage(Page::Explore, walk, session.pages,
               [&] { fillWalkMenu(walk, session.explore(), actions.explore); });
    keepToPage({walk.listed->menuAction()}, session.pages, Page::Explore);
    const Menus steps{bar->addMenu(tr("&Steps")), unlisted};
    addForPage(Page::Method, steps, session.pages, [&] {
        actions.steps = fillStepsMenu(steps, session.lesson, session.lessonPlayer, session.lecture);
    });
    keepToPage({steps.listed->menuAction()}, session.pages, Page::Method);
    bar->window()->addActions(unlisted->actions());

    fillExamplesMenu(bar->addMenu(tr("E&xamples")), files);
    fillHelpMenu(bar->addMenu(tr("&Help")));
    return actions;
}

} // namespace knightfall
