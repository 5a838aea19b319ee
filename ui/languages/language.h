#pragma once

#include <QRegularExpression>

#include <span>

namespace knightfall {

/// A program that the user has installed, with its arguments.
struct ToolCall {
    /// The names that it may have, the likeliest first. One that starts with `./` is in the scratch folder.
    QStringList names{};
    /// What to install, for the message if it is missing.
    const char* need = "";
    /// `{function}` and `{class}` stand for the names of the learner's function and its class, and
    /// `{arguments}` for `numbers[0],numbers[1]` and so on.
    QStringList arguments{};
    /// For a compiler of C or C++: from each list, it gets the first options with which it can make a program
    /// that runs.
    QList<QStringList> optionalFlags{};
};

/// What to do about an error on a line that matches `sign`.
struct Remedy {
    QRegularExpression sign;
    const char* advice = "";
};

/// The frame of a solution, as LeetCode's editor offers it.
struct Starter {
    /// `%1` is the function's name, `%2` its parameters and `%3` the type of its result. The body goes on the
    /// line that has only blanks.
    const char* code = "";
    /// `%1` is the parameter's name.
    const char* parameter = "int %1";
    const char* chanceType = "double";
    const char* countType = "int";
};

/// What solutions and Method's programs are written in. To add one, give it a row in language.cpp and a
/// harness in resources/harness.
///
/// A harness writes `ready` to `answers.txt` once the solution is loaded. Then for each line of `cases.txt`
/// it adds a number, or `error` and a message. So what the solution itself prints cannot be taken for an
/// answer. It may add `note` and a sentence at any time. Before each case, it prints a line with the
/// character 0x1E. Its last argument is the seconds that the code around the function may take.
struct Language {
    QString name{};
    /// The suffixes of the language's files, the usual one first.
    QStringList suffixes{};
    QString commentMark = "//";
    /// Code that matches `sign` is in this language. `hint` counts only if no language's sign matches.
    QRegularExpression sign{"(?!)"};
    QRegularExpression hint{"(?!)"};

    /// Files of resources/harness.
    QStringList harness{};
    /// The name under which the harness expects the solution.
    QString solutionFile{};
    /// Adds what the judge's editor lets a solution leave out. May be null.
    QString (*complete)(QString source) = nullptr;
    /// The compiler. It has no names if there is nothing to compile.
    ToolCall compile{};
    /// Further arguments with which the compiler reads the solution without what follows it in the harness.
    /// A missing brace is then reported in the solution.
    QStringList compileAlone{};
    /// What runs the solution. It is looked for beside the compiler first, so that the two are of one
    /// version.
    ToolCall run{};
    /// The further argument with which the harness also writes `recording.json`. Empty if it cannot.
    QString record{};
    std::vector<Remedy> remedies{};
    /// A statement that prints the table `dp`, which has `{rows}` rows and n columns.
    const char* printTable = "";
    Starter starter{};
};

/// The languages live as long as the program does.
[[nodiscard]] std::span<const Language> allLanguages();

/// `*.py *.cpp` and so on, for a file dialog.
[[nodiscard]] QString solutionPatterns();

/// The language of a file's name, or of its code. Null if that cannot be told.
[[nodiscard]] const Language* languageOfFile(const QString& path);
[[nodiscard]] const Language* languageOfCode(const QString& source);

/// For telling what code is like, and not for running it: whatever any of the languages takes for a comment
/// or a string is left out.
[[nodiscard]] QString withoutCommentsAndStrings(QString source);

} // namespace knightfall
