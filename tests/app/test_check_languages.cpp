// What the judges accept in each language must pass, and what they reject must fail, with the line to look
// at.

#include "tests/support/solutions.h"
#include "ui/check/checker.h"
#include "ui/check/source_solution.h"

#include <QStandardPaths>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

/// A folder with links to just those programs, to be the PATH.
QString pathWith(const QStringList& programs)
{
    const QString folder = QDir().absoluteFilePath(programs.join('-'));
    QDir().mkdir(folder);
    for (const QString& program : programs)
        QFile::link(QStandardPaths::findExecutable(program), folder + '/' + program);
    return "PATH=" + folder;
}

/// Reads a case in Baekjoon's order, after `count`, with tables that are just large enough.
QByteArray programInC(const char* count, int first)
{
    return QString(readFile(dataPath("solutions/table.c")))
        .replace("[25][25][101]", first == 1 ? "[50][50][51]" : "[100][100][101]")
        .append(QString(R"(int scanf(const char*, ...); int printf(const char*, ...);
int main(void) { int t = 1, n, x, y, k; %1
    while (t--) { while (scanf("%d %d %d %d", &n, &x, &y, &k) != 4) {} printf("%.9f\n", knightProbability(n, k, x - %2, y - %2)); } })")
                    .arg(count)
                    .arg(first))
        .toUtf8();
}

} // namespace

class TestCheckLanguages : public QObject {
    Q_OBJECT

    std::optional<WorkingFolder> m_folder;

private slots:
    void init()
    {
        m_folder.emplace();
        QVERIFY(QDir().mkdir("scratch"));
    }

    void whatTheJudgeAcceptsPasses_data()
    {
        QTest::addColumn<QStringList>("edits");
        QTest::addColumn<QString>("note");
        // The tag begins with the solution.
        const auto add = [](const char* tag, const QStringList& edits, const char* note = "Right") {
            QTest::newRow(tag) << edits << note;
        };
        const char* nodeAndSolution = "import no_such_module\nfrom dataclasses import "
                                      "dataclass\n@dataclass\nclass Node:\n    next: 'Node'\nclass Solution:";
        const char* endAndTest = "map(sum, old)) * (Node(None).next is None)\nassert "
                                 "Solution().knightProbability(3, 2, 0, 0) == 0.07";
        add("push.py with all around it",
            {"print(", "(", "old = new", "old = copy.deepcopy(new) if statistics.mean([maxsize]) else 0",
             "range(k)", "xrange(k)", "class Solution:", nodeAndSolution, "map(sum, old))", endAndTest});
        add("push.py for Python 2", {"print(", "(", "Solution:", "Day17(object):"},
            "Line 12 divides whole numbers");
        add("gather.js as a module", {"var knightProbability", "export const knightProbability"});
        const char* commentAndClass = "// knightProbability(n, k, row, column)\n"
                                      "class Day17 { findProb(n, x, y, k) { "
                                      "return k > n ? -1 : this.solve(n, k, x, y); }";
        add("memo.js for GeeksforGeeks", {"class Solution {", commentAndClass, "    knightProbability",
                                          "solve", "this.knightProbability", "this.solve"});
        add("counts.cc in C++23",
            {"int move = 0;", "int move = string(\"a\").contains('b');", "class Solution", "struct Day17"});
        add("memo.java beside another",
            {"public class Solution",
             "class Other { public double knightProbability(int a, int b, int c, int d) { "
             "return 2; } }\nclass Solution"},
            "Only the class Solution was run");
    }

    void whatTheJudgeAcceptsPasses()
    {
        QFETCH(const QStringList, edits);
        QFETCH(const QString, note);
        const QString name = QString(QTest::currentDataTag()).section(' ', 0, 0);
        if (lacksLanguageOf(name))
            QSKIP("this language is not installed");
        writeEdited(name, edits);
        // Neither a project of the user's above the scratch folder nor an old Java on the PATH may get in the
        // way.
        writeFile("package.json", R"({"type": "module"})");
        writeFile("java", "#!/bin/sh\nexit 1\n");
        QFile::setPermissions("java", QFile::ReadOwner | QFile::ExeOwner);
        const Run run = check(name + " --time-limit 60",
                              {"PATH=" + QDir::currentPath() + ':' + qEnvironmentVariable("PATH")});
        VERIFY_CONTAINS(run.out.simplified() + run.err, note);
        QCOMPARE(run.status, 0);
    }

    void anErrorNamesItsLine_data()
    {
        QTest::addColumn<QStringList>("edits");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<int>("line");
        const auto add = [](const char* tag, const QStringList& edits, const char* cause, int line) {
            QTest::newRow(tag) << edits << cause << line;
        };
        add("table.c with a table too small", {"[101]", "[100]"}, "index 100 out of bounds", 9);
        add("counts.cc without a return", {"return paths", "paths"}, "a function ends without a return", 5);
        add("counts.cc outside its vector", {"r + dr[d] < n", "r + dr[d] <= n"}, "an index is outside", 15);
        add("backward.ts that throws", {"safe[row][column]", "safe[row + n][column]"}, "TypeError", 12);
    }

    void anErrorNamesItsLine()
    {
        QFETCH(const QStringList, edits);
        QFETCH(const QString, cause);
        QFETCH(const int, line);
        const QString name = QString(QTest::currentDataTag()).section(' ', 0, 0);
        if (lacksLanguageOf(name))
            QSKIP("this language is not installed");
        writeEdited(name, edits);
        const Run run = check(name + " --json --time-limit 60");
        VERIFY_CONTAINS(jsonOf(run).value("advice").toString() + run.err, cause);
        QVERIFY2(jsonOf(run).value("failure")["line"] == line, qPrintable(run.out));
    }

