#include "core/frames/seekable_walk.h"
#include "core/scenario/rules.h"
#include "tests/support/checks.h"
#include "tests/support/plain_model.h"

#include <knightfall/exact.h>
#include <knightfall/survival.h>
#include <knightfall/walk.h>

#include <hwy/targets.h>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

Layer lastLayer(const Scenario& scenario, int threads = 0)
{
    Walk walk(scenario, threads);
    while (walk.step()) {
    }
    return walk.layer();
}

bool sameBits(const Layer& a, const Layer& b)
{
    bool same = a.move() == b.move() && a.totals() == b.totals();
    forEachSquare(Region(a.onBoard().board()).grown({limits::leap, limits::leap}), [&](Square square) {
        same = same && a.at(square) == b.at(square) && a.taken(square) == b.taken(square) &&
               a.takenThisMove(square) == b.takenThisMove(square);
    });
    return same;
}

double worstError(const Layer& layer, const PlainTable& expected)
{
    double worst = 0;
    forEachSquare(layer.onBoard().board(), [&](Square square) {
        const double mass =
            expected[static_cast<std::size_t>(square.row)][static_cast<std::size_t>(square.column)];
        worst = std::max(worst, relativeError(layer.at(square), mass));
    });
    return worst;
}

} // namespace

class TestWalk : public QObject {
    Q_OBJECT

private slots:
    void classicCasesMatchTheReference()
    {
        for (const Texts& row : classicRows()) {
            const int side = std::stoi(row[0]);
            const Scenario scenario{{side, side}, std::stoi(row[1]), {std::stoi(row[2]), std::stoi(row[3])}};
            const FailureNote note(scenario);
            const Totals totals = solve(scenario);
            const auto tolerance = [&](const std::string& text) {
                return text == "1" ? 0 : 1e-15 * std::max(scenario.moves, 100);
            };
            VERIFY_CLOSE(totals.onBoard, parseNumber(row[4]), tolerance(row[4]));
            VERIFY_CLOSE(totals.lost, parseNumber(row[5]), tolerance(row[5]));
        }
    }

    void everyClassicStartMatchesTheTextbookLoop()
    {
        for (int side = 1; side <= 25; ++side) {
            double worst = 0;
            forEachSquare(Board{side, side}, [&](Square start) {
                Walk walk({{side, side}, 100, start});
                PlainTable table = textbookWalk({side, side}, 0, start);
                for (const int moves : {0, 1, 2, 7, 30, 100}) {
                    for (; walk.move() < moves; walk.step())
                        table = textbookMove(table);
                    const double expected = sumOf(table);
                    worst = std::max(worst, relativeError(walk.totals().onBoard, expected));
                }
            });
            QVERIFY2(worst <= 1e-13, std::to_string(side).c_str());
        }
    }

    void anyScenarioMatchesThePlainModel()
    {
        std::mt19937 random(1);
        for (int round = 0; round < 600; ++round) {
            const Scenario scenario = randomScenario(random);
            const FailureNote note(scenario);
            PlainLayer expected = plainWalk(scenario);
            Scenario shorter = scenario;
            shorter.moves = std::max(scenario.moves - 1, 0);
            PlainLayer before = plainWalk(shorter);
            const Layer layer = lastLayer(scenario);
            VERIFY_CLOSE(layer.totals().onBoard, expected.onBoard, 1e-13);
            VERIFY_CLOSE(layer.totals().lost, expected.lost, 1e-13);
            VERIFY_CLOSE(layer.totals().reached, expected.reached, 1e-13);
            VERIFY_CLOSE(layer.totals().lostThisMove, mpq_class(expected.lost - before.lost), 1e-13);
            forEachSquare(Region(scenario.board).grown({limits::leap + 1, limits::leap + 1}),
                          [&](Square square) {
                              VERIFY_CLOSE(layer.at(square), expected.standing[square], 1e-13);
                              VERIFY_CLOSE(layer.taken(square), expected.taken[square], 1e-13);
                              VERIFY_CLOSE(layer.takenThisMove(square),
                                           mpq_class(expected.taken[square] - before.taken[square]), 1e-13);
                          });
        }
    }

    void massIsKeptAndTheTotalNeverRises()
    {
        std::mt19937 random(2);
        for (int round = 0; round < 150; ++round) {
            Scenario scenario = randomScenario(random);
            const FailureNote note(scenario);
            scenario.moves = 400;
            Real before(1.0);
            for (Walk walk(scenario); walk.step(); before = walk.totals().onBoard) {
                const Totals& totals = walk.totals();
                QCOMPARE_LE(totals.onBoard, before);
                QCOMPARE_LT(std::abs((totals.onBoard + totals.lost + totals.reached).toDouble() - 1), 1e-13);
            }
            const Layer layer = lastLayer(scenario);
            Real squares;
            forEachSquare(scenario.board, [&](Square square) { squares += layer.at(square); });
            VERIFY_CLOSE(layer.totals().onBoard, wide(squares), 4e-13);
        }
    }

