// Texts that are read without a complaint.

#include "tests/core/cases/reading.h"
#include "tests/support/checks.h"

using namespace knightfall;
using namespace knightfall::testing;

class TestCases : public QObject {
    Q_OBJECT

private slots:
    void anOrdinaryFileReadsAsACleanOne()
    {
        const auto verify = [](const std::string& form, const std::string& text) {
            const FailureNote formNote(form);
            const Reading reading = readingOf(text);
            QCOMPARE_EQ(reading.badRows, "");
            QCOMPARE_EQ(reading.cases, "3 2 0 1; 8 50 3 2");
        };
        verify("semicolons", "n;k;row;column\n3;2;0;1\n8,0;50,00;3;2\n");
        verify("tabs", "n\tk\trow\tcolumn\n3\t2\t0\t1\n8\t50\t3\t2\n");
        verify("spaces", "  3   2 0 1\n8 50\t3 2  \n");
        verify("other names and order", " COL , Moves,R,Size\n1,2,0,3\n2,50,3,8\n");
        verify("extra columns",
               "#,n,k,note,row,column,c\n1,3,2,\"a, \"\"b\"\"\nc\",0,1,x\n2,8,50,5\" wide,3,2,y\n");
        verify("quotes", "\"n\",\"k\",\"row\",\"column\"\n\"3\",\"2\",\"0\",\"1\"\n'8','50','3','2'\n");
        verify("blank rows", "\nn,k,row,column,,\n,,,\n3,2,0,1,,\n \n# a comment\n8,50,3,2\n\n");
        verify("title", "Knight cases, 2026,,\n2026\nsep=,\nn,k,row,column\n3,2,0,1\n8,50,3,2\n");
        verify("title with field names", "Size and moves\nn k row column\n3 2 0 1\n8 50 3 2\n");
        verify("title, no header", "My knight cases\n3,2,0,1\n8,50,3,2\n");
        verify("title with field names, no header", "Cases by n and k\n3,2,0,1\n8,50,3,2\n");
        verify("empty first column", ",n,k,row,column\n,3,2,0,1\n,8,50,3,2\n");
        verify("8.0", "3.0,2.0,0.0,1.0\n8.00,50,3,2\n");
        verify("NumPy",
               "# k n row column\n2.000000e+00 3.000000e+00 0.000000e+00 1.000000e+00\n5.0e+01 8e0 3 2\n");
        verify("comments",
               "# n is the size, k the moves; then row and column\n3,2,0,1\n# 9,9,0,0\n8,50,3,2\n");
        verify("code fence", "```csv\nn,k,row,column\n3,2,0,1\n8,50,3,2\n```\n");
        verify("numbered rows", "id,n,k,row,column\n#1,3,2,0,1\n#2,8,50,3,2\n");
        verify("one to a line", "3\n2\n0\n1\n\n8\n50\n3\n2\n");
        verify("one to a line, with a title", "Cases\n3\n2\n0\n1\n8\n50\n3\n2\n");
        verify(
            "labelled",
            "Example 1:\nInput: n = 3, k = 2, row = 0, column = 1\nOutput: 0.06250\nN=8, K=50, r=3, c=2\n");
    }

