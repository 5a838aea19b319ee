#include "ui/check/harness.h"

#include "ui/check/answer_stream.h"
#include "ui/check/crash_report.h"
#include "ui/text/tr.h"

#include <QFile>
#include <QRegularExpression>

namespace knightfall {
namespace {

/// Added to a call's limit, for starting the language and loading the code.
constexpr std::chrono::seconds longestLoad{10};

QByteArray harnessFile(const QString& name)
{
    QFile file(":/harness/" + name);
    if (!file.open(QIODevice::ReadOnly))
        throw std::runtime_error("this build lacks its file " + name.toStdString());
    return file.readAll();
}

} // namespace

bool hasFunction(const QString& source, std::string_view name)
{
    const QRegularExpression pattern(toQString(name) + R"(\b)", QRegularExpression::CaseInsensitiveOption);
    return !name.empty() && QString(source).remove('_').contains(pattern);
}

// Code that was copied from a web page is often indented with no-break spaces.
Harness::Harness(const Language& language, QString source, std::string_view function, std::size_t parameters)
    : m_language(language), m_source(std::move(source.replace(QChar::Nbsp, ' '))),
      m_function(toQString(function)), m_tools(language, m_function, static_cast<int>(parameters))
{
    for (const QString& name : language.harness)
        m_folder.write(name, harnessFile(name));
    m_folder.write(language.solutionFile,
                   (language.complete != nullptr ? language.complete(m_source) : m_source).toUtf8());
}

void Harness::run(std::span<const Call> calls, std::chrono::milliseconds limit, const Listener& listener,
                  const std::function<void()>& poll, const QStringList& options)
{
    if (const QString errors = m_isCompiled ? QString() : m_tools.compile(m_folder, poll); !errors.isEmpty())
        refuseFor(tr("the solution does not compile"), errors);
    m_isCompiled = true;

    std::string lines;
    for (const Call& call : calls)
        lines += call.numbers;
    m_folder.write("cases.txt", QByteArray::fromStdString(lines));
    m_folder.write("answers.txt", {});
    GuardedProcess process(m_tools.runCommand() + options, m_folder);
    AnswerStream answers(process, m_folder.path("answers.txt"), poll);
    const Reply ready = answers.next(limit + longestLoad, outputLimit({25, 100, {}}));
    if (ready.kind == Reply::Kind::Crash)
        refuseFor(tr("the solution cannot be loaded"), process.errors());
    if (ready.kind != Reply::Kind::Number)
        refuseFor(tr("the code outside %1 does not finish").arg(m_function), {});

    for (std::size_t place = 0; place < calls.size(); ++place) {
        Reply reply = answers.next(limit, calls[place].mostBytes);
        if (answers.hasEnded() || place + 1 == calls.size())
            reply.output = answers.lastOutput();
        if (!listener(place, reply) || answers.hasEnded())
            break;
    }
    m_notes += answers.notes();
    m_notes.removeDuplicates();
}

void Harness::refuseFor(const QString& problem, const QString& errors) const
{
    constexpr int shownLines = 12;
    QString message = problem;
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
