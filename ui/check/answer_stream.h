#pragma once

#include "ui/check/guarded_process.h"
#include "ui/check/solution.h"

#include <QFile>

namespace knightfall {

/// Follows the lines that a harness adds to its file of answers.
class AnswerStream {
public:
    /// `poll` is called often, and may throw.
    AnswerStream(GuardedProcess& process, const QString& path, const std::function<void()>& poll);

    /// The next line as a reply, or else why none came.
    [[nodiscard]] Reply next(std::chrono::milliseconds limit, qint64 mostBytes);
    /// Whether no more will come.
    [[nodiscard]] bool hasEnded() const { return m_ended; }
    /// What was printed for the case at which the harness has stopped.
    [[nodiscard]] QString lastOutput();
    [[nodiscard]] const QStringList& notes() const { return m_notes; }

private:
    Reply giveUp(Reply reply);

    GuardedProcess& m_process;
    QFile m_file;
    const std::function<void()>& m_poll;
    QByteArray m_unread;
    QStringList m_notes;
    bool m_running = true;
    bool m_ended = false;
};

} // namespace knightfall
