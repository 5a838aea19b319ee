#include "tests/support/checks.h"
#include "tests/support/window_driver.h"
#include "ui/languages/entry_point.h"
#include "ui/languages/language.h"

#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTextBlock>
#include <QToolButton>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

class CheckDriver : public WindowDriver {
public:
    explicit CheckDriver(int tab) : WindowDriver(Document{{{3, 3}, 2, {0, 0}}})
    {
        clickTab("Pages", 2);
        clickTab("What to check", tab);
    }

    /// Replaces the text of the field that has the focus.
    void replaceCode(const QString& text)
    {
        press(Qt::CTRL | Qt::Key_A);
        paste(text);
    }

    [[nodiscard]] QString verdict()
    {
        waitFor([this] { return !text("Verdict").startsWith("Checking"); });
        return text("Verdict");
    }

    /// 0 if there is none.
    [[nodiscard]] int markedLine()
    {
        const auto marks = find<QPlainTextEdit>("Your code").extraSelections();
        return marks.isEmpty() ? 0 : marks.front().cursor.blockNumber() + 1;
    }

    [[nodiscard]] QString wrongSquares()
    {
        return find("Your answer from each start (✕ is wrong)").accessibleDescription();
    }
};

} // namespace

class TestChecking : public QObject {
    Q_OBJECT

private slots:
    void aMemoWithoutKIsFoundAndItsCaseOpensInMethod()
    {
        CheckDriver app(0);
        app.replaceCode(readFile(dataPath("solutions/memo.py")).replace("(r, c, left)\n", "(r, c)\n"));
        app.clickButton("Run");
        QCOMPARE(app.verdict(), "✕  Wrong answer for n = 3, k = 4, row = 0, column = 0");
        VERIFY_CONTAINS(app.text("Facts"), "expected  0.00390625");
        VERIFY_CONTAINS(app.text("Advice"), "leaves out k");
        QCOMPARE(app.wrongSquares(), "(0, 0) (0, 1) (0, 2) (1, 0) (1, 2) (2, 0) (2, 1) (2, 2)");
        VERIFY_CONTAINS(app.text("Legend of the starts"), "Yellow is the right value");
        app.clickButton("Open the failing case in Method");
        QVERIFY(app.find("Lesson").isVisible());
        QCOMPARE(app.session().lesson.program().problem(), (Case{3, 4, {0, 0}}));
        // The first jump from the corner is to (1, 2), and the first from there leads back.
        VERIFY_CONTAINS(app.text("Step"), "survive(2, 0, 0) asks");
    }

