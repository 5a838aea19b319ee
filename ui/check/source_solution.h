#pragma once

#include "ui/check/guarded_process.h"
#include "ui/check/solution.h"
#include "ui/languages/language.h"

namespace knightfall {

/// The text of a solution's file. Throws `InputError` if it cannot be read or is over 1 MB.
[[nodiscard]] QString readSource(const QString& path);

[[nodiscard]] bool hasJudgesFunction(const QString& source);

/// Code as it stands in LeetCode's editor. As there, one process answers all the cases, with a new `Solution`
/// object for each.
class SourceSolution : public Solution {
public:
    /// Runs nothing yet: the code is compiled by the first `run()`. Throws an `InputError` that names
    /// the program to install, if one is missing.
    SourceSolution(const Language& language, const QString& source);

    [[nodiscard]] Coverage coverage() const override { return {}; }
    void run(std::span<const Case> cases, std::chrono::milliseconds limit, const Listener& listener,
             const std::function<void()>& poll) override;

private:
    void compile(const std::function<void()>& poll);

    /// Empty once there is nothing more to compile.
    QStringList m_compile;
    QStringList m_run;
    ScratchFolder m_folder;
};

} // namespace knightfall
