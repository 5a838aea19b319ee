#include "ui/check/guarded_process.h"

#include "core/scenario/notation.h"
#include "ui/files/text_input.h"
#include "ui/text/tr.h"

#include <QDir>

namespace knightfall {
namespace {

/// Enough for the largest table, and for a sanitizer's report.
constexpr qsizetype keptBytes = 64'000;
constexpr std::chrono::milliseconds betweenMemoryChecks{40};

} // namespace

ScratchFolder::ScratchFolder() : m_folder(QDir::temp().absoluteFilePath("knightfall-XXXXXX"))
{
    if (!m_folder.isValid())
        throw std::runtime_error("cannot make a scratch folder: " + m_folder.errorString().toStdString());
}

void ScratchFolder::write(const QString& name, const QByteArray& bytes) const
{
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
        throw std::runtime_error("cannot write to the scratch folder: " + file.errorString().toStdString());
}

GuardedProcess::GuardedProcess(const QStringList& command, const ScratchFolder& folder,
                               const QByteArray& input)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"TMPDIR", "TMP", "TEMP"})
        environment.insert(name, QDir::toNativeSeparators(folder.path()));
    environment.insert("PYTHONDONTWRITEBYTECODE", "1");
    environment.insert("PYTHONIOENCODING", "utf-8");
    // A leak is no failure on the judges, and a failed assertion should name its line.
    environment.insert("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:quarantine_size_mb=16:print_legend=0");
    // `java Main` looks for its class in the folder where the user typed that.
    environment.insert("CLASSPATH", environment.value("CLASSPATH", QDir::currentPath()));
    m_process.setProcessEnvironment(environment);
    m_process.setWorkingDirectory(folder.path());
    m_family.emplace(m_process);
    // Not every system looks for ./program in the folder that it is to run in.
    const QString& program = command.front();
    m_process.start(program.startsWith("./") ? folder.path(program.mid(2)) : program, command.mid(1));
    if (!m_process.waitForStarted())
        refuse("the program", command.front().toStdString(),
               "cannot be started; is it installed, and executable?");
    m_family->adopt(m_process);
    m_nextMemoryCheck.setRemainingTime(betweenMemoryChecks);
    m_process.write(input);
    m_process.closeWriteChannel();
}

GuardedProcess::~GuardedProcess()
{
    m_family.reset();
    m_process.kill();
    m_process.waitForFinished();
}

bool GuardedProcess::runBriefly()
{
    m_process.waitForFinished(5);
    const QByteArray output = m_process.readAllStandardOutput();
    const QByteArray errors = m_process.readAllStandardError();
    m_bytesPrinted += output.size() + errors.size();
    m_lastOutput = (m_lastOutput + output.right(keptBytes)).right(keptBytes);
    m_errors += errors;
    if (m_errors.size() > 2 * keptBytes)
        m_errors.remove(keptBytes, m_errors.size() - 2 * keptBytes);
    if (m_nextMemoryCheck.hasExpired()) {
        m_isOverMemory = m_family && m_family->isOverMemory();
        m_nextMemoryCheck.setRemainingTime(betweenMemoryChecks);
    }
    return m_process.state() != QProcess::NotRunning;
}

QString GuardedProcess::errors() const
{
    return printableLines(m_errors).remove(m_process.workingDirectory() + '/').trimmed();
}

bool GuardedProcess::succeeded() const
{
    return m_process.exitStatus() == QProcess::NormalExit && m_process.exitCode() == 0;
}

QString GuardedProcess::ending() const
{
    if (m_process.exitStatus() == QProcess::NormalExit)
        return tr("it ended with status %1").arg(m_process.exitCode());
    return platform::crashName(m_process.exitCode());
}

QString printableLines(const QByteArray& bytes)
{
    QStringList lines = toQString(decodeText(bytes.toStdString())).split('\n');
    std::ranges::transform(lines, lines.begin(), printable);
    return lines.join('\n');
}

} // namespace knightfall
