// Unsaved work outlives a crash, in any scene of a lecture, and Save writes only what was edited.

#include "core/scenario/starts.h"
#include "tests/support/checks.h"
#include "tests/support/plain_model.h"
#include "tests/support/random_documents.h"
#include "tests/support/window_driver.h"
#include "ui/files/document_reader.h"
#include "ui/files/document_writer.h"
#include "ui/window/state/stored_state.h"

#include <QMimeData>
#include <QRegularExpression>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

void openTogether(WindowDriver& app, const QStringList& paths)
{
    QMimeData data;
    data.setUrls(
        QUrl::fromStringList(QStringList(paths).replaceInStrings(QRegularExpression("^"), "file://")));
    app.drop(data);
    app.settle();
}

void makeHole(WindowDriver& app, Square square)
{
    app.press(Qt::Key_H);
    app.click(square);
}

/// Edits that any scenario takes, and that no file has already.
void editAtRandom(WindowDriver& app, std::mt19937& random)
{
    if (randomBetween(random, 0, 1) == 0)
        app.type("Moves", QString::number(app.scenario().moves + 1));
    else
        app.session().document.setCaptions({QString("Title %1").arg(random())});
}

} // namespace

class TestDrafts : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    [[nodiscard]] QString path(const QString& name) const { return m_folder.value().filePath(name); }
    [[nodiscard]] QString settings() const { return path("settings"); }
    [[nodiscard]] QDir draftFolder() const { return {settings() + "/unsaved", "*.json"}; }

    /// The walks in each draft, by the path of its file.
    [[nodiscard]] std::map<QString, Walks> drafts() const
    {
        std::map<QString, Walks> walks;
        const QFileInfoList files = draftFolder().entryInfoList();
        for (const QFileInfo& file : files) {
            const WindowState state = stateIn(file.filePath()).value();
            walks[state.path] = state.document.walks;
        }
        return walks;
    }

    /// Leaves a hole in the draft of 1.json, as a window does that is killed.
    void crashWithAHole(const QStringList& opened)
    {
        WindowDriver app({}, settings());
        openTogether(app, opened);
        makeHole(app, {0, 0});
        if (opened.size() > 1)
            app.session().lecture.step(1);
        app.window().remember();
    }

private slots:
    void init()
    {
        m_folder.emplace();
        writeFile(path("1.json"), R"({"board": 5})");
        writeFile(path("2.json"), R"({"board": 6})");
    }

    void theWorkOfEverySceneIsInADraftUnasked()
    {
        std::mt19937 random(26);
        for (int round = 0; round < 3; ++round) {
            m_folder.emplace();
            const QStringList files{path("1.json"), path("2.json"), path("3.json")};
            for (const QString& file : files)
                writeFile(file, documentJson(randomDocument(random)));
            WindowDriver app({}, settings());
            openTogether(app, files);
            std::map<QString, Walks> unsaved;
            for (int step = 0; step < 12; ++step) {
                app.session().lecture.step(randomBetween(random, -2, 2));
                const ScenarioDocument& document = app.session().document;
                editAtRandom(app, random);
                unsaved[document.path()] = document.walks();
                if (randomBetween(random, 0, 3) == 0) {
                    app.press(Qt::CTRL | Qt::Key_S);
                    unsaved.erase(document.path());
                }
            }
            // The window has promised to write within two seconds. How soon it does depends on the machine.
            const auto* timer = app.window().findChild<QTimer*>("Remember");
            QVERIFY(timer->isActive());
            QVERIFY(timer->interval() < 2000);
            WindowDriver::waitFor([timer] { return !timer->isActive(); });
            QVERIFY(drafts() == unsaved);
        }
    }

    void savingChangesNothingThatWasNotEdited()
    {
        std::mt19937 random(27);
        for (int round = 0; round < 30; ++round) {
            WindowDriver app;
            Document expected = randomDocument(random);
            const QString file = path(QString("random-%1.json").arg(round));
            writeFile(file, documentJson(expected));
            openTogether(app, {file});
            expected.captions().title = "Another title";
            app.session().document.setCaptions(expected.captions());
            app.press(Qt::CTRL | Qt::Key_S);
            QCOMPARE(readFile(file).split('\n'), documentJson(expected).split('\n'));
        }
    }

    void turningThePageKeepsTheDraft()
    {
        crashWithAHole({path("1.json"), path("2.json")});
        WindowDriver app({}, settings());
        QCOMPARE(app.session().document.path(), path("1.json"));
        QCOMPARE(app.scenario().holes.size(), 1U);
    }

    void openingAFileBringsBackItsUnsavedWork()
    {
        crashWithAHole({path("1.json")});
        WindowDriver app(Document(), settings());
        openTogether(app, {path("1.json")});
        QCOMPARE(app.scenario().holes.size(), 1U);
        VERIFY_CONTAINS(app.text("Notice"), "Your unsaved changes to 1.json are back");
        app.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(app.scenario().holes.size(), 0U);
    }

    void aDraftIsOfferedWhateverLockWasLeftOnIt()
    {
        for (const char* lock : {"", "4242\nknightfall\nanother-machine\n"}) {
            QDir(settings()).removeRecursively();
            crashWithAHole({path("1.json")});
            writeFile(draftFolder().entryInfoList().constFirst().filePath() + ".lock", lock);
            QCOMPARE(WindowDriver({}, settings()).scenario().holes.size(), 1U);
        }
    }

    void aClickAmongSeveralStartsIsNoChangeToTheFile()
    {
        const QByteArray file = R"({"starts": "all"})";
        writeFile(path("1.json"), file);
        WindowDriver app;
        openTogether(app, {path("1.json")});
        app.click({2, 2});
        QCOMPARE(onlyStart(app.scenario()), Square({2, 2}));
        app.press(Qt::CTRL | Qt::Key_Q);
        QTRY_VERIFY(!app.window().isVisible());
        QCOMPARE(readFile(path("1.json")), file);
    }

    void aSmallerBoardSaysWhichStartsWereDropped()
    {
        WindowDriver app(Document{{.starts = {{{0, 0}, 1}, {{1, 1}, 1}, {{7, 7}, 1}}}});
        app.type("Board size", "5");
        VERIFY_CONTAINS(app.text("Notice"), "Starts dropped: 1.");
    }

    void aChangedMapInALectureIsKept()
    {
        writeFile(path("0.txt"), "S..\n...\n..G\n");
        WindowDriver app;
        openTogether(app, {path("0.txt"), path("1.json")});
        makeHole(app, {1, 1});
        app.session().lecture.step(1);
        QCOMPARE(app.scenario().board, Board({5, 5}));
        app.session().lecture.step(-1);
        QCOMPARE(app.scenario().holes.size(), 1U);
    }
};

QTEST_MAIN(TestDrafts)
#include "test_drafts.moc"
