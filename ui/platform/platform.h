#pragma once

// All that differs from one operating system to another. unix.cpp serves Linux and macOS, and windows.cpp
// Windows.

#include <QStringList>

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

class QObject;
class QProcess;

namespace knightfall::platform {

/// Makes the standard streams pass bytes unchanged. A write to a closed pipe, or past a limit on file sizes,
/// then fails and does not end the program. Returns the words of the command line after the program's name.
[[nodiscard]] std::vector<std::string> startUp(std::span<char*> arguments);

/// The file that a word of the command line names.
[[nodiscard]] QString pathFrom(const std::string& word);

[[nodiscard]] bool messagesGoToTerminal();
/// Writes a line to standard error; or in a program that has none, shows it in a box.
void showMessage(const std::string& line);
/// Whether a write that has set `errno` to `error` failed because nobody reads any more.
[[nodiscard]] bool isClosedPipe(int error);

/// False only if it is certain that no window can be opened.
[[nodiscard]] bool mayHaveDisplay();
/// Whether the dialog for saving asks before a file is replaced, even when it is told not to.
[[nodiscard]] bool saveDialogAlwaysAsks();

/// Has the calling thread give way to the others, where the system allows that.
void lowerThreadPriority();

/// From now on Ctrl+C, a kill and a closed terminal are only noted. A signal that the parent process had
/// set to be ignored stays ignored.
void deferStopSignals();
[[nodiscard]] bool stopSignalCaught();
/// Defers the stop signals, and calls `stop` from the event loop when one is caught, for as long as `context`
/// lives.
void onStopSignal(QObject* context, const std::function<void()>& stop);
/// Ends the program as the caught signal would have. Does nothing if none was caught.
void endByCaughtSignal();

/// The names under which Python 3 may be installed, the likeliest first.
[[nodiscard]] QStringList pythonNames();

/// A program and all that it starts, with limits on their memory and, where the system has one, on the size
/// of their files. They all end with this object.
class ProcessFamily {
public:
    /// In bytes, for each program.
    static constexpr std::size_t mostMemory = std::size_t{2} << 30U;

    /// `process` has not been started.
    explicit ProcessFamily(QProcess& process);
    ProcessFamily(const ProcessFamily&) = delete;
    ProcessFamily& operator=(const ProcessFamily&) = delete;
    ~ProcessFamily();

    /// Call this once the process has started.
    void adopt(const QProcess& process);
    /// Whether any program is past `mostMemory`. Ask now and then. Never true where the system refuses more.
    [[nodiscard]] bool isOverMemory() const;

private:
    struct Handle;
    std::unique_ptr<Handle> m_handle;
};

/// What made a program crash, such as "Segmentation fault", from the exit code that QProcess then gives.
[[nodiscard]] QString crashName(int exitCode);

} // namespace knightfall::platform
