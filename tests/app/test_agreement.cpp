// `solve`, an export and the window give the same answer to any question, equally exact.

#include "core/questions/questions.h"
#include "core/scenario/extent.h"
#include "tests/support/checks.h"
#include "tests/support/plain_model.h"
#include "tests/support/program.h"
#include "tests/support/random_documents.h"
#include "tests/support/window_driver.h"
#include "ui/files/document_reader.h"
#include "ui/files/document_writer.h"
#include "ui/text/answer.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QXmlStreamReader>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

struct Asked {
    Scenario scenario;
    Question question;
    Unit unit = Unit::Percent;

    /// As options of `solve` and `export`, for a scenario in walk.json.
    [[nodiscard]] QString options() const
    {
        std::string text = " --open walk.json --ask " + std::string(kindOf(question.ask).name);
        for (const Square square : question.on)
            text += " --on=" + toText(square);
        return QString::fromStdString(text);
    }
};

/// Up to two of the squares for which `canCount()` says `counts`.
std::set<Square> randomSquares(std::mt19937& random, const Scenario& scenario, Ask ask, bool counts)
{
    const Rules rules(scenario);
    std::vector<Square> squares;
    forEachSquare(fittedRegion(scenario).grown(gutterOf(scenario)), [&](Square square) {
        if (canCount(ask, square, scenario, rules) == counts)
            squares.push_back(square);
    });
    std::set<Square> chosen;
    for (int left = randomBetween(random, counts ? 0 : 1, 2); left > 0 && !squares.empty(); --left)
        chosen.insert(squares[random() % squares.size()]);
    return chosen;
}

Asked randomQuestion(std::mt19937& random, Ask ask)
{
    Scenario scenario = randomWalkOnAGrid(random, 5);
    if (!isLongRun(ask))
        scenario = sometimesEndless(scenario, random);
    if (!scenario.endless && randomBetween(random, 0, 2) == 0)
        scenario = withRulesOfSquares(scenario, random);
    if (!scenario.endless && randomBetween(random, 0, 2) == 0)
        scenario.moves = randomBetween(random, 61, 1500);
    const Unit unit = std::array{Unit::Percent, Unit::Decimal, Unit::Fraction}.at(random() % 3);
    if (ask == Ask::GivenSurvival && answerTo(scenario, {}).isZero())
        return randomQuestion(random, ask);
    return {scenario, {ask, randomSquares(random, scenario, ask, true)}, unit};
}

/// Most random questions have 0, 1 or infinity for an answer.
Asked questionWithAFraction(std::mt19937& random, Ask ask)
{
    for (;;) {
        Asked asked = randomQuestion(random, ask);
        const auto answer = exactAnswerTo(asked.scenario, withDefaultSquares(asked.question, asked.scenario));
        if (answer && answer->get_den() > 1)
            return asked;
    }
}

/// What the export says on standard error, and then each text that it draws.
QStringList textsOfFigure(const QString& options)
{
    const Run run = runKnightfall("export walk.svg " + options);
    QStringList texts{run.err};
    for (QXmlStreamReader svg(run.status == 0 ? readFile("walk.svg") : QByteArray()); !svg.atEnd();) {
        if (svg.readNext() == QXmlStreamReader::Characters && !svg.isWhitespace())
            texts.push_back(svg.text().toString());
    }
    return texts;
}

QStringList textsOfFigure(const Asked& asked)
{
    return textsOfFigure("--labels " + QString::fromStdString(std::string(nameOf(asked.unit, unitNames))) +
                         asked.options());
}

/// As `solve` prints it.
QString lineOf(const Amount& amount)
{
    return QString::fromStdString(amount.isWhole() ? amount.exact.value().count.get_str() : lineText(amount));
}

/// The count of paths that the question asks for, by the plain model.
mpz_class plainCount(const Scenario& scenario, const Question& question)
{
    const PlainLayer layer = plainWalk(scenario, PlainTally::Paths);
    mpq_class count;
    for (const auto& [square, paths] : question.ask == Ask::OnBoard ? layer.standing : layer.taken) {
        const bool endsRightly =
            question.ask == Ask::OnBoard || scenario.goals.contains(square) == (question.ask == Ask::Reached);
        if (endsRightly && (question.on.empty() || question.on.contains(square)))
            count += paths;
    }
    return question.modulus ? mpz_class(count.get_num() % *question.modulus) : count.get_num();
}

QString copiedAs(WindowDriver& app, const QString& form)
{
    QApplication::clipboard()->clear();
    app.menu({"Edit", "Copy Answer As", form});
    return QApplication::clipboard()->text();
}

} // namespace