    void aKnightKeepsTheBoardsSymmetriesAndAlternatesColour()
    {
        std::mt19937 random(3);
        for (int round = 0; round < 40; ++round) {
            const Board board{randomBetween(random, 1, 20), randomBetween(random, 1, 20)};
            const Square start{randomBetween(random, 0, board.rows - 1),
                               randomBetween(random, 0, board.columns - 1)};
            const int moves = randomBetween(random, 0, 60);
            const auto flipped = [&](Square square) {
                return Square{board.rows - 1 - square.row, square.column};
            };
            const Layer layer = lastLayer({board, moves, start});
            const Layer flip = lastLayer({board, moves, flipped(start)});
            const Layer swap = lastLayer({{board.columns, board.rows}, moves, {start.column, start.row}});
            forEachSquare(board, [&](Square square) {
                VERIFY_CLOSE(flip.at(flipped(square)), wide(layer.at(square)), 1e-13);
                VERIFY_CLOSE(swap.at({square.column, square.row}), wide(layer.at(square)), 1e-13);
                const bool otherColour =
                    (square.row + square.column + start.row + start.column + moves) % 2 == 1;
                QVERIFY(!otherColour || layer.at(square).isZero());
            });
        }
    }

    void everyVectorTargetMatchesTheTextbookLoopAndGivesTheSameBits()
    {
        const Scenario knight{{37, 54}, 300, {3, 50}};
        const Scenario wazir{{23, 19}, 300, {2, 2}, Piece::leaper(0, 1), EdgeRule::Stay, {{5, 5}}, {{9, 9}}};
        const PlainTable expected = textbookWalk(knight.board, knight.moves, knight.start);
        const std::array best{lastLayer(knight), lastLayer(wazir)};
        const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
        QVERIFY(!targets.empty());
        for (const std::int64_t target : targets) {
            hwy::SetSupportedTargetsForTest(target);
            QVERIFY2(worstError(lastLayer(knight), expected) < 1e-13, hwy::TargetName(target));
            QVERIFY(sameBits(lastLayer(knight), best[0]));
            QVERIFY(sameBits(lastLayer(wazir), best[1]));
        }
        hwy::SetSupportedTargetsForTest(0);
    }

    void threadsChangeNoBit()
    {
        const Scenario scenario{{420, 390}, 140, {200, 30}};
        const Layer alone = lastLayer(scenario, 1);
        QCOMPARE_LT(worstError(alone, textbookWalk(scenario.board, scenario.moves, scenario.start)), 1e-13);
        QVERIFY(sameBits(lastLayer(scenario, 2), alone));
        QVERIFY(sameBits(lastLayer(scenario, 5), alone));
    }

    void jumpsOnALargeBoardMatchThePlainModelWhateverTheThreadsAndVectors()
    {
        std::mt19937 random(22);
        for (int round = 0; round < 4; ++round) {
            Scenario scenario{
                {randomBetween(random, 100, 110), randomBetween(random, 900, 907)}, 9, {50, 450}};
            // Near the start, so that they are taken, and to anywhere, so that the mass is on every seam.
            while (scenario.jumps.size() < 40) {
                const Square from{randomBetween(random, 42, 48), randomBetween(random, 440, 460)};
                scenario.jumps[from] = {randomBetween(random, 0, 99), randomBetween(random, 0, 430)};
            }
            const FailureNote note(scenario);
            const PlainLayer expected = plainWalk(scenario);
            const Layer layer = lastLayer(scenario, 1);
            VERIFY_CLOSE(layer.totals().onBoard, expected.onBoard, 1e-13);
            for (const auto& [square, chance] : expected.standing)
                VERIFY_CLOSE(layer.at(square), chance, 1e-13);
            SurvivalPass pass(scenario, 3);
            while (pass.step()) {
            }
            VERIFY_CLOSE(pass.at(scenario.start), expected.onBoard, 1e-13);

            const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
            hwy::SetSupportedTargetsForTest(targets[static_cast<std::size_t>(round) % targets.size()]);
            QVERIFY(sameBits(lastLayer(scenario, round + 2), layer));
            hwy::SetSupportedTargetsForTest(0);
        }
    }

    void threadsServeEveryEdgeRule()
    {
        for (const EdgeRule edge : {EdgeRule::Stay, EdgeRule::Legal, EdgeRule::Wrap}) {
            // Wide enough for a few moves to span many pieces of threaded work.
            const Scenario scenario{{70, 2048},   7,           {33, 2044}, Piece::leaper(2, 5), edge,
                                    {{38, 2046}}, {{28, 2042}}};
            const FailureNote note(scenario);
            const Layer layer = lastLayer(scenario, 3);
            QVERIFY(sameBits(layer, lastLayer(scenario, 1)));
            for (const auto& [square, chance] : plainWalk(scenario).standing)
                VERIFY_CLOSE(layer.at(square), chance, 1e-13);
        }
    }

