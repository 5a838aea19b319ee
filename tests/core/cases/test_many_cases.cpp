#include "core/cases/batch.h"
#include "tests/support/checks.h"
#include "tests/support/plain_model.h"

using namespace knightfall;
using namespace knightfall::testing;

class TestManyCases : public QObject {
    Q_OBJECT

private slots:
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
            QCOMPARE_EQ(fractions[index], expected);
            VERIFY_CLOSE(decimals[index], expected, 1e-13);
            QCOMPARE_EQ(amountOf(cases[index], decimals[index]).certain, expected == 1);
        }
    }
};

QTEST_APPLESS_MAIN(TestManyCases)
#include "test_many_cases.moc"
