#pragma once

#include "ui/files/document.h"

#include <QSettings>

namespace knightfall {

/// What is remembered from one launch to the next. Whatever is missing or damaged takes its default.
class Preferences {
public:
    /// The user's own settings. It needs no application object.
    Preferences();
    /// Settings in the INI file at `path`.
    explicit Preferences(const QString& path);

    /// What the window last showed, or on the first launch a walk that is already worth looking at.
    [[nodiscard]] Document lastDocument() const;
    void setLastDocument(const Document& document);

    /// The last view options, for a new scenario: it starts on the position map.
    [[nodiscard]] ViewOptions view() const;

    [[nodiscard]] QByteArray geometry() const { return m_settings.value("geometry").toByteArray(); }
    void setGeometry(const QByteArray& geometry) { m_settings.setValue("geometry", geometry); }

    [[nodiscard]] bool motion() const { return m_settings.value("motion", true).toBool(); }
    void setMotion(bool on) { m_settings.setValue("motion", on); }

    [[nodiscard]] int speed() const { return m_settings.value("speed").toInt(); }
    void setSpeed(int movesPerSecond) { m_settings.setValue("speed", movesPerSecond); }

    /// Where the file dialogs start.
    [[nodiscard]] QString folder() const;
    void setFolder(const QString& folder) { m_settings.setValue("folder", folder); }

    /// The newest first.
    [[nodiscard]] QStringList recentFiles() const { return m_settings.value("recent").toStringList(); }
    void addRecentFile(const QString& path);

private:
    QSettings m_settings;
};

} // namespace knightfall
