#include "ui/check/answer_stream.h"

#include "ui/check/crash_report.h"

namespace knightfall {

AnswerStream::AnswerStream(GuardedProcess& process, const QString& path, const std::function<void()>& poll)
    : m_process(process), m_file(path), m_poll(poll)
{
    if (!m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        throw std::runtime_error("cannot read the scratch folder: " + m_file.errorString().toStdString());
}

Reply AnswerStream::next(std::chrono::milliseconds limit, qint64 mostBytes)
{
    const QDeadlineTimer deadline(limit);
    const qint64 printedBefore = m_process.bytesPrinted();
    while (!m_unread.contains('\n')) {
        m_poll();
        if (!m_running)
            return giveUp(crashOf(m_process));
        if (m_process.bytesPrinted() - printedBefore > mostBytes)
            return giveUp({Reply::Kind::Flood});
        if (m_process.isOverMemory())
            return giveUp({Reply::Kind::OutOfMemory});
        const bool wasLate = deadline.hasExpired();
        m_running = m_process.runBriefly();
        m_unread += m_file.readAll();
        if (wasLate && !m_unread.contains('\n'))
            return giveUp({Reply::Kind::TooLong});
    }
    const qsizetype end = m_unread.indexOf('\n');
    QByteArray line = m_unread.left(end).trimmed();
    m_unread.remove(0, end + 1);

    if (line.startsWith("note ")) {
        m_notes.push_back(printableLines(line.mid(5, 500)));
        return next(limit, mostBytes);
    }
    if (line.startsWith("error "))
        return crashWith(printableLines(line.mid(6, 1000)));
    bool isNumber = false;
    const double value = line.replace("Infinity", "inf").toDouble(&isNumber);
    return {.value = isNumber ? value : NAN};
}

QString AnswerStream::lastOutput()
{
    // The answer may have come before all that was printed for it.
    for (const QDeadlineTimer deadline(std::chrono::seconds(1));
         !m_ended && m_running && !deadline.hasExpired(); m_poll())
        m_running = m_process.runBriefly();
    const QByteArray& all = m_process.lastOutput();
    const qsizetype mark = all.lastIndexOf('\x1E');
    return printableLines(mark < 0 ? all : all.mid(all.indexOf('\n', mark) + 1));
}

Reply AnswerStream::giveUp(Reply reply)
{
    m_ended = true;
    return reply;
}

} // namespace knightfall