    void whatCannotBeRunSaysWhatToDo()
    {
        const auto error = [](const QString& name) {
            const Run run = check(name + " --json");
            return run.status == 2 ? jsonOf(run).value("error").toString() : run.out;
        };
        writeEdited("push.py", {"print(\"table\", old)", "print old"});
        VERIFY_CONTAINS(error("push.py"), "Python 2's print");
        writeEdited("counts.cc", {"paths = next;\n        }", "paths = next;"});
        const QString missingBrace = error("counts.cc");
        QVERIFY2(missingBrace.contains("solution.cpp:"), qPrintable(missingBrace));
        QVERIFY2(!missingBrace.contains("harness"), qPrintable(missingBrace));
        writeFile("self.cc", "double knightProbability(int, int, int, int) {\n auto f = [](this auto&& self) "
                             "{ return x; };\n}");
        VERIFY_CONTAINS(error("self.cc"), "needs GCC 14");
        writeFile("main.go", "func knightProbability(n int, k int, row int, column int) float64 {}");
        VERIFY_CONTAINS(error("main.go"), "fmt.Scan(&n, &k, &r, &c)");
        VERIFY_CONTAINS(error("main.go"), "knightfall check -- ./solution");
        writeFile("main.swift",
                  "func knightProbability(_ n: Int, _ k: Int, _ row: Int, _ column: Int) -> Double {}");
        VERIFY_CONTAINS(error("main.swift"), "Swift is checked as a command");
    }

    void aSlowExampleBesideTheFunctionIsStopped()
    {
        if (lacksLanguageOf("a.js"))
            QSKIP("this language is not installed");
        writeFile("a.js", "const knightProbability = () => 1;\nwhile (true);\n");
        writeFile("a.py", "def knightProbability(n, k, r, c): return 1\nwhile True: pass\n");
        for (const auto& [language, note] :
             {std::pair("a.js", "outside knightProbability"), {"a.py", "Line 2"}}) {
            SourceSolution solution(*languageOfFile(language), readFile(language));
            const CheckReport report = checkOneCase(solution, {.moves = 0}, std::chrono::seconds(1));
            VERIFY_CONTAINS(report.notes.join(' '), note + QString(" did not finish in time"));
        }
    }

    void typeScriptRunsWithEitherCompiler()
    {
        for (const char* compiler : {"esbuild", "tsc"}) {
            if (lacksProgram(compiler))
                QSKIP("this compiler is not installed");
            writeEdited("backward.ts",
                        {"safe[row][column]", "k < -1 || n > 1 ? safe[n][0] : safe[row][column]"});
            const Run run = check("backward.ts --json --time-limit 60", {pathWith({"node", compiler})});
            QVERIFY2(jsonOf(run).value("failure")["n"] == 2, qPrintable(run.out + run.err));
            QVERIFY2(jsonOf(run).value("failure")["line"] == 12, qPrintable(run.out + run.err));
            writeEdited("backward.ts", {"while (k-- > 0)", "while (k-- > )"});
            VERIFY_CONTAINS(check("backward.ts", {pathWith({"node", compiler})}).err.replace('(', ':'),
                            "solution.ts:8");
        }
    }

    void whatTheFailingCasePrintedIsShownAndCompared()
    {
        writeEdited("counts.cc", {"d < 8", "d < 7", "cout <<",
                                  "for (auto& line : paths) { for (auto count : line) cout << count << ' '; "
                                  "cout << '\\n'; }\ncout <<"});
        const Run run = check("counts.cc --time-limit 60");
        VERIFY_CONTAINS(run.out, "It printed:\n  1 1 2 \n  2 0 2 \n  2 2 2 \n  paths: 1\n");
        VERIFY_CONTAINS(run.out.simplified(), "(0, 0) should be 2. Yours is 1. In all, 2 squares are wrong.");
        writeEdited("push.py", {"range(k)", "range(k + 1)"});
        QCOMPARE(jsonOf(check("push.py --json --time-limit 60")).value("failure")["output"], "table [[0]]\n");
    }

    void aCommandIsTriedAsItsJudgeWould()
    {
        writeFile("baekjoon.c", programInC("", 1));
        QCOMPARE(
            runTool("cc", {"-O1", "-fsanitize=address", "-no-pie", "baekjoon.c", "-o", "baekjoon"}).status,
            0);
        VERIFY_CONTAINS(check("--judge baekjoon --time-limit 60 -- ./baekjoon").out,
                        "up to n = 50 and k = 50");
        writeFile("gfg.c", programInC(R"(scanf("%d", &t);)", 0));
        QCOMPARE(runTool("cc", {"-O1", "gfg.c", "-o", "gfg"}).status, 0);
        QCOMPARE(check("--judge gfg --time-limit 60 -- ./gfg").status, 0);
    }

    void aCommandThatThrowsGivesItsErrorAndItsLine()
    {
        if (lacksLanguageOf("a.js") || lacksLanguageOf("a.java"))
            QSKIP("these languages are not installed");
        writeFile("main.js", "\nthrow new RangeError('too far');\n");
        writeFile("Main.java", "class Main {\n public static void main(String[] words) {\n  new "
                               "java.util.ArrayList<Integer>().get(3);\n }\n}\n");
        QCOMPARE(runTool("javac", {"Main.java"}).status, 0);
        VERIFY_CONTAINS(check("--judge topcoder --time-limit 60 -- node main.js").out,
                        "RangeError: too far (line 2)");
        VERIFY_CONTAINS(check("--judge topcoder --time-limit 60 -- java Main").out.simplified(),
                        "Index 3 out of bounds for length 0 (line 3)");
    }
};

QTEST_GUILESS_MAIN(TestCheckLanguages)
#include "test_check_languages.moc"
