#include "core/cases/case_reader.h"
#include "tests/support/checks.h"
#include "tests/support/plain_model.h"
#include "ui/files/text_input.h"

#include <QStringEncoder>

#include <cmath>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

/// What a text gave, in a form that prints well.
struct Reading {
    /// Such as `3 2 0 0; 8 2 0 0`: n, k, row and column, from 0.
    QString cases;
    QString badRows;
    QString warnings;
};

QString spelled(const std::vector<Case>& cases)
{
    QStringList texts;
    for (const auto& [side, moves, start] : cases)
        texts.push_back(QString("%1 %2 %3 %4").arg(side).arg(moves).arg(start.row).arg(start.column));
    return texts.join("; ");
}

std::vector<Case> randomCases(std::mt19937& random)
{
    std::vector<Case> cases(1 + random() % 5);
    for (Case& each : cases) {
        const int side = randomBetween(random, 1, 25);
        each = {side,
                randomBetween(random, 0, 100),
                {randomBetween(random, 0, side - 1), randomBetween(random, 0, side - 1)}};
    }
    return cases;
}

Reading readingOf(const QByteArray& bytes, const CaseConvention& convention = {})
{
    const CaseList list = listCases(CaseText(withPlainSpelling(decodeText(bytes.toStdString()))), convention);
    std::vector<Case> cases(list.cases.size());
    std::ranges::transform(list.cases, cases.begin(), &FoundCase::value);
    Reading reading{spelled(cases), {}, {}};
    for (const std::string& row : list.badRows)
        reading.badRows += QString::fromStdString(row) + '\n';
    for (const std::string& warning : list.warnings)
        reading.warnings += QString::fromStdString(warning) + '\n';
    return reading;
}

/// How many different lists of valid cases four columns side by side can give.
std::size_t readingsOf(const QList<QStringList>& rows)
{
    std::set<std::vector<double>> readings;
    for (qsizetype start = 0; start + 4 <= rows.front().size(); ++start) {
        std::vector<double> all;
        bool valid = true;
        for (const QStringList& row : rows) {
            for (const QString& cell : row.mid(start, 4)) {
                all.push_back(cell.toDouble());
                valid = valid && cell.front().isDigit() && all.back() == std::floor(all.back());
            }
            valid = valid &&
                    std::max(row[start + 2].toDouble(), row[start + 3].toDouble()) < row[start].toDouble();
        }
        if (valid)
            readings.insert(all);
    }
    return readings.size();
}

/// Writes cases in a form that is chosen at random, as one of many people might.
class RandomWriter {
public:
    RandomWriter(std::mt19937& random, Judge judge) : m_random(random), m_judge(judge) {}

    QString textOf(const std::vector<Case>& cases)
    {
        const int form = randomBetween(m_random, 0, 2);
        const QStringList lines = form == 0 ? table(cases) : form == 1 ? named(cases) : bare(cases);
        const QString end = anyOf({"\n", "\r\n"});
        return lines.join(end) + end.repeated(randomBetween(m_random, 0, 2));
    }

    /// Rows without a header, with an id before each case or a number after it, perhaps under a title.
    /// `rows` gets their cells.
    QString amongOtherNumbers(const std::vector<Case>& cases, QList<QStringList>& rows)
    {
        const QString separator = anyOf({",", ", ", ";", "\t", " ", " | "});
        const QString frame = separator.startsWith(',') ? anyOf({"%1", "[%1],", "CHECK(Knight, %1);"}) : "%1";
        const QString before = anyOf({"", "id", "id", "answer"});
        const QString after = anyOf({"", "answer", "count", "word"});
        int id = anyOf({"0", "1", "7", "101"}).toInt();
        const auto cell = [&](const QString& kind) {
            return kind == "id"       ? QString::number(id++)
                   : kind == "answer" ? anyOf({"0", "1", "1.0", "0.0625"})
                   : kind == "count"  ? QString::number(randomBetween(m_random, 0, 9))
                                      : kind;
        };
        QStringList lines{
            anyOf({"", "My knight cases", "Cases, 2026", "# from 10 tests", QString::number(cases.size())})};
        for (const Case& each : cases) {
            QStringList cells = values(each, {0, 1, 2, 3});
            cells.prepend(cell(before));
            cells.append(cell(after));
            cells.removeAll("");
            rows.push_back(cells);
            lines.push_back(frame.arg(cells.join(separator)) + anyOf({"", "", "\n"}));
        }
        return lines.join('\n');
    }

private:
    QString anyOf(const QStringList& choices)
    {
        return choices.at(randomBetween(m_random, 0, static_cast<int>(choices.size()) - 1));
    }

