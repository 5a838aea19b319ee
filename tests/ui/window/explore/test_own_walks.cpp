// Own moves, traps, maps, lines and the endless board in the window.

#include "core/scenario/extent.h"
#include "tests/support/checks.h"
#include "tests/support/frames.h"
#include "tests/support/window_driver.h"
#include "ui/window/dialogs/move_grid.h"
#include "ui/window/dialogs/moves_dialog.h"
#include "ui/window/dialogs/symbols_dialog.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QSlider>
#include <QToolButton>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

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

} // namespace

class TestOwnWalks : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::c()); }

    void theHeatmapFollowsClickedMovesAndTypedWeights()
    {
        WindowDriver app(Document{{.board = {5, 5}, .moves = 1}});
        app.choose("Piece", "piece with own");
        QCOMPARE(app.scenario().steps.size(), 8U);
        QTest::mouseClick(&app.find("Left and right"), Qt::LeftButton);
        clickMove(app, {0, 0});
        typeWeight(app, "right", "2.0");
        QCOMPARE(app.find<QLineEdit>("Weight of right").text(), "2.0");
        QCOMPARE(app.settle().layer.at({2, 3}).toDouble(), 0.5);
        QTest::keyClick(&app.find("Slider of rest"), Qt::Key_End);
        QCOMPARE(app.settle().layer.at({2, 2}).toDouble(), 0.5);
        VERIFY_CONTAINS(app.text("Rule"), "left 1/6, rest 0.5, right 1/3");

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
        QVERIFY(app.scenario().steps.empty());
        QVERIFY(!dialog.isVisible());
    }

    void theGridOfMovesStandsStillAndHasADie()
    {
        WindowDriver app(Document{{.board = {1, 12}, .moves = 1, .start = {0, 0}}});
        app.choose("Piece", "piece with own");
        const auto& grid = app.find<MoveGrid>("Grid of moves");
        const QRectF outermost = grid.rectOf({0, 3});
        clickMove(app, {0, 3});
        QCOMPARE(grid.rectOf({0, 3}), outermost);
        QTest::mouseClick(&app.find("Larger"), Qt::LeftButton);
        QVERIFY(grid.rect().contains(grid.rectOf({0, 4}).toRect()));
        QTest::mouseClick(&app.find("A die"), Qt::LeftButton);
        for (int column = 1; column <= 6; ++column)
            QCOMPARE(app.settle().layer.at({0, column}).toDouble(), 1.0 / 6);
        QCOMPARE(app.find<QLineEdit>("Start").text(), "0");
    }

    void aRefusedWeightChangesNothingAndItsReasonStays()
    {
        WindowDriver app(Document{{{5, 5}, 1, {2, 2}}});
        app.choose("Piece", "piece with own");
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
        app.pickTool("Trap");
        app.click({0, 1});
        QCOMPARE(app.text("Notice"), "The start cannot be a trap.");
        app.click({0, 0});
        QCOMPARE(app.text("Answer"), "50%");
        app.clickButton("Edit board");
        app.hover({0, 2});
        app.hover({0, 0});
        VERIFY_CONTAINS(app.text("Square title"), "Trap on square 0");
        app.pickTool("Wall");
        app.click({0, 0});
        QVERIFY(app.scenario().traps.empty());
        QCOMPARE(app.settle().totals().onBoard.toDouble(), 1.0);
    }

    void aMapIsPastedOrDroppedAndNeverOverwritten()
    {
        WindowDriver app;
        const Scenario before = app.scenario();
        app.paste("SFFF\nFHF\nFFFH\nHFFG");
        VERIFY_CONTAINS(app.text("Notice"), "line 2 has 3 squares");
        QCOMPARE(app.scenario(), before);
        app.paste("SFFF\nFHFH\nFFFH\nHFFG");
        app.choose("Edge rule", "Stays put");
        app.choose("Question", "Does it ever reach the goal?");
        QCOMPARE(app.text("Answer detail"), "= 483/34649");

        writeFile(app.file("maze.txt"), "@.#\n#.$\n");
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(app.file("maze.txt"))});
        app.drop(dropped);
        VERIFY_CONTAINS(app.text("Notice"), "Read as a TopCoder board of 2x3");
        app.choose("Question", "How long to reach the goal, on average?");
        QCOMPARE(app.text("Answer"), "9 moves");
        QVERIFY(app.session().document.path().isEmpty());
    }

    void aPastedMapIsAskedAboutOrToldItsLimit()
    {
        WindowDriver app;
        app.paste((QString(1001, '#') + '\n').repeated(1001).replace(0, 1, 'S'));
        VERIFY_CONTAINS(app.text("Notice"), "the limit is 50,000");
        app.paste("*S.*\n**.*\n**G*");
        QTest::keyClick(&app.dialog<SymbolsDialog>(), Qt::Key_Escape);
        QCOMPARE(app.scenario(), Scenario());
    }

    void weightsStandInTheSum()
    {
        Scenario biased = drunkard;
        biased.steps = {{0, -1, 1, 3}, {0, 1, 2, 3}};
        WindowDriver app(Document{biased, {.map = Map::Lifetime, .unit = Unit::Fraction}});
        QCOMPARE(app.text("Answer"), "17/5 moves");
        app.hover({0, 1});
        QCOMPARE(app.find("Sum").accessibleDescription(), "1 + 1/3 × 0 + 2/3 × 18/5 = 17/5");
    }

    /// 15 × 1.5^2047, near enough, by the formula for a birth-and-death chain.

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
        QCOMPARE_LT(colorAt(0).lightness(), colorAt(8).lightness());
        QCOMPARE_LT(colorAt(8).lightness(), colorAt(7).lightness());
        QTest::mouseClick(&app.board(), Qt::LeftButton, {}, {app.centreOf({0, 0}).x(), bottom});
        QCOMPARE(app.settle().move(), 8);
        QCOMPARE(app.text("Answer detail"), "= 35/128");
    }

    void theEndlessBoardComesAndGoes()
    {
        WindowDriver app(Document{{.moves = 4, .goals = {{2, 2}}}, {.map = Map::Reach}});
        app.choose("Edge rule", "goes on");
        QVERIFY(app.scenario().goals.contains({2, 2}));
        QCOMPARE_EQ(app.find<QLineEdit>("Board size").text(), "∞ × ∞");
        QTRY_VERIFY(app.text("Notice").contains("the question has a limit on moves"));
        app.pickTool("Goal");
        app.click({2, 2});
        app.choose("Unit", "Paths");
        QCOMPARE(app.question(), "How many paths are on (4,4) after 4 moves?");
        QCOMPARE(app.text("Answer"), "168");
        app.clickButton("Edit board");
        app.click({-3, 5});
        QCOMPARE(app.question(), "How many paths are on (−3,5) after 4 moves?");
        app.choose("Map", "Lifetime by start");
        QTRY_VERIFY(app.text("Notice").contains("The endless board has no long run"));
        QCOMPARE(app.find<QComboBox>("Map").currentText(), "Where it is");
        app.choose("Edge rule", "Falls off");
        QCOMPARE(app.scenario(), (Scenario{.moves = 4, .start = {0, 5}}));
        QCOMPARE(app.find<QComboBox>("Map").currentText(), "Lifetime by start");
    }

    void aPieceThatReplacesOwnMovesSaysSo()
    {
        WindowDriver app;
        app.menu({"Examples", "Gambler's ruin"});
        const Scenario ruin = app.scenario();
        app.choose("Edge rule", "goes on");
        app.choose("Edge rule", "Stays put");
        QCOMPARE(app.text("Answer detail"), "= 9477/11605");
        app.choose("Piece", "King");
        VERIFY_CONTAINS(app.text("Notice"), "own moves. Undo brings them back");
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
        app.choose("Edge rule", "goes on");
        app.choose("Edge rule", "Falls off");
        QCOMPARE(app.scenario(), map);
    }
};

QTEST_MAIN(TestOwnWalks)
#include "test_own_walks.moc"
