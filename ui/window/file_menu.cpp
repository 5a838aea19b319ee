#include "ui/text/tr.h"
#include "ui/window/commands/exporter.h"
#include "ui/window/commands/file_commands.h"
#include "ui/window/dialogs/help.h"
#include "ui/window/menus.h"
#include "ui/window/widgets/actions.h"

namespace knightfall {

void fillFileMenu(QMenu* menu, FileCommands& files, Exporter& exporter, const Pages& pages)
{
    addItem(menu, tr("&Open…"), Qt::CTRL | Qt::Key_O, [&files] { files.chooseAndOpen(); });
    files.fillRecentMenu(menu->addMenu(tr("Open &Recent")));
    addItem(menu, tr("&Save"), Qt::CTRL | Qt::Key_S, [&files] { files.save(); });
    addItem(menu, tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [&files] { files.saveAs(); });
    addItem(menu, tr("&Title and Question…"), {}, [&files] { files.editCaptions(); });
    menu->addSeparator();
    QAction* png =
        addItem(menu, tr("Export &PNG…"), Qt::CTRL | Qt::Key_E, [&exporter] { exporter.exportPng(); });
    QAction* other = addItem(menu, tr("&Export Slides, Tables and More…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
                             [&exporter] { exporter.chooseAndExport(); });
    keepOffPage({png, other}, pages, Page::Check);
    keepToPage({addItem(menu, tr("Make a &Worksheet…"), {}, [&exporter] { exporter.makeWorksheet(); })},
               pages, Page::Explore);
    menu->addSeparator();
    addItem(menu, tr("&Quit"), Qt::CTRL | Qt::Key_Q,
            [window = menu->parentWidget()->window()] { window->close(); });
}

void fillHelpMenu(QMenu* menu)
{
    QWidget* window = menu->parentWidget()->window();
    addItem(menu, tr("&Manual"), Qt::Key_F1, [window] { showManual(window); });
    addItem(menu, tr("&About Knightfall"), {}, [window] { showAbout(window); });
}

} // namespace knightfall
