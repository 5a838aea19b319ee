#pragma once

#include "core/cases/judge.h"
#include "ui/check/guarded_process.h"
#include "ui/check/solution.h"

namespace knightfall {

/// A command that reads one case in a judge's format, and ends its output with the answer. It is started anew
/// for each case.
class CommandSolution : public Solution {
public:
    /// Words of `command` that name files become absolute paths, since the command runs in a scratch folder.
    CommandSolution(QStringList command, const Judge& judge);

    [[nodiscard]] Coverage coverage() const override;
    void run(std::span<const ProblemCase> cases, std::chrono::milliseconds limit, const Listener& listener,
             const std::function<void()>& poll) override;

private:
    /// The count of cases that goes before the input. Empty if the judge has none, or the program reads none.
    [[nodiscard]] QByteArray prefixThatItReads(std::chrono::milliseconds limit,
                                               const std::function<void()>& poll) const;
    [[nodiscard]] Reply answer(const ProblemCase& asked, const QByteArray& prefix,
                               std::chrono::milliseconds limit, const std::function<void()>& poll) const;

    QStringList m_command;
    Judge m_judge;
    ScratchFolder m_folder;
    /// Empty before the first run.
    std::optional<QByteArray> m_prefix;
};

} // namespace knightfall
