#include "tests/support/checks.h"
#include "tests/support/frames.h"
#include "tests/support/plain_model.h"
#include "ui/render/text/explanation.h"
#include "ui/render/text/square_value.h"
#include "ui/render/text/wording.h"

using namespace knightfall;
using namespace knightfall::testing;

namespace {

/// Works out a shown sum from its text: numbers, percentages and fractions, +, ÷ and brackets.
mpf_class evaluate(const QString& text)
{
    mpf_class sum = number("0");
    int depth = 0;
    QString term;
    const QString terms = QString(text + '+').remove('>').remove(',');
    for (const QChar character : terms) {
        depth += character == '(' ? 1 : character == ')' ? -1 : 0;
        if (character != '+' || depth > 0) {
            term += character;
            continue;
        }
        const QString top = term.section("÷", 0, 0).trimmed();
        const QString bottom = term.contains("÷") ? term.section("÷", 1) : "1";
        const mpf_class value = top.startsWith('(') ? evaluate(top.mid(1).chopped(1))
                                : top.endsWith('%') ? mpf_class(number(top.chopped(1)) / 100)
                                                    : number(top);
        sum += value / number(bottom);
        term.clear();
    }
    return sum;
}

} // namespace

class TestText : public QObject {
    Q_OBJECT

private slots:
    void aFigureNeverRoundsToNothingOrToAll()
    {
        QCOMPARE(percentText({Real(5827.0 / 16384)}, 4), "35.57%");
        QCOMPARE(percentText({Real(0.125)}, 4), "12.5%");
        QCOMPARE(percentText({Real(0.12501)}, 4), "12.50%");
        QCOMPARE(percentText({Real(1.0 / 32)}, 3), "3.13%");
        QCOMPARE(percentText({Real(0.14)}, 1), "14%");
        QCOMPARE(percentText({}, 4), "0%");
        QCOMPARE(percentText({Real(4.3574990479e-6)}, 4), "4.357e-6");
        QCOMPARE(percentText({Real(1.0), true}, 4), "100%");
        QCOMPARE(percentText({Real(1.0), false}, 4), "> 99.99%");
        QCOMPARE(percentText({Real(0.99996)}, 4), "> 99.99%");
        QCOMPARE(decimalText({Real(0.99996)}, 3), "> 0.999");
        QCOMPARE(numberText(Real(157608.2), 3), "157,608");
        QCOMPARE(longCountText("1237940039285380274899124224", 4, 13), "1.238e27");
        QCOMPARE(longCountText("99999999", 2, 6), "1.0e8");
        QCOMPARE(shortened("12345678901/42", 7), "123…901/42");
    }

    void totalsThatADoubleRoundsAreStillToldApart()
    {
        QCOMPARE(percentText(sharesOf(frameOf({{101, 101}, 26}, 25)).front().chance, 4), "100%");
        QCOMPARE(percentText(sharesOf(frameOf({{201, 201}, 51}, 51)).front().chance, 4), "> 99.99%");
        const std::vector<Share> shares = sharesOf(frameOf({{3, 3}, 1000, {0, 0}}, 1000));
        QCOMPARE(percentText(shares.front().chance, 4), "8.710e-603");
        QCOMPARE(percentText(shares.back().chance, 4), "> 99.99%");

        const auto survival = [](int moves) {
            return SquareValue::shown(frameOf({{201, 201}, moves}, moves, Map::Survival), {100, 100})
                .text(Labels::Percent, 4, 9);
        };
        QCOMPARE(survival(50), "100%");
        QCOMPARE(survival(51), "> 99.99%");
    }

    void theTextbookCaseIsExplained()
    {
        const Frame frame = frameOf({{3, 3}, 2, {0, 0}}, 2);
        const auto sum = [&](Labels labels) { return explain(frame, {0, 0}, Flow::Sources, labels).sum; };
        QCOMPARE(sum(Labels::Percent), "(12.5% + 12.5%) ÷ 8 = 3.125%");
        QCOMPARE(sum(Labels::Decimal), "(0.125 + 0.125) ÷ 8 = 0.03125");
        QCOMPARE(sum(Labels::Fraction), "(1/8 + 1/8) ÷ 8 = 1/32");
        QCOMPARE(sum(Labels::Paths), "1 + 1 = 2");
        QCOMPARE(describeSquare(frame, {0, 0}), "Square 0,0 (a3)\n0.03125 = 1/32");

        const Explanation onward = explain(frame, {0, 0}, Flow::Destinations, Labels::Fraction);
        QCOMPARE(onward.arrows.size(), 8U);
        QCOMPARE(std::ranges::count(onward.arrows, Fate::Lost, &Arrow::fate), 6);
        QCOMPARE(onward.notes, QStringList{"Lost by 6 of the 8: 3/128."});
    }

    void everyShownSumAddsUpToThePlainModelsValue()
    {
        std::mt19937 random(11);
        int sums = 0;
        for (int round = 0; round < 120; ++round) {
            Scenario scenario = randomScenario(random);
            const ScenarioNote note(scenario);
            scenario.moves = 1 + scenario.moves / 2;
            const Frame frame = frameOf(scenario, scenario.moves);
            PlainLayer now = plainWalk(scenario);
            --scenario.moves;
            PlainLayer before = plainWalk(scenario);
            forEachNearEdge(scenario.board, frame.gutter(), limits::side, [&](Square square) {
                const mpf_class expected(now.standing[square] + now.taken[square] - before.taken[square],
                                         256);
                for (const Labels labels : {Labels::Percent, Labels::Decimal, Labels::Fraction}) {
                    const QString sum = explain(frame, square, Flow::Sources, labels).sum;
                    QCOMPARE(sum.isEmpty(), expected == 0);
                    if (sum.isEmpty() || sum.contains("…"))
                        continue;
                    const double tolerance = labels == Labels::Fraction ? 1e-40 : 5.1e-4;
                    VERIFY_CLOSE(evaluate(sum.section('=', 0, 0)), expected, tolerance);
                    VERIFY_CLOSE(evaluate(sum.section('=', 1)), expected, tolerance);
                    ++sums;
                }
            });
        }
        QVERIFY(sums > 2000);
    }

    void theMapsOfEveryStartExplainThemselves()
    {
        std::mt19937 random(12);
        int sums = 0;
        for (int round = 0; round < 200; ++round) {
            const Scenario scenario = randomScenario(random);
            const ScenarioNote note(scenario);
            const Map map = round % 2 == 0 ? Map::Survival : Map::Lifetime;
            const QString sum = explain(frameOf(scenario, scenario.moves, map), scenario.start, Flow::Sources,
                                        Labels::Percent)
                                    .sum;
            if (sum.isEmpty())
                continue;
            VERIFY_CLOSE(evaluate(sum.section('=', 0, 0)), evaluate(sum.section('=', 1)), 1.1e-3);
            if (map == Map::Survival)
                VERIFY_CLOSE(evaluate(sum.section('=', 1)), plainWalk(scenario).onBoard, 5.1e-4);
            ++sums;
        }
        QVERIFY(sums > 100);
    }

    void aWalkThatMayNeverEndSaysSo()
    {
        const Frame frame = frameOf({.edge = EdgeRule::Legal}, 0, Map::Lifetime);
        const Explanation explanation = explain(frame, {0, 0}, Flow::Sources, Labels::Percent);
        QCOMPARE(explanation.title, "Square 0,0 (a8): ∞");
        VERIFY_CONTAINS(explanation.lead, "may never end");
    }
};

QTEST_GUILESS_MAIN(TestText)
#include "test_text.moc"
