#include "ui/check/source_solution.h"

#include "ui/check/answer_stream.h"
#include "ui/check/crash_report.h"
#include "ui/check/recording_reader.h"
#include "ui/files/text_input.h"
#include "ui/text/tr.h"

#include <QFile>

namespace knightfall {
namespace {

/// Added to a case's limit, for starting the language and loading the code.
constexpr std::chrono::seconds longestLoad{10};
/// Added to the limit of a case that is recorded.
constexpr std::chrono::seconds timeToRecord{10};

QByteArray harnessFile(const QString& name)
{
    QFile file(":/harness/" + name);
    if (!file.open(QIODevice::ReadOnly))
        throw std::runtime_error("this build lacks its file " + name.toStdString());
    return file.readAll();
}

EntryPoint requiredEntryPoint(const QString& source)
{
    if (const std::optional<EntryPoint> entry = entryPointOf(source))
        return *entry;
    throw InputError("there is no knightProbability, findPaths or knightDialer in it; for a program that "
                     "reads its case, put its command after --");
}

} // namespace

QString readSource(const QString& path)
{
    constexpr int mostMegabytes = 1;
    QFile file(path);
    openForReading(file);
    return QString::fromStdString(readText(file, mostMegabytes).text);
}

// Code that was copied from a web page is often indented with no-break spaces.
SourceSolution::SourceSolution(const Language& language, QString source)
    : m_language(language), m_source(std::move(source.replace(QChar::Nbsp, ' '))),
      m_entry(requiredEntryPoint(m_source)), m_tools(language, m_entry)
{
    for (const QString& name : language.harness)
        m_folder.write(name, harnessFile(name));
    m_folder.write(language.solutionFile,
                   (language.complete != nullptr ? language.complete(m_source) : m_source).toUtf8());
}

void SourceSolution::run(std::span<const ProblemCase> cases, std::chrono::milliseconds limit,
                         const Listener& listener, const std::function<void()>& poll)
{
    runWith({}, cases, limit, listener, poll);
}

std::optional<CodeReplay> SourceSolution::replay(const Case& problem, std::chrono::milliseconds limit,
                                                 const std::function<void()>& poll)
{
    // The recorder takes the first number for the side, and the indexes to count from 0.
    if (m_language.record.isEmpty() || m_entry.judge.order.front() != CaseField::Side)
        return std::nullopt;
    const auto record = [&](const Case& recorded) {
        Reply last;
        const auto keep = [&last](const ProblemCase&, const Reply& reply) {
            last = reply;
            return true;
        };
        m_folder.write("recording.json", {});
        runWith({m_language.record}, std::array{ProblemCase::of(recorded)}, limit, keep, poll);
        QFile file(m_folder.path("recording.json"));
        Recording recording = readRecording(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
        if (last.kind == Reply::Kind::Number)
            recording.answer = last.value;
        return recording;
    };
    const Recording telling = record(tellingCase);
    CodeReplay made =
        replayOf(record(problem), problem, telling, printableLines(m_source.toUtf8()).toStdString());
    return made.steps.empty() ? std::nullopt : std::optional(std::move(made));
}

void SourceSolution::runWith(const QStringList& options, std::span<const ProblemCase> cases,
                             std::chrono::milliseconds limit, const Listener& listener,
                             const std::function<void()>& poll)
{
    if (const QString errors = m_isCompiled ? QString() : m_tools.compile(m_folder, poll); !errors.isEmpty())
        refuseFor(tr("the solution does not compile"), errors);
    m_isCompiled = true;

    std::string lines;
    for (const ProblemCase& each : cases)
        lines += m_entry.argumentsFor(each);
    m_folder.write("cases.txt", QByteArray::fromStdString(lines));
    m_folder.write("answers.txt", {});
    const QString seconds = QString::number(std::chrono::ceil<std::chrono::seconds>(limit).count());
    GuardedProcess process(m_tools.runCommand() + options + QStringList(seconds), m_folder);
    AnswerStream answers(process, m_folder.path("answers.txt"), poll);
    const Reply ready = answers.next(limit + longestLoad, outputLimit(ProblemCase::of({25, 100, {}})));
    if (ready.kind == Reply::Kind::Crash)
        refuseFor(tr("the solution cannot be loaded"), process.errors());
    if (ready.kind != Reply::Kind::Number)
        refuseFor(tr("the code outside %1 does not finish").arg(m_entry.function), {});

    for (const ProblemCase& each : cases) {
        Reply reply = answers.next(options.isEmpty() ? limit : limit + timeToRecord, outputLimit(each));
        if (answers.hasEnded() || &each == &cases.back())
            reply.output = answers.lastOutput();
        if (!listener(each, reply) || answers.hasEnded())
            break;
    }
    m_notes += answers.notes();
    m_notes.removeDuplicates();
}

void SourceSolution::refuseFor(const QString& reason, const QString& errors) const
{
    constexpr int shownLines = 12;
    QString message = reason;
    const int line = lineNamedIn(errors).value_or(0) - 1;
    for (const Remedy& remedy : m_language.remedies) {
        if (line >= 0 && m_source.section('\n', line, line).contains(remedy.sign))
            message += QString(". ") + remedy.advice;
    }
    if (!errors.isEmpty())
        message += ":\n" + errors.section('\n', 0, shownLines - 1).left(4000);
    throw InputError(message.toStdString());
}

} // namespace knightfall
