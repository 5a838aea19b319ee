#pragma once

#include "ui/window/widgets/choices.h"

#include <optional>

namespace knightfall {

class CodeEditor;
class Notices;
class Preferences;
struct Language;
struct Problem;

/// The editor of a solution, with its language, its starter code and its file.
class CodeForm : public QWidget {
    Q_OBJECT

public:
    CodeForm(Preferences& preferences, Notices& notices);

    [[nodiscard]] QString code() const;
    /// The chosen language, or else the detected one. It is null if there is neither.
    [[nodiscard]] const Language* language() const;
    void markLine(std::optional<int> line);

    /// Puts a file's code in the editor, as a step that can be undone there.
    void open(const QString& path);
    /// Writes the code to the file that it came from, or was last saved to. It asks for a name if there is no
    /// such file, if that is of another language, or if something else has changed it.
    void save();
    void saveAs();

signals:
    void codeChanged();

private:
    [[nodiscard]] QWidget* makeStarterButton();
    /// Returns false if the editor refuses `code`.
    bool replaceCode(const QString& code);
    void insertStarter(const Problem& problem, const Language& language);
    void showLanguage();
    void write(const QString& path);

    Preferences& m_preferences;
    Notices& m_notices;
    CodeEditor* m_editor;
    /// The choice of null stands for the detected language.
    ChoiceBox<const Language*>* m_language;
    /// The code's file, if it has one, and what that held when it was last read or written.
    QString m_path;
    QByteArray m_stored;
};

} // namespace knightfall
