#pragma once

#include <QDir>

#include <functional>
#include <memory>

class QLockFile;

namespace knightfall {

/// One window's file of work that the user has not saved, in a folder of such files. No other window touches
/// it while this object lives. Afterwards it stays, for a later window to take over.
class Draft {
public:
    enum class Age { Newest, Oldest };

    Draft(const QString& folder, QString suffix);
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft();

    /// Whether the folder has a file that no living window holds.
    [[nodiscard]] bool canTakeOver() const;
    /// Holds the newest or oldest file that no living window holds, in place of the present one. `isWanted`,
    /// if given, must accept its path. Returns false if there is no such file.
    bool takeOver(Age age, const std::function<bool(const QString& path)>& isWanted = {});

    /// Empty while no file is held.
    [[nodiscard]] const QString& path() const { return m_path; }

    /// Makes a file if none is held. Empty `bytes` remove it. Throws `WriteError`.
    void write(const QByteArray& bytes);

private:
    [[nodiscard]] QStringList pathsBy(Age age) const;
    bool hold(const QString& path);

    QDir m_folder;
    QString m_suffix;
    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace knightfall
