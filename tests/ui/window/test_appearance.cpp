// How the window looks: on a small screen, in other colours, and zoomed.

#include "tests/support/painted.h"
#include "tests/support/window_driver.h"
#include "ui/window/explore/sum_page.h"

#include <QAccessible>
#include <QApplication>
#include <QScreen>
#include <QTabBar>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

/// What can be seen, and reached by the Tab key.
QList<QWidget*> controlsOf(const QWidget& window)
{
    QList<QWidget*> controls = window.findChildren<QWidget*>();
    controls.removeIf([](const QWidget* widget) {
        return !widget->isVisible() || (widget->focusPolicy() & Qt::TabFocus) == 0;
    });
    return controls;
}

} // namespace

class TestAppearance : public QObject {
    Q_OBJECT

private slots:
    void theBoardFillsASmallLaptopAndTheWindowFitsASmallerOne()
    {
        // 1366×768 less a panel and a title bar.
        WindowDriver app;
        app.window().resize(1366, 704);
        app.settle();
        const BoardGeometry geometry = app.board().boardGeometry().value();
        QVERIFY2(geometry.rect(geometry.visible()).width() >= 500,
                 qPrintable(QString::number(geometry.side())));

        // 1920×1080 at 200%, likewise.
        app.menu({"Examples", "LeetCode 935"});
        app.choose("Piece", "Leaper");
        app.hover({1, 1});
        app.window().resize(950, 470);
        app.settle();
        QCOMPARE(app.window().size(), QSize(950, 470));
        const QWidget& lastRow = app.find("Shown move");
        QVERIFY(app.window().rect().contains(lastRow.mapTo(&app.window(), lastRow.rect().bottomRight())));
    }

    void theFirstScreenHasAtMostTwentyControlsBesideTheCharts()
    {
        WindowDriver app;
        app.settle();
        const QStringList ofTheChart{"Simulate", "What the chart runs over", "Log scale"};
        int controls = 0;
        for (const QWidget* control : controlsOf(app.window())) {
            if (ofTheChart.contains(control->accessibleName()))
                continue;
            const auto* tabs = qobject_cast<const QTabBar*>(control);
            controls += tabs != nullptr ? tabs->count() : control == &app.board() ? 0 : 1;
        }
        QVERIFY2(controls > 10, qPrintable(QString::number(controls)));
        QVERIFY2(controls <= 20, qPrintable(QString::number(controls)));
    }

    void noControlIsClippedOrCoveredInASmallWindow()
    {
        WindowDriver app;
        app.window().resize(900, 500);
        const std::vector<std::function<void()>> changes{[&] {
                                                             app.hover({2, 2});
                                                         },
                                                         [&] { app.pickTool("Goal"); },
                                                         [&] { app.press(Qt::CTRL | Qt::Key_K); },
                                                         [&] { app.press(Qt::Key_F3); },
                                                         [&] { app.press(Qt::Key_F4); },
                                                         [&] { app.press(Qt::Key_F2); },
                                                         [&] { app.choose("Edge rule", "picks"); },
                                                         [&] {
                                                             app.menu({"Examples", "Gambler's"});
                                                         }};
        for (const auto& change : changes) {
            change();
            app.settle();
            QCOMPARE(app.window().size(), QSize(900, 500));
            QRegion taken;
            for (const QWidget* control : controlsOf(app.window())) {
                const QRect place(control->mapTo(&app.window(), QPoint()), control->size());
                QVERIFY2(control->visibleRegion().boundingRect() == control->rect(),
                         qPrintable(control->accessibleName()));
                QVERIFY2(!taken.intersects(place), qPrintable(control->accessibleName()));
                taken += place;
            }
        }
    }

    void wordsStandOutFromTheirPlatesInBothThemes()
    {
        for (const Theme theme : {Theme::Light, Theme::Dark}) {
            WindowDriver app(Document{{}, {.theme = theme}});
            app.settle();
            app.clickButton("Long run");
            for (const char* name :
                 {"Piece", "Moves", "Pages", "Export PNG", "Map", "Edit board", "Long run", "Table"}) {
                QWidget& control = app.find(name);
                const QImage window = app.window().grab().toImage();
                const auto texts = textsDrawnBy([&](QPainter& painter) { control.render(&painter); });
                QVERIFY2(!texts.empty(), name);
                for (const DrawnText& text : texts) {
                    // Just above the letters.
                    const QColor ground =
                        window.pixelColor(control.mapTo(&app.window(), QPoint(qRound(text.centre.x()), 4)));
                    QVERIFY2(contrastOf(text.color, ground) >= 4.5, name);
                }
            }
        }
    }

    void theSmallestWindowShowsTheWholeAnswerAndTheWholeSum()
    {
        WindowDriver app(Document{{{25, 25}, 100, {12, 12}}});
        app.window().resize(1, 1);
        app.settle();

        const auto& sum = app.find<SumView>("Sum");
        // Nothing arrives on the first square, and eight moves do on the second.
        for (const Square square : {Square{11, 12}, Square{11, 11}}) {
            app.hover(square);
            QCoreApplication::processEvents();

            QVERIFY(!app.find("Answer").geometry().intersects(app.find("Answer detail").geometry()));
            QCOMPARE(sum.height(), qRound(sum.sumLayout().height()));
            QVERIFY(sum.parentWidget()->rect().contains(sum.geometry()));
        }
        QVERIFY(sum.height() > 0);
    }

