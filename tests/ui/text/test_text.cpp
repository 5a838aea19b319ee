#include "tests/support/checks.h"
#include "tests/support/frames.h"
#include "tests/support/plain_model.h"
#include "ui/method/lesson_text.h"
#include "ui/text/answer.h"
#include "ui/text/explanation_text.h"
#include "ui/text/progress_text.h"
#include "ui/text/totals.h"
#include "ui/text/value_table.h"

#include <knightfall/long_run.h>

#include <QRegularExpression>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

/// A number as it is shown: `12.5%`, `1/8`, `1,204`, `>99.9%`, or `3 × 12.5%` for three of them.
mpf_class valueOf(QString text)
{
    text.remove('>').remove(',');
    if (text.contains("×"))
        return number(text.section("×", 0, 0)) * valueOf(text.section("×", 1).trimmed());
    return text.endsWith('%') ? mpf_class(number(text.chopped(1)) / 100) : number(text);
}

/// `× 10⁻⁵ %` as a number, and 1 for no factor.
mpf_class factorOf(QString text)
{
    const QString raised = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
    for (int digit = 0; digit < raised.size(); ++digit)
        text.replace(raised[digit], "0123456789-"[digit]);
    return valueOf(text.isEmpty() ? "1" : text.replace("× 10", "1e").remove(' '));
}

/// Works out one side of a shown sum from its text alone: numbers, +, ÷, brackets and powers of ten.
mpf_class evaluate(const QString& text)
{
    static const QRegularExpression lastFactor("× 10[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+( %)?$");
    mpf_class sum = number("0");
    int depth = 0;
    QString term;
    for (const QChar character : QString(text + '+').toStdU16String()) {
        depth += character == '(' ? 1 : character == ')' ? -1 : 0;
        if (character != '+' || depth > 0) {
            term += character;
            continue;
        }
        QString top = term.section("÷", 0, 0).trimmed();
        const QString factor = lastFactor.match(top).captured();
        top = top.chopped(factor.size()).trimmed();
        const QString bottom = term.contains("÷") ? term.section("÷", 1) : "1";
        sum += (top.startsWith('(') ? evaluate(top.mid(1).chopped(1)) : valueOf(top)) * factorOf(factor) /
               number(bottom);
        term.clear();
    }
    return sum;
}

/// Both sides of an explanation's sum, worked out from what is written.
std::pair<mpf_class, mpf_class> sidesOf(const ExplanationText& text)
{
    const QString line = text.sumAsLine().remove('<');
    return {evaluate(line.section('=', 0, 0)), evaluate(line.section('=', 1))};
}

ExplanationText wordsFor(const SharedPicture& picture, Square square, Flow flow = Flow::Sources)
{
    return wordExplanation(*picture, explain(*picture, square, flow));
}

QString percent(double chance, int digits, bool certain = false)
{
    return toText({Real(chance), certain}, Unit::Percent, digits);
}

QString headlineOf(const Scenario& scenario, const ViewOptions& view = {})
{
    return answerOf(*pictureOf(scenario, scenario.moves, view)).headline;
}

} // namespace

class TestText : public QObject {
    Q_OBJECT

private slots:
    void progressSaysHowLongIsLeftOnceThePaceIsKnown()
    {
        using namespace std::chrono_literals;
        QCOMPARE(progressText(0.5, 1s), "50%");
        QCOMPARE(progressText(0.25, 10s), "25%, about 30 s left");
        QCOMPARE(progressText(0.999, 10s), "99%, about 1 s left");
        QCOMPARE(progressText(0.001, 3s), "0.10%, about 50 min left");
        QCOMPARE(progressText(0.1, 1h), "10%, about 9 h left");
    }

    void aFigureNeverRoundsToNothingOrToAll()
    {
        QCOMPARE(percent(5827.0 / 16384, 4), "35.57%");
        QCOMPARE(percent(0.125, 4), "12.5%");
        QCOMPARE(percent(0.12501, 4), "12.50%");
        QCOMPARE(percent(1.0 / 32, 3), "3.13%");
        QCOMPARE(percent(0.14, 1), "14%");
        QCOMPARE(percent(0, 4), "0%");
        QCOMPARE(percent(4.3574990479e-6, 4), "4.357 × 10⁻⁴ %");
        QCOMPARE(percent(1, 4, true), "100%");
        QCOMPARE(percent(1, 4), "> 99.99%");
        QCOMPARE(percent(0.99996, 4), "> 99.99%");
        QCOMPARE(toText({Real(0.99996)}, Unit::Decimal, 3), "> 0.999");
        QCOMPARE(toText({Real(157608.2)}, Unit::Moves, 3), "157,608");
        const mpz_class paths = mpz_class(1) << 90;
        QCOMPARE(toText(Amount::ofCount(paths), Unit::Paths, 4), "1.238 × 10²⁷");
    }