    void holesAndGoalsOnALargeBoardMatchThePlainModel()
    {
        // Wide enough for a few moves to span many pieces of threaded work.
        const Scenario scenario{{60, 2048},
                                7,
                                {14, 2040},
                                Piece::leaper(2, 5),
                                EdgeRule::Fall,
                                {{19, 2042}, {44, 2040}},
                                {{9, 2038}, {34, 2040}}};
        PlainLayer expected = plainWalk(scenario);
        for (const int threads : {1, 3}) {
            const Layer layer = lastLayer(scenario, threads);
            VERIFY_CLOSE(layer.totals().lost, expected.lost, 1e-13);
            VERIFY_CLOSE(layer.totals().reached, expected.reached, 1e-13);
            for (const auto& [square, taken] : expected.taken)
                VERIFY_CLOSE(layer.taken(square), taken, 1e-13);
            SurvivalPass pass(scenario, threads);
            while (pass.step()) {
            }
            VERIFY_CLOSE(pass.at(scenario.start), expected.onBoard, 1e-13);
        }
    }

    void theFirstLossOnALongBoardKeepsItsDigits()
    {
        // To fall at move 301, every move must be one of the two that go two columns right, or every one
        // left.
        const Totals totals = solve({{1300, 1203}, 301, {650, 601}});
        VERIFY_CLOSE(totals.lost, wide(Real(2, -602)), 1e-12);
        QVERIFY(solve({{1300, 1203}, 300, {650, 601}}).lost.isZero());
    }

    void aMillionMovesStayAccurate()
    {
        // On 3×3, two of a corner's eight moves stay on the board, and so it goes on.
        VERIFY_CLOSE(solve({{3, 3}, limits::moves, {0, 0}}).onBoard, wide(Real(1, -2 * limits::moves)),
                     1e-12);
    }

    void aReplayGivesAnyMoveBitForBitWithinItsBudget()
    {
        std::mt19937 random(4);
        for (int round = 0; round < 12; ++round) {
            Scenario scenario = randomScenario(random);
            const FailureNote note(scenario);
            scenario.moves = 700;
            std::vector<Layer> first;
            Walk walk(scenario);
            do {
                first.push_back(walk.layer());
            } while (walk.step());

            const std::size_t budget =
                first.back().bytes() * static_cast<std::size_t>(randomBetween(random, 4, 40));
            SeekableWalk<Walk> seekable(Walk(scenario), scenario.moves, budget);
            for (int seek = 0; seek < 40; ++seek) {
                const int move = randomBetween(random, 0, scenario.moves);
                const Progress stopNowAndThen = [&](double) {
                    if (random() % 50 == 0)
                        throw InputError("stopped");
                };
                while (refusalOf([&] { seekable.fetch(move, stopNowAndThen); }) == "stopped") {
                }
                QVERIFY(sameBits(seekable.find(move).value(), first[static_cast<std::size_t>(move)]));
                seekable.fillTrail({});
                QCOMPARE_LE(seekable.bytes(), budget * 11 / 10);
            }
        }
    }

    void aLayerOfAnotherBoardIsNotResumed()
    {
        const Scenario other{{30, 30}};
        VERIFY_CONTAINS(refusalOf([&] { Walk(Scenario()).resume(lastLayer(other)); }), "another board");
        VERIFY_CONTAINS(refusalOf([&] {
                            Walk(Scenario()).resume(lastLayer({.holes = {{0, 0}}}));
                        }),
                        "other holes");
        VERIFY_CONTAINS(refusalOf([&] { SurvivalPass(Scenario()).resume(SurvivalPass(other).layer()); }),
                        "another board");
        VERIFY_CONTAINS(refusalOf([&] { ExactWalk(Scenario()).resume(solveExactly(other)); }),
                        "another board");
    }

    void aStepBackReplaysFewMoves()
    {
        const Scenario scenario{{30, 30}, 4096};
        SeekableWalk<Walk> seekable(Walk(scenario), scenario.moves, lastLayer(scenario).bytes() * 24);
        int worst = 0;
        for (int move = 3000; move > 1000; --move) {
            int steps = 0;
            seekable.fetch(move, [&](double) { ++steps; });
            worst = move == 3000 ? 0 : std::max(worst, steps);
            seekable.fillTrail({});
        }
        QCOMPARE_LE(worst, 2);
    }

    void theSurvivalMapMatchesAForwardWalkFromEverySquare()
    {
        std::mt19937 random(5);
        for (int round = 0; round < 150; ++round) {
            Scenario scenario = randomScenario(random);
            const FailureNote note(scenario);
            scenario.moves *= round % 5 == 0 ? 30 : 1;
            SurvivalPass pass(scenario);
            SurvivalPass resumed(scenario);
            while (pass.step()) {
                if (pass.move() == scenario.moves / 2 + 1)
                    resumed.resume(pass.layer());
            }
            while (resumed.step()) {
            }
            const Field map = pass.layer().byStart();
            forEachSquare(scenario.board, [&](Square start) {
                Scenario moved = scenario;
                moved.start = start;
                const bool goesOn = start == scenario.start || plainGoesOn(scenario, start);
                const Real forward = goesOn ? solve(moved).onBoard : Real();
                VERIFY_CLOSE(map.at(start), wide(forward), 1e-12);
                QCOMPARE_EQ(resumed.at(start), map.at(start));
            });
        }
    }
};

QTEST_APPLESS_MAIN(TestWalk)
#include "test_walk.moc"
