#include "tests/support/checks.h"

#include <knightfall/exact.h>
#include <knightfall/long_run.h>
#include <knightfall/simulation.h>
#include <knightfall/walk.h>

#include <tuple>

using namespace knightfall;
using namespace knightfall::testing;

class TestLongWork : public QObject {
    Q_OBJECT

private slots:
    void workPastALimitIsRefused()
    {
        VERIFY_CONTAINS(refusalOf([] { ExactWalk({{8, 8}, 100'000}); }), "limit for exact answers");
        VERIFY_CONTAINS(refusalOf([] { ExactWalk({{2048, 2048}, 100}); }), "allows 78");
        VERIFY_CONTAINS(refusalOf([] { std::ignore = longRun({{513, 512}}); }), "262144 squares");
        VERIFY_CONTAINS(refusalOf([] {
                            std::ignore = simulate({{8, 8}, 1000}, 1'000'000'000, 1);
                        }),
                        "allow 1 to 10000000");
    }

    void longWorkCanBeCancelled()
    {
        const Scenario scenario{{60, 60}, 200};
        const Progress cancel = [](double) { throw InputError("cancelled"); };
        QCOMPARE_EQ(refusalOf([&] { std::ignore = solve(scenario, cancel); }), "cancelled");
        QCOMPARE_EQ(refusalOf([&] { std::ignore = solveExactly(scenario, cancel); }), "cancelled");
        QCOMPARE_EQ(refusalOf([&] { std::ignore = longRun(scenario, cancel); }), "cancelled");
        QCOMPARE_EQ(refusalOf([&] { std::ignore = simulate(scenario, 10'000, 1, cancel); }), "cancelled");
    }
};

QTEST_APPLESS_MAIN(TestLongWork)
#include "test_long_work.moc"
