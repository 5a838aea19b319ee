#pragma once

#include "core/cases/judge.h"
#include "ui/check/solution.h"
#include "ui/check/toolchain.h"

namespace knightfall {

/// The text of a solution's file. Throws `InputError` if it cannot be read or is over 1 MB.
[[nodiscard]] QString readSource(const QString& path);

/// The judge whose function the code has, if any.
[[nodiscard]] std::optional<Judge> judgeOfCode(const QString& source);

/// Code as it stands in a judge's editor. As there, one process answers all the cases, with a new `Solution`
/// object for each.
class SourceSolution : public Solution {
public:
    /// Runs nothing yet: the code is compiled by the first `run()`. Throws an `InputError` that names
    /// the program to install, if one is missing.
    SourceSolution(const Language& language, QString source);

    [[nodiscard]] Coverage coverage() const override { return {.limits = m_judge.limits}; }
    void run(std::span<const Case> cases, std::chrono::milliseconds limit, const Listener& listener,
             const std::function<void()>& poll) override;
    [[nodiscard]] std::optional<CodeReplay> replay(const Case& problem, std::chrono::milliseconds limit,
                                                   const std::function<void()>& poll) override;
    [[nodiscard]] Form form() const override;
    [[nodiscard]] QStringList notes() const override { return m_notes; }

private:
    void runWith(const QStringList& options, std::span<const Case> cases, std::chrono::milliseconds limit,
                 const Listener& listener, const std::function<void()>& poll);
    /// Adds the remedy for the line that the errors name, if the language has one.
    [[noreturn]] void refuseFor(const QString& problem, const QString& errors) const;

    const Language& m_language;
    QString m_source;
    Judge m_judge;
    Toolchain m_tools;
    ScratchFolder m_folder;
    bool m_isCompiled = false;
    QStringList m_notes;
};

} // namespace knightfall
