// What one launch leaves for the next: settings, unsaved work and code, through crashes and full disks.

#include "tests/support/checks.h"
#include "tests/support/window_driver.h"
#include "ui/files/document_reader.h"

#include <QApplication>
#include <QClipboard>
#include <QPlainTextEdit>

#include <csignal>
#include <sys/resource.h>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

void makeHole(WindowDriver& app, Square square)
{
    app.pickTool("Hole");
    app.click(square);
}

void pasteCode(WindowDriver& app, const QString& code)
{
    app.press(Qt::Key_F4);
    QApplication::clipboard()->setText(code);
    app.press(Qt::CTRL | Qt::Key_V);
}

QString codeIn(WindowDriver& app)
{
    app.press(Qt::Key_F4);
    return app.find<QPlainTextEdit>("Your code").toPlainText();
}

/// While it lives, no file can grow past 50 bytes.
class FullDisk {
public:
    FullDisk()
    {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit small{50, m_before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &small);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &m_before); }

private:
    rlimit m_before{};
};

} // namespace

class TestRemembering : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    [[nodiscard]] QString settings() const { return m_folder.value().path(); }

private slots:
    void init() { m_folder.emplace(); }

    void theNextLaunchGoesOnWhereThisOneStopped()
    {
        Document left;
        {
            WindowDriver app({}, settings());
            app.window().resize(790, 700);
            app.click({2, 3});
            app.menu({"View", "Palette", "Magma"});
            app.menu({"View", "Animate"});
            app.menu({"Walk", "Speed", "10 "});
            left = app.session().view.toDocument();
            app.press(Qt::CTRL | Qt::Key_Q);
            QVERIFY(!app.window().isVisible());
        }
        WindowDriver app({}, settings());
        QCOMPARE(app.session().view.toDocument(), left);
        QCOMPARE(app.window().height(), 700);
        QVERIFY(!app.session().view.hasMotion());
        QCOMPARE_EQ(app.session().player.speed(), 10);
    }

    void workThatWasGivenUpDoesNotComeBack()
    {
        {
            WindowDriver app({}, settings());
            makeHole(app, {0, 0});
            app.window().remember();
            app.press(Qt::CTRL | Qt::Key_Q);
            app.answerMessage(Qt::Key_D, Qt::AltModifier);
            WindowDriver::waitFor([&] { return !app.window().isVisible(); });
        }
        QVERIFY(WindowDriver({}, settings()).scenario().holes.empty());
    }

    void twoWindowsThatEndWithoutAWordBothGetTheirWorkBack()
    {
        {
            WindowDriver first({}, settings());
            makeHole(first, {0, 0});
            first.window().remember();
            WindowDriver second({}, settings());
            QVERIFY(!second.window().isWindowModified());
            makeHole(second, {7, 7});
            second.window().remember();
        }
        WindowDriver first({}, settings());
        WindowDriver second({}, settings());
        QCOMPARE(std::set({first.scenario().holes, second.scenario().holes}),
                 std::set({std::set<Square>{{0, 0}}, std::set<Square>{{7, 7}}}));
        QVERIFY(first.window().isWindowModified());
        QVERIFY(second.window().isWindowModified());
        VERIFY_CONTAINS(first.text("Notice"), "had not been saved");
    }

    void workIsRememberedThoughTheEditsNeverPause()
    {
        {
            WindowDriver app({}, settings());
            makeHole(app, {0, 0});
            WindowDriver::waitFor([&] {
                app.click({1, 1});
                return !QDir(settings() + "/unsaved").entryList({"*.json"}).isEmpty();
            });
        }
        QVERIFY(WindowDriver({}, settings()).scenario().holes.contains({0, 0}));
    }

    void unsavedWorkThatCannotBeReadIsKeptAndNamed()
    {
        QVERIFY(QDir(settings()).mkdir("unsaved"));
        writeFile(settings() + "/unsaved/work.json", "damaged");
        WindowDriver app({}, settings());
        VERIFY_CONTAINS(app.text("Notice"),
                        "could not be read. It is in " + settings() + "/unsaved/work.json.damaged");
        makeHole(app, {0, 0});
        app.window().remember();
        QCOMPARE(readFile(settings() + "/unsaved/work.json.damaged"), "damaged");
    }

    void aFullDiskLeavesTheOldSettingsAndSaysSo()
    {
        {
            WindowDriver app({}, settings());
            app.menu({"Walk", "Speed", "10 "});
            app.click({2, 3});
            app.window().remember();
            const FullDisk full;
            app.menu({"Walk", "Speed", "30 "});
            app.click({0, 0});
            app.window().remember();
            VERIFY_CONTAINS(app.text("Notice"), "will not be there at the next launch");

            pasteCode(app, QString(100, 'x'));
            app.press(Qt::CTRL | Qt::Key_Q);
            VERIFY_CONTAINS(app.answerMessage(), "could not be stored");
            QVERIFY(app.window().isVisible());
        }
        WindowDriver app({}, settings());
        QCOMPARE_EQ(app.scenario().start, (Square{2, 3}));
        QCOMPARE_EQ(app.session().player.speed(), 10);
    }

    void theCodeOfEachWindowIsKeptHoweverLong()
    {
        const QString first = "@cache\ndef knightProbability(n, k, r, c):\n\treturn \"1, é\" # \\n; ";
        const QString second = QString("# a long comment\n").repeated(7000);
        {
            WindowDriver one({}, settings());
            pasteCode(one, first);
            WindowDriver other({}, settings());
            pasteCode(other, second);
            one.press(Qt::CTRL | Qt::Key_Q);
            other.press(Qt::CTRL | Qt::Key_Q);
        }
        WindowDriver app({}, settings());
        const QString shown = codeIn(app);
        QVERIFY(app.text("Verdict").startsWith("Find the mistake"));
        app.clickButton("Other code");
        QVERIFY(std::set({shown, codeIn(app)}) == std::set({first, second}));
        app.clickButton("Other code");
        QVERIFY(codeIn(app) == shown);
    }

    void theSettingsOfFormat1OpenWhole()
    {
        QVERIFY(QFile::copy(dataPath("format-1.ini"), settings() + "/knightfall.ini"));
        for (int launch = 0; launch < 2; ++launch) {
            Preferences preferences(settings());
            QCOMPARE(preferences.resume().document, loadDocument(dataPath("format-1.json")).document);
            QCOMPARE(preferences.speed(), 10);
            QCOMPARE(preferences.motion(), false);
            QCOMPARE(preferences.recentFiles(), QStringList({"/slides/one.png", "/slides/two.json"}));
        }
    }

    void theSettingsOfFormat2OpenWhole()
    {
        QVERIFY(QFile::copy(dataPath("format-2.ini"), settings() + "/knightfall.ini"));
        WindowDriver app({}, settings());
        QCOMPARE(app.scenario(), (Scenario{.board = {5, 5}, .moves = 6, .start = {0, 0}, .holes = {{2, 3}}}));
        QCOMPARE(app.session().view.options().palette, Palette::Magma);
        QVERIFY(app.window().isWindowModified());
        app.menu({"Edit", "Clear Holes"});
        QCOMPARE(codeIn(app), "class Solution: pass");
        QCOMPARE(Preferences(settings()).geometry().left(4), "\x01\xd9\xd0\xcb");
    }
};

QTEST_MAIN(TestRemembering)
#include "test_remembering.moc"
