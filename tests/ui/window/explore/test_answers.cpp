// The headline and its question, the unit that everything shares, the table and the clipboard.

#include "tests/support/checks.h"
#include "tests/support/painted.h"
#include "tests/support/plain_model.h"
#include "tests/support/window_driver.h"
#include "ui/files/document_reader.h"
#include "ui/sheets/walk_sheet.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QMimeData>
#include <QScrollBar>
#include <QTableView>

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

QString question(WindowDriver& app)
{
    app.settle();
    return app.find<QComboBox>("Question").currentText();
}

QString figureText(WindowDriver& app)
{
    app.settle();
    return allTextOf(walkSheet(app.session().view.pictures()));
}

} // namespace

class TestAnswers : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::c()); }

    void theFirstScreenStatesTheProblem()
    {
        WindowDriver app;
        VERIFY_CONTAINS(app.text("Rule"), "Every square passes an eighth");
        QCOMPARE(app.find("What the move did").accessibleDescription(),
                 "62.11% on the board after move 3, 13.82% went over the edge, 48.29% is left");
        QCOMPARE(question(app), "Is it still on the board after 4 moves?");
        QCOMPARE(app.text("Answer"), "48.29%");
        QCOMPARE(app.text("Answer detail"), "= 989/2048");
    }

    void theChosenQuestionLeadsEverywhereAndIsSaved()
    {
        WindowDriver app(textbook());
        app.settle();
        app.choose("Question", "Has it fallen");
        QCOMPARE(app.text("Answer"), "93.75%");
        VERIFY_CONTAINS(figureText(app), "Has it fallen within 2 moves? 93.75% = 15/16");
        app.press(Qt::CTRL | Qt::Key_C);
        QCOMPARE(copied(), "93.75%");

        app.choose("Question", "How many moves");
        QCOMPARE(app.text("Answer"), "1.333 moves");
        app.press(Qt::CTRL | Qt::Key_C);
        QCOMPARE(copied(), "1.3333333333");
        app.press(Qt::CTRL | Qt::Key_S);
        app.answerFileDialog(app.file("asked"));
        QCOMPARE(loadDocument(app.file("asked.json")).document.view.ask, Ask::ExpectedMoves);
    }

    void theNaturalQuestionFollowsTheMapAndTheGoals()
    {
        WindowDriver app(Document{{.moves = 9, .goals = {{0, 0}, {7, 6}}}});
        QCOMPARE(question(app), "Does it ever reach a goal?");
        app.choose("Question", "Has it reached a goal within 9 moves?");
        QCOMPARE(app.text("Answer detail"), "= 65361/2097152");
        QCOMPARE(app.text("Answer"), "3.117%");
        app.choose("Map", "Survival");
        QCOMPARE(app.text("Answer"), "10.85%");
        app.choose("Question", "Has it reached");
        app.menu({"Edit", "Clear Holes"});
        QCOMPARE(app.text("Answer detail"), "There is no goal yet.");
        app.choose("Map", "Where it is");
        QCOMPARE(question(app), "Is it still on the board after 9 moves?");
        app.choose("Map", "Lifetime");
        QCOMPARE(app.text("Answer"), "5.418 moves");
    }

    void theQuestionThatComesUnaskedHasAnAnswerWorthKnowing()
    {
        const Scenario corners{.start = {7, 0}, .goals = {{0, 7}}};
        Scenario legal = corners;
        legal.edge = EdgeRule::Legal;
        for (const auto& [scenario, asked] :
             {std::pair{corners, "Does it ever reach the goal?"},
              {legal, "How long to reach the goal, on average?"},
              {Scenario{.edge = EdgeRule::Legal}, "Is it on e4 after 4 moves?"}}) {
            WindowDriver app(Document{scenario, {}, 4});
            QCOMPARE(question(app), asked);
            QCOMPARE_NE(app.text("Answer"), "0%");
            QCOMPARE_NE(app.text("Answer"), "100%");
        }
    }

    void aQuestionBringsTheMapThatAnswersIt()
    {
        WindowDriver app;
        app.choose("Question", "How many moves");
        QCOMPARE(app.find<QComboBox>("Map").currentText(), "Lifetime by start");
        app.settle();
        QVERIFY(!app.find("Shown move").isVisible());
        app.choose("Question", "Is it still on");
        app.settle();
        QCOMPARE_EQ(app.session().view.options().map, Map::Position);
        QVERIFY(app.find("Shown move").isVisible());
    }

    void aLongFractionIsGivenOnceAsADecimalAndOnceWhole()
    {
        WindowDriver app(Document{{.start = {}, .endless = true}, {.unit = Unit::Fraction}});
        QVERIFY2(app.text("Answer").contains('/') != app.text("Answer detail").contains('/'),
                 qPrintable(app.text("Answer") + app.text("Answer detail")));
    }

    void theLifetimeMapFollowsAStartOntoAGoalAndOff()
    {
        WindowDriver app(Document{{.edge = EdgeRule::Legal, .goals = {{0, 0}}}, {Map::Lifetime}});
        const auto onGoal = [&] { return app.settle().longRun.map->field.at({0, 0}).toDouble(); };
        QCOMPARE(onGoal(), 0);
        app.click({0, 0});
        QCOMPARE(onGoal(), 168);
        app.click({3, 3});
        QCOMPARE(onGoal(), 0);
    }

    void anExampleSpeaksOfItsSubjectAndOfNothingElse()
    {
        WindowDriver app;
        app.menu({"Examples", "Gambler's"});
        QCOMPARE(question(app), "Does it ever reach 10 coins?");
        QVERIFY(!app.find("Rule").isVisible());
        QVERIFY(!app.find("Edge rule").isVisible());
        QVERIFY(app.find("Moves").isVisible());
        app.menu({"Examples", "A mouse"});
        QCOMPARE(question(app), "How long to reach the cheese, on average?");
        QVERIFY(app.find("Edge rule").isVisible());
        QVERIFY(!app.find("Moves").isVisible());
    }

    void theExamplesLeadWithTheirPublishedAnswers()
    {
        WindowDriver app;
        for (const auto& [example, answer] : {std::pair{"The 3×3", "1/16"},
                                              {"The 168", "168 moves"},
                                              {"A queen", "69.33 moves"},
                                              {"LeetCode 935", "104"},
                                              {"The largest", "4.743%"}}) {
            app.menu({"Examples", example});
            app.settle();
            app.press(Qt::Key_End);
            QCOMPARE(app.text("Answer"), answer);
            QVERIFY(app.text("Title").startsWith(example));
        }
        app.click({3, 3});
        QCOMPARE(app.text("Title"), "");
        QCOMPARE(app.find<QLineEdit>("Start").text(), "3,3");
    }

    void theKeypadHasItsDigitsAndCountsNumbers()
    {
        WindowDriver app;
        app.menu({"Examples", "LeetCode 935"});
        int numbers = 0;
        for (const Square key : std::initializer_list<Square>{
                 {3, 1}, {2, 2}, {2, 1}, {2, 0}, {1, 2}, {1, 1}, {1, 0}, {0, 2}, {0, 1}, {0, 0}}) {
            app.click(key);
            numbers += app.text("Answer").toInt();
        }
        // LeetCode 935.
        QCOMPARE(numbers, 104);
        const PaintedBoard painted(app.session().view.picture());
        QCOMPARE_EQ(painted.textAt({1, 1}), "5");
        QCOMPARE_EQ(painted.textAt({3, 1}), "0");
    }

    void theUnitHoldsForHeadlineSharesTableAndClipboard()
    {
        WindowDriver app(textbook());
        app.clickButton("Table");
        const auto& table = app.find<QTableView>("Table of the shown layer");
        for (const auto& [unit, answer, corner] : {std::tuple{"Decimal", "0.0625", "0.03125"},
                                                   {"Fraction", "1/16", "1/32"},
                                                   {"Paths", "4", "2"},
                                                   {"Percent", "6.25%", "3.125%"}}) {
            app.choose("Unit", unit);
            QCOMPARE(app.text("Answer"), answer);
            const QString left = unit == QString("Paths") ? " left" : " is left";
            const QString share = unit == QString("Fraction") ? "4/64" : answer;
            VERIFY_CONTAINS(app.find("What the move did").accessibleDescription(), share + left);
            QCOMPARE(table.model()->index(0, 0).data(), corner);
            app.menu({"Edit", "Copy Answer"});
            QCOMPARE(copied(), answer);
            app.menu({"Edit", "Copy Table", "Cells"});
            QCOMPARE(copied().section('\t', 0, 0), corner);
        }
    }

    void fractionsAreCopiedAsShownAndAsTextCells()
    {
        WindowDriver app(Document{textbook().scenario(), {.unit = Unit::Fraction}});
        app.clickButton("Table");
        app.settle();
        auto& table = app.find<QTableView>("Table of the shown layer");
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualRect(table.model()->index(0, 1)).center());
        app.press(Qt::SHIFT | Qt::Key_Right);
        app.press(Qt::CTRL | Qt::Key_C);
        QCOMPARE(copied(), "0\t1/64\n");
        QCOMPARE(
            QApplication::clipboard()->mimeData()->html(),
            R"(<table><tr><td>0</td><td style='mso-number-format:"\@"' sdnum="1033;0;@">1/64</td></tr></table>)");
    }

    void aCopiedTableSaysThatAHoleHoldsWhatHasEnded()
    {
        WindowDriver app(Document{textbook().scenario()});
        app.settle();
        app.menu({"Edit", "Copy Table", "Cells"});
        QCOMPARE(app.text("Notice"), "Copied 3×3 values.");
        app.pickTool("Hole");
        app.click({1, 2});
        app.settle();
        app.menu({"Edit", "Copy Table", "Cells"});
        VERIFY_CONTAINS(app.text("Notice"), "holds what has ended there");
    }

    void theTableShowsEveryColumnWhole()
    {
        WindowDriver app(Document{{.moves = 14}});
        app.window().resize(1366, 700);
        app.press(Qt::CTRL | Qt::Key_T);
        auto& table = app.find<QTableView>("Table of the shown layer");
        const auto drawn = [&] {
            app.settle();
            const auto texts = textsDrawnBy([&](QPainter& painter) {
                QStyleOptionViewItem option;
                option.rect = table.visualRect(table.model()->index(0, 0));
                table.itemDelegate()->paint(&painter, option, table.model()->index(0, 0));
            });
            return std::pair(textIn(texts, table.viewport()->rect()), texts.at(0).size);
        };
        QCOMPARE(drawn().first, "0.0299557%");
        QVERIFY(table.viewport()->rect().contains(table.visualRect(table.model()->index(7, 7))));
        app.choose("Unit", "Fraction");
        QCOMPARE(drawn().first.replace(' ', '/').toStdString(),
                 (plainWalk({.moves = 14}).standing[{0, 0}].get_str()));
        QVERIFY(drawn().second >= 10);
    }

    void aLongFractionIsADecimalOnScreenAndIsCopiedWhole()
    {
        WindowDriver app(Document{{{3, 3}, 100, {0, 0}}, {.unit = Unit::Fraction}});
        QCOMPARE(app.text("Answer"), "6.223 × 10⁻⁶¹");
        app.clickButton("Copy fraction");
        QCOMPARE(copied().toStdString(), "1/" + mpz_class(mpz_class(1) << 200).get_str());
        app.menu({"Edit", "Copy Answer As", "Number"});
        QCOMPARE(copied().toStdString(), mpz_class(mpz_class(1) << 100).get_str());
    }

    void onlyDigitsThatAreRightAreCopied()
    {
        // 0.99999^100000 is 0.3678776017665723, and the error may be 1e-10.
        WindowDriver slow(
            Document{{.board = {1, 1}, .moves = 100'000, .steps = {{0, 0, 99'999}, {0, 1, 1}}}});
        slow.settle();
        slow.menu({"Edit", "Copy Answer"});
        QCOMPARE(copied(), "36.78776018%");
        slow.menu({"Edit", "Copy Table", "Cells"});
        QCOMPARE(copied(), "36.78776018%");

        WindowDriver nearlySure(Document{{{201, 201}, 51}});
        nearlySure.settle();
        nearlySure.menu({"Edit", "Copy Answer"});
        QCOMPARE(copied(), "99.9999999999%");
    }

    void pastTheExactLimitTheDecimalsStay()
    {
        WindowDriver app(Document{{{8, 8}, 50'000, {0, 0}}, {.unit = Unit::Fraction}});
        VERIFY_CONTAINS(app.text("Answer"), "× 10⁻⁶²⁰⁹");
        VERIFY_CONTAINS(figureText(app), "the exact numbers are too long");
        QVERIFY(!app.find("Copy fraction").isVisible());
    }
};

QTEST_MAIN(TestAnswers)
#include "test_answers.moc"