    void aPartHasTheMeasureAndTheDigitsOfItsWhole()
    {
        QCOMPARE(toText(Amount::ofMean(Real(12.0), 1e-9).part(1, 8), Unit::Moves), "1.5");
        QCOMPARE(toText(Amount::ofChance(Real(0.5), false, 1e-9).part(1, 3), Unit::Decimal), "0.166666667");
    }

    void aNumberThatIsWrittenInFullFollowsAnEqualsSign()
    {
        const Scenario oneWayOut{{2, 3}, 1, {0, 0}};
        QCOMPARE(answerOf(*pictureOf(oneWayOut, 1, {.unit = Unit::Fraction})).detail, "= 12.5%");
        QCOMPARE(chanceText(1, 1), "1/8 = 0.125");
        QCOMPARE(chanceText(1, 3), "1/512 ≈ 0.00195313");
    }

    void aSubtractionHasAnEqualsSignOnlyIfItsDigitsAddUp()
    {
        // 62.11% − 13.82% is 48.29%.
        QVERIFY(ledgerOf(*pictureOf({}, 4)).addsUpAsWritten);
        QVERIFY(ledgerOf(*pictureOf({}, 4, {.unit = Unit::Fraction})).addsUpAsWritten);
        // 35.57% − 8.537% is not 27.03%.
        QVERIFY(!ledgerOf(*pictureOf({}, 6)).addsUpAsWritten);
    }

    void aMoveThatEndsNoWalkHasNoSubtraction()
    {
        const Ledger ledger = ledgerOf(*pictureOf({}, 1));
        QCOMPARE(ledger.title, "No walk ended in move 1");
        QCOMPARE(ledger.lines.size(), 1U);
    }

    void numbersSideBySideShareOneUnit()
    {
        const NumberFormat plain(Unit::Percent, {Real(0.0002)}, {.digits = 2});
        QCOMPARE(plain.factor(), "");
        QCOMPARE(plain.text({Real(0.000213)}), "0.021%");
        QCOMPARE(plain.text({Real(6.9e-5)}), "0.007%");
        QCOMPARE(plain.text({Real(9.8e-5)}), "0.010%");
        QCOMPARE(plain.text({Real(6.9e-7)}), "<0.001%");

        const NumberFormat late(Unit::Decimal, {Real(6.9e-5)}, {.digits = 3});
        QCOMPARE(late.factor(), "× 10⁻⁵");
        QCOMPARE(late.text({Real(6.912e-5)}), "6.91");
        QCOMPARE(late.text({Real(4.44e-6)}), "0.44");
        QCOMPARE(NumberFormat(Unit::Percent, {Real(1.0)}, {.digits = 3}).text({Real(0.99999)}), ">99%");
    }

    void totalsThatADoubleRoundsAreStillToldApart()
    {
        QCOMPARE(headlineOf({{101, 101}, 25}), "100%");
        QCOMPARE(headlineOf({{201, 201}, 51}), "> 99.99%");
        QCOMPARE(headlineOf({{3, 3}, 1000, {0, 0}}), "8.710 × 10⁻⁶⁰¹ %");
        QCOMPARE(headlineOf({{3, 3}, 1000, {0, 0}}, {.ask = Ask::Lost}), "> 99.99%");

        const auto survival = [](int moves) {
            return toText(pictureOf({{201, 201}, moves}, moves, {Map::Survival})->heatmap.value({100, 100}),
                          Unit::Percent, 4);
        };
        QCOMPARE(survival(50), "100%");
        QCOMPARE(survival(51), "> 99.99%");
    }

    void theTextbookCaseIsExplained()
    {
        const auto picture = [](Unit chosen) { return pictureOf({{3, 3}, 2, {0, 0}}, 2, {.unit = chosen}); };
        const auto sum = [&](Unit chosen) { return wordsFor(picture(chosen), {0, 0}).sumAsLine(); };
        QCOMPARE(sum(Unit::Percent), "(12.5% + 12.5%) ÷ 8 = 3.13%");
        QCOMPARE(sum(Unit::Decimal), "(0.125 + 0.125) ÷ 8 = 0.0313");
        QCOMPARE(sum(Unit::Fraction), "(1/8 + 1/8) ÷ 8 = 1/32");
        QCOMPARE(sum(Unit::Paths), "1 + 1 = 2");

        QStringList names;
        for (const SumPiece& piece : wordsFor(picture(Unit::Paths), {0, 0}).sum)
            names.push_back(piece.name);
        QCOMPARE(names, QStringList({"(1,2)", "", "(2,1)", "", "(0,0)"}));

        const Explanation onward = explain(*picture(Unit::Fraction), {0, 0}, Flow::Destinations);
        QCOMPARE(onward.arrows.size(), 8U);
        QCOMPARE(std::ranges::count(onward.arrows, Fate::Lost, &Explanation::Arrow::fate), 6);
        QCOMPARE(wordsFor(picture(Unit::Fraction), {0, 0}, Flow::Destinations).notes,
                 QStringList{"Lost by 6 of the 8 moves: 3/128."});
    }

