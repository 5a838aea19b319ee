#include "tests/support/checks.h"
#include "tests/support/program.h"

using namespace knightfall;
using namespace knightfall::testing;

class TestBatch : public QObject {
    Q_OBJECT

    std::optional<WorkingFolder> m_folder;

private slots:
    void init() { m_folder.emplace(); }

    void batchAnswersTheReferenceInOrder()
    {
        const Run run = runKnightfall("batch -", {readFile(dataPath("classic.csv"))});
        QCOMPARE(run.status, 0);
        const QList<QStringList> expected = csvRows(readFile(dataPath("classic.csv")));
        const QList<QStringList> answers = csvRows(run.out);
        QCOMPARE(answers.size(), expected.size());
        QCOMPARE(answers.front(), QStringList({"n", "k", "row", "column", "probability"}));
        for (qsizetype row = 1; row < expected.size(); ++row) {
            QCOMPARE(answers[row].mid(0, 4), expected[row].mid(0, 4));
            // Every digit is right, but for one unit in the last. Zeros at the end are not printed.
            const QString printed = answers[row][4];
            const QString digits = QString::number(printed.section('e', 0, 0).remove('.').toLongLong());
            const auto count = std::max<qsizetype>(digits.size(), expected[row][1].toInt() <= 100 ? 12 : 9);
            const double leading = (digits.left(1) + '.' + digits.mid(1)).toDouble();
            VERIFY_CLOSE(number(printed), number(expected[row][4]),
                         std::pow(10.0, 1 - static_cast<double>(count)) / std::max(leading, 1.0));
        }
    }

    void rowsThatRHasFilteredKeepTheirLabels()
    {
        const Run run = runKnightfall("batch - --exact",
                                      {"\"n\" \"k\" \"row\" \"column\"\n\"7\" 3 2 0 0\n\"9\" 8 2 0 0\n"});
        QCOMPARE(run.out, "n,k,row,column,probability\n3,2,0,0,1/16\n8,2,0,0,3/16\n");
    }

    void batchAnswersTheGoodRowsAndNamesTheBad()
    {
        const Run run =
            runKnightfall("batch - --one-based --exact", {"8 2 1 1\n8 2 0 0\n8 90000 1 1\n3 2 3 3\n"});
        QCOMPARE(run.out, "n,k,row,column,probability\n8,2,1,1,3/16\n3,2,3,3,1/16\n");
        VERIFY_CONTAINS(run.err, "line 2: row '0' is too small; use 1 to 8");
        VERIFY_CONTAINS(run.err, "line 3: 90000 moves is past the limit");
        QCOMPARE(run.status, 2);
    }

    void aClosedPipeEndsBatchQuietly()
    {
        writeFile("many.csv", QByteArray("8,9,1,1\n").repeated(50'000));
        const Run run = runTool(
            "bash", {"-o", "pipefail", "-c", "\"$0\" batch many.csv | head -n 1", KNIGHTFALL_PROGRAM});
        QCOMPARE(run.out, "n,k,row,column,probability\n");
        QVERIFY(run.err.isEmpty());
        QCOMPARE_EQ(run.status, 0);
    }

    void aJudgeIsAnsweredInItsOwnCounting()
    {
        QCOMPARE(runKnightfall("batch - --judge baekjoon --exact", {"8 1 1 4\n"}).out,
                 "n,k,row,column,probability\n8,4,1,1,101/1024\n");
        QCOMPARE(runKnightfall("batch - --judge gfg", {"1\n8 0 0 3\n"}).out,
                 "n,k,row,column,probability\n8,3,0,0,0.125\n");
    }

    void aWarningLeavesTheStatusAt0()
    {
        const Run run = runKnightfall("batch -", {"name,n,k,row,column\na,3,2,0,0\nTotal,3,2,0,0\n"});
        QCOMPARE(run.out, "n,k,row,column,probability\n3,2,0,0,0.0625\n");
        VERIFY_CONTAINS(run.err, "warning: standard input: line 3: 'Total,3,2,0,0'");
        QCOMPARE(run.status, 0);
    }

    void aHeaderThatIsNotUnderstoodGivesNoAnswers()
    {
        const Run run = runKnightfall("batch -", {"3,2,0,0\ncoups,taille,ligne,colonne\n10,8,3,3\n"});
        VERIFY_CONTAINS(run.err,
                        "line 2: the header 'coups,taille,ligne,colonne' has no column 'n'; names that work");
        QVERIFY(run.out.isEmpty());
        QCOMPARE_EQ(run.status, 2);
    }

    void wordsBesideACaseDoNotChangeItsAnswer()
    {
        QCOMPARE(runKnightfall("batch -", {"n = 8, k = 2, row = 1, column = 1 (taken from 10 tests)\n"}).out,
                 "n,k,row,column,probability\n8,2,1,1,0.375\n");
    }

    void casesWithTwoReadingsNeedAHeader()
    {
        const QByteArray rows = "3,2,0,0,1\n4,2,0,0,1\n";
        const Run run = runKnightfall("batch -", {rows});
        VERIFY_CONTAINS(run.err, "name every column in a header");
        QVERIFY(run.out.isEmpty());
        QCOMPARE_EQ(run.status, 2);
        QCOMPARE(runKnightfall("batch -", {"n,k,row,column,note\n" + rows}).out,
                 "n,k,row,column,probability\n3,2,0,0,0.0625\n4,2,0,0,0.125\n");
    }

    void manyChunksAreAnsweredInOrder()
    {
        const Run run =
            runKnightfall("batch - --exact", {QByteArray("3 2 0 0\n8 2 0 0\n8 3 0 0\n").repeated(3000)});
        QCOMPARE(run.out, "n,k,row,column,probability\n" +
                              QString("3,2,0,0,1/16\n8,2,0,0,3/16\n8,3,0,0,1/8\n").repeated(3000));
    }

    void fewMovesOnAHugeBoardAreAnsweredAsOnASmallOne()
    {
        // Of 8^k walks from a corner, 2 and 12 stay on any board of 8 or more a side.
        const QByteArray cases = "2048 1 0 0\n2048 2 2047 0\n2000 2 0 1999\n2048 10 1000 1000\n";
        for (const bool exact : {false, true}) {
            const QList<QStringList> rows =
                csvRows(runKnightfall(exact ? "batch - --exact" : "batch -", {cases}).out);
            QStringList answers;
            for (const QStringList& row : rows.mid(1))
                answers.push_back(row.back());
            QCOMPARE(answers.join(' '), exact ? "1/4 3/16 3/16 1" : "0.25 0.1875 0.1875 1");
        }
    }
};

QTEST_GUILESS_MAIN(TestBatch)
#include "test_batch.moc"
