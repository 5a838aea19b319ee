#pragma once

#include "core/cases/judge.h"
#include "ui/check/guarded_process.h"
#include "ui/check/solution.h"

namespace knightfall {

/// A command that reads one case in a judge's format, and ends its output with the answer. It is started anew
/// for each case.
class CommandSolution : public Solution {
public:
    /// Words that name a file of the current folder keep doing so, although it runs in a scratch folder.
    CommandSolution(QStringList command, const Judge& judge);

    [[nodiscard]] Coverage coverage() const override;
    void run(std::span<const ProblemCase> cases, std::chrono::milliseconds limit, const Listener& listener,
             const std::function<void()>& poll) override;

private:
    /// The count of cases, if the judge's programs read one. A program that reads only the case is served
    /// too.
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
