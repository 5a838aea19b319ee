#include "tests/support/checks.h"
#include "tests/support/painted.h"
#include "tests/support/window_driver.h"
#include "ui/method/call_figure.h"
#include "ui/method/call_program.h"
#include "ui/method/table_figure.h"
#include "ui/paint/grid_painter.h"
#include "ui/window/method/lesson_view.h"

#include <QCheckBox>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabBar>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

constexpr int everyPath = 0;
constexpr int memo = 1;
constexpr int backward = 2;
constexpr int push = 3;
constexpr int pull = 4;

class MethodDriver : public WindowDriver {
public:
    explicit MethodDriver(const Case& shown, std::optional<int> tab = pull)
        : WindowDriver(Document{shown.scenario()})
    {
        clickTab("Pages", 1);
        if (tab)
            clickTab("Algorithm", *tab);
    }

    [[nodiscard]] QString card(int tab) { return find<QTabBar>("Algorithm").accessibleTabName(tab); }
    [[nodiscard]] LessonView& view() { return find<LessonView>("Lesson"); }

    [[nodiscard]] TableLayout tables()
    {
        return TableLayout::within(view().room(), session().lesson.program().problem().side);
    }

    void clickIn(const QRectF& rect)
    {
        QTest::mouseClick(&view(), Qt::LeftButton, {}, rect.center().toPoint());
    }

    /// Null if the shown program has none of that name.
    [[nodiscard]] QCheckBox* shownSwitch(const QString& name)
    {
        QList<QCheckBox*> boxes = window().findChildren<QCheckBox*>();
        boxes.removeIf([&](const QCheckBox* box) { return !box->isVisible() || box->text() != name; });
        return boxes.value(0);
    }

    void toggle(const QString& name)
    {
        if (QCheckBox* box = shownSwitch(name))
            QTest::mouseClick(box, Qt::LeftButton, {}, {8, box->height() / 2});
    }

    void answer(const QString& value)
    {
        QTest::keyClicks(QApplication::focusWidget(), value);
        press(Qt::Key_Return);
    }

    [[nodiscard]] QStringList litLines()
    {
        QStringList lines;
        const auto selections = find<QPlainTextEdit>("Program").extraSelections();
        for (const auto& selection : selections)
            lines.push_back(selection.cursor.selectedText().trimmed());
        return lines;
    }

    /// The squares of the left table that have the colour of what is read.
    [[nodiscard]] std::vector<Square> litSquares()
    {
        const QImage image = view().grab().toImage();
        const Grid grid = tables().before;
        std::vector<Square> squares = squaresOf(grid.region.size.rows);
        std::erase_if(squares, [&](Square square) {
            return image.pixelColor(grid.rect(square).topLeft().toPoint() + QPoint(8, 8)) != QColor(0xFFDF5E);
        });
        return squares;
    }

    [[nodiscard]] QString arithmetic() { return textOn(tables().arithmetic); }

    [[nodiscard]] QString textOn(const QRectF& area)
    {
        const auto texts = textsDrawnBy([&](QPainter& painter) {
            session().lesson.program().paint(painter, view().room(), Style({}, 1));
        });
        return textIn(texts, area).simplified();
    }
};

constexpr Case textbook{3, 2, {0, 0}};

} // namespace

