#pragma once

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#include <functional>

namespace knightfall::testing {

/// An empty folder that is the current one while this object lives.
class WorkingFolder : public QTemporaryDir {
public:
    WorkingFolder() { QDir::setCurrent(path()); }
    ~WorkingFolder() { QDir::setCurrent(QDir::tempPath()); }
};

struct Run {
    /// −1 if it crashed or did not end.
    int status = -1;
    QString out{};
    QString err{};
};

struct RunOptions {
    QByteArray input{};
    /// `NAME=value`, over an environment without any display.
    QStringList environment{};
    /// Runs in the child process just before the program.
    std::function<void()> prepare{};
};

/// Whether a test should skip for want of that program. CI has them all, and fails if one is missing.
[[nodiscard]] bool lacksProgram(const QString& name);
/// The same for what runs a file of that name.
[[nodiscard]] bool lacksLanguageOf(const QString& name);

[[nodiscard]] QProcessEnvironment environmentWith(const QStringList& entries);

[[nodiscard]] Run runTool(const QString& program, const QStringList& arguments,
                          const RunOptions& options = {});

/// The words of one page of a PDF, counted from 1.
[[nodiscard]] QString pageText(const QString& pdf, int page);

/// Runs the built program. `line` is split as a shell would split it.
[[nodiscard]] Run runKnightfall(const QString& line, const RunOptions& options = {});

} // namespace knightfall::testing
