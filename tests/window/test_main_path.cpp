#include "tests/support/checks.h"
#include "tests/support/painted.h"
#include "tests/support/plain_model.h"
#include "tests/support/window_driver.h"
#include "ui/window/panels/sum_page.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QListWidget>
#include <QSlider>
#include <QSpinBox>
#include <QTabBar>
#include <QTextBrowser>
#include <QToolButton>

using namespace knightfall;
using namespace knightfall::testing;

class TestMainPath : public QObject {
    Q_OBJECT

private slots:
    void itOpensOnAWalkWorthLookingAt()
    {
        WindowDriver app;
        QCOMPARE(app.scenario(), (Scenario{{8, 8}, 20, {4, 4}}));
        QCOMPARE(app.settle().move(), 4);
        VERIFY_CONTAINS(app.text("Hint"), "Click a square");
        QVERIFY(QApplication::activeModalWidget() == nullptr && !app.window().windowIcon().isNull());
    }

    void theBoardFillsASmallLaptopAndTheWindowFitsASmallerOne()
    {
        // 1366×768 less a panel and a title bar.
        WindowDriver app;
        app.window().resize(1366, 704);
        app.settle();
        const BoardGeometry geometry = app.board().boardGeometry().value();
        QVERIFY2(geometry.rect(geometry.visible()).width() >= 440,
                 qPrintable(QString::number(geometry.side())));

        // 1920×1080 at 200%, likewise.
        app.menu({"Examples", "The phone"});
        app.choose("Piece", "Leaper");
        app.hover({1, 1});
        app.window().resize(950, 470);
        app.settle();
        QCOMPARE(app.window().size(), QSize(950, 470));
        const QWidget& lastRow = app.find("Hint");
        QVERIFY(app.window().rect().contains(lastRow.mapTo(&app.window(), lastRow.rect().bottomRight())));
    }

    void theSmallestWindowShowsTheWholeAnswerAndTheWholeSum()
    {
        WindowDriver app(Document{{{25, 25}, 100, {12, 12}}});
        app.window().resize(1, 1);
        app.settle();
        const QWidget& shares = app.find("Shares");
        const auto& sum = app.find<SumView>("Sum");
        // Nothing arrives on the first square, and eight moves do on the second.
        for (const Square square : {Square{11, 12}, Square{11, 11}}) {
            app.hover(square);
            QCoreApplication::processEvents();
            QVERIFY(shares.parentWidget()->rect().contains(shares.geometry()));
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
        // The text starts at the left, and the arrow takes the last 20 pixels.
        QVERIFY(2 * texts.front().centre.x() < box.width() - 16);
    }

    void aClickOnAPictureThatIsOutOfDateMeansTheSquareThatWasSeen()
    {
        WindowDriver app;
        app.settle();
        const QPointF inside = app.centreOf({1, 2});
        const QPointF outside = app.centreOf({7, 7});
        app.session().document.edit({{4, 4}, 20, {0, 0}}, "Edit");
        // Sent directly, so that the new picture cannot arrive first.
        for (const QPointF point : {inside, outside}) {
            for (const QEvent::Type type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease}) {
                QMouseEvent event(type, point, point, Qt::LeftButton,
                                  type == QEvent::MouseButtonPress ? Qt::LeftButton : Qt::NoButton, {});
                QApplication::sendEvent(&app.board(), &event);
            }
        }
        QCOMPARE(app.scenario(), (Scenario{{4, 4}, 20, {1, 2}}));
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
        for (const char* name : {"Square lead", "Answer detail", "Start name"})
            QVERIFY2(contrastOf(app.find(name).palette().color(QPalette::WindowText), QColor(0x242424)) > 4.5,
                     name);
    }

    void aClickSetsTheStartAndKeepsTheMove()
    {
        WindowDriver app(Document{.at = 2});
        app.click({0, 0});
        QCOMPARE(app.text("Answer"), "18.75%");
        QCOMPARE(app.text("Start name"), "= a8");
        app.click({-1, 3});
        QCOMPARE(app.scenario().start, (Square{0, 0}));
    }

    void draggingMovesTheStartLive()
    {
        WindowDriver app(Document{.at = 2});
        QTest::mousePress(&app.board(), Qt::LeftButton, {}, app.centreOf({0, 0}));
        QTest::mouseMove(&app.board(), app.centreOf({1, 1}));
        QCOMPARE(app.text("Answer"), "37.5%");
        QTest::mouseRelease(&app.board(), Qt::LeftButton, {}, app.centreOf({1, 1}));
    }

