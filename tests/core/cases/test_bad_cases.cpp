// Texts that get a warning, have bad rows, or are refused.

#include "tests/core/cases/reading.h"
#include "tests/support/checks.h"

#include <algorithm>

using namespace knightfall;
using namespace knightfall::testing;

class TestBadCases : public QObject {
    Q_OBJECT

private slots:
    void whatMightHaveBeenDataGetsOneWarning()
    {
        const auto verify = [](const std::string& text, const std::string& cases,
                               const std::string& warning) {
            const FailureNote textNote(text);
            const Reading reading = readingOf(text);
            QCOMPARE_EQ(reading.badRows, "");
            QCOMPARE_EQ(reading.cases, cases);
            VERIFY_CONTAINS(reading.warnings, warning);
            QCOMPARE_EQ(std::ranges::count(reading.warnings, '\n'), 1);
        };
        verify("    n  k  row  column\n17  8  2    1       0\n18  8  30   1       0", "8 2 1 0; 8 30 1 0",
               "'17' is taken for a row label");
        verify("0,3,2,0,0\n1,8,2,1,0\n2,8,3,1,2", "3 2 0 0; 8 2 1 0; 8 3 1 2",
               "'0' is taken for a row label");
        verify("8,2,0,0,77", "8 2 0 0", "'77' follows the case, and is ignored");
        verify("corner,3,2,0,0\ncentre,8,2,4,4", "3 2 0 0; 8 2 4 4", "'corner' is taken for a row label");
        verify("Results for n = 8\nk=2, row=0, column=0, n=3", "3 2 0 0", "'Results for n = 8' is no case");
        verify("name,n,k,row,column\na,3,2,0,0\nb,8,2,1,1\nTotal,11,4,1,1", "3 2 0 0; 8 2 1 1",
               "line 4: 'Total,11,4,1,1' is taken for a row of totals");
        verify("3,2,0,0,,7", "3 2 0 0", "'7' follows the case");
        verify("3 2 0 0\nSum 3 2 0 0", "3 2 0 0", "row of totals");
        verify("n,k,row,column,piece\n3,2,0,0,king", "3 2 0 0", "'piece' names a column that is ignored");
        verify("n = 3, k = 2, row = 0, column = 0, holes = 2, piece = king", "3 2 0 0",
               "'holes' is no part of a case");
        verify("3\n3 2 0 0\n8 2 0 0", "3 2 0 0; 8 2 0 0", "'3' is taken for the number of cases");
        verify("3 2 0 0\nharder ones\n8 2 0 0\nthe end", "3 2 0 0; 8 2 0 0", "'harder ones'");
    }

    void badRowsAreNamedAndTheRestIsKept()
    {
        const Reading reading =
            readingOf("n,k,row,column\n0,1,0,0\n3,2,0,0\n8,2.5,0,0\n\n8,2,8,0\n8,2\n8,1,000,0,0\n4,1,1,1\n");
        QCOMPARE_EQ(reading.cases, "3 2 0 0; 4 1 1 1");
        QCOMPARE_EQ(reading.badRows,
                    "line 2: n '0' is too small; use 1 to 2048\n"
                    "line 4: k '2.5' is not a plain whole number; use 0 to 1000000\n"
                    "line 6: row '8' is too large; use 0 to 7\n"
                    "line 7: row is missing\n"
                    "line 8: 5 fields, but the header has 4; put text with a separator in quotes\n");
    }

