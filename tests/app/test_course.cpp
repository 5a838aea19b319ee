// Jumps, several starts, curves, the matrix, and the problems next door, on the command line.

#include "tests/support/checks.h"
#include "tests/support/program.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

constexpr const char* ruin = "--board 1x11 --start 0,4 --trap 0,0 --goal 0,10 --step right --step left ";
constexpr const char* keypad = "--board 4x3 --hole 3,0 --hole 3,2 --starts all --paths ";

QString example(const char* name)
{
    return "--open \"" KNIGHTFALL_SOURCE "/resources/examples/" + QString(name) + ".json\" ";
}

QJsonObject checked(const QString& name, const QString& code)
{
    const WorkingFolder folder;
    writeFile(name, code.toUtf8());
    return QJsonDocument::fromJson(runKnightfall("check --json " + name).out.toUtf8()).object();
}

} // namespace

class TestCourse : public QObject {
    Q_OBJECT

private slots:
    void publishedAnswers_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("answer");
        const auto row = [](const char* name, const QString& options, const char* answer) {
            QTest::newRow(name) << options << answer;
        };
        QString lilyPads = "--board 1x11 --start 1 --trap 0 --goal 10 --ask ever-reached --exact";
        for (int pad = 1; pad < 10; ++pad)
            lilyPads += QString(" --step-at %1:left:%1 --step-at %1:right:%2").arg(pad).arg(10 - pad);
        row("Chutes and Ladders", example("14-snakes-and-ladders"), "39.22512230");
        row("Frog in Maze",
            "--board 3x6 --piece wazir --edge legal --start 1,3 --goal 1,4 --trap 0,3 --trap 2,3 --hole "
            "0,0..0,2 --hole 2,0..2,2 --hole 1,1 --jump 1,2:1,0 --jump 1,0:1,2 --ask ever-reached --exact",
            "1/4\n");
        row("AMC 10B 2014, 25", lilyPads, "63/146\n");
        row("Ehrenfest's urn", example("15-ehrenfest-urn") + "--exact", "1024\n");
        row("Aldous and Fill", "--start a1 --edge legal --ask return-time --exact", "168\n");
        row("LeetCode 935", QString(keypad) + "--moves 3", "104\n");
        row("LeetCode 935, n = 3131", QString(keypad) + "--moves 3130 --modulo 1000000007", "136006598\n");
        row("LeetCode 576",
            "--board 36x5 --start 15,3 --moves 50 --piece wazir --ask lost --paths --modulo 1000000007",
            "390153306\n");
        row("a residue", "3 2 0 0 --modulo 7", "4\n");
        row("the variance", "--ask variance", "12.248");
        row("the median", "--ask median", "4\n");
        row("given survival", "--given-survival --on e4", "0.0540");
        row("the decay rate", "3 2 0 0 --ask decay-rate", "0.25\n");
        row("weighted starts", "--board 3 --moves 1 --starts 0,0:0.2 --starts 1,1:0.8 --exact", "1/20\n");
        row("OEIS A376736", "--start 0,0 --vary board=3..5 --ask expected-moves --exact",
            "value,answer\n3,4/3\n4,62/43\n5,269/167\n");
        row("from each centre", "--moves 1 --vary board=3..5", "value,answer\n3,0\n4,0.5\n5,1\n");
        row("the gambler's odds", QString(ruin) + "--ask ever-reached --exact --vary right=0..0.6/0.6",
            "value,answer\n0,0\n0.6,9477/11605\n");
    }

    void publishedAnswers()
    {
        QFETCH(const QString, options);
        QFETCH(const QString, answer);
        const Run run = runKnightfall("solve " + options);
        QVERIFY2(run.out.startsWith(answer) && run.status == 0, qPrintable(run.out + run.err));
    }

    void refusals_data()
    {
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* line, const char* cause) { QTest::newRow(line) << cause; };
        row("solve --hole a1 --jump a1:b2", "starts in a hole");
        row("solve --hole a1 --jump b2:a1", "ends in a hole");
        row("solve --jump a1:b2 --jump a1:c3", "a second jump");
        row("solve --jump a1", "use FROM:TO");
        row("solve --board endless --jump 0,1:0,2", "need a board with edges");
        row("solve --starts a1:0.5 --starts b1", "needs a weight");
        row("solve --board 1000 --starts all", "the limit is 50,000");
        row("solve --board endless --hole 1,1..9999,9999", "too many squares");
        row("solve --vary board=9..3", "empty range");
        row("solve --vary board=3..5000", "too large");
        row("solve --vary right=0..1/0.1", "cannot vary");
        row("solve --vary board=3..9 --start a1", "chess name");
        row("solve --vary board=3..9 --start 5,5", "with a side of 3");
        row("solve --ask decay-rate --exact", "no fraction");
        row("solve --ask lost --given-survival", "on-board only");
        row("solve --modulo 8", "shares a factor");
        row("export m.tex --board 9 --table matrix", "the limit is 64");
        row("export m.png --fold 4", "one row");
    }

    void refusals()
    {
        QFETCH(const QString, cause);
        const WorkingFolder folder;
        const Run run = runKnightfall(QTest::currentDataTag());
        VERIFY_CONTAINS(run.err, cause);
        QVERIFY(run.status == 2 && run.out.isEmpty() && run.err.count('\n') == 1 &&
                everythingIn(".").isEmpty());
    }

    void theMatrixHasItsAbsorbingStatesLast()
    {
        const WorkingFolder folder;
        QCOMPARE(runKnightfall("export m.md --table matrix --board 1x3 --goal 0 --step left:2 --step right:1")
                     .status,
                 0);
        VERIFY_CONTAINS(readFile("m.md"), "| **1** | 0 | 1/3 | 2/3 | 0 |\n| **2** | 2/3 | 0 | 0 | 1/3 |\n| "
                                          "**0** | 0 | 0 | 1 | 0 |\n| **lost** | 0 | 0 | 0 | 1 |");
    }

    void aLayerGivenSurvivalAddsUpToOne()
    {
        const WorkingFolder folder;
        QCOMPARE(
            runKnightfall("export a.csv --board 3 --start 0,0 --moves 2 --given-survival --exact").status, 0);
        QCOMPARE(readFile("a.csv"), "move,row,column,probability,numerator,denominator\n2,0,0,0.5,1,2\n2,0,2,"
                                    "0.25,1,4\n2,2,0,0.25,1,4\n");
    }

    void aBatchOfAnotherProblemIsRefused()
    {
        const Run run =
            runKnightfall("batch -", {.input = "m = 2, n = 2, maxMove = 2, startRow = 0, startColumn = 0\n"});
        VERIFY_CONTAINS(run.err, "LeetCode 576");
        QCOMPARE(run.out, "");
        VERIFY_CONTAINS(runKnightfall("batch -", {.input = "# n = 1\n3 2 0 0\n"}).out, "0.0625");
    }

    void solutionsOfTheGridAreChecked()
    {
        const QString right = readFile(dataPath("counting/grid.cc"));
        QCOMPARE(checked("a.cpp", right)["passed"], true);
        QCOMPARE(checked("a.cpp", QString(right).replace("long long sum", "int sum"))["mistake"], "overflow");
        const QJsonObject slip = checked("a.cpp", QString(right).replace("x >= n", "x >= m"));
        QVERIFY(slip["mistake"].isNull());
        const QJsonObject failure = slip["failure"].toObject();
        QCOMPARE(failure["m"].toInt() + failure["n"].toInt() + failure["maxMove"].toInt(), 4);
    }

    void solutionsOfTheKeypadAreChecked()
    {
        const QString right = readFile(dataPath("counting/keypad.py"));
        QCOMPARE(checked("a.py", right)["passed"], true);
        const QJsonObject unreduced = checked("a.py", QString(right).remove(" % MOD"));
        QCOMPARE(unreduced["mistake"], "modulus");
        QCOMPARE(unreduced["failure"].toObject()["n"], 24);
        QVERIFY(checked("a.py", QString(right).replace("+ 7", "+ 9"))["mistake"].isNull());
    }
};

QTEST_GUILESS_MAIN(TestCourse)
#include "test_course.moc"
