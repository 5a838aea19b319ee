// Learners' solutions, run for real. Each wrong one is a right one of tests/data/solutions with an edit.

#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/solutions.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

bool isRunning(const QByteArray& processId)
{
    QFile status("/proc/" + processId.trimmed() + "/status");
    return status.open(QIODevice::ReadOnly) && !status.readAll().contains("zombie");
}

} // namespace

class TestCheck : public QObject {
    Q_OBJECT

    std::optional<WorkingFolder> m_folder;

private slots:
    void init()
    {
        m_folder.emplace();
        QVERIFY(QDir().mkdir("scratch"));
    }

    void cleanup() { QCOMPARE(everythingIn("scratch"), QStringList()); }

    void aRightSolutionPasses_data()
    {
        QTest::addColumn<QString>("name");
        const QStringList names = everythingIn(dataPath("solutions"));
        for (const QString& name : names)
            QTest::newRow(qPrintable(name)) << name;
    }

    void aRightSolutionPasses()
    {
        QFETCH(const QString, name);
        if (lacksLanguageOf(name))
            QSKIP("this language is not installed");
        writeEdited(name, {"\n", "\r\n"});
        const Run run = check(name + " --time-limit 60");
        VERIFY_CONTAINS(run.out + run.err, "cases, up to n = 25 and k = 100.");
        QCOMPARE(run.status, 0);
    }

    void aMethodPassesWithoutItsClass()
    {
        writeEdited("push.py", {"class Solution:\n", ""});
        QCOMPARE(check("push.py --time-limit 60").status, 0);
    }

    void aMistakeIsNamed_data()
    {
        QTest::addColumn<QStringList>("edits");
        QTest::addColumn<QString>("advice");
        // The tag is the solution, and the mistake's name.
        const auto add = [](const char* tag, const QStringList& edits, const char* advice) {
            QTest::newRow(tag) << edits << advice;
        };
        add("memo.py memo-without-k", {"(r, c, left)\n", "(r, c)\n"}, "leaves out k");
        add("memo.cc memo-without-k", {"{k, r, c}", "{0, r, c}"}, "leaves out k");
        add("memo.java memo-without-k", {"<>(k, row", "<>(0, row"}, "leaves out k");
        add("push.py wrong-move", {"(-1, 2)", "(1, 2)"},
            "the move (−1, 2) is missing, and (1, 2) is there twice");
        add("memo.js wrong-move", {"[2, 1]", "[2, 2]"}, "(2, 2) is no knight's move");
        add("push.py bounds", {"0 <= c + dc", "0 < c + dc"}, "rows 0 to n − 1 and columns 1 to n − 1");
        add("memo.py bounds", {">= n", "> n"}, "rows 0 to n and columns 0 to n");
        add("push.py move-count", {"range(k)", "range(k + 1)"}, "k + 1 moves");
        add("memo.js move-count", {"        if (Math.min", "if (k === 0) return 1;\nif (Math.min"},
            "tests where the last one lands");
        add("counts.cc in-place", {"auto next", "auto& next", "= sum;", "= sum / 8;", " / pow(8, k)", ""},
            "fresh table");
        add("gather.js in-place", {"after.map(line => [...line])", "after"}, "fresh table");
        add("counts.cc overflow", {"Count = double", "Count = int"}, "32-bit");
        add("counts.java overflow", {"double[", "long["}, "64-bit");
        add("memo.py integer-division", {" / 8", " // 8"}, "rounded down");
        add("push.py integer-division", {" / 8", "", "map(sum, old))", "map(sum, old)) // 8**k"},
            "rounded down");
        add("push.py one-based", {"[row][column]", "[row - 1][column - 1]"}, "from 1");
        add("memo.js one-based",
            {") < 0", ") < 1", ">= n", "> n", "(k * n + row) * n", "(k * 30 + row) * 30"}, "from 1");
        add("push.py legal-only", {" / 8", " / sum(0 <= r + a < n and 0 <= c + b < n for a, b in moves)"},
            "never falls");
        add("memo.py shared-state", {"column):\n    memo = {}", "column, memo={}):"}, "right on its own");
        add("memo.js shared-state", {"memo = new", "static memo = new", "this.memo", "Solution.memo"},
            "right on its own");
        add("push.py shared-rows", {"[[0] * n for _ in range(n)]", "[[0] * n] * n"}, "one and the same list");
        add("push.py in-the-first-table shared-rows",
            {"old = [[0] * n for _ in range(n)]", "old = [[0] * n] * n"}, "one and the same list");
        add("push.py stale-table", {"new = [[0] * n for _ in range(n)]", "new = deepcopy(old)"},
            "Fill the table with 0");
        add("gather.js stale-table",
            {"after[r][c] = moves",
             ("for (const [a, b] of moves) if (after[r + a]?.[c + b] !== undefined) after[r + a][c + b] += "
              "before[r][c] / 8; //"),
             "let before = table();\n    const after = table();\n    before[row][column] = 1;",
             "let before = table();\n    let after = table();\n    before[row][column] = 1;",
             "before = after.map(line => [...line])", "[before, after] = [after, before]"},
            "Fill the table with 0");
        add("gather.js shared-rows",
            {"Array.from({length: n}, () => Array(n).fill(0))", "Array(n).fill(Array(n).fill(0))"},
            "one and the same list");
        add("gather.js overwrite",
            {"after[r][c] = moves", "for (const [a, b] of moves) if (after[r + a]?.[c + b] !== undefined) "
                                    "after[r + a][c + b] = before[r][c] / 8; //"},
            "Add the shares up");
        add("memo.js legal-only",
            {" / 8;",
             " / [[1, 2], [2, 1], [-1, 2], [-2, 1]].flatMap(([y, x]) => [[y, x], [-y, -x]]).filter(([y, x]) "
             "=> Math.min(row + y, column + x) >= 0 && Math.max(row + y, column + x) < n).length;"},
            "never falls");
        add("gather.js divisor", {" / 8;", ";"}, "Divide that by 8^k");
        add("push.py divisor", {"map(sum, old))", "map(sum, old)) * 8"}, "once for each move");
        add("push.py overwrite", {"+=", "="}, "Add the shares up");
        add("push.py merged-paths", {"old[r][c] / 8", "1", "map(sum, old))", "map(sum, old)) / 8**k"},
            "set of squares");
    }