    void whatPeoplePasteIsReadWithoutAWord()
    {
        const auto verify = [](const std::string& text, const std::string& cases) {
            const FailureNote textNote(text);
            const Reading reading = readingOf(text);
            QCOMPARE_EQ(reading.badRows + reading.warnings, "");
            QCOMPARE_EQ(reading.cases, cases);
        };
        verify("N start_x start_y steps\n8 0 1 3", "8 3 0 1");
        verify("num_moves,board_size,start_row,start_col\n10,8,3,2", "8 10 3 2");
        verify("k,n,y,x\n2,3,0,1", "3 2 1 0");
        verify("N x y K\n8 0 1 3", "8 3 0 1");
        verify("#k,n,row,column\n2,3,0,1", "3 2 0 1");
        verify("// cases: [k, n, row, column, expected]\n[2, 3, 0, 1, 0.0625],\n[0, 1, 0, 0, 1],",
               "3 2 0 1; 1 0 0 0");
        verify("@pytest.mark.parametrize(\"k,n,row,column,expected\", [\n  (2, 3, 0, 1, 0.0625),\n])",
               "3 2 0 1");
        verify("parametrize('k, n, row, column', [(2, 3, 0, 1), (2, 8, 0, 0)])", "3 2 0 1; 8 2 0 0");
        verify("/* k, n, row, column */\n{2, 3, 0, 1},", "3 2 0 1");
        verify("cases = [  # k, n, row, column\n  (2, 3, 0, 1),\n]", "3 2 0 1");
        verify("# the order is k n row column\n2 3 0 1", "3 2 0 1");
        verify("# Each line has k, n, row and column\n2,3,0,1", "3 2 0 1");
        verify(R"([["k","n","row","column"],[2,3,0,1]])", "3 2 0 1");
        verify(R"([{"k":2,"n":3,"row":0,"column":1},{"n":8,"k":2,"start":[0,0]}])", "3 2 0 1; 8 2 0 0");
        verify("[\n {\n  \"id\": 1,\n  \"n\": 3,\n  \"k\": 2,\n  \"expected\": 0.06,\n  \"row\": 0,\n  "
               "\"column\": 1\n }\n]",
               "3 2 0 1");
        verify("n = 8, k = 2, row = 1, column = 1 (taken from 10 tests)", "8 2 1 1");
        verify("n = 8, k = 2, row = 1, column = 1 (from 1,000 tests)", "8 2 1 1");
        verify("n = 8, k = 2, row = 1, column = 1 (counted from 1)", "8 2 0 0");
        verify("n,k,row (from 10 runs),column\n8,2,1,1", "8 2 1 1");
        verify("Columns: k, n, row, column\n2,3,0,1", "3 2 0 1");
        verify("# n is the size, k the moves, then row and column\n3,2,0,1", "3 2 0 1");
        verify("n,k,\"start (row, column)\"\n8,2,\"(4, 3)\"", "8 2 4 3");
        verify("n,k,row,column\n3,2,0,1\nk = 2, n = 8, row = 0, column = 0", "3 2 0 1; 8 2 0 0");
        verify("**Input:** n = 3, k = 2, row = 0, column = 1\n**Output:** 0.06250", "3 2 0 1");
        verify("Knight position: (1, 2)\nBoard: 8\nMoves: 2", "8 2 1 2");
        verify("3, 2, 0, 1 -> 0.0625\n8,2,0,0 (corner)", "3 2 0 1; 8 2 0 0");
        verify("r = knightProbability(3, 2, 0, 1)", "3 2 0 1");
        verify("assertEquals(1.0, solve(1, 0, 0, 0), 1e-5);", "1 0 0 0");
        verify("n 3\nk 2\nrow 0\ncolumn 1", "3 2 0 1");
        verify("n = 8, k = 2, start = (4, 3)", "8 2 4 3");
        verify("Board size,Moves,Start row,Start column\n8,2,0,1", "8 2 0 1");
        verify("Board size  Moves  Start row  Start column\n8 2 0 1", "8 2 0 1");
        verify("n,k,start,expected\n8,2,e4,0.875", "8 2 4 4");
        verify("n,k,row (1-based),column (1-based)\n8,2,1,8", "8 2 0 7");
        verify("| n | k | row | column |\n|---|--:|:-:|---|\n| 3 | 2 | 0 | 1 |\n| 8 | `2` | 0 | 0 |",
               "3 2 0 1; 8 2 0 0");
        verify("3,2,0,0,0.0625", "3 2 0 0");
        verify("2\n8\n1\n1\n1\n8\n2\n1\n1", "8 1 1 1; 8 2 1 1");
        verify("2\n3 2 0 0\n8 2 0 0", "3 2 0 0; 8 2 0 0");
        verify("3 2\n0 1", "3 2 0 1");
        verify("n =\n3\nk =\n2\nrow =\n0\ncolumn =\n1", "3 2 0 1");
        verify("Input\nn =\n3\nk =\n2\nrow =\n0\ncolumn =\n1\nOutput\n0.06250\nExpected\n0.06250", "3 2 0 1");
        verify("n = 3\nk = 2\nrow = 0\ncolumn = 1", "3 2 0 1");
        verify("n: 3, k: 2, row: 0, column: 1", "3 2 0 1");
        verify("N = 8, x = 0, y = 1, K = 3", "8 3 0 1");
        verify("K=2;N=3;c=1;r=0", "3 2 0 1");
        verify(R"({"n": 3, "k": 2, "row": 0, "column": 1})", "3 2 0 1");
        verify("knightProbability(k=2, n=3, row=0, column=1)", "3 2 0 1");
        verify("Input: 3, 2, 0, 1", "3 2 0 1");
        verify("[3,2,0,1]", "3 2 0 1");
        verify("(3, 2, 0, 1)", "3 2 0 1");
        verify("[[3,2,0,1], [8,2,0,0]]", "3 2 0 1; 8 2 0 0");
        verify("knightProbability(8, 30, 6, 4)", "8 30 6 4");
        verify("assert s.knightProbability(3, 2, 0, 0) == 0.0625", "3 2 0 0");
        verify("1. 3 2 0 1\n2. 8 2 0 0", "3 2 0 1; 8 2 0 0");
        verify("Case 1: 3 2 0 1\nCase 2: 8 2 0 0", "3 2 0 1; 8 2 0 0");
        verify("Input:\n3\n2\n0\n1\nOutput: 0.0625\nInput:\n8 2\n0 0\nOutput:\n0.1875", "3 2 0 1; 8 2 0 0");
        verify("findProb(8, 0, 1, 3)", "8 3 0 1");
        verify("assertEquals(0.0625, sol.knightProbability(3,2,0,0), 1e-5);", "3 2 0 0");
        verify("n, k, row, column = 8, 3, 0, 1", "8 3 0 1");
        verify("n = 8  # k = 5 was slow\nk = 3\nrow, column = 0, 1", "8 3 0 1");
        verify("int n = 8, k = 3;\nint r = 0, c = 1; // was r = 4", "8 3 0 1");
        verify("n=8, k=4, row=1, col=2 (1-indexed)", "8 4 0 1");
        verify("**n = 3**, **k = 2**, **row = 0**, **column = 1**", "3 2 0 1");
        verify("3 2 0 0\n0.0625\n8 2 0 0\n0.1875", "3 2 0 0; 8 2 0 0");
        verify("Notes\n8\n2\n0\n0", "8 2 0 0");
        verify("8 2 e4", "8 2 4 4");
        verify(
            "Example 1:\n\nInput: n = 3, k = 2, row = 0, column = 0\nOutput: 0.06250\n"
            "Explanation: Two jumps (to (1,2), (2,1)) stay on the board.\n"
            "From each such square, two moves in all keep it on the board.\nEach has 2 more that do.\nSo the "
            "chance is 0.0625.\n"
            "Example 2:\n\nInput: n = 1, k = 0, row = 0, column = 0\nOutput: 1.00000\n\n"
            "Constraints:\n\n1 <= n <= 25\n0 <= k <= 100\n0 <= row, column <= n - 1",
            "3 2 0 0; 1 0 0 0");
    }

