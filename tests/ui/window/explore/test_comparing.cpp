// Keeping one walk beside another, in the window and in files.

#include "tests/support/checks.h"
#include "tests/support/painted.h"
#include "tests/support/window_driver.h"
#include "ui/files/document_reader.h"
#include "ui/files/document_writer.h"
#include "ui/paint/chart_painter.h"

#include <QApplication>
#include <QClipboard>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

QString answers(WindowDriver& app)
{
    return app.text("Answer") + "  " + app.text("Kept answer");
}

} // namespace

class TestComparing : public QObject {
    Q_OBJECT

private slots:
    void aLaptopHasRoomForTheChartAndForTheWarningOnB()
    {
        WindowDriver app;
        app.window().resize(1366, 704);
        app.menu({"Examples", "Corner against"});
        app.settle();
        QTRY_VERIFY(app.find("Chart of survival and of loss per move").isVisible());
        QVERIFY(app.find("Chart of survival and of loss per move").height() >= 140);
        QTest::mouseClick(&app.find("Kept board"), Qt::LeftButton);
        VERIFY_CONTAINS(app.text("Notice"), "Board B is kept");
        QVERIFY(app.find("Notice").width() >= 250);
    }

    void aKeptWalkStandsBesideTheNext()
    {
        WindowDriver app(Document{{}, {}, 1});
        QVERIFY(!app.find("Kept board").isVisible());
        QVERIFY(!app.find("Stop comparing").isVisible());
        app.menu({"Walk", "Keep for Comparison"});
        app.click({7, 0});
        QCOMPARE(answers(app), "A: 25%  B: 100%");
        QCOMPARE(app.find("Name of B").accessibleDescription(), "Knight on 8×8 from e4");
        QVERIFY(app.find("Kept board").isVisible());

        // One slider moves both.
        app.press(Qt::Key_Right);
        QCOMPARE(app.text("Answer"), "A: 18.75%");
        QCOMPARE(app.session().view.pictures().kept->frame.move(), 2);
        app.type("Moves", "1");
        QCOMPARE(answers(app), "A: 25%  B: 100%");

        QTest::mouseClick(&app.find("Kept board"), Qt::LeftButton);
        VERIFY_CONTAINS(app.text("Notice"), "B is kept as it is");
        app.clickButton("Swap A and B");
        QCOMPARE(answers(app), "A: 100%  B: 25%");
        app.clickButton("Stop comparing");
        QCOMPARE(app.text("Answer"), "100%");
        QVERIFY(!app.find("Kept board").isVisible());
        app.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(answers(app), "A: 100%  B: 25%");
    }

    void theNextScenarioMayBeAnExample()
    {
        WindowDriver app(Document{{.start = {7, 0}}});
        app.press(Qt::CTRL | Qt::Key_K);
        app.menu({"Examples", "The 3×3"});
        app.press(Qt::Key_End);
        app.choose("Unit", "Fraction");
        QCOMPARE(answers(app), "A: 1/16  B: 3/16");
        app.menu({"Examples", "Gambler"});
        app.settle();
        QCOMPARE(app.find("Name of B").accessibleDescription(), "Knight on 8×8 from a1, falls off");
        // A file's own second walk goes with it.
        app.menu({"Examples", "Corner against"});
        app.menu({"Examples", "The 3×3"});
        app.settle();
        QVERIFY(!app.find("Kept board").isVisible());
    }

    void openingAsksOnlyAboutWorkThatWouldBeLost()
    {
        const QString question = "This scenario is not in any file. Save it?";
        WindowDriver app;
        app.pickTool("Hole");
        app.click({0, 0});
        app.press(Qt::CTRL | Qt::Key_K);
        app.menu({"Examples", "The 3×3"});
        QCOMPARE(app.scenario().board, (Board{3, 3}));
        app.menu({"Examples", "A king"});
        QCOMPARE(app.scenario().piece, Piece::king());
        QCOMPARE(app.session().document.walks().back().scenario.holes.size(), 1U);

        // Quitting would lose B, and so would another comparison.
        app.press(Qt::CTRL | Qt::Key_Q);
        QCOMPARE(app.answerMessage(), question);
        app.menu({"Examples", "Corner against"});
        QCOMPARE(app.answerMessage(), question);

        app.pickTool("Hole");
        app.click({1, 0});
        app.menu({"Examples", "The 3×3"});
        QCOMPARE(app.answerMessage(), question);
    }

    void twoFilesAreComparedWithoutAQuestion()
    {
        WindowDriver app;
        writeFile(app.file("small.json"), R"({"board": 3, "moves": 2, "start": [0, 0]})");
        writeFile(app.file("large.json"), R"({"board": 8, "moves": 2, "start": [0, 0]})");
        const auto open = [&app](const QString& name) {
            app.press(Qt::CTRL | Qt::Key_O);
            app.answerFileDialog(app.file(name));
        };
        open("small.json");
        app.press(Qt::CTRL | Qt::Key_K);
        open("large.json");
        QCOMPARE(answers(app), "A: 18.75%  B: 6.25%");

        app.choose("Piece", "King");
        open("small.json");
        QCOMPARE(app.answerMessage(), "large.json has been changed. Save it?");
    }

