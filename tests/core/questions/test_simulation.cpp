#include "tests/support/checks.h"
#include "tests/support/plain_long_run.h"

#include <knightfall/simulation.h>

#include <algorithm>
#include <cmath>
#include <tuple>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

std::uint64_t nextSplitMix(std::uint64_t& state)
{
    std::uint64_t bits = state += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27U) * 0x94D049BB133111EB;
    return bits ^ bits >> 31U;
}

} // namespace

class TestSimulation : public QObject {
    Q_OBJECT

private slots:
    void theWilsonIntervalIsThePublishedOne()
    {
        // Newcombe, Statistics in Medicine 17 (1998): 81 of 263, and 0 of 20.
        const Estimate some = Simulation{263, 0, {81}}.onBoard(0);
        QCOMPARE_LT(std::abs(some.low - 0.2553), 5e-5);
        QCOMPARE_LT(std::abs(some.high - 0.3662), 5e-5);
        const Estimate none = Simulation{20, 0, {0}}.onBoard(0);
        QCOMPARE_EQ(none.low, 0);
        QCOMPARE_LT(std::abs(none.high - 0.1611), 5e-5);
    }

    void aSeedFixesTheWalks()
    {
        // The first output of the published SplitMix64 for this seed.
        std::uint64_t seed = 1234567;
        const std::uint64_t mixedSeed = nextSplitMix(seed);
        QCOMPARE_EQ(mixedSeed, 6457827717110365317U);

        // Each walk has a generator of its own, whose top three bits pick among the leaps in reading order.
        const Scenario scenario{{9, 9}, 12, {4, 4}};
        std::int64_t survivors = 0;
        for (std::uint64_t walk = 0; walk < 1500; ++walk) {
            std::uint64_t ofWalk = mixedSeed + walk - 0x9E3779B97F4A7C15;
            std::uint64_t state = nextSplitMix(ofWalk);
            Square piece = scenario.start;
            for (int move = 0; move < scenario.moves && scenario.board.contains(piece); ++move)
                piece = plainLandings(scenario, piece)[nextSplitMix(state) >> 61U];
            survivors += scenario.board.contains(piece) ? 1 : 0;
        }
        QCOMPARE_EQ(simulate(scenario, 1500, 1234567).survivors.back(), survivors);
    }