    void aSharedFactorStandsOnBothSidesOfASum()
    {
        // The rim of 3×3 is a ring of eight, so C(9,1) + C(9,5) + C(9,9) = 136 of 8⁹ paths end next to the
        // start.
        QCOMPARE(wordsFor(pictureOf({{3, 3}, 10, {0, 0}}, 10), {0, 0}).sumAsLine(),
                 "(1.01 + 1.01) × 10⁻⁴ % ÷ 8 = 0.253 × 10⁻⁴ %");
        // Paths are not divided, and still need their brackets: each source has 2³⁷ + 2¹⁸ of them.
        QCOMPARE(wordsFor(pictureOf({{3, 3}, 40, {0, 0}}, 40, {.unit = Unit::Paths}), {0, 0}).sumAsLine(),
                 "(1.37 + 1.37) × 10¹¹ = 2.75 × 10¹¹");
    }

    void everyShownSumAddsUpToThePlainModelsValue()
    {
        std::mt19937 random(11);
        int sums = 0;
        for (int round = 0; round < 360; ++round) {
            Scenario scenario = randomScenario(random);
            const FailureNote note(scenario);
            scenario.moves = 1 + scenario.moves / 2;
            const SharedPicture picture =
                pictureOf(scenario, scenario.moves, {.unit = static_cast<Unit>(round % 3)});
            PlainLayer now = plainWalk(scenario);
            Scenario shorter = scenario;
            --shorter.moves;
            PlainLayer before = plainWalk(shorter);
            forEachSquare(Region(scenario.board).grown(picture->heatmap.gutter), [&](Square square) {
                const mpf_class expected(now.standing[square] + now.taken[square] - before.taken[square],
                                         256);
                const ExplanationText text = wordsFor(picture, square);
                QCOMPARE(text.sum.empty(), expected == 0);
                if (text.sum.empty())
                    return;
                const double tolerance = text.format.unit() == Unit::Fraction ? 1e-40 : 5.1e-3;
                VERIFY_CLOSE(sidesOf(text).first, expected, tolerance);
                VERIFY_CLOSE(sidesOf(text).second, expected, tolerance);
                ++sums;
            });
        }
        QVERIFY(sums > 2000);
    }

    void theMapsOfEveryStartExplainThemselves()
    {
        std::mt19937 random(12);
        int sums = 0;
        for (int round = 0; round < 300; ++round) {
            const Scenario scenario = randomScenario(random);
            const FailureNote note(scenario);
            const ViewOptions view{round % 3 == 0 ? Map::Lifetime : Map::Survival,
                                   {},
                                   {},
                                   {},
                                   round % 3 == 1 ? Unit::Fraction : Unit::Percent};
            const ExplanationText text = wordsFor(pictureOf(scenario, scenario.moves, view), scenario.start);
            if (text.sum.empty())
                continue;
            const auto [left, right] = sidesOf(text);
            const double tolerance = text.format.unit() == Unit::Fraction ? 1e-40 : 5.1e-3;
            VERIFY_CLOSE(left, right, 2 * tolerance);
            if (view.map == Map::Survival)
                VERIFY_CLOSE(right, mpf_class(plainWalk(scenario).onBoard, 256), tolerance);
            ++sums;
        }
        QVERIFY(sums > 150);
    }

    void theSurvivalMapHasFractionsAndPaths()
    {
        // TopCoder gives 0.1875 for two moves from a corner, and OEIS A025599 gives 12 paths.
        const auto sum = [](Unit chosen) {
            return wordsFor(pictureOf({}, 2, {.map = Map::Survival, .unit = chosen}), {0, 0}).sumAsLine();
        };
        QCOMPARE(sum(Unit::Fraction), "(3/4 + 3/4 + 6 × 0) ÷ 8 = 3/16");
        QCOMPARE(sum(Unit::Paths), "6 + 6 + 6 × 0 = 12");
    }