class TestMethod : public QObject {
    Q_OBJECT

private slots:
    void itOpensOnPushAndShowsEachLineOfItsArithmetic()
    {
        MethodDriver app(textbook, std::nullopt);
        VERIFY_CONTAINS(app.text("Idea"), "2 moves × 9 squares × 8 jumps = 144 steps");
        app.press(Qt::Key_Right);
        QCOMPARE(app.arithmetic(), "1 before[0][0] ÷ 8 = 1/8 share");
        app.press(Qt::Key_Right);
        QCOMPARE(app.litLines(), QStringList("before = after"));
        QCOMPARE(app.textOn(app.tables().before.rect({1, 2})), "1 8");
        app.press(Qt::Key_Right);
        QCOMPARE(app.litSquares(), (std::vector<Square>{{1, 2}}));
        QCOMPARE(app.litLines(), QStringList({"share = before[r][c] / 8",
                                              "if 0 <= y < n and 0 <= x < n:", "after[y][x] += share"}));

        QCOMPARE(app.textOn(app.tables().after.rect({0, 0})), "1 64");
        // The jumps that fall are drawn beyond the edge.
        const QImage image = app.view().grab().toImage();
        const QRect beyond = app.tables().before.bounds().toRect();
        bool isDrawn = false;
        for (int y = beyond.top(); y < beyond.bottom(); ++y)
            isDrawn = isDrawn ||
                      distanceOf(image.pixelColor(beyond.right() + 8, y), Style({}, 1).colors().lost) < 60;
        QVERIFY(isDrawn);
        app.press(Qt::Key_Right);
        QCOMPARE(app.textOn(app.tables().after.rect({0, 0})), "2 64");
        app.press(Qt::Key_End);
        QCOMPARE(app.arithmetic(),
                 "2/64 before[0][0] + 1/64 before[0][2] + 1/64 before[2][0] = 4/64 = 0.0625 the answer");
    }

    void eachFormHasItsCostAndLeadsToTheNext()
    {
        MethodDriver app(textbook, everyPath);
        VERIFY_CONTAINS(app.card(everyPath), "Time 8ᵏ, 25 calls, Space k, 3 open calls");
        VERIFY_CONTAINS(app.card(memo), "Time k·n², 25 calls, Space k·n², 3 numbers");
        app.clickButton("Try a case where the memo matters");
        QCOMPARE(app.scenario(), (Case{5, 5, {2, 2}}.scenario()));
        QVERIFY(!app.card(memo).contains("25 calls"));
        VERIFY_CONTAINS(app.card(push), "Time k·n², 1,000 steps, Space n², 50 numbers");
        for (const auto& [next, form] : {std::pair("Remember each result", Form::Memo),
                                         {"Fill the table backwards", Form::Backward},
                                         {"Push the chances", Form::Push}}) {
            app.clickButton(QString("Next: ") + next);
            QCOMPARE(app.session().lesson.program().form(), form);
        }
    }

    void theBackwardTableAnswersForEveryStart()
    {
        MethodDriver app(textbook, backward);
        app.press(Qt::Key_Right);
        QCOMPARE(app.arithmetic(), "( 1 before[1][2] + 1 before[2][1] ) ÷ 8 = 2/8 after[0][0]");
        app.press(Qt::Key_End);
        VERIFY_CONTAINS(app.text("Step"), "before[0][0] = 4/64 = 0.0625");
        QCOMPARE(app.textOn(app.tables().before.rect({2, 1})), "4 64");
    }

    void practiceVariesItsQuestionsAndKeepsAScoreByKeyboardAlone()
    {
        MethodDriver app({4, 3, {0, 0}}, push);
        app.shownSwitch("Practice")->setFocus();
        app.press(Qt::Key_Space);
        // The corner, then (1, 2) and (2, 1) with 1/8 each, and then the corner again with 2/64.
        for (const auto& [question, answers] : {std::pair{"What share", QStringList{"1/8"}},
                                                {"How many of the eight", {"5", "4"}},
                                                {"What share", {"1/8", "1/4"}},
                                                {"How much chance goes over", {"6 * (2/64)/8"}}}) {
            VERIFY_CONTAINS(app.text("Step"), question);
            VERIFY_CONTAINS(app.arithmetic() + " =", "? " + app.text("Hidden entry"));
            for (const QString& answer : answers)
                app.answer(answer);
            app.press(Qt::Key_Return);
        }
        QCOMPARE(app.text("Score"), "3 of 4 right");
    }

