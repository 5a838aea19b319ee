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

class TestFrames : public QObject {
    Q_OBJECT

private slots:
    void anyFrameInAnyOrderMatchesThePlainModel()
    {
        std::mt19937 random(21);
        for (int round = 0; round < 120; ++round) {
            const Scenario scenario = randomScenario(random);
            const FailureNote note(scenario);
            FrameMaker maker(scenario);
            for (int seek = 0; seek < 3; ++seek) {
                const int move = randomBetween(random, 0, scenario.moves);
                const Frame frame = maker.frame({move, {.survival = true, .exact = {.survival = true}}});
                const PlainLayer expected = plainWalk(cutAt(scenario, move));
                QVERIFY(frame.isFinished());
                VERIFY_CLOSE(frame.totals().lost, expected.lost, 1e-13);
                VERIFY_CLOSE(frame.survival.value().now.at(scenario.start), expected.onBoard, 1e-13);

                const mpz_class& all = frame.exact->layer.denominator();
                const ExactSurvivalLayer& survival = frame.exact->survival.value();
                QCOMPARE_EQ(fractionOf(frame.exact->totals.reached, all), expected.reached);
                QCOMPARE_EQ(fractionOf(frame.exact->totals.lostBefore, all),
                            plainWalk(cutAt(scenario, std::max(move - 1, 0))).lost);
                QCOMPARE_EQ(fractionOf(survival.at(scenario.start), survival.denominator()),
                            expected.onBoard);
            }
        }
    }

    void stoppedWorkShowsWhereItGotToAndGoesOn()
    {
        const Scenario scenario{{5, 6}, 60, {1, 1}};
        for (const bool survival : {false, true}) {
            LayerMaker maker(std::make_shared<Scenario>(scenario));
            const Request request{50, {survival}};
            maker.provideFor(request.needs, {});
            int stops = 0;
            std::optional<Layers> layers;
            while (!layers) {
                try {
                    layers = maker.layers(request, [steps = 0](double) mutable {
                        if (++steps == 7)
                            throw Stop();
                    });
                } catch (const Stop&) {
                    ++stops;
                    const Layers soFar = maker.layersSoFar(request, {});
                    const mpq_class expected = plainWalk(cutAt(scenario, soFar.layer.move())).onBoard;
                    QCOMPARE_EQ(soFar.layer.move(), 7 * stops);
                    VERIFY_CLOSE(soFar.layer.totals().onBoard, expected, 1e-13);
                    if (survival)
                        VERIFY_CLOSE(soFar.survival.value().now.at(scenario.start), expected, 1e-13);
                }
            }
            QCOMPARE_EQ(stops, 7);
            QCOMPARE_EQ(layers->layer.move(), 50);
        }
    }

    void aMissingPartIsPendingOrSaysWhy()
    {
        const Scenario scenario{.moves = 30'000};
        LayerMaker maker(std::make_shared<Scenario>(scenario));
        ExactMaker exact(std::make_shared<Scenario>(scenario));
        const Request request{5, {.longRun = {.map = LongRunMap::Lifetime}}};
        const Layers layers = maker.layers(request, {});

        const Frame early = assembleFrame(layers, exact.reply({4}, {}), {});
        QVERIFY(early.exact.isPending());
        QVERIFY(early.longRun.map.isPending());
        QVERIFY(!early.isFinished());
        const Frame failed = assembleFrame(layers, Outcome<ExactReply>::absent("out of memory"), {});
        QCOMPARE_EQ(failed.exact.reason(), "out of memory");
        const Needs asked{.exact = {.fractions = Fractions::Asked}};
        const Frame late = assembleFrame(maker.layers({23'726, asked}, {}), exact.reply({4, asked}, {}), {});
        QCOMPARE_EQ(late.exact.reason(), "exact answers stop at move 23,725 here");
        QCOMPARE_EQ(lastExactMove(scenario, Fractions::Unasked), 2095);
        // A reply without fractions stops sooner, and says nothing of a request for them.
        QVERIFY(
            assembleFrame(maker.layers({5000, asked}, {}), exact.reply({5000}, {}), {}).exact.isPending());
        QVERIFY(late.longRun.isFinal);
    }
};

QTEST_APPLESS_MAIN(TestFrames)
#include "test_frames.moc"
