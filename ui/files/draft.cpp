#include "ui/files/draft.h"

#include "ui/files/safe_write.h"

#include <QLockFile>
#include <QUuid>

namespace knightfall {
namespace {

/// Null if a living window holds that file, or if the lock cannot be written.
std::unique_ptr<QLockFile> lockFor(const QString& path)
{
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    // However long a window has been open, its lock holds until its process is gone.
    lock->setStaleLockTime(0);
    // `tryLock()` never takes over a lock that is empty or is another machine's. Removing such a lock is
    // safe, since Qt removes none that a living process has open.
    const bool isHeld = lock->tryLock() || (lock->removeStaleLockFile() && lock->tryLock());
    return isHeld ? std::move(lock) : nullptr;
}

} // namespace

Draft::Draft(const QString& folder, QString suffix) : m_folder(folder), m_suffix(std::move(suffix)) {}

Draft::~Draft() = default;

QStringList Draft::pathsBy(Age age) const
{
    QStringList paths = m_folder.entryList({'*' + m_suffix}, QDir::Files,
                                           age == Age::Newest ? QDir::Time : QDir::Time | QDir::Reversed);
    for (QString& path : paths)
        path = m_folder.filePath(path);
    return paths;
}

bool Draft::canTakeOver() const
{
    return std::ranges::any_of(pathsBy(Age::Newest),
                               [](const QString& path) { return lockFor(path) != nullptr; });
}

bool Draft::takeOver(Age age, const std::function<bool(const QString& path)>& isWanted)
{
    return std::ranges::any_of(
        pathsBy(age), [&](const QString& path) { return (!isWanted || isWanted(path)) && hold(path); });
}

bool Draft::hold(const QString& path)
{
    std::unique_ptr<QLockFile> lock = lockFor(path);
    if (!lock)
        return false;
    m_path = path;
    m_lock = std::move(lock);
    return true;
}

void Draft::write(const QByteArray& bytes)
{
    if (bytes.isEmpty()) {
        if (m_lock)
            QFile::remove(std::exchange(m_path, {}));
        m_lock.reset();
        return;
    }
    if (!m_lock) {
        const QString path = m_folder.filePath(QUuid::createUuid().toString(QUuid::Id128) + m_suffix);
        if (!m_folder.mkpath(".") || !hold(path))
            throw WriteError(m_folder.path(), "the folder is full or read-only");
    }
    SafeFile file(m_path);
    file.write(bytes);
    file.commit();
}

} // namespace knightfall
