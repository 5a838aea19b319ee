#include "tests/support/checks.h"
#include "tests/support/window_driver.h"
#include "ui/files/document_reader.h"
#include "ui/window/dialogs/export_dialog.h"

#include <sys/stat.h>

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QProgressDialog>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

void dropFile(WindowDriver& app, const QString& path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    app.drop(data);
}

} // namespace

class TestEditing : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::c()); }

    void aStrokeThatLeavesTheBoardReachesItsEdge()
    {
        WindowDriver app;
        app.pickTool("Hole");
        app.drag({{0, 4}, {0, 12}});
        QCOMPARE(app.scenario().holes, (std::set<Square>{{0, 4}, {0, 5}, {0, 6}, {0, 7}}));
    }

    void theNamesAndTheCountOfOneScenarioStayWithIt()
    {
        WindowDriver app;
        app.menu({"Examples", "LeetCode 576"});
        app.menu({"Examples", "Corner against centre"});
        VERIFY_CONTAINS(app.find<QLineEdit>("Start").text(), "a1");
        VERIFY_CONTAINS(app.text("Answer"), "%");
    }

    void theStartBoxTakesWhatItShows()
    {
        WindowDriver app;
        app.type("Start", "any");
        QVERIFY(app.scenario().startsAnywhere);
    }

    void aMistypedNumberIsRefusedWhole()
    {
        WindowDriver app(Document{{}, {}, 7});
        for (const auto& [box, text, cause] : {std::tuple{"Board size", "3000", "The board '3000'"},
                                               {"Board size", "8x0", "The board '8x0'"},
                                               {"Moves", "2.5", "moves '2.5'"},
                                               {"Moves", "2,5", "moves '2,5'"},
                                               {"Moves", "-3", "moves '-3'"},
                                               {"Moves", "3o", "moves '3o'"},
                                               {"Start", "9,0", "The start '9,0' is off the board"},
                                               {"Start", "k4", "The start 'k4'"}}) {
            const QString before = app.find<QLineEdit>(box).text();
            app.type(box, text);
            VERIFY_CONTAINS(app.text("Notice"), cause);
            QCOMPARE(app.find<QLineEdit>(box).text(), before);
            QCOMPARE(app.scenario(), Scenario());
            QCOMPARE(app.settle().move(), 7);
        }
        app.type("Moves", "1,000");
        QCOMPARE(app.scenario().moves, 1000);
    }

    void aMistypedNumberExportsNothing()
    {
        WindowDriver app;
        app.menu({"File", "Export Slides"});
        auto& dialog = app.dialog<ExportDialog>();
        auto& width = app.find<QSpinBox>("Width");
        const int before = width.value();
        QTest::keyClick(&width, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&width, "30000");
        VERIFY_CONTAINS(app.text("Summary"), "'30000' is not a whole number");
        QVERIFY(!buttonIn<QPushButton>(dialog, "Export").isEnabled());
        QTest::keyClick(&width, Qt::Key_Return);
        VERIFY_CONTAINS(app.text("Summary"), "'30000' is not a whole number");
        QVERIFY(dialog.isVisible());
        QVERIFY(buttonIn<QPushButton>(dialog, "Export").isEnabled());
        QCOMPARE(dialog.choices().size.width, before);
    }

    void piecesAndRulesAreChosen()
    {
        WindowDriver app(Document{{{6, 7}, 9, {2, 2}}});
        app.choose("Piece", "King");
        QCOMPARE(app.text("Answer detail"), "= 13906035/33554432");
        app.choose("Edge rule", "Stays put");
        VERIFY_CONTAINS(app.text("Rule"), "A blocked move leaves it where it is.");
        QCOMPARE(app.question(), "Is it on (2,2) after 9 moves?");
        app.choose("Piece", "Leaper");
        app.type("Leap", "3,0");
        QCOMPARE(app.scenario().piece, Piece::leaper(0, 3));
        app.choose("Piece", "Queen");
        app.choose("Edge rule", "Falls off");
        QCOMPARE_EQ(app.scenario().piece, Piece::queen());
        QCOMPARE_EQ(app.scenario().edge, EdgeRule::Legal);
        app.type("Board size", "65x7");
        VERIFY_CONTAINS(app.text("Notice"), "sides up to 64");
    }

    void holesAndGoalsArePaintedAndOneDragIsOneStep()
    {
        WindowDriver app;
        app.pickTool("Hole");
        app.drag({{4, 2}, {4, 6}});
        QCOMPARE(app.scenario().holes, std::set<Square>({{4, 2}, {4, 3}, {4, 5}, {4, 6}}));
        app.click({4, 3});
        QCOMPARE(app.scenario().holes.size(), 3U);
        app.press(Qt::Key_G);
        app.click({4, 2});
        QVERIFY(app.scenario().goals.contains({4, 2}));
        QVERIFY(!app.scenario().holes.contains({4, 2}));
        app.press(Qt::Key_S);
        app.click({4, 5});
        VERIFY_CONTAINS(app.text("Notice"), "cannot start in a hole");
        app.drag({{0, 0}, {0, 1}, {0, 2}});

        const Scenario edited = app.scenario();
        for (int step = 0; step < 4; ++step)
            app.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(app.scenario(), Scenario());
        for (int step = 0; step < 4; ++step)
            app.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
        QCOMPARE(app.scenario(), edited);

        app.type("Board size", "3x8");
        QVERIFY(app.scenario().holes.empty());
        app.menu({"Edit", "Undo"});
        QCOMPARE(app.scenario(), edited);
        app.menu({"Edit", "Clear Holes"});
        QVERIFY(app.scenario().holes.empty());
        QVERIFY(app.scenario().goals.empty());
    }

    void aScenarioIsSavedAndOpenedAgain()
    {
        const Document mine{
            {.moves = 9, .holes = {{1, 1}}}, {.scale = Scale::Log}, 3, {"<i>Mine</i>", "<b>Why?</b>"}};
        WindowDriver app(mine);
        const QString path = app.file("R&D [*].json");
        app.press(Qt::CTRL | Qt::Key_S);
        app.answerFileDialog(path);
        QCOMPARE(loadDocument(path).document, mine);
        app.click({0, 0});
        app.type("Board size", "9x8");
        QVERIFY(app.window().isWindowModified());
        app.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(!app.window().isWindowModified());
        const Document saved = loadDocument(path).document;
        QCOMPARE_EQ(saved.scenario().start, (Square{0, 0}));
        QCOMPARE_EQ(saved.captions(), mine.captions());
        QCOMPARE(app.find<QLabel>("Problem").textFormat(), Qt::PlainText);

        app.menu({"Examples", "A king"});
        app.press(Qt::CTRL | Qt::Key_O);
        app.answerFileDialog(path);
        QCOMPARE(app.session().view.toDocument(), saved);
        // Undoing the opening also forgets the file, so that Save cannot put the king into it.
        app.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE_EQ(app.scenario().piece, Piece::king());
        QVERIFY(app.session().document.path().isEmpty());
        app.menu({"File", "Open Recent", app.file("R")});
        QCOMPARE(app.session().view.toDocument(), saved);
        app.menu({"File", "Save As"});
        app.answerFileDialog(app.file("copy"));
        QCOMPARE(loadDocument(app.file("copy.json")).document, saved);
    }

    void aDroppedPngRestoresItsSlideAndIsNeverSavedOver()
    {
        WindowDriver app;
        dropFile(app, dataPath("format-1.png"));
        QCOMPARE(app.session().view.toDocument(), loadDocument(dataPath("format-1.json")).document);
        QVERIFY(app.settle().survival);
        QVERIFY(app.session().document.path().isEmpty());
    }

    void aBadFileLeavesWhatWasOpen()
    {
        WindowDriver app;
        const Document before = app.session().view.toDocument();
        writeFile(app.file("bad.json"), R"({"board": 5, "holes": [[2, 2]]})");
        dropFile(app, app.file("bad.json"));
        VERIFY_CONTAINS(app.answerMessage(), "bad.json: hole 2,2 is on the start");
        QCOMPARE(app.session().view.toDocument(), before);
        writeFile(app.file("odd.json"), R"({"board": 5, "colour": "red"})");
        dropFile(app, app.file("odd.json"));
        QCOMPARE(app.text("Notice"), "Opened, but unknown key 'colour' is ignored");
    }

    void aFileThatTheDesktopSendsIsOpened()
    {
        WindowDriver app;
        writeFile(app.file("sent.json"), R"({"n": 3, "k": 2, "row": 0, "column": 0})");
        QFileOpenEvent sent(app.file("sent.json"));
        QApplication::sendEvent(QApplication::instance(), &sent);
        QCOMPARE(app.text("Answer"), "6.25%");
    }

    void theExportDialogPreviewsAndExports()
    {
        WindowDriver app(Document{{.moves = 3}});
        app.settle();
        app.press(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
        auto& dialog = app.dialog<ExportDialog>();
        const auto preview = [&] { return app.find<QLabel>("Preview").pixmap().toImage(); };
        QTRY_VERIFY(!preview().isNull() && preview().pixelColor(1, 1).lightness() > 200);
        app.choose("Theme", "Dark");
        QTRY_VERIFY(preview().pixelColor(1, 1).lightness() < 60);
        QTest::mouseClick(&buttonIn<QCheckBox>(dialog, "With the chart"), Qt::LeftButton, {}, {8, 8});
        QTRY_VERIFY(preview().width() > preview().height() * 3 / 2);
        QTest::mouseClick(&buttonIn<QCheckBox>(dialog, "All moves"), Qt::LeftButton, {}, {8, 8});
        app.choose("Format", "SVG");
        VERIFY_CONTAINS(app.text("Summary"), "4 files");
        QTest::keyClick(&dialog, Qt::Key_Return);
        app.answerFileDialog(app.file("slide"));
        QTRY_VERIFY_WITH_TIMEOUT(app.text("Notice").endsWith("slide-0.svg and 3 more"), 30'000);
        VERIFY_CONTAINS(readFile(app.file("slide-3.svg")), "Lost in each move");
    }

    void aLongExportIsRefused()
    {
        WindowDriver app(Document{{.moves = 1001}, {}, 3});
        app.settle();
        app.menu({"File", "Export Slides"});
        auto& dialog = app.dialog<ExportDialog>();
        QTest::mouseClick(&buttonIn<QCheckBox>(dialog, "All moves"), Qt::LeftButton, {}, {8, 8});
        QVERIFY(!buttonIn<QPushButton>(dialog, "Export").isEnabled());
        VERIFY_CONTAINS(app.text("Summary"), "the limit is 1000");
    }

    void aRunningExportHoldsUpQuittingAndCanBeCancelled()
    {
        // An export to a named pipe runs until someone reads the pipe.
        WindowDriver app;
        QCOMPARE(mkfifo(qPrintable(app.file("pipe.png")), 0600), 0);
        app.press(Qt::CTRL | Qt::Key_E);
        app.answerFileDialog(app.file("pipe.png"));
        app.answerMessage(Qt::Key_Y, Qt::AltModifier);
        auto& progress = app.dialog<QProgressDialog>();
        app.press(Qt::CTRL | Qt::Key_Q);
        VERIFY_CONTAINS(app.answerMessage(), "An export is still running");
        QVERIFY(app.window().isVisible());

        QTest::mouseClick(&buttonIn<QPushButton>(progress, "Cancel"), Qt::LeftButton);
        QCOMPARE(readFile(app.file("pipe.png")).size(), 0);
        QTRY_VERIFY(app.text("Notice").contains("cancelled"));
    }

    void aWindowThatEndsDuringAnExportLeavesAllOfItOrNothing()
    {
        const QTemporaryDir slides;
        {
            WindowDriver app(Document{{.moves = 300}});
            app.settle();
            app.menu({"File", "Export Slides"});
            auto& dialog = app.dialog<ExportDialog>();
            QTest::mouseClick(&buttonIn<QCheckBox>(dialog, "All moves"), Qt::LeftButton, {}, {8, 8});
            QTest::keyClick(&dialog, Qt::Key_Return);
            app.answerFileDialog(slides.filePath("slide"));
            WindowDriver::waitFor([&] {
                return !QDir(slides.path()).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
            });
        }
        const qsizetype left =
            QDir(slides.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot).size();
        QVERIFY2(left == 0 || left == 301, qPrintable(QString::number(left)));
    }

    void anExampleBringsItsOwnPieceAndTheStartTool()
    {
        WindowDriver app;
        app.choose("Piece", "Leaper");
        app.pickTool("Goal");
        app.menu({"Examples", "The 3×3"});
        QCOMPARE(app.find<QComboBox>("Piece").currentText(), "knight");
        QVERIFY(!app.find("Leap").isVisible());
        QVERIFY(!app.find<QToolButton>("Edit board").isChecked());
    }

    void aStartThatDoesNotFitIsBroughtInside()
    {
        WindowDriver app(Document{{.start = {6, 5}}});
        app.type("Board size", "3x8");
        app.type("Board size", "3");
        QCOMPARE(app.scenario().start, (Square{2, 2}));
        app.press(Qt::CTRL | Qt::Key_Z);
        app.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(app.scenario().start, (Square{6, 5}));
    }

    void aPictureOfTheSystemsThemeOpensWithThatTheme()
    {
        WindowDriver app;
        app.settle();
        app.menu({"File", "Export Slides"});
        QTest::keyClick(&app.dialog<ExportDialog>(), Qt::Key_Return);
        app.answerFileDialog(app.file("a.png"));
        QTRY_VERIFY_WITH_TIMEOUT(app.text("Notice").endsWith("a.png"), 30'000);
        dropFile(app, app.file("a.png"));
        QCOMPARE(app.session().view.options().theme, std::nullopt);
    }

    void theStartIsTypedInTheShownCoordinates()
    {
        WindowDriver app;
        app.menu({"View", "Coordinates", "From 1"});
        app.type("Start", "8,5");
        QCOMPARE(app.scenario().start, (Square{7, 4}));
        QCOMPARE(app.find<QLineEdit>("Start").text(), "8,5");
    }
};

QTEST_MAIN(TestEditing)
#include "test_editing.moc"
