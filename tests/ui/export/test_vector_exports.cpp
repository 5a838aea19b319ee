// SVG and PDF files, as other programs read and draw them.

#include "tests/support/checks.h"
#include "tests/support/export_folder.h"
#include "tests/support/program.h"
#include "ui/files/document_reader.h"

#include <QFileInfo>
#include <QXmlStreamReader>

using namespace knightfall;
using namespace knightfall::testing;

class TestVectorExports : public QObject, ExportFolder {
    Q_OBJECT

private slots:
    void init() { useNewFolder(); }

    void anSvgHasTextAsTextAndLooksLikeThePng()
    {
        Document document{{}, {}, 5};
        document.captions().title = "A <b>bold</b> & \"odd\" %1";
        orderFor("walk.svg", document).run();
        QXmlStreamReader xml(readFile(path("walk.svg")));
        QStringList texts;
        while (xml.readNext() != QXmlStreamReader::EndDocument && !xml.hasError()) {
            QVERIFY(xml.name() != u"image");
            if (xml.isStartElement() && xml.name() == u"text")
                texts.push_back(xml.readElementText());
        }
        QVERIFY(!xml.hasError());
        QVERIFY(texts.contains(document.captions().title));
        QVERIFY(texts.contains("35.57%"));
        QCOMPARE(runTool("rsvg-convert", {"-w", "800", "-o", path("svg.png"), path("walk.svg")}).status, 0);
        QVERIFY(difference(QImage(path("svg.png")), pngOf(document)) < 3);
        QVERIFY(difference(QImage(path("svg.png")), pngOf({{}, {}, 6})) > 6);
    }

    void pastTheExactLimitAFigureHasDecimals()
    {
        // 0.75133^50,000 is 4e-6209.
        orderFor("long.svg", {{{8, 8}, 50'000}, {.unit = Unit::Fraction}}).run();
        VERIFY_CONTAINS(readFile(path("long.svg")), "× 10⁻⁶²⁰⁹");
    }

    void aLargeBoardMakesASmallSvg()
    {
        orderFor("large.svg", {{{300, 300}, 400}}).run();
        QVERIFY(QFileInfo(path("large.svg")).size() < 1'000'000);
    }

    void controlCharactersLeaveAnSvgWellFormed()
    {
        orderFor("odd.svg",
                 parseDocument(
                     R"({"title": "a\u0001b\uffff", "question": "\u0000\u001b", "names": {"a1": "\u0002"}})")
                     .document)
            .run();
        QXmlStreamReader xml(readFile(path("odd.svg")));
        while (!xml.atEnd())
            xml.readNext();
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QCOMPARE(runTool("rsvg-convert", {"-o", path("odd.png"), path("odd.svg")}).status, 0);
    }

    void theSquaresOfALargeSvgStayCrisp()
    {
        // Full squares and empty ones alternate. Blurring would make slopes of the jumps between them.
        Order order = orderFor(
            "large.svg", {{{101, 101}, 400, {50, 50}}, {.scale = Scale::Move, .palette = Palette::Greys}});
        order.size.width = 1600;
        order.run();
        QCOMPARE(runTool("rsvg-convert", {"-w", "1600", "-o", path("svg.png"), path("large.svg")}).status, 0);
        const QImage image(path("svg.png"));
        int jumps = 0;
        int slopes = 0;
        for (int y = image.height() * 45 / 100; y < image.height() / 2; ++y) {
            for (int x = 700; x < 900; ++x) {
                const int change = std::abs(qGray(image.pixel(x, y)) - qGray(image.pixel(x + 1, y)));
                jumps += change > 60 ? 1 : 0;
                slopes += change > 5 && change <= 60 ? 1 : 0;
            }
        }
        QVERIFY2(jumps > 500, qPrintable(QString("%1 jumps, %2 slopes").arg(jumps).arg(slopes)));
        QVERIFY2(slopes < 2 * jumps, qPrintable(QString("%1 jumps, %2 slopes").arg(jumps).arg(slopes)));
    }

    void aPdfHasAPageForEachMove()
    {
        Order order = orderFor("walk.pdf", {{.moves = 6}});
        order.allMoves = true;
        order.run();
        const QString info = runTool("pdfinfo", {order.path}).out;
        VERIFY_CONTAINS(info.simplified(), "Pages: 7");
        QVERIFY2(info.contains("Knight on 8×8 from e4\n"), qPrintable(info));
        VERIFY_CONTAINS(runTool("pdftotext", {"-f", "6", "-l", "6", order.path, "-"}).out, "35.57%");
        QCOMPARE(runTool("pdfimages", {"-list", order.path}).out.count('\n'), 2);
        QCOMPARE(runTool("pdftoppm",
                         {"-f", "6", "-l", "6", "-r", "144", "-png", "-singlefile", order.path, path("page")})
                     .status,
                 0);
        QVERIFY(difference(QImage(path("page.png")), pngOf({{.moves = 6}, {}, 5})) < 3);
    }
};

QTEST_MAIN(TestVectorExports)
#include "test_vector_exports.moc"
