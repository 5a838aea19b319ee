#include "core/scenario/starts.h"
#include "tests/support/checks.h"
#include "tests/support/random_documents.h"
#include "ui/export/export_choices.h"
#include "ui/export/export_job.h"
#include "ui/export/run_export.h"
#include "ui/files/document_reader.h"
#include "ui/files/document_writer.h"

#include <QBuffer>
#include <QDir>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QtEndian>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

/// What the kept samples of format 1 hold.
Document sample()
{
    return {{{6, 9}, 14, {1, 2}, Piece::leaper(2, 5), EdgeRule::Wrap, {{0, 0}, {3, 4}}, {{5, 8}}},
            {Map::Survival, Scale::Log, Palette::Cividis, Theme::Dark, Unit::Decimal, ChartAxis::Log},
            7,
            {"Königs <b>&</b> \"Co\"", "Does it open?"}};
}

} // namespace

class TestDocuments : public QObject {
    Q_OBJECT

private slots:
    void format1StillOpensWhole()
    {
        for (const char* name : {"format-1.json", "format-1.png"}) {
            const Loaded loaded = loadDocument(dataPath(name));
            QCOMPARE(loaded.document, sample());
            QCOMPARE(loaded.warnings, QStringList());
        }
    }

    void theComparisonsThatFormat2WroteOpenWhole()
    {
        const Scenario ruin{.board = {1, 11},
                            .start = {0, 4},
                            .edge = EdgeRule::Stay,
                            .goals = {{0, 10}},
                            .steps = {{0, -1, 2, 5}, {0, 1, 3, 5}},
                            .traps = {{0, 0}}};
        Scenario drift = ruin;
        drift.steps = {{0, 1}, {0, -1, 1, 2}};
        for (const char* name : {"format-2-comparison.json", "format-2-comparison.png"}) {
            const Loaded loaded = loadDocument(dataPath(name));
            QCOMPARE(loaded.document.scenario(), ruin);
            QCOMPARE(loaded.document.walks.back(), (CaptionedScenario{drift, {"Drift"}}));
            QCOMPARE(loaded.document.view, (ViewOptions{.ask = Ask::EverReached}));
            QCOMPARE(loaded.document.at, 6);
            QCOMPARE(loaded.warnings.size(), 1);
            VERIFY_CONTAINS(loaded.warnings.front(), "the weights add up to 1.5, not 1");
        }
    }

    void anOldFileAsksWhatItAskedThen()
    {
        const QByteArray rest = R"(, "view": {"ask": "lost", "on": [[4, 4], [-1, 0]]}})";
        QCOMPARE(parseDocument(R"({"format": 2)" + rest).document.view.on, (std::set<Square>{{-1, 0}}));
        QCOMPARE(parseDocument(R"({"format": 3)" + rest).document.view.on,
                 (std::set<Square>{{-1, 0}, {4, 4}}));
    }

    void format3OpensWhole()
    {
        const Loaded loaded = loadDocument(dataPath("format-3.json"));
        const ViewOptions view{.ask = Ask::Lost,
                               .on = {{0, 0}},
                               .pin = Square{1, 2},
                               .explainsDestinations = true,
                               .chart = true,
                               .hidesAnswer = true};
        QCOMPARE(loaded.document,
                 (Document{{{3, 3}, 2, {0, 0}}, view, 1, {.otherKeys = {{"notes", R"(["week 3"])"}}}}));
    }

    void aComparisonOfFormat3AsksWhatItAskedThen()
    {
        const QByteArray rest = R"(, "goals": ["a1"], "against": {"goals": ["h1"]}})";
        QCOMPARE(parseDocument(R"({"format": 3)" + rest).document.view.ask, Ask::Reached);
        QCOMPARE(parseDocument(R"({"format": 4)" + rest).document.view.ask, std::nullopt);
    }

    void format4OpensWhole()
    {
        const Loaded loaded = loadDocument(dataPath("format-4.json"));
        Scenario line{.board = {1, 5}, .moves = 4, .goals = {{0, 4}}, .steps = {{0, -1}, {0, 1}}};
        setStarts(line, {{{0, 1}, 1}, {{0, 4}, 1}});
        Document expected{line, {}, 3};
        setStartsAnywhere(line);
        expected.walks.push_back({line, {}});
        QCOMPARE(loaded.document, expected);
        QCOMPARE(loaded.warnings, QStringList());
    }

    void aStepMayBeWrittenWithAPoint()
    {
        const Document document = parseDocument(R"({"view": {"method": "push", "step": 5.0}})").document;
        QVERIFY(document.lesson == (LessonPlace{Form::Push, 5}));
    }

