#pragma once

#include "core/cases/judge.h"
#include "ui/files/draft.h"
#include "ui/window/state/window_state.h"

#include <QObject>
#include <QVariant>

namespace knightfall {

/// What is remembered from one launch to the next, for one window. A setting that is missing or damaged takes
/// its default. A write that fails leaves the old file whole.
///
/// Its folder holds `settings.json`, `last.json` for what a window last showed, and a `Draft` of each window
/// in `unsaved/` and in `code/`.
class Preferences : public QObject {
    Q_OBJECT

public:
    /// The user's own folder. It needs no application object.
    Preferences();
    explicit Preferences(const QString& folder);

    /// Where a plain launch goes on: with unsaved work whose window is gone, as after a crash; or else with
    /// what a window last showed; or on the first launch, with a walk that is already worth looking at.
    [[nodiscard]] WindowState resume();
    /// Says where `resume()` has left unsaved work that it could not read. Usually empty.
    [[nodiscard]] const QString& resumeProblem() const { return m_resumeProblem; }

    /// `shown` is for the next launch. `unsaved` comes before it, until a later call has none.
    void remember(const WindowState& shown, const std::optional<WindowState>& unsaved);

    /// The last view options, for a new scenario.
    [[nodiscard]] ViewOptions view() const;

    /// The code that a window last had on its Check page, of those that are closed. This window takes it
    /// over.
    [[nodiscard]] QString resumeCode();
    /// Returns whether it could be written.
    bool rememberCode(const QString& code);
    /// Whether other closed windows have left code too.
    [[nodiscard]] bool hasOtherCode() const { return m_code.canTakeOver(); }
    /// Leaves `code` behind, and takes over the oldest other. If either fails, it returns `code`.
    [[nodiscard]] QString swapCode(const QString& code);

    [[nodiscard]] QByteArray geometry() const
    {
        return QByteArray::fromBase64(value("geometry").toByteArray());
    }
    void setGeometry(const QByteArray& geometry) { setValue("geometry", QString(geometry.toBase64())); }

    [[nodiscard]] bool motion() const { return value("motion") != false; }
    void setMotion(bool on) { setValue("motion", on); }

    [[nodiscard]] int speed() const { return value("speed").toInt(); }
    void setSpeed(int movesPerSecond) { setValue("speed", movesPerSecond); }

    /// In whose order bare pasted numbers are read.
    [[nodiscard]] Judge judge() const;
    void setJudge(Judge judge);

    /// Where the file dialogs start.
    [[nodiscard]] QString folder() const;
    void setFolder(const QString& folder) { setValue("folder", folder); }

    /// The newest first.
    [[nodiscard]] QStringList recentFiles() const { return value("recent").toStringList(); }
    void addRecentFile(const QString& path);

signals:
    /// Something could not be written. The same reason is not sent twice in a row.
    void failed(const QString& reason);

private:
    static constexpr const char* settingsFile = "settings.json";
    static constexpr const char* lastStateFile = "last.json";

    [[nodiscard]] QVariant value(const QString& key) const;
    void setValue(const QString& key, const QVariant& value);
    /// Runs `write`, and returns whether it worked.
    bool tryToWrite(const std::function<void()>& write);
    /// Moves what versions 1.0 and 1.1 kept in one INI file into today's files.
    void importIniFile();

    QDir m_folder;
    Draft m_unsaved;
    Draft m_code;
    /// Settings that hold for this window, though they could not be written.
    QVariantMap m_unwritten;
    QString m_resumeProblem;
    QString m_lastFailure;
};

} // namespace knightfall
