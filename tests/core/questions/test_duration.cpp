// The variance, the median, the return time, and chances given survival.

#include "core/questions/answerer.h"
#include "tests/support/checks.h"
#include "tests/support/plain_long_run.h"

using namespace knightfall;
using namespace knightfall::testing;

namespace {

/// The mean moves to the start, once that is made a goal. Empty unless every walk gets there.
std::optional<mpq_class> plainReturnTime(Scenario scenario, Square start)
{
    setStart(scenario, start);
    scenario.goals.insert(start);
    PlainLongRun plain = plainLongRun(scenario);
    return plain.endings[start] == 1 ? plain.expectedMoves : std::nullopt;
}

} // namespace

class TestDuration : public QObject {
    Q_OBJECT

private slots:
    void theVarianceAndTheMedianAgreeWithThePlainModel()
    {
        std::mt19937 random(31);
        int medians = 0;
        for (int round = 0; round < 300; ++round) {
            Scenario scenario = withRulesOfSquares(randomWalkOnAGrid(random, 4), random);
            const FailureNote note(scenario);
            const PlainLongRun plain = plainLongRun(scenario);
            QCOMPARE_EQ(exactAnswerTo(scenario, {Ask::Variance}), plain.variance);
            const Amount variance = Answerer(scenario).answer({Ask::Variance}, Digits::Decimals).amount;
            if (plain.variance)
                VERIFY_CLOSE(variance.value, mpf_class(*plain.variance), variance.error);

            const double median = answerTo(scenario, {Ask::Median}).toDouble();
            if (plain.lost + plain.reached != mpq_class(1, 2))
                QCOMPARE_EQ(std::isinf(median), plain.lost + plain.reached < mpq_class(1, 2));
            if (median > 30)
                continue;
            ++medians;
            scenario.moves = static_cast<int>(median);
            QCOMPARE_LE(plainWalk(scenario).onBoard, mpq_class(1, 2));
            --scenario.moves;
            QCOMPARE_GT(plainWalk(scenario).onBoard, mpq_class(1, 2));
        }
        QCOMPARE_GT(medians, 100);
    }

    void aMedianThatHangsOnATieIsDecidedWithoutRounding()
    {
        // A third ends at once, and a quarter of the rest with the second move.
        Scenario line{.board = {1, 3},
                      .start = {0, 0},
                      .steps = {{0, 1, 2}, {-1, 0, 1}},
                      .stepsAt = {{{0, 1}, {{0, 1, 3}, {-1, 0, 1}}}, {{0, 2}, {{0, 0}}}}};
        QCOMPARE_EQ(answerTo(line, {Ask::Median}), Real(2.0));
        // Half of these end, but never quite all of that half.
        line.steps = {{0, 1}, {0, 0}, {-1, 0}};
        line.stepsAt = {{{0, 1}, {{0, 0}}}};
        QVERIFY(answerTo(line, {Ask::Median}).isInfinite());
    }

    void aTieAndAVarianceOf0NeedNoFractionsOnALargeBoard()
    {
        Scenario grid{.board = {60, 60},
                      .start = {0, 0},
                      .edge = EdgeRule::Legal,
                      .goals = {{0, 1}},
                      .steps = {{0, 1}, {1, 0}}};
        QCOMPARE_EQ(answerTo(grid, {Ask::Median}), Real(1.0));
        grid.goals = {{59, 59}};
        QVERIFY(answerTo(grid, {Ask::Variance}).isZero());
    }

    void aMedianPastTheLimitIsRefusedBeforeTheWalk()
    {
        const Scenario lazy{.board = {1, 30}, .steps = {{0, 1}, {0, -1}, {0, 0, 24'000}}};
        double furthest = 0;
        VERIFY_CONTAINS(refusalOf([&] {
                            std::ignore = answerTo(lazy, {Ask::Median},
                                                   [&](double done) { furthest = std::max(furthest, done); });
                        }),
                        "past the limit of 1,000,000 moves");
        QCOMPARE_EQ(furthest, 0);
        // A median just within the limit is found. Each move ends a share 2/2800002 of these walks.
        const Scenario single{.board = {1, 1}, .steps = {{0, 1}, {0, -1}, {0, 0, 2'800'000}}};
        QCOMPARE_EQ(answerTo(single, {Ask::Median}),
                    Real(std::ceil(std::log(0.5) / std::log1p(-2 / 2'800'002.0))));
    }

    void aVarianceFarBelowTheMeanKeepsItsDigits()
    {
        constexpr std::int64_t many = 1'000'000'000'000'000;
        const Scenario line{.board = {1, 100}, .start = {0, 0}, .steps = {{0, 1, many - 1}, {0, 0, 1}}};
        // Each square is left after a geometric number of moves.
        const mpf_class rest(1e-15);
        VERIFY_CLOSE(answerTo(line, {Ask::Variance}), mpf_class(100 * rest / (1 - rest) / (1 - rest)), 1e-12);
        QVERIFY(answerTo({.board = {1, 100}, .steps = {{0, 1}}}, {Ask::Variance}).isZero());
    }

    void theReturnTimeAgreesWithAGoalOnTheStart()
    {
        std::mt19937 random(32);
        int finite = 0;
        for (int round = 0; round < 400; ++round) {
            const Scenario scenario = withRulesOfSquares(randomWalkOnAGrid(random, 4), random);
            const FailureNote note(scenario);
            std::optional<mpq_class> expected = 0;
            for (const auto& [start, chance] : plainStarts(scenario)) {
                const std::optional<mpq_class> own = plainReturnTime(scenario, start);
                expected =
                    expected && own ? std::optional<mpq_class>(*expected + chance * *own) : std::nullopt;
            }
            QCOMPARE_EQ(exactAnswerTo(scenario, {Ask::ReturnTime}), expected);
            finite += expected ? 1 : 0;
        }
        QCOMPARE_GT(finite, 30);
    }

    void aChanceGivenSurvivalIsTheShareOfWhatIsLeft()
    {
        std::mt19937 random(33);
        for (int round = 0; round < 200; ++round) {
            const Scenario scenario = withRulesOfSquares(randomWalkOnAGrid(random), random);
            const FailureNote note(scenario);
            const PlainLayer plain = plainWalk(scenario);
            if (plain.standing.empty()) {
                VERIFY_CONTAINS(refusalOf([&] { std::ignore = answerTo(scenario, {Ask::GivenSurvival}); }),
                                "no walk survives");
                continue;
            }
            const Question question{Ask::GivenSurvival, {plain.standing.begin()->first}};
            const mpq_class expected = plain.standing.begin()->second / plain.onBoard;
            QCOMPARE_EQ(exactAnswerTo(scenario, question), expected);
            VERIFY_CLOSE(answerTo(scenario, question), mpf_class(expected), 1e-12);
            QCOMPARE_EQ(answerTo(scenario, question) == Real(1.0), expected == 1);
        }
    }
};

QTEST_APPLESS_MAIN(TestDuration)
#include "test_duration.moc"
