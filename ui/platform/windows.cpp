#include "ui/platform/platform.h"

#include <QProcess>
#include <QTimer>

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <map>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace knightfall::platform {
namespace {

std::atomic<bool>& stopRequested()
{
    static std::atomic<bool> requested = false;
    return requested;
}

/// Runs on a thread of its own.
BOOL WINAPI noteStop(DWORD event)
{
    stopRequested() = true;
    // When a console is closed, the program is ended as soon as this returns.
    if (event == CTRL_CLOSE_EVENT)
        Sleep(4000);
    return TRUE;
}

bool isConsole(DWORD stream, DWORD& mode)
{
    return GetConsoleMode(GetStdHandle(stream), &mode) != 0;
}

/// Has the console take UTF-8 and the codes that wipe a line, until the program ends.
void prepareConsole()
{
    static const UINT ownCodePage = GetConsoleOutputCP();
    if (ownCodePage == 0)
        return;
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(ownCodePage); });
    if (DWORD mode = 0; isConsole(STD_ERROR_HANDLE, mode))
        SetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

} // namespace

std::vector<std::string> startUp(std::span<char*> /*arguments*/)
{
    // In text mode, input ends at a byte 0x1A, which UTF-16 may hold. A console keeps that mode, for Ctrl+Z.
    if (DWORD mode = 0; !isConsole(STD_INPUT_HANDLE, mode))
        _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    prepareConsole();

    // The arguments of main() have lost every letter that is not in the user's code page.
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> words;
    for (int index = 1; index < count; ++index)
        words.push_back(QString::fromWCharArray(wide[index]).toStdString());
    LocalFree(static_cast<void*>(wide));
    return words;
}

QString pathFrom(const std::string& word)
{
    return QString::fromStdString(word);
}

bool messagesGoToTerminal()
{
    DWORD mode = 0;
    return isConsole(STD_ERROR_HANDLE, mode);
}

void showMessage(const std::string& line)
{
    if (GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN) {
        MessageBoxW(nullptr, QString::fromStdString(line).toStdWString().c_str(), L"Knightfall",
                    MB_ICONWARNING);
        return;
    }
    const std::string text = line + '\n';
    std::fwrite(text.data(), 1, text.size(), stderr);
    std::fflush(stderr);
}

bool isClosedPipe(int error)
{
    return error == EPIPE || error == EINVAL;
}

bool mayHaveDisplay()
{
    return true;
}

bool saveDialogAlwaysAsks()
{
    return false;
}

void lowerThreadPriority()
{
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

void deferStopSignals()
{
    SetConsoleCtrlHandler(noteStop, TRUE);
}

bool stopSignalCaught()
{
    return stopRequested();
}

void onStopSignal(QObject* context, const std::function<void()>& stop)
{
    // Without a console, there are no such signals.
    if (GetConsoleOutputCP() == 0)
        return;
    auto* timer = new QTimer(context);
    QObject::connect(timer, &QTimer::timeout, context, [timer, stop] {
        if (!stopSignalCaught())
            return;
        timer->stop();
        stop();
    });
    timer->start(200);
    deferStopSignals();
}

void endByCaughtSignal()
{
    if (stopSignalCaught())
        std::exit(static_cast<int>(STATUS_CONTROL_C_EXIT));
}

QStringList pythonNames()
{
    // "python3" is often only a link to Microsoft's shop.
    return {"py", "python", "python3"};
}

struct ProcessFamily::Handle {
    HANDLE job = CreateJobObjectW(nullptr, nullptr);
    /// Owned by the QProcess.
    const PROCESS_INFORMATION* started = nullptr;
};

ProcessFamily::ProcessFamily(QProcess& process) : m_handle(std::make_unique<Handle>())
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                              JOB_OBJECT_LIMIT_PROCESS_MEMORY |
                                              JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    limits.ProcessMemoryLimit = mostMemory;
    SetInformationJobObject(m_handle->job, JobObjectExtendedLimitInformation, &limits, sizeof(limits));
    // The program waits until it is in the job, so that nothing that it starts is outside.
    process.setCreateProcessArgumentsModifier([this](QProcess::CreateProcessArguments* arguments) {
        arguments->flags |= CREATE_SUSPENDED;
        m_handle->started = arguments->processInformation;
    });
}

ProcessFamily::~ProcessFamily()
{
    TerminateJobObject(m_handle->job, 1);
    CloseHandle(m_handle->job);
}

void ProcessFamily::adopt(const QProcess& /*process*/)
{
    AssignProcessToJobObject(m_handle->job, m_handle->started->hProcess);
    ResumeThread(m_handle->started->hThread);
}

bool ProcessFamily::isOverMemory() const
{
    return false;
}

QString crashName(int exitCode)
{
    const std::map<DWORD, QString> names{{EXCEPTION_ACCESS_VIOLATION, "Access violation"},
                                         {EXCEPTION_STACK_OVERFLOW, "Stack overflow"},
                                         {EXCEPTION_INT_DIVIDE_BY_ZERO, "Division by zero"}};
    const auto code = static_cast<DWORD>(exitCode);
    return names.contains(code) ? names.at(code) : "Exception 0x" + QString::number(code, 16).toUpper();
}

} // namespace knightfall::platform
