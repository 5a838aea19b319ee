#include "tests/support/checks.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QLabel>
#include <QMimeData>
#include <QPlainTextEdit>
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
    void paste(const QString& text)
    {
        QApplication::clipboard()->setText(text);
        press(Qt::CTRL | Qt::Key_A);
        press(Qt::CTRL | Qt::Key_V);
    }

    [[nodiscard]] QString verdict()
    {
        waitFor([this] { return !text("Verdict").startsWith("Checking"); });
        return text("Verdict");
    }

    [[nodiscard]] QString wrongSquares() { return find("Map of the wrong squares").accessibleDescription(); }
};

} // namespace

class TestChecking : public QObject {
    Q_OBJECT

private slots:
    void aMemoWithoutKIsFoundAndItsCaseOpensInMethod()
    {
        CheckDriver app(0);
        app.paste(readFile(dataPath("solutions/memo.py")).replace("(r, c, left)\n", "(r, c)\n"));
        app.clickButton("Run");
        QCOMPARE(app.verdict(), "✕  Wrong answer for n = 3, k = 4, row = 0, column = 0");
        VERIFY_CONTAINS(app.text("Facts"), "expected  0.00390625");
        VERIFY_CONTAINS(app.text("Advice"), "leaves out k");
        QCOMPARE(app.wrongSquares(), "(0, 0) (0, 1) (0, 2) (1, 0) (1, 2) (2, 0) (2, 1) (2, 2)");
        app.clickButton("Open this case in Method");
        QVERIFY(app.find("Lesson").isVisible());
        QCOMPARE(app.session().lesson.program().problem(), (Case{3, 4, {0, 0}}));
        // The first jump from the corner is to (1, 2), and the first from there leads back.
        VERIFY_CONTAINS(app.text("Step"), "survive(2, 0, 0) asks");
    }

    void aFailingCaseNeverTakesThePlaceOfTheOpenFile()
    {
        CheckDriver app(0);
        const QByteArray lecture = R"({"title": "Lecture", "board": 5, "moves": 3})";
        writeFile(app.file("lecture.json"), lecture);
        app.press(Qt::CTRL | Qt::Key_O);
        app.answerFileDialog(app.file("lecture.json"));
        app.paste(readFile(dataPath("solutions/memo.py")).replace("(r, c, left)\n", "(r, c)\n"));
        app.clickButton("Run");
        VERIFY_CONTAINS(app.verdict(), "Wrong answer");
        app.clickButton("Open this case in Method");
        app.press(Qt::CTRL | Qt::Key_S);
        app.answerFileDialog(app.file("case"));
        QCOMPARE(readFile(app.file("lecture.json")), lecture);
    }

    void aNewLineKeepsItsIndent()
    {
        CheckDriver app(0);
        app.paste("class Solution:");
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_1, Qt::Key_Return, Qt::Key_2})
            app.press(key);
        QCOMPARE(app.find<QPlainTextEdit>("Your code").toPlainText(), "class Solution:\n    1\n    2");
    }

    void codeRunsOnlyWhenAskedAndStopsWithTheWindow()
    {
        const QTemporaryDir folder;
        const QString note = folder.filePath("note");
        writeFile(folder.filePath("endless.py"),
                  ("import os\nwith open('" + note +
                   "', 'w') as f: f.write(f'/proc/{os.getpid()} {os.getcwd()}')\n"
                   "def knightProbability(n, k, row, column): return 1\nwhile True: pass\n")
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
        QVERIFY(app->text("Verdict").startsWith("Find the mistake") && !QFileInfo::exists(note));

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

    void whatGoesWrongIsShownAsPlainText()
    {
        CheckDriver app(0);
        app.clickButton("Run");
        QCOMPARE(app.verdict(), "That could not be checked");
        VERIFY_CONTAINS(app.text("Advice"), "no knightProbability");
        app.paste("def knightProbability(n, k, row, column)\n  return 1");
        app.clickButton("Run");
        QCOMPARE(app.verdict(), "That could not be checked");
        VERIFY_CONTAINS(app.text("Facts"), "(line 1)");
        app.paste("def knightProbability(n, k, row, column):\n  raise ValueError('<b>bold</b>')");
        app.clickButton("Run");
        VERIFY_CONTAINS(app.verdict(), "Crash for n = 1");
        VERIFY_CONTAINS(app.text("Facts"), "<b>bold</b>");
        QCOMPARE(app.find<QLabel>("Facts").textFormat(), Qt::PlainText);
    }

    void aCommandGetsItsCaseInTheChosenOrder()
    {
        CheckDriver app(1);
        app.paste("sh -c \"read x y k; echo $((k + 1))\"");
        app.choose("Judge", "TopCoder");
        app.press(Qt::Key_Return);
        VERIFY_CONTAINS(app.verdict(), "n = 8, k = 1, row = 0, column = 0");
        VERIFY_CONTAINS(app.text("Facts"), "got       2");
    }

    void anAnswerOrATableIsComparedWithTheShownCase()
    {
        CheckDriver app(2);
        app.paste("4/22");
        app.press(Qt::Key_Return);
        VERIFY_CONTAINS(app.verdict(), "Wrong answer for n = 3, k = 2");
        VERIFY_CONTAINS(app.text("Advice"), "equally likely");
        app.type("Moves", "1");
        QCOMPARE(app.verdict(), "n = 3, k = 1, row = 0, column = 0");

        app.clickTab("What to check", 3);
        app.paste("[[0, 0, 0], [0, 0, 0.125], [0, 0, 0]]");
        app.clickButton("Compare");
        QCOMPARE(app.verdict(), "✕  One square is wrong");
        QCOMPARE(app.wrongSquares(), "(2, 1)");
        app.session().lesson.change([](Program& program) { program.switches().back().set(true); });
        app.clickButton("Open this case in Method");
        VERIFY_CONTAINS(app.text("Step"), "dp[1][2][1] = 1/8");
    }
};

QTEST_MAIN(TestChecking)
#include "test_checking.moc"
