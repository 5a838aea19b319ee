#include "ui/window/commands/examples.h"

#include "ui/files/document_reader.h"
#include "ui/text/tr.h"
#include "ui/window/commands/file_commands.h"
#include "ui/window/widgets/labels.h"

#include <QDir>
#include <QMenu>

namespace knightfall {
namespace {

/// The path of the first example whose file name matches `pattern`. Each name starts with a number.
QString examplePath(const QString& pattern)
{
    return QDir(":/examples").entryInfoList({pattern}, QDir::Files).value(0).filePath();
}

} // namespace

void fillExamplesMenu(QMenu* menu, FileCommands& files)
{
    const QList<std::pair<QString, QList<int>>> subjects{{tr("The knight's problem"), {1, 2, 3}},
                                                         {tr("Counting paths"), {16, 17}},
                                                         {tr("Other pieces and boards"), {6, 8, 12}},
                                                         {tr("Walks that end"), {9, 14, 10, 11}},
                                                         {tr("The long run"), {4, 13, 15}}};
    menu->setToolTipsVisible(true);
    for (const auto& [subject, numbers] : subjects) {
        menu->addSeparator();
        menu->addAction(subject)->setEnabled(false);
        for (const int number : numbers) {
            const QString path = examplePath(QString("%1-*").arg(number, 2, 10, QChar('0')));
            const Captions captions = files.load(path).document.captions();
            QAction* action = menu->addAction(captions.title, menu, [&files, path] {
                files.replaceWith(files.load(path).document, {}, tr("Open Example"));
            });
            action->setToolTip(plainToolTip(captions.question));
        }
    }
}

QString exampleOfProblem(int number)
{
    return examplePath(QString("*-leetcode-%1.json").arg(number));
}

} // namespace knightfall
