#pragma once

#include "ui/files/cases/judge.h"
#include "ui/window/model/window_state.h"

#include <QSettings>

class QLockFile;

namespace knightfall {

/// What is remembered from one launch to the next, for one window. Whatever is missing or damaged takes its
/// default.
class Preferences {
public:
    /// The user's own settings. It needs no application object.
    Preferences();
    /// Settings in the INI file at `path`.
    explicit Preferences(const QString& path);

    Preferences(const Preferences&) = delete;
    Preferences& operator=(const Preferences&) = delete;
    ~Preferences();

    /// Where a plain launch goes on: with unsaved work whose window is gone, as after a logout; or else with
    /// what a window last showed; or on the first launch, with a walk that is already worth looking at.
    [[nodiscard]] WindowState resume();
    /// Unsaved work also gets a place of its own, which no other window overwrites, until a later call says
    /// that it is saved or given up.
    void remember(const WindowState& state);

    /// The last view options, for a new scenario: it starts on the position map.
    [[nodiscard]] ViewOptions view() const;

    [[nodiscard]] QByteArray geometry() const { return m_settings.value("geometry").toByteArray(); }
    void setGeometry(const QByteArray& geometry) { m_settings.setValue("geometry", geometry); }

    [[nodiscard]] bool motion() const { return m_settings.value("motion", true).toBool(); }
    void setMotion(bool on) { m_settings.setValue("motion", on); }

    [[nodiscard]] int speed() const { return m_settings.value("speed").toInt(); }
    void setSpeed(int movesPerSecond) { m_settings.setValue("speed", movesPerSecond); }

    /// In whose order bare pasted numbers are read.
    [[nodiscard]] Judge judge() const;
    void setJudge(Judge judge);

    /// The code on the Check page. One that is far too long for a solution is not kept.
    [[nodiscard]] QString solution() const { return m_settings.value("solution").toString(); }
    void setSolution(const QString& source);

    /// Where the file dialogs start.
    [[nodiscard]] QString folder() const;
    void setFolder(const QString& folder) { m_settings.setValue("folder", folder); }

    /// The newest first.
    [[nodiscard]] QStringList recentFiles() const { return m_settings.value("recent").toStringList(); }
    void addRecentFile(const QString& path);

private:
    [[nodiscard]] std::optional<WindowState> stateAt(const QString& prefix) const;
    void setStateAt(const QString& prefix, const WindowState& state);
    /// Takes that place for unsaved work, unless a living window has it.
    bool claim(const QString& slot);

    QSettings m_settings;
    QString m_slot;
    std::unique_ptr<QLockFile> m_slotLock;
};

} // namespace knightfall
