// Directed and weighted moves, traps, the endless board, and values too far apart for doubles.

#include "core/scenario/extent.h"
#include "core/walk/earliest_end.h"
#include "core/walk/exact_survival.h"
#include "core/walk/kernel/thread_pool.h"
#include "tests/support/checks.h"
#include "tests/support/plain_model.h"

#include <knightfall/exact.h>
#include <knightfall/question.h>
#include <knightfall/simulation.h>
#include <knightfall/survival.h>
#include <knightfall/walk.h>

#include <hwy/targets.h>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

constexpr Piece wazir = Piece::leaper(0, 1);

template <typename Walker>
Walker atItsEnd(Walker walker)
{
    while (walker.step()) {
    }
    return walker;
}

mpf_class powerOf(const mpf_class& base, unsigned exponent)
{
    mpf_class power(0, 256);
    mpf_pow_ui(power.get_mpf_t(), mpf_class(base, 256).get_mpf_t(), exponent);
    return power;
}

void verifyLayers(const Scenario& scenario)
{
    const PlainLayer plain = plainWalk(scenario);
    const Layer layer = atItsEnd(Walk(scenario)).layer();
    const ExactLayer exact = solveExactly(scenario);
    VERIFY_CLOSE(layer.totals().onBoard, mpf_class(plain.onBoard), 1e-13);
    VERIFY_CLOSE(layer.totals().lost, mpf_class(plain.lost), 1e-13);
    VERIFY_CLOSE(layer.totals().reached, mpf_class(plain.reached), 1e-13);
    QCOMPARE_EQ(exact.fraction(exact.onBoard()), plain.onBoard);
    for (const auto& [square, mass] : plain.standing) {
        VERIFY_CLOSE(layer.at(square), mpf_class(mass), 1e-13);
        QCOMPARE_EQ(exact.fraction(exact.at(square)), mass);
    }
    for (const auto& [square, mass] : plain.taken) {
        VERIFY_CLOSE(layer.taken(square), mpf_class(mass), 1e-13);
        QCOMPARE_EQ(exact.fraction(exact.taken(square)), mass);
    }
}

/// From the far corner of what the pass answers for, and from the start.
void verifySurvival(const Scenario& scenario)
{
    const SurvivalLayer layer = atItsEnd(SurvivalPass(scenario)).layer();
    const ExactSurvivalPass exact = atItsEnd(ExactSurvivalPass(scenario));
    const EarliestEnd earliest(Rules(scenario), backwardRegion(scenario));
    for (const Square start : {scenario.start, layer.byStart().origin()}) {
        Scenario moved = scenario;
        moved.start = start;
        if (start != scenario.start && !plainGoesOn(scenario, start))
            continue;
        const mpq_class lasting = plainWalk(moved).onBoard;
        VERIFY_CLOSE(layer.byStart().at(start), mpf_class(lasting), 1e-13);
        QCOMPARE_EQ(exact.at(start), lasting);
        QCOMPARE_EQ(earliest.canEndWithin(scenario.moves, start), lasting != 1);
    }
}

void verifySources(const Scenario& scenario)
{
    const Rules rules(scenario);
    for (const Square to : plainLandings(scenario, scenario.start)) {
        mpq_class expected;
        for (const PlainMove& move : plainMoves(scenario, scenario.start))
            expected += move.to == to ? move.chance : 0;
        const std::vector<Rules::Source> sources = rules.sources(to);
        const auto start = std::ranges::find(sources, scenario.start, &Rules::Source::square);
        QCOMPARE_NE(start, sources.end());
        QCOMPARE_EQ(mpq_class(std::to_string(start->weight)) / mpq_class(std::to_string(start->total)),
                    expected);
        for (const Rules::Source& source : sources)
            QCOMPARE_EQ(std::ranges::count(plainLandings(scenario, source.square), to), source.ways);
    }
}

} // namespace

class TestWeights : public QObject {
    Q_OBJECT

private slots:
    void anyWalkAgreesWithThePlainModel()
    {
        std::mt19937 random(21);
        for (int round = 0; round < 500; ++round) {
            const Scenario scenario = sometimesEndless(randomWalkOnAGrid(random), random);
            const FailureNote note(scenario);
            verifyLayers(scenario);
            verifySurvival(scenario);
            verifySources(scenario);
            const std::vector<Square> path = randomWalk(scenario, static_cast<std::uint64_t>(round));
            for (std::size_t move = 1; move < path.size(); ++move)
                QCOMPARE_GT(std::ranges::count(plainLandings(scenario, path[move - 1]), path[move]), 0);
        }
    }