    [[nodiscard]] QStringList values(const Case& each, const std::vector<int>& order) const
    {
        const int first = m_judge == Judge::Baekjoon ? 1 : 0;
        const QList<int> all{each.side, each.moves, each.start.row + first, each.start.column + first};
        QStringList texts;
        for (const int field : order)
            texts.push_back(QString::number(all.at(field)));
        return texts;
    }

    /// Shuffles `order`, and gives the fields' names in it.
    QStringList names(std::vector<int>& order)
    {
        const QStringList all{
            anyOf({"n", "N", "size", "board_size"}), anyOf({"k", "K", "Moves", "steps", "num_moves"}),
            anyOf({"row", "r", "x", "start_row", "startX"}), anyOf({"column", "col", "c", "y", "START_COL"})};
        std::ranges::shuffle(order, m_random);
        QStringList chosen;
        for (const int field : order)
            chosen.push_back(all.at(field));
        return chosen;
    }

    QStringList table(const std::vector<Case>& cases)
    {
        std::vector order{0, 1, 2, 3};
        const QString separator = anyOf({",", ", ", ";", "\t", " ", "   ", " | "});
        const QString border = separator == " | " ? "|" : "";
        const QString label = anyOf({"", "", "id", "name"});
        const auto line = [&](const QString& first, const QStringList& fields) {
            return border + (label.isEmpty() ? "" : first + separator) + fields.join(separator) + border;
        };
        QStringList lines{line(label, names(order))};
        if (!border.isEmpty())
            lines.push_back(line("---", {"---", ":-:", "--:", "---"}));
        for (const Case& each : cases)
            lines.push_back(
                line(label == "id" ? QString::number(lines.size()) : "corner", values(each, order)));
        return lines;
    }

    QStringList named(const std::vector<Case>& cases)
    {
        const QString sign = anyOf({"=", " = ", ": ", " =\n"});
        const QString separator = sign.contains('\n') ? "\n" : anyOf({", ", "; ", " ", "\n"});
        const QString start = separator == "\n" ? "" : anyOf({"", "Input: "});
        const QString end =
            anyOf({"", "\n", "\nOutput: 0.0625\nExplanation: It has 2 moves, (1,2) and (2,1)."});
        QStringList lines;
        for (const Case& each : cases) {
            std::vector order{0, 1, 2, 3};
            QStringList pairs = names(order);
            const QStringList numbers = values(each, order);
            for (qsizetype field = 0; field < pairs.size(); ++field)
                pairs[field] += sign + numbers[field];
            lines.push_back(start + pairs.join(separator) + end);
        }
        return lines;
    }

    QStringList bare(const std::vector<Case>& cases)
    {
        const auto order = m_judge == Judge::LeetCode ? std::vector{0, 1, 2, 3} : std::vector{0, 2, 3, 1};
        const QString frame = anyOf({"%1", "%1", "[%1]", "(%1),", "Input: %1", "solve(%1);"});
        const QString separator = frame == "%1" ? anyOf({",", " ", "\t", ";", "\n"}) : anyOf({",", ", "});
        QStringList lines;
        if (frame == "%1" && randomBetween(m_random, 0, 1) == 0)
            lines.push_back(QString::number(cases.size()));
        for (const Case& each : cases)
            lines.push_back(frame.arg(values(each, order).join(separator)));
        return lines;
    }

