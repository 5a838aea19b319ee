// Presenting, and making slides, handouts and worksheets in the window.

#include "tests/support/checks.h"
#include "tests/support/painted.h"
#include "tests/support/program.h"
#include "tests/support/window_driver.h"
#include "ui/window/dialogs/export_dialog.h"
#include "ui/window/dialogs/worksheet_dialog.h"
#include "ui/window/present/presenter.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

Document textbook()
{
    return {{{3, 3}, 2, {0, 0}}, {.unit = Unit::Fraction}};
}

QString presented(WindowDriver& app)
{
    app.settle();
    return allTextOf(*app.find<Presenter>("Presentation").sheet());
}

void clickPresented(WindowDriver& app, Square square, Qt::MouseButton button)
{
    app.settle();
    auto& presenter = app.find<Presenter>("Presentation");
    QTest::mouseClick(&presenter, button, {}, presenter.rectOf(square).center().toPoint());
}

void tick(const QWidget& dialog, const QString& text)
{
    const QList<QCheckBox*> boxes = dialog.findChildren<QCheckBox*>();
    const auto isWanted = [&](const QCheckBox* box) {
        return box->isVisible() && box->text().remove('&').startsWith(text);
    };
    const auto found = std::ranges::find_if(boxes, isWanted);
    QVERIFY2(found != boxes.end(), qPrintable(text));
    QTest::mouseClick(*found, Qt::LeftButton, {}, {8, 8});
}

void retype(QWidget& box, const QString& text)
{
    QTest::keyClick(&box, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&box, text);
}

QString exportAs(WindowDriver& app, QWidget& dialog, const QString& name)
{
    QTest::keyClick(&dialog, Qt::Key_Return);
    app.answerFileDialog(app.file(name));
    WindowDriver::waitFor([&] { return app.text("Notice").contains("Exported"); });
    return app.file(name);
}

} // namespace

class TestTeaching : public QObject {
    Q_OBJECT

private slots:
    void presentingLeavesOnlyTheSlide()
    {
        WindowDriver app(Document{{}, {}, 0});
        app.press(Qt::Key_F11);
        QVERIFY(app.window().isFullScreen());
        QVERIFY(!app.window().menuBar()->isVisible());
        QTRY_COMPARE(app.find("Presentation").size(), app.window().size());
        clickPresented(app, {7, 0}, Qt::LeftButton);
        for (const Qt::Key key : {Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageUp})
            app.press(key);
        VERIFY_CONTAINS(presented(app), "18.75% = 3/16");

        app.press(Qt::Key_R);
        QTRY_VERIFY(presented(app).contains("Simulated"));
        app.press(Qt::Key_C);
        QVERIFY(!presented(app).contains("On the board"));
        app.press(Qt::Key_C);
        VERIFY_CONTAINS(presented(app), "On the board");
        clickPresented(app, {7, 0}, Qt::RightButton);
        QVERIFY(presented(app).contains("÷ 8 = 3.13%"));
        QVERIFY(!presented(app).contains("On the board"));
        app.press(Qt::Key_B);
        QVERIFY(presented(app).contains("÷ 8 = ?"));
        QVERIFY(!presented(app).contains("18.75"));
        app.press(Qt::Key_Period);
        VERIFY_CONTAINS(presented(app), "18.75%");

        app.press(Qt::Key_Escape);
        QVERIFY(!app.window().isFullScreen());
        QVERIFY(app.window().menuBar()->isVisible());
        QVERIFY(app.board().hasFocus());
        app.press(Qt::Key_PageUp);
        QCOMPARE(app.text("Answer"), "25%");
    }

    void aLectureOpensAsItWasSavedAndAClickIsNoChangeToIt()
    {
        WindowDriver app(textbook());
        const QString lecture = app.file("lecture.json");
        app.press(Qt::Key_F11);
        app.press(Qt::Key_C);
        app.press(Qt::Key_B);
        clickPresented(app, {0, 0}, Qt::RightButton);
        app.press(Qt::Key_T);
        // With the answer hidden there can be no chart, so the sum stays.
        app.press(Qt::Key_C);
        QVERIFY(app.session().inspector.isPinned());
        const QString saved = presented(app);
        app.press(Qt::CTRL | Qt::Key_S);
        app.answerFileDialog(lecture);
        clickPresented(app, {0, 1}, Qt::LeftButton);

        const auto open = [&app](const QString& path) {
            app.press(Qt::CTRL | Qt::Key_O);
            app.answerFileDialog(path);
        };
        open(dataPath("format-1.json"));
        QCOMPARE(app.scenario().moves, 14);
        QVERIFY(!presented(app).contains("= ?"));
        QVERIFY(!app.session().inspector.isPinned());
        open(lecture);
        QCOMPARE(presented(app), saved);
        app.press(Qt::Key_B);
        clickPresented(app, {0, 0}, Qt::RightButton);
        VERIFY_CONTAINS(presented(app), "On the board");
    }

