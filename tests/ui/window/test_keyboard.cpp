// The keys that work as in any program: Tab, Enter in a list, and F1.

#include "tests/support/checks.h"
#include "tests/support/window_driver.h"

#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QListWidget>
#include <QMenu>
#include <QMenuBar>
#include <QTextBrowser>

using namespace knightfall;
using namespace knightfall::testing;

class TestKeyboard : public QObject {
    Q_OBJECT

private slots:
    void tabVisitsNamedControlsInReadingOrder()
    {
        WindowDriver app;
        app.find("Piece").setFocus();
        QStringList names;
        do {
            names.push_back(QApplication::focusWidget()->accessibleName());
            app.press(Qt::Key_Tab);
        } while (names.size() < 60 && !app.find("Piece").hasFocus());
        QVERIFY2(!names.contains(""), qPrintable(names.join(", ")));
        qsizetype last = -1;
        for (const char* name : {"Piece", "Board size", "Start", "Moves", "Edge rule", "Pages", "Export PNG",
                                 "Map", "Unit", "Edit board", "Board", "Question", "Chart", "Table",
                                 "Long run", "Simulate", "Play", "Shown move"})
            QVERIFY2(std::exchange(last, names.indexOf(name)) < names.indexOf(name),
                     qPrintable(names.join(", ")));

        app.find("Next Move").setFocus();
        app.press(Qt::Key_Space);
        QCOMPARE_EQ(app.settle().move(), 5);
        QVERIFY(!app.session().player.isPlaying());
        // Esc drops what was typed, and hands the keys back to the walk.
        app.find("Moves").setFocus();
        app.press(Qt::Key_7);
        app.press(Qt::Key_Escape);
        QCOMPARE(app.scenario().moves, 20);
        app.press(Qt::Key_Space);
        QVERIFY(app.session().player.isPlaying());
    }

    void enterInAnOpenListOnlyChooses()
    {
        WindowDriver app;
        app.hover({2, 2});
        auto& unit = app.find<QComboBox>("Unit");
        QTest::mouseClick(&unit, Qt::LeftButton);
        WindowDriver::waitFor([&] { return unit.view()->isVisible(); });
        QTest::keyClick(unit.view(), Qt::Key_Down);
        QTest::keyClick(unit.view(), Qt::Key_Return);
        QCOMPARE(app.text("Answer"), "0.4829");
        QCOMPARE(app.scenario().start, (Square{4, 4}));
    }

    void theMenusHaveAtMost45EntriesBesideTheExamples()
    {
        WindowDriver app;
        qsizetype entries = 0;
        const QList<QAction*> menus = app.window().menuBar()->actions();
        for (const QAction* menu : menus) {
            if (menu->isVisible() && menu->text() != "E&xamples")
                entries += std::ranges::count_if(menu->menu()->actions(), [](const QAction* item) {
                    return item->isVisible() && !item->isSeparator();
                });
        }
        QVERIFY2(entries > 20, qPrintable(QString::number(entries)));
        QVERIFY2(entries <= 45, qPrintable(QString::number(entries)));
    }

    void newStartsAgainFromTheFirstScreen()
    {
        WindowDriver app;
        app.menu({"Examples", "A king"});
        app.press(Qt::CTRL | Qt::Key_N);
        QCOMPARE(app.text("Answer"), "48.29%");
        QCOMPARE(app.text("Title"), "");
    }

    void checkHasNoButtonToExport()
    {
        WindowDriver app;
        app.press(Qt::Key_F4);
        QVERIFY(!app.find("Export PNG").isVisible());
        app.press(Qt::Key_F2);
        QVERIFY(app.find("Export PNG").isVisible());
    }

    void f1OpensTheManualWithEveryPage()
    {
        WindowDriver app;
        app.press(Qt::Key_F1);
        auto& pages = app.find<QListWidget>("Pages");
        QCOMPARE(pages.currentItem()->text(), "Keys");
        QCOMPARE(pages.count(), QDir(KNIGHTFALL_SOURCE "/resources/manual").entryList({"*.md"}).size());
        for (int row = 0; row < pages.count(); ++row) {
            QTest::mouseClick(pages.viewport(), Qt::LeftButton, {},
                              pages.visualItemRect(pages.item(row)).center());
            QVERIFY(app.find<QTextBrowser>("Page").toPlainText().startsWith(pages.item(row)->text() + '\n'));
        }
        app.menu({"Help", "About"});
        VERIFY_CONTAINS(app.answerMessage(), "Knightfall " KNIGHTFALL_VERSION);
    }
};

QTEST_MAIN(TestKeyboard)
#include "test_keyboard.moc"
