#include "core/numbers/amount.h"
#include "core/scenario/move_notation.h"
#include "tests/support/checks.h"
#include "tests/support/plain_long_run.h"

#include <knightfall/long_run.h>
#include <knightfall/question.h>
#include <knightfall/simulation.h>

#include <numbers>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

constexpr Piece wazir = Piece::leaper(0, 1);

mpq_class powerOf(const mpq_class& base, int exponent)
{
    mpq_class power = 1;
    for (int count = 0; count < exponent; ++count)
        power *= base;
    return power;
}

/// Checks the rounded answer and the exact one. Empty stands for infinite.
void verifyAnswer(const Scenario& scenario, const Question& question,
                  const std::optional<mpq_class>& expected)
{
    QVERIFY(exactAnswerTo(scenario, question) == expected);
    const Real answer = answerTo(scenario, question);
    QCOMPARE(answer.isInfinite(), !expected);
    if (expected)
        VERIFY_CLOSE(answer, mpf_class(*expected), 1e-12);
    if (expected && question.ask != Ask::Visits && question.ask != Ask::ExpectedMoves)
        QCOMPARE(answer == Real(1.0), *expected == 1);
}

void verifyFromTheStart(const Scenario& scenario)
{
    const PlainLongRun plain = plainLongRun(scenario);
    verifyAnswer(scenario, {Ask::ExpectedMoves}, plain.expectedMoves);
    verifyAnswer(scenario, {Ask::EverLost}, plain.lost);
    verifyAnswer(scenario, {Ask::EverReached}, plain.reached);
    verifyAnswer(scenario, {Ask::Share}, 1 - plain.lost - plain.reached);
    if (!plain.endings.empty()) {
        const auto& [square, chance] = *plain.endings.rbegin();
        verifyAnswer(scenario, {scenario.goals.contains(square) ? Ask::EverReached : Ask::EverLost, {square}},
                     chance);
    }
    const auto& [last, lastVisits] = *plain.visits.rbegin();
    verifyAnswer(scenario, {Ask::Visits, {last}}, lastVisits);
    QVERIFY(std::abs(exactAnswerTo(scenario, {Ask::Share, {last}}).value().get_d() - plain.shares.at(last)) <
            1e-9);

    const Field visits = expectedVisits(scenario);
    const Field shares = longRunShares(scenario);
    for (const auto& [square, expected] : plain.visits) {
        QCOMPARE(visits.at(square).isInfinite(), !expected);
        if (expected)
            VERIFY_CLOSE(visits.at(square), mpf_class(*expected), 1e-12);
        QVERIFY(std::abs(shares.at(square).toDouble() - plain.shares.at(square)) < 1e-9);
    }
    QVERIFY(std::abs(longRun(scenario).decayRate - plain.decayRate) < 1e-9);

    const Real lifetime = lifetimes(scenario).at(scenario.start);
    QCOMPARE(lifetime.isInfinite(), !plain.expectedMoves);
    if (plain.expectedMoves)
        VERIFY_CLOSE(lifetime, mpf_class(*plain.expectedMoves), 1e-12);
    VERIFY_CLOSE(reachChances(scenario).at(scenario.start), mpf_class(plain.reached), 1e-12);
}

} // namespace

class TestQuestions : public QObject {
    Q_OBJECT

private slots:
    void theLongRunAgreesWithThePlainModel()
    {
        std::mt19937 random(12);
        std::map<QString, int> kinds;
        for (int round = 0; round < 400 && !QTest::currentTestFailed(); ++round) {
            const Scenario scenario = randomWalkOnAGrid(random, 5);
            const ScenarioNote note(scenario);
            verifyFromTheStart(scenario);
            const LongRun run = longRun(scenario);
            const bool ends = !answerTo(scenario, {Ask::EverLost}).isZero() ||
                              !answerTo(scenario, {Ask::EverReached}).isZero();
            ++kinds[run.expectedMoves ? (run.decayRate == 0 ? "one way" : "ending")
                    : ends            ? "either"
                                      : "never ending"];
        }
        for (const char* kind : {"one way", "ending", "either", "never ending"})
            QVERIFY2(kinds[kind] >= 10, kind);
    }

    void squaresAndPathsAgreeWithThePlainModel()
    {
        std::mt19937 random(13);
        for (int round = 0; round < 300 && !QTest::currentTestFailed(); ++round) {
            const Scenario scenario = sometimesEndless(randomWalkOnAGrid(random), random);
            const ScenarioNote note(scenario);
            PlainLayer chances = plainWalk(scenario);
            PlainLayer paths = plainWalk(scenario, PlainTally::Paths);
            QCOMPARE(countPaths(scenario, {Ask::OnBoard}), paths.onBoard);
            QCOMPARE(countPaths(scenario, {Ask::Lost}), paths.lost);
            QCOMPARE(countPaths(scenario, {Ask::Reached}), paths.reached);
            verifyAnswer(scenario, {Ask::OnBoard, {scenario.start}}, chances.standing[scenario.start]);
            if (!chances.taken.empty()) {
                const auto& [square, chance] = *chances.taken.begin();
                const bool isGoal = scenario.goals.contains(square);
                verifyAnswer(scenario, {Ask::Reached, {square}}, isGoal ? chance : 0);
                QCOMPARE(countPaths(scenario, {Ask::Lost, {square}}), isGoal ? 0 : paths.taken[square]);
            }
        }
    }

