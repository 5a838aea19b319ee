#include "core/walk/earliest_end.h"
#include "tests/support/checks.h"
#include "tests/support/plain_model.h"

#include <knightfall/exact.h>

#include <hwy/targets.h>
#include <knightfall/walk.h>

using namespace knightfall;
using namespace knightfall::testing;

class TestExact : public QObject {
    Q_OBJECT

private slots:
    void leetcodeAndTopCoder()
    {
        const ExactLayer layer = solveExactly({{3, 3}, 2, {0, 0}});
        QCOMPARE_EQ(layer.onBoard(), 4);
        QCOMPARE_EQ(layer.denominator(), 64);
        QCOMPARE_EQ(layer.fraction(layer.onBoard()).get_str(), "1/16");
        QCOMPARE_EQ(solveExactly({{1, 1}, 0, {0, 0}}).onBoard(), 1);
        QCOMPARE_EQ(solve({{8, 8}, 2, {0, 0}}).onBoard, Real(0.1875));
        QCOMPARE_EQ(solve({{8, 8}, 2, {1, 1}}).onBoard, Real(0.375));
        VERIFY_CLOSE(solve({{8, 8}, 50, {3, 2}}).onBoard, 8.356427906809618e-7, 1e-13);
    }

    void oeisPathCounts()
    {
        for (int moves = 0; const int paths : {1, 2, 12, 64, 404, 2352, 14396}) // A025599
            QCOMPARE_EQ(solveExactly({{8, 8}, moves++, {0, 0}}).onBoard(), paths);
        for (int moves = -2; const int paths : {1, 2, 16, 264, 6828}) // A025600
            QCOMPARE_EQ(solveExactly({{8, 8}, moves += 2, {0, 0}}).at({0, 0}), paths);
        for (int moves = 0; const int paths : {8, 168, 5840, 261800}) // A254129
            QCOMPARE_EQ(solveExactly({{2048, 2048}, moves += 2, {1000, 1000}}).at({1000, 1000}), paths);
    }

    void leetcodesKeypad()
    {
        for (int moves = 0; const int expected : {10, 20, 46, 104}) {
            Scenario keypad{.board = {4, 3}, .moves = moves++, .holes = {{3, 0}, {3, 2}}};
            mpz_class paths;
            forEachSquare(keypad.board, [&](Square key) {
                keypad.start = key;
                paths += keypad.holes.contains(key) ? mpz_class() : solveExactly(keypad).onBoard();
            });
            QCOMPARE_EQ(paths, expected);
        }
    }

    void exactWalksEqualThePlainModel()
    {
        std::mt19937 random(7);
        for (int round = 0; round < 300; ++round) {
            const Scenario scenario = randomScenario(random);
            const FailureNote note(scenario);
            PlainLayer expected = plainWalk(scenario);
            const ExactLayer layer = solveExactly(scenario);
            QCOMPARE_EQ(layer.fraction(layer.onBoard()), expected.onBoard);
            QCOMPARE_EQ(layer.fraction(layer.lost()), expected.lost);
            QCOMPARE_EQ(layer.fraction(layer.reached()), expected.reached);
            forEachSquare(Region(scenario.board).grown({limits::leap, limits::leap}), [&](Square square) {
                QCOMPARE_EQ(layer.fraction(layer.at(square)), expected.standing[square]);
                QCOMPARE_EQ(layer.fraction(layer.taken(square)), expected.taken[square]);
            });
        }
    }

    void exactAndFloatingAgreeOnLongWalks()
    {
        for (const Scenario& scenario :
             {Scenario{{25, 25}, 100}, Scenario{{8, 8}, 10'000},
              Scenario{{7, 6}, 900, {0, 0}, Piece::king(), EdgeRule::Legal, {{2, 2}}, {{6, 5}}}}) {
            const ExactLayer layer = solveExactly(scenario);
            VERIFY_CLOSE(solve(scenario).onBoard, mpf_class(layer.fraction(layer.onBoard()), 256),
                         1e-15 * scenario.moves);
        }
    }

    void earliestEndKnowsWhichSquaresAreCertain()
    {
        std::mt19937 random(8);
        for (int round = 0; round < 300; ++round) {
            const Scenario scenario = randomScenario(random);
            const FailureNote note(scenario);
            QCOMPARE_EQ(
                EarliestEnd(Rules(scenario), scenario.board).canEndWithin(scenario.moves, scenario.start),
                plainWalk(scenario).onBoard != 1);
        }
    }

    void longCountsAndTheirResiduesMatchAPlainPushInAnyVectorWidth()
    {
        // Long enough for threads to share the moves.
        const Scenario scenario{{30, 33}, 260, {3, 4}};
        std::map<Square, mpz_class> counts{{scenario.start, 1}};
        for (int move = 0; move < scenario.moves; ++move) {
            for (const auto& [from, count] : std::exchange(counts, {})) {
                for (const Square to : plainLandings(scenario, from)) {
                    if (scenario.board.contains(to))
                        counts[to] += count;
                }
            }
        }
        const ExactLayer whole = solveExactly(scenario, {}, Tally::Paths);
        for (const auto& [square, count] : counts)
            QCOMPARE_EQ(whole.at(square), count);

        const mpz_class modulus("999999999999999989");
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            const ExactLayer residues = solveExactly(scenario, {}, Tally::Paths, 999'999'999'999'999'989);
            for (const auto& [square, count] : counts)
                QCOMPARE_EQ(residues.at(square), count % modulus);
        }
        hwy::SetSupportedTargetsForTest(0);
    }

    void residuesNeedNoLimitOnTheSquaresInReach()
    {
        // No path of 100 moves gets from the centre to an edge, so there are 8^100.
        const Scenario scenario{{450, 450}, 100};
        QCOMPARE_LT(exactMoveLimit(scenario), scenario.moves);
        const mpz_class all = mpz_class(1) << 300U;
        QCOMPARE_EQ(solveExactly(scenario, {}, Tally::Paths, 1'000'000'007).onBoard() % 1'000'000'007,
                    all % 1'000'000'007);
    }
};

QTEST_APPLESS_MAIN(TestExact)
#include "test_exact.moc"
