// The options of export that make slides.

#include "tests/support/checks.h"
#include "tests/support/program.h"

#include <QImage>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

/// How long each frame of a GIF is shown, in hundredths of a second.
QList<int> frameTimes(const QString& path)
{
    const QByteArray gif = readFile(path);
    QList<int> times;
    // The delay stands in a graphic control extension, just before the frame's image.
    for (qsizetype at = gif.indexOf("\x21\xF9\x04"); at >= 0; at = gif.indexOf("\x21\xF9\x04", at + 1)) {
        if (gif.mid(at + 7, 2) == QByteArray("\x00\x2C", 2))
            times.push_back(static_cast<uchar>(gif[at + 4]) + 256 * static_cast<uchar>(gif[at + 5]));
    }
    return times;
}

/// The part of a 16:9 slide of 8×8 that has the colour keys.
QImage keysOf(const QString& png)
{
    return QImage(png).copy(490, 60, 110, 420);
}

} // namespace

class TestSlideOptions : public QObject {
    Q_OBJECT

    std::optional<WorkingFolder> m_folder;

private slots:
    void init() { m_folder.emplace(); }

    void aPictureHasExactlyItsSize()
    {
        for (const auto& [size, pixels] :
             {std::pair("16:9", QSize(1920, 1080)), std::pair("4:3", QSize(1600, 1200)),
              std::pair("333X777", QSize(333, 777))}) {
            QCOMPARE(runKnightfall(QString("export s.png --size=") + size).status, 0);
            QCOMPARE(QImage("s.png").size(), pixels);
        }
    }

    void aLectureIsARangeOfMovesUnderAHeading()
    {
        QCOMPARE(runKnightfall("export l.pdf --size 16:9 --start a1 --all-moves --from 1 --at 2 --explain a1 "
                               "--heading \"Out & <back>\"")
                     .status,
                 0);
        const QString info = runTool("pdfinfo", {"l.pdf"}).out.simplified();
        QVERIFY2(info.contains("Pages: 2"), qPrintable(info));
        QVERIFY2(info.contains("1920 x 1080"), qPrintable(info));
        QVERIFY2(info.contains("Title: Out & <back> "), qPrintable(info));
        VERIFY_CONTAINS(pageText("l.pdf", 1), "25%");
        for (const char* part : {"Out & <back>", "18.75%", "a1 after move 2", "3.13%"})
            VERIFY_CONTAINS(pageText("l.pdf", 2), part);

        QCOMPARE(runKnightfall("export n.png --width 200 --all-moves --from 9 --at 10").status, 0);
        QCOMPARE(everythingIn("."), QStringList({"l.pdf", "n-09.png", "n-10.png"}));
    }

    void aSeriesCanHaveOneColourScale()
    {
        const QString series = "--size 960x540 --all-moves --from 2 --at 6 --scale move --no-gutter";
        QCOMPARE(runKnightfall("export own.png " + series).status, 0);
        QCOMPARE(runKnightfall("export one.png --one-scale " + series).status, 0);
        QVERIFY(keysOf("own-2.png") != keysOf("own-6.png"));
        QCOMPARE(keysOf("one-2.png"), keysOf("one-6.png"));
    }

    void aMapThatIsAlikeAtEveryMoveIsExportedOnce()
    {
        QCOMPARE(runKnightfall("export l.png --map lifetime --all-moves --from 1 --at 6").status, 0);
        QCOMPARE(QDir().entryList({"l*.png"}), QStringList{"l.png"});
    }

    void theBoardAndTheChartCanEachBeExportedAlone()
    {
        QCOMPARE(runKnightfall("export board.svg --at 4 --only board").status, 0);
        QCOMPARE(runKnightfall("export chart.svg --at 4 --only chart").status, 0);
        const QString board = readFile("board.svg");
        const QString chart = readFile("chart.svg");
        QVERIFY(board.contains("3.81%"));
        QVERIFY(!board.contains("Lost in each move"));
        QVERIFY(!board.contains(">Is it still"));
        QVERIFY(chart.contains("Lost in each move"));
        QVERIFY(!chart.contains("3.81%"));
    }

    void aGifOfTwentyMovesIsUnderTwoMegabytes()
    {
        QCOMPARE(runKnightfall("export w.gif --moves 20 --width 800").status, 0);
        QVERIFY2(QFileInfo("w.gif").size() < 2'000'000,
                 qPrintable(QString::number(QFileInfo("w.gif").size())));
    }

    void theLatexOfALineIsOneTable()
    {
        QCOMPARE(runKnightfall("export line.tex --board 1x21 --step left --step right --moves 8").status, 0);
        QCOMPARE(readFile("line.tex").count("\\begin{tabular}"), 1);
    }

    void aGifKeepsItsSpeed()
    {
        // Without the pause at the end, the frames add up to the moves over the speed.
        for (const auto& [options, time] :
             {std::pair("--from 2 --at 5 --speed 0.5", 600), std::pair("--moves 4 --speed 2", 200),
              std::pair("--moves 20 --speed 10", 200)}) {
            QCOMPARE(runKnightfall(QString("export g.gif --size 320x180 ") + options).status, 0);
            const QList<int> times = frameTimes("g.gif");
            QCOMPARE(std::accumulate(times.begin(), times.end() - 1, 0), time);
        }
    }

