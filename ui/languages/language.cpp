#include "ui/languages/language.h"

#include "ui/platform/platform.h"

#include <QFile>
#include <QRegularExpression>
#include <QStandardPaths>

namespace knightfall {
namespace {

QString installedProgram(const QStringList& names, const std::string& need)
{
    for (const QString& name : names) {
        if (QString path = QStandardPaths::findExecutable(name); !path.isEmpty())
            return path;
    }
    throw InputError("this needs " + need + ", but '" + names.front().toStdString() +
                     "' is not installed or not on the PATH");
}

QByteArray harnessFile(const QString& name)
{
    QFile file(":/harness/" + name);
    if (!file.open(QIODevice::ReadOnly))
        throw std::runtime_error("this build lacks its file " + name.toStdString());
    return file.readAll();
}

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

std::optional<Language> languageOf(const QString& source)
{
    // The surest signs come first.
    static const std::array<std::pair<QRegularExpression, Language>, 5> signs{
        {{QRegularExpression(R"(\bdef\s+knight)"), Language::Python},
         {QRegularExpression(R"(\bpublic\s*:|#include|\bstd::|\bvector\b)"), Language::Cpp},
         {QRegularExpression(R"(\bpublic\s+(static\s+)?double\b|\b(int|double|long)\s*\[\s*\])"),
          Language::Java},
         {QRegularExpression(R"(\bdouble\s+knight)"), Language::Cpp},
         {QRegularExpression(R"(\b(function|var|let|const)\s|=>)"), Language::JavaScript}}};
    for (const auto& [sign, language] : signs) {
        if (source.contains(sign))
            return language;
    }
    return std::nullopt;
}

Recipe recipeFor(Language language, const QString& source)
{
    Recipe recipe;
    const auto addHarness = [&](const QString& name) { recipe.files[name] = harnessFile(name); };
    switch (language) {
    case Language::Python:
        addHarness("harness.py");
        recipe.files["solution.py"] = source.toUtf8();
        recipe.run = {installedProgram(platform::pythonNames(), "Python 3"), "harness.py"};
        break;
    case Language::Cpp:
        addHarness("harness.cc");
        recipe.files["solution.cpp"] = source.toUtf8();
        // Integers wrap, so that an overflow gives the same answers with every compiler. The assertions turn
        // an index outside a vector into a message.
        recipe.compile = {installedProgram({"c++", "g++", "clang++"}, "a C++ compiler"),
                          "-std=c++20",
                          "-O1",
                          "-w",
                          "-fwrapv",
                          "-D_GLIBCXX_ASSERTIONS",
                          "harness.cc",
                          "-o",
                          "solution"};
        recipe.run = {"./solution"};
        break;
    case Language::Java:
        addHarness("Harness.java");
        addHarness("Pair.java");
        recipe.files["Solution.java"] = completeJava(source).toUtf8();
        // Java would take a quarter of the machine's memory, and leave a file of statistics.
        recipe.compile = {installedProgram({"javac"}, "a Java development kit"),
                          "-J-Xmx512m",
                          "-J-XX:-UsePerfData",
                          "-encoding",
                          "UTF-8",
                          "-cp",
                          "none",
                          "-d",
                          ".",
                          "Solution.java",
                          "Harness.java",
                          "Pair.java"};
        recipe.run = {
            installedProgram({"java"}, "Java"), "-Xmx512m", "-XX:-UsePerfData", "-cp", ".", "Harness"};
        break;
    case Language::JavaScript:
        addHarness("harness.js");
        recipe.files["solution.js"] = source.toUtf8();
        recipe.run = {installedProgram({"node", "nodejs"}, "Node.js"), "--max-old-space-size=512",
                      "harness.js"};
        break;
    }
    return recipe;
}

} // namespace knightfall
