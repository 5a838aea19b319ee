// Text maps on the command line.

#include "tests/support/checks.h"
#include "tests/support/program.h"

using namespace knightfall::testing;

class TestOpeningTextBoards : public QObject {
    Q_OBJECT

private slots:
    void aMapHasItsKnownAnswer()
    {
        const WorkingFolder folder;
        // FrozenLake under a random policy, and two examples of TopCoder's EscapeTheJail.
        for (const auto& [text, moves] : std::map<QByteArray, QString>{
                 {"SFFF\nFHFH\nFFFH\nHFFG\n", "265848/34649"}, {"@..$", "9"}, {"$.\n.@", "4"}}) {
            writeFile("map.txt", text);
            QCOMPARE(runKnightfall("solve --open map.txt --ask expected-moves --exact").out, moves + '\n');
        }
    }

    void symbolsThatNoKindHasAreAskedAbout()
    {
        const WorkingFolder folder;
        // Each is a corridor of two steps, whose far end takes 2² moves on average.
        for (const auto& [text, symbols] :
             std::map<QByteArray, QString>{{"s.f\n###", "--symbol f=goal"},
                                           {"*S.*\n**G*", "--symbol *=wall"},
                                           {"%%%%\n%S.%\n%%G%", "--symbol %=wall"}}) {
            writeFile("map.txt", text);
            const Run refused = runKnightfall("solve --open map.txt --ask expected-moves");
            QVERIFY2(refused.status == 2, qPrintable(refused.err));
            QVERIFY2(refused.err.contains("--symbol"), qPrintable(refused.err));
            const Run run = runKnightfall("solve --open map.txt --ask expected-moves --exact " + symbols);
            QCOMPARE(run.out, "4\n");
            QVERIFY2(run.err.contains("map.txt: read as"), qPrintable(run.err));
            QVERIFY2(run.err.count('\n') == 2, qPrintable(run.err));
        }
        VERIFY_CONTAINS(runKnightfall("solve --symbol x=wall").err, "it is for a text board");
    }

    void aSymbolKeepsNoMeaningFromAKindThatTheMapIsNot()
    {
        const WorkingFolder folder;
        writeFile("map.txt", "0****\n000*0\n*0000\n****0\n");
        const QString line =
            "solve --open map.txt --symbol 0=free --start 0,0 --goal 3,4 --ask expected-moves";
        const Run asked = runKnightfall(line);
        QCOMPARE(asked.status, 2);
        VERIFY_CONTAINS(asked.err, "give the meaning of '*', as in --symbol '*=MEANING'");
        QCOMPARE(runKnightfall(line + " --symbol *=wall").out, "59\n");
    }

    void aTunnelIsTwoJumps()
    {
        const WorkingFolder folder;
        // HackerRank's Frog in Maze, with its published answer.
        writeFile("frog.txt", "3 6 1\n###*OO\nO#OA%O\n###*OO\n2 3 2 1\n");
        QCOMPARE(runKnightfall("solve --open frog.txt --exact").out, "1/4\n");
    }

    void optionsSupplyWhatAMapLacks()
    {
        const WorkingFolder folder;
        writeFile("map.txt", "...\n###\n");
        for (const char* line : {"solve --open map.txt", "export a.json --against map.txt"})
            VERIFY_CONTAINS(runKnightfall(line).err, "has no start");
        QCOMPARE(
            runKnightfall("solve --open map.txt --start 0,0 --goal 0,2 --ask expected-moves --exact").out,
            "4\n");
    }
};

QTEST_MAIN(TestOpeningTextBoards)
#include "test_opening_text_boards.moc"
