#pragma once

#include <QString>

class QMenu;
class QWidget;

namespace knightfall {

class Preferences;
struct ExportJob;
struct Loaded;
class Notices;
class ScenarioDocument;
class WalkView;

/// Opening and saving scenarios. Whatever goes wrong is shown in a box, and what was open stays open.
class FileCommands {
public:
    FileCommands(QWidget* window, ScenarioDocument& document, const WalkView& view, Notices& notices,
                 Preferences& preferences);

    void chooseAndOpen();
    void open(const QString& path);
    void save();
    void saveAs();

    /// Lists a file that has been opened among the recent ones, and shows its warnings.
    void noteOpened(const QString& path, const Loaded& loaded);

    void fillRecentMenu(QMenu* menu);
    void fillExamplesMenu(QMenu* menu);

private:
    [[nodiscard]] Loaded load(const QString& path) const;
    [[nodiscard]] ExportJob saveJob() const;
    void write(const ExportJob& job);

    QWidget* m_window;
    ScenarioDocument& m_document;
    const WalkView& m_view;
    Notices& m_notices;
    Preferences& m_preferences;
};

} // namespace knightfall
