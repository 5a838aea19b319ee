#pragma once

#include "core/method/language.h"
#include "core/scenario/notation.h"

#include <QMap>
#include <QStringList>

namespace knightfall {

inline constexpr std::array<Named<Language>, 6> languageSuffixes{{{"py", Language::Python},
                                                                  {"cpp", Language::Cpp},
                                                                  {"cc", Language::Cpp},
                                                                  {"cxx", Language::Cpp},
                                                                  {"java", Language::Java},
                                                                  {"js", Language::JavaScript}}};

/// Empty if the code does not show it.
[[nodiscard]] std::optional<Language> languageOf(const QString& source);

/// How to run a solution inside its language's harness, in a scratch folder.
///
/// A harness writes `ready` to `answers.txt` once the solution is loaded. Then for each line of `cases.txt`
/// it adds a number, or `error` and a message. So what the solution itself prints cannot be taken for an
/// answer.
struct Recipe {
    /// By name.
    QMap<QString, QByteArray> files;
    /// Empty where there is nothing to compile.
    QStringList compile;
    QStringList run;
};

/// Throws an `InputError` that names the program to install, if it is missing.
[[nodiscard]] Recipe recipeFor(Language language, const QString& source);

} // namespace knightfall
