#include "tests/support/checks.h"
#include "tests/support/program.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

constexpr const char* drunkard = "--board 1x5 --start 0,1 --goal 0,0 --goal 0,4 --step left --step right ";
constexpr const char* biased =
    "--board 1x5 --start 0,1 --goal 0,0 --goal 0,4 --step left:1/3 --step=right:2/3 ";

} // namespace

class TestAsking : public QObject {
    Q_OBJECT

private slots:
    void weightsThatAreNoChancesGetALine()
    {
        const Run run =
            runKnightfall("solve --board 1x2 --start 0,0 --moves 1 --step right:1.2 --step left:0.6 --exact");
        QCOMPARE(run.out, "2/3\n");
        VERIFY_CONTAINS(run.err, "add up to 1.8, not 1, so the chances are right 0.6667; left 0.3333");
    }

    void publishedAnswers_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("answer");
        const auto row = [](const char* name, const QString& options, const char* answer) {
            QTest::newRow(name) << options << answer;
        };
        row("AIME 1995, 3", "--board endless --piece wazir --goal 2,2 --moves 6 --ask reached", "3/64");
        row("knight in n", "--board endless --moves 4 --on 2,2 --paths", "54");
        row("OEIS A254129", "--board endless --start -3,-4 --moves 8 --on=-3,-4 --paths", "261800");
        row("OEIS A025600", "--start a1 --moves 8 --on a1 --paths", "6828");
        row("OEIS A376736", "--start a1 --ask expected-moves", "101338/51901");
        row("drunkard's moves", QString(drunkard) + "--ask expected-moves", "3");
        row("drunkard's home", QString(drunkard) + "--ask ever-reached --on 0,0", "3/4");
        row("drunkard's visits", QString(drunkard) + "--ask visits --on 0,2", "1");
        row("biased moves", QString(biased) + "--ask expected-moves", "17/5");
        row("biased home", QString(biased) + "--ask ever-reached --on 0,0", "7/15");
        row("FrozenLake", "--open lake.txt --edge stay --ask ever-reached", "483/34649");
        row("LeetCode 576, 1", "--board 2 --start 0,0 --moves 2 --piece wazir --ask lost --paths", "6");
        row("LeetCode 576, 2", "--board 1x3 --moves 3 --piece wazir --ask lost --paths", "12");
        row("Wandering Robot",
            "--board 3 --start 0,0 --step right --step down --edge legal --trap 1,1 --goal 2,2 --ask "
            "ever-reached",
            "1/2");
        row("with a rest",
            "--board 5 --moves 15 --edge stay --step left --step right --step up --step down --step rest "
            "--on 2,2",
            "16113/390625");
        row("from e4", "--ask expected-moves", "843560/155703");
        row("a1 to h8", "--start a1 --goal h8 --ask ever-reached", "15327931413552553/13849095818032000503");
        row("the queen's return", "--piece queen --start a1 --goal a1 --ask expected-moves", "208/3");
        row("a corner's share", "--edge legal --ask share --on a1", "1/168");
        row("the fall is sure", "--ask ever-lost", "1");
        row("visits without end", "--edge legal --ask visits --on a1", "inf");
    }

    void publishedAnswers()
    {
        QFETCH(QString, options);
        QFETCH(QString, answer);
        const WorkingFolder folder;
        writeFile("lake.txt", "SFFF\nFHFH\nFFFH\nHFFG\n");
        const Run exact = runKnightfall("solve --exact " + options);
        QCOMPARE(exact.out, answer + '\n');
        QCOMPARE(exact.err.count('\n'), options.contains("lake.txt") ? 2 : 0);
        const QString rounded = runKnightfall("solve " + options).out.trimmed();
        const QJsonObject json =
            QJsonDocument::fromJson(runKnightfall("solve --json --exact " + options).out.toUtf8()).object();
        QCOMPARE(json["exact"].toObject()["answer"].toString(), answer);
        if (answer == "inf") {
            QCOMPARE(rounded + json["answer"].toString(), "infinf");
        } else {
            VERIFY_CLOSE(number(rounded), number(answer), 1e-10);
            VERIFY_CLOSE(Real(json["answer"].toDouble()), number(answer), 1e-10);
        }
    }

    void badInputGetsOneLine_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cause");
        for (const auto& [line, cause] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"solve --step right:0", "the weight '0' must be above 0"},
                 {"solve --step right:-0.5", "must be above 0"},
                 {"solve --step right:1/0", "is not a number"},
                 {"solve --step right:0,6", "is not a number"},
                 {"solve --step right --step 0,1:2", "move right is given twice"},
                 {"solve --step 9,0", "too long"},
                 {"solve --step north", "is not a move"},
                 {"solve --step up:1/999999999989 --step down:1/999999999961 --step left:1", "too fine"},
                 {"solve --step right:0.6 --step left", "needs a weight"},
                 {"solve --step up --piece king", "takes the place of --piece"},
                 {"solve --trap e4", "is on the start"},
                 {"solve --trap a1 --goal a1", "both a trap and a goal"},
                 {"solve --board endless --ask ever-lost", "the endless board cannot answer ever-lost"},
                 {"solve --board endless --long-run", "no long run"},
                 {"solve --board endless --moves 512", "this piece allows 511"},
                 {"solve --board endless --piece rook", "cannot slide"},
                 {"solve --board endless --edge wrap", "no edges to join"},
                 {"solve --board endless --start e4", "use ROW,COLUMN"},
                 {"solve --on 0,11", "off the 8x8 board"},
                 {"solve --ask expected-moves --on a1", "ask visits"},
                 {"export old.svg --ask expected-moves --on a1", "ask visits"},
                 {"solve --ask ever-lost --paths", "paths cannot be counted"},
                 {"solve --board 51 --ask expected-moves --exact", "the limit is 2,500"},
                 {"solve --board 513 --ask share", "too large for the long run"},
                 {"export old.csv --board endless --map reach", "no long run"},
                 {"export old.csv --board 2048 --table matrix", "the limit is 20,000,000"}})
            QTest::newRow(line) << line << cause;
    }

    void badInputGetsOneLine()
    {
        QFETCH(QString, line);
        QFETCH(QString, cause);
        const WorkingFolder folder;
        writeFile("old.csv", "kept");
        const Run run = runKnightfall(line);
        VERIFY_CONTAINS(run.err, cause);
        QCOMPARE_EQ(run.status, 2);
        QVERIFY(run.out.isEmpty());
        QCOMPARE_EQ(run.err.count('\n'), 1);
        QCOMPARE(readFile("old.csv"), "kept");
    }

    void aLineHasOnlyDigitsThatAreRight()
    {
        // 0.999999^1000000 is 0.367879257231645.
        QCOMPARE(runKnightfall("solve --board 1 --step 0,0:999999 --step right:1 --moves 1000000").out,
                 "0.367879257\n");
        // TopCoder gives 8.356427906809618e-7.
        QCOMPARE(runKnightfall("solve 8 50 3 2").out, "8.35642790681e-7\n");
    }

    void aLineIsOneOnlyIfTheAnswerIs()
    {
        // The ruin has the chance 4.7e-13.
        const QString ruin = "solve --board 1x101 --start 0,70 --goal 0,100 --step right:0.6 --step left:0.4 "
                             "--edge stay --ask ever-reached";
        QCOMPARE(runKnightfall(ruin + " --trap 0,0").out, "0.9999999999\n");
        QCOMPARE(runKnightfall(ruin).out, "1\n");
        QCOMPARE(runKnightfall("solve 201 51 100 100").out, "0.999999999999\n");
        QCOMPARE(runKnightfall("solve 201 50 100 100").out, "1\n");
        VERIFY_CONTAINS(runKnightfall("solve 201 51 100 100 --json").out,
                        R"("on_board": 0.99999999999999989,)");
        // All but 2^−100 has moved on; and thirds that add up to 1.
        QCOMPARE(
            runKnightfall(
                "solve --board 1x2 --start 0,0 --edge stay --step right --step rest --moves 100 --on 0,1")
                .out,
            "0.999999999999\n");
        QCOMPARE(runKnightfall("solve --board 1x3 --edge wrap --step right:0.7 --step rest:0.1 --step "
                               "left:0.2 --on 0,0 --on 0,1 --on 0,2")
                     .out,
                 "1\n");
        QCOMPARE(
            runKnightfall("solve --board 1 --step rest:999999999999999 --step right --moves 0 --long-run")
                .out,
            "1\nexpected moves: 1e15\ndecay rate: 0.9999999999\n");
    }

    void aSquareThatCannotCountIsPointedOut()
    {
        const WorkingFolder folder;
        for (const auto& [options, warning, detail] :
             {std::tuple{"--ask ever-reached", "there is no goal", "There is no goal yet."},
              {"--ask reached --goal a1 --on h8", "0,7 is no goal", "There is no goal on h8."},
              {"--ask lost --on e4 --moves 3", "4,4 does not lose", "Nothing is lost on e4."},
              {"--ask visits --hole a1 --on a1", "7,0 cannot be stood on", "Nothing can stand on a1."}}) {
            const Run run = runKnightfall(QString("solve ") + options);
            QCOMPARE(run.out, "0\n");
            VERIFY_CONTAINS(run.err, warning);
            QCOMPARE(runKnightfall(QString("export a.svg ") + options).status, 0);
            VERIFY_CONTAINS(readFile("a.svg"), detail);
        }
    }

    void aFigureHasItsFractionAfterManyMovesAndOnLongBoards()
    {
        const WorkingFolder folder;
        for (const char* options :
             {"--board 1x3 --goal 0,2 --moves 61", "--board 1x3 --goal 0,2 --moves 5000",
              "--board 1x403 --goal 0,402 --ask ever-reached"}) {
            QCOMPARE(
                runKnightfall(QString("export a.svg --step left --step right --trap 0,0 ") + options).status,
                0);
            VERIFY_CONTAINS(readFile("a.svg"), ">= 1/2<");
        }
    }

    void aNormalCurveThatIsScaledSaysSo()
    {
        const WorkingFolder folder;
        const QString line = "export a.svg --board endless --moves 16 --chart --step left --step right";
        QCOMPARE(runKnightfall(line).status, 0);
        VERIFY_CONTAINS(readFile("a.svg"), ">2 × normal curve");
        QCOMPARE(runKnightfall(line + " --step rest:2").status, 0);
        VERIFY_CONTAINS(readFile("a.svg"), ">Normal curve");
    }

    void aShareOfAWalkThatAlwaysEndsIsPointedOut()
    {
        for (const char* options : {"", " --on a1", " --on a1 --exact"}) {
            const Run run = runKnightfall(QString("solve --ask share") + options);
            QCOMPARE(run.out, "0\n");
            VERIFY_CONTAINS(run.err, "every walk ends");
        }
        // This walk never ends, but no knight reaches the centre of 3×3.
        const Run run = runKnightfall("solve --board 3 --start 0,0 --edge legal --ask share --on 1,1");
        QCOMPARE(run.out + run.err, "0\n");
    }

    void aSimulationWithoutAnIntervalSaysWhy()
    {
        const QString slow = "solve --board 1x100 --start 0,0 --step right --step left --edge stay --ask "
                             "share --on 0,0 --simulate 10000";
        VERIFY_CONTAINS(runKnightfall(slow).out,
                        "(no interval: the walks were too short to show the long run; 10000 walks");
        const QString rare = "solve --start a1 --ask visits --on h8 --simulate 100";
        VERIFY_CONTAINS(runKnightfall(rare).out, "(no interval: ");
        VERIFY_CONTAINS(runKnightfall(rare + " --json").out, R"("low": null, "high": null)");
    }

    void aSimulationEstimatesWhatIsAsked()
    {
        const QString solve = "solve --moves 5 --simulate 10000 --seed 7 ";
        const double onBoard = runKnightfall(solve).out.section(' ', 1, 1).toDouble();
        QVERIFY(std::abs(onBoard - 5827.0 / 16384) < 0.015);
        VERIFY_CONTAINS(runKnightfall(solve + "--ask lost").out,
                        QString("\nsimulated: %1 ").arg(1 - onBoard));
        VERIFY_CONTAINS(runKnightfall(solve + "--paths").out,
                        QString("\nsimulated chance: %1 ").arg(onBoard));
        VERIFY_CONTAINS(runKnightfall(solve + "--ask ever-lost").out, "\nsimulated: 1 ");
        const QString neverEnding = solve + "--edge legal --ask expected-moves";
        VERIFY_CONTAINS(runKnightfall(neverEnding).out,
                        "\nsimulated: none, a walk was still going after 100000");
        VERIFY_CONTAINS(runKnightfall(neverEnding + " --json").out, "\"answer\": null}}");

        const QJsonValue simulation =
            QJsonDocument::fromJson(runKnightfall(solve + "--ask lost --json").out.toUtf8())["simulation"];
        QCOMPARE(simulation["on_board"].toDouble(), onBoard);
        QCOMPARE(simulation["answer"]["value"].toDouble(), 1 - onBoard);
        QCOMPARE(simulation["answer"]["low"].toDouble(), 1 - simulation["high"].toDouble());
        QCOMPARE(simulation["answer"]["high"].toDouble(), 1 - simulation["low"].toDouble());
    }

    void tablesHoldTheMatrixAndTheMaps()
    {
        const WorkingFolder folder;
        const auto table = [](const QString& options) {
            const Run run = runKnightfall("export out.csv " + options);
            return run.err + readFile("out.csv");
        };
        QCOMPARE(table("--board 1x3 --start 0,0 --goal 0,2 --step left:3 --step right --table matrix"),
                 "from_row,from_column,to_row,to_column,probability\n0,0,0,-1,0.75\n0,0,0,1,0.25\n0,1,0,0,0."
                 "75\n0,1,0,2,0.25\n");
        QCOMPARE(table("--board 1 --piece wazir --edge stay --table matrix --exact"),
                 "from_row,from_column,to_row,to_column,probability,numerator,denominator\n0,0,0,0,1,1,1\n");
        QCOMPARE(table(QString(drunkard) + "--map visits --exact"),
                 "row,column,visits,numerator,denominator\n0,1,1.5,3,2\n0,2,1,1,1\n0,3,0.5,1,2\n");
        QCOMPARE(table("--board 1x5 --trap 0,0 --goal 0,4 --step left --step right --map reach --exact"),
                 "row,column,probability,numerator,denominator\n0,1,0.25,1,4\n0,2,0.5,1,2\n0,3,0.75,3,4\n0,4,"
                 "1,1,1\n");
        QCOMPARE(table("--board 1x3 --piece wazir --edge legal --map share"),
                 "row,column,probability\n0,0,0.25\n0,1,0.5\n0,2,0.25\n");
        QCOMPARE(table("--board endless --step left --step right --moves 2"),
                 "move,row,column,probability\n2,0,-2,0.25\n2,0,0,0.5\n2,0,2,0.25\n");
    }
};

QTEST_GUILESS_MAIN(TestAsking)
#include "test_asking.moc"
