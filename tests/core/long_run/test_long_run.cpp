#include "tests/support/checks.h"
#include "tests/support/plain_model.h"

#include <knightfall/long_run.h>
#include <knightfall/walk.h>

#include <cmath>
#include <numbers>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

double expectedMoves(const Scenario& scenario)
{
    return longRun(scenario).expectedMoves.value_or(-1);
}

} // namespace

class TestLongRun : public QObject {
    Q_OBJECT

private slots:
    void publishedLongRuns()
    {
        int side = 2; // A376736 and A376737
        for (const char* moves : {"4/3", "62/43", "269/167", "1766/1017", "395497/213488", "101338/51901"}) {
            ++side;
            VERIFY_CLOSE(expectedMoves({{side, side}, 0, {0, 0}}), parseNumber(moves), 1e-11);
        }
        VERIFY_CLOSE(std::pow(8 * longRun({}).decayRate, 2), 36.128040644502959, 1e-11); // A025600

        Scenario corner{.start = {0, 0}, .edge = EdgeRule::Legal, .goals = {{0, 0}}};
        VERIFY_CLOSE(expectedMoves(corner), 168, 1e-11); // Aldous and Fill
        corner.piece = Piece::queen();
        VERIFY_CLOSE(expectedMoves(corner), parseNumber("208/3"), 1e-11);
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
            const FailureNote note(scenario);
            scenario.moves = 30'000;
            Walk walk(scenario);
            double sum = 1;
            while (walk.step() && walk.totals().onBoard > Real(1e-15) &&
                   (walk.move() < 200 || walk.totals().onBoard < Real(1.0)))
                sum += walk.totals().onBoard.toDouble();
            const Real lifetime = lifetimes(scenario).at(scenario.start);
            if (walk.totals().onBoard > Real(1e-9)) {
                QVERIFY(!longRun(scenario).expectedMoves);
                QVERIFY(lifetime.isInfinite());
                QCOMPARE_EQ(longRun(scenario).decayRate, 1);
                ++endless;
            } else {
                VERIFY_CLOSE(expectedMoves(scenario), sum, 1e-9);
                VERIFY_CLOSE(lifetime, sum, 1e-9);
            }
        }
        QCOMPARE_GT(endless, 10);
        QCOMPARE_LT(endless, 140);
    }
};

QTEST_APPLESS_MAIN(TestLongRun)
#include "test_long_run.moc"
