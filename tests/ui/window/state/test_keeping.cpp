// Nothing that the user made is lost: through undo, quitting, opening something else, or a second window.

#include "tests/support/checks.h"
#include "tests/support/plain_model.h"
#include "tests/support/window_driver.h"
#include "ui/files/document_reader.h"
#include "ui/files/document_writer.h"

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
    app.pickTool("Hole");
    app.click(square);
}

/// One of the edits that the window offers. It may be refused.
void editAtRandom(WindowDriver& app, std::mt19937& random)
{
    const auto anyOf = [&](const QStringList& choices) {
        return choices.at(randomBetween(random, 0, static_cast<int>(choices.size()) - 1));
    };
    const auto number = [&] { return QString::number(randomBetween(random, 1, 9)); };
    const Region shown = app.settle().region;
    const Square square = shown.origin + Offset{randomBetween(random, 0, shown.size.rows - 1),
                                                randomBetween(random, 0, shown.size.columns - 1)};
    const std::vector<std::function<void()>> edits{
        [&] {
            const QString box = anyOf({"Board size", "Moves"});
            app.type(box, box == "Moves" ? number() : number() + 'x' + number());
        },
        [&] {
            app.choose("Piece", anyOf({"Knight", "King", "Rook", "Four"}));
        },
        [&] {
            app.choose("Edge rule", anyOf({"Falls off", "Picks another", "Wraps", "goes on"}));
        },
        [&] {
            app.press(anyOf({"S", "H", "X", "G"}));
            app.click(square);
        },
        [&] {
            app.press(anyOf({"Ctrl+K", "Ctrl+Shift+K", "Shift+Right"}));
        },
        [&] { app.session().document.swapWithKept(); }};
    edits.at(random() % edits.size())();
}

void quitWithoutSaving(WindowDriver& app)
{
    app.press(Qt::CTRL | Qt::Key_Q);
    app.answerMessage(Qt::Key_D, Qt::AltModifier);
    WindowDriver::waitFor([&] { return !app.window().isVisible(); });
}

} // namespace

