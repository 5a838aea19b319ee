// A question that counts paths has a count, or its residue, for an answer wherever it is shown.

#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/window_driver.h"

#include <QRegularExpression>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

QString example(const char* name)
{
    return QString(" --open \"" KNIGHTFALL_SOURCE "/resources/examples/%1.json\"").arg(name);
}

/// The texts of an exported SVG, one on each line.
QString wordsOfFigure(const QString& options)
{
    const Run run = runKnightfall("export figure.svg " + options);
    if (run.status != 0)
        return run.err;
    static const QRegularExpression markup(R"((\s*<[^>]*>)+\s*)");
    return QString(readFile("figure.svg")).replace(markup, "\n");
}

} // namespace

class TestCounting : public QObject {
    Q_OBJECT

    std::optional<WorkingFolder> m_folder;

private slots:
    void init() { m_folder.emplace(); }

    void theExamplesGiveLeetCodesAnswers()
    {
        const Run lost = runKnightfall("solve" + example("16-leetcode-576"));
        QCOMPARE(lost.out, "6\n");
        QCOMPARE(lost.err,
                 "knightfall: How many paths leave the board within 2 moves? (modulo 1000000007)\n");
        QCOMPARE(runKnightfall("solve" + example("17-leetcode-935")).out, "104\n");
    }

    void anotherQuestionReplacesTheCountToo()
    {
        const QString options = " --ask lost" + example("16-leetcode-576");
        QCOMPARE(runKnightfall("solve" + options).out, "0.75\n");
        VERIFY_CONTAINS(wordsOfFigure(options), "\n75%\n");
    }

    void choosingFractionsGivesTheFractionAndNotItsResidue()
    {
        WindowDriver app;
        app.menu({"Examples", "LeetCode 576"});
        app.choose("Unit", "Fraction");
        QCOMPARE(app.text("Answer"), "3/4");
    }

    void aResidueIsTheAnswerPastTheLimitForFractions()
    {
        const QString options = " --moves 30000 --paths --modulo 1000000007";
        QCOMPARE(runKnightfall("solve" + options).out, "737388365\n");
        VERIFY_CONTAINS(wordsOfFigure(options), "\n737388365\n");
        WindowDriver app(
            Document{{.moves = 30'000}, {.unit = Unit::Paths, .modulus = 1'000'000'007}, 30'000});
        QCOMPARE(app.text("Answer"), "737388365");
    }

    void aResidueIsFoundAfterAMillionMoves()
    {
        // From a corner of 3×3 a knight always has two moves, and 2^1000000 is 235042059 modulo 10^9 + 7.
        QCOMPARE(runKnightfall("solve --board 3 --start 0,0 --moves 1000000 --paths --modulo 1000000007").out,
                 "235042059\n");
    }

    void aPictureOfPathsShowsNoChance_data()
    {
        QTest::addColumn<QString>("options");
        QTest::newRow("576") << example("16-leetcode-576");
        QTest::newRow("935") << example("17-leetcode-935");
        for (const char* options :
             {"--moves 4 --explain e4", "--moves 4 --size 16:9 --chart", "--moves 3 --goal a1 --hole c3",
              "--moves 3 --map survival --explain a1", "--moves 4 --vary board=3..6",
              "--moves 900 --modulo 97", "--moves 30000 --modulo 97",
              "--board 1x9 --step left:0.3 --step right:0.7 --moves 6"})
            QTest::newRow(options) << options + QString(" --paths");
    }

    void aPictureOfPathsShowsNoChance()
    {
        QFETCH(const QString, options);
        const QString words = wordsOfFigure(options);
        QVERIFY2(words.contains("How many paths"), qPrintable(words));
        static const QRegularExpression chance(R"(%|\b0\.\d|\d/\d|[Cc]hance)");
        QVERIFY2(!words.contains(chance), qPrintable(words));
    }

    void aCurveOfPathsIsOfCounts()
    {
        const QString options = " --vary board=3..6 --paths --moves 4";
        const QList<QStringList> rows = csvRows(runKnightfall("solve" + options).out);
        QCOMPARE(rows.last(), QStringList({"6", "884"}));
        VERIFY_CONTAINS(wordsOfFigure(options + " --only chart"), "\n884\n");
    }
};

QTEST_MAIN(TestCounting)
#include "test_counting.moc"
