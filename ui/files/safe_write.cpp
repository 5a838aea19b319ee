#include "ui/files/safe_write.h"

#include "ui/text/tr.h"

#include <QDir>
#include <QSaveFile>
#include <QTemporaryDir>

#include <cerrno>
#include <filesystem>

namespace knightfall {
namespace {

void requireReplaceable(const QString& path)
{
    const QFileInfo target(path);
    if (!QFileInfo(target.path()).isDir())
        throw WriteError(path, "the folder does not exist");
    if (target.isDir())
        throw WriteError(path, "it is a folder");
    if (target.exists() && !target.isWritable())
        throw WriteError(path, "the file is read-only");
}

/// Qt often knows no more than "Unknown error". `errno` must have been 0 before the call that failed.
QString reasonOf(const QFileDevice& file)
{
    return errno != 0 ? QString::fromStdString(std::generic_category().message(errno)) : file.errorString();
}

/// Whether renaming a file over `path` would replace the wrong thing: a link, or something like a pipe.
bool needsWritingThrough(const QString& path)
{
    const QFileInfo target(path);
    return target.isSymLink() || (target.exists() && !target.isFile());
}

} // namespace

WriteError::WriteError(const QString& path, const QString& cause)
    : std::runtime_error("cannot write " + printable(path).toStdString() + ": " + cause.toStdString())
{
}

SafeFile::SafeFile(const QString& path) : m_path(path)
{
    requireReplaceable(path);
    if (const QFileInfo target(path); target.exists() && !target.isFile())
        m_file = std::make_unique<QFile>(path);
    else
        m_file = std::make_unique<QSaveFile>(path);
    errno = 0;
    if (!m_file->open(QIODevice::WriteOnly))
        fail();
}

void SafeFile::write(QByteArrayView bytes)
{
    errno = 0;
    if (m_file->write(bytes.data(), bytes.size()) != bytes.size())
        fail();
}

void SafeFile::commit()
{
    errno = 0;
    // On a full disk, QSaveFile::commit() alone reports success and leaves an empty file.
    if (!m_file->flush() || m_file->error() != QFileDevice::NoError)
        fail();
    if (auto* saved = qobject_cast<QSaveFile*>(m_file.get()); saved != nullptr && !saved->commit())
        fail();
}

void SafeFile::fail() const
{
    throw WriteError(m_path, reasonOf(*m_file));
}

SafeFileSet::SafeFileSet(QStringList paths) : m_paths(std::move(paths))
{
    for (const QString& path : std::as_const(m_paths))
        requireReplaceable(path);
    m_staging = std::make_unique<QTemporaryDir>(
        QFileInfo(m_paths.front()).absoluteDir().filePath(".knightfall-XXXXXX"));
    if (!m_staging->isValid())
        throw WriteError(m_paths.front(), m_staging->errorString());
}

SafeFileSet::~SafeFileSet() = default;

void SafeFileSet::write(qsizetype index, QByteArrayView bytes)
{
    QFile file(stagedPath(index));
    errno = 0;
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), bytes.size()) != bytes.size() ||
        !file.flush())
        throw WriteError(m_paths[index], reasonOf(file));
    if (const QFileInfo old(m_paths[index]); old.isFile())
        file.setPermissions(old.permissions());
}

void SafeFileSet::commit()
{
    // A file that is written through may lie on another disk, and so can still fail. Such files go first,
    // while the others are untouched.
    for (qsizetype index = 0; index < m_paths.size(); ++index) {
        if (!needsWritingThrough(m_paths[index]))
            continue;
        QFile staged(stagedPath(index));
        if (!staged.open(QIODevice::ReadOnly))
            throw WriteError(m_paths[index], staged.errorString());
        SafeFile file(m_paths[index]);
        file.write(staged.readAll());
        file.commit();
    }
    for (qsizetype index = 0; index < m_paths.size(); ++index) {
        if (needsWritingThrough(m_paths[index]))
            continue;
        // Unlike QFile::rename(), this replaces the old file in one step.
        std::error_code error;
        std::filesystem::rename(QFileInfo(stagedPath(index)).filesystemFilePath(),
                                QFileInfo(m_paths[index]).filesystemFilePath(), error);
        if (error)
            throw WriteError(m_paths[index], QString::fromStdString(error.message()));
    }
}

QString SafeFileSet::stagedPath(qsizetype index) const
{
    return m_staging->filePath(QString::number(index));
}

} // namespace knightfall