    void aSecondScenarioStandsBesideTheFirst()
    {
        writeFile("b.json", R"({"title": "A small board", "board": 3, "moves": 9, "start": [0, 0]})");
        QCOMPARE(runKnightfall("export c.pdf --start a1 --moves 2 --against b.json --chart").status, 0);
        for (const char* part : {"18.75%", "6.25%", "A small board", "Knight on 8×8 from a1"})
            VERIFY_CONTAINS(pageText("c.pdf", 1), part);
    }

    void anOptionWithoutEffectGetsALine()
    {
        for (const auto& [line, options] : std::initializer_list<std::pair<const char*, QStringList>>{
                 {"t.csv --table totals --moves 4 --all-moves --from 2 --at 3",
                  {"--all-moves", "--from", "--at"}},
                 {"t.csv --on e4 --paths", {"--on", "--paths"}},
                 {"t.csv --table matrix --map lifetime", {"--map"}},
                 {"t.csv --map lifetime --at 3", {"--at"}},
                 {"t.csv --all-moves --at 3", {"--at"}},
                 {"t.tex --palette magma --chart --width 300", {"--palette", "--chart", "--width"}},
                 {"t.svg --axis log", {"--axis"}},
                 {"t.json --all-moves", {"--all-moves"}},
                 {"t.pdf --at 2 --blank e4 --chart --theme dark", {"--theme", "--chart"}},
                 {"t.svg --axis log --chart --palette magma --on e4 --at 2", {}},
                 {"t.csv --all-moves --from 2 --at 3 --map survival", {}},
                 {"t.json --chart --explain e4 --at 2 --axis log", {}}}) {
            const Run run = runKnightfall(QString("export ") + line);
            QStringList noted = run.err.split('\n', Qt::SkipEmptyParts);
            for (QString& note : noted)
                note = note.section("note: ", 1).section(" has no effect here", 0, 0);
            QCOMPARE(noted, options);
            QCOMPARE(run.status, 0);
        }
    }

    void aSavedExplanationAndChartAreExportedAgain()
    {
        QCOMPARE(runKnightfall("export s.json --start a1 --at 2 --explain a1 --chart").status, 0);
        QCOMPARE(runKnightfall("export s.pdf --open s.json").status, 0);
        for (const char* part : {"a1 after move 2", "On the board"})
            VERIFY_CONTAINS(pageText("s.pdf", 1), part);
    }

    void aComparisonWithOwnMovesOpens()
    {
        QCOMPARE(runKnightfall("export b.json --step right").status, 0);
        QCOMPARE(runKnightfall("export both.json --against b.json").status, 0);
        const Run run = runKnightfall("export again.json --open both.json");
        QCOMPARE(run.err, "");
        QCOMPARE(readFile("again.json"), readFile("both.json"));
    }

    void whatIsImpossibleIsRefusedAndChangesNothing_data()
    {
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* options, const char* cause) { QTest::newRow(options) << cause; };
        add("old.png --size 0x0", "width");
        add("old.png --size 1920x99999", "height");
        add("old.png --size=-5x400", "width");
        add("old.png --size big", "WIDTHxHEIGHT");
        add("old.png --size 16:9 --width 300", "give one of them");
        add("new.gif --size 3000x2000", "2400");
        add("old.png --against none.json", "none.json");
        add("old.png --against old.png", "old.png");
        add("old.png --from 3", "--all-moves or a GIF");
        add("new.gif --from 5 --at 3", "comes after the last");
        add("new.gif --speed 0", "0.1 to 1000");
        add("new.gif --speed 1,000", "without a comma");
        add("new.pdf --blank all --at 0", "move 0 has none");
        add("new.pdf --blank all --map lifetime", "this map has none");
        add("new.pdf --blank all --board 25", "room for 13x16");
        add("new.pdf --blank 0,0 --board 25 --at 1", "outside those that are shown");
        add("new.pdf --blank all --all-moves", "give them away");
        add("new.csv --blank a1", "blanks are for");
        add("new.tex --board 300", "201 a side");
        add("old.png --explain z9", "--explain");
        add("old.png --explain=-1,0 --no-gutter", "not in the picture");
    }

    void whatIsImpossibleIsRefusedAndChangesNothing()
    {
        QFETCH(const QString, cause);
        writeFile("old.png", "old");
        const Run run = runKnightfall(QString("export ") + QTest::currentDataTag());
        VERIFY_CONTAINS(run.err, cause);
        QCOMPARE_EQ(run.status, 2);
        QCOMPARE_EQ(run.err.count('\n'), 1);
        QCOMPARE_EQ(readFile("old.png"), "old");
        QCOMPARE_EQ(everythingIn(".").size(), 1);
    }
};

QTEST_GUILESS_MAIN(TestSlideOptions)
#include "test_slide_options.moc"
