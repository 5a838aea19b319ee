#include "ui/check/source_solution.h"

#include "ui/files/text_input.h"
#include "ui/text/tr.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QStandardPaths>

namespace knightfall {
namespace {

constexpr std::chrono::seconds longestCompile{120};
/// Added to a case's limit, for starting the language and loading the code.
constexpr std::chrono::seconds longestLoad{10};

[[noreturn]] void refuseSolution(const QString& problem, const QString& errors)
{
    constexpr int shownLines = 12;
    const QString shown = errors.section('\n', 0, shownLines - 1);
    throw InputError((errors.isEmpty() ? problem : problem + ":\n" + shown).toStdString());
}

/// Empty if `call` has no names.
QStringList commandFor(const ToolCall& call)
{
    for (const QString& name : call.names) {
        if (const QString path = name.startsWith("./") ? name : QStandardPaths::findExecutable(name);
            !path.isEmpty())
            return QStringList(path) + call.arguments;
    }
    if (call.names.isEmpty())
        return {};
    throw InputError(std::string("this needs ") + call.need + ", but '" + call.names.front().toStdString() +
                     "' is not installed or not on the PATH");
}

QByteArray harnessFile(const QString& name)
{
    QFile file(":/harness/" + name);
    if (!file.open(QIODevice::ReadOnly))
        throw std::runtime_error("this build lacks its file " + name.toStdString());
    return file.readAll();
}

Reply replyFrom(const QByteArray& line)
{
    if (line.startsWith("error "))
        return {.kind = Reply::Kind::Crash, .message = printableLines(line.mid(6, 300))};
    bool isNumber = false;
    const double value = QByteArray(line).replace("Infinity", "inf").toDouble(&isNumber);
    return {.value = isNumber ? value : NAN};
}

/// Follows the lines that a harness adds to its file of answers.
class AnswerStream {
public:
    AnswerStream(GuardedProcess& process, const QString& path, const std::function<void()>& poll)
        : m_process(process), m_file(path), m_poll(poll)
    {
        if (!m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
            throw std::runtime_error("cannot read the scratch folder: " + m_file.errorString().toStdString());
    }

    /// The next line as a reply, or else why none came.
    Reply next(std::chrono::milliseconds limit, qint64 mostBytes)
    {
        const QDeadlineTimer deadline(limit);
        const qint64 printedBefore = m_process.bytesPrinted();
        while (!m_unread.contains('\n')) {
            m_poll();
            if (!m_running)
                return giveUp({Reply::Kind::Crash, NAN, crashMessage()});
            if (m_process.bytesPrinted() - printedBefore > mostBytes)
                return giveUp({Reply::Kind::Flood});
            const bool wasLate = deadline.hasExpired();
            m_running = m_process.runBriefly();
            m_unread += m_file.readAll();
            if (wasLate && !m_unread.contains('\n'))
                return giveUp({Reply::Kind::TooLong});
        }
        const qsizetype end = m_unread.indexOf('\n');
        const QByteArray line = m_unread.left(end).trimmed();
        m_unread.remove(0, end + 1);
        return replyFrom(line);
    }

    /// Whether no more will come.
    [[nodiscard]] bool hasEnded() const { return m_ended; }

private:
    Reply giveUp(Reply reply)
    {
        m_ended = true;
        return reply;
    }

    [[nodiscard]] QString crashMessage() const
    {
        const QString errors = m_process.errors();
        if (errors.contains("__n < this->size()"))
            return tr("an index is outside its vector or array");
        return errors.isEmpty() ? m_process.ending()
                                : m_process.ending() + "; " + errors.section('\n', -1).left(300);
    }

    GuardedProcess& m_process;
    QFile m_file;
    const std::function<void()>& m_poll;
    QByteArray m_unread;
    bool m_running = true;
    bool m_ended = false;
};

} // namespace

QString readSource(const QString& path)
{
    constexpr int mostMegabytes = 1;
    QFile file(path);
    openForReading(file);
    return QString::fromStdString(readText(file, mostMegabytes).text);
}

bool hasJudgesFunction(const QString& source)
{
    return source.contains("knightProbability") || source.contains("knight_probability");
}

SourceSolution::SourceSolution(const Language& language, const QString& source)
    : m_compile(commandFor(language.compile)), m_run(commandFor(language.run))
{
    if (!hasJudgesFunction(source))
        throw InputError("there is no knightProbability in it; for a program that reads its case, put its "
                         "command after --");
    for (const QString& name : language.harness)
        m_folder.write(name, harnessFile(name));
    // Code that was copied from a web page is often indented with no-break spaces.
    const QString plain = QString(source).replace(QChar::Nbsp, ' ');
    m_folder.write(language.solutionFile,
                   (language.complete != nullptr ? language.complete(plain) : plain).toUtf8());
}

void SourceSolution::run(std::span<const Case> cases, std::chrono::milliseconds limit,
                         const Listener& listener, const std::function<void()>& poll)
{
    compile(poll);
    QString lines;
    for (const auto& [side, moves, start] : cases)
        lines += QString("%1 %2 %3 %4\n").arg(side).arg(moves).arg(start.row).arg(start.column);
    m_folder.write("cases.txt", lines.toUtf8());
    m_folder.write("answers.txt", {});

    GuardedProcess process(m_run, m_folder);
    AnswerStream answers(process, m_folder.path("answers.txt"), poll);
    const Reply ready = answers.next(limit + longestLoad, outputLimit({25, 100, {}}));
    if (ready.kind == Reply::Kind::Crash)
        refuseSolution(tr("the solution cannot be loaded"), process.errors());
    if (ready.kind != Reply::Kind::Number)
        refuseSolution(tr("the code outside knightProbability does not finish"), {});
    for (const Case& each : cases) {
        if (!listener(each, answers.next(limit, outputLimit(each))) || answers.hasEnded())
            return;
    }
}

void SourceSolution::compile(const std::function<void()>& poll)
{
    if (m_compile.isEmpty())
        return;
    GuardedProcess compiler(m_compile, m_folder);
    for (const QDeadlineTimer deadline(longestCompile); compiler.runBriefly(); poll()) {
        if (deadline.hasExpired())
            refuseSolution(tr("the compiler does not finish"), {});
    }
    if (!compiler.succeeded())
        refuseSolution(tr("the solution does not compile"), compiler.errors());
    m_compile.clear();
}

} // namespace knightfall
