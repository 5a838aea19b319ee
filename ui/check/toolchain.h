#pragma once

#include "ui/check/guarded_process.h"
#include "ui/languages/entry_point.h"
#include "ui/languages/language.h"

#include <functional>

namespace knightfall {

/// The user's own compiler and runtime for one language, set up for one function.
class Toolchain {
public:
    /// Throws an `InputError` that names the program to install, if one is missing.
    Toolchain(const Language& language, const EntryPoint& entry);

    /// Returns the compiler's errors. They are empty if it has succeeded, or if there is nothing to compile.
    [[nodiscard]] QString compile(const ScratchFolder& folder, const std::function<void()>& poll) const;
    [[nodiscard]] const QStringList& runCommand() const { return m_run; }

private:
    [[nodiscard]] QStringList workingFlags(const ScratchFolder& folder,
                                           const std::function<void()>& poll) const;

    const Language& m_language;
    QStringList m_compile;
    QStringList m_run;
};

} // namespace knightfall
