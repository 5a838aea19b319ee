#include "core/cases/batch.h"
#include "core/walk/earliest_end.h"
#include "tests/support/checks.h"
#include "tests/support/plain_model.h"

#include <knightfall/exact.h>
#include <knightfall/long_run.h>
#include <knightfall/simulation.h>
#include <knightfall/walk.h>

#include <numbers>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

double expectedMoves(const Scenario& scenario)
{
    return longRun(scenario).expectedMoves.value_or(-1);
}

} // namespace

class TestAnalysis : public QObject {
    Q_OBJECT

private slots:
    void leetCodeAndTopCoder()
    {
        const ExactLayer layer = solveExactly({{3, 3}, 2, {0, 0}});
        QCOMPARE(layer.onBoard(), 4);
        QCOMPARE(layer.denominator(), 64);
        QCOMPARE(layer.fraction(layer.onBoard()).get_str(), "1/16");
        QCOMPARE(solveExactly({{1, 1}, 0, {0, 0}}).onBoard(), 1);
        QCOMPARE(solve({{8, 8}, 2, {0, 0}}).onBoard, Real(0.1875));
        QCOMPARE(solve({{8, 8}, 2, {1, 1}}).onBoard, Real(0.375));
        VERIFY_CLOSE(solve({{8, 8}, 50, {3, 2}}).onBoard, 8.356427906809618e-7, 1e-13);
    }

    void oeisPathCounts()
    {
        for (int moves = 0; const int paths : {1, 2, 12, 64, 404, 2352, 14396}) // A025599
            QCOMPARE(solveExactly({{8, 8}, moves++, {0, 0}}).onBoard(), paths);
        for (int moves = -2; const int paths : {1, 2, 16, 264, 6828}) // A025600
            QCOMPARE(solveExactly({{8, 8}, moves += 2, {0, 0}}).at({0, 0}), paths);
        for (int moves = 0; const int paths : {8, 168, 5840, 261800}) // A254129
            QCOMPARE(solveExactly({{2048, 2048}, moves += 2, {1000, 1000}}).at({1000, 1000}), paths);
    }

    void leetCodesKeypad()
    {
        for (int moves = 0; const int expected : {10, 20, 46, 104}) {
            Scenario keypad{.board = {4, 3}, .moves = moves++, .holes = {{3, 0}, {3, 2}}};
            mpz_class paths;
            forEachSquare(keypad.board, [&](Square key) {
                keypad.start = key;
                paths += keypad.holes.contains(key) ? mpz_class() : solveExactly(keypad).onBoard();
            });
            QCOMPARE(paths, expected);
        }
    }

    void publishedLongRuns()
    {
        int side = 2; // A376736 and A376737
        for (const char* moves : {"4/3", "62/43", "269/167", "1766/1017", "395497/213488", "101338/51901"}) {
            ++side;
            VERIFY_CLOSE(expectedMoves({{side, side}, 0, {0, 0}}), number(moves), 1e-11);
        }
        VERIFY_CLOSE(std::pow(8 * longRun({}).decayRate, 2), 36.128040644502959, 1e-11); // A025600

        Scenario corner{.start = {0, 0}, .edge = EdgeRule::Legal, .goals = {{0, 0}}};
        VERIFY_CLOSE(expectedMoves(corner), 168, 1e-11); // Aldous and Fill
        corner.piece = Piece::queen();
        VERIFY_CLOSE(expectedMoves(corner), number("208/3"), 1e-11);
    }

    void theLongRunIsRightOnLargeBoards()
    {
        // A mean return time is the sum of all squares' choices ÷ the square's own.
        const Scenario corner{{200, 200}, 0, {0, 0}, Piece::knight(), EdgeRule::Legal, {}, {{0, 0}}};
        VERIFY_CLOSE(expectedMoves(corner), 8.0 * 199 * 198 / 2, 1e-9);
        // A wazir's slowest mode is a sine wave each way.
        const double rate = (std::cos(std::numbers::pi / 201) + std::cos(std::numbers::pi / 151)) / 2;
        VERIFY_CLOSE(longRun({{200, 150}, 0, {7, 9}, Piece::leaper(0, 1)}).decayRate, rate, 1e-10);
        // A corridor is the hardest shape: n − 1 squares from the goal takes (n − 1)² moves.
        const Scenario corridor{{1, 1000}, 0, {0, 0}, Piece::leaper(0, 1), EdgeRule::Legal, {}, {{0, 999}}};
        VERIFY_CLOSE(expectedMoves(corridor), 999.0 * 999, 1e-9);
        VERIFY_CLOSE(longRun(corridor).decayRate, std::cos(std::numbers::pi / (2 * 999)), 1e-10);
    }

    void theLongRunMatchesAVeryLongWalk()
    {
        std::mt19937 random(6);
        int endless = 0;
        for (int round = 0; round < 150; ++round) {
            Scenario scenario = randomScenario(random);
            const ScenarioNote note(scenario);
            scenario.moves = 30'000;
            Walk walk(scenario);
            double sum = 1;
            while (walk.step() && walk.totals().onBoard > Real(1e-15) &&
                   (walk.move() < 200 || walk.totals().onBoard < Real(1.0)))
                sum += walk.totals().onBoard.toDouble();
            const Real lifetime = lifetimes(scenario).at(scenario.start);
            if (walk.totals().onBoard > Real(1e-9)) {
                QVERIFY(!longRun(scenario).expectedMoves && lifetime.isInfinite());
                QCOMPARE(longRun(scenario).decayRate, 1);
                ++endless;
            } else {
                VERIFY_CLOSE(expectedMoves(scenario), sum, 1e-9);
                VERIFY_CLOSE(lifetime, sum, 1e-9);
            }
        }
        QVERIFY(endless > 10 && endless < 140);
    }