    void randomDocumentsDrawFromEveryField()
    {
        std::mt19937 random(15);
        std::vector<Document> documents;
        std::generate_n(std::back_inserter(documents), 100, [&] { return randomDocument(random); });
        QCOMPARE(fieldsLeftAtTheirDefault(documents), QStringList());
    }

    void anUnknownKeysNumbersAreSavedAsTheyWereWritten()
    {
        const QByteArray numbers = "[123456789012345678901234567890, 0.10, 1e2, -0.1234567890123456789012]";
        const QByteArray saved =
            documentJson(parseDocument(R"({"board": 5, "id": )" + numbers + '}').document);
        VERIFY_CONTAINS(QByteArray(saved).replace(' ', ""), QByteArray(numbers).replace(' ', ""));
    }

    void anyDocumentOpensAsItWasSaved()
    {
        const QTemporaryDir folder;
        std::mt19937 random(15);
        for (int round = 0; round < 400; ++round) {
            Document document = randomDocument(random);
            // A picture takes far longer to make.
            const Format format = round % 10 == 0 ? Format::Png : Format::Json;
            runExport(
                jobFor({.document = document, .format = format, .size = {200}}, folder.filePath("saved")));
            const Loaded loaded = loadDocument(folder.filePath("saved"));
            if (format == Format::Png)
                document.view.otherKeys.clear();
            QVERIFY2(loaded.document == document, documentJson(document));
            for (const QString& warning : loaded.warnings)
                QVERIFY2(warning.contains("the weights add up") || warning.contains("view.zoom"),
                         qPrintable(warning));
        }
    }

    void missingKeysTakeTheirDefaults()
    {
        QCOMPARE(parseDocument(R"({"format": 1})").document.scenario(),
                 (Scenario{{8, 8}, 20, {4, 4}, Piece::knight(), EdgeRule::Fall}));
        QCOMPARE(parseDocument(R"({"board": [5, 12], "piece": "queen"})").document.scenario(),
                 (Scenario{{5, 12}, 20, {2, 6}, Piece::queen(), EdgeRule::Legal}));
    }

