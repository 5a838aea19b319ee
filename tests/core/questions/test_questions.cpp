#include "core/numbers/amount.h"
#include "core/questions/questions.h"
#include "core/scenario/move_notation.h"
#include "tests/support/checks.h"
#include "tests/support/plain_long_run.h"

#include <knightfall/long_run.h>
#include <knightfall/question.h>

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
    QCOMPARE_EQ(exactAnswerTo(scenario, question), expected);
    const Real answer = answerTo(scenario, question);
    QCOMPARE_EQ(answer.isInfinite(), !expected);
    if (expected)
        VERIFY_CLOSE(answer, mpf_class(*expected), 1e-12);
    if (expected && !kindOf(question.ask).isMean)
        QCOMPARE_EQ(answer == Real(1.0), *expected == 1);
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
    QCOMPARE_LT(
        std::abs(exactAnswerTo(scenario, {Ask::Share, {last}}).value().get_d() - plain.shares.at(last)),
        1e-9);

    const Field visits = expectedVisits(scenario);
    const Field shares = longRunShares(scenario);
    for (const auto& [square, expected] : plain.visits) {
        QCOMPARE_EQ(visits.at(square).isInfinite(), !expected);
        if (expected)
            VERIFY_CLOSE(visits.at(square), mpf_class(*expected), 1e-12);
        QCOMPARE_LT(std::abs(shares.at(square).toDouble() - plain.shares.at(square)), 1e-9);
    }
    QCOMPARE_LT(std::abs(longRun(scenario).decayRate - plain.decayRate), 1e-9);

    if (!onlyStart(scenario))
        return;
    const Real lifetime = lifetimes(scenario).at(scenario.start);
    QCOMPARE_EQ(lifetime.isInfinite(), !plain.expectedMoves);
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
        std::map<std::string_view, int> kinds;
        for (int round = 0; round < 400; ++round) {
            const Scenario scenario = randomWalkOnAGrid(random, 5);
            const FailureNote note(scenario);
            verifyFromTheStart(scenario);
            const LongRun run = longRun(scenario);
            const bool ends = !answerTo(scenario, {Ask::EverLost}).isZero() ||
                              !answerTo(scenario, {Ask::EverReached}).isZero();
            ++kinds[run.expectedMoves ? (run.decayRate == 0 ? "one way" : "ending")
                    : ends            ? "either"
                                      : "never ending"];
        }
        for (const std::string_view kind : {"one way", "ending", "either", "never ending"})
            QVERIFY2(kinds[kind] >= 10, std::string(kind).c_str());
    }

    void theLongRunWithJumpsOwnMovesAndSeveralStartsAgreesWithThePlainModel()
    {
        std::mt19937 random(22);
        for (int round = 0; round < 300; ++round) {
            const Scenario scenario = withRulesOfSquares(randomWalkOnAGrid(random, 4), random);
            const FailureNote note(scenario);
            verifyFromTheStart(scenario);
        }
    }

    void squaresAndPathsAgreeWithThePlainModel()
    {
        std::mt19937 random(13);
        for (int round = 0; round < 300; ++round) {
            const Scenario scenario = sometimesEndless(randomWalkOnAGrid(random), random);
            const FailureNote note(scenario);
            PlainLayer chances = plainWalk(scenario);
            PlainLayer paths = plainWalk(scenario, PlainTally::Paths);
            QCOMPARE_EQ(countPaths(scenario, {Ask::OnBoard}), paths.onBoard);
            QCOMPARE_EQ(countPaths(scenario, {Ask::Lost}), paths.lost);
            QCOMPARE_EQ(countPaths(scenario, {Ask::Reached}), paths.reached);
            verifyAnswer(scenario, {Ask::OnBoard, {scenario.start}}, chances.standing[scenario.start]);
            if (!chances.taken.empty()) {
                const auto& [square, chance] = *chances.taken.begin();
                const bool isGoal = scenario.goals.contains(square);
                verifyAnswer(scenario, {Ask::Reached, {square}}, isGoal ? chance : 0);
                QCOMPARE_EQ(countPaths(scenario, {Ask::Lost, {square}}), isGoal ? 0 : paths.taken[square]);
            }
        }
    }

    // Against a drift of 3 to 2, by the formulas for the gambler's ruin and the birth-and-death chain.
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
        QCOMPARE_LT(answerTo(line, {Ask::EverLost}), Real(1.0));
    }

    // Moves along the two axes commute, so the rate is a sum of those of two tridiagonal matrices.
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

    // The mean time to return is the weight of all moves ÷ that of the square's own.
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

    // A fair walk from the middle leaves by each side alike.
    void fractionsReachPastAThousandSquares()
    {
        const Scenario open{.board = {33, 33}, .piece = wazir};
        Question oneSide{Ask::EverLost};
        for (int column = 0; column < 33; ++column)
            oneSide.on.insert({-1, column});
        QCOMPARE_EQ(exactAnswerTo(open, oneSide), mpq_class(1, 4));
        VERIFY_CONTAINS(refusalOf([] {
                            std::ignore = exactAnswerTo({{51, 51}}, {Ask::ExpectedMoves});
                        }),
                        "2,601 squares are too many");
    }

    // By elimination, by iteration, and against a drift, on the largest boards that have fractions.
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
        QCOMPARE_EQ(exactAnswerTo(loiter, {Ask::ExpectedMoves}), mpq_class(firstPrime + 1, firstPrime));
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
            QCOMPARE_GT(reports, 3);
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
            const std::string typed = text;
            const FailureNote typedNote(typed);
            QCOMPARE_EQ(parseStep("step", text), step);
            QCOMPARE_EQ(parseStep("step", toText(step)), step);
        }
    }
};

QTEST_APPLESS_MAIN(TestQuestions)
#include "test_questions.moc"