    void exactWalksEqualThePlainModel()
    {
        std::mt19937 random(7);
        for (int round = 0; round < 300; ++round) {
            const Scenario scenario = randomScenario(random);
            const ScenarioNote note(scenario);
            PlainLayer expected = plainWalk(scenario);
            const ExactLayer layer = solveExactly(scenario);
            QCOMPARE(layer.fraction(layer.onBoard()), expected.onBoard);
            QCOMPARE(layer.fraction(layer.lost()), expected.lost);
            QCOMPARE(layer.fraction(layer.reached()), expected.reached);
            forEachSquare(Region(scenario.board).grown({limits::leap, limits::leap}), [&](Square square) {
                QCOMPARE(layer.fraction(layer.at(square)), expected.standing[square]);
                QCOMPARE(layer.fraction(layer.taken(square)), expected.taken[square]);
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
            const ScenarioNote note(scenario);
            QCOMPARE(
                EarliestEnd(Rules(scenario), scenario.board).canEndWithin(scenario.moves, scenario.start),
                plainWalk(scenario).onBoard != 1);
        }
    }

    void workPastALimitIsRefused()
    {
        VERIFY_CONTAINS(refusal([] { ExactWalk({{8, 8}, 100'000}); }), "limit for exact answers");
        VERIFY_CONTAINS(refusal([] { ExactWalk({{2048, 2048}, 100}); }), "allows 78");
        VERIFY_CONTAINS(refusal([] { std::ignore = longRun({{513, 512}}); }), "262144 squares");
        VERIFY_CONTAINS(refusal([] {
                            std::ignore = simulate({{8, 8}, 1000}, 1'000'000'000, 1);
                        }),
                        "allow 1 to 10000000");
    }

    void longWorkCanBeCancelled()
    {
        const Scenario scenario{{60, 60}, 200};
        const Progress cancel = [](double) { throw InputError("cancelled"); };
        QCOMPARE(refusal([&] { std::ignore = solve(scenario, cancel); }), "cancelled");
        QCOMPARE(refusal([&] { std::ignore = solveExactly(scenario, cancel); }), "cancelled");
        QCOMPARE(refusal([&] { std::ignore = longRun(scenario, cancel); }), "cancelled");
        QCOMPARE(refusal([&] { std::ignore = simulate(scenario, 10'000, 1, cancel); }), "cancelled");
    }

    void theWilsonIntervalIsThePublishedOne()
    {
        // Newcombe, Statistics in Medicine 17 (1998): 81 of 263, and 0 of 20.
        const Estimate some = Simulation{263, 0, {81}}.onBoard(0);
        QVERIFY(std::abs(some.low - 0.2553) < 5e-5 && std::abs(some.high - 0.3662) < 5e-5);
        const Estimate none = Simulation{20, 0, {0}}.onBoard(0);
        QVERIFY(none.low == 0 && std::abs(none.high - 0.1611) < 5e-5);
    }

    void aSeedFixesTheWalks()
    {
        // The standard fixes this generator, and each draw picks among the leaps in reading order.
        const Scenario scenario{{9, 9}, 12, {4, 4}};
        std::mt19937_64 draws(42);
        std::int64_t survivors = 0;
        for (int walk = 0; walk < 500; ++walk) {
            Square piece = scenario.start;
            for (int move = 0; move < scenario.moves && scenario.board.contains(piece); ++move)
                piece = plainLandings(scenario, piece)[draws() % 8];
            survivors += scenario.board.contains(piece) ? 1 : 0;
        }
        QCOMPARE(simulate(scenario, 500, 42).survivors.back(), survivors);
    }

    void randomWalksFollowTheRules()
    {
        std::mt19937 random(9);
        for (int round = 0; round < 100; ++round) {
            const Scenario scenario = randomScenario(random);
            const ScenarioNote note(scenario);
            const double chance = plainWalk(scenario).onBoard.get_d();
            const double share = simulate(scenario, 4000, random()).onBoard(scenario.moves).share;
            QVERIFY(std::abs(share - chance) <= 4.5 * std::sqrt(chance * (1 - chance) / 4000) + 0.0005);

            const std::vector<Square> path = randomWalk(scenario, random());
            QVERIFY(path.front() == scenario.start && std::ssize(path) <= scenario.moves + 1);
            for (std::size_t move = 1; move < path.size(); ++move)
                QVERIFY(std::ranges::count(plainLandings(scenario, path[move - 1]), path[move]) > 0);
        }
    }

    void aBatchAnswersEachCaseInOrder()
    {
        std::mt19937 random(10);
        std::vector<Case> cases{{400, 3, {0, 1}}};
        for (int count = 0; count < 200; ++count) {
            const int side = randomBetween(random, 1, 9);
            cases.push_back({side,
                             randomBetween(random, 0, 12),
                             {randomBetween(random, 0, side - 1), randomBetween(random, 0, side - 1)}});
        }
        const std::vector<Real> decimals = solveCases(cases);
        const std::vector<mpq_class> fractions = solveCasesExactly(cases);
        for (std::size_t index = 0; index < cases.size(); ++index) {
            const mpq_class expected = plainWalk(cases[index].scenario()).onBoard;
            QCOMPARE(fractions[index], expected);
            VERIFY_CLOSE(decimals[index], expected, 1e-13);
            QCOMPARE(amountOf(cases[index], decimals[index]).certain, expected == 1);
        }
    }
};

QTEST_GUILESS_MAIN(TestAnalysis)
#include "test_analysis.moc"