    void filesAsPeopleSaveAndTypeThem()
    {
        const QString text = QString::fromUtf8(readFile(dataPath("format-1.json"))).replace('\n', "\r\n");
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE,
                                    QStringEncoder::Utf32LE})
            QCOMPARE(parseDocument(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text)).document,
                     sample());
        QCOMPARE(
            parseDocument(
                R"({"Board": 8.0, "START": "E4", "piece": "Knight", "edge": "Fall", "view": {"Scale": "FADE"}})")
                .document,
            Document());
    }

    void aFileThatIsNotUnicodeIsRefusedAndNeverGarbled()
    {
        const QString text = QString::fromUtf8(readFile(dataPath("format-1.json")));
        for (const QByteArray& bytes :
             {text.toLatin1(), QByteArray(QStringEncoder(QStringEncoder::Utf16LE)(text)),
              QByteArray("{\"title\": \"Ход коня\", \"question\": \"caf\xE9?\"}")})
            VERIFY_CONTAINS(refusal([&] { std::ignore = parseDocument(bytes); }), "save it as UTF-8");
    }

    void onlyItsOwnNamesStandForAKey()
    {
        QCOMPARE(parseDocument(R"({"steps": ["right"]})").document.scenario(), (Scenario{.steps = {{0, 1}}}));
        const Loaded loaded = parseDocument(R"({"board": 8, "_moves": 3})");
        QCOMPARE(loaded.document.scenario().moves, 20);
        QCOMPARE(loaded.warnings, QStringList("unknown key '_moves' is ignored"));
    }

    void unknownKeysAreSavedAgainButStayOutOfAPicture()
    {
        const Document document = parseDocument(R"({"board": 5, "Author": "Я", "notes": [1, {"a": null}],
            "against": {"start": "a1", "why": true}, "view": {"zoom": 1.5}})")
                                      .document;
        const QJsonObject saved = QJsonDocument::fromJson(documentJson(document)).object();
        QCOMPARE(saved["Author"], "Я");
        QCOMPARE(saved["notes"], QJsonArray({1, QJsonObject{{"a", QJsonValue()}}}));
        QCOMPARE(saved["against"].toObject().value("why"), true);
        QCOMPARE(saved["view"].toObject().value("zoom"), 1.5);

        const QTemporaryDir folder;
        runExport(
            {.document = document, .path = folder.filePath("a.png"), .kind = FigureExport{.size = {200}}});
        QCOMPARE(loadDocument(folder.filePath("a.png")).warnings, QStringList());
    }

    void theClassicProblemsOwnNamesAreUnderstood()
    {
        const Loaded loaded = parseDocument(R"({"n":3,"k":2,"row":0,"column":1})");
        QCOMPARE(loaded.document.scenario(), (Scenario{{3, 3}, 2, {0, 1}}));
        QCOMPARE(loaded.warnings, QStringList());
    }

    void aPngOpensWithItsTextAfterThePixels()
    {
        // Image editors write it there. Every chunk has 12 bytes around its data, and the last has no data.
        QByteArray png = readFile(dataPath("format-1.png"));
        const qsizetype start = png.indexOf("knightfall") - 8;
        const QByteArray chunk = png.mid(start, qFromBigEndian<qint32>(png.constData() + start) + 12);
        png.remove(start, chunk.size());
        png.insert(png.size() - 12, chunk);
        QVERIFY(png.indexOf("knightfall") > png.lastIndexOf("IDAT"));
        const QTemporaryDir folder;
        writeFile(folder.filePath("edited.png"), png);
        QCOMPARE(loadDocument(folder.filePath("edited.png")).document, sample());
    }

    void anUnknownKeyIsNamed()
    {
        const Loaded loaded = parseDocument(R"({"board": 5, "movs": 3, "view": {"colour": "red"}})");
        QCOMPARE(loaded.warnings,
                 QStringList({"unknown key 'view.colour' is ignored", "unknown key 'movs' is ignored"}));
    }

    void badContentNamesItsCause_data()
    {
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* json, const char* cause) { QTest::newRow(json) << cause; };
        add(R"({"format": 5, "board": "hex"})", "\"format\" 5 is from a newer Knightfall");
        add(R"({"moves": "8"})", "\"moves\" must be a whole number, not text");
        add(R"({"moves": 8.5})", "\"moves\" '8.5' is not a plain whole number");
        add(R"({"moves": 3000000000})", "\"moves\" '3000000000' is too large");
        add(R"({"moves": null})", "not null");
        add(R"({"moves": 3, "Moves": 4})", "given twice");
        add(R"({"board": [8]})", "\"board\" must be [rows, columns]");
        add(R"({"start": [8, 0]})", "\"start\" '8,0' is off the 8x8 board");
        add(R"({"holes": [[0, 0], [0, 9]]})", "\"holes\"[1] '0,9' is off");
        add(R"({"holes": [3, 4]})", "\"holes\"[0] must be [row, column]");
        add(R"({"holes": [[4, 4]]})", "hole 4,4 is on the start");
        add(R"({"holes": ["a1"], "goals": [[7, 0]]})", "both a hole and a goal");
        add(R"({"piece": "0,0"})", "\"piece\" '0,0' is not a leap");
        add(R"({"piece": "rook", "edge": "fall"})", "sliding pieces take 'legal' only");
        add(R"({"view": {"at": 21}})", "\"view.at\" '21' is too large; use 0 to 20");
        add(R"({"view": {"method": "push", "step": 2.5}})", "\"view.step\" must be a whole number, from 0");
        add(R"({"view": {"scale": "linear"}})", "use fade, move or log");
        add(R"({"board": [8, 8], "moves": 2)", "unexpected end of input");
        add("{\"board\": 8,\n \"moves\" 3}", "at line 2");
        add(R"({"view": {"gutter": "no"}})", "\"view.gutter\" must be true or false");
        add(R"({"names": {"9,9": "far"}})", "\"names\" '9,9' is off the 8x8 board");
        add(R"({"names": {"a8": "one", "0,0": "two"}})", "is named twice");
        add(R"({"moves":2,"moves":3})", "'moves' is given twice");
        add(R"({"view": {"at": 1, "\u0061t": 2}})", "'at' is given twice");
        add("{'moves': 2}", "line 1, column 2");
        add("{\n  // Größe\n  \"board\": 5}", "line 2, column 3");
        add(R"({"title": "Größe", "board": 5,})", "unexpected '}'");
        add("// Mine\n{\"board\": 5}", "no comments");
        add("{moves: 2}", "double quotes");
        add(R"({"title": "a } b {", "question": "{}", "moves" 3})", "at line 1");
        add(R"({"name": "my-package", "version": "1.0"})", "no key of this file is known");
        add("{}", "no key of this file is known");
        add(R"({"format": 1, "name": "my-package"})", "no key of this file is known");
        add(R"({"n": 3, "size": 4})", "both");
        add(R"({"start": "a1", "row": 0, "column": 0})", "keep one way");
        add(R"({"moves": 1e999})", "overflow");
        add(R"({"title": "\ud800"})", "surrogate");
        add("[1]", "neither a scenario file");
        add(" ", "the file is empty");
        add("3 4 0 0\nS..#\n.#..\n...G", "more numbers than its sizes");
        add("0.5,0.5,0\n0.25,0.5,0.25\n0,0.5,0.5", "this is a transition matrix");
    }

    void badContentNamesItsCause()
    {
        QFETCH(const QString, cause);
        VERIFY_CONTAINS(refusal([] { std::ignore = parseDocument(QTest::currentDataTag()); }), cause);
    }

    void format3HasTheRulesOfSquares()
    {
        const Loaded loaded = loadDocument(dataPath("format-3-squares.json"));
        const Scenario& scenario = loaded.document.scenario();
        const ViewOptions& view = loaded.document.view;
        QCOMPARE_EQ(scenario.starts, (Starts{{{0, 0}, 3}, {{0, 1}, 1}}));
        QCOMPARE_EQ(scenario.jumps.at({0, 2}), (Square{0, 9}));
        QVERIFY(scenario.stepsAt.at({0, 9}) == (std::vector<Step>{{0, 0}, {0, 2, 1, 2}}));
        QCOMPARE_EQ(view.vary.value().values().size(), 17U);
        QCOMPARE_EQ(view.fold, 4);
        QCOMPARE_EQ(view.modulus, 998244353);
        QCOMPARE(documentJson(loaded.document),
                 readFile(dataPath("format-3-squares.json")).replace(R"("format": 3)", R"("format": 4)"));
    }

    void notesUnderKeysOfALaterFormatStayNotes()
    {
        const Loaded old =
            parseDocument(R"({"format": 2, "board": 3, "starts": "Monday", "view": {"fold": "twice"}})");
        VERIFY_CONTAINS(old.warnings.join(' '), "starts (needs format 3)");
        const Document saved = parseDocument(documentJson(old.document)).document;
        QCOMPARE_EQ(saved, old.document);
        QCOMPARE_EQ(saved.view.otherKeys.size(), 1U);
        VERIFY_CONTAINS(documentJson(saved), "Monday");
    }

    void badFilesNameTheirCause()
    {
        const QTemporaryDir folder;
        const auto problem = [&](const char* name) {
            return refusal([&] { std::ignore = loadDocument(folder.filePath(name)); });
        };
        QImage foreign(4, 4, QImage::Format_RGB32);
        foreign.fill(Qt::red);
        QVERIFY(foreign.save(folder.filePath("foreign.png")));
        writeFile(folder.filePath("cut.png"), readFile(dataPath("format-1.png")).left(120));
        writeFile(folder.filePath("huge.json"), '{' + QByteArray(16 << 20, ' ') + '}');
        VERIFY_CONTAINS(problem("foreign.png"), "foreign.png: this PNG carries no scenario");
        VERIFY_CONTAINS(problem("cut.png"), "damaged or cut off");
        VERIFY_CONTAINS(problem("huge.json"), "the limit is 16 MB");
        writeFile(folder.filePath("deep.json"), R"({"a": )" + QByteArray(1 << 20, '['));
        VERIFY_CONTAINS(problem("deep.json"), "nested more than 100");
        VERIFY_CONTAINS(problem("missing.json"), "missing.json: cannot be read");
        VERIFY_CONTAINS(problem("."), "a folder");
    }

    void aWrongLengthInAPngIsNeverBelieved()
    {
        const QByteArray png = readFile(dataPath("format-1.png"));
        const QByteArray twoGigabytesOfText("\x7F\xFF\xFF\x00tEXt", 8);
        const auto damagedBefore = [&](QByteArray bytes, const char* chunk) {
            return bytes.insert(bytes.indexOf(chunk) - 4, twoGigabytesOfText);
        };
        QByteArray foreign;
        QBuffer buffer(&foreign);
        QImage pixels(4, 4, QImage::Format_RGB32);
        pixels.fill(Qt::red);
        QVERIFY(pixels.save(&buffer, "png"));
        for (const QByteArray& bad : {damagedBefore(png, "IDAT"), damagedBefore(foreign, "IEND")})
            VERIFY_CONTAINS(refusal([&] { std::ignore = parseDocument(bad); }), "longer than the rest");

        // The scenario stands before the pixels, and so outlives them.
        const Document whole = parseDocument(png).document;
        QVERIFY(parseDocument(damagedBefore(png, "IEND")).document == whole);
        QVERIFY(parseDocument(png.left(png.indexOf("IDAT") + 20)).document == whole);
    }

    void everyExampleIsAnOrdinaryFileWithAQuestion()
    {
        const QFileInfoList files = QDir(KNIGHTFALL_SOURCE "/resources/examples").entryInfoList(QDir::Files);
        QCOMPARE(files.size(), 15);
        for (const QFileInfo& file : files) {
            const Loaded loaded = loadDocument(file.filePath());
            QVERIFY(loaded.warnings.isEmpty());
            QVERIFY(!loaded.document.captions().title.isEmpty());
            QVERIFY(!loaded.document.captions().question.isEmpty());
        }
    }
};

QTEST_MAIN(TestDocuments)
#include "test_documents.moc"