    void thePictureFollowsTheSliderWhileItIsDragged()
    {
        WindowDriver app;
        auto& slider = app.find<QSlider>("Shown move");
        QTest::mousePress(&slider, Qt::LeftButton, {}, {slider.width() * 3 / 4, 10});
        QCOMPARE(app.settle().move(), 15);
        const auto e4 = [&] {
            return app.board().grab().toImage().pixelColor(app.centreOf({4, 4}) + QPoint(25, 25));
        };
        const QColor empty = e4();
        QTest::mouseMove(&slider, {slider.width() / 5, 10});
        QCOMPARE(app.text("Answer"), "48.29%");
        // The start is empty after an odd move, and the fullest square after move 4.
        QVERIFY(empty.lightness() > 240 && e4().lightness() < 110);
        QTest::mouseRelease(&slider, Qt::LeftButton);
    }

    void keysAndButtonsStepAndJump()
    {
        WindowDriver app;
        for (const auto& [key, move] : {std::pair{Qt::Key_Right, 5},
                                        {Qt::Key_End, 20},
                                        {Qt::Key_Right, 20},
                                        {Qt::Key_Left, 19},
                                        {Qt::Key_Home, 0}}) {
            app.press(key);
            QCOMPARE(app.settle().move(), move);
        }
        for (const auto& [button, move] :
             {std::pair{"Next Move", 1}, {"Last Move", 20}, {"Previous Move", 19}, {"First Move", 0}}) {
            app.clickButton(button);
            QCOMPARE(app.settle().move(), move);
        }
        for (const Qt::Key key :
             {Qt::Key_Up, Qt::Key_Up, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right})
            app.press(Qt::SHIFT | key);
        QCOMPARE(app.scenario().start, (Square{2, 7}));
    }

