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
        QVERIFY2(run.out.startsWith(answer), qPrintable(run.out + run.err));
        QVERIFY2(run.status == 0, qPrintable(run.out + run.err));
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
        QCOMPARE_EQ(run.status, 2);
        QVERIFY(run.out.isEmpty());
        QCOMPARE_EQ(run.err.count('\n'), 1);
        QVERIFY(everythingIn(".").isEmpty());
    }

    void theMatrixHasItsAbsorbingStatesLast()
    {
        const WorkingFolder folder;
        QCOMPARE(runKnightfall("export m.md --table matrix --labels fraction --board 1x3 --goal 0 "
                               "--step left:2 --step right:1")
                     .status,
                 0);
        VERIFY_CONTAINS(readFile("m.md"), "| **1** | 0 | 1/3 | 2/3 | 0 |\n| **2** | 2/3 | 0 | 0 | 1/3 |\n| "
                                          "**0** | 0 | 0 | 1 | 0 |\n| **lost** | 0 | 0 | 0 | 1 |");
    }

    void theMatrixHasTheUsersNamesAndUnit()
    {
        const WorkingFolder folder;
        writeFile("weather.json",
                  R"({"board": [1, 2], "start": [0, 0], "names": {"0,0": "sun", "0,1": "rain"},
            "steps_at": ["0,0:rest:3", "0,0:right:1", "0,1:left:1"]})");
        for (const char* name : {"m.md", "m.tex"})
            QCOMPARE(runKnightfall(QString("export %1 --table matrix --open weather.json").arg(name)).status,
                     0);
        VERIFY_CONTAINS(readFile("m.md"), "| **sun** | 75% | 25% |\n| **rain** | 100% | 0 |");
        VERIFY_CONTAINS(readFile("m.tex"), R"(sun & 75\% & 25\%)");
    }

    void theMatrixHasTheRowOfAStartThatIsAGoal()
    {
        const WorkingFolder folder;
        QCOMPARE(
            runKnightfall("export m.csv --table matrix --board 1x2 --start 0 --goal 0 --step right").status,
            0);
        VERIFY_CONTAINS(readFile("m.csv"), "\n0,0,0,1,1\n");
    }

    void aCurveKeepsTheBoardsShapeAndTheListedStarts()
    {
        const Run line = runKnightfall("solve --board 1x11 --step left --step right --trap 0 --goal 10 --ask "
                                       "ever-reached --vary board=11..13");
        QCOMPARE(line.status, 2);
        VERIFY_CONTAINS(line.err, "only a square board's side can vary");
        // Of the four starts, a corner has 3 of a king's moves, two have 5, and on 3×3 or more the last
        // has 8.
        QCOMPARE(runKnightfall(
                     "solve --board 2 --starts 0,0..1,1 --piece king --moves 1 --exact --vary board=2..4")
                     .out,
                 "value,answer\n2,3/8\n3,21/32\n4,21/32\n");
    }

    void aCurveThatIsStoppedHasPrintedItsFinishedRows()
    {
        QProcess program;
        program.start(KNIGHTFALL_PROGRAM, {"solve", "--moves", "10000", "--vary", "board=3..2003/1000"});
        QByteArray printed;
        while (printed.count('\n') < 2 && program.waitForReadyRead())
            printed += program.readAll();
        QCOMPARE(program.state(), QProcess::Running);
        program.kill();
        program.waitForFinished();
        QCOMPARE(printed, "value,answer\n3,0\n");
    }

    void everyListOfWeightsHasTheSameRules()
    {
        const WorkingFolder folder;
        writeFile("heavy.json", R"({"board": [1, 9], "steps": ["right:0.9", "left:0.9"]})");
        const QString line = "solve --board 1x9 --step left --step right ";
        VERIFY_CONTAINS(runKnightfall(line + "--step-at 5:left:0.3").err, "the weights add up to 0.3, not 1");
        VERIFY_CONTAINS(runKnightfall(line + "--starts 3:0.9 --starts 5:0.9").err, "add up to 1.8, not 1");
        const Run file = runKnightfall("solve --open heavy.json");
        QCOMPARE(file.status, 0);
        VERIFY_CONTAINS(file.err, "add up to 1.8, not 1");
    }

    void startsAndOwnMovesTakeRectanglesAndAGoalMayBeAStart()
    {
        // The walk from 4 rests on its goal, and those from 2 and 3 meet none in two moves.
        QCOMPARE(runKnightfall("solve --board 1x9 --step left --step right --moves 2 --starts 2..4 "
                               "--step-at 3..4:rest --goal 4 --exact")
                     .out,
                 "2/3\n");
    }

    void solveStatesAQuestionThatTheLineLeavesUnsaid()
    {
        const QString line =
            "solve --board 1x26 --start 0 --goal 25 --step 0,1 --step 0,3 --ask reached --paths";
        QCOMPARE(runKnightfall(line).err, "knightfall: How many paths reach a goal within 20 moves?\n");
        QCOMPARE(runKnightfall(line + " --moves 20").err, "");
    }

    void aLineWhereNothingCanFallHasALongRun()
    {
        const WorkingFolder folder;
        const QString line =
            " --board 1x3 --start 1 --step-at 0:right --step-at 1:left:1 --step-at 1:right:3 "
            "--step-at 2:left --moves 4";
        QCOMPARE(runKnightfall("solve --ask share --on 2 --exact" + line).out, "3/8\n");
        QCOMPARE(runKnightfall("solve --ask return-time" + line).out, "2\n");
        QCOMPARE(runKnightfall("export a.svg --chart" + line).status, 0);
        VERIFY_CONTAINS(readFile("a.svg"), "Is it on square 1 after 4 moves?");
        VERIFY_CONTAINS(readFile("a.svg"), "Distance from the stationary distribution");
        QCOMPARE(runKnightfall("export b.svg --blank all --ask share" + line).status, 0);
        VERIFY_CONTAINS(readFile("b.svg"), "Is it on square 1 after 4 moves?");
    }

    void aWorksheetStatesEveryRuleOrIsRefused()
    {
        const WorkingFolder folder;
        QCOMPARE(
            runKnightfall("export a.pdf --blank all --board 1x8 --start 0 --step right --step-at 1:left:1 "
                          "--step-at 1:right:3 --jump 2:5 --moves 3")
                .status,
            0);
        const QString page = pageText("a.pdf", 1);
        VERIFY_CONTAINS(page.simplified(), "From square 1: left 0.25, right 0.75.");
        VERIFY_CONTAINS(page.simplified(), "Landing on square 2, it jumps to square 5.");
        VERIFY_CONTAINS(
            runKnightfall("export b.pdf --blank all --board 1x21 --fold 7 --step left --step right").err,
            "a worksheet does not fold a line");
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
