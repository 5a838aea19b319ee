#pragma once

#include "ui/window/explore/board_view.h"
#include "ui/window/main_window.h"
#include "ui/window/state/preferences.h"

#include <QTemporaryDir>
#include <QTest>

namespace knightfall::testing {

/// The real main window with settings of its own, worked by clicks and keys as a person would.
/// Anything that it cannot find or wait for throws, which fails the test.
class WindowDriver {
public:
    /// Without a document, it opens as a plain launch does. `settings` is a folder that outlives it.
    explicit WindowDriver(const std::optional<Document>& document = {}, const QString& settings = {});

    [[nodiscard]] MainWindow& window() { return m_window; }
    [[nodiscard]] Session& session() { return m_window.session(); }
    [[nodiscard]] const Scenario& scenario() { return session().document.scenario(); }
    [[nodiscard]] BoardView& board() { return find<BoardView>("Board"); }
    [[nodiscard]] QString file(const QString& name) const { return m_folder.filePath(name); }

    /// Waits until the frame is that of the wanted move, and has all that it is going to get.
    const Frame& settle();

    /// The widget with that accessible name or object name.
    template <typename Widget = QWidget>
    [[nodiscard]] Widget& find(const QString& name)
    {
        const QList<Widget*> widgets = m_window.findChildren<Widget*>();
        for (Widget* widget : widgets) {
            if (widget->accessibleName() == name || widget->objectName() == name)
                return *widget;
        }
        throw std::runtime_error("no widget is called " + name.toStdString());
    }

    /// Waits for a visible dialog of that type.
    template <typename Dialog>
    [[nodiscard]] Dialog& dialog()
    {
        Dialog* shown = nullptr;
        waitFor([&] {
            const QList<Dialog*> dialogs = m_window.findChildren<Dialog*>();
            const auto found = std::ranges::find_if(dialogs, &QWidget::isVisible);
            shown = found == dialogs.end() ? nullptr : *found;
            return shown != nullptr;
        });
        return *shown;
    }

    /// A label's text, once the frame has settled.
    [[nodiscard]] QString text(const QString& label);
    /// The chosen question, at the same moment.
    [[nodiscard]] QString question();
    [[nodiscard]] QPoint centreOf(Square square);

    void click(Square square, Qt::MouseButton button = Qt::LeftButton);
    void drag(const std::vector<Square>& squares);
    /// Rests the pointer on the square until it is explained, or until a pin has kept that from happening.
    void hover(Square square);
    /// Moves the pointer to a point of any widget.
    static void pointAt(const QWidget& widget, QPoint point);
    /// Drops `data` on the window, as from another program.
    void drop(const QMimeData& data);
    void clickButton(const QString& name);
    /// Turns on *Edit board* first, if that is off.
    void pickTool(const QString& name);
    void clickTab(const QString& bar, int index);
    void press(const QKeySequence& keys);
    /// Puts `text` on the clipboard, and presses Ctrl+V.
    void paste(const QString& text);
    /// Replaces a word box's text and presses Enter.
    void type(const QString& box, const QString& text);
    void choose(const QString& box, const QString& item);
    /// Clicks through the menus: `{"View", "Palette", "Magma"}`.
    void menu(const QStringList& path);

    /// Types a path into the file dialog that is opening, and presses Enter.
    void answerFileDialog(const QString& path);
    /// The text of the message box that is opening, which is then answered with `key`.
    QString answerMessage(Qt::Key key = Qt::Key_Escape, Qt::KeyboardModifiers modifiers = {});

    static void waitFor(const std::function<bool()>& condition);

private:
    void activate();

    QTemporaryDir m_folder;
    Preferences m_preferences;
    MainWindow m_window;
};

/// The button of a dialog whose text starts like that.
template <typename Button>
[[nodiscard]] Button& buttonIn(const QWidget& dialog, const QString& text)
{
    const QList<Button*> buttons = dialog.findChildren<Button*>();
    const auto found = std::ranges::find_if(
        buttons, [&](Button* button) { return button->text().remove('&').startsWith(text); });
    if (found == buttons.end())
        throw std::runtime_error("no button says " + text.toStdString());
    return **found;
}

} // namespace knightfall::testing
