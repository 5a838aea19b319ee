// The slider of the moves: its track, and the mass in flight while it is dragged.

#include "tests/support/checks.h"
#include "tests/support/painted.h"
#include "tests/support/plain_model.h"
#include "tests/support/window_driver.h"
#include "ui/window/explore/move_slider.h"

#include <QLineEdit>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

MoveSlider& sliderOf(WindowDriver& app)
{
    app.settle();
    return app.find<MoveSlider>("Shown move");
}

/// The share of the track's height that has that colour.
double shareOf(MoveSlider& slider, double place, const QColor& color)
{
    const QImage image = slider.grab().toImage();
    const QPoint middle = slider.pointAt(place);
    constexpr int height = 28;
    int found = 0;
    for (int y = 1; y <= height; ++y)
        found += distanceOf(image.pixelColor(middle.x(), y), color) < 60 ? 1 : 0;
    return static_cast<double>(found) / height;
}

} // namespace

class TestSlider : public QObject {
    Q_OBJECT

private slots:
    void theTrackShowsWhatIsOnTheBoardAndWhatIsLost()
    {
        WindowDriver app(Document{{}, {}, 10});
        const Colors colors = Style({}, 1).colors();
        // 989/2048 is left after move 4.
        QVERIFY(std::abs(shareOf(sliderOf(app), 4, colors.onBoard) - 0.483) < 0.06);
        QVERIFY(std::abs(shareOf(sliderOf(app), 4, colors.lostEarlier) - 0.517) < 0.06);
        QCOMPARE(shareOf(sliderOf(app), 15, colors.lostEarlier), 0);
        app.choose("Edge rule", "wraps");
        QCOMPARE(shareOf(sliderOf(app), 4, colors.lostEarlier), 0);
    }

    void theTrackHasABandForWhatIsReached()
    {
        // Half of a fair walk from the middle of three squares ends on either side.
        WindowDriver app(Document{{.board = {1, 3},
                                   .moves = 4,
                                   .start = {0, 1},
                                   .goals = {{0, 2}},
                                   .steps = {{0, -1}, {0, 1}},
                                   .traps = {{0, 0}}}});
        QVERIFY(std::abs(shareOf(sliderOf(app), 2, Style({}, 1).colors().reached) - 0.5) < 0.06);
    }

    void aDragHoldsTheMassInFlightInBothDirections()
    {
        const Scenario corner{.start = {7, 0}};
        WindowDriver app(Document{corner, {}, 0});
        MoveSlider& slider = sliderOf(app);
        const auto percentAt = [&](double place) {
            QTest::mouseMove(&slider, slider.pointAt(place));
            return app.text("Answer").chopped(1).toDouble();
        };
        QTest::mousePress(&slider, Qt::LeftButton, {}, slider.pointAt(0));
        // The headline is that of the move under way, and one line says that it is.
        QCOMPARE(percentAt(0.45), 25);
        QWidget& ledger = app.find("What the move did");
        VERIFY_CONTAINS(
            textIn(textsDrawnBy([&](QPainter& painter) { ledger.render(&painter); }), ledger.rect()),
            "Move 1: 75% is leaving, 100% → 25%");
        const QImage earlyPicture = app.board().grab().toImage();
        std::set<Square> landings;
        for (const Parcel& parcel : app.board().parcels())
            landings.insert(parcel.to);
        const std::vector<Square> expected = plainLandings(corner, corner.start);
        QCOMPARE(landings, std::set(expected.begin(), expected.end()));

        QCOMPARE(percentAt(0.7), 25);
        QVERIFY(app.board().grab().toImage() != earlyPicture);
        QCOMPARE(percentAt(1), 25);
        QVERIFY(app.board().parcels().empty());
        QCOMPARE(percentAt(0.45), 25);
        QCOMPARE(app.board().grab().toImage(), earlyPicture);

        QTest::mouseRelease(&slider, Qt::LeftButton, {}, slider.pointAt(0.45));
        QCOMPARE(app.text("Answer"), "100%");
        QTRY_VERIFY(app.board().parcels().empty());
    }

    void withoutMotionADragSteps()
    {
        WindowDriver app(Document{{.start = {7, 0}}, {}, 0});
        app.menu({"View", "Animate"});
        MoveSlider& slider = sliderOf(app);
        QTest::mousePress(&slider, Qt::LeftButton, {}, slider.pointAt(0));
        QTest::mouseMove(&slider, slider.pointAt(0.7));
        QCOMPARE(app.text("Answer"), "25%");
        QVERIFY(app.board().parcels().empty());
        QTest::mouseRelease(&slider, Qt::LeftButton, {}, slider.pointAt(0.7));
    }

    void theMoveCanBeTyped()
    {
        WindowDriver app;
        MoveSlider& slider = sliderOf(app);
        const auto enter = [&](const QString& text) {
            QTest::keyClicks(QApplication::focusWidget(), text);
            app.press(Qt::Key_Return);
        };
        QTest::mouseClick(&slider, Qt::LeftButton, {}, slider.tag().center());
        enter("17");
        QCOMPARE(app.settle().move(), 17);
        QCOMPARE(slider.value(), 17);
        app.press(Qt::CTRL | Qt::Key_G);
        enter("25");
        VERIFY_CONTAINS(app.text("Notice"), "The move '25'");
        QCOMPARE_EQ(app.settle().move(), 17);
        QVERIFY(!app.find<QLineEdit>("Move").isVisible());
    }
};

QTEST_MAIN(TestSlider)
#include "test_slider.moc"
