#pragma once

#include "ui/check/guarded_process.h"
#include "ui/check/solution.h"
#include "ui/check/toolchain.h"
#include "ui/languages/entry_point.h"

namespace knightfall {

/// The text of a solution's file. Throws `InputError` if it cannot be read or is over 1 MB.
[[nodiscard]] QString readSource(const QString& path);

/// Code as it stands in a judge's editor. As on a judge, one process answers all the cases of a run, with a
/// new object for each.
class SourceSolution : public Solution {
public:
    /// Runs nothing yet: the code is compiled by the first `run()`. Throws `InputError` if the code has no
    /// judge's function, or if a tool is missing; the message then names the program to install.
    SourceSolution(const Language& language, QString source);

    [[nodiscard]] Coverage coverage() const override
    {
        return {.problem = m_entry.problem, .limits = m_entry.judge.limits};
    }
    void run(std::span<const ProblemCase> cases, std::chrono::milliseconds limit, const Listener& listener,
             const std::function<void()>& poll) override;
    [[nodiscard]] std::optional<CodeReplay> replay(const Case& problem, std::chrono::milliseconds limit,
                                                   const std::function<void()>& poll) override;
    [[nodiscard]] const Language* language() const override { return &m_language; }
    [[nodiscard]] QStringList notes() const override { return m_notes; }

private:
    /// `options` are for the language's harness.
    void runWith(const QStringList& options, std::span<const ProblemCase> cases,
                 std::chrono::milliseconds limit, const Listener& listener,
                 const std::function<void()>& poll);
    /// Throws an `InputError`, with the language's remedy for the line that `errors` name, if it has one.
    [[noreturn]] void refuseFor(const QString& reason, const QString& errors) const;

    const Language& m_language;
    QString m_source;
    EntryPoint m_entry;
    Toolchain m_tools;
    ScratchFolder m_folder;
    bool m_isCompiled = false;
    QStringList m_notes;
};

} // namespace knightfall
