#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "ui/export/export_choices.h"
#include "ui/export/export_job.h"
#include "ui/export/picture_maker.h"
#include "ui/export/run_export.h"
#include "ui/files/document_reader.h"

#include <sys/stat.h>

#include <QDir>
#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QXmlStreamReader>

#include <thread>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

/// The mean difference of a colour channel, out of 255, once both are small enough to hide their text's
/// edges.
double difference(const QImage& first, const QImage& second)
{
    const auto small = [](const QImage& image) {
        return image.scaled(100, 100, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    const QImage a = small(first);
    const QImage b = small(second);
    double sum = first.isNull() || second.isNull() ? 1e9 : 0;
    for (int pixel = 0; pixel < a.width() * b.height(); ++pixel) {
        const QColor x = a.pixelColor(pixel % 100, pixel / 100);
        const QColor y = b.pixelColor(pixel % 100, pixel / 100);
        sum += std::abs(x.red() - y.red()) + std::abs(x.green() - y.green()) + std::abs(x.blue() - y.blue());
    }
    return sum / 30'000;
}

} // namespace

class TestExports : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;

    [[nodiscard]] QString path(const QString& name) const { return m_folder->filePath(name); }
    [[nodiscard]] QStringList listing() const { return everythingIn(m_folder->path()); }

    /// The choices for a file of that name, and where it goes.
    struct Order : ExportChoices {
        QString path;

        [[nodiscard]] ExportJob job() const { return jobFor(*this, path); }
        void run(const ExportPhases& phases = {}) const { runExport(job(), phases); }
    };

    [[nodiscard]] Order orderFor(const QString& name, const Document& document = {{}, {}, 5}) const
    {
        return {{.document = document,
                 .format = parseName("suffix", name.section('.', -1).toStdString(), formatNames),
                 .size = {800}},
                path(name)};
    }

    [[nodiscard]] QImage pngOf(const Document& document) const
    {
        orderFor("reference.png", document).run();
        return QImage(path("reference.png"));
    }

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void aPngCarriesItsScenarioAndMove()
    {
        const QImage image = pngOf({{{5, 12}, 9, {1, 7}}, {}, 3});
        QCOMPARE(image.width(), 800);
        const QJsonObject json =
            QJsonDocument::fromJson(QByteArray::fromBase64(image.text("knightfall").toLatin1())).object();
        QCOMPARE(json["format"], 4);
        QCOMPARE(json["board"], QJsonArray({5, 12}));
        QCOMPARE(json["start"], QJsonArray({1, 7}));
        QCOMPARE(json["view"].toObject().value("at"), 3);
    }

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

    void numberedFilesEachCarryTheirMove()
    {
        Order order = orderFor("p0.25.png", {{.moves = 10}});
        order.allMoves = true;
        order.size.width = 200;
        order.run();
        QCOMPARE(listing().size(), 11);
        QCOMPARE(loadDocument(path("p0.25-00.png")).document.at, 0);
        QCOMPARE(loadDocument(path("p0.25-07.png")).document.at, 7);
    }

    void numberedFilesKeepLinksAndPermissions()
    {
        Order order = orderFor("p.svg", {{.moves = 2}});
        order.allMoves = true;
        writeFile(path("target"), "old");
        QVERIFY(QFile::link(path("target"), path("p-0.svg")));
        writeFile(path("p-1.svg"), "private");
        QVERIFY(QFile::setPermissions(path("p-1.svg"), QFile::ReadOwner | QFile::WriteOwner));
        order.run();
        QVERIFY(QFileInfo(path("p-0.svg")).isSymLink());
        QVERIFY(readFile(path("target")).contains("<svg"));
        QVERIFY(readFile(path("p-1.svg")).contains("<svg"));
        QVERIFY(!QFile::permissions(path("p-1.svg")).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
    }

    void theGifIsSmallAndPausesAtTheEnd()
    {
        orderFor("walk.gif").run();
        QVERIFY(QFileInfo(path("walk.gif")).size() < 3'000'000);
        QImageReader reader(path("walk.gif"));
        QImage frame;
        int time = 0;
        while (reader.canRead()) {
            frame = reader.read();
            time += reader.nextImageDelay();
        }
        QVERIFY(reader.nextImageDelay() >= 2000);
        // Under three moves a second.
        QVERIFY(time - reader.nextImageDelay() > 20 * 334);
        QVERIFY(difference(frame, pngOf({})) < 1.5);
    }

    void aQuickGifKeepsToOneColourOfSquare()
    {
        orderFor("walk.gif", {{.moves = 41}, {.scale = Scale::Move}}).run();
        QImageReader reader(path("walk.gif"));
        QCOMPARE(reader.imageCount(), 22);
        reader.read();
        reader.read();
        reader.read();
        for (QImage before = reader.read(); reader.canRead();) {
            const QImage next = reader.read();
            QVERIFY(difference(std::exchange(before, next), next) < 4);
        }
    }

    void tablesHaveEveryDigit()
    {
        Order order = orderFor("table.csv", {{{3, 3}, 2, {0, 0}}});
        order.run();
        QCOMPARE(readFile(order.path),
                 "move,row,column,probability\n2,0,0,0.03125\n2,0,2,0.015625\n2,2,0,0.015625\n");
        order.allMoves = true;
        order.run();
        QVERIFY(readFile(order.path)
                    .startsWith("move,row,column,probability\n0,0,0,1\n1,1,2,0.125\n1,2,1,0.125\n2,0,0,"));
        order.table = Table::Totals;
        order.run();
        QCOMPARE(readFile(order.path),
                 "move,on_board,lost,reached\n0,1,0,0\n1,0.25,0.75,0\n2,0.0625,0.9375,0\n");
        order.document.scenario().moves = 1000;
        order.run();
        QVERIFY(readFile(order.path).endsWith("\n1000,8.7098098162172167e-603,1,0\n"));
    }

    void theOtherMapsExportAsTablesToo()
    {
        orderFor("table.csv", {{{3, 3}, 2, {0, 0}}, {Map::Survival}}).run();
        QCOMPARE(csvRows(readFile(path("table.csv"))).value(8), QStringList({"2", "2", "2", "0.0625"}));
        orderFor("table.csv", {{{3, 3}}, {Map::Lifetime}}).run();
        VERIFY_CLOSE(number(csvRows(readFile(path("table.csv"))).value(1).value(2)), number("4/3"), 1e-12);
    }

    void aCancelledExportLeavesTheFolderAsItWas()
    {
        for (const QString& name :
             std::initializer_list<QString>{"old.png", "old.svg", "old.pdf", "old.gif", "old.csv"}) {
            init();
            Order order = orderFor(name, {{.moves = 8}});
            order.allMoves = true;
            order.size.width = 200;
            writeFile(order.job().paths().constFirst(), "precious");
            const ExportPhases cancelLate = [](ExportPhase phase) {
                return [phase](double done) {
                    if (phase == ExportPhase::Writing && done > 0.8)
                        throw InputError("cancelled");
                };
            };
            QCOMPARE(refusal([&] { order.run(cancelLate); }), "cancelled");
            QCOMPARE(listing().size(), 1);
            QCOMPARE(readFile(order.job().paths().constFirst()), "precious");
        }
    }

    void oneFileCanBeCancelledToTheLastMoment()
    {
        for (const auto& format : formatNames) {
            const Order order =
                orderFor("old." + QString::fromStdString(std::string(format.name)), {{.moves = 1}});
            writeFile(order.path, "precious");
            const ExportPhases cancelLast = [](ExportPhase phase) {
                if (phase == ExportPhase::Replacing)
                    throw InputError("cancelled");
                return Progress();
            };
            QCOMPARE(refusal([&] { order.run(cancelLast); }), "cancelled");
            QCOMPARE(readFile(order.path), "precious");
        }
        QCOMPARE(listing().size(), std::ssize(formatNames));
    }

    void progressFollowsThePicturesThatAreDone()
    {
        Order order = orderFor("p.png", {{.moves = 9}});
        order.allMoves = true;
        order.size.width = 400;
        std::vector<double> reports;
        std::vector<ExportPhase> phases;
        order.run([&](ExportPhase phase) {
            phases.push_back(phase);
            return phase == ExportPhase::Writing ? [&](double done) { reports.push_back(done); } : Progress();
        });
        QVERIFY(phases ==
                std::vector({ExportPhase::Surveying, ExportPhase::Writing, ExportPhase::Replacing}));
        QVERIFY(std::ranges::is_sorted(reports));
        for (int picture = 0; picture < 10; ++picture)
            QVERIFY(std::ranges::any_of(reports,
                                        [&](double done) { return std::abs(done - picture / 10.0) < 0.02; }));
    }

    void totalsNeedNoLongRunWhateverTheMap()
    {
        Order order = orderFor("t.csv", {{{600, 600}, 3, {0, 0}}, {Map::Lifetime}});
        order.table = Table::Totals;
        order.run();
        VERIFY_CONTAINS(readFile(order.path), "\n2,0.1875,0.8125,0\n");
    }

    void anExportTooLargeToBeUsefulIsRefused()
    {
        const auto problem = [this](const QString& name, const Document& document, int width) {
            Order order = orderFor(name, document);
            order.allMoves = true;
            order.size.width = width;
            return refusal([&] { order.run(); });
        };
        VERIFY_CONTAINS(problem("a.pdf", {{.moves = 1001}}, 800), "the limit is 1000");
        VERIFY_CONTAINS(problem("a.csv", {{{2048, 2048}, 2000}}, 800), "the limit is 20,000,000");
        VERIFY_CONTAINS(problem("a.gif", {}, 4000), "use 200 to 2400");
        VERIFY_CONTAINS(problem("a.png", {{{600, 600}}, {Map::Lifetime}}, 800), "too large for the long run");
        QCOMPARE(listing(), QStringList());
    }

    void aNamedPipeIsWrittenAndNotReplaced()
    {
        const Order order = orderFor("pipe.json");
        QCOMPARE(mkfifo(qPrintable(order.path), 0600), 0);
        QByteArray received;
        std::thread reader([&] { received = readFile(order.path); });
        order.run();
        reader.join();
        QCOMPARE(parseDocument(received).document, order.document);
        QVERIFY(!QFileInfo(order.path).isFile());
    }

    void defaultNamesTellWhatIsInside()
    {
        QCOMPARE(orderFor("a.png").job().suggestedName(), "knight-8x8-e4-move-5.png");
        QCOMPARE(orderFor("a.gif", {{{30, 40}, 9, {1, 2}, Piece::leaper(2, 5)}}).job().suggestedName(),
                 "2_5-30x40-1_2.gif");
        QCOMPARE(orderFor("a.gif", {{{3, 3}, 2, {0, 1}}}).job().suggestedName(), "knight-3x3-0_1.gif");
        QCOMPARE(orderFor("a.svg", {{}, {Map::Lifetime}}).job().suggestedName(), "knight-8x8-lifetime.svg");
    }
};

QTEST_MAIN(TestExports)
#include "test_exports.moc"
