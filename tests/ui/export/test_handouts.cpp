// Tables for documents, and worksheets, as their readers see them.

#include "tests/support/checks.h"
#include "tests/support/frames.h"
#include "tests/support/program.h"
#include "ui/export/export_choices.h"
#include "ui/export/export_job.h"
#include "ui/export/run_export.h"
#include "ui/files/document_reader.h"
#include "ui/sheets/worksheet.h"

#include <QTextDocumentFragment>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

constexpr const char* oddTitle =
    R"(100% of a_b cost $5 {x} \input{/none} #1 & ~^ <i>*no*</i> | [a](b) `c` --)";

/// LeetCode's example: after two moves the knight is back with 1/32, and on two other corners with 1/64 each.
Document textbook(Unit unit = Unit::Fraction)
{
    return {{{3, 3}, 2, {0, 0}}, {.unit = unit}};
}

QString exported(ExportChoices choices, const QString& name)
{
    choices.format = findName(QFileInfo(name).suffix().toStdString(), formatNames).value();
    runExport(jobFor(choices, name));
    return QString::fromUtf8(readFile(name));
}

QImage pageImage(const QString& pdf, int page)
{
    const QString number = QString::number(page);
    const Run run =
        runTool("pdftoppm", {"-r", "60", "-png", "-singlefile", "-f", number, "-l", number, pdf, "page"});
    return run.status == 0 ? QImage("page.png") : QImage();
}

} // namespace

class TestHandouts : public QObject {
    Q_OBJECT

    std::optional<WorkingFolder> m_folder;

private slots:
    void init() { m_folder.emplace(); }

    void aTableIsInTheShownUnit()
    {
        VERIFY_CONTAINS(
            exported({textbook()}, "t.md"),
            "|  | 0 | 1 | 2 |\n|--:|:-:|:-:|:-:|\n| **0** | 1/32 | 0 | 1/64 |\n| **1** | 0 | 0 | 0 |\n"
            "| **2** | 1/64 | 0 | 0 |\n\nIs it still on the board after 2 moves? 1/16\n");
        VERIFY_CONTAINS(exported({textbook(Unit::Paths)}, "t.md"), "| **0** | 2 | 0 | 1 |");
        VERIFY_CONTAINS(exported({textbook(Unit::Decimal)}, "t.md"), "| **0** | 0.03125 | 0 |");
        VERIFY_CONTAINS(exported({textbook()}, "t.tex"), R"(0 & $\frac{1}{32}$ & 0 & $\frac{1}{64}$ \\)");
        VERIFY_CONTAINS(exported({textbook(Unit::Percent)}, "t.tex"), R"(0 & 3.125\% & 0 & 1.563\% \\)");
        QCOMPARE(exported({.document = textbook(), .allMoves = true}, "t.tex").count("\\begin{tabular}"), 3);
    }

    void whatHasEndedIsSetApartFromWhatStands()
    {
        // Move 1 takes an eighth to each of (1, 2) and (2, 1). Move 2 goes on from the second alone.
        Document document = textbook();
        document.scenario().holes = {{1, 2}};
        document.scenario().goals = {{0, 2}};
        VERIFY_CONTAINS(exported({document}, "t.md"),
                        "| **0** | 1/64 | 0 | (1/64) |\n| **1** | 0 | 0 | (1/8) |");
        VERIFY_CONTAINS(exported({document}, "t.tex"), R"(1 & 0 & 0 & ($\frac{1}{8}$) \\)");
        VERIFY_CONTAINS(exported({document}, "t.tex"), "Numbers in brackets are for walks that have ended");
        QVERIFY(!exported({textbook()}, "t.tex").contains("brackets"));

        document.scenario().goals = {document.scenario().start};
        document.at = 0;
        VERIFY_CONTAINS(exported({document}, "t.md"), "| **0** | 1 | 0 | 0 |");
    }

    void aTableWithGapsHasNoAnswer()
    {
        const QString text = exported({.document = textbook(), .blanks = std::set<Square>{{0, 0}}}, "t.md");
        QVERIFY2(text.contains("1/64"), qPrintable(text));
        QVERIFY2(!text.contains("1/32"), qPrintable(text));
        QVERIFY2(!text.contains("1/16"), qPrintable(text));
    }