    void aMistakeIsNamed()
    {
        QFETCH(const QStringList, edits);
        QFETCH(const QString, advice);
        const QStringList tag = QString(QTest::currentDataTag()).split(' ');
        if (lacksLanguageOf(tag.front()))
            QSKIP("this language is not installed");
        writeEdited(tag.front(), edits);
        const Run run = check(tag.front() + " --json --time-limit 60");
        QVERIFY2(jsonOf(run).value("mistake") == tag.back(), qPrintable(run.out + run.err));
        VERIFY_CONTAINS(jsonOf(run).value("advice").toString(), advice);
        QCOMPARE(run.status, 3);
    }

    void anUnknownMistakeGetsTheSmallestCaseAMapAndFacts()
    {
        writeFile("odd.py",
                  readFile(dataPath("solutions/memo.py"))
                      .replace("return survive(row, column, k)",
                               "return survive(row, column, k) + (k > 1 and (row, column) == (0, 2))"));
        const Run run = check("odd.py --time-limit 60");
        QVERIFY2(run.out.startsWith(
                     "Wrong answer for n = 3, k = 2, row = 0, column = 2\n  expected  0.0625\n  got       "
                     "1.0625\n\n"
                     "Starts with the same board and moves (x is wrong):\n  . . x\n  . . .\n  . . .\n\nNo "
                     "known mistake"),
                 qPrintable(run.out));
        for (const char* fact :
             {"first goes wrong with 2", "above 1", "too high", "a move can leave the board", "mirror"})
            VERIFY_CONTAINS(run.out.simplified(), fact);
        QVERIFY(!run.out.contains("digits"));
    }

    void aRecursionHearsWhatItsFirstCallsMustReturn()
    {
        writeEdited("memo.py", {"(r, c, left)\n", "(r + c, left)\n"});
        const QString report = check("memo.py --time-limit 60").out;
        VERIFY_CONTAINS(report, "n = 4, k = 2, row = 0, column = 1");
        VERIFY_CONTAINS(report, "must return 3/8 for (1, 3), 3/8 for (2, 0) and 4/8 for (2, 2).");
        VERIFY_CONTAINS(report, "If you have a memo, look at its key");
    }

