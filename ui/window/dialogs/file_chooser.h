#pragma once

// File dialogs that return at once, and call back when a file has been chosen.

#include "ui/export/export_choices.h"
#include "ui/export/export_job.h"

#include <QString>

#include <functional>

class QWidget;

namespace knightfall {

class Preferences;

/// `kinds` is a filter such as `Pictures (*.png)`. All other files can be chosen too.
void chooseFileToOpen(QWidget* window, Preferences& preferences, const QString& kinds,
                      const std::function<void(const QString&)>& chosen);

/// As `chooseFileToOpen()`, but several files can be chosen.
void chooseFilesToOpen(QWidget* window, Preferences& preferences, const QString& kinds,
                       const std::function<void(const QStringList&)>& chosen);

/// Asks for a name, which gets `suffix` if it has none, and asks again before a file is replaced.
void chooseFileToSave(QWidget* window, Preferences& preferences, const QString& suggestedName,
                      const QString& suffix, const std::function<void(const QString&)>& chosen);

/// Asks where an export should go, and suggests a name if `suggestedPath` is empty. A typed suffix of another
/// format changes the format, and any other name gets the format's suffix. It asks before replacing a file,
/// and after a no, asks for another name. In the end it calls `chosen`, or `cancelled` if that is given.
void chooseDestination(QWidget* window, Preferences& preferences, const ExportChoices& choices,
                       const QString& suggestedPath, const std::function<void(const ExportJob&)>& chosen,
                       const std::function<void()>& cancelled = {});

} // namespace knightfall
