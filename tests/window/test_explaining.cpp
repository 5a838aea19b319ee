#include "tests/support/checks.h"
#include "tests/support/window_driver.h"
#include "ui/window/panels/chart_view.h"

#include <QApplication>
#include <QClipboard>
#include <QTableView>
#include <QToolTip>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

Document textbook()
{
    return {{{3, 3}, 2, {0, 0}}};
}

QString copied()
{
    return QApplication::clipboard()->text();
}

} // namespace

class TestExplaining : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::c()); }

    void hoveringExplainsASquareInBothDirections()
    {
        WindowDriver app(textbook());
        app.settle();
        const QImage plain = app.board().grab().toImage();
        app.hover({0, 0});
        QCOMPARE(app.text("Square title"), "(0,0) after move 2");
        QCOMPARE(app.text("Square sum"), "(12.5% + 12.5%) ÷ 8 = 3.13%");
        QVERIFY(app.board().grab().toImage() != plain);

        app.clickButton("Goes to");
        QCOMPARE(app.text("Square sum"), "3.13% ÷ 8 = 0.391%");
        VERIFY_CONTAINS(app.text("Square notes"), "Lost by 6 of the 8");
        app.hover({-1, 1});
        QCOMPARE(app.text("Square title"), "Off the board at (−1,1) after move 2");
        QCOMPARE(app.text("Square sum"), "12.5% ÷ 8 = 1.56%");
    }

    void aPinnedSquareStaysExplained()
    {
        WindowDriver app(textbook());
        app.click({1, 2}, Qt::RightButton);
        app.hover({2, 2});
        app.press(Qt::Key_Left);
        QCOMPARE(app.text("Square sum"), "100% ÷ 8 = 12.5%");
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
        app.menu({"Walk", "Show Where It Comes From"});
        QVERIFY(app.session().inspector.isPinned() && app.session().inspector.flow() == Flow::Sources);
    }

    void exactAnswersAreShortenedOnScreenAndCopiedWhole()
    {
        WindowDriver app(textbook());
        QCOMPARE(app.text("Fraction"), "= 1/16");
        app.press(Qt::CTRL | Qt::Key_C);
        QCOMPARE(copied(), "0.0625");
        app.type("Moves", "100");
        VERIFY_CONTAINS(app.text("Fraction"), "≈ 6.223015278 × 10⁻⁵⁹ %");
        app.clickButton("Copy fraction");
        QCOMPARE(copied().toStdString(), "1/" + mpz_class(mpz_class(1) << 200).get_str());
        app.menu({"Edit", "Copy Answer As", "Number"});
        QCOMPARE(copied().toStdString(), mpz_class(mpz_class(1) << 100).get_str());
    }

    void pastTheExactLimitTheDecimalsStay()
    {
        WindowDriver app(Document{{{8, 8}, 50'000, {0, 0}}, {.labels = Labels::Fraction}});
        VERIFY_CONTAINS(app.text("Paths"), "the exact numbers are too long");
        VERIFY_CONTAINS(app.text("Total"), "× 10⁻⁶²⁰⁹");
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
        const QImage linear = chart.grab({0, 40, 200, 80}).toImage();
        app.clickButton("Log");
        QVERIFY(chart.grab({0, 40, 200, 80}).toImage() != linear);
    }

    void theTabsShowEveryStartAtOnce()
    {
        WindowDriver app(Document{.at = 2});
        app.clickTab("Map", 1);
        app.hover({0, 0});
        QCOMPARE(app.text("Square title"), "Lasting 2 moves from a8");
        QCOMPARE(app.text("Square sum"), "(75% + 75% + 6 × 0) ÷ 8 = 18.8%");
        app.press(Qt::CTRL | Qt::Key_3);
        QCOMPARE(app.text("Square sum").section('=', 1), " 1.953");
    }

    void theLongRunIsGivenInNumbersOrInWords()
    {
        WindowDriver app;
        app.clickTab("Details", 1);
        QTRY_COMPARE(app.text("Expected moves"), "Expected moves: 5.41775046");
        QCOMPARE(app.text("Decay rate"), "Decay rate: 0.751332573");
        app.choose("Edge rule", "Wraps");
        QTRY_COMPARE(app.text("Expected moves"), "This walk may never end");
        app.type("Rows", "600");
        app.type("Columns", "600");
        QTRY_VERIFY(app.text("Expected moves meaning").contains("too large for the long run"));
        app.clickTab("Map", 2);
        QVERIFY(!app.settle().lifetimes);
    }

    void chanceStandsBesideCertainty()
    {
        WindowDriver app(Document{{{3, 3}, 5, {1, 1}}});
        app.clickTab("Details", 2);
        app.clickButton("Watch one walk");
        QTRY_VERIFY(app.text("Dropped").startsWith("It fell on move 1"));
        auto& chart = *app.window().findChild<ChartView*>();
        const QImage exactOnly = chart.grab().toImage();
        app.choose("Walks", "100");
        app.clickButton("Simulate");
        QTRY_VERIFY(app.text("Simulated").startsWith("0 of 100 walks"));
        VERIFY_CONTAINS(app.text("Simulated"), "0% to 3.70%");
        QVERIFY(chart.grab().toImage() != exactOnly);
        app.press(Qt::Key_Escape);
        QVERIFY(app.text("Dropped").isEmpty() && !app.session().experiments.simulation());
        app.press(Qt::Key_D);
        app.press(Qt::Key_R);
        QTRY_VERIFY(!app.text("Dropped").isEmpty() && app.session().experiments.simulation());
        app.click({0, 0});
        QVERIFY(app.text("Dropped").isEmpty() && !app.session().experiments.simulation());
    }

    void theTableCopiesIntoASpreadsheet()
    {
        WindowDriver app(textbook());
        app.clickButton("Table");
        app.settle();
        auto& table = app.find<QTableView>("Table of the shown layer");
        const auto cell = [&](int row, int column) { return table.model()->index(row, column); };
        QVERIFY(table.isVisible());
        QCOMPARE(cell(0, 0).data(), "3.125%");
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(cell(0, 1)).center());
        app.press(Qt::SHIFT | Qt::Key_Right);
        app.press(Qt::CTRL | Qt::Key_C);
        QCOMPARE(copied(), "0\t0.015625\n");
        app.menu({"View", "Values", "Path Count"});
        app.menu({"Edit", "Copy Table"});
        QCOMPARE(copied(), "2\t0\t1\n0\t0\t0\n1\t0\t0\n");
    }

    void pastingLoadsACaseAndOtherTextChangesNothing()
    {
        WindowDriver app;
        const auto paste = [&](const char* text) {
            QApplication::clipboard()->setText(text);
            app.press(Qt::CTRL | Qt::Key_V);
        };
        paste("Input: n = 3, k = 2, row = 0, column = 0");
        QCOMPARE(app.text("Total"), "6.25%");
        paste("<h1>Dear diary</h1>");
        VERIFY_CONTAINS(app.text("Hint"), "no test case");
        paste("3 2 0 7");
        VERIFY_CONTAINS(app.text("Hint"), "column '7' is too large");
        QCOMPARE(app.scenario(), textbook().scenario);
        app.find("Moves").setFocus();
        paste("8\n2\n0\n0\n");
        QCOMPARE(app.text("Total"), "18.75%");
    }
};

QTEST_MAIN(TestExplaining)
#include "test_explaining.moc"