class TestKeeping : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;

    [[nodiscard]] QString settings() const { return m_folder->filePath("settings"); }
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
        QVERIFY(!app.window().isWindowModified());
        app.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
        QCOMPARE_EQ(app.settle().move(), 4);
        QCOMPARE_EQ(app.session().view.options(), mine().view);

        app.menu({"Examples", "A king"});
        app.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE_EQ(app.session().document.path(), myFile());
        QVERIFY(!app.window().isWindowModified());
    }

    void anyEditsAllUndoneGiveBackTheScenarioAndTheView()
    {
        std::mt19937 random(18);
        for (int round = 0; round < 12; ++round) {
            const Scenario scenario = randomWalkOnAGrid(random);
            const ViewOptions view{.map = mapNames.at(random() % mapNames.size()).value,
                                   .ask = askNames.at(random() % askNames.size()).value,
                                   .pin = scenario.start};
            WindowDriver app(Document{scenario, view, randomBetween(random, 0, scenario.moves), {"Title"}});
            const Document before = app.session().view.toDocument();
            for (int edit = 0; edit < 8; ++edit)
                editAtRandom(app, random);
            const Document after = app.session().view.toDocument();

            const int steps = app.session().document.undoStack().count();
            for (int step = 0; step < steps; ++step)
                app.press(Qt::CTRL | Qt::Key_Z);
            QCOMPARE(documentJson(app.session().view.toDocument()), documentJson(before));
            QVERIFY(!app.window().isWindowModified());
            for (int step = 0; step < steps; ++step)
                app.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
            QCOMPARE(documentJson(app.session().view.toDocument()), documentJson(after));
        }
    }

    void quittingAsksBeforeAChangedFileIsLost()
    {
        {
            WindowDriver app({}, settings());
            openFile(app, myFile());
            app.type("Moves", "12");
            app.press(Qt::CTRL | Qt::Key_Q);
            QCOMPARE(app.answerMessage(), "mine.json has been changed. Save it?");
            QVERIFY(app.window().isVisible());
            app.press(Qt::CTRL | Qt::Key_Q);
            app.answerMessage(Qt::Key_Return);
            WindowDriver::waitFor([&] { return !app.window().isVisible(); });
            QCOMPARE(loadDocument(myFile()).document.scenario().moves, 12);
        }
        {
            WindowDriver app({}, settings());
            QCOMPARE(app.session().document.path(), myFile());
            app.choose("Piece", "King");
            QCOMPARE(app.text("Title"), "Mine");
            quitWithoutSaving(app);
        }
        WindowDriver app({}, settings());
        QCOMPARE_EQ(app.scenario(), loadDocument(myFile()).document.scenario());
        QVERIFY(!app.window().isWindowModified());
    }

    void savingAsksBeforeAnotherWindowsChangesAreLost()
    {
        WindowDriver first;
        openFile(first, myFile());
        WindowDriver second;
        openFile(second, myFile());
        paintHole(first, {0, 0});
        first.press(Qt::CTRL | Qt::Key_S);

        second.pickTool("Goal");
        second.click({7, 7});
        second.press(Qt::CTRL | Qt::Key_S);
        VERIFY_CONTAINS(second.answerMessage(), "Another window or program has changed mine.json");
        QCOMPARE_EQ(loadDocument(myFile()).document.scenario(), first.scenario());
        QVERIFY(second.window().isWindowModified());
        second.press(Qt::CTRL | Qt::Key_S);
        second.answerMessage(Qt::Key_Return);
        second.answerFileDialog(second.file("other"));
        QCOMPARE(loadDocument(second.file("other.json")).document.scenario(), second.scenario());

        // What a window has written itself is no reason to ask.
        first.choose("Edge rule", "goes on");
        first.press(Qt::CTRL | Qt::Key_S);
        first.type("Moves", "3");
        first.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(loadDocument(myFile()).document.scenario().moves, 3);
        writeFile(myFile(), "half an edit");
        first.press(Qt::CTRL | Qt::Key_S);
        first.answerMessage(Qt::Key_O, Qt::AltModifier);
        QCOMPARE(loadDocument(myFile()).document.scenario().moves, 3);
    }

    void savingKeepsTheKeysThatAreNotKnown()
    {
        writeFile(myFile(), R"({"board": 5, "author": "A. Teacher", "notes": ["week 3"]})");
        WindowDriver app;
        openFile(app, myFile());
        paintHole(app, {0, 0});
        app.menu({"File", "Title and Question"});
        QTest::keyClicks(&app.find<QLineEdit>("Your title"), "Mine");
        QTest::keyClick(&app.dialog<QDialog>(), Qt::Key_Return);
        app.press(Qt::CTRL | Qt::Key_S);
        for (const char* line : {R"("author": "A. Teacher")", R"("notes": ["week 3"])", "Mine"})
            VERIFY_CONTAINS(readFile(myFile()), line);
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
        QCOMPARE(loadDocument(app.file("maze.json")).document.scenario().holes.size(), 1U);
    }

    void theNearestClassicCaseNeverTakesThePlaceOfWork()
    {
        WindowDriver app;
        paintHole(app, {0, 0});
        app.press(Qt::Key_F3);
        app.clickButton("Use the nearest classic case");
        QCOMPARE(app.answerMessage(Qt::Key_Return), "This scenario is not in any file. Save it?");
        app.answerFileDialog(app.file("maze"));
        QVERIFY(app.find("Lesson").isVisible());
        QVERIFY(app.session().document.path().isEmpty());
        QCOMPARE(loadDocument(app.file("maze.json")).document.scenario().holes.size(), 1U);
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
        QVERIFY(app.text("Title").isEmpty());
        QVERIFY(!app.window().isWindowModified());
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
        QVERIFY(experiments.simulation());
        QVERIFY(!experiments.droppedPath().empty());
    }

    void shrinkingAMazeSaysWhatWasDropped()
    {
        const Scenario maze{.holes = {{7, 0}, {6, 1}, {0, 0}}, .goals = {{7, 7}}};
        WindowDriver app(Document{maze});
        app.type("Board size", "5x8");
        VERIFY_CONTAINS(app.text("Notice"), "Holes dropped: 2. Goals dropped: 1. Undo");
        app.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(app.scenario(), maze);
        QVERIFY(!app.text("Notice").contains("dropped"));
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
        app.choose("Edge rule", "goes on");
        QVERIFY(names() == Names({{{0, 1}, "home"}, {{2, 2}, "far"}}));

        app.choose("Edge rule", "Falls off");
        QVERIFY(names() == Names({{{0, 1}, "home"}, {{2, 2}, "far"}}));

        app.type("Board size", "2x3");
        QVERIFY(names() == Names({{{0, 1}, "home"}}));
        VERIFY_CONTAINS(app.text("Notice"), "squares. Names dropped: 1. Undo");
        app.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(names().size(), 2);
    }
};

QTEST_MAIN(TestKeeping)
#include "test_keeping.moc"
