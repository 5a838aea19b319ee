#pragma once

#include "ui/check/guarded_process.h"
#include "ui/check/solution.h"
#include "ui/check/toolchain.h"

#include <string>

namespace knightfall {

/// Whether the code has a function of that name, also in Python's style: `knight_probability`.
[[nodiscard]] bool hasFunction(const QString& source, std::string_view name);

/// Calls one function of a learner's code with whole numbers. As on a judge, one process answers all the
/// calls of a run, with a new `Solution` object for each.
class Harness {
public:
    struct Call {
        /// One line, with its end.
        std::string numbers;
        /// How much it may print.
        qint64 mostBytes = 0;
    };
    /// Gets the place of each call and its reply, and returns whether to go on.
    using Listener = std::function<bool(std::size_t, const Reply&)>;

    /// Runs nothing yet: the code is compiled by the first `run()`. Throws an `InputError` that names the
    /// program to install, if one is missing.
    Harness(const Language& language, QString source, std::string_view function, std::size_t parameters);

    /// As `Solution::run()`. `options` are for the language's harness.
    void run(std::span<const Call> calls, std::chrono::milliseconds limit, const Listener& listener,
             const std::function<void()>& poll, const QStringList& options = {});

    [[nodiscard]] const Language& language() const { return m_language; }
    [[nodiscard]] const QString& source() const { return m_source; }
    [[nodiscard]] const ScratchFolder& folder() const { return m_folder; }
    /// As `Solution::notes()`.
    [[nodiscard]] const QStringList& notes() const { return m_notes; }

private:
    /// Adds the remedy for the line that the errors name, if the language has one.
    [[noreturn]] void refuseFor(const QString& problem, const QString& errors) const;

    const Language& m_language;
    QString m_source;
    QString m_function;
    Toolchain m_tools;
    ScratchFolder m_folder;
    bool m_isCompiled = false;
    QStringList m_notes;
};

} // namespace knightfall
