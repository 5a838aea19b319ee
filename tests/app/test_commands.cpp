#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "ui/files/document_reader.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

QJsonObject solveJson(const QString& options)
{
    return QJsonDocument::fromJson(runKnightfall("solve --json " + options).out.toUtf8()).object();
}

/// What the program writes to standard error when that is a terminal.
QString runOnTerminal(const QStringList& arguments)
{
    const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    std::array<char, 4096> buffer{};
    if (terminal < 0 || grantpt(terminal) != 0 || unlockpt(terminal) != 0 ||
        ptsname_r(terminal, buffer.data(), buffer.size()) != 0)
        throw std::runtime_error("no terminal could be made");
    QProcess process;
    process.setStandardErrorFile(buffer.data());
    process.start(KNIGHTFALL_PROGRAM, arguments);
    process.waitForFinished();
    QByteArray shown;
    for (ssize_t count = 0; (count = read(terminal, buffer.data(), buffer.size())) > 0;)
        shown.append(buffer.data(), count);
    close(terminal);
    return shown;
}

} // namespace

class TestCommands : public QObject {
    Q_OBJECT

    std::optional<WorkingFolder> m_folder;

private slots:
    void init() { m_folder.emplace(); }

    void solvePrintsOneLine()
    {
        const Run run = runKnightfall("solve 3 2 0 0");
        QCOMPARE_EQ(run.status, 0);
        QVERIFY(run.err.isEmpty());
        QCOMPARE(run.out, "0.0625\n");
        QCOMPARE(runKnightfall("solve 1 0 0 0").out, "1\n");
        QCOMPARE(runKnightfall("solve 1 1 0 0").out, "0\n");
        QCOMPARE(runKnightfall("solve 3 2 0 0 --exact").out, "1/16\n");
        QCOMPARE(runKnightfall("solve --board=8 --moves 2 --start A8").out, "0.1875\n");
        VERIFY_CLOSE(number(runKnightfall("solve 8 5000 0 0").out), number("4.3940798177051806e-622"), 5e-12);
        QCOMPARE(runKnightfall("solve 3 2 0 0 --long-run").out,
                 "0.0625\nexpected moves: 1.3333333333\ndecay rate: 0.25\n");
        VERIFY_CONTAINS(runKnightfall("solve --edge wrap --long-run").out, "the walk never ends");
    }