    void aJudgeOrdersBareNumbersAndNamesOverruleIt()
    {
        QCOMPARE_EQ(readingOf("8 1 2 4", {judgeNamed("baekjoon")}).cases, "8 4 0 1");
        QCOMPARE_EQ(readingOf("2\n8 1 2 4\n8 0 0 3", {judgeNamed("gfg")}).cases, "8 4 1 2; 8 3 0 0");
        QCOMPARE_EQ(readingOf("0)\n1\n1\n2\nReturns: 0.1875\nA corner.\n1)\n4\n3\n50\nReturns: 8.3E-7",
                              {judgeNamed("topcoder")})
                        .cases,
                    "8 2 0 0; 8 50 3 2");
        QCOMPARE_EQ(
            readingOf("예제 입력 1 복사\n8 1 1 4\n예제 출력 1 복사\n0.0986328125", {judgeNamed("baekjoon")})
                .cases,
            "8 4 0 0");
        QCOMPARE_EQ(readingOf("8 e4 2", {judgeNamed("baekjoon")}).cases, "8 2 4 4");
        QCOMPARE_EQ(readingOf("n,k,row,column\n8,4,1,2", {judgeNamed("baekjoon")}).cases, "8 4 0 1");
        VERIFY_CONTAINS(readingOf("8 1 1 40").badRows, "the judge baekjoon");
    }

    void aCommandGetsACaseAsItsJudgeWritesIt()
    {
        const Case asked{8, 4, {0, 1}};
        QCOMPARE_EQ(judgeNamed("leetcode").inputFor(asked), "8 4 0 1\n");
        QCOMPARE_EQ(judgeNamed("baekjoon").inputFor(asked), "8 1 2 4\n");
        QCOMPARE_EQ(judgeNamed("topcoder").inputFor(asked), "1 2 4\n");
        for (const Judge& judge : judges)
            QCOMPARE_EQ(readingOf(judge.inputFor(asked), {judge}).cases, "8 4 0 1");
    }

    void countingFromOne()
    {
        const Reading reading = readingOf("8,2,1,8\n8,2,0,1\n", {.bareCounting = Counting::FromOne});
        QCOMPARE_EQ(reading.cases, "8 2 0 7");
        QCOMPARE_EQ(reading.badRows, "line 2: row '0' is too small; use 1 to 8\n");
    }
};

QTEST_APPLESS_MAIN(TestCases)
#include "test_cases.moc"