    void aComparisonWithOwnMovesIsSavedAndOpened()
    {
        WindowDriver app;
        app.menu({"Examples", "Gambler"});
        app.press(Qt::CTRL | Qt::Key_K);
        app.settle();
        app.click({0, 7});
        const Document compared = app.session().view.toDocument();
        app.press(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
        app.answerFileDialog(app.file("both.json"));
        app.menu({"Examples", "A king"});
        app.press(Qt::CTRL | Qt::Key_O);
        app.answerFileDialog(app.file("both.json"));
        QCOMPARE(app.session().view.toDocument(), compared);
    }

    void aTitleStaysWithTheWalkThatItCameWith()
    {
        WindowDriver app;
        app.press(Qt::CTRL | Qt::Key_K);
        app.menu({"Examples", "A king's walk"});
        app.settle();
        for (const char* title : {"", "A king's walk", ""}) {
            app.clickButton("Swap A and B");
            QCOMPARE(app.text("Title"), title);
        }
        app.clickButton("Stop comparing");
        QCOMPARE(app.session().document.captions(), Captions());

        app.menu({"Examples", "Corner against"});
        app.settle();
        app.clickButton("Swap A and B");
        QCOMPARE(app.text("Title"), "Corner against centre");
    }

    void swappingKeepsTheQuestion()
    {
        Document compared{{.moves = 1}};
        compared.walks.push_back({{.moves = 1, .goals = {{2, 3}}}});
        WindowDriver app(compared);
        QCOMPARE(answers(app), "A: 0%  B: 12.5%");
        app.clickButton("Swap A and B");
        QCOMPARE(answers(app), "A: 12.5%  B: 0%");
    }

    void cornerAgainstCentreOpensAsAComparison()
    {
        WindowDriver app;
        app.menu({"Examples", "Corner against"});
        QCOMPARE(app.text("Answer"), "A: 12.5%");
        QCOMPARE(app.session().document.walks().back().scenario.start, (Square{4, 4}));
        app.press(Qt::CTRL | Qt::SHIFT | Qt::Key_K);
        QCOMPARE(app.text("Title"), "");
    }

    void keepingAWalkKeepsItsQuestion()
    {
        WindowDriver app;
        app.menu({"Examples", "Gambler"});
        const QString question = app.question();
        const QString answer = app.text("Answer");
        app.press(Qt::CTRL | Qt::Key_K);
        QCOMPARE(app.question(), question);
        QCOMPARE(answers(app), QString("A: %1  B: %1").arg(answer));
    }

    void twoCurvesHaveAKey()
    {
        Document document{{{3, 3}, 2, {0, 0}}, {.vary = Variation{.first = 3, .last = 6}}};
        document.walks.push_back({{{3, 3}, 2, {0, 0}, Piece::king()}, {}});
        WindowDriver app(document);
        app.settle();
        const QRectF area(0, 0, 400, 300);
        const std::vector<DrawnText> texts = textsDrawnBy([&](QPainter& painter) {
            paintChart(painter, app.session().view.pictures(), Style::printed(1), area);
        });
        QCOMPARE(textIn(texts, {0, 0, 400, 18}), "A B");
    }

    void aComparisonIsSavedAndExported()
    {
        const Document sample = loadDocument(dataPath("comparison.json")).document;
        QCOMPARE(documentJson(sample),
                 readFile(dataPath("comparison.json")).replace("\"format\": 1", "\"format\": 4"));
        WindowDriver app(sample);
        QCOMPARE(answers(app), "A: 1/16  B: 3/16");
        for (const auto& [key, name] :
             {std::pair(Qt::Key_S, "both.json"), std::pair(Qt::Key_E, "both.png")}) {
            app.press(Qt::CTRL | key);
            app.answerFileDialog(app.file(name));
            QTRY_VERIFY_WITH_TIMEOUT(app.text("Notice").endsWith(name), 30'000);
            QCOMPARE(loadDocument(app.file(name)).document, sample);
        }
    }

    void anExplanationSaysWhichBoardItIsOf()
    {
        WindowDriver app(Document{{}, {}, 2});
        app.press(Qt::CTRL | Qt::Key_K);
        app.settle();
        app.hover({4, 4});
        QCOMPARE(app.text("Square title"), "In A: e4 after move 2");
    }

    void aCaseThatTheKeptWalkCannotFollowIsNotCalledOpened()
    {
        WindowDriver app(Document{{{2048, 2048}, 1}});
        app.settle();
        app.press(Qt::CTRL | Qt::Key_K);
        QApplication::clipboard()->setText("3 20000 0 0");
        app.press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(app.scenario().moves, 1);
        VERIFY_CONTAINS(app.text("Notice"), "In the scenario to compare with");
    }

    void whatCannotBeComparedChangesNothing()
    {
        Document compared{{.moves = 1}};
        compared.walks.push_back({{{2048, 2048}, 1}});
        WindowDriver app(compared);
        const Document before = app.session().view.toDocument();
        app.type("Moves", "20000");
        VERIFY_CONTAINS(app.text("Notice"), "In the scenario to compare with");
        for (const auto& [against, cause] :
             {std::pair(R"({"start": "z9"})", R"("against.start")"), std::pair("[]", "must be a scenario"),
              std::pair("{}", "no scenario")}) {
            writeFile(app.file("bad.json"), QByteArray(R"({"board": 8, "against": )") + against + '}');
            app.press(Qt::CTRL | Qt::Key_O);
            app.answerFileDialog(app.file("bad.json"));
            VERIFY_CONTAINS(app.answerMessage(), cause);
        }
        QCOMPARE(app.session().view.toDocument(), before);
    }
};

QTEST_MAIN(TestComparing)
#include "test_comparing.moc"
