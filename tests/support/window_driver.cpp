#include "tests/support/window_driver.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMenuBar>
#include <QMessageBox>
#include <QTabBar>
#include <QToolButton>

namespace knightfall::testing {
namespace {

QAction* actionNamed(const QWidget* menu, const QString& name)
{
    const QList<QAction*> actions = menu->actions();
    for (QAction* action : actions) {
        if (action->text().remove('&').startsWith(name))
            return action;
    }
    throw std::runtime_error("no menu item starts with " + name.toStdString());
}

} // namespace

WindowDriver::WindowDriver(const std::optional<Document>& document, const QString& settings)
    : m_preferences(settings.isEmpty() ? file("settings") : settings),
      m_window(m_preferences, document ? WindowState{*document} : m_preferences.resume())
{
    if (settings.isEmpty())
        m_window.resize(1280, 860);
    m_window.show();
    activate();
    waitFor([this] { return session().view.picture() != nullptr; });
}

const Frame& WindowDriver::settle()
{
    const WalkView& view = session().view;
    waitFor([&] { return view.finishedFrames().has_value(); });
    QApplication::processEvents();
    return view.picture()->frame;
}

QString WindowDriver::text(const QString& label)
{
    settle();
    return find<QLabel>(label).text();
}

QString WindowDriver::question()
{
    settle();
    return find<QComboBox>("Question").currentText();
}

QPoint WindowDriver::centreOf(Square square)
{
    const std::optional<BoardGeometry> geometry = board().boardGeometry();
    if (!geometry)
        throw std::runtime_error("the board has no frame");
    return geometry->rect(square).center().toPoint();
}

void WindowDriver::click(Square square, Qt::MouseButton button)
{
    settle();
    QTest::mouseClick(&board(), button, {}, centreOf(square));
}

void WindowDriver::drag(const std::vector<Square>& squares)
{
    settle();
    QTest::mousePress(&board(), Qt::LeftButton, {}, centreOf(squares.front()));
    for (const Square square : squares)
        QTest::mouseMove(&board(), centreOf(square));
    QTest::mouseRelease(&board(), Qt::LeftButton, {}, centreOf(squares.back()));
}

void WindowDriver::hover(Square square)
{
    settle();
    pointAt(board(), centreOf(square));
    const Inspector& inspector = session().inspector;
    waitFor(
        [&] { return inspector.isPinned() || (inspector.hasAttention() && inspector.square() == square); });
}

void WindowDriver::pointAt(const QWidget& widget, QPoint point)
{
    // Qt drops a move to where the pointer is already, as it may be after an earlier test.
    for (const QPoint step : {point + QPoint(1, 0), point})
        QTest::mouseMove(widget.window()->windowHandle(), widget.mapTo(widget.window(), step));
}

void WindowDriver::drop(const QMimeData& data)
{
    QDragEnterEvent enter(QPoint(300, 300), Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&m_window, &enter);
    QDropEvent drop({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&m_window, &drop);
}

void WindowDriver::clickButton(const QString& name)
{
    QTest::mouseClick(&find<QToolButton>(name), Qt::LeftButton);
}

void WindowDriver::pickTool(const QString& name)
{
    if (!find<QToolButton>("Edit board").isChecked())
        clickButton("Edit board");
    clickButton(name);
}

void WindowDriver::clickTab(const QString& bar, int index)
{
    auto& tabs = find<QTabBar>(bar);
    QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(index).center());
}

void WindowDriver::press(const QKeySequence& keys)
{
    activate();
    QTest::keySequence(m_window.windowHandle(), keys);
}

void WindowDriver::paste(const QString& text)
{
    QApplication::clipboard()->setText(text);
    press(Qt::CTRL | Qt::Key_V);
}

void WindowDriver::type(const QString& box, const QString& text)
{
    activate();
    auto& number = find<QLineEdit>(box);
    number.setFocus();
    QTest::keyClick(&number, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&number, text);
    QTest::keyClick(&number, Qt::Key_Return);
}

void WindowDriver::choose(const QString& box, const QString& item)
{
    // The questions on offer are those of the picture.
    waitFor([this] { return session().view.isCurrent(); });
    auto& choices = find<QComboBox>(box);
    if (choices.findText(item, Qt::MatchStartsWith) < 0)
        throw std::runtime_error("no choice starts with " + item.toStdString());
    QTest::mouseClick(&choices, Qt::LeftButton);
    QAbstractItemView* list = choices.view();
    waitFor([list] { return list->isVisible(); });
    const QPoint place =
        list->visualRect(list->model()->index(choices.findText(item, Qt::MatchStartsWith), 0)).center();
    // A list ignores a click that comes before the pointer has moved.
    pointAt(*list->viewport(), place);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, place);
    choices.hidePopup();
}

void WindowDriver::menu(const QStringList& path)
{
    activate();
    QMenuBar* bar = m_window.menuBar();
    QAction* action = actionNamed(bar, path.front());
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->actionGeometry(action).center());
    for (qsizetype level = 1; level < path.size(); ++level) {
        QMenu* open = action->menu();
        waitFor([open] { return open->isVisible(); });
        action = actionNamed(open, path[level]);
        // Newer versions of Qt ignore a click on a menu that the pointer has not moved over.
        const QPoint place = open->actionGeometry(action).center();
        for (int left = 8; left >= 0; --left)
            QTest::mouseMove(open->windowHandle(), place - QPoint(left, 0));
        QTest::mouseClick(open, Qt::LeftButton, {}, place);
    }
}

void WindowDriver::answerFileDialog(const QString& path)
{
    auto* name = dialog<QFileDialog>().findChild<QLineEdit*>("fileNameEdit");
    name->activateWindow();
    name->setFocus();
    waitFor([name] { return name->hasFocus(); });
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
}

QString WindowDriver::answerMessage(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    auto& box = dialog<QMessageBox>();
    QString shown = box.text();
    box.activateWindow();
    waitFor([&box] { return box.isActiveWindow(); });
    const QPointer<QMessageBox> open(&box);
    QTest::keyClick(&box, key, modifiers);
    waitFor([&open] { return open.isNull() || !open->isVisible(); });
    return shown;
}

void WindowDriver::waitFor(const std::function<bool()>& condition)
{
    const QDeadlineTimer deadline(60'000);
    while (!condition()) {
        if (deadline.hasExpired())
            throw std::runtime_error("waited a minute in vain");
        QTest::qWait(1);
    }
}

void WindowDriver::activate()
{
    // Without a window manager, nothing gives the focus back when a dialog or menu closes.
    m_window.activateWindow();
    waitFor([this] { return m_window.isActiveWindow(); });
}

} // namespace knightfall::testing
