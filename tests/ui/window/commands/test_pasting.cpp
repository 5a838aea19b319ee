#include "tests/support/checks.h"
#include "tests/support/window_driver.h"

#include <QApplication>
#include <QLineEdit>
#include <QMimeData>

using namespace knightfall;
using namespace knightfall::testing;

class TestPasting : public QObject {
    Q_OBJECT

private slots:
    void aCaseIsLoadedAndEchoedInWords()
    {
        WindowDriver app;
        app.paste("Input: n = 3, k = 2, row = 0, column = 0");
        QCOMPARE(app.text("Answer"), "0.0625");
        QCOMPARE(app.text("Notice"), "3×3, 2 moves, from row 0, column 0.");
        app.find("Moves").setFocus();
        app.paste("8\n2\n0\n0\n");
        QCOMPARE(app.text("Answer"), "0.1875");
        QCOMPARE(app.find<QLineEdit>("Start").text(), "0,0");
        app.paste("N x y K\n8 0 0 3\n5 0 0 3");
        QCOMPARE(app.text("Notice"), "8×8, 3 moves, from row 0, column 0. It is the first of 2 cases.");
    }

    void otherTextChangesNothing()
    {
        WindowDriver app;
        app.paste("<h1>Dear diary</h1>");
        VERIFY_CONTAINS(app.text("Notice"), "no test case. One that works: n = 3, k = 2");
        const QColor ground = app.find("Notice").parentWidget()->grab().toImage().pixelColor(6, 6);
        QCOMPARE_GT(ground.red(), 150);
        QCOMPARE_LT(ground.green(), 80);
        app.paste("3 4 0 0\nS..#\n.#..\n...G");
        VERIFY_CONTAINS(app.text("Notice"), "the line above the board has more numbers than its sizes");
        app.paste("3 2 0 7");
        VERIFY_CONTAINS(app.text("Notice"), "start column '7' is too large");
        app.paste("n = 0, k = 2, row = 0, column = 0");
        VERIFY_CONTAINS(app.text("Notice"), "board size '0' is too small");
        app.paste("3,2,0,0,1");
        VERIFY_CONTAINS(app.text("Notice"),
                        "may be '3 2 0 0' or '2 0 0 1'; to tell which, name every column");
        app.paste("a,b,d,e\n3,2,0,0");
        VERIFY_CONTAINS(app.text("Notice"), "names that work");
        app.paste(QString("3 2 0 0\n").repeated(10'000));
        VERIFY_CONTAINS(app.text("Notice"),
                        "50,000 characters. For many cases, use the command: knightfall batch");
        QCOMPARE(app.scenario(), Scenario());
    }

    void oneClickReadsItAsAnotherJudgesAndThatIsRemembered()
    {
        const QTemporaryDir folder;
        {
            WindowDriver app({}, folder.filePath("settings.ini"));
            app.paste("8 1 1 4");
            QCOMPARE(app.text("Answer"), "0.75");
            app.clickButton("Read as Baekjoon from now on");
            VERIFY_CONTAINS(app.text("Notice"), "8×8, 4 moves, from row 0, column 0");
            QCOMPARE(app.text("Answer"), "0.09863");
        }
        WindowDriver app({}, folder.filePath("settings.ini"));
        app.paste("10 2 3 5");
        QCOMPARE(app.scenario(), (Scenario{{10, 10}, 5, {1, 2}}));
        app.clickButton("Read as LeetCode from now on");
        QCOMPARE(app.scenario(), (Scenario{{10, 10}, 2, {3, 5}}));
    }

    void aRememberedJudgeLeavesNamedCasesAlone()
    {
        WindowDriver app;
        app.paste("8 1 1 40");
        QCOMPARE(app.scenario(), Scenario());
        app.clickButton("Read as Baekjoon from now on");
        QCOMPARE(app.scenario(), (Scenario{{8, 8}, 40, {0, 0}}));
        app.paste("n = 8, k = 3, row = 1, column = 2");
        QCOMPARE(app.scenario(), (Scenario{{8, 8}, 3, {1, 2}}));
        app.clickButton("Count from 1");
        QCOMPARE(app.scenario(), (Scenario{{8, 8}, 3, {0, 1}}));
        app.paste("knightProbability(8, 3, 2, 2)");
        QCOMPARE(app.scenario(), (Scenario{{8, 8}, 3, {2, 2}}));
        app.paste("3 2 0 0");
        VERIFY_CONTAINS(app.text("Notice"), "read in Baekjoon's order");
    }

    void droppedTextIsReadLikePastedText()
    {
        WindowDriver app;
        QMimeData data;
        data.setText("knightProbability(8, 30, 6, 4)");
        app.drop(data);
        QCOMPARE(app.scenario(), (Scenario{{8, 8}, 30, {6, 4}}));
    }
};

QTEST_MAIN(TestPasting)
#include "test_pasting.moc"