    void theScenarioCanBeTyped()
    {
        WindowDriver app;
        app.type("Rows", "25");
        app.type("Columns", "25");
        QCOMPARE(app.scenario().start, (Square{4, 4}));
        app.type("Moves", "100");
        app.type("Start row", "12");
        app.type("Start column", "12");
        QCOMPARE(app.text("Answer"), "4.743%");
        app.type("Rows", "5");
        QCOMPARE(app.scenario().start, (Square{4, 12}));
        // Enter has handed the keys back to the walk.
        app.press(Qt::Key_Left);
        QCOMPARE(app.settle().move(), 99);
        app.type("Move", "7");
        QCOMPARE(app.settle().move(), 7);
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

    void aJobPastTheLimitIsRefusedAndNothingChanges()
    {
        WindowDriver app(Document{{{2048, 2048}, 2}});
        app.type("Moves", "20000");
        VERIFY_CONTAINS(app.text("Hint"), "limit of 5e10");
        QCOMPARE(app.find<QSpinBox>("Moves").value(), 2);
    }

    void quickPlayKeepsToOneColourAndStopsAtTheEnd()
    {
        WindowDriver app;
        std::set<int> shown;
        connect(&app.session().view, &WalkView::pictureChanged, this,
                [&] { shown.insert(app.session().view.picture()->frame.move()); });
        app.choose("Speed", "30");
        app.press(Qt::Key_Space);
        QVERIFY(app.session().player.isPlaying());
        WindowDriver::waitFor([&] { return !app.session().player.isPlaying(); });
        app.settle();
        shown.erase(4);
        QCOMPARE(shown, std::set({6, 8, 10, 12, 14, 16, 18, 20}));

        app.choose("Speed", "1 move");
        app.clickButton("Play");
        QCOMPARE(app.session().view.move(), 0);
        app.clickButton("Pause");
        QVERIFY(!app.session().player.isPlaying());
    }

    void aStepShowsMassTravellingUnlessThatIsTurnedOff()
    {
        WindowDriver app(Document{.at = 0});
        app.settle();
        std::set<Square> landings;
        connect(&app.session().view, &WalkView::pictureChanged, this, [&] {
            for (const Parcel& parcel : app.board().transition().parcels())
                landings.insert(parcel.to);
        });
        app.press(Qt::Key_Right);
        app.settle();
        const std::vector<Square> expected = plainLandings({}, {4, 4});
        QCOMPARE(std::exchange(landings, {}), std::set(expected.begin(), expected.end()));
        app.menu({"View", "Animate"});
        app.press(Qt::Key_Right);
        app.settle();
        QVERIFY(landings.empty());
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

    void ctrlEExportsWhatIsShown()
    {
        WindowDriver app;
        app.click({1, 6});
        app.press(Qt::CTRL | Qt::Key_E);
        VERIFY_CONTAINS(app.dialog<QFileDialog>().selectedFiles().value(0), "/knight-8x8-g7-move-4.png");
        app.answerFileDialog(app.file("p0.25"));
        QTRY_VERIFY_WITH_TIMEOUT(app.text("Hint").startsWith("Exported"), 30'000);
        QCOMPARE(loadDocument(app.file("p0.25.png")).document, (Document{{{8, 8}, 20, {1, 6}}, {}, 4}));
        QCOMPARE(QImage(app.file("p0.25.png")).width(), 1600);

        app.press(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
        QCOMPARE(QApplication::clipboard()->image(), QImage(app.file("p0.25.png")));
    }

    void aTypedSuffixChoosesTheFormat()
    {
        WindowDriver app;
        app.press(Qt::CTRL | Qt::Key_E);
        app.answerFileDialog(app.file("x.svg"));
        QTRY_VERIFY_WITH_TIMEOUT(app.text("Hint").startsWith("Exported"), 30'000);
        QCOMPARE(everythingIn(app.file("")).filter("x."), QStringList{"x.svg"});
        VERIFY_CONTAINS(readFile(app.file("x.svg")), "<svg");
    }

    void anExportAsksBeforeItReplacesAndReportsAFailure()
    {
        WindowDriver app;
        writeFile(app.file("<b>old.png"), "precious");
        app.press(Qt::CTRL | Qt::Key_E);
        app.answerFileDialog(app.file("<b>old"));
        QCOMPARE(app.answerMessage(), "<b>old.png already exists. Replace it?");
        QCOMPARE(readFile(app.file("<b>old.png")), "precious");

        // After a no, the file dialog is back.
        app.answerFileDialog(app.file("<b>old"));
        app.answerMessage(Qt::Key_Y, Qt::AltModifier);
        QTRY_VERIFY_WITH_TIMEOUT(readFile(app.file("<b>old.png")).startsWith("\x89PNG"), 30'000);

        app.press(Qt::CTRL | Qt::Key_E);
        app.answerFileDialog(app.file("nowhere/new.png"));
        VERIFY_CONTAINS(app.answerMessage(), "the folder does not exist");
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
        QVERIFY(side() > 30 && (app.centreOf({190, 215}) - pointer).manhattanLength() < side());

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
        app.menu({"View", "Zoom Out"});
        QVERIFY(side() < 1.5 * before);
    }

    void tabVisitsNamedControlsInReadingOrder()
    {
        WindowDriver app;
        app.find("Rows").setFocus();
        QStringList names;
        do {
            names.push_back(QApplication::focusWidget()->accessibleName());
            app.press(Qt::Key_Tab);
        } while (names.size() < 60 && !app.find("Rows").hasFocus());
        QVERIFY2(!names.contains(""), qPrintable(names.join(", ")));
        qsizetype last = -1;
        for (const char* name : {"Rows", "Columns", "Moves", "Start row", "Piece", "Edge rule", "Map", "Unit",
                                 "Board", "Question", "Details", "Play", "Shown move", "Speed"})
            QVERIFY2(std::exchange(last, names.indexOf(name)) < names.indexOf(name),
                     qPrintable(names.join(", ")));

        app.find("Next Move").setFocus();
        app.press(Qt::Key_Space);
        QVERIFY(app.settle().move() == 5 && !app.session().player.isPlaying());
        app.find("Rows").setFocus();
        app.press(Qt::Key_Space);
        QVERIFY(app.session().player.isPlaying());
    }

    void f1OpensTheManualWithEveryPage()
    {
        WindowDriver app;
        app.press(Qt::Key_F1);
        auto& pages = app.find<QListWidget>("Pages");
        QCOMPARE(pages.count(), QDir(KNIGHTFALL_SOURCE "/resources/manual").entryList({"*.md"}).size());
        for (int row = 0; row < pages.count(); ++row) {
            QTest::mouseClick(pages.viewport(), Qt::LeftButton, {},
                              pages.visualItemRect(pages.item(row)).center());
            QVERIFY(app.find<QTextBrowser>("Page").toPlainText().startsWith(pages.item(row)->text() + '\n'));
        }
        app.menu({"Help", "About"});
        VERIFY_CONTAINS(app.answerMessage(), "Knightfall " KNIGHTFALL_VERSION);
    }

    void theNextLaunchGoesOnWhereThisOneStopped()
    {
        const QTemporaryDir folder;
        Document left;
        {
            WindowDriver app({}, folder.filePath("settings.ini"));
            app.window().resize(790, 700);
            app.click({2, 3});
            app.menu({"View", "Palette", "Magma"});
            app.menu({"View", "Animate"});
            app.choose("Speed", "10");
            left = app.session().view.toDocument();
            app.press(Qt::CTRL | Qt::Key_Q);
            QVERIFY(!app.window().isVisible());
        }
        WindowDriver app({}, folder.filePath("settings.ini"));
        QCOMPARE(app.session().view.toDocument(), left);
        QCOMPARE(app.window().height(), 700);
        QVERIFY(!app.session().view.hasMotion() && app.session().player.speed() == 10);
    }
};

QTEST_MAIN(TestMainPath)
#include "test_main_path.moc"
