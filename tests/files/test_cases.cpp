#include "tests/support/checks.h"
#include "ui/files/read/case_table.h"
#include "ui/files/read/text_input.h"

#include <QStringEncoder>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

CaseTable tableOf(const QByteArray& bytes, Counting counting = Counting::FromZero)
{
    return readCaseTable(decodeText(bytes), counting);
}

QString problemsOf(const CaseTable& table)
{
    QString text;
    for (const CaseTable::BadRow& row : table.badRows)
        text += QString::number(row.line) + ": " + QString::fromStdString(row.cause) + '\n';
    return text;
}

} // namespace

class TestCases : public QObject {
    Q_OBJECT

private slots:
    void anOrdinaryFileReadsAsACleanOne_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto add = [](const char* name, const QByteArray& bytes) { QTest::newRow(name) << bytes; };
        const QString clean = "n,k,row,column\r\n3,2,0,1\r\n8,50,3,2\r\n";
        add("CRLF", clean.toUtf8());
        add("BOM", "\xEF\xBB\xBF" + clean.toUtf8());
        add("UTF-16 LE", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(clean));
        add("UTF-16 BE, no mark", QStringEncoder(QStringEncoder::Utf16BE)(clean));
        add("Windows-1252", "Gr\xF6\xDF"
                            "e \x96 Tabelle\nn;k;row;column\n3;2;0;1\n8;50;3;2\x1A");
        add("CR", "3,2,0,1\r8,50,3,2");
        add("semicolons", "n;k;row;column\n3;2;0;1\n8,0;50,00;3;2\n");
        add("tabs", "n\tk\trow\tcolumn\n3\t2\t0\t1\n8\t50\t3\t2\n");
        add("spaces", "  3   2 0 1\n8 50\t3 2  \n");
        add("no-break spaces", "3,\xC2\xA0"
                               "2,0,1\n8\xC2\xA0"
                               "50 3 2\n");
        add("other names and order", " COL , Moves,R,Size\n1,2,0,3\n2,50,3,8\n");
        add("extra columns",
            "#,n,k,note,row,column,c\n1,3,2,\"a, \"\"b\"\"\nc\",0,1,x\n2,8,50,5\" wide,3,2,y\n");
        add("quotes", "\"n\",\"k\",\"row\",\"column\"\n\"3\",\"2\",\"0\",\"1\"\n'8','50','3','2'\n");
        add("blank rows", "\nn,k,row,column,,\n,,,\n3,2,0,1,,\n \n# a comment\n8,50,3,2\n\n");
        add("title", "Knight cases, 2026,,\n2026\nsep=,\nn,k,row,column\n3,2,0,1\n8,50,3,2\n");
        add("title with field names", "Size and moves\nn k row column\n3 2 0 1\n8 50 3 2\n");
        add("title, no header", "My knight cases\n3,2,0,1\n8,50,3,2\n");
        add("title with field names, no header", "Cases by n and k\n3,2,0,1\n8,50,3,2\n");
        add("empty first column", ",n,k,row,column\n,3,2,0,1\n,8,50,3,2\n");
        add("8.0", "3.0,2.0,0.0,1.0\n8.00,50,3,2\n");
        add("NumPy",
            "# k n row column\n2.000000e+00 3.000000e+00 0.000000e+00 1.000000e+00\n5.0e+01 8e0 3 2\n");
        add("comments", "# n is the size, k the moves; then row and column\n3,2,0,1\n# 9,9,0,0\n8,50,3,2\n");
        add("code fence", "```csv\nn,k,row,column\n3,2,0,1\n8,50,3,2\n```\n");
        add("numbered rows", "id,n,k,row,column\n#1,3,2,0,1\n#2,8,50,3,2\n");
        add("joined files", "n,k,row,column\n3,2,0,1\n\xEF\xBB\xBFk,n,row,column\n50,8,3,2\n");
        add("one to a line", "3\n2\n0\n1\n\n8\n50\n3\n2\n");
        add("one to a line, with a title", "Cases\n3\n2\n0\n1\n8\n50\n3\n2\n");
        add("labelled",
            "Example 1:\nInput: n = 3, k = 2, row = 0, column = 1\nOutput: 0.06250\nN=8, K=50, r=3, c=2\n");
    }

    void anOrdinaryFileReadsAsACleanOne()
    {
        QFETCH(const QByteArray, bytes);
        const CaseTable table = tableOf(bytes);
        QCOMPARE(problemsOf(table), "");
        QCOMPARE(table.cases, std::vector<Case>({{3, 2, {0, 1}}, {8, 50, {3, 2}}}));
    }

    void badRowsAreNamedAndTheRestIsKept()
    {
        const CaseTable table = tableOf(
            "n,k,row,column\n0,1,0,0\n3,2,0,0\n8,2.5,0,0\n\n8,2,8,0\n8,2\n8,1,000,0,0\nsum\n4,1,1,1\n");
        QCOMPARE(table.cases, std::vector<Case>({{3, 2, {0, 0}}, {4, 1, {1, 1}}}));
        QCOMPARE(problemsOf(table), "2: n '0' is too small; use 1 to 2048\n"
                                    "4: k '2.5' is not a plain whole number; use 0 to 1000000\n"
                                    "6: row '8' is too large; use 0 to 7\n"
                                    "7: row is missing; a case needs n, k, row and column\n"
                                    "8: 5 fields, but the header has 4; put text with a separator in quotes\n"
                                    "9: k is missing; a case needs n, k, row and column\n");
    }

    void aBadFirstRowIsNoTitle()
    {
        VERIFY_CONTAINS(problemsOf(tableOf("x,2,0,0\n3,2,0,0\n")), "1: n 'x'");
        VERIFY_CONTAINS(problemsOf(tableOf("a,b,d,e\n3,2,0,0\n")), "1: n 'a'");
        VERIFY_CONTAINS(problemsOf(tableOf("#DIV/0!,2,0,0\n3,2,0,0\n")), "1: n '#DIV/0!'");
        VERIFY_CONTAINS(problemsOf(tableOf("3\n#N/A\n0\n0\n")), "1: k '#N/A'");
        const CaseTable groups = tableOf("x\n2\n0\n0\n8\n1\n0\n0\n");
        VERIFY_CONTAINS(problemsOf(groups), "1: n 'x'");
        QCOMPARE(groups.cases, std::vector<Case>({{8, 1, {0, 0}}}));
        VERIFY_CONTAINS(problemsOf(tableOf("3\n2\n0\n0\n8\n1\n")), "5: row is missing");
    }

    void aHeaderInDoubtIsRefused()
    {
        VERIFY_CONTAINS(refusal([] { tableOf("k,n,y,x\n2,3,0,0\n"); }),
                        "line 1: the header has no column 'row'");
        VERIFY_CONTAINS(refusal([] { tableOf("n,k,row,column,N\n3,2,0,0,4\n"); }),
                        "more than one column 'n'");
    }

    void countingFromOne()
    {
        const CaseTable table = tableOf("8,2,1,8\n8,2,0,1\n", Counting::FromOne);
        QCOMPARE(table.cases, std::vector<Case>({{8, 2, {0, 7}}}));
        QCOMPARE(problemsOf(table), "2: row '0' is too small; use 1 to 8\n");
    }

    void aPastedCaseIsFoundInEveryForm()
    {
        for (const char* text : {"n = 3, k = 2, row = 0, column = 1",
                                 "Input: n = 3, k = 2, row = 0, column = 1\nOutput: 0.06250", "3 2 0 1",
                                 "3,2,0,1\n", "3\r\n2\r\n0\r\n1", "[3, 2, 0, 1]", "Input: 3, 2, 0, 1",
                                 "n =\n3\nk =\n2\nrow =\n0\ncolumn =\n1", "K=2;N=3;c=1;r=0"})
            QVERIFY2(pastedCase(text) == (Case{3, 2, {0, 1}}), text);
        for (const char* text : {"", "hello", "1 2 3", "1 2 3 4 5", "x = 3", "one two three four"})
            QVERIFY2(!pastedCase(text), text);
        VERIFY_CONTAINS(refusal([] { std::ignore = pastedCase("3 2 0 3"); }), "column '3' is too large");
        VERIFY_CONTAINS(refusal([] { std::ignore = pastedCase("n = 3, k = 2, row = 0"); }),
                        "column is missing");
    }
};

QTEST_GUILESS_MAIN(TestCases)
#include "test_cases.moc"
