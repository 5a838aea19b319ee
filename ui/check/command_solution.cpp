#include "ui/check/command_solution.h"

#include "ui/check/crash_report.h"
#include "ui/text/tr.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QRegularExpression>

namespace knightfall {
namespace {

/// The last word of the output, as a decimal with a point or a comma, or as a fraction.
Reply lastNumberIn(const QByteArray& output)
{
    static const QRegularExpression gap(R"([\s=:]+)");
    const QString word = printableLines(output).trimmed().section(gap, -1);
    bool hasTop = false;
    bool hasBottom = true;
    const double top = word.section('/', 0, 0).replace(',', '.').replace("-nan", "nan").toDouble(&hasTop);
    const double bottom = word.contains('/') ? word.section('/', 1).toDouble(&hasBottom) : 1;
    if (hasTop && hasBottom && bottom != 0)
        return {.value = top / bottom};
    return {.kind = Reply::Kind::Crash,
            .message = word.isEmpty()
                           ? tr("it printed nothing")
                           : tr("its output ends in '%1', which is no number").arg(word.right(40))};
}

} // namespace

CommandSolution::CommandSolution(QStringList command, const Judge& judge)
    : m_command(std::move(command)), m_judge(judge)
{
    for (QString& word : m_command) {
        // A program's bare name is looked up on the PATH, as a shell would.
        const bool isBareProgram =
            &word == &m_command.front() && !QDir::fromNativeSeparators(word).contains('/');
        if (!isBareProgram && QFileInfo::exists(word))
            word = QFileInfo(word).absoluteFilePath();
    }
}

Coverage CommandSolution::coverage() const
{
    return {.isBrief = true, .limits = m_judge.limits};
}

void CommandSolution::run(std::span<const ProblemCase> cases, std::chrono::milliseconds limit,
                          const Listener& listener, const std::function<void()>& poll)
{
    if (!m_prefix)
        m_prefix = prefixThatItReads(limit, poll);
    for (const ProblemCase& each : cases) {
        const Reply reply = answer(each, *m_prefix, limit, poll);
        if (!listener(each, reply) || reply.isExhausted())
            return;
    }
}

QByteArray CommandSolution::prefixThatItReads(std::chrono::milliseconds limit,
                                              const std::function<void()>& poll) const
{
    // Almost any solution knows that one move from the middle is safe, if it has read the case.
    const auto understands = [&](const QByteArray& prefix) {
        const ProblemCase safe = ProblemCase::of({.side = 8, .moves = 1, .start = {3, 3}});
        return TriedCase(safe, answer(safe, prefix, limit, poll).value).isRight();
    };
    return m_judge.countsCases && (understands("1\n") || !understands("")) ? "1\n" : "";
}

Reply CommandSolution::answer(const ProblemCase& asked, const QByteArray& prefix,
                              std::chrono::milliseconds limit, const std::function<void()>& poll) const
{
    poll();
    GuardedProcess process(m_command, m_folder,
                           prefix + QByteArray::fromStdString(m_judge.inputFor(asked.classic())));
    std::optional<Reply::Kind> limitMet;
    for (const QDeadlineTimer deadline(limit); !limitMet && process.runBriefly(); poll()) {
        if (process.bytesPrinted() > outputLimit(asked))
            limitMet = Reply::Kind::Flood;
        else if (process.isOverMemory())
            limitMet = Reply::Kind::OutOfMemory;
        else if (deadline.hasExpired())
            limitMet = Reply::Kind::TooLong;
    }
    Reply reply = limitMet              ? Reply{*limitMet}
                  : process.succeeded() ? lastNumberIn(process.lastOutput().right(1000))
                                        : crashOf(process);
    reply.output = printableLines(process.lastOutput());
    return reply;
}

} // namespace knightfall