    void aBadValueIsNeverTakenForSomethingElse()
    {
        VERIFY_CONTAINS(readingOf("x,2,0,0\n3,2,0,0\n").badRows, "line 1: n 'x'");
        VERIFY_CONTAINS(readingOf("#DIV/0!,2,0,0\n3,2,0,0\n").badRows, "line 1: n '#DIV/0!'");
        VERIFY_CONTAINS(readingOf("3\n#N/A\n0\n0\n").badRows, "line 1: k '#N/A'");
        VERIFY_CONTAINS(refusalOf([] { readingOf("3\n2\n0\n0\n8\n1\n"); }), "line 5: row is missing");
        VERIFY_CONTAINS(readingOf("n = 3, k = 2, row = 0").badRows, "column is missing");
        VERIFY_CONTAINS(refusalOf([] { readingOf("3,2,0\n8,2,0\n8,30,6"); }), "line 1: column is missing");
        VERIFY_CONTAINS(readingOf("2048 1000000 0 0").badRows, "limit of 5e10");
        VERIFY_CONTAINS(readingOf("8 10² 0 0").badRows, "k '10²'");
        VERIFY_CONTAINS(readingOf("8,2,0,0\n8,1,000,3,3").badRows, "line 2: it has more numbers");
        for (const std::string& moves : Texts{"10**2", "2 * 5", "1 000", "2 * n", "10 - 1", "1 << 4"}) {
            const Reading reading = readingOf("n=8, k=" + moves + ", row=0, column=0");
            VERIFY_CONTAINS(reading.badRows, "k '" + moves + "' is not");
            QCOMPARE_EQ(reading.cases, "");
        }
        for (const char* text : {"", "10:05:03 4", "hello", "1 2 3", "x = 3", "one two three four"})
            QCOMPARE_EQ(readingOf(text).cases, "");
    }

    void aSlipInCasesThatSpanRowsAnswersNoneOfThem()
    {
        for (const char* text : {"7\n8\n1\n1\n1\n8\n2\n1\n1", "x\n2\n1\n1\n8\n1\n0\n0", "8\n2\n2\n8\n1\n0\n0",
                                 "2\n8\n1\n1\n1\n8\n2\n1", "8\nNA\n3\n3\n2\n2\nNA\n0",
                                 "k=2\nrow=0\ncolumn=0\nn=8\nk=3\nrow=1\ncolumn=1"}) {
            VERIFY_CONTAINS(refusalOf([&] { readingOf(text); }), "no case is used");
        }
    }

    void severalReadingsAreRefused()
    {
        const auto verify = [](const std::string& text, const std::string& cause) {
            const FailureNote textNote(text);
            VERIFY_CONTAINS(refusalOf([&] { readingOf(text); }), cause);
        };
        verify(
            "3,2,0,0,1\n4,2,0,0,1\n5,2,0,0,1",
            "line 1: the case may be '3 2 0 0' or '2 0 0 1'; to tell which, name every column in a header");
        verify("CHECK(Knight, 1.0, 1, 0, 0, 0);", "may be '1.0 1 0 0' or '1 0 0 0'");
        verify("3 2 0 0 8 2 0 0", "may be '3 2 0 0' or '8 2 0 0'");
        verify("101,8,2,0,0", "may be '101 8 2 0' or '8 2 0 0'");
        verify("n k row column\n17 8 2 1 0", "may be '17 8 2 1' or '8 2 1 0'");
        verify("50,8,3,1,1\n51,8,3,9,9\n52,8,99,1,1", "may be");
        verify("(2, 3, 0, 0),  # k, n, row, column", "put that header on a line of its own");
        verify("# k is the number of moves, n the size, then row and column\n2 3 0 0", "names that work");
        verify("1\n8\n0.5\n0\n0", "line 3: '0.5' is no whole number");
        verify("n,3,8,5,6\nk,2,2,1,1\nrow,0,0,0,0\ncolumn,0,0,0,0", "put the names in a header");
        verify("# squares are 1-based\n8 2 1 1",
               "line 1: '# squares are 1-based' may mean that squares count from 1");
        verify("n=8, k=2, row=1, column=1 (not 1-based)", "may mean that squares count from 1");
        verify("n=8, k=2, row=1, column=1 (converted from 1-based)", "may mean that squares count from 1");
        verify("# k n zeile spalte\n2 3 0 0", "has no column 'row'");
    }

    void aHeaderInDoubtStopsEverything()
    {
        for (const char* text :
             {"a,b,d,e\n3,2,0,0\n", "taille coups ligne colonne\n8 2 0 0", "n,zuege,row,column\n8,2,0,0",
              "n,k,row,column\n3,2,0,0\nk,n,zeile,spalte\n2,3,0,0"})
            VERIFY_CONTAINS(refusalOf([&] { readingOf(text); }), "names that work are n or size; k, moves");
        VERIFY_CONTAINS(refusalOf([] { readingOf("n,k,row,column,N\n3,2,0,0,4\n"); }),
                        "more than one column 'n'");
    }
};

QTEST_APPLESS_MAIN(TestBadCases)
#include "test_bad_cases.moc"