    // Weights of up to 1e15 to 1 spread a small board over more than doubles hold within a few dozen moves.
    void extremeWeightsKeepEveryTotal()
    {
        std::mt19937 random(22);
        for (int round = 0; round < 24; ++round) {
            Scenario scenario{.board = {round % 5 == 0 ? 2 : 1, 42},
                              .moves = randomBetween(random, 43, 58),
                              .start = {0, randomBetween(random, 0, 1) * 40},
                              .edge = static_cast<EdgeRule>(round % 4),
                              .steps = {{0, -1, 1}, {0, 1, 1}, {0, 0, 1}, {1, 0, 1}}};
            scenario.steps[static_cast<std::size_t>(randomBetween(random, 0, 3))].weight =
                1'000'000'000'000'000;
            (round % 3 == 0 ? scenario.goals : scenario.traps)
                .insert({0, scenario.start.column == 0 ? 41 : 0});
            const FailureNote note(scenario);
            const PlainLayer plain = plainWalk(scenario);
            Walk walk(scenario, 1, Walk::TinySquares::Kept);
            while (walk.move() < 39)
                walk.step();
            Walk resumed(scenario, 1, Walk::TinySquares::Kept);
            resumed.resume(walk.layer());
            const Layer layer = atItsEnd(std::move(resumed)).layer();
            QCOMPARE_EQ(layer.totals(), atItsEnd(std::move(walk)).totals());
            for (const auto& [square, mass] : plain.standing)
                VERIFY_CLOSE(layer.at(square), mpf_class(mass), 2e-13);
            const Totals totals = solve(scenario);
            VERIFY_CLOSE(totals.onBoard, mpf_class(plain.onBoard), 2e-13);
            VERIFY_CLOSE(totals.lost, mpf_class(plain.lost), 2e-13);
            VERIFY_CLOSE(totals.reached, mpf_class(plain.reached), 2e-13);
            VERIFY_CLOSE(atItsEnd(SurvivalPass(scenario)).at(scenario.start), mpf_class(plain.onBoard),
                         2e-13);
        }
    }

    void tinySquaresThatLaterCarryTheAnswerAreKept()
    {
        Scenario winding = corridor({120, 50}, 99);
        winding.moves = 5600;
        VERIFY_CLOSE(solve(winding).onBoard, parseNumber("1.4458e-1468"), 1e-4);
        VERIFY_CLOSE(atItsEnd(SurvivalPass(winding)).at({0, 0}), parseNumber("1.4458e-1468"), 1e-4);
    }

    // Each of these has one path, straight along the row.
    void aFirstArrivalKeepsItsDigits()
    {
        const Scenario far{{1, 1000}, 999, {0, 0}, wazir, EdgeRule::Stay, {}, {{0, 999}}};
        const Layer layer = atItsEnd(Walk(far)).layer();
        VERIFY_CLOSE(layer.totals().reached, powerOf(0.25, 999), 1e-12);
        VERIFY_CLOSE(layer.taken({0, 999}), powerOf(0.25, 999), 1e-12);
        const Scenario open{.moves = 2000, .start = {}, .steps = {{0, 1, 1}, {0, -1, 3}}, .endless = true};
        VERIFY_CLOSE(answerTo(open, {Ask::OnBoard, {{0, 2000}}}), powerOf(0.25, 2000), 2e-12);
        const Scenario wide{.board = {300, 300},
                            .moves = 150,
                            .steps = {{0, 0, 1'000'000}, {0, 1}, {0, -1}, {1, 0}, {-1, 0}}};
        VERIFY_CLOSE(solve(wide).lost, 2 * powerOf(mpf_class(1, 256) / 1'000'004, 150), 2e-13);
    }

    // The columns of a wazir on 2048×2048, counted apart from this code in whole numbers.
    void aTinyLossAfterManyMovesKeepsItsDigits()
    {
        const Scenario columns{.board = {1, 2048}, .moves = 1030, .steps = {{0, -1}, {0, 0, 2}, {0, 1}}};
        VERIFY_CLOSE(solve(columns).lost, parseNumber("8.0299775036877651e-604"), 1e-12);
    }