    void aKeyThatMixesUpTwoDigitsFailsInASmallCase()
    {
        writeFile("key.py", R"(
def knightProbability(n, k, row, column):
    memo = {}
    def stay(k, r, c):
        if not (0 <= r < n and 0 <= c < n):
            return 0
        key = f"{k}{r}{c}"
        if k > 0 and key not in memo:
            memo[key] = sum(stay(k - 1, r + a, c + b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2)
                            if abs(a) != abs(b)) / 8
        return memo.get(key, 1)
    return stay(k, row, column)
)");
        // Two keys are first alike on 12×12, as those of (1, 10) and (11, 0).
        const Run run = check("key.py --time-limit 60");
        QVERIFY2(run.out.startsWith("Wrong answer for n = 12,"), qPrintable(run.out));
        VERIFY_CONTAINS(run.out.simplified(), "(1, 10) and (11, 0) are the same");
    }

    void twoMistakesAreBothNamed()
    {
        const QStringList doubled{"(-1, 2)", "(1, 2)"};
        for (const auto& [other, key] : {std::pair{QStringList{"0 <= c + dc", "0 < c + dc"}, "bounds"},
                                         {{"range(k)", "range(k - 1)"}, "move-count"},
                                         {{"+=", "="}, "overwrite"},
                                         {{"return sum", "return k and sum"}, "move-count"}}) {
            writeEdited("push.py", doubled + other);
            const Run run = check("push.py --json --time-limit 60");
            QVERIFY2(jsonOf(run).value("mistakes") == QJsonArray({"wrong-move", key}), qPrintable(run.out));
        }
    }

    void aFailureAnywhereInTheRangeIsFoundAndShrunk()
    {
        for (const auto& [condition, smallest] :
             {std::pair{"17 <= n <= 24", "n = 17, k = 0, row = 0, column = 0"},
              {"33 <= k <= 49", ", k = 33,"},
              {"n > 16 and column > n // 2 + 1", "n = 17, k = 0, row = 0, column = 10"}}) {
            writeEdited("push.py",
                        {"return sum", QString("return (%1) + sum").arg(condition), "print(", "("});
            VERIFY_CONTAINS(check("push.py --time-limit 60").out.section('\n', 0, 0), smallest);
        }
    }

    void aSolutionThatGivesNoAnswerGetsAVerdict_data()
    {
        QTest::addColumn<QString>("verdict");
        const auto add = [](const char* body, const char* verdict) { QTest::newRow(body) << verdict; };
        add("while True: pass", "No answer in time for n = 1, k = 0");
        add("while True: print('x' * 100000)", "Too much output for n = 1, k = 0");
        add("return [][0]", "IndexError: list index out of range (line 2)");
        add("pass", "it returned None");
        add("kept = [b'x' * 2**27 for _ in range(24)]", "Out of memory for n = 1");
        add("import os; os.abort()", "Aborted");
        add("raise ValueError(chr(27) + '[2J')", "ValueError:  [2J");
    }

    void aSolutionThatGivesNoAnswerGetsAVerdict()
    {
        QFETCH(const QString, verdict);
        writeFile("bad.py",
                  "def knightProbability(n, k, row, column):\n    " + QByteArray(QTest::currentDataTag()));
        const Run run = check(verdict.startsWith("No answer in time") ? "bad.py --time-limit 1"
                                                                      : "bad.py --time-limit 60");
        VERIFY_CONTAINS(run.out + run.err, verdict);
        QCOMPARE_EQ(run.status, 3);
        QVERIFY(!run.out.contains("The mistake"));
    }

    void recursionWithoutAMemoIsTooSlow()
    {
        writeEdited("memo.py", {"if key not in memo", "if True"});
        const QJsonObject result = jsonOf(check("memo.py --json --time-limit 1"));
        QCOMPARE(result["mistake"], "too-slow");
        QCOMPARE_EQ(result["passed"], false);
        QVERIFY(result["failure"].toObject().value("got").isNull());

        writeFile(
            "queue.py",
            "def knightProbability(n, k, row, column):\n"
            "    ends = [(row, column)]\n"
            "    for _ in range(k):\n"
            "        ends = [(r + a, c + b) for r, c in ends for a in range(-2, 3) for b in range(-2, 3)\n"
            "                if abs(a * b) == 2 and 0 <= r + a < n and 0 <= c + b < n]\n"
            "    return len(ends) / 8**k\n");
        QCOMPARE(jsonOf(check("queue.py --json --time-limit 1")).value("mistake"), "too-slow");
        writeEdited("memo.py", {"if key not in memo", "if not print(key, 'is being worked out')"});
        QCOMPARE(jsonOf(check("memo.py --json --time-limit 60")).value("mistake"), "too-slow");
    }

