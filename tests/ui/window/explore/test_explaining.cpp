#include "tests/support/checks.h"
#include "tests/support/window_driver.h"
#include "ui/paint/chart_painter.h"
#include "ui/window/explore/chart_view.h"
#include "ui/window/explore/sum_page.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QToolTip>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

Document textbook()
{
    return {{{3, 3}, 2, {0, 0}}};
}

QString sumOf(WindowDriver& app)
{
    app.settle();
    return app.find("Sum").accessibleDescription();
}

/// On screen, near the square's corner.
QColor colorOf(WindowDriver& app, Square square)
{
    const QRectF rect = app.board().boardGeometry().value().rect(square);
    return app.board().grab().toImage().pixelColor(
        (rect.bottomLeft() + QPointF(rect.width(), -rect.height()) * 0.12).toPoint());
}

} // namespace

class TestExplaining : public QObject {
    Q_OBJECT

private slots:
    void pointingAtAPileGivesItsAmount()
    {
        WindowDriver app(Document{{.start = {7, 0}}, {}, 1});
        app.hover({7 + 2, 1});
        VERIFY_CONTAINS(app.text("Square notes"), "The pile beside b1 holds 12.5%.");
        // Two moves land beyond the corner, and each side gets half of both.
        app.hover({7 + 1, -2});
        VERIFY_CONTAINS(app.text("Square notes"), "the piles beside a1, which hold 12.5% and 12.5%.");
    }

    void aClickOnTheKeyFitsTheColoursAndAnotherFixesThem()
    {
        WindowDriver app(Document{{}, {}, 20});
        for (const bool fits : {true, false}) {
            app.settle();
            QTest::mouseClick(&app.find("Key"), Qt::LeftButton);
            app.settle();
            const Heatmap& heatmap = app.session().view.picture()->heatmap;
            QCOMPARE(heatmap.range.place(heatmap.field->peak()) > 0.99, fits);
        }
    }

    void hoveringExplainsASquareInBothDirections()
    {
        WindowDriver app(textbook());
        app.hover({0, 0});
        QCOMPARE(app.text("Square title"), "(0,0) after move 2");
        QCOMPARE(sumOf(app), "(12.5% + 12.5%) ÷ 8 = 3.13%");

        app.clickButton("Goes to");
        QCOMPARE(sumOf(app), "3.13% ÷ 8 = 0.391%");
        VERIFY_CONTAINS(app.text("Square notes"), "Lost by 6 of the 8");
        app.hover({-1, 1});
        QCOMPARE(app.text("Square title"), "Off the board at (−1,1) after move 2");
        QCOMPARE(sumOf(app), "12.5% ÷ 8 = 1.56%");
    }

    void theBoardRecedesOnlyWhileItIsPointedAt()
    {
        WindowDriver app;
        app.settle();
        const QColor full = colorOf(app, {3, 3});
        app.hover({2, 2});
        QVERIFY(colorOf(app, {3, 3}).lightness() > full.lightness() + 60);
        WindowDriver::pointAt(app.find("Shown move"), {5, 5});
        QCOMPARE(colorOf(app, {3, 3}), full);
        QCOMPARE(app.text("Square title"), "c6 after move 4");

        // A click is for seeing the new picture.
        app.hover({2, 2});
        app.click({2, 2});
        QVERIFY(!app.session().inspector.hasAttention());
    }

    void pointingAtATermLightsItsSquare()
    {
        WindowDriver app;
        app.hover({2, 2});
        app.settle();
        const auto& sum = app.find<SumView>("Sum");
        QVERIFY(sum.sumLayout().fontSize() >= 18);
        WindowDriver::pointAt(sum, sum.sumLayout().rectOf({4, 3}).center().toPoint());
        QCOMPARE(colorOf(app, {4, 3}), Style({}, 1).colors().lit);
        WindowDriver::pointAt(sum, sum.sumLayout().rectOf({0, 1}).center().toPoint());
        QCOMPARE_EQ(colorOf(app, {0, 1}), Style({}, 1).colors().lit);
        QCOMPARE_NE(colorOf(app, {4, 3}), colorOf(app, {0, 1}));
    }

    void thePinButtonPinsTheSquareThatWasPointedAt()
    {
        WindowDriver app;
        app.hover({3, 3});
        app.settle();
        WindowDriver::pointAt(app.find("Pin"), {5, 5});
        app.clickButton("Pin");
        QVERIFY(app.session().inspector.isPinned());
        QCOMPARE_EQ(app.session().inspector.square(), (Square{3, 3}));
    }

    void noOldValueLingersOverANewBoard()
    {
        WindowDriver app;
        app.hover({0, 0});
        QHelpEvent help(QEvent::ToolTip, app.centreOf({0, 0}), {});
        QApplication::sendEvent(&app.board(), &help);
        QVERIFY(!QToolTip::isVisible());
        app.press(Qt::CTRL | Qt::Key_2);
        QCOMPARE(app.text("Square title"), "Lasting 4 moves from a8");
        app.menu({"Examples", "The 3×3"});
        QCOMPARE(app.text("Square title"), "");
    }

