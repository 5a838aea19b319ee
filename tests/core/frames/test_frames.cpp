#include "core/frames/frame_maker.h"
#include "tests/support/checks.h"
#include "tests/support/plain_model.h"

using namespace knightfall;
using namespace knightfall::testing;

namespace {

class Stop : public std::exception {};

Scenario cutAt(Scenario scenario, int move)
{
    scenario.moves = move;
    return scenario;
}

mpq_class fractionOf(const mpz_class& count, const mpz_class& denominator)
{
    return mpq_class(count) / denominator;
}

} // namespace

class TestEngine : public QObject {
    Q_OBJECT

private slots:
    void anyFrameInAnyOrderMatchesThePlainModel()
    {
        std::mt19937 random(21);
        for (int round = 0; round < 120; ++round) {
            const Scenario scenario = randomScenario(random);
            const ScenarioNote note(scenario);
            FrameMaker maker(scenario);
            for (int seek = 0; seek < 3; ++seek) {
                const int move = randomBetween(random, 0, scenario.moves);
                const Frame frame = maker.frame({move, {.survival = true, .exactSurvival = true}});
                const PlainLayer expected = plainWalk(cutAt(scenario, move));
                QVERIFY(frame.isFinished());
                VERIFY_CLOSE(frame.totals().lost, expected.lost, 1e-13);
                VERIFY_CLOSE(frame.survival.value().now.at(scenario.start), expected.onBoard, 1e-13);

                const mpz_class& all = frame.exact->layer.denominator();
                const ExactSurvivalLayer& survival = frame.exact->survival.value();
                QVERIFY(fractionOf(frame.exact->totals.reached, all) == expected.reached);
                QVERIFY(fractionOf(frame.exact->totals.lostBefore, all) ==
                        plainWalk(cutAt(scenario, std::max(move - 1, 0))).lost);
                QVERIFY(fractionOf(survival.at(scenario.start), survival.denominator()) == expected.onBoard);
            }
        }
    }

    void stoppedWorkShowsWhereItGotToAndGoesOn()
    {
        const Scenario scenario{{5, 6}, 60, {1, 1}};
        for (const bool survival : {false, true}) {
            LayerSource source(std::make_shared<Scenario>(scenario));
            const Request request{50, {survival}};
            source.provideFor(request.needs, {});
            int stops = 0;
            std::optional<Layers> layers;
            while (!layers) {
                try {
                    layers = source.layers(request, [steps = 0](double) mutable {
                        if (++steps == 7)
                            throw Stop();
                    });
                } catch (const Stop&) {
                    ++stops;
                    const Layers soFar = source.layersSoFar(request, {});
                    const mpq_class expected = plainWalk(cutAt(scenario, soFar.layer.move())).onBoard;
                    QCOMPARE(soFar.layer.move(), 7 * stops);
                    VERIFY_CLOSE(soFar.layer.totals().onBoard, expected, 1e-13);
                    if (survival)
                        VERIFY_CLOSE(soFar.survival.value().now.at(scenario.start), expected, 1e-13);
                }
            }
            QCOMPARE(stops, 7);
            QCOMPARE(layers->layer.move(), 50);
        }
    }

    void aMissingPartIsPendingOrSaysWhy()
    {
        const Scenario scenario{.moves = 30'000};
        LayerSource source(std::make_shared<Scenario>(scenario));
        ExactSource exact(scenario);
        const Request request{5, {.longRun = {.map = LongRunMap::Lifetime}}};
        const Layers layers = source.layers(request, {});

        const Frame early = assembleFrame(layers, exact.reply({4}, {}), {});
        QVERIFY(early.exact.isPending() && early.longRun.map.isPending() && !early.isFinished());
        const Frame failed = assembleFrame(layers, Outcome<ExactReply>::absent("out of memory"), {});
        QCOMPARE(failed.exact.reason(), "out of memory");
        const Needs asked{.fractions = Fractions::Asked};
        const Frame late = assembleFrame(source.layers({23'726, asked}, {}), exact.reply({4, asked}, {}), {});
        QCOMPARE(late.exact.reason(), "exact answers stop at move 23,725 here");
        QCOMPARE(lastExactMove(scenario, Fractions::Unasked), 2095);
        // A reply without fractions stops sooner, and says nothing of a request for them.
        QVERIFY(
            assembleFrame(source.layers({5000, asked}, {}), exact.reply({5000}, {}), {}).exact.isPending());
        QVERIFY(late.longRun.isFinal);
    }
};

QTEST_GUILESS_MAIN(TestEngine)
#include "test_frames.moc"
