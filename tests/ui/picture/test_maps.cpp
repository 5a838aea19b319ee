// Format 2, and the explanations and exports of every map of every kind of walk.

#include "tests/support/checks.h"
#include "tests/support/frames.h"
#include "tests/support/plain_model.h"
#include "ui/export/export_job.h"
#include "ui/export/run_export.h"
#include "ui/files/document_reader.h"
#include "ui/files/document_writer.h"
#include "ui/picture/explanation.h"
#include "ui/picture/maps.h"
#include "ui/text/explanation_text.h"

#include <QTemporaryDir>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

/// What the terms of an explanation add up to.
double sumOf(const Explanation& explanation)
{
    const bool isShared = explanation.kind == Explanation::Kind::Split;
    double sum = static_cast<double>(explanation.constant) / static_cast<double>(explanation.constantOutOf);
    for (const Explanation::Group& group : explanation.groups) {
        for (const Explanation::Term& term : group.terms) {
            const double factor = !explanation.isWeighted ? 1.0 * term.ways / group.divisor
                                  : isShared
                                      ? 1
                                      : static_cast<double>(term.weight) / static_cast<double>(term.total);
            sum += factor * term.amount.value.toDouble();
        }
    }
    return sum;
}

/// Returns how many sums it has checked.
int checkSums(const Picture& picture)
{
    int sums = 0;
    forEachSquare(picture.frame.region.grown(picture.heatmap.gutter), [&](Square square) {
        for (const Flow flow : {Flow::Sources, Flow::Destinations}) {
            const Explanation explanation = explain(picture, square, flow);
            if (explanation.kind != Explanation::Kind::Sum && explanation.kind != Explanation::Kind::Split)
                continue;
            ++sums;
            VERIFY_CLOSE(explanation.result.value, sumOf(explanation), 1e-9);
            QVERIFY(sums > 3 || wordExplanation(picture, explanation).sumAsLine().contains('='));
        }
    });
    return sums;
}

/// Less its moves, which a file may spell in lower terms, and the size that the endless board does not use.
Scenario boardAndRules(Scenario scenario)
{
    scenario.piece = {};
    scenario.steps.clear();
    if (scenario.endless)
        scenario.board = {};
    return scenario;
}

} // namespace

class TestMaps : public QObject {
    Q_OBJECT

private slots:
    void formatTwoOpensWhole()
    {
        const Loaded loaded = loadDocument(dataPath("format-2.json"));
        const Scenario expected{.moves = 12,
                                .start = {-2, 3},
                                .edge = EdgeRule::Legal,
                                .holes = {{-2, 5}},
                                .goals = {{-4, 9}},
                                .steps = {{0, 1, 3, 5}, {0, -1, 1, 3}, {-1, 2}, {0, 0, 2}},
                                .traps = {{-3, 4}, {0, 0}},
                                .endless = true};
        QCOMPARE(loaded.document, (Document{expected,
                                            {.unit = Unit::Paths, .ask = Ask::Lost, .on = {{-3, 4}}},
                                            7,
                                            {"A drift past a trap"}}));
        QCOMPARE(loaded.warnings.size(), 1);
        VERIFY_CONTAINS(loaded.warnings.front(), "the weights add up to");
        QCOMPARE(documentJson(loaded.document), readFile(dataPath("format-2.json"))
                                                    .replace(R"("-1,2")", R"("-1,2:1")")
                                                    .replace(R"("format": 2)", R"("format": 4)"));
    }

    void aFileKeepsTheChancesOfTheMoves()
    {
        std::mt19937 random(31);
        for (int round = 0; round < 200; ++round) {
            const Scenario scenario = sometimesEndless(randomWalkOnAGrid(random), random);
            const FailureNote note(scenario);
            const QByteArray json = documentJson({scenario});
            QCOMPARE(movesOf(parseDocument(json).document.scenario()), movesOf(scenario));
            QCOMPARE(boardAndRules(parseDocument(json).document.scenario()), boardAndRules(scenario));
        }
    }

    void everyExplanationOfEveryMapAddsUp()
    {
        std::mt19937 random(32);
        std::map<Map, int> sums;
        for (int round = 0; round < 90 && !QTest::currentTestFailed(); ++round) {
            const Scenario scenario = sometimesEndless(randomWalkOnAGrid(random, 6), random);
            const FailureNote note(scenario);
            for (const auto& [name, map] : mapNames) {
                if (!scenario.endless || infoOf(map).dependsOnMove)
                    sums[map] += checkSums(*pictureOf(scenario, scenario.moves, {.map = map}));
            }
        }
        for (const auto& [name, map] : mapNames)
            QVERIFY2(sums[map] > 50, name.data());
    }

    void anyWalkExportsAndOpensAgain()
    {
        const QTemporaryDir folder;
        std::mt19937 random(33);
        for (std::size_t round = 0; round < 72; ++round) {
            const Scenario scenario = sometimesEndless(randomWalkOnAGrid(random), random);
            const FailureNote note(scenario);
            const ViewOptions view{.map = mapNames.at(round % (scenario.endless ? 2 : 6)).value,
                                   .scale = scaleNames.at(round / 24).value,
                                   .unit = unitNames.at(round / 6 % 4).value,
                                   .chart = true};
            const ExportJob job{
                {scenario, view, scenario.moves}, folder.filePath("walk.png"), FigureExport{.size = {400}}};
            runExport(job);
            const Document opened = loadDocument(job.path).document;
            QCOMPARE(movesOf(opened.scenario()), movesOf(scenario));
            QCOMPARE(boardAndRules(opened.scenario()), boardAndRules(scenario));
            QCOMPARE(opened.view, view);
            QCOMPARE(opened.at.value_or(scenario.moves), scenario.moves);
        }
    }
};

QTEST_MAIN(TestMaps)
#include "test_maps.moc"