    void copyingAHiddenAnswerDoesNotShowIt()
    {
        WindowDriver app(textbook());
        app.press(Qt::Key_F11);
        app.press(Qt::Key_B);
        app.settle();
        app.press(Qt::CTRL | Qt::Key_C);
        QCOMPARE(QApplication::clipboard()->text(), "1/16");
        QCOMPARE(app.text("Notice"), "Copied the answer.");
    }

    void theListOfKeysGoesWhenTheTeacherCarriesOn()
    {
        WindowDriver app(Document{{}, {}, 0});
        app.press(Qt::Key_F11);
        const auto footIsCovered = [&] {
            app.settle();
            const QImage screen = app.find("Presentation").grab().toImage();
            return screen.pixelColor(1, screen.height() - 2) != screen.pixelColor(1, 1);
        };
        QVERIFY(footIsCovered());
        app.press(Qt::Key_PageDown);
        QVERIFY(!footIsCovered());
        app.press(Qt::Key_Question);
        QVERIFY(footIsCovered());
        clickPresented(app, {7, 0}, Qt::LeftButton);
        QVERIFY(!footIsCovered());
    }

    void aWindowThatEndsWhilePresentingComesBackAsAWindow()
    {
        const QTemporaryDir folder;
        {
            WindowDriver app({}, folder.filePath("settings"));
            app.press(Qt::Key_F11);
            app.window().remember();
        }
        QVERIFY(!WindowDriver({}, folder.filePath("settings")).window().isFullScreen());
    }

    void theMethodIsPresentedToo()
    {
        WindowDriver app(textbook());
        app.press(Qt::Key_F3);
        app.clickTab("Algorithm", 4);
        app.press(Qt::Key_F11);
        app.press(Qt::Key_PageDown);
        VERIFY_CONTAINS(presented(app), "after[1][2] = 1/8");
        VERIFY_CONTAINS(presented(app), "after[r][c] = total / 8");
        app.press(Qt::Key_B);
        QVERIFY(presented(app).contains("What is after[1][2]?"));
        QVERIFY(!presented(app).contains("1 8 "));
        app.press(Qt::Key_End);
        QVERIFY(!presented(app).contains("0.0625"));
        app.press(Qt::Key_B);
        VERIFY_CONTAINS(presented(app), "4/64 = 0.0625");
        app.press(Qt::Key_F2);
        VERIFY_CONTAINS(presented(app), "1/16");
        app.press(Qt::Key_F4);
        QVERIFY(!app.window().isFullScreen());
    }

    void practiceBecomesAGuessWhenItIsPresented()
    {
        WindowDriver app(textbook());
        app.press(Qt::Key_F3);
        app.clickTab("Algorithm", 4);
        tick(app.window(), "Practice");
        app.press(Qt::Key_F11);
        VERIFY_CONTAINS(presented(app), "What is after[1][2]?");
        app.press(Qt::Key_PageDown);
        app.press(Qt::Key_B);
        VERIFY_CONTAINS(presented(app), "after[2][1] = 1/8");
        app.press(Qt::Key_Escape);
        QVERIFY(!app.window().isFullScreen());
    }

    void practiceBecomesAGuessOnASlideToo()
    {
        WindowDriver app(textbook());
        app.press(Qt::Key_F3);
        app.clickTab("Algorithm", 4);
        tick(app.window(), "Practice");
        app.menu({"File", "Export Slides"});
        app.choose("Format", "PDF");
        const QString pdf = exportAs(app, app.dialog<ExportDialog>(), "guess.pdf");
        VERIFY_CONTAINS(pageText(pdf, 1), "What is after[1][2]?");
        for (const char* leftOut : {"Click", "1/8", "÷"})
            QVERIFY2(!pageText(pdf, 1).contains(leftOut), leftOut);
    }

