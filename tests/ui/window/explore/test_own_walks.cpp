// Own moves, traps, maps, lines and the endless board in the window, and the questions about them.

#include "core/scenario/extent.h"
#include "tests/support/checks.h"
#include "tests/support/window_driver.h"
#include "ui/paint/chart_painter.h"
#include "ui/window/dialogs/move_grid.h"
#include "ui/window/dialogs/moves_dialog.h"
#include "ui/window/dialogs/symbols_dialog.h"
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

namespace {

const Scenario drunkard{
    .board = {1, 5}, .moves = 6, .start = {0, 1}, .goals = {{0, 0}, {0, 4}}, .steps = {{0, -1}, {0, 1}}};

void clickMove(WindowDriver& app, Offset offset)
{
    auto& grid = app.find<MoveGrid>("Grid of moves");
    QTest::mouseClick(&grid, Qt::LeftButton, {}, grid.rectOf(offset).center().toPoint());
}

void typeWeight(WindowDriver& app, const QString& move, const QString& text)
{
    auto& box = app.find<QLineEdit>("Weight of " + move);
    QTest::keyClick(&box, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&box, text);
}

QString question(WindowDriver& app)
{
    app.settle();
    return app.find<QComboBox>("Question").currentText();
}

void paste(WindowDriver& app, const QString& text)
{
    QApplication::clipboard()->setText(text);
    app.press(Qt::CTRL | Qt::Key_V);
}

} // namespace