    void anOptionThatIsOverriddenIsPointedOut()
    {
        const Run run = runKnightfall("solve --board 3 --start 0,0 --moves 7 --moves=2");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.out, "0.0625\n");
        QCOMPARE(run.err,
                 "knightfall: warning: --moves is given more than once, and only the last one counts\n");
        // Nothing is lost by saying the same twice, or by repeating what takes many values.
        const Run quiet = runKnightfall("export table.md --moves 2 --moves 2 --step up --step left --hole a1 "
                                        "--hole a2 --trap b1 --trap b2 --goal c1 --goal c2 --on d4 --on d5 "
                                        "--blank d5 --blank e6");
        QCOMPARE(quiet.err, "");
    }

    void aJudgeGivesTheOrder()
    {
        QCOMPARE(runKnightfall("solve 8 1 1 4 --judge baekjoon --exact").out, "101/1024\n");
        QCOMPARE(runKnightfall("solve 8 0 0 3 --judge gfg").out, "0.125\n");
        QCOMPARE(runKnightfall("solve 1 1 2 --judge topcoder").out, "0.1875\n");
        VERIFY_CLOSE(number(runKnightfall("solve 4 3 50 --judge topcoder").out),
                     number("8.356427906809618e-7"), 1e-13);
        QCOMPARE(runKnightfall("solve 8 2 a8").out, "0.1875\n");
    }

    void aCsvSaysHowToGetFractions()
    {
        const QString line = "export t.csv --board 3 --moves 2 --start 0,0 ";
        VERIFY_CONTAINS(runKnightfall(line + "--labels fraction").err, "--exact adds numerators");
        QCOMPARE(runKnightfall(line + "--exact").err, "");
        QCOMPARE(readFile("t.csv"), "move,row,column,probability,numerator,denominator\n"
                                    "2,0,0,0.03125,1,32\n2,0,2,0.015625,1,64\n2,2,0,0.015625,1,64\n");
    }

    void askChoosesTheLine()
    {
        QCOMPARE(runKnightfall("solve 3 2 0 0 --ask lost").out, "0.9375\n");
        QCOMPARE(runKnightfall("solve 3 2 0 0 --ask=lost --exact").out, "15/16\n");
        QCOMPARE(runKnightfall("solve --moves 9 --goal 0,0 --goal 7,6 --ask reached --exact").out,
                 "65361/2097152\n");
        QCOMPARE(runKnightfall("solve --start a1 --edge legal --goal a1 --ask expected-moves").out, "168\n");
        QCOMPARE(runKnightfall("solve --edge wrap --ask expected-moves").out, "inf\n");
        QCOMPARE(solveJson("3 2 0 0 --ask lost").value("answer"), 0.9375);
        QCOMPARE(solveJson("--edge wrap --ask expected-moves").value("answer"), "inf");
        QVERIFY(!solveJson("3 2 0 0").contains("answer"));
    }

    void aFileIsAskedItsOwnQuestion()
    {
        const QString examples = "solve --exact --open \"" KNIGHTFALL_SOURCE "/resources/examples/";
        QCOMPARE(runKnightfall(examples + "09-gamblers-ruin.json\"").out, "9477/11605\n");
        QCOMPARE(runKnightfall(examples + "13-stationary-knight.json\"").out, "1/168\n");
        const QString textbook = " --board 3 --moves 2 --start 0,0 ";
        QCOMPARE(runKnightfall("export square.json --on 0,0" + textbook).status, 0);
        QCOMPARE(runKnightfall("solve --open square.json").out, "0.03125\n");
        QCOMPARE(runKnightfall("export asked.json --ask lost" + textbook).status, 0);
        QCOMPARE(runKnightfall("solve --open asked.json").out, "0.9375\n");
        QCOMPARE(solveJson("--open asked.json").value("answer"), 0.9375);
        QCOMPARE(runKnightfall("solve --open asked.json --ask on-board").out, "0.0625\n");
        QCOMPARE(runKnightfall("export asked.svg --open asked.json").status, 0);
        VERIFY_CONTAINS(readFile("asked.svg"), "Has it fallen within 2 moves?");
    }

    void withGoalsATerminalIsToldWhatTheNumberIs()
    {
        QCOMPARE(runKnightfall("solve --goal a1 --moves 20").err, "");
        VERIFY_CONTAINS(runOnTerminal({"solve", "--goal", "a1"}), "add --ask reached");
        QCOMPARE(runOnTerminal({"solve", "--goal", "a1", "--ask", "on-board", "--moves", "1"}), "");
    }

    void aTitleIsDroppedOnceItWouldBeFalse()
    {
        const QString open = " --open \"" KNIGHTFALL_SOURCE "/resources/examples/01-textbook.json\"";
        QCOMPARE(runKnightfall("export same.svg --moves 3" + open).status, 0);
        VERIFY_CONTAINS(readFile("same.svg"), "The 3×3 textbook case");
        QCOMPARE(runKnightfall("export other.svg --board 8 --piece king" + open).status, 0);
        VERIFY_CONTAINS(readFile("other.svg"), ">King on 8×8 from a8<");
        QVERIFY(!readFile("other.svg").contains("3×3"));
    }

    void everyReferenceWalk_data()
    {
        QTest::addColumn<QJsonObject>("expected");
        const QJsonArray walks = QJsonDocument::fromJson(readFile(dataPath("walks.json"))).array();
        for (const auto& walk : walks)
            QTest::newRow(qPrintable(walk.toObject().value("options").toString())) << walk.toObject();
    }

    void everyReferenceWalk()
    {
        QFETCH(const QJsonObject, expected);
        const QJsonObject result = solveJson(expected["options"].toString() + " --exact --long-run");
        const QJsonObject exact = result["exact"].toObject();
        for (const char* key : {"on_board", "lost", "reached"}) {
            QCOMPARE(exact[key], expected[key]);
            VERIFY_CLOSE(result[key].toDouble(-1), number(expected[key].toString()), 1e-12);
        }
        QCOMPARE(exact.contains("paths"), !expected["options"].toString().contains("legal"));
        const QJsonObject longRun = result["long_run"].toObject();
        QCOMPARE(longRun["expected_moves"].isNull(), expected["expected_moves"].isNull());
        for (const char* key : {"expected_moves", "decay_rate"})
            VERIFY_CLOSE(longRun[key].toDouble(-1), expected[key].toDouble(-1), 1e-9);
    }

    void jsonHasItsKeys()
    {
        const QJsonObject result = solveJson("3 2 0 0 --exact --simulate 4000 --seed 7");
        QCOMPARE(parseDocument(QJsonDocument(result["scenario"].toObject()).toJson()).document.scenario(),
                 (Scenario{{3, 3}, 2, {0, 0}}));
        QCOMPARE(result["log10_on_board"].toDouble(), std::log10(0.0625));
        QCOMPARE(result["exact"].toObject().value("paths"), "4");
        const QJsonObject simulation = result["simulation"].toObject();
        QCOMPARE_EQ(simulation["walks"], 4000);
        QCOMPARE_EQ(simulation["seed"], 7);
        QCOMPARE_LT(simulation["low"].toDouble(), 0.0625);
        QCOMPARE_GT(simulation["high"].toDouble(), 0.0625);
        QCOMPARE(solveJson("3 2 0 0 --simulate 4000 --seed 7").value("simulation"), simulation);
        QVERIFY(solveJson("1 1 0 0").value("log10_on_board").isNull());
        VERIFY_CONTAINS(runKnightfall("solve 8 5000 0 0 --json").out, "\"log10_on_board\": -621.3571320");
    }

    void badInputGetsOneLineAndStatus2_data()
    {
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* line, const char* cause) { QTest::newRow(line) << cause; };
        add("solve 0 2 0 0", "n '0' is too small");
        add("solve 8 -1 0 0", "k '-1' is too small");
        add("solve 8 2 8 0", "row '8' is too large; use 0 to 7");
        add("solve 8 2.5 0 0", "'2.5' is not a plain whole number");
        add("solve abc 2 0 0", "'abc'");
        add("solve 8 99999999999 0 0", "too large");
        add("solve 8 2 0", "four numbers");
        add("solve 8 2 0 0 --piece king", "classic problem");
        add("solve 8 1 1 4 --judge kattis", "leetcode, baekjoon, gfg or topcoder");
        add("solve 8 1 1 4 --judge topcoder", "three numbers");
        add("solve 8 0 1 4 --judge baekjoon", "row '0' is too small; use 1 to 8");
        add("solve --judge gfg", "there are none");
        add("export out.png --exact", "use --labels fraction");
        add("export out.csv --exact --table totals", "only a layer");
        add("solve --bord 8", "'--bord' is not known");
        add("solve --moves", "needs a value");
        add("solve --moves -3", "--moves '-3' is too small");
        add("solve --json=yes", "takes no value");
        add("solve --ask alive", "use on-board, lost, reached, ever-lost");
        add("solve --seed 3", "without --simulate");
        add("solve 2048 1000000 0 0", "limit of 5e10");
        add("solve 2048 11000 0 0 --exact", "limit for exact answers");
        add("solve 2048 11000 0 0 --long-run", "too large for the long run");
        add("solve --piece queen --edge fall", "'legal' only");
        add("solve --piece 0,0", "not a leap");
        add("solve --hole e4", "on the start");
        add("solve --open missing.json", "missing.json: cannot be read");
        add("export", "one file to write");
        add("export out.jpg", "no known suffix");
        add("export out.png --at 21", "use 0 to 20");
        add("export out.png --width 100000", "use 200 to 5600");
        add("export out.png --palette jet", "viridis, magma, cividis or greys");
        add("export out.png --table totals", "ends in .csv");
        add("batch missing.csv", "cannot be read");
        add("batch -", "there are no cases");
        add("slove 3 2 0 0", "command 'slove' is not known");
        add("--board 0", "from 1 to 2048");
    }

    void badInputGetsOneLineAndStatus2()
    {
        QFETCH(const QString, cause);
        const Run run = runKnightfall(QTest::currentDataTag());
        VERIFY_CONTAINS(run.err, cause);
        QCOMPARE(run.status, 2);
        QCOMPARE(run.err.count('\n'), 1);
        QVERIFY(run.out.isEmpty());
        QVERIFY(everythingIn(".").isEmpty());
    }

    void withoutADisplayTheWindowSaysSo()
    {
        for (const char* display : {"DISPLAY=", "QT_QPA_PLATFORM=xcb"}) {
            const Run run = runKnightfall("", {.environment = {display}});
            QCOMPARE(run.status, 1);
            QCOMPARE(run.err.count('\n'), 1);
            VERIFY_CONTAINS(run.err, "no usable display; 'knightfall solve'");
        }
    }

    void everyOptionIsInTheManualTheManPageAndTheCompletion()
    {
        QCOMPARE(runKnightfall("--version").out, "knightfall " KNIGHTFALL_VERSION "\n");
        QString help;
        for (const QString& command : std::initializer_list<QString>{"", "solve", "export", "batch", "check"})
            help += runKnightfall(command + " --help").out;
        QSet<QString> options;
        static const QRegularExpression option("--[a-z-]+");
        for (auto matches = option.globalMatch(help); matches.hasNext();)
            options.insert(matches.next().captured());
        QVERIFY(options.size() > 25);
        for (QString text :
             {QString::fromUtf8(readFile(KNIGHTFALL_SOURCE "/resources/manual/command-line.md")),
              runKnightfall("--generate man").out, runKnightfall("--generate bash").out}) {
            text.remove('\\');
            for (const QString& wanted : std::as_const(options))
                QVERIFY2(text.contains(wanted), qPrintable(wanted + " is not in " + text.left(30)));
        }
    }

    void exportNeedsNoDisplayAndItsPngOpensAgain()
    {
        const Run run = runKnightfall(
            "export slide.PNG --board 5x9 --start 0,7 --moves 7 --at 3 --palette magma --width 640",
            {.environment = {"QT_QPA_PLATFORMTHEME=gtk3", "QT_QPA_PLATFORM=wayland"}});
        QCOMPARE(run.err, "");
        QCOMPARE(QImage("slide.PNG").width(), 640);
        QCOMPARE(runKnightfall("solve --open slide.PNG --exact").out, "61603/2097152\n");
        QCOMPARE(runKnightfall("export copy.json --open slide.PNG --piece rook --goal a1").status, 0);
        QCOMPARE(loadDocument("copy.json").document,
                 (Document{{{5, 9}, 7, {0, 7}, Piece::rook(), EdgeRule::Legal, {}, {{4, 0}}},
                           {.palette = Palette::Magma},
                           3}));
    }

    void numbersKeepTheirPointInEveryLocale()
    {
        QCOMPARE(runTool("localedef", {"-i", "de_DE", "-f", "UTF-8", "./de_DE.UTF-8"}).status, 0);
        const RunOptions german{.environment = {"LC_ALL=de_DE.UTF-8", "LOCPATH=" + QDir::currentPath()}};
        QCOMPARE(runTool("printf", {"%.1f", "1"}, german).out, "1,0");
        QCOMPARE(runKnightfall("solve 3 2 0 0", german).out, "0.0625\n");
        QCOMPARE(runKnightfall("export german.csv --all-moves", german).status, 0);
        QCOMPARE(runKnightfall("export plain.csv --all-moves").status, 0);
        QCOMPARE(readFile("german.csv"), readFile("plain.csv"));
    }

    void progressShowsOnATerminal()
    {
        const int terminal = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
        QCOMPARE_GE(terminal, 0);
        QCOMPARE_EQ(grantpt(terminal), 0);
        QCOMPARE_EQ(unlockpt(terminal), 0);
        std::array<char, 256> buffer{};
        QCOMPARE(ptsname_r(terminal, buffer.data(), buffer.size()), 0);
        QProcess process;
        process.setStandardErrorFile(buffer.data());
        // The export can go no faster than its pipe is emptied, so it lasts however quick the machine is.
        QCOMPARE(mkfifo("pipe.csv", 0600), 0);
        const int pipe = open("pipe.csv", O_RDONLY | O_NONBLOCK);
        process.start(KNIGHTFALL_PROGRAM,
                      {"export", "pipe.csv", "--board", "60", "--moves", "3000", "--all-moves"});
        QByteArray rows(1 << 16, 0);
        QByteArray shown;
        const auto readMore = [&] {
            std::ignore = read(pipe, rows.data(), static_cast<std::size_t>(rows.size()));
            return shown.append(buffer.data(),
                                std::max<ssize_t>(read(terminal, buffer.data(), buffer.size()), 0));
        };
        QTRY_VERIFY_WITH_TIMEOUT(readMore().contains('%'), 30'000);
        QVERIFY(shown.startsWith("\rExporting "));
        process.kill();
        process.waitForFinished();
        close(pipe);
        close(terminal);
    }
};

QTEST_GUILESS_MAIN(TestCommands)
#include "test_commands.moc"