    void theSmallestWindowNamesEveryMapWhole()
    {
        WindowDriver app;
        app.window().resize(1, 1);
        app.settle();
        const QWidget& maps = app.find("Map");
        QTRY_VERIFY(maps.width() >= maps.sizeHint().width());
    }

    void theSmallestWindowAsksTheWholeQuestion()
    {
        WindowDriver app(Document{{}, {.map = Map::Lifetime}});
        app.window().resize(1, 1);
        app.settle();
        QWidget& box = app.find("Question");
        const std::vector<DrawnText> texts = textsDrawnBy([&](QPainter& painter) { box.render(&painter); });
        QCOMPARE(textIn(texts, box.rect()), "How many moves does it last, on average?");
        // The text starts at the left, so it ends at about twice its centre, which must be short of the
        // arrow.
        QVERIFY(2 * texts.front().centre.x() < box.width() - 16);
    }

    void aScreenReaderHasALabelForEachList()
    {
        WindowDriver app;
        for (const char* name : {"Piece", "Edge rule", "Map", "Unit", "Question"}) {
            const auto labels =
                QAccessible::queryAccessibleInterface(&app.find(name))->relations(QAccessible::Label);
            QCOMPARE(labels.size(), 1);
            QCOMPARE(labels.front().first->text(QAccessible::Name), name);
        }
    }

    void aWordLosesItsRingWithTheFocus()
    {
        WindowDriver app;
        app.settle();
        const QWidget& word = app.find("Moves");
        const auto onScreen = [&] {
            const QRect place(word.mapTo(&app.window(), QPoint()), word.size());
            return app.window().screen()->grabWindow(app.window().winId()).toImage().copy(place);
        };
        const QImage before = onScreen();
        QTest::mouseClick(&app.find("Moves"), Qt::LeftButton);
        QTRY_VERIFY(onScreen() != before);
        app.type("Moves", "20");
        WindowDriver::pointAt(app.board(), {1, 1});
        QTRY_COMPARE(onScreen(), before);
    }

    void quietTextFollowsTheDesktop()
    {
        WindowDriver app;
        const auto restore =
            qScopeGuard([before = QApplication::palette()] { QApplication::setPalette(before); });
        QPalette dark(QColor(0x303030), QColor(0x303030));
        dark.setColor(QPalette::Base, QColor(0x242424));
        dark.setColor(QPalette::Text, Qt::white);
        QApplication::setPalette(dark);
        app.settle();
        for (const char* name : {"Square lead", "Answer detail", "Rule"})
            QVERIFY2(contrastOf(app.find(name).palette().color(QPalette::WindowText), QColor(0x242424)) > 4.5,
                     name);
    }

    void everyScalePaletteAndThemeChangesThePictureOnly()
    {
        WindowDriver app;
        const auto scenario = app.settle().scenario;
        QList<QImage> pictures{app.board().grab().toImage()};
        for (const char* item : {"Colour Scale/Full", "Colour Scale/Log", "Palette/Magma", "Palette/Cividis",
                                 "Palette/Greys", "Lost Mass", "Coordinates/From 0", "Theme/Dark"}) {
            app.menu(QStringList{"View"} + QString(item).split('/'));
            QCOMPARE(app.settle().scenario, scenario);
            const QImage picture = app.board().grab().toImage();
            QVERIFY2(!pictures.contains(picture), item);
            pictures.push_back(picture);
        }
        QVERIFY(pictures.back().pixelColor(1, 1).lightness() < 60);
        app.menu({"View", "Theme", "System"});
        app.settle();
        QCOMPARE(app.board().grab().toImage().pixel(1, 1), pictures.front().pixel(1, 1));
    }

    void theWheelZoomsAndTheMiddleButtonPans()
    {
        WindowDriver app(Document{{{400, 400}, 30}});
        app.settle();
        const auto side = [&] { return app.board().boardGeometry().value().side(); };
        const double fitted = side();
        const QPoint pointer = app.centreOf({190, 215});
        QWheelEvent wheel(pointer, app.board().mapToGlobal(pointer), {}, {0, 1800}, {}, {}, Qt::NoScrollPhase,
                          false);
        QApplication::sendEvent(&app.board(), &wheel);
        QCOMPARE_GT(side(), 30);
        QCOMPARE_LT((app.centreOf({190, 215}) - pointer).manhattanLength(), side());

        for (const auto& [button, keys] :
             {std::pair{Qt::MiddleButton, Qt::NoModifier}, {Qt::LeftButton, Qt::ControlModifier}}) {
            const QPoint before = app.centreOf({190, 215});
            QTest::mousePress(&app.board(), button, keys, pointer);
            QTest::mouseMove(&app.board(), pointer + QPoint(50, -30));
            QTest::mouseRelease(&app.board(), button, keys, pointer + QPoint(50, -30));
            QCOMPARE(app.centreOf({190, 215}) - before, QPoint(50, -30));
        }
        QCOMPARE(app.scenario().start, (Square{200, 200}));
        app.press(Qt::CTRL | Qt::Key_0);
        QCOMPARE(side(), fitted);
        app.press(Qt::CTRL | Qt::Key_Plus);
        QVERIFY(side() > fitted);

        const double before = side();
        QNativeGestureEvent pinch(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2, pointer,
                                  pointer, pointer, 1.0, {});
        QApplication::sendEvent(&app.board(), &pinch);
        QVERIFY(side() > 1.5 * before);
        app.press(Qt::CTRL | Qt::Key_Minus);
        QVERIFY(side() < 1.5 * before);
    }
};

QTEST_MAIN(TestAppearance)
#include "test_appearance.moc"