    void theDialogOffersAnExplanationOrSaysHowToGetOne()
    {
        for (const bool isPinned : {false, true}) {
            WindowDriver app(textbook());
            if (isPinned)
                app.click({0, 0}, Qt::RightButton);
            app.menu({"File", "Export Slides"});
            QCOMPARE(buttonIn<QCheckBox>(app.dialog<ExportDialog>(), "With the pinned").isVisible(),
                     isPinned);
            QCOMPARE(app.find("Pin hint").isVisible(), !isPinned);
        }
    }

    void aLectureIsMadeInTheDialog()
    {
        WindowDriver app(Document{{.start = {7, 0}}, {}, 2});
        app.click({7, 0}, Qt::RightButton);
        app.menu({"File", "Export Slides"});
        auto& dialog = app.dialog<ExportDialog>();
        app.choose("Format", "PDF");
        app.choose("Shape", "Slide, 4:3");
        retype(app.find("Heading"), "Back again");
        tick(dialog, "All moves");
        retype(app.find("From move"), "9");
        retype(app.find("To move"), "7");
        QVERIFY(!buttonIn<QPushButton>(dialog, "Export").isEnabled());
        retype(app.find("From move"), "2");
        tick(dialog, "Explain only move 2");
        QCOMPARE(app.text("Summary"), "6 pages.");
        const QString pdf = exportAs(app, dialog, "lecture.pdf");
        VERIFY_CONTAINS(runTool("pdfinfo", {pdf}).out.simplified(), "1600 x 1200");
        for (const char* part : {"Back again", "a1 after move 2", "18.75%"})
            VERIFY_CONTAINS(pageText(pdf, 1), part);
        VERIFY_CONTAINS(pageText(pdf, 6), "after 7 moves");
        QVERIFY(!pageText(pdf, 3).contains("a1 after move"));
        QCOMPARE(app.text("Title"), "");
    }

    void theDialogNamesTheTableAndForgetsWhatWasAboutAnotherScenario()
    {
        WindowDriver app(Document{{}, {.map = Map::Lifetime}});
        app.settle();
        app.menu({"File", "Export Slides"});
        QCOMPARE(app.find<QComboBox>("Table").currentText(), "Each square: Lifetime by start");
        app.choose("Parts", "The chart alone");
        exportAs(app, app.dialog<ExportDialog>(), "chart.png");
        QTRY_VERIFY(app.window().findChild<ExportDialog*>() == nullptr);
        app.menu({"Examples", "A king"});
        app.settle();
        app.menu({"File", "Export Slides"});
        QCOMPARE(app.find<QComboBox>("Parts").currentIndex(), 0);
    }

    void cancellingTheFileDialogReturnsToTheChoices()
    {
        WindowDriver app(textbook());
        app.settle();
        app.menu({"File", "Export Slides"});
        app.choose("Format", "Markdown");
        app.choose("Exported unit", "Decimal");
        QTest::keyClick(&app.dialog<ExportDialog>(), Qt::Key_Return);
        QTest::keyClick(&app.dialog<QFileDialog>(), Qt::Key_Escape);
        VERIFY_CONTAINS(readFile(exportAs(app, app.dialog<ExportDialog>(), "table.md")), "0.03125");
        QTRY_VERIFY(app.window().findChild<ExportDialog*>() == nullptr);

        app.menu({"File", "Make a Worksheet"});
        app.clickButton("Blank all");
        QTest::keyClick(&app.dialog<WorksheetDialog>(), Qt::Key_Return);
        QTest::keyClick(&app.dialog<QFileDialog>(), Qt::Key_Escape);
        QCOMPARE(app.dialog<WorksheetDialog>().blanks().size(), 9U);
        QTest::keyClick(&app.dialog<WorksheetDialog>(), Qt::Key_Escape);
        QTRY_VERIFY(app.window().findChild<WorksheetDialog*>() == nullptr);
    }

