#pragma once

#include "core/cases/judge.h"
#include "ui/check/harness.h"
#include "ui/check/solution.h"

namespace knightfall {

/// The text of a solution's file. Throws `InputError` if it cannot be read or is over 1 MB.
[[nodiscard]] QString readSource(const QString& path);

/// The judge whose function the code has, if any.
[[nodiscard]] std::optional<Judge> judgeOfCode(const QString& source);

/// Code as it stands in a judge's editor.
class SourceSolution : public Solution {
public:
    /// Throws `InputError` if the code has no judge's function, and as `Harness` does.
    SourceSolution(const Language& language, const QString& source);

    [[nodiscard]] Coverage coverage() const override { return {.limits = m_judge.limits}; }
    void run(std::span<const Case> cases, std::chrono::milliseconds limit, const Listener& listener,
             const std::function<void()>& poll) override;
    [[nodiscard]] std::optional<CodeReplay> replay(const Case& problem, std::chrono::milliseconds limit,
                                                   const std::function<void()>& poll) override;
    [[nodiscard]] QStringList notes() const override { return m_harness.notes(); }

private:
    void runWith(const QStringList& options, std::span<const Case> cases, std::chrono::milliseconds limit,
                 const Listener& listener, const std::function<void()>& poll);
    Judge m_judge;
    Harness m_harness;
};

} // namespace knightfall