    void aWalkThatNeverEndsSaysSo()
    {
        const SharedPicture picture = pictureOf({.edge = EdgeRule::Legal}, 0, {Map::Lifetime});
        VERIFY_CONTAINS(wordsFor(picture, {0, 0}).lead, "Infinite");
        QCOMPARE(answerOf(*picture).headline, "∞");
        QCOMPARE(answerOf(*picture).detail, "The walk never ends.");
        // The first move reaches the goal, or leads to a square that has no legal move.
        const Scenario fork{.board = {2, 2},
                            .start = {0, 0},
                            .edge = EdgeRule::Legal,
                            .holes = {{1, 1}},
                            .goals = {{0, 1}},
                            .steps = {{0, 1}, {1, 0}}};
        QCOMPARE(answerOf(*pictureOf(fork, 0, {Map::Lifetime})).detail, "The walk may never end.");
    }

    void theStationaryDistributionNamesAPeriodOfTwo()
    {
        const auto caption = [](Piece piece) {
            return pictureOf({.piece = piece, .edge = EdgeRule::Legal}, 0, {Map::Share})->heatmap.caption;
        };
        VERIFY_CONTAINS(caption(Piece::knight()), "period 2");
        QVERIFY(!caption(Piece::king()).contains("period"));
    }

    void aWalkIsOverOnAGoalUnlessItStartsThere()
    {
        // A fair walk between a trap and a goal lasts 3, 4 and 3 moves, and wins with 1/4, 1/2 and 3/4.
        const Square goal{0, 4};
        Scenario ruin{.board = {1, 5},
                      .start = {0, 2},
                      .edge = EdgeRule::Stay,
                      .goals = {goal},
                      .steps = {{0, -1}, {0, 1}},
                      .traps = {{0, 0}}};
        const auto onGoal = [&](Map map) {
            return ValueTable::of(*pictureOf(ruin, 0, {.map = map, .unit = Unit::Fraction})).text(goal);
        };
        QCOMPARE(onGoal(Map::Lifetime), "0");
        QCOMPARE(onGoal(Map::Reach), "1");
        QVERIFY(pictureOf(ruin, 4, {Map::Survival})->heatmap.value(goal).value.isZero());
        QVERIFY(lifetimes(ruin).at(goal).isZero());
        QCOMPARE_EQ(reachChances(ruin).at(goal), Real(1.0));
        QCOMPARE(wordsFor(pictureOf(ruin, 0, {Map::Lifetime}), goal).lead, "A walk that lands here is over.");

        ruin.start = goal;
        QCOMPARE(onGoal(Map::Lifetime), "5/2");
        QCOMPARE(onGoal(Map::Reach), "7/8");
        VERIFY_CONTAINS(pictureOf(ruin, 0, {Map::Lifetime})->heatmap.caption, "counts from move 1");
    }

    void aCountOfPathsHasNoShares()
    {
        std::mt19937 random(14);
        for (int round = 0; round < 60; ++round) {
            const Scenario scenario = round == 0 ? Scenario{{3, 3}, 2, {0, 0}} : randomWalkOnAGrid(random);
            const FailureNote note(scenario);
            QCOMPARE(portionsOf(*pictureOf(scenario, scenario.moves, {.unit = Unit::Paths})).size(), 0U);
            const std::vector<Portion> shares =
                portionsOf(*pictureOf(scenario, scenario.moves, {.unit = Unit::Decimal}));
            double sum = 0;
            for (const Portion& share : shares) {
                // The text is what the bar fills.
                const double shown =
                    share.text.contains(u'×') ? 0 : QString(share.text).remove("> ").toDouble();
                QVERIFY(std::abs(shown - share.amount.value.toDouble()) <= 1e-4);
                sum += shown;
            }
            QVERIFY(shares.empty() || std::abs(sum - 1) < 4e-4);
        }
    }

    void aShareOfZeroSaysIfThatIsBecauseEveryWalkEnds()
    {
        const ViewOptions view{.ask = Ask::Share, .on = {{1, 1}}};
        Scenario scenario{.board = {3, 3}, .start = {0, 0}};
        QCOMPARE(answerOf(*pictureOf(scenario, 0, view)).detail, "Every walk ends sooner or later.");
        scenario.edge = EdgeRule::Legal;
        QCOMPARE(answerOf(*pictureOf(scenario, 0, view)).detail, "exactly");
    }

    void aGoalChanceOfZeroSaysIfThatIsBecauseThereIsNoGoal()
    {
        for (const Ask ask : {Ask::Reached, Ask::EverReached}) {
            Scenario scenario{.board = {3, 3}, .start = {0, 0}};
            QCOMPARE(answerOf(*pictureOf(scenario, 2, {.ask = ask})).detail, "There is no goal yet.");
            // No knight reaches the centre of 3×3.
            scenario.goals = {{1, 1}};
            QCOMPARE(answerOf(*pictureOf(scenario, 2, {.ask = ask})).detail, "exactly");
        }
    }
};

QTEST_GUILESS_MAIN(TestText)
#include "test_text.moc"
