#pragma once

// Writing that either succeeds whole or leaves the disk as it was.

#include <QFileDevice>
#include <QStringList>

#include <memory>
#include <stdexcept>

class QTemporaryDir;

namespace knightfall {

/// A file could not be written. `what()` is one line with the path and the cause.
class WriteError : public std::runtime_error {
public:
    WriteError(const QString& path, const QString& cause);
};

/// Takes bytes as they are made.
class Sink {
public:
    virtual ~Sink() = default;
    virtual void write(QByteArrayView bytes) = 0;
};

/// A file that replaces `path` on `commit()`, and vanishes otherwise. Every member may throw `WriteError`.
/// A target that is no regular file, such as a named pipe, is written directly.
class SafeFile : public Sink {
public:
    explicit SafeFile(const QString& path);

    void write(QByteArrayView bytes) override;
    void commit();

private:
    [[noreturn]] void fail() const;

    QString m_path;
    std::unique_ptr<QFileDevice> m_file;
};

/// Several files of one folder, none of which appears before all have been written. As with one file, a
/// link is followed and kept, and a replaced file keeps its permissions.
class SafeFileSet {
public:
    /// Refuses at once if any of `paths` could not be replaced.
    explicit SafeFileSet(QStringList paths);
    SafeFileSet(const SafeFileSet&) = delete;
    SafeFileSet& operator=(const SafeFileSet&) = delete;
    ~SafeFileSet();

    void write(qsizetype index, QByteArrayView bytes);
    void commit();

private:
    [[nodiscard]] QString stagedPath(qsizetype index) const;

    QStringList m_paths;
    std::unique_ptr<QTemporaryDir> m_staging;
};

} // namespace knightfall
