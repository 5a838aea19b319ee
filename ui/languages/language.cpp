#include "ui/languages/language.h"

#include "ui/platform/platform.h"

#include <QFileInfo>

namespace knightfall {
namespace {

/// Makes one file of Java that has the judge's imports, and keeps every line at its number.
QString completeJava(QString source)
{
    constexpr auto byLine = QRegularExpression::MultilineOption;
    static const QRegularExpression package(R"(^[ \t]*package\s[\w.]+;|^[ \t]*import javafx\.util\.[\w*]+;)",
                                            byLine);
    // A public class would need a file of its own name.
    static const QRegularExpression publicClass(R"(^[ \t]*public +(?=(final +)?class\b))", byLine);
    // A method that comes before any class needs one around it.
    static const QRegularExpression classOrMethod(R"(\b(class)\s+\w|\b(?:double|int)\s+\w+\s*\()");
    static const QRegularExpression importLine(R"(^[ \t]*import\s[^;]+;)", byLine);
    source.remove(package).remove(publicClass);
    if (classOrMethod.match(withoutCommentsAndStrings(source)).captured(1).isEmpty()) {
        QRegularExpressionMatch lastImport;
        const bool hasImports = source.lastIndexOf(importLine, &lastImport) >= 0;
        source.insert(hasImports ? lastImport.capturedEnd() : 0, "class Solution { ").append("\n}\n");
    }
    return "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; "
           "import judge.*; " +
           source;
}

} // namespace

std::span<const Language> allLanguages()
{
    // Integers wrap, so that an overflow gives the same answers with every compiler.
    static const QString forC =
        "-O1 -g1 -w -fwrapv -DKNIGHTFALL_FUNCTION={function} -DKNIGHTFALL_ARGUMENTS={arguments} "
        "-DKNIGHTFALL_CLASS={class} -o solution ";
    // As on LeetCode, a wrong index is an error. Older sanitizers may crash in a program that has no fixed
    // address.
    static const QString sanitizers = "-fsanitize=address,bounds,return -fno-sanitize-recover=all";
    static const QStringList sanitized{sanitizers + " -no-pie", sanitizers};
    static const QStringList alone{"-DKNIGHTFALL_ALONE", "-fsyntax-only"};
    const auto onNode = [](const char* file) {
        return ToolCall{{"node", "nodejs"},
                        "Node.js",
                        {"--max-old-space-size=512", "harness.cjs", "{function}", file, "{class}"}};
    };
    static const std::vector<Language> languages{
        {.name = "Python",
         .suffixes = {"py"},
         .commentMark = "#",
         .sign = QRegularExpression(R"(\bdef\s+\w+\s*\()"),
         .harness = {"harness.py", "recorder.py"},
         .solutionFile = "solution.py",
         .run = {platform::pythonNames(), "Python 3", {"harness.py", "{function}"}},
         .record = "--record",
         .remedies = {{QRegularExpression(R"(\bprint\s+[^\s(])"),
                       "That is Python 2's print. Write print(…), which both Pythons take"}},
         .printTable = "print(dp)",
         .starter = {"class Solution:\n    def %1(self, %2) -> %3:\n        \n        return 0\n", "%1: int",
                     "float"}},
        {.name = "C++",
         .suffixes = {"cpp", "cc", "cxx"},
         .sign = QRegularExpression(
             R"(\bpublic\s*:|#include\s*<(\w+|bits/.*)>|\bstd::|\b(vector|map|pair|tuple|queue)\s*<\s*\w+[\s,<>]|\bauto\b)"),
         .hint = QRegularExpression(R"(\b(double|int)\s+\w+\s*\(\s*int\b)"),
         .harness = {"harness.cc", "cases.inc"},
         .solutionFile = "solution.cpp",
         .compile = {.names = {"c++", "g++", "clang++"},
                     .need = "a C++ compiler",
                     .arguments = (forC + "-D_GLIBCXX_ASSERTIONS harness.cc").split(' '),
                     .optionalFlags = {{"-std=c++2c", "-std=c++2b", "-std=c++20"}, sanitized}},
         .compileAlone = alone,
         .run = {{"./solution"}},
         .remedies = {{QRegularExpression(R"(\(\s*this\s+\w)"),
                       "A parameter called this needs GCC 14 or Clang 18, as on LeetCode. For this compiler, "
                       "write auto&& self, and pass the lambda to itself"}},
         .printTable =
             R"(for (auto& line : dp) { for (auto value : line) cout << value << ' '; cout << '\n'; })",
         .starter = {"class Solution {\npublic:\n    %3 %1(%2) {\n        \n        return 0;\n    }\n};\n"}},
        // Without -Xmx and -UsePerfData, Java would take a quarter of the memory, and leave a file of
        // statistics.
        {.name = "Java",
         .suffixes = {"java"},
         .sign = QRegularExpression(R"(\bpublic\s+(static\s+)?(double|int)\b|\b(int|double|long)\s*\[\s*\])"),
         .harness = {"Harness.java", "Pair.java"},
         .solutionFile = "Solution.java",
         .complete = completeJava,
         .compile = {{"javac"},
                     "a Java development kit",
                     QString("-J-Xmx512m -J-XX:-UsePerfData -encoding UTF-8 -cp none -d . Solution.java "
                             "Harness.java Pair.java")
                         .split(' ')},
         .run = {{"java"}, "Java", {"-Xmx512m", "-XX:-UsePerfData", "-cp", ".", "Harness", "{function}"}},
         .printTable = "System.out.println(Arrays.deepToString(dp));",
         .starter = {"class Solution {\n    public %3 %1(%2) {\n        \n        return 0;\n    }\n}\n"}},
        {.name = "JavaScript",
         .suffixes = {"js"},
         .hint = QRegularExpression(R"(\b(function|var|let|const)\s|=>)"),
         .harness = {"harness.cjs"},
         .solutionFile = "solution.js",
         .run = onNode("solution.js"),
         .printTable = "console.log(JSON.stringify(dp));",
         .starter = {"var %1 = function(%2) %3{\n    \n    return 0;\n};\n", "%1", "", ""}},
        {.name = "TypeScript",
         .suffixes = {"ts"},
         .sign = QRegularExpression(R"(:\s*number\b)"),
         .harness = {"harness.cjs"},
         .solutionFile = "solution.ts",
         .run = onNode("solution.ts"),
         .printTable = "console.log(JSON.stringify(dp));",
         .starter = {"function %1(%2): %3 {\n    \n    return 0;\n}\n", "%1: number", "number", "number"}},
        {.name = "C",
         .suffixes = {"c"},
         .sign = QRegularExpression(R"(\b[mc]alloc\s*\(|#include\s*<\w+\.h>)"),
         .harness = {"harness.c", "cases.inc"},
         .solutionFile = "solution.c",
         .compile = {.names = {"cc", "gcc", "clang"},
                     .need = "a C compiler",
                     .arguments = (forC + "harness.c -lm").split(' '),
                     .optionalFlags = {sanitized}},
         .compileAlone = alone,
         .run = {{"./solution"}},
         .printTable =
             R"(for (int r = 0; r < {rows}; r++) { for (int c = 0; c < n; c++) printf("%g ", 1.0 * dp[r][c]); puts(""); })",
         .starter = {"#include <stdlib.h>\n\n%3 %1(%2) {\n    \n    return 0;\n}\n"}},
    };
    return languages;
}

QString withoutCommentsAndStrings(QString source)
{
    static const QRegularExpression commentOrString(QStringList{
        R"(/\*(?:[^*]|\*(?!/))*+\*/)", "//.*", "#(?!include).*", R"(("""|''')(?:[^"']++|(?!\1)["'])*+\1)",
        R"("(?:[^"\\\n]|\\.)*+")", R"('(?:[^'\\\n]|\\.)*+')", "`[^`]*+`"}
                                                        .join('|'));
    return source.replace(commentOrString, " ");
}

QString solutionPatterns()
{
    QStringList suffixes;
    for (const Language& language : allLanguages())
        suffixes += language.suffixes;
    return "*." + suffixes.join(" *.");
}

const Language* languageOfFile(const QString& path)
{
    for (const Language& language : allLanguages()) {
        if (language.suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
            return &language;
    }
    return nullptr;
}

const Language* languageOfCode(const QString& source)
{
    const QString code = withoutCommentsAndStrings(source);
    for (const auto pattern : {&Language::sign, &Language::hint}) {
        for (const Language& language : allLanguages()) {
            if (code.contains(language.*pattern))
                return &language;
        }
    }
    return nullptr;
}

} // namespace knightfall