    void latexCompilesAndATitleStaysText()
    {
        if (lacksProgram("pdflatex"))
            QSKIP("LaTeX is not installed");
        Document titled = textbook();
        titled.captions().title = oddTitle;
        const Scenario endless{.moves = 3, .start = {}, .steps = {{0, 1}, {-1, 0}}, .endless = true};
        QString parts;
        // Between them, they have a factor, long fractions, more rows than a page, infinity, negative rows, a
        // gap, a wall and brackets.
        for (const ExportChoices& job : std::initializer_list<ExportChoices>{
                 {titled},
                 {{{.moves = 90}}},
                 {{{}, {.unit = Unit::Fraction}}},
                 {{{{30, 30}, 40}}},
                 {{{{14, 14}, 4, {7, 7}}, {.unit = Unit::Fraction}}},
                 {{{.moves = 12, .holes = {{3, 2}}, .goals = {{3, 5}}}, {.unit = Unit::Fraction}}},
                 {{{.edge = EdgeRule::Legal, .holes = {{0, 0}}}, {Map::Lifetime}}},
                 {.document = {endless}, .blanks = std::set<Square>{{0, 3}}}})
            parts += exported(job, "part.tex");
        writeFile("parts.tex", parts.toUtf8());
        // LaTeX's first fonts draw some signs as rules, so the text is read back from the later ones.
        for (const QByteArray& fonts :
             {QByteArray(), QByteArray(R"(\usepackage[T1]{fontenc}\usepackage{lmodern})")}) {
            writeFile("all.tex", R"(\documentclass{article})" + fonts +
                                     R"(\begin{document}\input{parts}\end{document})");
            const Run run = runTool("pdflatex", {"-halt-on-error", "-no-shell-escape", "all.tex"});
            QVERIFY2(run.status == 0, qPrintable(run.out));
            QVERIFY2(!run.out.contains("Overfull"), qPrintable(run.out));
        }
        VERIFY_CONTAINS(pageText("all.pdf", 1).remove(' '), QString(oddTitle).remove(' '));
    }

    void anyCharacterCompilesWithoutAPackage()
    {
        Document document = textbook();
        document.captions() = {.title = "k ≤ 2π, x₁² ≠ 1½", .squareNames = {{{0, 0}, "Ω→∞"}}};
        QString parts = exported({document}, "part.tex");
        QVERIFY2(
            parts.contains(R"(k $\leq$ 2$\pi$, x\textsubscript{1}\textsuperscript{2} $\neq$ 1$\frac{1}{2}$)"),
            qPrintable(parts));
        QVERIFY2(parts.contains(R"($\Omega$$\rightarrow$$\infty$)"), qPrintable(parts));
        // Words are left for a document that can set them.
        document.captions() = {.title = "Конь, Łódź, ίππος, 馬 🐴"};
        parts += exported({document}, "part.tex");
        QVERIFY2(parts.contains(document.captions().title), qPrintable(parts));
        if (lacksProgram("pdflatex"))
            QSKIP("LaTeX is not installed");

        // The alphabets of Europe, then punctuation and signs, then ligatures and wide forms such as ％.
        for (const auto& [first, last] :
             {std::pair{0x1, 0x500}, {0x1E00, 0x2B00}, {0xFB00, 0xFB10}, {0xFE50, 0xFF60}}) {
            for (int block = first; block < last; block += 64) {
                document.captions().title.clear();
                for (int code = block; code < std::min(block + 64, last); ++code)
                    document.captions().title += QChar(code);
                parts += exported({document}, "part.tex");
            }
        }
        writeFile("all.tex",
                  (R"(\documentclass{article}\begin{document})" + parts + R"(\end{document})").toUtf8());
        const Run run = runTool("pdflatex", {"-halt-on-error", "-no-shell-escape", "all.tex"});
        QVERIFY2(run.status == 0, qPrintable(run.out.right(1000)));
        VERIFY_CONTAINS(pageText("all.pdf", 1).remove(' '), "k≤2π");
        VERIFY_CONTAINS(pageText("all.pdf", 1), "????, ");
    }

