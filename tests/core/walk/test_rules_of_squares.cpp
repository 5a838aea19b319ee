// Jumps, squares with moves of their own, and several starts, against the plain model.

#include "core/long_run/transition_matrix.h"
#include "core/scenario/extent.h"
#include "core/walk/earliest_end.h"
#include "core/walk/exact_survival.h"
#include "tests/support/checks.h"
#include "tests/support/plain_model.h"

#include <knightfall/exact.h>
#include <knightfall/simulation.h>
#include <knightfall/survival.h>
#include <knightfall/walk.h>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

template <typename Pass>
Pass finished(Pass pass)
{
    while (pass.step()) {
    }
    return pass;
}

} // namespace

class TestRulesOfSquares : public QObject {
    Q_OBJECT

private slots:
    void layersFractionsAndPathsAgree()
    {
        std::mt19937 random(41);
        for (int round = 0; round < 600; ++round) {
            const Scenario scenario = withRulesOfSquares(randomWalkOnAGrid(random), random);
            const FailureNote note(scenario);
            PlainLayer plain = plainWalk(scenario);
            const Layer layer = finished(Walk(scenario)).layer();
            const ExactLayer exact = solveExactly(scenario);
            VERIFY_CLOSE(layer.totals().onBoard, mpf_class(plain.onBoard), 1e-13);
            VERIFY_CLOSE(layer.totals().reached, mpf_class(plain.reached), 1e-13);
            QCOMPARE_EQ(exact.fraction(exact.lost()), plain.lost);
            forEachSquare(Region(scenario.board).grown(gutterOf(scenario)), [&](Square square) {
                VERIFY_CLOSE(layer.at(square), mpf_class(plain.standing[square]), 1e-13);
                VERIFY_CLOSE(layer.taken(square), mpf_class(plain.taken[square]), 1e-13);
                QCOMPARE_EQ(exact.fraction(exact.at(square)), plain.standing[square]);
            });
            const mpz_class paths = plainWalk(scenario, PlainTally::Paths).onBoard.get_num();
            QCOMPARE_EQ(solveExactly(scenario, {}, ExactWalk::Tally::Paths).onBoard(), paths);
            QCOMPARE_EQ(mpz_class(solveExactly(scenario, {}, ExactWalk::Tally::Paths, 7).onBoard() % 7),
                        mpz_class(paths % 7));
        }
    }

    void theSurvivalMapTheSourcesAndTheMatrixAgree()
    {
        std::mt19937 random(42);
        for (int round = 0; round < 200; ++round) {
            Scenario scenario = withRulesOfSquares(randomWalkOnAGrid(random, 5), random);
            scenario.moves = std::min(scenario.moves, 4);
            setStart(scenario, scenario.start);
            const FailureNote note(scenario);
            const Rules rules(scenario);
            const TransitionMatrix matrix(scenario);
            const SurvivalPass pass = finished(SurvivalPass(scenario));
            const ExactSurvivalPass exact = finished(ExactSurvivalPass(scenario));
            const EarliestEnd earliest(rules, scenario.board);
            for (std::size_t from = 0; from < matrix.firstAbsorbing; ++from) {
                scenario.start = matrix.states[from].value();
                const mpq_class survival = plainWalk(scenario).onBoard;
                VERIFY_CLOSE(pass.at(scenario.start), mpf_class(survival), 1e-13);
                QCOMPARE_EQ(exact.at(scenario.start), survival);
                QCOMPARE_EQ(earliest.canEndWithin(scenario.moves, scenario.start), survival < 1);

                std::map<std::optional<Square>, mpq_class> row;
                for (const auto& [to, chance] : plainMoves(scenario, scenario.start)) {
                    row[rules.kindOf(to) == SquareKind::Hole ? std::nullopt : std::optional(to)] += chance;
                    QCOMPARE_EQ(std::ranges::count(rules.sources(to), scenario.start, &Rules::Source::square),
                                1);
                }
                for (std::size_t to = 0; to < matrix.states.size(); ++to)
                    QCOMPARE_EQ(matrix.chances[from][to],
                                matrix.setsOutFromGoal(to) ? 0 : row[matrix.states[to]]);
            }
        }
    }

    void aLongWalkWithAVeryUnlikelyMoveOfOneSquareKeepsItsDigits()
    {
        const Scenario scenario{.board = {4, 4},
                                .moves = 400,
                                .starts = {{{0, 0}, 1}, {{1, 1}, 1'000'000'000}},
                                .jumps = {{{2, 1}, {3, 2}}},
                                .stepsAt = {{{1, 2}, {{0, 1, 1}, {1, 0, 1'000'000'000'000}}}}};
        const ExactLayer exact = solveExactly(scenario);
        VERIFY_CLOSE(solve(scenario).onBoard, mpf_class(exact.fraction(exact.onBoard())), 4e-13);
    }

    void simulatedWalksDrawTheirStartAndJump()
    {
        const Scenario scenario{.board = {1, 4},
                                .moves = 1,
                                .goals = {{0, 3}},
                                .steps = {{0, -1}},
                                .starts = {{{0, 0}, 1}, {{0, 2}, 3}},
                                .jumps = {{{0, 1}, {0, 3}}}};
        QCOMPARE_LT(std::abs(simulate(scenario, 10'000, 1).reached(1).share - 0.75), 0.02);
    }
};

QTEST_APPLESS_MAIN(TestRulesOfSquares)
#include "test_rules_of_squares.moc"
