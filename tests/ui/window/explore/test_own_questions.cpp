// The questions about walks other than the knight's, and their simulations, in the window.

#include "core/scenario/extent.h"
#include "tests/support/checks.h"
#include "tests/support/frames.h"
#include "tests/support/window_driver.h"
#include "ui/paint/chart_painter.h"
#include "ui/window/explore/chart_view.h"

#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QSlider>
#include <QToolButton>

using namespace knightfall;
using namespace knightfall::testing;

class TestOwnQuestions : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::c()); }

    void aSquareIsAskedAboutByAClick()
    {
        WindowDriver app(Document{drunkard, {.unit = Unit::Fraction, .ask = Ask::EverReached}});
        QCOMPARE(app.text("Answer"), "1");
        QTest::mouseClick(&app.board(), Qt::LeftButton, Qt::ShiftModifier, app.centreOf({0, 0}));
        QCOMPARE(app.question(), "Does it end on square 0, sooner or later?");
        QCOMPARE(app.text("Answer"), "3/4");
        app.hover({0, 4});
        VERIFY_CONTAINS(app.text("Square notes"), "the chance of ending here is 1/4");
        app.hover({0, 3});
        app.clickButton("Ask");
        QCOMPARE(app.question(), "Is it on square 3 after 6 moves?");
        QCOMPARE(app.text("Answer"), "1/16");
        app.choose("Question", "How often is it on square 3, on average?");
        QCOMPARE(app.text("Answer"), "1/2 visits");
        app.press(Qt::CTRL | Qt::Key_C);
        QCOMPARE(QApplication::clipboard()->text(), "1/2");
        app.press(Qt::SHIFT | Qt::Key_A);
        QCOMPARE(app.question(), "How often is it on square 1, on average?");
    }

    void aMeanPastTheRangeOfADoubleIsNotInfinite()
    {
        const Scenario uphill{.board = {1, 2048},
                              .start = {},
                              .edge = EdgeRule::Stay,
                              .goals = {{0, 2047}},
                              .steps = {{0, -1, 3}, {0, 1, 2}}};
        WindowDriver app(Document{uphill, {.map = Map::Lifetime}});
        QCOMPARE(app.text("Answer"), "4.314 × 10³⁶¹");
        app.clickButton("Long run");
        QTRY_VERIFY(app.text("Expected moves").endsWith("× 10³⁶¹"));
    }

    void lostPathsAreCountedUpToTheirFall()
    {
        WindowDriver app(Document{{{2, 2}, 2, {0, 0}, Piece::leaper(0, 1)}, {.ask = Ask::Lost}});
        app.choose("Unit", "Paths");
        QCOMPARE(app.text("Answer"), "6");
        QCOMPARE(app.find("What the move did").accessibleDescription(),
                 "8 ways to go on from move 1, 4 went over the edge, 4 left");
        QVERIFY(!app.find("Copy fraction").isVisible());
        app.choose("Unit", "Fraction");
        app.settle();
        app.clickButton("Copy fraction");
        QCOMPARE(QApplication::clipboard()->text(), "3/4");
    }

    void aSimulationOnTheEndlessBoardIsDrawnAsDots()
    {
        // Two fair steps end on −2, 0 and 2 with the chances 1/4, 1/2 and 1/4.
        const Scenario line{.moves = 2, .start = {}, .steps = {{0, -1}, {0, 1}}, .endless = true};
        const Simulation simulation = simulate(line, 40'000, 7);
        const std::vector<int>& counts = simulation.spread.counts.at(2);
        const auto at = [&](int column) {
            return counts.at(static_cast<std::size_t>(column - fittedRegion(line).origin.column));
        };
        QCOMPARE(at(-2) + at(0) + at(2), 40'000);
        QCOMPARE_LT(std::abs(at(0) - 20'000), 400);
        QCOMPARE_LT(std::abs(at(2) - 10'000), 400);

        WindowDriver app(Document{line});
        app.settle();
        const auto darkPixels = [&] {
            const QImage chart = app.find("Chart of survival and of loss per move").grab().toImage();
            int dark = 0;
            for (int pixel = 0; pixel < chart.width() * chart.height(); ++pixel)
                dark +=
                    chart.pixelColor(pixel % chart.width(), pixel / chart.width()).lightness() < 60 ? 1 : 0;
            return dark;
        };
        // The words on random walks would take some of the chart's room, and so some of its dark pixels.
        QWidget& view = app.find("Chart of survival and of loss per move");
        view.setFixedSize(view.size());
        const int before = darkPixels();
        app.press(Qt::Key_R);
        QTRY_VERIFY(app.text("Simulated").contains("The dots in the chart show how the walks have spread."));
        VERIFY_CONTAINS(app.text("Simulated"), "of 1,000 walks are on square 0 after 2 moves.");
        VERIFY_CONTAINS(app.text("Simulated"), "the exact chance is 50%.");
        QVERIFY(darkPixels() > before);
    }

    void aSimulationFollowsTheQuestion()
    {
        // One move from the middle ends a quarter of the walks in the trap, and the others on the goal.
        WindowDriver app(Document{{.board = {1, 3},
                                   .moves = 1,
                                   .start = {0, 1},
                                   .goals = {{0, 2}},
                                   .steps = {{0, -1, 1}, {0, 1, 3}},
                                   .traps = {{0, 0}}},
                                  {.ask = Ask::Reached}});
        const auto countBefore = [&](const QString& words) {
            WindowDriver::waitFor([&] { return app.text("Simulated").contains(words); });
            return app.text("Simulated").section(' ', 0, 0).toInt();
        };
        auto& chart = *app.window().findChild<ChartView*>();
        const auto darkestOnReachedCurve = [&] {
            const ChartPlot plot = ChartLayout(app.session().view.pictures(), chart.chartArea()).totals;
            const QImage image = chart.grab().toImage();
            int darkest = 255;
            // Left of the line that marks the move, and from well above 3/4 to well below.
            const int x = qRound(plot.at(1, {}).x()) - 1;
            for (int y = qRound(plot.at(1, Real(0.9)).y()); y < plot.at(1, Real(0.6)).y(); ++y)
                darkest = std::min(darkest, image.pixelColor(x, y).lightness());
            return darkest;
        };
        app.settle();
        const int exactOnly = darkestOnReachedCurve();
        app.press(Qt::Key_R);
        const int reached = countBefore("of 1,000 walks reached a goal within 1 move.");
        VERIFY_CONTAINS(app.text("Simulated"), "the exact chance is 75%.");
        QVERIFY(darkestOnReachedCurve() < exactOnly - 20);

        app.choose("Question", "Has it fallen");
        QCOMPARE(countBefore("of 1,000 walks were lost within 1 move."), 1000 - reached);
        VERIFY_CONTAINS(app.text("Simulated"), "the exact chance is 25%.");

        // The shown move plays no part where moves have no limit.
        app.press(Qt::Key_Home);
        app.choose("Question", "Does it ever reach the goal?");
        QTRY_VERIFY(
            app.text("Simulated").startsWith(QString("Followed to their end, %1 of 1,000").arg(reached)));
        VERIFY_CONTAINS(app.text("Simulated"), "the exact chance is 75%.");
        app.choose("Question", "How many moves does it last");
        QTRY_VERIFY(
            app.text("Simulated").contains("1,000 walks had a mean length of 1, where the exact mean is 1."));
    }

    void anAnswerIsCopiedFromAMapWithoutValues()
    {
        WindowDriver app(Document{{}, {.map = Map::Share}});
        app.settle();
        app.press(Qt::CTRL | Qt::Key_C);
        QCOMPARE(QGuiApplication::clipboard()->text(), "0%");
    }

    void undoBringsTheQuestionBack()
    {
        const Scenario ruin{
            .board = {1, 5}, .moves = 2, .start = {0, 1}, .goals = {{0, 4}}, .steps = {{0, -1}, {0, 1}}};
        // A fair walk, 2 steps from one end and 3 from the other, lasts 2 × 3 moves and wins 2 times in 5.
        for (const auto& [ask, answer] :
             {std::pair{Ask::ExpectedMoves, "6 moves"}, {Ask::EverReached, "40%"}}) {
            WindowDriver app(Document{ruin, {.ask = ask}});
            const QString asked = app.question();
            app.type("Board size", "1x4");
            app.press(Qt::CTRL | Qt::Key_Z);
            QCOMPARE(app.question(), asked);
            app.choose("Edge rule", "goes on");
            app.press(Qt::CTRL | Qt::Key_Z);
            QCOMPARE(app.question(), asked);
            QCOMPARE(app.text("Answer"), answer);
        }
    }

    void theExamplesGiveTheirKnownAnswers()
    {
        WindowDriver app;
        // (1 − (2/3)⁴) ÷ (1 − (2/3)¹⁰), and two published values.
        for (const auto& [example, part, answer] :
             {std::tuple{"Gambler's ruin", "Answer detail", "= 9477/11605"},
              {"FrozenLake", "Answer detail", "= 483/34649"},
              {"The stationary knight", "Answer", "1/168"}}) {
            app.menu({"Examples", example});
            QCOMPARE(app.text(part), answer);
        }
    }
};

QTEST_MAIN(TestOwnQuestions)
#include "test_own_questions.moc"
