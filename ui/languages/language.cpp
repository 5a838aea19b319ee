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
    static const QRegularExpression enclosingClass(R"(\bclass\s+\w+[^;]*\{[\s\S]*\bknightProbability\b)");
    static const QRegularExpression importLine(R"(^[ \t]*import\s[^;]+;)", byLine);
    source.remove(package).remove(publicClass);
    if (!source.contains(enclosingClass)) {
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
    static const std::vector<Language> languages{
        {.name = "Python",
         .suffixes = {"py"},
         .commentMark = "#",
         .sign = QRegularExpression(R"(\bdef\s+knight)"),
         .harness = {"harness.py"},
         .solutionFile = "solution.py",
         .run = {platform::pythonNames(), "Python 3", {"harness.py"}}},
        // Integers wrap, so that an overflow gives the same answers with every compiler. The assertions turn
        // an index outside a vector into a message.
        {.name = "C++",
         .suffixes = {"cpp", "cc", "cxx"},
         .sign = QRegularExpression(R"(\bpublic\s*:|#include|\bstd::|\bvector\b)"),
         .hint = QRegularExpression(R"(\bdouble\s+knight)"),
         .harness = {"harness.cc"},
         .solutionFile = "solution.cpp",
         .compile =
             {{"c++", "g++", "clang++"},
              "a C++ compiler",
              QString("-std=c++20 -O1 -w -fwrapv -D_GLIBCXX_ASSERTIONS harness.cc -o solution").split(' ')},
         .run = {{"./solution"}}},
        // Without these options, Java would take a quarter of the memory, and leave a file of statistics.
        {.name = "Java",
         .suffixes = {"java"},
         .sign = QRegularExpression(R"(\bpublic\s+(static\s+)?double\b|\b(int|double|long)\s*\[\s*\])"),
         .harness = {"Harness.java", "Pair.java"},
         .solutionFile = "Solution.java",
         .complete = completeJava,
         .compile = {{"javac"},
                     "a Java development kit",
                     QString("-J-Xmx512m -J-XX:-UsePerfData -encoding UTF-8 -cp none -d . Solution.java "
                             "Harness.java Pair.java")
                         .split(' ')},
         .run = {{"java"}, "Java", {"-Xmx512m", "-XX:-UsePerfData", "-cp", ".", "Harness"}}},
        {.name = "JavaScript",
         .suffixes = {"js"},
         .hint = QRegularExpression(R"(\b(function|var|let|const)\s|=>)"),
         .harness = {"harness.js"},
         .solutionFile = "solution.js",
         .run = {{"node", "nodejs"}, "Node.js", {"--max-old-space-size=512", "harness.js"}}},
    };
    return languages;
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
    for (const auto pattern : {&Language::sign, &Language::hint}) {
        for (const Language& language : allLanguages()) {
            if (source.contains(language.*pattern))
                return &language;
        }
    }
    return nullptr;
}

} // namespace knightfall