    void theLineTheSquaresAndTheArithmeticLightUpTogether()
    {
        MethodDriver app(textbook);
        QCOMPARE(app.litLines(), QStringList("before[row][column] = 1.0"));
        app.press(Qt::Key_Down);
        QCOMPARE(app.text("Position"), "Move 1 of 2 is done");
        app.press(Qt::Key_Right);
        QCOMPARE(app.litLines(), QStringList({"if 0 <= y < n and 0 <= x < n:", "total += before[y][x]",
                                              "after[r][c] = total / 8"}));
        QCOMPARE(app.litSquares(), (std::vector<Square>{{1, 2}, {2, 1}}));
        QCOMPARE(app.arithmetic(), "( 1/8 before[1][2] + 1/8 before[2][1] ) ÷ 8 = 2/64 after[0][0]");

        app.press(Qt::Key_Right);
        VERIFY_CONTAINS(app.text("Step"), "after[0][2] = 1/64");
        app.toggle("Skip zeros");
        app.clickButton("Previous Step");
        VERIFY_CONTAINS(app.text("Step"), "after[0][1] = 0");
        app.clickIn(app.tables().after.rect({1, 1}));
        VERIFY_CONTAINS(app.text("Step"), "No square of the board is a knight's move from (1, 1)");
        app.press(Qt::Key_Up);
        QCOMPARE(app.text("Position"), "Move 1 of 2 is done");

        app.menu({"Steps", "Speed", "60"});
        app.press(Qt::Key_Space);
        QTRY_COMPARE(app.text("Position"), "The answer");
        VERIFY_CONTAINS(app.text("Step"), "4/64 = 0.0625");
        QVERIFY(!app.session().lessonPlayer.isPlaying());
    }

    void theProgramIsShownAndCopiedInAnyLanguage()
    {
        MethodDriver app(textbook);
        app.choose("Program's language", "JavaS");
        QCOMPARE(app.litLines(), QStringList("before[row][column] = 1;"));
        app.clickButton("Copy program");
        QCOMPARE(QApplication::clipboard()->text(), listingOf({"pull"}, *languageOfFile("a.js")).text + '\n');
    }

    void theRecursionUnfoldsWithAndWithoutItsMemo()
    {
        MethodDriver app({3, 3, {0, 0}});
        app.clickTab("Algorithm", memo);
        // It opens 1 + 2 + 4 calls, of which the memo saves the second one for the corner.
        VERIFY_CONTAINS(app.card(memo), " 49 calls");
        VERIFY_CONTAINS(app.card(everyPath), " 57 calls");
        app.press(Qt::Key_Right);
        VERIFY_CONTAINS(app.text("Step"), "survive(2, −2, −1) is off the board");
        QCOMPARE(app.litLines(), QStringList("return 0.0"));

        const auto clickCall = [&](int movesLeft, Square square) {
            const auto boxes =
                callBoxes(CallLayout::within(app.view().room().picture).calls,
                          dynamic_cast<const CallProgram&>(app.session().lesson.program()).state());
            const auto box = std::ranges::find_if(boxes, [&](const CallBox& each) {
                return each.call.movesLeft == movesLeft && each.call.square == square;
            });
            app.clickIn(box == boxes.end() ? QRectF() : box->rect);
        };
        clickCall(2, {2, 1});
        clickCall(1, {0, 0});
        VERIFY_CONTAINS(app.text("Step"), "The memo gives 2/8 = 0.25");
        QCOMPARE(app.litLines(), QStringList("return memo[m, r, c]"));
        app.clickTab("Algorithm", everyPath);
        clickCall(2, {2, 1});
        clickCall(1, {0, 0});
        VERIFY_CONTAINS(app.text("Step"),
                        "survive(1, 0, 0) has been worked out before. With no memo, all its 9 calls");
        QVERIFY(!app.find<QPlainTextEdit>("Program").toPlainText().contains("memo"));
        app.press(Qt::Key_Down);
        VERIFY_CONTAINS(app.text("Step"), "Nothing is stored");
        app.press(Qt::Key_End);
        VERIFY_CONTAINS(app.text("Step"), "this is the answer: 8/512 = 0.015625");
        QCOMPARE(app.text("Position"), "Call 57 of 57");
    }

