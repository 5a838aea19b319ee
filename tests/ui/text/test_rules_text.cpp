// The rules in sentences say only what some square does.

#include "core/scenario/extent.h"
#include "tests/support/checks.h"
#include "tests/support/frames.h"
#include "tests/support/plain_model.h"
#include "tests/support/random_documents.h"
#include "ui/text/rules_text.h"

#include <QRegularExpression>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

/// The numbers in a list such as `left 0.25, (1,2) 3/4`, from the smallest up.
std::vector<double> chancesIn(const QString& list)
{
    std::vector<double> chances;
    const QStringList items = list.split(", ");
    for (const QString& item : items)
        chances.push_back(number(item.section(' ', -1)).get_d());
    std::ranges::sort(chances);
    return chances;
}

bool hasTheseChances(const Scenario& scenario, Square square, const std::vector<double>& stated)
{
    std::vector<double> chances;
    for (const PlainMove& move : plainMoves(scenario, square))
        chances.push_back(move.chance.get_d());
    std::ranges::sort(chances);
    // A long fraction is written to three digits.
    return std::ranges::equal(chances, stated, [](double a, double b) { return std::abs(a - b) <= a / 200; });
}

std::vector<Square> squaresThatMove(const Scenario& scenario)
{
    std::vector<Square> squares;
    const auto starts = plainStarts(scenario);
    // The rules of the endless board are the same everywhere beyond its marks.
    forEachSquare(fittedRegion(scenario).grown(scenario.endless ? Offset{12, 12} : Offset()),
                  [&](Square square) {
                      if (plainGoesOn(scenario, square) || starts.contains(square))
                          squares.push_back(square);
                  });
    return squares;
}

} // namespace

class TestRulesText : public QObject {
    Q_OBJECT

private slots:
    void everyStatedChanceIsThatOfSomeSquare()
    {
        static const QRegularExpression list(R"((?:these chances|From [^:]+): (.+?)\.(?: |$))");
        std::mt19937 random(26);
        int lists = 0;
        for (int round = 0; round < 600; ++round) {
            const Scenario scenario = randomDocument(random).scenario();
            const FailureNote note(scenario);
            const Rules rules(scenario);
            const SquareNames names(scenario, {}, {});
            const WordedWalk walk(scenario, rules, names, Tally::Chances);
            const QString text = problemText(walk) + ' ' + fullProblemText(walk, fittedRegion(scenario));
            for (auto matches = list.globalMatch(text); matches.hasNext(); ++lists) {
                const QString stated = matches.next().captured(1);
                const auto hasThem = [&](Square square) {
                    return hasTheseChances(scenario, square, chancesIn(stated));
                };
                QVERIFY2(std::ranges::any_of(squaresThatMove(scenario), hasThem),
                         qPrintable(stated + " in " + text));
            }
        }
        QVERIFY(lists > 400);
    }

    void movesThatNoSquareHasAreNotStated()
    {
        const Scenario line{
            .board = {1, 3},
            .start = {0, 1},
            .steps = {{0, -1}, {0, 1}},
            .stepsAt = {{{0, 0}, {{0, 1}}}, {{0, 1}, {{0, -1}, {0, 1, 3}}}, {{0, 2}, {{0, -1}}}}};
        QCOMPARE(problemText(*pictureOf(line, 0)),
                 "A walker starts on square 1. Each square has moves of its own.");
    }
};

QTEST_GUILESS_MAIN(TestRulesText)
#include "test_rules_text.moc"