    // The far tails are dropped here, which must not show in a loss that is itself tiny.
    void aHarmlessDropChangesNoDigit()
    {
        const Scenario drift{.board = {1, 201},
                             .moves = 100,
                             .start = {0, 101},
                             .steps = {{0, 1, 1000}, {0, 0, 1'000'000}, {0, -1, 1}}};
        const Layer layer = atItsEnd(Walk(drift)).layer();
        QVERIFY(layer.at({0, 1}).isZero());
        VERIFY_CLOSE(layer.totals().lost, powerOf(mpf_class(1000, 256) / 1'001'001, 100), 1e-13);
    }

    void threadsAndVectorWidthsGiveTheSameBits()
    {
        for (const EdgeRule edge : {EdgeRule::Fall, EdgeRule::Stay, EdgeRule::Legal, EdgeRule::Wrap}) {
            const Scenario scenario{.board = {290, 300},
                                    .moves = 120,
                                    .start = {100, 280},
                                    .edge = edge,
                                    .holes = {{101, 282}},
                                    .steps = {{0, 1, 3}, {0, -1, 2}, {2, 0, 2}, {-1, 0, 1}, {0, 0, 5}},
                                    .traps = {{120, 270}}};
            const Layer expected = atItsEnd(Walk(scenario, 3)).layer();
            for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
                hwy::SetSupportedTargetsForTest(target);
                const Layer layer = atItsEnd(Walk(scenario, 1)).layer();
                QCOMPARE_EQ(layer.totals(), expected.totals());
                for (int row = 0; row < 290; row += 3)
                    QCOMPARE_EQ(layer.at({row, 283}), expected.at({row, 283}));
            }
            hwy::SetSupportedTargetsForTest(0);
        }
    }

    void aThreadThatCannotStartLeavesFewer()
    {
        int started = 0;
        ThreadPool pool(8, [&started](const std::function<void()>& body) {
            if (++started > 2)
                throw std::system_error(std::make_error_code(std::errc::resource_unavailable_try_again));
            return std::thread(body);
        });
        std::atomic<int> sum = 0;
        pool.run(100, [&sum](int piece) { sum += piece; });
        QCOMPARE_EQ(sum.load(), 4950);
    }

    void aLayerOfOtherRulesIsRefused()
    {
        const Scenario own{
            .board = {6, 6}, .moves = 4, .edge = EdgeRule::Stay, .steps = {{0, 1, 2}, {1, 0, 1}}};
        std::vector<Scenario> others(5, own);
        others[0].steps[0].weight = 3;
        others[1].edge = EdgeRule::Legal;
        others[2].holes = {{5, 5}};
        others[3].traps = {{5, 5}};
        others[4].steps = {};
        for (const Scenario& other : others) {
            VERIFY_CONTAINS(refusalOf([&] { Walk(own).resume(Walk(other).layer()); }),
                            "layer to resume from");
            VERIFY_CONTAINS(refusalOf([&] { SurvivalPass(own).resume(SurvivalPass(other).layer()); }),
                            "layer to resume from");
            VERIFY_CONTAINS(refusalOf([&] { ExactWalk(own).resume(ExactWalk(other).layer()); }),
                            "layer to resume from");
        }
    }

    void manyMovesAllowFewerSquares()
    {
        Scenario scenario{.board = {481, 481}, .edge = EdgeRule::Stay};
        forEachSquare(Region::between({-8, -8}, {8, 8}), [&](Square move) {
            scenario.steps.push_back({move.row, move.column});
        });
        const auto problem = [&scenario] { return refusalOf([&scenario] { validate(scenario); }); };
        QCOMPARE_EQ(problem(), "(not refused)");
        forEachSquare(Board{1, 154}, [&](Square hole) { scenario.holes.insert(hole); });
        VERIFY_CONTAINS(problem(), "154 holes is past the limit");
        scenario.moves = 12'000;
        VERIFY_CONTAINS(problem(), "squares times moves is past the limit");
        scenario.board = {482, 482};
        VERIFY_CONTAINS(problem(), "289 moves of its own allows 232,210");
    }

    void aSimulationFollowsTheWeights()
    {
        // With a total this large, a plain remainder would favour the first move.
        const Scenario scenario{.board = {1, 1},
                                .moves = 1,
                                .steps = {{0, 0, 440'000'000'000'000'001}, {0, 1, 559'999'999'999'999'999}}};
        QCOMPARE_LT(std::abs(simulate(scenario, 400'000, 5).onBoard(1).share - 0.44), 0.003);
    }
};

QTEST_APPLESS_MAIN(TestWeights)
#include "test_weights.moc"