    void everyPartOfTheSmallestAndLargestCasesCanBeShown()
    {
        MethodDriver app(textbook);
        for (const Case& each : {Case{1, 0, {}}, Case{2, 9, {1, 0}}, Case{25, 100, {12, 12}}}) {
            app.session().document.edit(each.scenario(), {});
            for (const int algorithm : {push, pull, backward, memo, everyPath}) {
                app.clickTab("Algorithm", algorithm);
                app.toggle("Practice");
                auto& slider = app.find("Shown step");
                QTest::mouseClick(&slider, Qt::LeftButton, {}, slider.rect().center());
                for (const Qt::Key key :
                     {Qt::Key_Down, Qt::Key_Up, Qt::Key_Left, Qt::Key_End, Qt::Key_Right}) {
                    app.view().repaint();
                    app.press(key);
                    const Lesson& lesson = app.session().lesson;
                    QCOMPARE_GE(lesson.current(), 0);
                    QCOMPARE_LE(lesson.current(), lesson.last());
                }
            }
        }
        // Counted by a memoised recursion in Python's whole numbers.
        VERIFY_CONTAINS(app.card(memo), " 238,193 calls");
        VERIFY_CONTAINS(app.card(everyPath), " 1.1 × 10⁸⁹ calls");
    }

    void practiceHidesTheValueAndThenSaysWhatWasRight()
    {
        MethodDriver app(textbook);
        app.press(Qt::Key_Down);
        app.toggle("Practice");
        QVERIFY(app.litSquares().empty());
        QCOMPARE(app.arithmetic(), "? after[0][0]");
        static const QRegularExpression value("2/64|1/32|3125");
        const QList<QLabel*> labels = app.window().findChildren<QLabel*>();
        for (const QLabel* label : labels)
            QVERIFY(!label->isVisible() || !label->text().contains(value));

        for (const Square pick : {Square{1, 2}, Square{0, 1}, Square{1, 1}, Square{0, 1}})
            app.clickIn(app.tables().before.rect(pick));
        QCOMPARE(app.litSquares(), (std::vector<Square>{{1, 1}, {1, 2}}));
        app.answer("soon");
        VERIFY_CONTAINS(app.text("Notice"), "Type one number");
        app.press(Qt::CTRL | Qt::Key_A);
        app.answer("1/64");
        QCOMPARE(app.text("Step"),
                 "✕ Not yet. Your arithmetic is right for the squares that you picked. It also reads (2, 1). "
                 "No jump joins it to (1, 1). Try once more: What is after[0][0]?");
        QVERIFY(!app.text("Notice").contains("Type one number"));
        QCOMPARE(app.litSquares(), (std::vector<Square>{{1, 2}, {2, 1}}));
        VERIFY_CONTAINS(app.arithmetic(), "→ ? after[0][0]");
        app.answer("1/4");
        VERIFY_CONTAINS(app.text("Step"), "✕ No: it is 2/64 = 0.03125. Each jump takes only an eighth");
        app.press(Qt::Key_Return);
        app.answer("6");
        QCOMPARE(app.text("Step"), "✓ Right: it is 6.");
    }

    void practiceWaitsWhileTheRecursionIsShown()
    {
        MethodDriver app(textbook);
        app.press(Qt::Key_Down);
        app.toggle("Practice");
        app.clickIn(app.tables().before.rect({1, 2}));
        app.clickTab("Algorithm", memo);
        app.clickTab("Algorithm", pull);
        QCOMPARE(app.litSquares(), (std::vector<Square>{{1, 2}}));
        VERIFY_CONTAINS(app.arithmetic(), "? after[0][0]");

        app.clickTab("Algorithm", memo);
        app.type("Board size", "4");
        app.clickTab("Algorithm", pull);
        QCOMPARE(app.arithmetic(), "? after[1][2]");
    }

