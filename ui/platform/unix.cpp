#include "ui/platform/platform.h"

#include <QDirIterator>
#include <QFile>
#include <QProcess>
#include <QSocketNotifier>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>

#include <sys/resource.h>
#include <unistd.h>
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace knightfall::platform {
namespace {

#ifdef Q_OS_MACOS
constexpr bool isMac = true;
#else
constexpr bool isMac = false;
#endif

// A signal handler can reach nothing but globals.
// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables)
volatile std::sig_atomic_t caughtSignal = 0;
/// The end of a pipe that wakes the event loop, or -1.
volatile std::sig_atomic_t wakeUpPipe = -1;
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

void noteSignal(int number)
{
    const bool first = caughtSignal == 0;
    caughtSignal = number;
    if (first && wakeUpPipe >= 0 && write(wakeUpPipe, "!", 1) < 0)
        wakeUpPipe = -1;
}

constexpr rlim_t largestFile = rlim_t{256} << 20U;

/// Runs in the child, just before the program.
void restrain()
{
    // All that the program starts stays in this session, even if it makes a process group of its own.
    setsid();
#ifdef Q_OS_LINUX
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    // Memory is watched and not limited, since a sanitizer reserves terabytes that it never uses.
    for (const auto& [resource, most] : {std::pair(RLIMIT_CORE, rlim_t{0}), {RLIMIT_FSIZE, largestFile}}) {
        const rlimit limit{most, most};
        setrlimit(resource, &limit);
    }
}

/// Empty on a system without /proc.
std::vector<pid_t> processesIn(pid_t session)
{
    std::vector<pid_t> members;
    for (QDirIterator entries("/proc", {"[1-9]*"}, QDir::Dirs); entries.hasNext();) {
        if (const pid_t process = entries.nextFileInfo().fileName().toInt();
            session > 0 && getsid(process) == session)
            members.push_back(process);
    }
    return members;
}

} // namespace

std::vector<std::string> startUp(std::span<char*> arguments)
{
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    return {arguments.begin() + (arguments.empty() ? 0 : 1), arguments.end()};
}

QString pathFrom(const std::string& word)
{
    return QFile::decodeName(word.c_str());
}

bool messagesGoToTerminal()
{
    return isatty(STDERR_FILENO) != 0;
}

void showMessage(const std::string& line)
{
    const std::string text = line + '\n';
    std::fwrite(text.data(), 1, text.size(), stderr);
}

bool isClosedPipe(int error)
{
    return error == EPIPE;
}

bool mayHaveDisplay()
{
    return isMac || !std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                         qEnvironmentVariableIsEmpty);
}

bool saveDialogAlwaysAsks()
{
    return isMac;
}

void lowerThreadPriority()
{
#ifdef Q_OS_LINUX
    // Only on Linux does this apply to one thread, and not to the whole process.
    setpriority(PRIO_PROCESS, 0, 10);
#endif
}

void deferStopSignals()
{
    sigset_t handled;
    sigemptyset(&handled);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        sigaddset(&handled, signal);
        if (std::signal(signal, noteSignal) == SIG_IGN)
            std::signal(signal, SIG_IGN);
    }
    // A program inherits the signals that its caller had blocked, and could then not be stopped at all.
    pthread_sigmask(SIG_UNBLOCK, &handled, nullptr);
}

bool stopSignalCaught()
{
    return caughtSignal != 0;
}

void onStopSignal(QObject* context, const std::function<void()>& stop)
{
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0)
        return;
    wakeUpPipe = ends[1];
    auto* notifier = new QSocketNotifier(ends[0], QSocketNotifier::Read, context);
    QObject::connect(notifier, &QSocketNotifier::activated, context, [notifier, stop] {
        notifier->setEnabled(false);
        stop();
    });
    deferStopSignals();
}

void endByCaughtSignal()
{
    if (!stopSignalCaught())
        return;
    std::signal(caughtSignal, SIG_DFL);
    std::raise(caughtSignal);
}

QStringList pythonNames()
{
    return {"python3"};
}

struct ProcessFamily::Handle {
    pid_t session = 0;
};

ProcessFamily::ProcessFamily(QProcess& process) : m_handle(std::make_unique<Handle>())
{
    process.setChildProcessModifier(restrain);
}

ProcessFamily::~ProcessFamily()
{
    if (m_handle->session > 0)
        kill(-m_handle->session, SIGKILL);
    for (const pid_t process : processesIn(m_handle->session)) {
        kill(-process, SIGKILL);
        kill(process, SIGKILL);
    }
}

bool ProcessFamily::isOverMemory() const
{
    return std::ranges::any_of(processesIn(m_handle->session), [](pid_t process) {
        QFile sizes(QString("/proc/%1/statm").arg(process));
        if (!sizes.open(QIODevice::ReadOnly))
            return false;
        const qulonglong residentPages = sizes.readAll().split(' ').value(1).toULongLong();
        return residentPages * static_cast<std::size_t>(sysconf(_SC_PAGESIZE)) > mostMemory;
    });
}

void ProcessFamily::adopt(const QProcess& process)
{
    m_handle->session = static_cast<pid_t>(process.processId());
}

QString crashName(int exitCode)
{
    // After a crash, Qt gives the signal in the place of the code.
    return QString::fromLocal8Bit(strsignal(exitCode));
}

} // namespace knightfall::platform