    std::mt19937& m_random;
    Judge m_judge;
};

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
        add("a title in Windows-1252", "Gr\xF6\xDF"
                                       "e \x96 Tabelle\nn;k;row;column\n3;2;0;1\n8;50;3;2");
        add("a title in Windows-1252, no header", "F\xE4lle \x96 M\xE4rz\n3;2;0;1\n8;50;3;2");
        add("full-width forms", "ｎ＝３，ｋ＝２，row＝０，column＝１\n８　５０　３　２");
        add("curly quotes", "“3”,“2”,“0”,“1”\n8,50\u200B,3,2");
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
        const Reading reading = readingOf(bytes);
        QCOMPARE(reading.badRows, "");
        QCOMPARE(reading.cases, "3 2 0 1; 8 50 3 2");
    }

    void whatPeoplePasteIsReadWithoutAWord_data()
    {
        QTest::addColumn<QString>("cases");
        const auto add = [](const char* text, const char* cases) { QTest::newRow(text) << cases; };
        add("N start_x start_y steps\n8 0 1 3", "8 3 0 1");
        add("num_moves,board_size,start_row,start_col\n10,8,3,2", "8 10 3 2");
        add("k,n,y,x\n2,3,0,1", "3 2 1 0");
        add("N x y K\n8 0 1 3", "8 3 0 1");
        add("#k,n,row,column\n2,3,0,1", "3 2 0 1");
        add("// cases: [k, n, row, column, expected]\n[2, 3, 0, 1, 0.0625],\n[0, 1, 0, 0, 1],",
            "3 2 0 1; 1 0 0 0");
        add("@pytest.mark.parametrize(\"k,n,row,column,expected\", [\n  (2, 3, 0, 1, 0.0625),\n])",
            "3 2 0 1");
        add("parametrize('k, n, row, column', [(2, 3, 0, 1), (2, 8, 0, 0)])", "3 2 0 1; 8 2 0 0");
        add("/* k, n, row, column */\n{2, 3, 0, 1},", "3 2 0 1");
        add("cases = [  # k, n, row, column\n  (2, 3, 0, 1),\n]", "3 2 0 1");
        add("# the order is k n row column\n2 3 0 1", "3 2 0 1");
        add("# Each line has k, n, row and column\n2,3,0,1", "3 2 0 1");
        add(R"([["k","n","row","column"],[2,3,0,1]])", "3 2 0 1");
        add(R"([{"k":2,"n":3,"row":0,"column":1},{"n":8,"k":2,"start":[0,0]}])", "3 2 0 1; 8 2 0 0");
        add("[\n {\n  \"id\": 1,\n  \"n\": 3,\n  \"k\": 2,\n  \"expected\": 0.06,\n  \"row\": 0,\n  "
            "\"column\": 1\n }\n]",
            "3 2 0 1");
        add("n = 8, k = 2, row = 1, column = 1 (taken from 10 tests)", "8 2 1 1");
        add("n = 8, k = 2, row = 1, column = 1 (from 1,000 tests)", "8 2 1 1");
        add("n = 8, k = 2, row = 1, column = 1 (counted from 1)", "8 2 0 0");
        add("n,k,row (from 10 runs),column\n8,2,1,1", "8 2 1 1");
        add("Columns: k, n, row, column\n2,3,0,1", "3 2 0 1");
        add("# n is the size, k the moves, then row and column\n3,2,0,1", "3 2 0 1");
        add("n,k,\"start (row, column)\"\n8,2,\"(4, 3)\"", "8 2 4 3");
        add("n,k,row,column\n3,2,0,1\nk = 2, n = 8, row = 0, column = 0", "3 2 0 1; 8 2 0 0");
        add("**Input:** n = 3, k = 2, row = 0, column = 1\n**Output:** 0.06250", "3 2 0 1");
        add("Knight position: (1, 2)\nBoard: 8\nMoves: 2", "8 2 1 2");
        add("3, 2, 0, 1 -> 0.0625\n8,2,0,0 (corner)", "3 2 0 1; 8 2 0 0");
        add("r = knightProbability(3, 2, 0, 1)", "3 2 0 1");
        add("assertEquals(1.0, solve(1, 0, 0, 0), 1e-5);", "1 0 0 0");
        add("n 3\nk 2\nrow 0\ncolumn 1", "3 2 0 1");
        add("n = 8, k = 2, start = (4, 3)", "8 2 4 3");
        add("Board size,Moves,Start row,Start column\n8,2,0,1", "8 2 0 1");
        add("Board size  Moves  Start row  Start column\n8 2 0 1", "8 2 0 1");
        add("n,k,start,expected\n8,2,e4,0.875", "8 2 4 4");
        add("n,k,row (1-based),column (1-based)\n8,2,1,8", "8 2 0 7");
        add("| n | k | row | column |\n|---|--:|:-:|---|\n| 3 | 2 | 0 | 1 |\n| 8 | `2` | 0 | 0 |",
            "3 2 0 1; 8 2 0 0");
        add("3,2,0,0,0.0625", "3 2 0 0");
        add("2\n8\n1\n1\n1\n8\n2\n1\n1", "8 1 1 1; 8 2 1 1");
        add("2\n3 2 0 0\n8 2 0 0", "3 2 0 0; 8 2 0 0");
        add("3 2\n0 1", "3 2 0 1");
        add("n =\n3\nk =\n2\nrow =\n0\ncolumn =\n1", "3 2 0 1");
        add("Input\nn =\n3\nk =\n2\nrow =\n0\ncolumn =\n1\nOutput\n0.06250\nExpected\n0.06250", "3 2 0 1");
        add("n = 3\nk = 2\nrow = 0\ncolumn = 1", "3 2 0 1");
        add("n: 3, k: 2, row: 0, column: 1", "3 2 0 1");
        add("N = 8, x = 0, y = 1, K = 3", "8 3 0 1");
        add("K=2;N=3;c=1;r=0", "3 2 0 1");
        add(R"({"n": 3, "k": 2, "row": 0, "column": 1})", "3 2 0 1");
        add("knightProbability(k=2, n=3, row=0, column=1)", "3 2 0 1");
        add("Input: 3, 2, 0, 1", "3 2 0 1");
        add("[3,2,0,1]", "3 2 0 1");
        add("(3, 2, 0, 1)", "3 2 0 1");
        add("[[3,2,0,1], [8,2,0,0]]", "3 2 0 1; 8 2 0 0");
        add("knightProbability(8, 30, 6, 4)", "8 30 6 4");
        add("assert s.knightProbability(3, 2, 0, 0) == 0.0625", "3 2 0 0");
        add("1. 3 2 0 1\n2. 8 2 0 0", "3 2 0 1; 8 2 0 0");
        add("Case 1: 3 2 0 1\nCase 2: 8 2 0 0", "3 2 0 1; 8 2 0 0");
        add("Input:\n3\n2\n0\n1\nOutput: 0.0625\nInput:\n8 2\n0 0\nOutput:\n0.1875", "3 2 0 1; 8 2 0 0");
        add("findProb(8, 0, 1, 3)", "8 3 0 1");
        add("assertEquals(0.0625, sol.knightProbability(3,2,0,0), 1e-5);", "3 2 0 0");
        add("n, k, row, column = 8, 3, 0, 1", "8 3 0 1");
        add("n = 8  # k = 5 was slow\nk = 3\nrow, column = 0, 1", "8 3 0 1");
        add("int n = 8, k = 3;\nint r = 0, c = 1; // was r = 4", "8 3 0 1");
        add("n=8, k=4, row=1, col=2 (1-indexed)", "8 4 0 1");
        add("**n = 3**, **k = 2**, **row = 0**, **column = 1**", "3 2 0 1");
        add("3 2 0 0\n0.0625\n8 2 0 0\n0.1875", "3 2 0 0; 8 2 0 0");
        add("Notes\n8\n2\n0\n0", "8 2 0 0");
        add("8 2 e4", "8 2 4 4");
        add("Example 1:\n\nInput: n = 3, k = 2, row = 0, column = 0\nOutput: 0.06250\n"
            "Explanation: Two jumps (to (1,2), (2,1)) stay on the board.\n"
            "From each such square, two moves in all keep it on the board.\nEach has 2 more that do.\nSo the "
            "chance is 0.0625.\n"
            "Example 2:\n\nInput: n = 1, k = 0, row = 0, column = 0\nOutput: 1.00000\n\n"
            "Constraints:\n\n1 <= n <= 25\n0 <= k <= 100\n0 <= row, column <= n - 1",
            "3 2 0 0; 1 0 0 0");
    }

    void whatPeoplePasteIsReadWithoutAWord()
    {
        QFETCH(const QString, cases);
        const Reading reading = readingOf(QTest::currentDataTag());
        QCOMPARE(reading.badRows + reading.warnings, "");
        QCOMPARE(reading.cases, cases);
    }

    void whatMightHaveBeenDataGetsOneWarning_data()
    {
        QTest::addColumn<QString>("cases");
        QTest::addColumn<QString>("warning");
        const auto add = [](const char* text, const char* cases, const char* warning) {
            QTest::newRow(text) << cases << warning;
        };
        add("    n  k  row  column\n17  8  2    1       0\n18  8  30   1       0", "8 2 1 0; 8 30 1 0",
            "'17' is taken for a row label");
        add("0,3,2,0,0\n1,8,2,1,0\n2,8,3,1,2", "3 2 0 0; 8 2 1 0; 8 3 1 2", "'0' is taken for a row label");
        add("8,2,0,0,77", "8 2 0 0", "'77' follows the case, and is ignored");
        add("corner,3,2,0,0\ncentre,8,2,4,4", "3 2 0 0; 8 2 4 4", "'corner' is taken for a row label");
        add("Results for n = 8\nk=2, row=0, column=0, n=3", "3 2 0 0", "'Results for n = 8' is no case");
        add("name,n,k,row,column\na,3,2,0,0\nb,8,2,1,1\nTotal,11,4,1,1", "3 2 0 0; 8 2 1 1",
            "line 4: 'Total,11,4,1,1' is taken for a row of totals");
        add("3,2,0,0,,7", "3 2 0 0", "'7' follows the case");
        add("3 2 0 0\nSum 3 2 0 0", "3 2 0 0", "row of totals");
        add("n,k,row,column,piece\n3,2,0,0,king", "3 2 0 0", "'piece' names a column that is ignored");
        add("n = 3, k = 2, row = 0, column = 0, holes = 2, piece = king", "3 2 0 0",
            "'holes' is no part of a case");
        add("3\n3 2 0 0\n8 2 0 0", "3 2 0 0; 8 2 0 0", "'3' is taken for the number of cases");
        add("3 2 0 0\nharder ones\n8 2 0 0\nthe end", "3 2 0 0; 8 2 0 0", "'harder ones'");
    }

    void whatMightHaveBeenDataGetsOneWarning()
    {
        QFETCH(const QString, cases);
        QFETCH(const QString, warning);
        const Reading reading = readingOf(QTest::currentDataTag());
        QCOMPARE(reading.badRows, "");
        QCOMPARE(reading.cases, cases);
        VERIFY_CONTAINS(reading.warnings, warning);
        QCOMPARE(reading.warnings.count('\n'), 1);
    }

    void aJudgeOrdersBareNumbersAndNamesOverruleIt()
    {
        QCOMPARE(readingOf("8 1 2 4", {Judge::Baekjoon}).cases, "8 4 0 1");
        QCOMPARE(readingOf("2\n8 1 2 4\n8 0 0 3", {Judge::GeeksForGeeks}).cases, "8 4 1 2; 8 3 0 0");
        QCOMPARE(readingOf("0)\n1\n1\n2\nReturns: 0.1875\nA corner.\n1)\n4\n3\n50\nReturns: 8.3E-7",
                           {Judge::TopCoder})
                     .cases,
                 "8 2 0 0; 8 50 3 2");
        QCOMPARE(
            readingOf("예제 입력 1 복사\n8 1 1 4\n예제 출력 1 복사\n0.0986328125", {Judge::Baekjoon}).cases,
            "8 4 0 0");
        QCOMPARE(readingOf("8 e4 2", {Judge::Baekjoon}).cases, "8 2 4 4");
        QCOMPARE(readingOf("n,k,row,column\n8,4,1,2", {Judge::Baekjoon}).cases, "8 4 0 1");
        VERIFY_CONTAINS(readingOf("8 1 1 40").badRows, "the judge baekjoon");
    }

    void randomCasesInRandomFormsAreReadBack()
    {
        std::mt19937 random(688);
        for (int round = 0; round < 3000; ++round) {
            const Judge judge =
                std::array{Judge::LeetCode, Judge::Baekjoon, Judge::GeeksForGeeks}.at(random() % 3);
            const std::vector<Case> cases = randomCases(random);
            const QString text = RandomWriter(random, judge).textOf(cases);
            const Reading reading = readingOf(text.toUtf8(), {judge});
            const QString result = reading.badRows + reading.warnings + reading.cases;
            QVERIFY2(result == spelled(cases), qPrintable(text + "\nwas read as\n" + result));
        }
    }

    void badRowsAreNamedAndTheRestIsKept()
    {
        const Reading reading =
            readingOf("n,k,row,column\n0,1,0,0\n3,2,0,0\n8,2.5,0,0\n\n8,2,8,0\n8,2\n8,1,000,0,0\n4,1,1,1\n");
        QCOMPARE(reading.cases, "3 2 0 0; 4 1 1 1");
        QCOMPARE(reading.badRows,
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
        VERIFY_CONTAINS(refusal([] { readingOf("3\n2\n0\n0\n8\n1\n"); }), "line 5: row is missing");
        VERIFY_CONTAINS(readingOf("n = 3, k = 2, row = 0").badRows, "column is missing");
        VERIFY_CONTAINS(refusal([] { readingOf("3,2,0\n8,2,0\n8,30,6"); }), "line 1: column is missing");
        VERIFY_CONTAINS(readingOf("2048 1000000 0 0").badRows, "limit of 5e10");
        VERIFY_CONTAINS(readingOf("8 10² 0 0").badRows, "k '10²'");
        VERIFY_CONTAINS(readingOf("8,2,0,0\n8,1,000,3,3").badRows, "line 2: it has more numbers");
        for (const QByteArray& moves :
             QByteArrayList{"10**2", "2 * 5", "1 000", "2 * n", "10 - 1", "1 << 4"}) {
            const Reading reading = readingOf("n=8, k=" + moves + ", row=0, column=0");
            VERIFY_CONTAINS(reading.badRows, "k '" + moves + "' is not");
            QCOMPARE(reading.cases, "");
        }
        for (const char* text : {"", "10:05:03 4", "hello", "1 2 3", "x = 3", "one two three four"})
            QCOMPARE(readingOf(text).cases, "");
    }

    void aSlipInCasesThatSpanRowsAnswersNoneOfThem()
    {
        for (const char* text : {"7\n8\n1\n1\n1\n8\n2\n1\n1", "x\n2\n1\n1\n8\n1\n0\n0", "8\n2\n2\n8\n1\n0\n0",
                                 "2\n8\n1\n1\n1\n8\n2\n1", "8\nNA\n3\n3\n2\n2\nNA\n0",
                                 "k=2\nrow=0\ncolumn=0\nn=8\nk=3\nrow=1\ncolumn=1"}) {
            VERIFY_CONTAINS(refusal([&] { readingOf(text); }), "no case is used");
        }
    }

    void severalReadingsAreRefused_data()
    {
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* text, const char* cause) { QTest::newRow(text) << cause; };
        add("3,2,0,0,1\n4,2,0,0,1\n5,2,0,0,1",
            "line 1: the case may be '3 2 0 0' or '2 0 0 1'; to tell which, name every column in a header");
        add("CHECK(Knight, 1.0, 1, 0, 0, 0);", "may be '1.0 1 0 0' or '1 0 0 0'");
        add("3 2 0 0 8 2 0 0", "may be '3 2 0 0' or '8 2 0 0'");
        add("101,8,2,0,0", "may be '101 8 2 0' or '8 2 0 0'");
        add("n k row column\n17 8 2 1 0", "may be '17 8 2 1' or '8 2 1 0'");
        add("50,8,3,1,1\n51,8,3,9,9\n52,8,99,1,1", "may be");
        add("(2, 3, 0, 0),  # k, n, row, column", "put that header on a line of its own");
        add("# k is the number of moves, n the size, then row and column\n2 3 0 0", "names that work");
        add("1\n8\n0.5\n0\n0", "line 3: '0.5' is no whole number");
        add("n,3,8,5,6\nk,2,2,1,1\nrow,0,0,0,0\ncolumn,0,0,0,0", "put the names in a header");
        add("# squares are 1-based\n8 2 1 1",
            "line 1: '# squares are 1-based' may mean that squares count from 1");
        add("n=8, k=2, row=1, column=1 (not 1-based)", "may mean that squares count from 1");
        add("n=8, k=2, row=1, column=1 (converted from 1-based)", "may mean that squares count from 1");
        add("# k n zeile spalte\n2 3 0 0", "has no column 'row'");
    }

    void severalReadingsAreRefused()
    {
        QFETCH(const QString, cause);
        VERIFY_CONTAINS(refusal([] { readingOf(QTest::currentDataTag()); }), cause);
    }

    void casesBesideOtherNumbersAreReadBackOrRefused()
    {
        std::mt19937 random(18);
        for (int round = 0; round < 2000; ++round) {
            const std::vector<Case> cases = randomCases(random);
            QList<QStringList> rows;
            const QString text = RandomWriter(random, Judge::LeetCode).amongOtherNumbers(cases, rows);
            Reading reading;
            const QString cause = refusal([&] { reading = readingOf(text.toUtf8()); });
            const QString result = reading.badRows + reading.cases;
            QVERIFY2(readingsOf(rows) > 1 ? cause.contains("the case may be") : result == spelled(cases),
                     qPrintable(text + "\nwas read as\n" + result + '\n' + cause));
        }
    }

    void damagedTextGivesValidCasesOrOneLineOfRefusal()
    {
        std::mt19937 random(7);
        const QByteArrayList pieces = QByteArray("n~k~row~start~e4~8~0.5~,~;~\t~|~ ~\n~=~:~\"~'~(~)~[~]~{~# "
                                                 "~//~*~Input~Output~Total~findProb(~1-based~é")
                                          .split('~');
        for (int round = 0; round < 4000; ++round) {
            const Judge judge = judgeNames.at(random() % judgeNames.size()).value;
            QByteArray text = RandomWriter(random, judge).textOf(randomCases(random)).toUtf8();
            for (int damage = randomBetween(random, 1, 8); damage > 0; --damage)
                text.replace(randomBetween(random, 0, static_cast<int>(text.size())),
                             randomBetween(random, 0, 6),
                             pieces.at(randomBetween(random, 0, static_cast<int>(pieces.size()) - 1)));
            CaseList list;
            const QString cause =
                refusal([&] { list = listCases(CaseText(decodeText(text.toStdString())), {judge}); });
            QVERIFY2(!cause.contains('\n') && cause.size() < 400, text.constData());
            for (const FoundCase& found : list.cases)
                QCOMPARE(refusal([&] { validate(found.value.scenario()); }), "(not refused)");
        }
    }

    void aHeaderInDoubtStopsEverything()
    {
        for (const char* text :
             {"a,b,d,e\n3,2,0,0\n", "taille coups ligne colonne\n8 2 0 0", "n,zuege,row,column\n8,2,0,0",
              "n,k,row,column\n3,2,0,0\nk,n,zeile,spalte\n2,3,0,0"})
            VERIFY_CONTAINS(refusal([&] { readingOf(text); }), "names that work are n or size; k, moves");
        VERIFY_CONTAINS(refusal([] { readingOf("n,k,row,column,N\n3,2,0,0,4\n"); }),
                        "more than one column 'n'");
    }

    void countingFromOne()
    {
        const Reading reading = readingOf("8,2,1,8\n8,2,0,1\n", {.bareCounting = Counting::FromOne});
        QCOMPARE(reading.cases, "8 2 0 7");
        QCOMPARE(reading.badRows, "line 2: row '0' is too small; use 1 to 8\n");
    }
};

QTEST_GUILESS_MAIN(TestCases)
#include "test_cases.moc"
