#include "ui/languages/other_languages.h"

#include "ui/languages/language.h"
#include "ui/text/tr.h"

#include <array>

namespace knightfall {
namespace {

struct OtherLanguage {
    const char* name;
    const char* sign;
    /// Tells the learner in which files to put the code and `lines`, which make it a program.
    const char* arrangement;
    const char* lines;
    /// What builds the program, and checks it.
    const char* commands;
};

constexpr auto otherLanguages = std::to_array<OtherLanguage>({
    {.name = "Go",
     .sign = R"(\bfunc\s+knightProbability\s*\([^:)]*\))",
     .arrangement =
         "Save the code as solution.go, with the first line 'package main', and these lines as main.go",
     .lines = R"(package main
import "fmt"
func main() {
    var n, k, r, c int
    fmt.Scan(&n, &k, &r, &c)
    fmt.Println(knightProbability(n, k, r, c))
})",
     .commands = "go build -o solution main.go solution.go\nknightfall check -- ./solution"},
    {.name = "Rust",
     .sign = R"(\bfn\s+knight_probability\b)",
     .arrangement = "Save the code as solution.rs, with these lines after it",
     .lines = R"(struct Solution;
fn main() {
    let line = std::io::stdin().lines().next().unwrap().unwrap();
    let v: Vec<i32> = line.split(' ').map(|w| w.parse().unwrap()).collect();
    println!("{}", Solution::knight_probability(v[0], v[1], v[2], v[3]));
})",
     .commands = "rustc -O solution.rs\nknightfall check -- ./solution"},
    {.name = "Kotlin",
     .sign = R"(\bfun\s+knightProbability\b)",
     .arrangement = "Save the code as solution.kt, with these lines after it",
     .lines = R"(fun main() {
    val (n, k, r, c) = readln().split(' ').map { it.toInt() }
    println(Solution().knightProbability(n, k, r, c))
})",
     .commands =
         "kotlinc solution.kt -include-runtime -d solution.jar\nknightfall check -- java -jar solution.jar"},
    {.name = "C#",
     .sign = R"(\bdouble\s+KnightProbability\b)",
     .arrangement = "After 'dotnet new console -n solution -o .', save the code as Solution.cs, and these "
                    "lines as Program.cs",
     .lines = R"(var v = System.Array.ConvertAll(System.Console.ReadLine()!.Split(), int.Parse);
System.Console.WriteLine(new Solution().KnightProbability(v[0], v[1], v[2], v[3]));)",
     .commands = "dotnet build -o built\nknightfall check -- dotnet built/solution.dll"},
    {.name = "Swift",
     .sign = R"(\bfunc\s+knightProbability\s*\([^)]*:)",
     .arrangement = "Save the code as main.swift, with these lines after it",
     .lines = R"(let v = readLine()!.split(separator: " ").map { Int($0)! }
print(Solution().knightProbability(v[0], v[1], v[2], v[3])))",
     .commands = "swiftc -O main.swift -o solution\nknightfall check -- ./solution"},
});

} // namespace

QString howToMakeACommand(const QString& source)
{
    const QString code = withoutCommentsAndStrings(source);
    for (const OtherLanguage& language : otherLanguages) {
        if (code.contains(QRegularExpression(language.sign)))
            return tr("%1 is checked as a command. %2. Then run the two commands at the end:\n%3\n\n%4")
                .arg(language.name, language.arrangement, language.lines, language.commands);
    }
    return {};
}

} // namespace knightfall
