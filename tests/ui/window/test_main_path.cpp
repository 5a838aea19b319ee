// The main path: launch, choose a start, scrub through the moves, and export a picture.

#include "tests/support/checks.h"
#include "tests/support/plain_model.h"
#include "tests/support/window_driver.h"
#include "ui/files/document_reader.h"
#include "ui/window/explore/introduction.h"
#include "ui/window/explore/move_slider.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>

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
        QCOMPARE_EQ(QApplication::activeModalWidget(), nullptr);
        QVERIFY(!app.window().windowIcon().isNull());
    }

    void aFirstLaunchPlaysFromMoveZeroAndStops()
    {
        WindowDriver app;
        QVERIFY(Preferences(app.file("none")).resume().isFirstLaunch);
        app.window().introduce();
        QCOMPARE(app.text("Answer"), "100%");
        WindowDriver::waitFor([&] { return app.window().findChild<Introduction*>() == nullptr; });
        QCOMPARE(app.settle().move(), 4);

        app.window().introduce();
        app.click({0, 0});
        WindowDriver::waitFor([&] { return app.window().findChild<Introduction*>() == nullptr; });
        QCOMPARE(app.settle().move(), 0);
        app.window().remember();
        QVERIFY(!Preferences(app.file("settings")).resume().isFirstLaunch);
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

    void aClickSetsTheStartAndKeepsTheMove()
    {
        WindowDriver app(Document{{}, {}, 2});
        app.click({0, 0});
        QCOMPARE(app.text("Answer"), "18.75%");
        QCOMPARE(app.find<QLineEdit>("Start").text(), "a8");
        QCOMPARE(app.text("Case"), "n = 8, k = 2, row = 0, column = 0");
        app.click({-1, 3});
        QCOMPARE(app.scenario().start, (Square{0, 0}));
    }

    void draggingMovesTheStartLive()
    {
        WindowDriver app(Document{{}, {}, 2});
        QTest::mousePress(&app.board(), Qt::LeftButton, {}, app.centreOf({0, 0}));
        QTest::mouseMove(&app.board(), app.centreOf({1, 1}));
        QCOMPARE(app.text("Answer"), "37.5%");
        QTest::mouseRelease(&app.board(), Qt::LeftButton, {}, app.centreOf({1, 1}));
    }

    void thePictureFollowsTheSliderWhileItIsDragged()
    {
        WindowDriver app;
        auto& slider = app.find<MoveSlider>("Shown move");
        QTest::mousePress(&slider, Qt::LeftButton, {}, slider.pointAt(15));
        QCOMPARE(app.settle().move(), 15);
        const auto e4 = [&] {
            return app.board().grab().toImage().pixelColor(app.centreOf({4, 4}) + QPoint(25, 25));
        };
        const QColor empty = e4();
        QTest::mouseMove(&slider, slider.pointAt(4));
        QCOMPARE(app.text("Answer"), "48.29%");
        // The start is empty after an odd move, and the fullest square after move 4.
        QCOMPARE_GT(empty.lightness(), 240);
        QCOMPARE_LT(e4().lightness(), 110);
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
             {std::pair{"Next Move", 1}, {"Next Move", 2}, {"Previous Move", 1}}) {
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
        app.type("Board size", "25");
        QCOMPARE(app.scenario().start, (Square{4, 4}));
        app.type("Moves", "100");
        app.type("Start", "12, 12");
        QCOMPARE(app.text("Answer"), "4.743%");
        app.type("Board size", "5 x 25");
        QCOMPARE(app.scenario().start, (Square{4, 12}));
        // Enter has handed the keys back to the walk.
        app.press(Qt::Key_Left);
        QCOMPARE(app.settle().move(), 99);
        app.type("Board size", "8");
        app.type("Start", "B1");
        QCOMPARE(app.scenario().start, (Square{7, 1}));
    }

    void aJobPastTheLimitIsRefusedAndNothingChanges()
    {
        WindowDriver app(Document{{{2048, 2048}, 2}});
        app.type("Moves", "20000");
        VERIFY_CONTAINS(app.text("Notice"), "limit of 5e10");
        QCOMPARE(app.find<QLineEdit>("Moves").text(), "2");
    }

    void quickPlayKeepsToOneColourAndStopsAtTheEnd()
    {
        WindowDriver app;
        std::set<int> shown;
        connect(&app.session().view, &WalkView::pictureChanged, this,
                [&] { shown.insert(app.session().view.picture()->frame.move()); });
        app.menu({"Walk", "Speed", "30 "});
        app.press(Qt::Key_Space);
        QVERIFY(app.session().player.isPlaying());
        WindowDriver::waitFor([&] { return !app.session().player.isPlaying(); });
        app.settle();
        shown.erase(4);
        QCOMPARE(shown, std::set({6, 8, 10, 12, 14, 16, 18, 20}));

        app.menu({"Walk", "Speed", "1 "});
        app.clickButton("Play");
        QCOMPARE(app.session().view.move(), 0);
        app.clickButton("Pause");
        QVERIFY(!app.session().player.isPlaying());
    }

    void aStepShowsMassTravellingUnlessThatIsTurnedOff()
    {
        WindowDriver app(Document{{}, {}, 0});
        app.settle();
        std::set<Square> landings;
        connect(&app.session().view, &WalkView::pictureChanged, this, [&] {
            for (const Parcel& parcel : app.board().parcels())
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

    void theButtonExportsWhatIsShown()
    {
        WindowDriver app;
        app.click({1, 6});
        app.clickButton("Export PNG");
        VERIFY_CONTAINS(app.dialog<QFileDialog>().selectedFiles().value(0), "/knight-8x8-g7-move-4.png");
        app.answerFileDialog(app.file("p0.25"));
        QTRY_VERIFY_WITH_TIMEOUT(app.text("Notice").startsWith("Exported"), 30'000);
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
        QTRY_VERIFY_WITH_TIMEOUT(app.text("Notice").startsWith("Exported"), 30'000);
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
};

QTEST_MAIN(TestMainPath)
#include "test_main_path.moc"