    void markdownKeepsATitleAndAQuestionAsText()
    {
        if (lacksProgram("cmark-gfm"))
            QSKIP("no Markdown reader is installed");
        for (const char* words :
             {oddTitle, "1. First\n# next", "- item www.example.org http://example.org"}) {
            Document document = textbook();
            document.captions() = {words, words};
            exported({document}, "t.md");
            const QString html =
                runTool("cmark-gfm", {"-e", "table", "-e", "strikethrough", "-e", "autolink", "t.md"}).out;
            QCOMPARE(QTextDocumentFragment::fromHtml(html).toPlainText().count(QString(words).simplified()),
                     2);
            QVERIFY2(html.count("<td") == 12, qPrintable(html));
            QVERIFY2(!html.contains("<a "), qPrintable(html));
        }
    }

    void aWorksheetHasItsKeyOnTheSecondPage()
    {
        Document staged = textbook(Unit::Percent);
        staged.view.chart = true;
        staged.view.pin = Square{0, 0};
        exported({.document = staged, .blanks = std::set<Square>{{0, 0}}}, "w.pdf");
        VERIFY_CONTAINS(runTool("pdfinfo", {"w.pdf"}).out.simplified(), "Pages: 2");
        const QString task = pageText("w.pdf", 1);
        for (const char* part : {"After 1 move", "12.5%", "After 2 moves", "1.563%", "still on the board"})
            QVERIFY2(task.contains(part), qPrintable(task));
        QVERIFY2(!task.contains("3.1"), qPrintable(task));
        QVERIFY2(!task.contains("6.25"), qPrintable(task));
        for (const char* part : {"Key:", "3.125%", "6.25%", "(12.5% + 12.5%) ÷ 8 = 3.125%"})
            VERIFY_CONTAINS(pageText("w.pdf", 2), part);
        QVERIFY(pageImage("w.pdf", 1).allGray());
        QVERIFY(pageImage("w.pdf", 2).allGray());
    }

    void aWorksheetAsksWhatItsTablesCanAnswer()
    {
        // The drunkard's first move ends half of the walks.
        const Scenario drunkard{.board = {1, 5},
                                .moves = 1,
                                .start = {0, 1},
                                .goals = {{0, 0}, {0, 4}},
                                .steps = {{0, -1}, {0, 1}}};
        exported({.document = {drunkard, {.ask = Ask::EverReached}}, .blanks = std::set<Square>{{0, 2}}},
                 "w.pdf");
        VERIFY_CONTAINS(pageText("w.pdf", 1).simplified(), "count only what lands there in move 1.");
        VERIFY_CONTAINS(pageText("w.pdf", 2).simplified(), "Is it still walking after 1 move? Chance: 50%");
    }

    void aBlankLooksTheSameWhateverItHides()
    {
        std::set<Square> blanks;
        forEachSquare(Board(), [&blanks](Square square) { blanks.insert(square); });
        exported({.document = {{}, {}, 3}, .size = {1190}, .blanks = blanks}, "w.png");
        VERIFY_CONTAINS(refusal([] { (void)loadDocument("w.png"); }), "carries no scenario");

        const QImage page("w.png");
        const SharedPicture picture = pictureOf({}, 3);
        const Grid grid = gridToFill(worksheet(picture, blanks, WorksheetPage::Task, {1190}), *picture);
        for (const Square square : blanks) {
            const QRect inside =
                QTransform::fromScale(2, 2).mapRect(grid.rect(square)).toRect().adjusted(8, 8, -8, -8);
            QImage white(inside.size(), page.format());
            white.fill(Qt::white);
            QCOMPARE(page.copy(inside), white);
        }
    }

    void aLargeBoardIsCutDownToWhatIsInReach()
    {
        QCOMPARE(blankableRegion({.document = {{{25, 25}, 100, {0, 12}}, {}, 2}, .kind = WorksheetExport()}),
                 Region::between({0, 8}, {4, 16}));
    }
};

QTEST_MAIN(TestHandouts)
#include "test_handouts.moc"
