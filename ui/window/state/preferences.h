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
/// Its folder holds `settings.json`, `last.json` for what a window last showed, a `Draft` of each piece of
/// unsaved work in `unsaved/`, and one of each window's code in `code/`.
class Preferences : public QObject {
    Q_OBJECT

public:
    /// Uses the user's own settings folder. It needs no application object.
    Preferences();
    explicit Preferences(const QString& folder);

    /// Where a plain launch goes on: with unsaved work whose window is gone, as after a crash; or else with
    /// what a window last showed; or on the first launch, with a walk that is already worth looking at.
    [[nodiscard]] WindowState resume();
    /// Says where `resume()` has left unsaved work that it could not read. Usually empty.
    [[nodiscard]] const QString& resumeProblem() const { return m_resumeProblem; }

    /// Takes over the unsaved work on a file that a window which is gone has left.
    [[nodiscard]] std::optional<WindowState> resumeWorkOn(const QString& path);
    /// Whether windows that are gone have left more unsaved work.
    [[nodiscard]] bool hasOtherWork() const { return newDraft()->canTakeOver(); }

    /// Stores `shown`, and all of this window's `unsaved` work. The next launch prefers the unsaved work.
    void remember(const WindowState& shown, const std::vector<WindowState>& unsaved);

    /// The last view options, for a new scenario.
    [[nodiscard]] ViewOptions view() const;

    /// Takes over the newest code that a closed window has left from its Check page. Empty if there is none.
    [[nodiscard]] QString resumeCode();
    /// Returns whether `code` could be written.
    bool rememberCode(const QString& code);
    /// Whether other closed windows have left code too.
    [[nodiscard]] bool hasOtherCode() const { return m_code.canTakeOver(); }
    /// Stores `code`, and takes over the oldest code of a closed window. If either fails, it returns `code`.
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

    /// The judge in whose order bare pasted numbers are read.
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
    [[nodiscard]] std::unique_ptr<Draft> newDraft() const;
    /// Keeps a draft that has been taken over, and returns its state. Empty if that is damaged.
    std::optional<WindowState> adopt(std::unique_ptr<Draft> draft);
    /// Keeps a draft of each state, and removes this window's others. Throws `WriteError`, and removes none
    /// if a new one cannot be written.
    void keepDraftsOf(const std::vector<WindowState>& unsaved);
    /// Runs `write`, and returns whether it worked.
    bool tryToWrite(const std::function<void()>& write);
    /// Moves what versions 1.0 and 1.1 kept in one INI file into today's files.
    void importIniFile();

    QDir m_folder;
    /// This window's drafts, by their content.
    std::multimap<QByteArray, std::unique_ptr<Draft>> m_unsaved;
    Draft m_code;
    /// Settings that hold for this window, though they could not be written.
    QVariantMap m_unwritten;
    QString m_resumeProblem;
    QString m_lastFailure;
};

} // namespace knightfall
