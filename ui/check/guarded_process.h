#pragma once

#include "ui/platform/platform.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QTemporaryDir>

#include <optional>

namespace knightfall {

/// A folder that is removed with all that is in it.
class ScratchFolder {
public:
    /// This and `write()` throw `std::runtime_error` if the system refuses.
    ScratchFolder();

    void write(const QString& name, const QByteArray& bytes) const;
    [[nodiscard]] QString path(const QString& name = {}) const { return m_folder.filePath(name); }

private:
    QTemporaryDir m_folder;
};

/// A program that runs in a scratch folder, with limits on its memory and the size of its files. It ends with
/// this object, and so do the programs that it has started. This guards against accidents, not against
/// malice.
class GuardedProcess {
public:
    /// `command` is a program and its arguments; no shell sees them. Throws `InputError` if it cannot start.
    GuardedProcess(const QStringList& command, const ScratchFolder& folder, const QByteArray& input = {});
    GuardedProcess(const GuardedProcess&) = delete;
    GuardedProcess& operator=(const GuardedProcess&) = delete;
    ~GuardedProcess();

    /// Collects output for a few milliseconds. Returns false once the program has ended.
    bool runBriefly();

    [[nodiscard]] qint64 bytesPrinted() const { return m_bytesPrinted; }
    /// The caller should end a program that is over its limit on memory.
    [[nodiscard]] bool isOverMemory() const { return m_isOverMemory; }
    /// The end of standard output.
    [[nodiscard]] const QByteArray& lastOutput() const { return m_lastOutput; }
    /// The beginning and the end of standard error, without control characters or the folder's path.
    [[nodiscard]] QString errors() const;

    [[nodiscard]] bool succeeded() const;
    /// How the program ended, such as "Segmentation fault".
    [[nodiscard]] QString ending() const;

private:
    QProcess m_process;
    std::optional<platform::ProcessFamily> m_family;
    qint64 m_bytesPrinted = 0;
    QByteArray m_lastOutput;
    QByteArray m_errors;
    QDeadlineTimer m_nextMemoryCheck;
    bool m_isOverMemory = false;
};

/// A program's text with all that a terminal would act on replaced, but for line ends and tabs.
[[nodiscard]] QString printableLines(const QByteArray& bytes);

} // namespace knightfall
