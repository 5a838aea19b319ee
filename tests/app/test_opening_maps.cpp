// Text maps on the command line.

#include "tests/support/checks.h"
#include "tests/support/program.h"

using namespace knightfall::testing;

class TestOpeningMaps : public QObject {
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
};

QTEST_MAIN(TestOpeningMaps)
#include "test_opening_maps.moc"
