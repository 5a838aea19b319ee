// These tests also run under ThreadSanitizer, which stops checking once a process has started another. So
// those that need a tool to read their file are in test_vector_exports.cpp.

#include "tests/support/checks.h"
#include "tests/support/export_folder.h"
#include "tests/support/program.h"
#include "ui/export/export_job.h"
#include "ui/export/picture_maker.h"
#include "ui/files/document_reader.h"

#include <sys/stat.h>

#include <QFileInfo>
#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <thread>

using namespace knightfall;
using namespace knightfall::testing;

class TestExports : public QObject, ExportFolder {
    Q_OBJECT

private slots:
    void init() { useNewFolder(); }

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
            useNewFolder();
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
