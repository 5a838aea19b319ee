// Which words of a command line are options, and which are values.

#include "tests/support/checks.h"
#include "tests/support/program.h"

using namespace knightfall::testing;

class TestArguments : public QObject {
    Q_OBJECT

private slots:
    void aValueMayStartWithADash()
    {
        const WorkingFolder folder;
        for (const QString& heading : QStringList{"-h", "--help", "--version", "-", "-1", "--draft--"}) {
            const Run run = runKnightfall("export walk.json --heading " + heading);
            QCOMPARE(run.out + run.err, "");
            VERIFY_CONTAINS(readFile("walk.json"), "\"title\": \"" + heading + '"');
        }
    }

    void anOptionInPlaceOfAValueIsRefused()
    {
        const WorkingFolder folder;
        const Run run = runKnightfall("export walk.json --heading --chart");
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.err,
                        "needs a value: --heading TEXT; if '--chart' is that value, join the two with =");
        QCOMPARE(runKnightfall("export walk.json --heading=--chart").status, 0);
        VERIFY_CONTAINS(readFile("walk.json"), R"("title": "--chart")");
    }

    void helpAndVersionAreOptionsOfEveryCommand()
    {
        for (const char* line : {"-h", "solve 3 2 -h", "export --heading -h --help --unknown"})
            QVERIFY2(runKnightfall(line).out.startsWith("Usage: knightfall"), line);
        QCOMPARE(runKnightfall("batch --version").out, "knightfall " KNIGHTFALL_VERSION "\n");
        VERIFY_CONTAINS(runKnightfall("batch -- --help").err, "--help: cannot be read");
    }
};

QTEST_MAIN(TestArguments)
#include "test_arguments.moc"
