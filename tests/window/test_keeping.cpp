// Nothing that the user made is lost: through undo, quitting, opening something else, or a second window.

#include "tests/support/checks.h"
#include "tests/support/window_driver.h"
#include "ui/files/write/document_writer.h"
#include "ui/render/text/answer.h"

#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

Document mine()
{
    return {{.moves = 9, .holes = {{1, 1}}},
            {.map = Map::Survival, .palette = Palette::Magma},
            3,
            {"Mine", "Why?"}};
}

void openFile(WindowDriver& app, const QString& path)
{
    app.press(Qt::CTRL | Qt::Key_O);
    app.answerFileDialog(path);
}

void paintHole(WindowDriver& app, Square square)
{
    app.clickButton("Hole");
    app.click(square);
}

} // namespace

class TestKeeping : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;

    [[nodiscard]] QString settings() const { return m_folder->filePath("settings.ini"); }
    [[nodiscard]] QString myFile() const { return m_folder->filePath("mine.json"); }

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        writeFile(myFile(), documentJson(mine()));
    }

    void undoReturnsToTheMoveAndTheView()
    {
        WindowDriver app;
        const Document before = app.session().view.toDocument();
        app.type("Moves", "2");
        QCOMPARE(app.settle().move(), 2);
        app.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(app.settle().move(), 4);

        openFile(app, myFile());
        app.press(Qt::Key_Right);
        app.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(app.session().view.toDocument(), before);
        QVERIFY(!app.session().document.isModified());
        app.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
        QVERIFY(app.settle().move() == 4 && app.session().view.options() == mine().view);

        app.menu({"Examples", "A king"});
        app.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(app.session().document.path() == myFile() && !app.window().isWindowModified());
    }

    void twoViewsFollowOneDocument()
    {
        ScenarioDocument document({{.at = 2}});
        WalkView first(document);
        WalkView second(document);
        second.setOptions({.ask = Ask::Lost});
        second.seek(1);
        document.edit({.start = {0, 0}}, "Edit");
        WindowDriver::waitFor([&] { return first.isCurrent() && second.isCurrent(); });
        QCOMPARE(answerOf(*first.picture()).headline, "18.75%");
        QCOMPARE(answerOf(*second.picture()).headline, "75%");
    }

    void quittingAsksBeforeAChangedFileIsLost()
    {
        {
            WindowDriver app({}, settings());
            openFile(app, myFile());
            app.click({0, 0});
            app.press(Qt::CTRL | Qt::Key_Q);
            QCOMPARE(app.answerMessage(), "mine.json has been changed. Save it?");
            QVERIFY(app.window().isVisible());
            app.press(Qt::CTRL | Qt::Key_Q);
            app.answerMessage(Qt::Key_Return);
            WindowDriver::waitFor([&] { return !app.window().isVisible(); });
            QCOMPARE(loadDocument(myFile()).document.scenario.start, (Square{0, 0}));
        }
        {
            WindowDriver app({}, settings());
            QCOMPARE(app.session().document.path(), myFile());
            app.click({5, 5});
            QCOMPARE(app.text("Title"), "Mine");
            app.press(Qt::CTRL | Qt::Key_Q);
            app.answerMessage(Qt::Key_D, Qt::AltModifier);
            WindowDriver::waitFor([&] { return !app.window().isVisible(); });
        }
        WindowDriver app({}, settings());
        QVERIFY(app.scenario().start == (Square{0, 0}) && !app.window().isWindowModified());
    }

    void openingSomethingElseAsksToo()
    {
        WindowDriver app;
        paintHole(app, {0, 0});
        app.menu({"Examples", "A king"});
        QCOMPARE(app.answerMessage(), "This scenario is not in any file. Save it?");
        QCOMPARE(app.scenario().holes.size(), 1U);

        app.menu({"Examples", "A king"});
        app.answerMessage(Qt::Key_Return);
        app.answerFileDialog(app.file("maze"));
        QCOMPARE(app.scenario().piece, Piece::king());
        QCOMPARE(loadDocument(app.file("maze.json")).document.scenario.holes.size(), 1U);
    }

    void theNearestClassicCaseNeverTakesThePlaceOfWork()
    {
        WindowDriver app;
        paintHole(app, {0, 0});
        app.press(Qt::Key_F3);
        app.clickButton("Use the nearest classic case");
        QCOMPARE(app.answerMessage(Qt::Key_Return), "This scenario is not in any file. Save it?");
        app.answerFileDialog(app.file("maze"));
        QVERIFY(app.find("Lesson").isVisible() && app.session().document.path().isEmpty());
        QCOMPARE(loadDocument(app.file("maze.json")).document.scenario.holes.size(), 1U);
    }

    void workThatWasGivenUpDoesNotComeBack()
    {
        {
            WindowDriver app({}, settings());
            paintHole(app, {0, 0});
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
            paintHole(first, {0, 0});
            first.window().remember();
            WindowDriver second({}, settings());
            QVERIFY(!second.window().isWindowModified());
            paintHole(second, {7, 7});
            second.window().remember();
        }
        WindowDriver first({}, settings());
        WindowDriver second({}, settings());
        QCOMPARE(std::set({first.scenario().holes, second.scenario().holes}),
                 std::set({std::set<Square>{{0, 0}}, std::set<Square>{{0, 0}, {7, 7}}}));
        QVERIFY(first.window().isWindowModified() && second.window().isWindowModified());
        VERIFY_CONTAINS(first.text("Hint"), "had not been saved");
    }

    void aTitleAndQuestionAreTypedAndStay()
    {
        WindowDriver app;
        app.menu({"File", "Title and Question"});
        auto& dialog = app.dialog<QDialog>();
        QTest::keyClicks(&app.find<QLineEdit>("Your title"), "<b>Lecture 3");
        QTest::keyClicks(&app.find<QPlainTextEdit>("Your question"), "Where is it safest?");
        QTest::keyClick(&dialog, Qt::Key_Return);
        app.click({0, 0});
        QCOMPARE(app.text("Title"), "<b>Lecture 3");
        QCOMPARE(app.text("Problem"), "Where is it safest?");
        QVERIFY(app.window().isWindowModified());
        app.press(Qt::CTRL | Qt::Key_Z);
        app.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(app.text("Title").isEmpty() && !app.window().isWindowModified());
    }

    void savingChangesNothingElse()
    {
        WindowDriver app;
        app.press(Qt::Key_D);
        app.press(Qt::Key_R);
        const Experiments& experiments = app.session().experiments;
        WindowDriver::waitFor([&] { return experiments.simulation() && !experiments.droppedPath().empty(); });
        app.press(Qt::CTRL | Qt::Key_S);
        app.answerFileDialog(app.file("saved"));
        QVERIFY(QFile::exists(app.file("saved.json")));
        QVERIFY(experiments.simulation() && !experiments.droppedPath().empty());
    }

    void shrinkingAMazeSaysWhatWasDropped()
    {
        const Scenario maze{.holes = {{7, 0}, {6, 1}, {0, 0}}, .goals = {{7, 7}}};
        WindowDriver app(Document{maze});
        app.type("Rows", "5");
        VERIFY_CONTAINS(app.text("Hint"), "Holes dropped: 2. Goals dropped: 1. Undo");
        app.type("Rows", "4");
        VERIFY_CONTAINS(app.text("Hint"), "Holes dropped: 2. Goals dropped: 1. Undo");
        app.type("Rows", "7");
        VERIFY_CONTAINS(app.text("Hint"), "Holes dropped: 1. Goals dropped: 1. Undo");
        app.type("Rows", "8");
        QCOMPARE(app.scenario(), maze);
        QVERIFY(!app.text("Hint").contains("dropped"));
    }

    void theNamesOfSquaresStayOnThem()
    {
        using Names = std::map<Square, QString>;
        WindowDriver app;
        writeFile(app.file("named.json"), R"({"board": [3, 3], "start": [0, 1],
                                             "names": {"0,1": "home", "2,2": "far"}})");
        app.press(Qt::CTRL | Qt::Key_O);
        app.answerFileDialog(app.file("named.json"));
        const auto names = [&] { return app.session().document.captions().squareNames; };
        app.choose("Edge rule", "No edge");
        QVERIFY(names() == Names({{{0, 0}, "home"}, {{2, 1}, "far"}}));

        app.choose("Edge rule", "Falls off");
        QVERIFY(names() == Names({{{0, 1}, "home"}, {{2, 2}, "far"}}));

        app.type("Rows", "2");
        QVERIFY(names() == Names({{{0, 1}, "home"}}));
        VERIFY_CONTAINS(app.text("Hint"), "squares. Names dropped: 1. Undo");
        app.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(names().size(), 2);
    }

    void theNextLaunchGoesOnWhereThisOneStopped()
    {
        const QTemporaryDir folder;
        Document left;
        {
            WindowDriver app({}, folder.filePath("settings.ini"));
            app.window().resize(790, 700);
            app.click({2, 3});
            app.menu({"View", "Palette", "Magma"});
            app.menu({"View", "Animate"});
            app.choose("Speed", "10");
            left = app.session().view.toDocument();
            app.press(Qt::CTRL | Qt::Key_Q);
            QVERIFY(!app.window().isVisible());
        }
        WindowDriver app({}, folder.filePath("settings.ini"));
        QCOMPARE(app.session().view.toDocument(), left);
        QCOMPARE(app.window().height(), 700);
        QVERIFY(!app.session().view.hasMotion() && app.session().player.speed() == 10);
    }
};

QTEST_MAIN(TestKeeping)
#include "test_keeping.moc"