    void whatASolutionStartsAndWritesGoesWithIt()
    {
        writeFile("messy.py",
                  "import os, subprocess\nopen('litter', 'w').close()\n"
                  "open(os.environ['NOTE'], 'w').write(str(subprocess.Popen(['sleep', '600']).pid))\n"
                  "def knightProbability(n, k, row, column): return 1\n");
        QCOMPARE(check("messy.py", {"NOTE=" + QDir().absoluteFilePath("note")}).status, 3);
        QCOMPARE(everythingIn("."), QStringList({"messy.py", "note", "scratch"}));
        QTRY_VERIFY(!isRunning(readFile("note")));

        // This makes a process group of its own.
        writeFile("group.sh", "timeout 600 sh -c 'echo $$ > $NOTE; exec sleep 600'; echo 1");
        QCOMPARE(check("--time-limit 1 -- sh group.sh", {"NOTE=" + QDir().absoluteFilePath("note")}).status,
                 3);
        QTRY_VERIFY(!isRunning(readFile("note")));

        // As if the user had pressed Ctrl+C.
        const Run stopped = check("-- sh -c \"echo $$ > $NOTE; kill -TERM $PPID; exec sleep 600\"",
                                  {"NOTE=" + QDir().absoluteFilePath("note")});
        QCOMPARE_EQ(stopped.status, -1);
        QVERIFY(stopped.out.isEmpty());
        QTRY_VERIFY(!isRunning(readFile("note")));
    }

    void whatCannotBeRunIsRefusedWithItsCause()
    {
        const auto problem = [](const QString& options, const QStringList& environment = {}) {
            const Run run = check(options, environment);
            return run.status == 2 && run.out.isEmpty() ? run.err : "status " + QString::number(run.status);
        };
        writeEdited("memo.py", {"if left == 0:", "if left == 0"});
        VERIFY_CONTAINS(problem("memo.py"), "(line 7)");
        VERIFY_CONTAINS(problem("memo.py", {"PATH=/nowhere"}), "'python3' is not installed");
        writeEdited("counts.cc", {"Count sum = 0;", ""});
        VERIFY_CONTAINS(problem("counts.cc"), "solution.cpp:15:");
        writeFile("reads.py", "print(input())");
        VERIFY_CONTAINS(problem("reads.py"), "put its command after --");
        VERIFY_CONTAINS(problem("mine.rs"), "must end in .py, .cpp, .java, .js, .ts or .c");
        VERIFY_CONTAINS(problem("missing.py"), "missing.py: cannot be read");
        VERIFY_CONTAINS(problem("-- ./nothing"), "cannot be started");
        VERIFY_CONTAINS(problem(""), "one file, or -- and a command");
    }

    void aCommandGetsItsCasesInTheJudgesFormat()
    {
        writeEdited("memo.cc",
                    {"printf(", "int n, x, y, k; cin >> n >> x >> y >> k; printf(", "(3, 2, 0, 0)",
                     "(n, k, x - 1, y - 1)", "#include <map>",
                     "#include <cmath>\n#include <iostream>\n#include <map>\nusing namespace std;"});
        QCOMPARE(runTool("c++", {"-O1", "memo.cc", "-o", "mine"}).status, 0);
        QCOMPARE(check("--judge baekjoon --time-limit 60 -- ./mine").status, 0);
        QCOMPARE(jsonOf(check("--judge gfg --json --time-limit 60 -- ./mine")).value("mistake"), "one-based");
        writeFile("eight.sh", "read x y k; echo 8 $x $y $k | $1");
        QCOMPARE(check("--judge topcoder --time-limit 60 -- sh eight.sh mine").status, 0);
        VERIFY_CONTAINS(check("-- echo no idea").out, "ends in 'idea', which is no number");
    }
};

QTEST_GUILESS_MAIN(TestCheck)
#include "test_check.moc"
