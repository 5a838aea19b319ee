// Jumps, own moves, several starts, curves, the matrix, a lecture and the problems next door, in the window.

#include "tests/support/checks.h"
#include "tests/support/window_driver.h"
#include "ui/files/document_writer.h"
#include "ui/window/dialogs/moves_dialog.h"
#include "ui/window/explore/matrix_view.h"

#include <QClipboard>
#include <QDir>
#include <QMenu>
#include <QMimeData>

using namespace knightfall;
using namespace knightfall::testing;

class TestCourseInWindow : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::c()); }

    void aJumpIsDraggedAndClickedAway()
    {
        WindowDriver app(Document{{.board = {3, 3}, .moves = 1, .start = {0, 0}, .holes = {{2, 2}}}});
        app.pickTool("Jump");
        app.drag({{1, 2}, {2, 2}, {1, 1}});
        QCOMPARE(app.settle().layer.at({1, 1}).toDouble(), 0.125);
        const Scenario withJump = app.scenario();
        app.drag({{2, 1}, {2, 2}});
        QCOMPARE(app.scenario(), withJump);
        app.click({1, 2});
        QVERIFY(app.scenario().jumps.empty());
        app.click({1, 2});
        app.click({1, 1});
        QCOMPARE(app.scenario(), withJump);
    }

    void aSquareGetsItsOwnMoves()
    {
        WindowDriver app(Document{{.board = {3, 3}, .moves = 1}});
        app.pickTool("Own moves");
        app.click({1, 1});
        const MovesDialog& dialog = app.dialog<MovesDialog>();
        QTest::mouseClick(&app.find("Left and right"), Qt::LeftButton);
        QCOMPARE(app.settle().layer.at({1, 0}).toDouble(), 0.5);
        QVERIFY(app.scenario().steps.empty());
        QTest::mouseClick(&app.find("Remove"), Qt::LeftButton);
        QVERIFY(app.scenario().stepsAt.empty());
        QVERIFY(!dialog.isVisible());
    }

    void startsArePaintedOrTyped()
    {
        WindowDriver app(Document{{.board = {3, 3}, .moves = 1}});
        app.pickTool("Starts");
        app.drag({{0, 0}, {0, 2}});
        QCOMPARE(app.text("Answer"), "18.75%");
        app.click({1, 1});
        QCOMPARE(app.text("Answer"), "25%");
        app.type("Start", "all");
        QCOMPARE(app.text("Answer"), "22.22%");
        app.type("Board size", "4");
        QCOMPARE(countOfStarts(app.scenario()), 16);
    }

    void theNewQuestionsAreInTheList()
    {
        WindowDriver app(Document{});
        app.choose("Question", "By when");
        QCOMPARE(app.text("Answer"), "Move 4");
        app.choose("Question", "What is the variance");
        QCOMPARE(app.text("Answer"), "12.25");
        app.choose("Question", "Given that");
        QCOMPARE(app.text("Answer"), "5.408%");
        const Heatmap& heatmap = app.session().view.picture()->heatmap;
        double sum = 0;
        forEachSquare(Board(), [&](Square square) { sum += heatmap.value(square).value.toDouble(); });
        QCOMPARE(sum, 1.0);
    }

    void theChartFollowsTheBoardsSize()
    {
        WindowDriver app(Document{{.board = {8, 8}, .moves = 2, .start = {0, 0}}});
        app.choose("What the chart runs over", "The answer against the board");
        const SharedCurve curve = *app.settle().curve;
        QCOMPARE(curve->points.size(), 25U);
        QCOMPARE(curve->points[2].amount.value.toDouble(), 0.0625);
        QCOMPARE_EQ(curve->present.value().place, 8);
        QCOMPARE_EQ(curve->present.value().amount.value, Real(0.1875));
        app.press(Qt::Key_Left);
        QCOMPARE((*app.settle().curve)->present.value().amount.value.toDouble(), 0.25);
    }

    void aWalkWithoutEndsNearsItsStationaryDistribution()
    {
        // From two squares, it leaves with the chance 1/4, so the distance halves with each move.
        WindowDriver app(
            Document{{.board = {1, 2}, .moves = 3, .edge = EdgeRule::Wrap, .steps = {{0, 0, 3}, {0, 1}}}});
        const SharedCurve curve = *app.settle().curve;
        QCOMPARE(curve->points.back().amount.value.toDouble(), 1 / 16.0);
    }

    void copyTableCopiesTheMatrixWhileThatIsShown()
    {
        WindowDriver app(Document{{.board = {1, 2}, .edge = EdgeRule::Stay, .steps = {{0, -1}, {0, 1, 3}}},
                                  {.unit = Unit::Fraction, .matrix = true}});
        app.settle();
        app.menu({"Edit", "Copy Table", "Cells"});
        QCOMPARE(QApplication::clipboard()->text(), "1/4\t3/4\n1/4\t3/4\n");
    }

    void anEntryOfTheMatrixNamesItsSquares()
    {
        WindowDriver app(Document{});
        app.settle();
        app.press(Qt::CTRL | Qt::Key_M);
        auto& matrix = app.find<MatrixView>("Transition matrix");
        WindowDriver::pointAt(matrix, matrix.entries().rect({0, 10}).center().toPoint());
        QCOMPARE(matrix.accessibleDescription(), "From a8 to c7, the chance is 12.5%.");
        WindowDriver::pointAt(matrix, matrix.entries().rect({0, 64}).center().toPoint());
        VERIFY_CONTAINS(matrix.accessibleDescription(), "75%");
        QVERIFY(app.session().view.toDocument().view.matrix);
        app.press(Qt::Key_F11);
        app.settle();
        auto& slide = app.find<Canvas>("Presentation");
        QVERIFY(slide.sheet()->boards().empty());
        QTest::mouseClick(&slide, Qt::LeftButton);
        app.press(Qt::Key_F11);
        app.type("Board size", "9");
        app.settle();
        VERIFY_CONTAINS(matrix.accessibleDescription(), "the limit is 64");
    }

    void aFoldedLineWindsUpwards()
    {
        WindowDriver app(Document{{.board = {1, 11}, .start = {0, 0}}, {.fold = 5}});
        app.settle();
        QCOMPARE_LT(app.centreOf({0, 1}).x(), app.centreOf({0, 5}).x());
        QCOMPARE_LT(app.centreOf({0, 1}).y(), app.centreOf({0, 0}).y());
        QCOMPARE(app.centreOf({0, 6}).x(), app.centreOf({0, 5}).x());
        app.click({0, 7});
        QCOMPARE(app.scenario().start, (Square{0, 7}));
    }

    void theClickerGoesThroughALectureWithoutAQuestion()
    {
        WindowDriver app(Document{});
        QList<QUrl> urls;
        for (const int side : {10, 9, 3}) {
            urls.push_back(QUrl::fromLocalFile(app.file(QString("%1.json").arg(side))));
            writeFile(urls.back().toLocalFile(), documentJson({Scenario{{side, side}}, {}, side}));
        }
        QMimeData files;
        files.setUrls(urls);
        app.drop(files);
        app.press(Qt::Key_PageUp);
        QCOMPARE(app.settle().move(), 3);
        app.type("Moves", "7");
        app.press(Qt::Key_F5);
        app.press(Qt::Key_PageDown);
        QCOMPARE_EQ(app.scenario().board.rows, 9);
        QCOMPARE_EQ(app.settle().move(), 9);
        app.press(Qt::Key_PageUp);
        QCOMPARE(app.scenario().moves, 7);
        for (int press = 0; press < 3; ++press)
            app.press(Qt::Key_PageDown);
        app.press(Qt::Key_Right);
        QCOMPARE_EQ(app.scenario().board.rows, 10);
        QCOMPARE_EQ(app.settle().move(), 11);
        app.press(Qt::CTRL | Qt::Key_Q);
        VERIFY_CONTAINS(app.answerMessage(), "3.json has been changed");
    }

    void theProblemsNextDoorArePasted()
    {
        WindowDriver app(Document{});
        app.paste("Input: m = 36, n = 5, maxMove = 50, startRow = 15, startColumn = 3\nOutput: 390153306");
        QCOMPARE(app.text("Answer"), "390153306");
        app.paste("Input: n = 3131\nOutput: 136006598");
        QCOMPARE(app.text("Answer"), "136006598");
        VERIFY_CONTAINS(app.question(), "How many paths");
        app.press(Qt::CTRL | Qt::Key_C);
        QCOMPARE(QApplication::clipboard()->text(), "136006598");
        app.paste("findPaths(1, 3, 3, 0, 1)");
        QCOMPARE(app.text("Answer"), "12");
        app.paste("n = 5001");
        QCOMPARE(app.text("Answer"), "12");
    }

    void theMenuHasEveryExample()
    {
        WindowDriver app(Document{});
        const QList<QMenu*> menus = app.window().findChildren<QMenu*>();
        const QList<QAction*> items = (*std::ranges::find(menus, "E&xamples", &QMenu::title))->actions();
        QCOMPARE(std::ranges::count_if(
                     items, [](QAction* item) { return item->isEnabled() && !item->isSeparator(); }),
                 QDir(":/examples").entryList().size());
    }
};

QTEST_MAIN(TestCourseInWindow)
#include "test_course_in_window.moc"
