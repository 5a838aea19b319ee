#include "ui/check/toolchain.h"

#include "ui/text/tr.h"

#include <knightfall/scenario.h>

#include <QFileInfo>
#include <QStandardPaths>

namespace knightfall {
namespace {

constexpr std::chrono::seconds longestCompile{120};

/// The call's program and arguments; empty if it has no names. The folder of `partner` is searched first.
QStringList commandFor(const ToolCall& call, const QString& partner = {})
{
    const QString beside =
        partner.isEmpty() ? QString() : QFileInfo(QFileInfo(partner).canonicalFilePath()).path();
    for (const QString& name : call.names) {
        if (name.startsWith("./"))
            return QStringList(name) + call.arguments;
        QString path = beside.isEmpty() ? QString() : QStandardPaths::findExecutable(name, {beside});
        if (path.isEmpty())
            path = QStandardPaths::findExecutable(name);
        if (!path.isEmpty())
            return QStringList(path) + call.arguments;
    }
    if (call.names.isEmpty())
        return {};
    throw InputError(std::string("this needs ") + call.need + ", but '" + call.names.front().toStdString() +
                     "' is not installed or not on the PATH");
}

/// Runs the command to its end, and returns its errors. They are empty if the command has succeeded.
QString errorsOf(const QStringList& command, const ScratchFolder& folder, const std::function<void()>& poll)
{
    GuardedProcess process(command, folder);
    for (const QDeadlineTimer deadline(longestCompile); process.runBriefly(); poll()) {
        if (deadline.hasExpired() || process.isOverMemory())
            return tr("the compiler does not finish");
    }
    if (process.succeeded())
        return {};
    return process.errors().isEmpty() ? process.ending() : process.errors();
}

} // namespace

Toolchain::Toolchain(const Language& language, const EntryPoint& entry)
    : m_language(language), m_compile(commandFor(language.compile)),
      m_run(commandFor(language.run, m_compile.value(0)))
{
    QStringList arguments;
    const std::size_t parameters =
        entry.problem == &classicProblem() ? entry.judge.order.size() : entry.problem->parameters.size();
    for (std::size_t place = 0; place < parameters; ++place)
        arguments.push_back(QString("numbers[%1]").arg(place));
    for (QStringList* command : {&m_compile, &m_run})
        command->replaceInStrings("{function}", entry.function)
            .replaceInStrings("{class}", entry.className.isEmpty() ? "NoClassOfTheSolution" : entry.className)
            .replaceInStrings("{arguments}", arguments.join(','));
}

QStringList Toolchain::workingFlags(const ScratchFolder& folder, const std::function<void()>& poll) const
{
    const QString probe = "probe." + m_language.suffixes.front();
    QStringList working;
    for (const QStringList& alternatives : m_language.compile.optionalFlags) {
        folder.write(probe, "int main(void) { return 0; }\n");
        const auto found = std::ranges::find_if(alternatives, [&](const QString& options) {
            const QStringList command =
                QStringList{m_compile.front(), probe, "-o", "probe"} + options.split(' ');
            return errorsOf(command, folder, poll).isEmpty() && errorsOf({"./probe"}, folder, poll).isEmpty();
        });
        if (found != alternatives.end())
            working += found->split(' ');
    }
    return working;
}

QString Toolchain::compile(const ScratchFolder& folder, const std::function<void()>& poll) const
{
    if (m_compile.isEmpty())
        return {};
    const QStringList command = m_compile + workingFlags(folder, poll);
    QString errors = errorsOf(command, folder, poll);
    if (errors.isEmpty() || m_language.compileAlone.isEmpty())
        return errors;
    QStringList own = errorsOf(command + m_language.compileAlone, folder, poll).split('\n');
    own.removeIf([](const QString& line) { return line.isEmpty() || line.contains("from harness."); });
    return own.isEmpty() ? errors : own.join('\n');
}

} // namespace knightfall