    void aHeadingLastsUntilTheTitleChanges()
    {
        WindowDriver app(Document{textbook().scenario(), {}, {}, {"Textbook"}});
        const auto openedHeading = [&app] {
            WindowDriver::waitFor([&app] { return app.window().findChild<ExportDialog*>() == nullptr; });
            app.menu({"File", "Export Slides"});
            return app.find<QLineEdit>("Heading").text();
        };
        QCOMPARE(openedHeading(), "Textbook");
        retype(app.find("Heading"), "Lesson 3");
        exportAs(app, app.dialog<ExportDialog>(), "first.png");
        QCOMPARE(openedHeading(), "Lesson 3");
        QTest::keyClick(&app.dialog<ExportDialog>(), Qt::Key_Escape);
        app.session().document.setCaptions({"Lesson 4"});
        QCOMPARE(openedHeading(), "Lesson 4");
    }

    void theMethodsStepsBecomeSlides()
    {
        WindowDriver app(textbook());
        app.press(Qt::Key_F3);
        app.clickTab("Algorithm", 4);
        app.choose("Program's language", "Java");
        app.press(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
        auto& dialog = app.dialog<ExportDialog>();
        app.choose("Format", "PDF");
        // The seed, two squares of the first move, three of the second, a swap after each, and the sum.
        QCOMPARE(app.find<QSpinBox>("Steps").maximum(), 9);
        retype(app.find("Steps"), "9");
        const QString pdf = exportAs(app, dialog, "method.pdf");
        VERIFY_CONTAINS(pageText(pdf, 2), "total / 8;");
        VERIFY_CONTAINS(pageText(pdf, 9), "0.0625");
    }

    void textIsPreviewedAsTextAndCanBeCopied()
    {
        WindowDriver app(textbook());
        app.settle();
        app.menu({"Edit", "Copy Table", "LaTeX"});
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), R"(\frac{1}{32})");

        app.press(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
        auto& dialog = app.dialog<ExportDialog>();
        const auto& preview = app.find<QPlainTextEdit>("Text preview");
        app.choose("Format", "CSV");
        tick(dialog, "With exact");
        QTRY_VERIFY(preview.isVisible() && preview.toPlainText().contains("2,0,0,0.03125,1,32\n"));
        app.choose("Format", "Markdown");
        retype(app.find("Heading"), "<b>Mine</b>");
        QTRY_VERIFY(preview.toPlainText().startsWith(R"(### \<b\>Mine\</b\>)"));
        const QString shown = preview.toPlainText();
        QTest::mouseClick(&buttonIn<QPushButton>(dialog, "Copy"), Qt::LeftButton);
        QCOMPARE(QGuiApplication::clipboard()->text(), shown);
    }

    void clicksBlankTheSquaresOfAWorksheet()
    {
        WindowDriver app(Document{textbook().scenario(), {.unit = Unit::Decimal}});
        app.settle();
        app.menu({"File", "Make a Worksheet"});
        auto& dialog = app.dialog<WorksheetDialog>();
        QVERIFY(!buttonIn<QPushButton>(dialog, "Save").isEnabled());
        auto& page = app.find<WorksheetView>("Worksheet");
        for (const Square square : {Square{0, 2}, Square{0, 0}, Square{0, 2}})
            QTest::mouseClick(&page, Qt::LeftButton, {}, page.cellOf(square).center().toPoint());
        // Just left of the table, and just above it.
        for (const QPointF beside : {QPointF(-3, 9), QPointF(9, -3)})
            QTest::mouseClick(&page, Qt::LeftButton, {}, (page.cellOf({0, 0}).topLeft() + beside).toPoint());
        QVERIFY(page.blanks() == std::set<Square>({{0, 0}}));
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Space})
            QTest::keyClick(&page, key);
        QVERIFY(page.blanks() == std::set<Square>({{0, 0}, {1, 0}}));
        const QString pdf = exportAs(app, dialog, "sheet.pdf");
        QVERIFY(!pageText(pdf, 1).contains("0.03125"));
        QVERIFY(pageText(pdf, 2).contains("0.03125"));

        app.menu({"File", "Make a Worksheet"});
        auto& again = app.dialog<WorksheetDialog>();
        QVERIFY(again.blanks() == std::set<Square>({{0, 0}, {1, 0}}));
        QTest::keyClick(&again, Qt::Key_Escape);

        app.press(Qt::Key_Home);
        app.settle();
        app.menu({"File", "Make a Worksheet"});
        VERIFY_CONTAINS(app.answerMessage(), "move 0 has none");
    }
};

QTEST_MAIN(TestTeaching)
#include "test_teaching.moc"
