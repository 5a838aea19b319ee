#include "ui/solutions/guarded_process.h"

#include "core/model/notation.h"
#include "ui/render/text/tr.h"

#include <QDir>

#include <sys/resource.h>
#include <unistd.h>
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

#include <csignal>
#include <cstring>

namespace knightfall {
namespace {

constexpr qsizetype keptBytes = 4000;
constexpr rlim_t mostMemory = rlim_t{2} << 30U;
constexpr rlim_t largestFile = rlim_t{256} << 20U;

/// Runs in the child, just before the program.
void restrain()
{
    // A session of its own lets one signal end all that it starts.
    setsid();
#ifdef Q_OS_LINUX
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    for (const auto& [resource, most] :
         {std::pair(RLIMIT_CORE, rlim_t{0}), {RLIMIT_FSIZE, largestFile}, {RLIMIT_DATA, mostMemory}}) {
        const rlimit limit{most, most};
        setrlimit(resource, &limit);
    }
}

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
    environment.insert("TMPDIR", folder.path());
    environment.insert("PYTHONDONTWRITEBYTECODE", "1");
    environment.insert("PYTHONIOENCODING", "utf-8");
    // `java Main` looks for its class in the folder where the user typed that.
    environment.insert("CLASSPATH", environment.value("CLASSPATH", QDir::currentPath()));
    m_process.setProcessEnvironment(environment);
    m_process.setWorkingDirectory(folder.path());
    m_process.setChildProcessModifier(restrain);
    m_process.start(command.front(), command.mid(1));
    if (!m_process.waitForStarted())
        refuse("the program", command.front().toStdString(),
               "cannot be started; is it installed, and executable?");
    m_group = m_process.processId();
    m_process.write(input);
    m_process.closeWriteChannel();
}

GuardedProcess::~GuardedProcess()
{
    if (m_group > 0)
        kill(-static_cast<pid_t>(m_group), SIGKILL);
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
    m_firstErrors += errors.left(keptBytes - m_firstErrors.size());
    return m_process.state() != QProcess::NotRunning;
}

QString GuardedProcess::errors() const
{
    return harmlessText(m_firstErrors).remove(m_process.workingDirectory()).trimmed();
}

bool GuardedProcess::succeeded() const
{
    return m_process.exitStatus() == QProcess::NormalExit && m_process.exitCode() == 0;
}

QString GuardedProcess::ending() const
{
    if (m_process.exitStatus() == QProcess::NormalExit)
        return tr("it ended with status %1").arg(m_process.exitCode());
    // After a crash, Qt gives the signal in the place of the code.
    return QString::fromLocal8Bit(strsignal(m_process.exitCode()));
}

QString harmlessText(const QByteArray& bytes)
{
    QString text = QString::fromUtf8(bytes).remove('\r');
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control && character != '\n' && character != '\t')
            character = '?';
    }
    return text;
}

} // namespace knightfall