    void aPinnedSquareStaysExplained()
    {
        WindowDriver app(textbook());
        app.click({1, 2}, Qt::RightButton);
        app.hover({2, 2});
        app.press(Qt::Key_Left);
        QCOMPARE(sumOf(app), "100% ÷ 8 = 12.5%");
        app.press(Qt::CTRL | Qt::Key_Down);
        app.press(Qt::CTRL | Qt::Key_Left);
        QCOMPARE(app.text("Square title"), "(2,1) after move 1");
        app.press(Qt::Key_Return);
        QCOMPARE(app.scenario().start, (Square{2, 1}));
        app.clickButton("Pin");
        QVERIFY(!app.session().inspector.isPinned());
        app.press(Qt::Key_P);
        app.press(Qt::Key_T);
        VERIFY_CONTAINS(app.text("Square lead"), "On the next move");
        app.press(Qt::Key_F);
        QVERIFY(app.session().inspector.isPinned());
        QCOMPARE_EQ(app.session().inspector.flow(), Flow::Sources);
    }

    void draggingInTheChartScrubs()
    {
        WindowDriver app;
        app.settle();
        auto& chart = *app.window().findChild<ChartView*>();
        QTest::mousePress(&chart, Qt::LeftButton, {}, {2, 80});
        QCOMPARE(app.settle().move(), 0);
        QTest::mouseMove(&chart, {chart.width() - 2, 80});
        QTest::mouseRelease(&chart, Qt::LeftButton, {}, {chart.width() - 2, 80});
        QCOMPARE(app.settle().move(), 20);

        // 0.49% is 2.3 powers of ten down an axis that has three.
        app.clickButton("Log scale");
        app.settle();
        const ChartPlot plot = ChartLayout(app.session().view.pictures(), chart.chartArea()).totals;
        const QPointF last(plot.at(20, {}).x() + 2,
                           plot.area.top() - plot.area.height() * std::log10(0.004916) / 3);
        QCOMPARE(chart.grab().toImage().pixelColor(last.toPoint()), Style({}, 1).colors().onBoard);
    }

    void theOtherMapsShowEveryStartAtOnce()
    {
        WindowDriver app(Document{{}, {}, 2});
        app.choose("Map", "Survival");
        app.hover({0, 0});
        QCOMPARE(app.text("Square title"), "Lasting 2 moves from a8");
        QCOMPARE(sumOf(app), "(75% + 75% + 6 × 0) ÷ 8 = 18.8%");
        QVERIFY(!app.find("Comes from").isVisible());
        app.press(Qt::CTRL | Qt::Key_3);
        QCOMPARE(sumOf(app).section('=', 1), " 1.953");
    }

    void theLongRunIsGivenInNumbersOrInWords()
    {
        WindowDriver app;
        app.clickButton("Long run");
        QCOMPARE(app.text("Expected moves"), "5.418 moves   ≈ 5.41775046");
        VERIFY_CONTAINS(app.text("Decay rate"), "75.13325729%");
        app.choose("Edge rule", "Wraps");
        VERIFY_CONTAINS(app.text("Expected moves"), "never ends");
        app.type("Board size", "600");
        VERIFY_CONTAINS(app.text("Expected moves"), "too large for the long run");
        app.choose("Map", "Lifetime");
        QVERIFY(!app.settle().longRun.map);
    }

    void theLongRunOfAComparisonSaysThatItIsOfA()
    {
        WindowDriver app;
        app.settle();
        app.press(Qt::CTRL | Qt::Key_K);
        app.clickButton("Long run");
        QVERIFY(app.text("Expected moves question").startsWith("In A: "));
        QCOMPARE(app.text("Expected moves"), "5.418 moves   ≈ 5.41775046");
    }

    void aSimulationStandsBesideTheExactCurve()
    {
        WindowDriver app(Document{{{3, 3}, 5, {1, 1}}});
        app.clickButton("Watch one walk");
        QTRY_VERIFY(app.text("Dropped").startsWith("It fell off the board on move 1"));
        // From the centre of 3×3 all fall at once, so the interval's band lies just above the axis.
        auto& chart = *app.window().findChild<ChartView*>();
        const QPoint inBand = ChartLayout(app.session().view.pictures(), chart.chartArea())
                                  .totals.at(3, Real(0.028))
                                  .toPoint() +
                              QPoint(9, 0);
        const int exactOnly = chart.grab().toImage().pixelColor(inBand).lightness();
        app.choose("Walks", "100");
        app.clickButton("Simulate");
        QTRY_VERIFY(app.text("Simulated").startsWith("0 of 100 walks"));
        VERIFY_CONTAINS(app.text("Simulated"), "exact chance is 0%.\n\nFrom these walks alone, one could be "
                                               "95% sure that it lies from 0% to 3.70%");
        QVERIFY(chart.grab().toImage().pixelColor(inBand).lightness() < exactOnly - 10);
        auto& questions = app.find<QComboBox>("Question");
        QTest::mouseClick(&questions, Qt::LeftButton);
        QTRY_VERIFY(questions.view()->isVisible());
        QTest::keyClick(questions.view(), Qt::Key_Escape);
        QTRY_VERIFY(!questions.view()->isVisible());
        QVERIFY(app.session().experiments.simulation());
        app.press(Qt::Key_Escape);
        QVERIFY(app.text("Dropped").isEmpty());
        QVERIFY(!app.session().experiments.simulation());
        app.press(Qt::Key_D);
        app.press(Qt::Key_R);
        QTRY_VERIFY(!app.text("Dropped").isEmpty() && app.session().experiments.simulation());
        app.click({0, 0});
        QVERIFY(app.text("Dropped").isEmpty());
        QVERIFY(!app.session().experiments.simulation());
    }
};

QTEST_MAIN(TestExplaining)
#include "test_explaining.moc"