class TestOwnWalks : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::c()); }

    void theHeatmapFollowsClickedMovesAndTypedWeights()
    {
        WindowDriver app(Document{{.board = {5, 5}, .moves = 1}});
        app.choose("Piece", "Own moves…");
        QCOMPARE(app.scenario().steps.size(), 8U);
        QTest::mouseClick(&app.find("Left and right"), Qt::LeftButton);
        clickMove(app, {0, 0});
        typeWeight(app, "right", "2.0");
        QCOMPARE(app.find<QLineEdit>("Weight of right").text(), "2.0");
        QCOMPARE(app.settle().layer.at({2, 3}).toDouble(), 0.5);
        QTest::keyClick(&app.find("Slider of rest"), Qt::Key_End);
        QCOMPARE(app.settle().layer.at({2, 2}).toDouble(), 0.5);
        VERIFY_CONTAINS(app.text("Problem"), "left 1/6, rest 0.5, right 1/3");

        const Scenario valid = app.scenario();
        typeWeight(app, "left", "0");
        VERIFY_CONTAINS(app.text("Moves problem"), "must be above 0");
        QCOMPARE(app.scenario(), valid);
        for (const Offset offset : {Offset{0, 0}, {0, -1}, {0, 1}})
            clickMove(app, offset);
        VERIFY_CONTAINS(app.text("Moves problem"), "The last move cannot go");
        QCOMPARE(app.settle().layer.at({2, 3}).toDouble(), 1);

        const MovesDialog& dialog = app.dialog<MovesDialog>();
        app.choose("Piece", "King");
        QVERIFY(app.scenario().steps.empty() && !dialog.isVisible());
    }

    void aRefusedWeightChangesNothingAndItsReasonStays()
    {
        WindowDriver app(Document{{{5, 5}, 1, {2, 2}}});
        app.choose("Piece", "Own moves…");
        QTest::mouseClick(&app.find("Left and right"), Qt::LeftButton);
        auto& box = app.find<QLineEdit>("Weight of right");
        box.activateWindow();
        QTest::mouseClick(&box, Qt::LeftButton);
        QTRY_VERIFY(box.hasFocus());
        typeWeight(app, "right", "3,0");
        QTest::keyClick(&box, Qt::Key_Return);
        for (const char* text : {"-2", "2/0", "2x", "0", "1,500"}) {
            typeWeight(app, "right", text);
            QTest::keyClick(&box, Qt::Key_Return);
            VERIFY_CONTAINS(app.text("Moves problem"), text);
            QCOMPARE(box.text(), "3");
            QCOMPARE(app.settle().layer.at({2, 3}).toDouble(), 0.75);
        }
    }

    void aTrapLosesThePieceWhereAHoleWouldBlockIt()
    {
        WindowDriver app(Document{{{1, 3}, 1, {0, 1}, Piece::leaper(0, 1), EdgeRule::Legal}});
        app.clickButton("Trap");
        app.click({0, 1});
        QCOMPARE(app.text("Hint"), "The start cannot be a trap.");
        app.click({0, 0});
        QCOMPARE(app.text("Answer"), "50%");
        app.clickButton("Start");
        app.hover({0, 2});
        app.hover({0, 0});
        VERIFY_CONTAINS(app.text("Square title"), "Trap (0,0)");
        app.clickButton("Hole");
        app.click({0, 0});
        QVERIFY(app.scenario().traps.empty());
        QCOMPARE(app.text("Answer"), "100%");
    }

    void aMapIsPastedOrDroppedAndNeverOverwritten()
    {
        WindowDriver app;
        const Scenario before = app.scenario();
        paste(app, "SFFF\nFHF\nFFFH\nHFFG");
        VERIFY_CONTAINS(app.text("Hint"), "line 2 has 3 squares");
        QCOMPARE(app.scenario(), before);
        paste(app, "SFFF\nFHFH\nFFFH\nHFFG");
        app.choose("Edge rule", "Stays put");
        app.choose("Question", "Does it ever reach the goal?");
        QCOMPARE(app.text("Answer detail"), "= 483/34649");

        writeFile(app.file("maze.txt"), "@.#\n#.$\n");
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(app.file("maze.txt"))});
        app.drop(dropped);
        VERIFY_CONTAINS(app.text("Hint"), "Read as a TopCoder map of 2x3");
        app.choose("Question", "How long to reach a goal, on average?");
        QCOMPARE(app.text("Answer"), "9 moves");
        QVERIFY(app.session().document.path().isEmpty());
    }

    void aPastedMapIsAskedAboutOrToldItsLimit()
    {
        WindowDriver app;
        paste(app, (QString(1001, '#') + '\n').repeated(1001).replace(0, 1, 'S'));
        VERIFY_CONTAINS(app.text("Hint"), "the limit is 50,000");
        paste(app, "*S.*\n**.*\n**G*");
        QTest::keyClick(&app.dialog<SymbolsDialog>(), Qt::Key_Escape);
        QCOMPARE(app.scenario(), Scenario());
    }

    void aSquareIsAskedAboutByAClick()
    {
        WindowDriver app(Document{drunkard, {.labels = Labels::Fraction, .ask = Ask::EverReached}});
        QCOMPARE(app.text("Answer"), "1");
        QTest::mouseClick(&app.board(), Qt::LeftButton, Qt::ShiftModifier, app.centreOf({0, 0}));
        QCOMPARE(question(app), "Does it end on (0,0), sooner or later?");
        QCOMPARE(app.text("Answer"), "3/4");
        app.hover({0, 4});
        VERIFY_CONTAINS(app.text("Square notes"), "the chance of ending here is 1/4");
        app.hover({0, 3});
        app.clickButton("Ask");
        QCOMPARE(question(app), "Is it on (0,3) after 6 moves?");
        QCOMPARE(app.text("Answer"), "1/16");
        app.choose("Question", "How often is it on (0,3), on average?");
        QCOMPARE(app.text("Answer"), "1/2 visits");
        app.press(Qt::CTRL | Qt::Key_C);
        QCOMPARE(QApplication::clipboard()->text(), "1/2");
        app.press(Qt::SHIFT | Qt::Key_A);
        QCOMPARE(question(app), "How often is it on (0,1), on average?");
    }

    void weightsStandInTheSum()
    {
        Scenario biased = drunkard;
        biased.steps = {{0, -1, 1, 3}, {0, 1, 2, 3}};
        WindowDriver app(Document{biased, {.map = Map::Lifetime, .labels = Labels::Fraction}});
        QCOMPARE(app.text("Answer"), "17/5 moves");
        app.hover({0, 1});
        QCOMPARE(app.find("Sum").accessibleDescription(), "1 + 1/3 × 0 + 2/3 × 18/5 = 17/5");
    }

    /// 15 × 1.5^2047, near enough, by the formula for a birth-and-death chain.
    void aMeanPastTheRangeOfADoubleIsNotInfinite()
    {
        const Scenario uphill{.board = {1, 2048},
                              .start = {},
                              .edge = EdgeRule::Stay,
                              .goals = {{0, 2047}},
                              .steps = {{0, -1, 3}, {0, 1, 2}}};
        WindowDriver app(Document{uphill, {.map = Map::Lifetime}});
        QCOMPARE(app.text("Answer"), "4.314 × 10³⁶¹");
        app.clickTab("Details", 1);
        QTRY_VERIFY(app.text("Expected moves").endsWith("× 10³⁶¹"));
    }

    void lostPathsAreCountedUpToTheirFall()
    {
        WindowDriver app(Document{{{2, 2}, 2, {0, 0}, Piece::leaper(0, 1)}, {.ask = Ask::Lost}});
        app.choose("Unit", "Paths");
        QCOMPARE(app.text("Answer"), "6");
        QCOMPARE(app.find("Shares").accessibleDescription(),
                 "0.25 on the board, 0.25 lost in move 2, 0.5 lost earlier");
        app.clickButton("Copy fraction");
        QCOMPARE(QApplication::clipboard()->text(), "3/4");
    }

    void aLineShowsPascalsTriangleAndSeeksByIt()
    {
        const Scenario line{.moves = 8, .start = {}, .steps = {{0, -1}, {0, 1}}, .endless = true};
        WindowDriver app(Document{line, {}, 0});
        const Frame& frame = app.settle();
        const std::vector<Real>& fourth = frame.triangle.value().rows().at(4)->values;
        for (std::size_t column = 4; const double paths : {1, 0, 4, 0, 6, 0, 4, 0, 1})
            QCOMPARE(fourth.at(column++).toDouble(), paths / 16);

        // In the last row, only every second square is inked.
        const QImage shown = app.board().grab().toImage();
        const BoardGeometry geometry = app.board().boardGeometry().value();
        int bottom = static_cast<int>(geometry.room().bottom()) - 1;
        const auto colorAt = [&](int column) {
            return shown.pixelColor(qRound(geometry.rect(Square{0, column}).left()) + 3, bottom);
        };
        while (colorAt(0).hslSaturation() < 60)
            --bottom;
        QVERIFY(colorAt(0).lightness() < colorAt(8).lightness() &&
                colorAt(8).lightness() < colorAt(7).lightness());
        QTest::mouseClick(&app.board(), Qt::LeftButton, {}, {app.centreOf({0, 0}).x(), bottom});
        QCOMPARE(app.settle().move(), 8);
        QCOMPARE(app.text("Answer detail"), "= 35/128");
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
        QVERIFY(std::abs(at(0) - 20'000) < 400 && std::abs(at(2) - 10'000) < 400);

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
        const int before = darkPixels();
        app.press(Qt::Key_R);
        QTRY_VERIFY(app.text("Simulated").contains("The dots in the chart show how the walks have spread."));
        VERIFY_CONTAINS(app.text("Simulated"), "of 1,000 walks are on (0,0) after 2 moves.");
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
                                   .traps = {{0, 0}}}});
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

    void theEndlessBoardComesAndGoes()
    {
        WindowDriver app(Document{{.moves = 4, .goals = {{2, 2}}}, {.map = Map::Reach}});
        app.choose("Edge rule", "No edge");
        QVERIFY(app.scenario().goals.contains({2, 2}) && !app.find("Rows").isEnabled());
        QTRY_VERIFY(app.text("Hint").contains("the question has a limit on moves"));
        app.clickButton("Goal");
        app.click({2, 2});
        app.choose("Unit", "Paths");
        QCOMPARE(question(app), "How many paths are on (4,4) after 4 moves?");
        QCOMPARE(app.text("Answer"), "168");
        app.clickButton("Start");
        app.click({-3, 5});
        QCOMPARE(question(app), "How many paths are on (−3,5) after 4 moves?");
        app.choose("Map", "Lifetime by start");
        QTRY_VERIFY(app.text("Hint").contains("The endless board has no long run"));
        QCOMPARE(app.find<QComboBox>("Map").currentText(), "Where it is");
        app.choose("Edge rule", "Falls off");
        QCOMPARE(app.scenario(), (Scenario{.moves = 4, .start = {0, 5}}));
        QCOMPARE(app.find<QComboBox>("Map").currentText(), "Lifetime by start");
    }

    void undoBringsTheQuestionBack()
    {
        const Scenario ruin{
            .board = {1, 5}, .moves = 2, .start = {0, 1}, .goals = {{0, 4}}, .steps = {{0, -1}, {0, 1}}};
        // A fair walk, 2 steps from one end and 3 from the other, lasts 2 × 3 moves and wins 2 times in 5.
        for (const auto& [ask, answer] :
             {std::pair{Ask::ExpectedMoves, "6 moves"}, {Ask::EverReached, "40%"}}) {
            WindowDriver app(Document{ruin, {.ask = ask}});
            const QString asked = question(app);
            app.type("Columns", "4");
            app.press(Qt::CTRL | Qt::Key_Z);
            QCOMPARE(question(app), asked);
            app.choose("Edge rule", "No edge");
            app.press(Qt::CTRL | Qt::Key_Z);
            QCOMPARE(question(app), asked);
            QCOMPARE(app.text("Answer"), answer);
        }
    }

    void aPieceThatReplacesOwnMovesSaysSo()
    {
        WindowDriver app;
        app.menu({"Examples", "Gambler's ruin"});
        const Scenario ruin = app.scenario();
        app.choose("Edge rule", "No edge");
        app.choose("Edge rule", "Stays put");
        QCOMPARE(app.text("Answer detail"), "= 9477/11605");
        app.choose("Piece", "King");
        VERIFY_CONTAINS(app.text("Hint"), "own moves. Undo brings them back");
        app.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(app.scenario(), ruin);
    }

    void aLookAtTheSlidersLeavesTheClassicProblem()
    {
        WindowDriver app;
        for (const char* piece : {"Rook", "Queen", "Knight"})
            app.choose("Piece", piece);
        QCOMPARE(app.scenario(), Scenario());
    }

    void aLookAtTheEndlessBoardChangesNothing()
    {
        const Scenario map{
            .board = {3, 4}, .moves = 4, .start = {0, 1}, .goals = {{2, 3}}, .traps = {{1, 1}}};
        WindowDriver app(Document{map});
        app.choose("Edge rule", "No edge");
        app.choose("Edge rule", "Falls off");
        QCOMPARE(app.scenario(), map);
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

QTEST_MAIN(TestOwnWalks)
#include "test_own_walks.moc"
