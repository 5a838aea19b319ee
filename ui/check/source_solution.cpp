#include "ui/check/source_solution.h"

#include "ui/check/crash_report.h"
#include "ui/check/recording_reader.h"
#include "ui/files/text_input.h"
#include "ui/text/tr.h"

#include <QFile>

namespace knightfall {
namespace {

/// Added to the limit of a case that is recorded.
constexpr std::chrono::seconds timeToRecord{10};

Judge requiredJudge(const QString& source)
{
    if (const std::optional<Judge> judge = judgeOfCode(source))
        return *judge;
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

std::optional<Judge> judgeOfCode(const QString& source)
{
    const auto* found =
        std::ranges::find_if(judges, [&](const Judge& judge) { return hasFunction(source, judge.function); });
    return found == judges.end() ? std::nullopt : std::optional(*found);
}

SourceSolution::SourceSolution(const Language& language, const QString& source)
    : m_judge(requiredJudge(source)), m_harness(language, source, m_judge.function, m_judge.order.size())
{
}

void SourceSolution::run(std::span<const Case> cases, std::chrono::milliseconds limit,
                         const Listener& listener, const std::function<void()>& poll)
{
    runWith({}, cases, limit, listener, poll);
}

std::optional<CodeReplay> SourceSolution::replay(const Case& problem, std::chrono::milliseconds limit,
                                                 const std::function<void()>& poll)
{
    // The recorder takes the first number for the side, and the indexes to count from 0.
    if (m_harness.language().record.isEmpty() || m_judge.order.front() != CaseField::Side)
        return std::nullopt;
    const auto record = [&](const Case& recorded) {
        Reply last;
        m_harness.folder().write("recording.json", {});
        runWith(
            {m_harness.language().record}, {&recorded, 1}, limit + timeToRecord,
            [&last](const Case&, const Reply& reply) {
                last = reply;
                return true;
            },
            poll);
        QFile file(m_harness.folder().path("recording.json"));
        Recording recording = readRecording(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
        if (last.kind == Reply::Kind::Number)
            recording.answer = last.value;
        return recording;
    };
    const Recording telling = record(tellingCase);
    CodeReplay made = replayOf(record(problem), problem, telling,
                               printableLines(m_harness.source().toUtf8()).toStdString());
    return made.steps.empty() ? std::nullopt : std::optional(std::move(made));
}

void SourceSolution::runWith(const QStringList& options, std::span<const Case> cases,
                             std::chrono::milliseconds limit, const Listener& listener,
                             const std::function<void()>& poll)
{
    std::vector<Harness::Call> calls;
    calls.reserve(cases.size());
    for (const Case& each : cases)
        calls.push_back({m_judge.inputFor(each), outputLimit(each)});
    m_harness.run(
        calls, limit, [&](std::size_t place, const Reply& reply) { return listener(cases[place], reply); },
        poll, options);
}

} // namespace knightfall