    void aSampleEstimatesEachQuestionOfThePlainModel()
    {
        constexpr int walks = 4000;
        std::mt19937 random(1226);
        for (int round = 0; round < 150; ++round) {
            const Scenario scenario = sometimesEndless(randomWalkOnAGrid(random), random);
            const ScenarioNote note(scenario);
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
            QVERIFY2(covering >= 51, qPrintable(QString::number(covering)));
            QVERIFY2(squaredMisses > 30 && squaredMisses < 120, qPrintable(QString::number(squaredMisses)));
        }
    }

    void aMeanOfWholeCountsHasNoStrayDigits()
    {
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const double mean = simulate({}, 10'000, seed, {}, {Ask::ExpectedMoves}).answer(0).value().share;
            QVERIFY(mean == std::round(mean * 10'000) / 10'000);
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
        QVERIFY(ends.stopped > 0 && ends.stopped < 12 && ends.whyNoInterval.empty());
        QCOMPARE(ends.answer(0).value().share, static_cast<double>(12 - ends.stopped) / 12);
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
        QVERIFY2(intervals >= leastIntervals && misses <= mostMisses,
                 qPrintable(QString("%1 %2").arg(intervals).arg(misses)));
        QVERIFY(
            countsOf(corner, {Ask::Visits, {{0, 7}}}, plainLongRun(corner).visits.at({0, 7}).value().get_d())
                .second <= mostMisses);
        QVERIFY(countsOf(detour, {Ask::ExpectedMoves}, plainLongRun(detour).expectedMoves.value().get_d())
                    .second <= mostMisses);
        QVERIFY(countsOf(slowLine, {Ask::Share, {{0, 0}}}, 0.01).second <= mostMisses);
    }

    /// Against a drift of 3 to 2, by the formulas for the gambler's ruin and the birth-and-death chain.
    void answersPastTheRangeOfADoubleKeepTheirDigits()
    {
        constexpr int last = 2047;
        Scenario line{.board = {1, last + 1},
                      .start = {0, 1},
                      .edge = EdgeRule::Stay,
                      .steps = {{0, -1, 3}, {0, 1, 2}}};
        const mpq_class odds(3, 2);
        VERIFY_CLOSE(answerTo(line, {Ask::Share, {{0, last}}}),
                     mpf_class((odds - 1) / (powerOf(odds, last + 1) - 1)), 1e-11);
        line.goals = {{0, last}};
        line.start = {0, 0};
        VERIFY_CLOSE(answerTo(line, {Ask::ExpectedMoves}),
                     mpf_class(15 * (powerOf(odds, last) - 1) - 5 * last), 1e-11);
        line.start = {0, 1};
        line.traps = {{0, 0}};
        const mpf_class win((odds - 1) / (powerOf(odds, last) - 1));
        VERIFY_CLOSE(answerTo(line, {Ask::EverReached}), win, 1e-11);
        VERIFY_CLOSE(reachChances(line).at(line.start), win, 1e-11);
        QVERIFY(answerTo(line, {Ask::EverLost}) < Real(1.0));
    }

    /// Moves along the two axes commute, so the rate is a sum of those of two tridiagonal matrices.
    void theDecayRateOfADriftIsNoPseudoEigenvalue()
    {
        for (const Board board : {Board{40, 90}, Board{1, 2048}}) {
            const Scenario drift{.board = board,
                                 .steps = {{0, 1, 50}, {0, -1, 2}, {1, 0, 9}, {-1, 0, 4}, {0, 0, 35}}};
            const auto cosine = [](int side) { return std::cos(std::numbers::pi / (side + 1)); };
            VERIFY_CLOSE(Real(longRun(drift).decayRate),
                         0.35 + 0.2 * cosine(board.columns) + 0.12 * cosine(board.rows), 1e-11);
        }
    }

    void aLongCorridorIsSolved()
    {
        Scenario maze = corridor({141, 141}, 139);
        maze.edge = EdgeRule::Legal;
        maze.goals = {{140, 140}};
        const LongRun run = longRun(maze);
        VERIFY_CLOSE(Real(run.expectedMoves.value()), 101'606'400, 1e-12);
        VERIFY_CLOSE(Real(run.decayRate), 0.99999998785804, 2e-13);
    }

    /// The mean time to return is the weight of all moves ÷ that of the square's own.
    void longLeapsAreSolvedByIteration()
    {
        constexpr int side = 70;
        const Scenario scenario{.board = {side, side},
                                .start = {0, 0},
                                .piece = Piece::leaper(7, 8),
                                .edge = EdgeRule::Legal,
                                .goals = {{0, 0}}};
        VERIFY_CLOSE(answerTo(scenario, {Ask::ExpectedMoves}), 8 * (side - 7) * (side - 8) / 2, 1e-9);
        VERIFY_CLOSE(lifetimes(scenario).at({0, 0}), 8 * (side - 7) * (side - 8) / 2, 1e-9);
        // A wazir stretched eight times is one on a board an eighth as wide.
        VERIFY_CLOSE(Real(longRun({.board = {320, 320}, .piece = Piece::leaper(0, 8)}).decayRate),
                     std::cos(std::numbers::pi / 41), 1e-10);
    }

    /// A fair walk from the middle leaves by each side alike.
    void fractionsReachPastAThousandSquares()
    {
        const Scenario open{.board = {33, 33}, .piece = wazir};
        Question oneSide{Ask::EverLost};
        for (int column = 0; column < 33; ++column)
            oneSide.on.insert({-1, column});
        QVERIFY(exactAnswerTo(open, oneSide) == mpq_class(1, 4));
        VERIFY_CONTAINS(refusal([] {
                            std::ignore = exactAnswerTo({{51, 51}}, {Ask::ExpectedMoves});
                        }),
                        "2,601 squares are too many");
    }

    /// By elimination, by iteration, and against a drift, on the largest boards that have fractions.
    void theLongRunKeepsItsErrorBound()
    {
        for (const Scenario& scenario :
             {Scenario{.board = {50, 50}},
              Scenario{
                  .board = {50, 50}, .piece = Piece::leaper(7, 8), .edge = EdgeRule::Wrap, .goals = {{0, 0}}},
              Scenario{.board = {1, 2048},
              .edge = EdgeRule::Stay,
              .goals = {{0, 0}},
              .steps = {{0, -1, 2}, {0, 1, 3}}}}) {
            const Question question{Ask::ExpectedMoves};
            VERIFY_CLOSE(answerTo(scenario, question), mpf_class(exactAnswerTo(scenario, question).value()),
                         errorOfLongRun(scenario.board));
        }
    }

    void aWeightThatThePrimeDividesStillGetsItsFraction()
    {
        constexpr int firstPrime = 2'146'735'111;
        const Scenario loiter{.board = {1, 1}, .steps = {{0, 0, 1}, {0, 1, firstPrime}}};
        QVERIFY(exactAnswerTo(loiter, {Ask::ExpectedMoves}) == mpq_class(firstPrime + 1, firstPrime));
    }

    void everyPartOfTheLongRunCanBeCancelled()
    {
        const Scenario drift{.board = {30, 30},
                             .edge = EdgeRule::Stay,
                             .goals = {{29, 0}},
                             .steps = {{0, 1, 3}, {0, -1, 2}, {1, 0, 2}, {-1, 0, 1}}};
        const std::vector<std::function<void(const Progress&)>> works{
            [&](const Progress& progress) { std::ignore = longRun(drift, progress); },
            [&](const Progress& progress) {
                std::ignore = reachChances({.board = {30, 30}, .goals = {{0, 0}}}, progress);
            },
            [&](const Progress& progress) {
                std::ignore = exactAnswerTo({{12, 12}}, {Ask::ExpectedMoves}, progress);
            }};
        for (const auto& work : works) {
            int reports = 0;
            work([&](double done) { reports += done >= 0 && done <= 1 ? 1 : -1'000'000; });
            QVERIFY(reports > 3);
            for (const int last : {1, reports / 2, reports}) {
                int told = 0;
                const Progress cancel = [last, &told](double) {
                    if (++told == last)
                        throw std::out_of_range("cancelled");
                };
                QVERIFY_THROWS_EXCEPTION(std::out_of_range, work(cancel));
            }
        }
    }

    void weightsAreReadExactly()
    {
        for (const auto& [text, step] : std::map<std::string, Step>{
                 {"right:0.6", {0, 1, 3, 5}},
                 {" Left : 2/3 ", {0, -1, 2, 3}},
                 {"-1,2", {-1, 2}},
                 {"rest:.5", {0, 0, 1, 2}},
                 {"up:12.5%", {-1, 0, 1, 8}},
                 {"down:1e-3", {1, 0, 1, 1000}},
                 {"8,-8:010", {8, -8, 10}},
                 {"0,1:0.3333333333333333", {0, 1, 3'333'333'333'333'333, 10'000'000'000'000'000}}}) {
            QVERIFY2(parseStep("step", text) == step, text.c_str());
            QVERIFY2(parseStep("step", toText(step)) == step, text.c_str());
        }
    }
};

QTEST_GUILESS_MAIN(TestQuestions)
#include "test_questions.moc"