    void methodOpensInTheLanguageOfTheCode_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("shown");
        QTest::newRow("C++")
            << "class Solution {\npublic:\n"
               "    double knightProbability(int n, int k, int row, int column) { return 1; }\n};"
            << "C++";
        QTest::newRow("C, which Method lacks")
            << "#include <math.h>\ndouble knightProbability(int n, int k, int row, int column) { return 1; }"
            << "Python";
    }

    void methodOpensInTheLanguageOfTheCode()
    {
        QFETCH(const QString, code);
        QFETCH(const QString, shown);
        CheckDriver app(0);
        app.replaceCode(code);
        app.clickButton("Run");
        VERIFY_CONTAINS(app.verdict(), "Wrong answer");
        app.clickButton("Open the failing case in Method");
        QCOMPARE(app.find<QComboBox>("Program's language").currentText(), shown);
    }

    void anUnfinishedTableSaysThatOnlyOneSquareIsJudged()
    {
        CheckDriver app(0);
        const QString silent = readFile(dataPath("solutions/push.py")).replace("print(", "(");
        app.replaceCode(QString(silent).replace("+=", "="));
        app.clickButton("Run");
        VERIFY_CONTAINS(app.verdict(), "n = 3, k = 2, row = 0, column = 0");
        QCOMPARE(app.find("Your table").accessibleDescription(), "(0, 0)");
        VERIFY_CONTAINS(app.text("Tables"), "when (0, 0) went wrong. Its other squares may be unfinished");
    }

    void twoMistakesArePutRightWithoutLeavingTheWindow()
    {
        CheckDriver app(0);
        const QString right = readFile(dataPath("solutions/push.py"));
        const QString overwriting = QString(right).replace("+=", "=");
        app.replaceCode(QString(overwriting).replace("(-1, 2)", "(1, 2)"));
        app.clickButton("Run");
        VERIFY_CONTAINS(app.verdict(), "Wrong answer");
        QVERIFY(app.text("Advice").contains("(−1, 2) is missing"));
        QVERIFY(app.text("Advice").contains("+= and not ="));

        app.replaceCode(overwriting);
        app.clickButton("Run");
        VERIFY_CONTAINS(app.verdict(), "n = 3, k = 2, row = 0, column = 0");
        QCOMPARE(app.markedLine(), 0);
        VERIFY_CONTAINS(app.text("Printed"), "table [[0.015625, 0, 0.015625]");
        QCOMPARE(app.find("Your table").accessibleDescription(), "(0, 0)");
        VERIFY_CONTAINS(app.text("Legend of the tables"), "Yellow is the right value");

        app.clickButton("Replay my code");
        VERIFY_CONTAINS(app.text("Step"), "Line 12 sets new[0][0] to 1/64");
        VERIFY_CONTAINS(app.text("Step"), "should be 2/64. Yours is 1/64.");
        const auto lit = app.find<QPlainTextEdit>("Program").extraSelections();
        QCOMPARE(lit.front().cursor.selectedText().simplified(), "12 new[r + dr][c + dc] = old[r][c] / 8");
        app.press(Qt::Key_Home);
        QCOMPARE(app.text("Step"), "Line 4 makes old.");

        app.press(Qt::Key_F4);
        app.clickButton("Open the failing case in Method");
        QCOMPARE(app.session().lesson.program().form(), Form::Push);
        // The replay is of that case alone.
        app.clickTab("Algorithm", 5);
        app.type("Moves", "3");
        QVERIFY(!app.find<QTabBar>("Algorithm").isTabVisible(5));
        QCOMPARE_EQ(app.session().lesson.program().problem().moves, 3);

        app.press(Qt::Key_F4);
        app.replaceCode(QString(right).replace("print(", "("));
        app.clickButton("Run");
        VERIFY_CONTAINS(app.verdict(), "✓  Right in all");
        const QColor banner = app.find("Verdict").grab().toImage().pixelColor(3, 3);
        QVERIFY(banner.green() > 2 * banner.red());
        app.press(Qt::CTRL | Qt::Key_A);
        app.press(Qt::Key_Delete);
        QVERIFY(app.text("Verdict").startsWith("Find the mistake"));
    }

    void aFailingCaseNeverTakesThePlaceOfTheOpenFile()
    {
        CheckDriver app(0);
        const QByteArray lecture = R"({"title": "Lecture", "board": 5, "moves": 3})";
        writeFile(app.file("lecture.json"), lecture);
        app.press(Qt::CTRL | Qt::Key_O);
        app.answerFileDialog(app.file("lecture.json"));
        app.replaceCode(readFile(dataPath("solutions/memo.py")).replace("(r, c, left)\n", "(r, c)\n"));
        app.clickButton("Run");
        VERIFY_CONTAINS(app.verdict(), "Wrong answer");
        app.clickButton("Open the failing case in Method");
        app.press(Qt::CTRL | Qt::Key_S);
        app.answerFileDialog(app.file("case"));
        QCOMPARE(readFile(app.file("lecture.json")), lecture);
    }

    void aNewLineKeepsItsIndent()
    {
        CheckDriver app(0);
        app.replaceCode("class Solution:");
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_1, Qt::Key_Return, Qt::Key_2})
            app.press(key);
        QCOMPARE(app.find<QPlainTextEdit>("Your code").toPlainText(), "class Solution:\n    1\n    2");
        app.press(Qt::CTRL | Qt::Key_A);
        for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Backtab})
            app.press(key);
        QCOMPARE(app.find<QPlainTextEdit>("Your code").toPlainText(),
                 "    class Solution:\n        1\n        2");
        app.press(Qt::Key_Escape);
        QVERIFY(!app.find("Your code").hasFocus());
    }

    void aSolutionIsWrittenFromItsStarterAndSaved()
    {
        CheckDriver app(0);
        app.clickButton("Starter code");
        auto& starters = app.find<QMenu>("Starters");
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Right, Qt::Key_Return})
            QTest::keyClick(QApplication::activePopupWidget(), key);
        QVERIFY(!starters.isVisible());
        auto& editor = app.find<QPlainTextEdit>("Your code");
        QTest::keyClicks(&editor, "if k == 2:\rprint('here')\rreturn 1 / 16\r\boops");
        app.press(Qt::CTRL | Qt::Key_Slash);
        VERIFY_CONTAINS(editor.toPlainText(), "\n            return 1 / 16\n        # oops\n");
        app.clickButton("Run this case");
        QCOMPARE(app.verdict(), "✓  Right for n = 3, k = 2, row = 0, column = 0");
        QCOMPARE(app.text("Printed"), "here");

        app.press(Qt::CTRL | Qt::Key_S);
        app.answerFileDialog(app.file("mine"));
        QTRY_VERIFY(QFile::exists(app.file("mine.py")));
        app.press(Qt::CTRL | Qt::Key_Slash);
        app.press(Qt::CTRL | Qt::Key_S);
        VERIFY_CONTAINS(readFile(app.file("mine.py")), "\n        oops\n");

        app.replaceCode("for (;;) {");
        QTest::keyClicks(&editor, "\rbreak;\r}");
        QCOMPARE(editor.toPlainText(), "for (;;) {\n    break;\n}");
    }

    void everyStarterIsOfItsProblemAndLanguage()
    {
        for (const Problem& problem : problems()) {
            for (const Language& language : allLanguages()) {
                const QString code = starterCode(problem, language);
                QCOMPARE(languageOfCode(code), &language);
                QCOMPARE(entryPointOf("// knightProbability(\n'findPaths'\n" + code).value().problem,
                         &problem);
            }
        }
    }

    void aWrongCountGetsHintsATableAndAWayToItsCase()
    {
        CheckDriver app(0);
        // Only the first move is looked at.
        app.replaceCode("def findPaths(m, n, k, r, c):\n    return (k > 0) * sum([r == 0, r == m - 1, c == "
                        "0, c == n - 1])");
        app.clickButton("Run");
        QCOMPARE(app.verdict(),
                 "✕  Wrong answer for m = 1, n = 2, maxMove = 2, startRow = 0, startColumn = 0");
        VERIFY_CONTAINS(app.text("Advice"), "It counts too few paths.");
        VERIFY_CONTAINS(app.text("Tables"), "3 in move 1, 3 in move 2");
        // The right table stands alone, so none of it is yellow.
        QCOMPARE(app.text("Legend of the tables"), QString());
        QCOMPARE(app.text("Printed"), "print(dp)");
        app.clickButton("Copy the verdict");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "expected  6");
        app.press(Qt::Key_Space);
        VERIFY_CONTAINS(app.text("Outdated"), "has changed");

        app.clickButton("Open the failing case in Explore");
        QCOMPARE(app.text("Answer"), "6");
        app.paste("m = 1, n = 3, maxMove = 3, startRow = 0, startColumn = 1");
        app.press(Qt::Key_F4);
        app.clickTab("What to check", 2);
        app.replaceCode("12");
        app.press(Qt::Key_Return);
        VERIFY_CONTAINS(app.verdict(), "✓  Right for m = 1, n = 3");
    }

    void codeRunsOnlyWhenAskedAndStopsWithTheWindow()
    {
        const QTemporaryDir folder;
        const QString note = folder.filePath("note");
        writeFile(folder.filePath("endless.py"),
                  ("import os\nwith open('" + note +
                   "', 'w') as f: f.write(f'/proc/{os.getpid()} {os.getcwd()}')\n"
                   "def knightProbability(n, k, row, column):\n    while True: pass\n")
                      .toUtf8());
        const auto traces = [&] { return QString(readFile(note)).split(' ', Qt::SkipEmptyParts); };
        const auto isGone = [&] {
            return std::ranges::none_of(traces(),
                                        [](const QString& path) { return QFileInfo::exists(path); });
        };
        std::optional<WindowDriver> app(std::in_place);
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(folder.filePath("endless.py"))});
        app->drop(dropped);
        VERIFY_CONTAINS(app->find<QPlainTextEdit>("Your code").toPlainText(), "while True");
        QVERIFY(app->text("Verdict").startsWith("Find the mistake"));
        QVERIFY(!QFileInfo::exists(note));

        for (const bool closes : {false, true}) {
            writeFile(note, {});
            app->press(Qt::CTRL | Qt::Key_Return);
            WindowDriver::waitFor([&] { return traces().size() == 2; });
            if (closes) {
                app.reset();
                QVERIFY(isGone());
            } else {
                app->clickButton("Stop");
                QCOMPARE(app->text("Verdict"), "Stopped");
                WindowDriver::waitFor(isGone);
            }
        }
    }

    void openingASolutionShowsItOnCheck()
    {
        WindowDriver app;
        app.press(QKeySequence::Open);
        app.answerFileDialog(dataPath("solutions/memo.py"));
        QCOMPARE(app.session().pages.current(), Page::Check);
        VERIFY_CONTAINS(app.find<QPlainTextEdit>("Your code").toPlainText(), "knightProbability");
    }

    void whatGoesWrongIsShownAsPlainText()
    {
        CheckDriver app(0);
        app.clickButton("Run");
        QCOMPARE(app.verdict(), "That could not be checked");
        VERIFY_CONTAINS(app.text("Advice"), "no knightProbability");
        app.replaceCode("def knightProbability(n, k, row, column)\n  return 1");
        app.clickButton("Run");
        QCOMPARE(app.verdict(), "That could not be checked");
        VERIFY_CONTAINS(app.text("Facts"), "(line 1)");
        QCOMPARE(app.markedLine(), 1);
        app.replaceCode("def knightProbability(n, k, row, column):\n  raise ValueError('<b>bold</b>')");
        app.clickButton("Run");
        VERIFY_CONTAINS(app.verdict(), "No answer for n = 1");
        VERIFY_CONTAINS(app.text("Facts"), "<b>bold</b>");
        QCOMPARE(app.find<QLabel>("Facts").textFormat(), Qt::PlainText);
        QCOMPARE(app.markedLine(), 2);
        app.clickTab("What to check", 2);
        app.clickTab("What to check", 0);
        VERIFY_CONTAINS(app.verdict(), "No answer for n = 1");
        app.press(Qt::Key_Space);
        QCOMPARE(app.markedLine(), 0);

        app.replaceCode(QString(1'000'000, 'x'));
        VERIFY_CONTAINS(app.text("Notice"), "over 10,000 characters");
        VERIFY_CONTAINS(app.find<QPlainTextEdit>("Your code").toPlainText(), "ValueError");
    }

    void aCommandGetsItsCaseInTheChosenOrder()
    {
        CheckDriver app(1);
        app.replaceCode("sh -c \"read x y k; echo $((k + 1))\"");
        app.choose("Judge", "TopCoder");
        app.press(Qt::Key_Return);
        VERIFY_CONTAINS(app.verdict(), "n = 8, k = 1, row = 0, column = 0");
        VERIFY_CONTAINS(app.text("Facts"), "got       2");
    }

    void anAnswerIsComparedWithTheShownCase()
    {
        CheckDriver app(2);
        app.replaceCode("4/22");
        app.press(Qt::Key_Return);
        VERIFY_CONTAINS(app.verdict(), "Wrong answer for n = 3, k = 2");
        VERIFY_CONTAINS(app.text("Advice"), "equally likely");
        app.type("Moves", "1");
        QCOMPARE(app.verdict(), "n = 3, k = 1, row = 0, column = 0");
    }
};

QTEST_MAIN(TestChecking)
#include "test_checking.moc"
