// Runs the commands that the README and the manual show, and follows their links.

#include "tests/support/checks.h"
#include "tests/support/program.h"

#include <QDir>
#include <QRegularExpression>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

/// A line of a page that starts with `$ `, and the lines beneath it.
struct ShownCommand {
    QString line;
    QString output{};
};

QString textOf(const QString& page)
{
    return QString::fromUtf8(readFile(page));
}

QList<ShownCommand> commandsOn(const QString& page)
{
    QList<ShownCommand> commands;
    bool isInOutput = false;
    const QStringList lines = textOf(page).remove("\\\n").split('\n');
    for (const QString& line : lines) {
        if (line.startsWith("$ ")) {
            commands.push_back({line.mid(2)});
            isInOutput = true;
        } else if (line.startsWith("```")) {
            isInOutput = false;
        } else if (isInOutput) {
            commands.back().output += line + '\n';
        }
    }
    return commands;
}

/// What a link to each heading has after its `#`.
QStringList anchorsOn(const QString& page)
{
    static const QRegularExpression heading("^#+ (.*)$", QRegularExpression::MultilineOption);
    static const QRegularExpression punctuation("[^\\w -]");
    QStringList anchors;
    for (const QRegularExpressionMatch& match : heading.globalMatch(textOf(page)))
        anchors.push_back(match.captured(1).toLower().remove(punctuation).replace(' ', '-'));
    return anchors;
}

void addRowForEachPage()
{
    QTest::addColumn<QString>("page");
    QTest::newRow("README.md") << KNIGHTFALL_SOURCE "/README.md";
    for (const char* folder : {"/resources/manual", "/resources/developers"}) {
        const QFileInfoList pages = QDir(KNIGHTFALL_SOURCE + QString(folder)).entryInfoList({"*.md"});
        for (const QFileInfo& page : pages)
            QTest::newRow(qPrintable(page.fileName())) << page.filePath();
    }
}

} // namespace

class TestManual : public QObject {
    Q_OBJECT

private slots:
    void eachCommandPrintsWhatIsShown_data() { addRowForEachPage(); }

    /// A page shows a file that it needs with `cat`, which here makes that file.
    void eachCommandPrintsWhatIsShown()
    {
        QFETCH(QString, page);
        const WorkingFolder folder;
        const QList<ShownCommand> commands = commandsOn(page);
        for (const auto& [line, output] : commands) {
            if (line.startsWith("cat ")) {
                writeFile(line.mid(4), output.toUtf8());
                continue;
            }
            const QString script =
                R"(knightfall() { "$0" "$@"; }; )" + QString(line).replace("app/run", "knightfall");
            const Run run = runTool("sh", {"-c", script, KNIGHTFALL_PROGRAM});
            const int statusOfWrongSolution = 3;
            QVERIFY2(run.status == (output.startsWith("Wrong answer") ? statusOfWrongSolution : 0),
                     qPrintable(line + ": " + run.err));
            QCOMPARE(run.out, output);
        }
    }

    void eachLinkLeadsSomewhere_data() { addRowForEachPage(); }

    void eachLinkLeadsSomewhere()
    {
        static const QRegularExpression link(R"(\]\(([^):#]*)(?:#([^)]+))?\))");
        QFETCH(QString, page);
        for (const QRegularExpressionMatch& match : link.globalMatch(textOf(page))) {
            const QString file = match.captured(1);
            const QString target = file.isEmpty() ? page : QFileInfo(page).dir().filePath(file);
            QVERIFY2(QFileInfo::exists(target), qPrintable(match.captured()));
            if (match.hasCaptured(2))
                QVERIFY2(anchorsOn(target).contains(match.captured(2)), qPrintable(match.captured()));
        }
    }
};

QTEST_GUILESS_MAIN(TestManual)
#include "test_manual.moc"