class TestAgreement : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::c()); }

    void solveAnExportAndTheWindowAgree()
    {
        const WorkingFolder folder;
        std::mt19937 random(18);
        for (std::size_t round = 0; round < 6 * askNames.size(); ++round) {
            const Ask ask = askNames[round % askNames.size()].value;
            const bool mayBeFraction = kindOf(ask).hasFraction && ask != Ask::Median;
            const Asked asked = round < 2 * askNames.size() || !mayBeFraction
                                    ? randomQuestion(random, ask)
                                    : questionWithAFraction(random, ask);
            const auto& [scenario, question, unit] = asked;
            const FailureNote note(scenario);
            writeFile("walk.json", scenarioJson(scenario));
            WindowDriver app(
                Document{scenario, {.unit = unit, .ask = question.ask, .on = question.on}, scenario.moves});

            const QString headline = app.text("Answer");
            const QStringList figure = textsOfFigure(asked);
            for (const QString& shown :
                 {app.find<QComboBox>("Question").currentText(), headline, app.text("Answer detail")})
                QVERIFY2(figure.contains(shown),
                         qPrintable(shown + asked.options() + ": " + figure.join('|')));

            const QString line = runKnightfall("solve" + asked.options()).out.trimmed();
            QCOMPARE(copiedAs(app, "Decimal"), line);
            const QString fraction = runKnightfall("solve --exact" + asked.options()).out.trimmed();
            QCOMPARE(copiedAs(app, "Exact"), fraction == "inf" ? "" : fraction);
            if (fraction.contains('/')) {
                VERIFY_CLOSE(number(line), number(fraction), 2e-10);
                QVERIFY(line != "1" || kindOf(question.ask).isMean);
            } else if (kindOf(ask).hasFraction) {
                QCOMPARE(line, fraction);
            }
        }
    }

    void everySurfaceGivesTheAnswerOfADocument_data()
    {
        QTest::addColumn<QByteArray>("file");
        const QFileInfoList examples =
            QDir(KNIGHTFALL_SOURCE "/resources/examples").entryInfoList(QDir::Files);
        for (const QFileInfo& example : examples)
            QTest::newRow(qPrintable(example.baseName())) << readFile(example.filePath());
        std::mt19937 random(26);
        for (int round = 0; round < 50; ++round)
            QTest::addRow("random %d", round) << documentJson(randomDocument(random));
    }

    void everySurfaceGivesTheAnswerOfADocument()
    {
        QFETCH(const QByteArray, file);
        const WorkingFolder folder;
        Document document = parseDocument(file).document;
        // `solve` answers for the last move, and these two would take the answer out of a figure.
        document.at = document.scenario().moves;
        document.view.hidesAnswer = false;
        document.view.matrix = false;
        writeFile("given.json", documentJson(document));
        const auto note = qScopeGuard([&] {
            if (QTest::currentTestFailed())
                qInfo().noquote() << documentJson(document).simplified();
        });

        WindowDriver app(document);
        app.settle();
        const SharedPicture picture = app.session().view.picture();
        const Outcome<Amount> shown = answerOf(*picture).amount;
        const Run solved = runKnightfall("solve --open given.json");
        QCOMPARE(solved.out.trimmed(), shown ? lineOf(*shown) : "");
        if (picture->countsPaths() && shown)
            QCOMPARE(lineOf(*shown).toStdString(),
                     plainCount(document.scenario(), picture->question).get_str());
        if (shown)
            VERIFY_CONTAINS(solved.err, app.question().simplified().section(' ', 0, 2));

        app.press(Qt::CTRL | Qt::Key_S);
        app.answerFileDialog(folder.filePath("saved.json"));
        QCOMPARE(runKnightfall("solve --open saved.json").out, solved.out);

        const QStringList figure = textsOfFigure("--open given.json");
        if (shown) {
            const QString headline = answerOf(*picture).headline;
            VERIFY_CONTAINS(app.text("Answer"), headline);
            QVERIFY2(!figure.filter(headline).isEmpty(), qPrintable(headline + ": " + figure.join('|')));
        }

        if (const std::optional<Variation>& variation = picture->view.vary) {
            const Run varied =
                runKnightfall("solve --open given.json --vary " + QString::fromStdString(toText(*variation)));
            QStringList printed;
            for (const QStringList& row : csvRows(varied.out).mid(1)) {
                if (!row.last().isEmpty())
                    printed.push_back(row.last());
            }
            QStringList drawn;
            if (const Outcome<SharedCurve>& curve = picture->frame.curve) {
                for (const Curve::Point& point : (*curve)->points)
                    drawn.push_back(lineOf(point.amount));
            }
            QCOMPARE(drawn, printed);
        }
    }

    /// The window does not offer such squares, but options can name them.
    void squaresThatCannotCountAreZeroInSolveAndInAnExport()
    {
        const WorkingFolder folder;
        std::mt19937 random(19);
        int questions = 0;
        for (std::size_t round = 0; round < 2 * askNames.size(); ++round) {
            Asked asked = randomQuestion(random, askNames[round % askNames.size()].value);
            const FailureNote note(asked.scenario);
            asked.question.on = randomSquares(random, asked.scenario, asked.question.ask, false);
            asked.unit = Unit::Percent;
            if (asked.question.on.empty())
                continue;
            writeFile("walk.json", scenarioJson(asked.scenario));
            const Run solved = runKnightfall("solve" + asked.options());
            const QStringList figure = textsOfFigure(asked);
            if (solved.status != 0) {
                QCOMPARE(figure, QStringList{solved.err});
                continue;
            }
            QCOMPARE(solved.out, "0\n");
            VERIFY_CONTAINS(solved.err, "warning");
            // The headline follows the question.
            const auto question =
                std::ranges::find_if(figure, [](const QString& text) { return text.endsWith('?'); });
            QVERIFY(question != figure.end());
            QCOMPARE(*(question + 1), kindOf(asked.question.ask).isMean ? "0 visits" : "0%");
            ++questions;
        }
        QVERIFY(questions >= 8);
    }
};

QTEST_MAIN(TestAgreement)
#include "test_agreement.moc"