    void aSavedStepIsASceneOfALecture()
    {
        MethodDriver app({25, 100, {12, 12}}, everyPath);
        app.press(Qt::Key_End);
        app.press(Qt::Key_Left);
        const mpz_class lastButOne = app.session().lesson.current();
        app.press(Qt::CTRL | Qt::Key_S);
        app.answerFileDialog(app.file("1.json"));
        QTRY_VERIFY(QFile::exists(app.file("1.json")));
        // In an older format, the key may be anybody's note.
        writeFile(app.file("2.json"), R"({"format": 3, "board": 4, "view": {"method": "push"}})");
        writeFile(app.file("3.json"), readFile(dataPath("format-4-method.json")));
        app.press(Qt::Key_F2);
        app.window().files().openTogether({app.file("1.json"), app.file("2.json"), app.file("3.json")});
        QCOMPARE(app.session().pages.current(), Page::Method);
        QCOMPARE(app.session().lesson.program().form(), Form::EveryPath);
        QVERIFY(app.session().lesson.current() == lastButOne);
        app.press(Qt::Key_PageDown);
        QCOMPARE(app.scenario().board.rows, 25);
        app.press(Qt::Key_PageDown);
        QCOMPARE(app.scenario().board.rows, 4);
        QCOMPARE(app.session().pages.current(), Page::Explore);
        app.press(Qt::Key_PageDown);
        VERIFY_CONTAINS(app.text("Step"), "after[0][0] = 2/64");
    }

    void theBoardStaysSquare()
    {
        MethodDriver app(textbook);
        app.type("Board size", "3x5");
        QCOMPARE(app.scenario().board, (Board{5, 5}));
        app.type("Board size", "4");
        QCOMPARE(app.scenario().board, (Board{4, 4}));
    }

    void anotherScenarioIsOfferedTheNearestClassicOne()
    {
        const Scenario maze{.board = {4, 6}, .moves = 300, .start = {1, 5}, .holes = {{0, 0}}};
        WindowDriver app(Document{maze});
        app.press(Qt::Key_F4);
        QVERIFY(app.find("Your code").isVisible());
        app.press(Qt::Key_F3);
        QVERIFY(app.find("Not classic").isVisible());
        VERIFY_CONTAINS(app.text("Nearest classic case"), "n = 6, k = 100, row = 1, column = 5");
        VERIFY_CONTAINS(app.text("Nearest classic case"), "a square board");
        app.clickButton("Use the nearest classic case");
        QVERIFY(app.find("Lesson").isVisible());
        app.press(Qt::Key_Right);
        QCOMPARE(app.session().pages.current(), Page::Method);
        QVERIFY(app.session().lesson.current() > 0);
        app.menu({"Edit", "Undo"});
        QCOMPARE(app.scenario(), maze);
    }

    void eachPageKeepsItsKeysToItself()
    {
        WindowDriver app(Document{{}, {}, 5});
        app.press(Qt::Key_F3);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_H, Qt::Key_Return, Qt::Key_Right, Qt::Key_Right})
            app.press(key);
        QCOMPARE_EQ(app.session().view.move(), 5);
        QCOMPARE_EQ(app.scenario(), Scenario());
        const QString position = app.text("Position");
        QCOMPARE(position, "Move 2 of 20, square 20 of 64");
        app.press(Qt::Key_Space);
        app.press(Qt::Key_F2);
        QVERIFY(!app.session().lessonPlayer.isPlaying());
        QVERIFY(app.board().hasFocus());
        app.press(Qt::Key_Right);
        QCOMPARE(app.session().view.move(), 6);
        QCOMPARE(app.find<QTabBar>("Pages").currentIndex(), 0);
    }
};

QTEST_MAIN(TestMethod)
#include "test_method.moc"
