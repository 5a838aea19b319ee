#include "ui/languages/other_languages.h"

#include "ui/text/tr.h"

#include <QRegularExpression>

namespace knightfall {

QString howToMakeACommand(const QString& source)
{
    struct OtherLanguage {
        const char* name;
        const char* sign;
        const char* command;
        const char* lines;
    };
    static constexpr auto others = std::to_array<OtherLanguage>({
        {.name = "Go",
         .sign = R"(\bfunc\s+knightProbability\s*\(\s*\w+[\s,]+\w)",
         .command = "go build main.go",
         .lines = "package main\nimport \"fmt\"\nfunc main() {\n    var n, k, r, c int\n    fmt.Scan(&n, &k, "
                  "&r, &c)\n    fmt.Println(knightProbability(n, k, r, c))\n}"},
        {.name = "Rust",
         .sign = R"(\bfn\s+knight_probability\b)",
         .command = "rustc -O main.rs",
         .lines = "struct Solution;\nfn main() {\n    let line = "
                  "std::io::stdin().lines().next().unwrap().unwrap();\n"
                  "    let v: Vec<i32> = line.split(' ').map(|w| w.parse().unwrap()).collect();\n"
                  "    println!(\"{}\", Solution::knight_probability(v[0], v[1], v[2], v[3]));\n}"},
        {.name = "Kotlin",
         .sign = R"(\bfun\s+knightProbability\b)",
         .command = "kotlinc main.kt -include-runtime -d main.jar",
         .lines = "fun main() {\n    val (n, k, r, c) = readln().split(' ').map { it.toInt() }\n    "
                  "println(Solution().knightProbability(n, k, r, c))\n}"},
        {.name = "C#",
         .sign = R"(\bdouble\s+KnightProbability\b)",
         .command = "dotnet build",
         .lines = "var v = Array.ConvertAll(Console.ReadLine().Split(), int.Parse);\nConsole.WriteLine(new "
                  "Solution().KnightProbability(v[0], v[1], v[2], v[3]));"},
    });
    for (const OtherLanguage& language : others) {
        if (source.contains(QRegularExpression(language.sign)))
            return tr("%1 is checked as a command: put these lines before the code, build it with '%2', and "
                      "check the program:\n%3")
                .arg(language.name, language.command, language.lines);
    }
    return {};
}

} // namespace knightfall
