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
    QStringList arguments{};
};

/// What solutions and Method's programs are written in. To add one, give it a row in language.cpp and a
/// harness in resources/harness.
///
/// A harness writes `ready` to `answers.txt` once the solution is loaded. Then for each line of `cases.txt`
/// it adds a number, or `error` and a message. So what the solution itself prints cannot be taken for an
/// answer.
struct Language {
    QString name{};
    /// Of its files, the usual one first.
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
    /// Without names where there is nothing to compile.
    ToolCall compile{};
    ToolCall run{};
};

/// They live as long as the program does.
[[nodiscard]] std::span<const Language> allLanguages();

/// Each is null if it cannot be told.
[[nodiscard]] const Language* languageOfFile(const QString& path);
[[nodiscard]] const Language* languageOfCode(const QString& source);

} // namespace knightfall