    void aSeedGivesTheSameWalksForAnyNumberOfThreads()
    {
        const Scenario withGoal{.board = {12, 12}, .moves = 30, .start = {5, 5}, .goals = {{2, 2}}};
        const Scenario endless{.moves = 30, .endless = true};
        for (const auto& [scenario, ask] :
             {std::pair(withGoal, Ask::Reached), std::pair(withGoal, Ask::ExpectedMoves),
              std::pair(endless, Ask::OnBoard)}) {
            const Simulation alone = simulate(scenario, 100'000, 7, {}, {ask}, 1);
            const Simulation shared = simulate(scenario, 100'000, 7, {}, {ask}, 3);
            QCOMPARE_EQ(shared.survivors, alone.survivors);
            QCOMPARE_EQ(shared.arrivals, alone.arrivals);
            QCOMPARE_EQ(shared.matches, alone.matches);
            QCOMPARE_EQ(shared.spread.counts, alone.spread.counts);
            QCOMPARE_EQ(shared.answer(30).value().share, alone.answer(30).value().share);
        }
        QVERIFY_THROWS_EXCEPTION(InputError, std::ignore = simulate(endless, 10, 7, {}, {Ask::EverLost}));
    }

    void randomWalksFollowTheRules()
    {
        std::mt19937 random(9);
        for (int round = 0; round < 100; ++round) {
            const Scenario scenario = randomScenario(random);
            const FailureNote note(scenario);
            const double chance = plainWalk(scenario).onBoard.get_d();
            const double share = simulate(scenario, 4000, random()).onBoard(scenario.moves).share;
            QCOMPARE_LE(std::abs(share - chance), 4.5 * std::sqrt(chance * (1 - chance) / 4000) + 0.0005);

            const std::vector<Square> path = randomWalk(scenario, random());
            QCOMPARE_EQ(path.front(), scenario.start);
            QCOMPARE_LE(std::ssize(path), scenario.moves + 1);
            for (std::size_t move = 1; move < path.size(); ++move)
                QCOMPARE_GT(std::ranges::count(plainLandings(scenario, path[move - 1]), path[move]), 0);
        }
    }

    void aSampleEstimatesEachQuestionOfThePlainModel()
    {
        constexpr int walks = 4000;
        std::mt19937 random(1226);
        for (int round = 0; round < 150; ++round) {
            const Scenario scenario = sometimesEndless(randomWalkOnAGrid(random), random);
            const FailureNote note(scenario);
            const PlainLayer plain = plainWalk(scenario);
            std::vector<std::pair<Question, mpq_class>> chances{
                {{Ask::OnBoard}, plain.onBoard}, {{Ask::Lost}, plain.lost}, {{Ask::Reached}, plain.reached}};
            if (const auto last = plain.standing.rbegin(); last != plain.standing.rend())
                chances.emplace_back(Question{Ask::OnBoard, {last->first}}, last->second);
            if (const auto last = plain.taken.rbegin(); last != plain.taken.rend()) {
                const Ask ask = scenario.goals.contains(last->first) ? Ask::Reached : Ask::Lost;
                chances.emplace_back(Question{ask, {last->first}}, last->second);
            }
            const auto isNear = [](const Estimate& estimate, double chance) {
                const double deviation = std::sqrt(chance * (1 - chance) / walks);
                return std::abs(estimate.share - chance) <= (deviation > 0 ? 5 * deviation + 1.0 / walks : 0);
            };
            for (const auto& [question, chance] : chances) {
                const Simulation sample = simulate(scenario, walks, 3, {}, question);
                QVERIFY(isNear(sample.answer(scenario.moves).value(), chance.get_d()));
                QVERIFY(isNear(sample.reached(scenario.moves), plain.reached.get_d()));
            }
        }
    }

    void aSampleOfTheLongRunCoversThePublishedValues()
    {
        const Scenario drunkard{.board = {1, 5},
                                .moves = 1,
                                .start = {0, 1},
                                .goals = {{0, 0}, {0, 4}},
                                .steps = {{0, -1}, {0, 1}}};
        const Scenario legalKnight{.moves = 0, .edge = EdgeRule::Legal};
        const Scenario roundabout{
            .board = {1, 7}, .moves = 0, .start = {0, 0}, .edge = EdgeRule::Wrap, .steps = {{0, 1}}};
        for (const auto& [scenario, question, expected] :
             {std::tuple{drunkard, Question{Ask::ExpectedMoves}, 3.0},
              {drunkard, {Ask::EverReached, {{0, 0}}}, 0.75},
              {drunkard, {Ask::Visits, {{0, 2}}}, 1.0},
              {legalKnight, {Ask::Share, {{0, 0}}}, 1.0 / 168},
              {roundabout, {Ask::Share, {{0, 3}}}, 1.0 / 7}}) {
            // Of 60 intervals, about 57 hold the value, and their width matches the scatter of the estimates.
            int covering = 0;
            double squaredMisses = 0;
            for (std::uint64_t seed = 0; seed < 60; ++seed) {
                const std::int64_t walks = question.ask == Ask::Share ? 400 : 1000;
                const Estimate found = simulate(scenario, walks, seed, {}, question).answer(0).value();
                covering += found.low <= expected && expected <= found.high ? 1 : 0;
                squaredMisses += std::pow((found.share - expected) / (found.high - found.low) * 2 * 1.96, 2);
            }
            QCOMPARE_GE(covering, 51);
            QCOMPARE_GT(squaredMisses, 30);
            QCOMPARE_LT(squaredMisses, 120);
        }
    }

    void aMeanOfWholeCountsHasNoStrayDigits()
    {
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const double mean = simulate({}, 10'000, seed, {}, {Ask::ExpectedMoves}).answer(0).value().share;
            QCOMPARE_EQ(mean, std::round(mean * 10'000) / 10'000);
        }
    }

    void aSampleSaysWhenWalksDoNotEnd()
    {
        // The first move reaches the goal, or leads for good to the square that has no legal move.
        const Scenario fork{.board = {2, 2},
                            .start = {0, 0},
                            .edge = EdgeRule::Legal,
                            .holes = {{1, 1}},
                            .goals = {{0, 1}},
                            .steps = {{0, 1}, {1, 0}}};
        const Simulation ends = simulate(fork, 12, 1, {}, {Ask::EverReached});
        QCOMPARE_GT(ends.stopped, 0);
        QCOMPARE_LT(ends.stopped, 12);
        QVERIFY(ends.whyNoInterval.empty());
        QCOMPARE_EQ(ends.answer(0).value().share, static_cast<double>(12 - ends.stopped) / 12);
        QVERIFY(!simulate(fork, 30, 1, {}, {Ask::ExpectedMoves}).answer(0));
    }

    void anIntervalHoldsTheTruthOrIsWithheld_data()
    {
        QTest::addColumn<int>("walks");
        QTest::addColumn<int>("leastIntervals");
        QTest::newRow("few walks") << 100 << 0;
        QTest::newRow("many walks") << 1000 << 80;
    }

    void anIntervalHoldsTheTruthOrIsWithheld()
    {
        QFETCH(const int, walks);
        QFETCH(const int, leastIntervals);
        const Scenario slowLine{.board = {1, 100},
                                .moves = 0,
                                .start = {0, 0},
                                .edge = EdgeRule::Stay,
                                .steps = {{0, -1}, {0, 1}}};
        const Scenario corner{.moves = 0, .start = {7, 0}};
        // One walk in 10,000 steps down into a pocket, and takes some 10,000 moves to leave it.
        const Scenario detour{.board = {2, 3},
                              .moves = 0,
                              .start = {0, 0},
                              .edge = EdgeRule::Legal,
                              .holes = {{1, 1}},
                              .goals = {{0, 1}},
                              .steps = {{0, 1, 10'000}, {0, 0, 10'000}, {1, 0, 1}, {-1, 0, 1}}};
        const auto countsOf = [&](const Scenario& scenario, const Question& question, double truth) {
            int intervals = 0;
            int misses = 0;
            for (std::uint64_t seed = 0; seed < 100; ++seed) {
                const Simulation simulation = simulate(scenario, walks, seed, {}, question);
                const Estimate found = simulation.answer(0).value_or(Estimate());
                const bool hasInterval = simulation.longRun && simulation.whyNoInterval.empty();
                intervals += hasInterval ? 1 : 0;
                misses += hasInterval && (truth < found.low || truth > found.high) ? 1 : 0;
            }
            return std::pair(intervals, misses);
        };
        // A share of 5% misses more than 11 times in 100 only once in 230 tries.
        constexpr int mostMisses = 11;
        const auto [intervals, misses] = countsOf(corner, {Ask::ExpectedMoves}, 101338.0 / 51901);
        QCOMPARE_GE(intervals, leastIntervals);
        QCOMPARE_LE(misses, mostMisses);
        QCOMPARE_LE(
            countsOf(corner, {Ask::Visits, {{0, 7}}}, plainLongRun(corner).visits.at({0, 7}).value().get_d())
                .second,
            mostMisses);
        QCOMPARE_LE(
            countsOf(detour, {Ask::ExpectedMoves}, plainLongRun(detour).expectedMoves.value().get_d()).second,
            mostMisses);
        QCOMPARE_LE(countsOf(slowLine, {Ask::Share, {{0, 0}}}, 0.01).second, mostMisses);
    }
};

QTEST_APPLESS_MAIN(TestSimulation)
#include "test_simulation.moc"
