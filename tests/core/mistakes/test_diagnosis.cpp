#include "core/mistakes/diagnosis.h"
#include "tests/support/checks.h"
#include "tests/support/plain_model.h"
#include <set>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

using Solver = std::function<double(const Case&)>;

std::vector<Case> classicCases(bool isBrief)
{
    std::vector<Case> cases;
    std::ranges::transform(trialCases({.isBrief = isBrief}), std::back_inserter(cases),
                           &ProblemCase::classic);
    return cases;
}

MistakesFound findingsOf(const Solver& solver, int mostMoves = 4)
{
    std::vector<TriedCase> attempts;
    for (const Case& each : classicCases(true)) {
        if (each.moves <= mostMoves && each.side <= 8)
            attempts.emplace_back(ProblemCase::of(each), solver(each));
    }
    return diagnose(attempts);
}

/// The one mistake that explains all.
std::optional<Diagnosis> diagnosisOf(const Solver& solver, int mostMoves = 4)
{
    const MistakesFound found = findingsOf(solver, mostMoves);
    return found.areComplete && found.mistakes.size() == 1 ? std::optional(found.mistakes.front())
                                                           : std::nullopt;
}

std::optional<Mistake> mistakeOf(const Solver& solver, int mostMoves = 4)
{
    const std::optional<Diagnosis> diagnosis = diagnosisOf(solver, mostMoves);
    return diagnosis ? std::optional(diagnosis->mistake) : std::nullopt;
}

/// What following every path finds.
struct Tally {
    double paths = 0;
    double stays = 0;
    double falls = 0;
};

void follow(const Case& from, std::span<const Offset> jumps, Tally& tally)
{
    if (from.moves == 0) {
        ++tally.paths;
        return;
    }
    for (const Offset jump : jumps) {
        const Case next{from.side, from.moves - 1, from.start + jump};
        const bool stays = Board{from.side, from.side}.contains(next.start);
        ++(stays ? tally.stays : tally.falls);
        if (stays)
            follow(next, jumps, tally);
    }
}

Tally tallyOf(const Case& from, std::span<const Offset> jumps = knightJumps)
{
    Tally tally;
    follow(from, jumps, tally);
    return tally;
}

double amongLegalMoves(const Case& from)
{
    double sum = 0;
    double legal = 0;
    for (const Offset jump : knightJumps) {
        if (from.moves > 0 && Board{from.side, from.side}.contains(from.start + jump)) {
            sum += amongLegalMoves({from.side, from.moves - 1, from.start + jump});
            ++legal;
        }
    }
    return from.moves == 0 ? 1 : legal == 0 ? NAN : sum / legal;
}

/// It tests only the far edges, and −1 is the last place.
double withPythonsIndexes(const Case& from)
{
    double sum = 0;
    for (const Offset jump : knightJumps) {
        const auto [row, column] = from.start + jump;
        if (from.moves > 0 && row < from.side && column < from.side)
            sum += withPythonsIndexes(
                {from.side,
                 from.moves - 1,
                 {(row + 2 * from.side) % from.side, (column + 2 * from.side) % from.side}});
    }
    return from.moves == 0 ? 1 : sum / 8;
}

} // namespace

class TestDiagnosis : public QObject {
    Q_OBJECT

private slots:
    void thePlainTableGivesTheReferenceValues()
    {
        const std::vector<Texts> rows = classicRows();
        for (std::size_t place = 0; place < rows.size(); place += 7) {
            const Texts& row = rows[place];
            const Case each{std::stoi(row[0]), std::stoi(row[1]), {std::stoi(row[2]), std::stoi(row[3])}};
            if (each.side <= 25 && each.moves <= 100)
                VERIFY_CLOSE(Real(chanceOf(each)), parseNumber(row[4]), 1e-12);
        }
    }

    void theTrialGoesFromTheSmallestCaseToTheLargest()
    {
        for (const bool isBrief : {false, true}) {
            const std::vector<Case> cases = classicCases(isBrief);
            QCOMPARE_EQ(cases.front(), (Case{1, 0, {0, 0}}));
            QCOMPARE_EQ(cases.back().side, 25);
            QCOMPARE_EQ(cases.back().moves, 100);
            QVERIFY(
                std::ranges::is_sorted(cases, {}, [](const Case& each) { return each.side + each.moves; }));
        }
    }

    void wrongWaysOfCountingAreToldApart()
    {
        const Solver shareOfMoves = [](const Case& each) {
            return tallyOf(each).stays / (tallyOf(each).stays + tallyOf(each).falls);
        };
        const Solver endings = [](const Case& each) {
            return tallyOf(each).paths / (tallyOf(each).paths + tallyOf(each).falls);
        };
        QCOMPARE_EQ(shareOfMoves({8, 2, {0, 0}}), 7.0 / 12);
        QCOMPARE_EQ(endings({3, 2, {0, 0}}), 4.0 / 22);
        QCOMPARE_EQ(mistakeOf(shareOfMoves), Mistake::ShareOfMoves);
        QCOMPARE_EQ(mistakeOf(endings), Mistake::EqualEndings);
        QCOMPARE_EQ(mistakeOf(withPythonsIndexes), Mistake::NegativeIndex);
        QCOMPARE_EQ(
            mistakeOf([](const Case& each) { return tallyOf(each).paths / std::max(8 * each.moves, 1); }),
            Mistake::WrongPower);
        QCOMPARE_EQ(mistakeOf(amongLegalMoves), Mistake::LegalOnly);
        QCOMPARE_EQ(mistakeOf([](const Case& each) { return 1 - chanceOf(each); }), Mistake::ChanceOfFalling);
        QCOMPARE_EQ(mistakeOf([](const Case& each) { return tallyOf(each).paths; }), Mistake::NotDivided);
        QCOMPARE_EQ(mistakeOf([](const Case& each) { return each.moves == 0 ? 0 : chanceOf(each); }),
                    Mistake::ZeroMovesLose);
    }

    void anySlipInTheListOfMovesIsFound()
    {
        std::mt19937 random(8);
        for (int round = 0; round < 12; ++round) {
            std::array<Offset, 8> jumps = knightJumps;
            const Offset typed{randomBetween(random, -3, 3), randomBetween(random, -3, 3)};
            const Offset meant = std::exchange(jumps.at(random() % 8), typed);
            if (typed == meant)
                continue;
            const Diagnosis found = diagnosisOf([&](const Case& each) {
                                        return tallyOf(each, jumps).paths / std::pow(8, each.moves);
                                    }).value_or(Diagnosis());
            QCOMPARE_EQ(found.missing, std::vector{meant});
            QCOMPARE_EQ(found.surplus, std::vector{typed});
        }
    }

    void twoMistakesAreBothNamed()
    {
        std::array doubled = knightJumps;
        doubled[3] = doubled[5];
        const auto withSlip = [&](const Case& each) {
            return tallyOf(each, doubled).paths / std::pow(8, each.moves);
        };
        const auto named = [](const Solver& solver) {
            std::set<Mistake> mistakes;
            for (const Diagnosis& each : findingsOf(solver).mistakes)
                mistakes.insert(each.mistake);
            return mistakes;
        };
        using enum Mistake;
        QCOMPARE_EQ(named([&](const Case& each) { return each.moves == 0 ? 0 : withSlip(each); }),
                    (std::set{WrongMove, ZeroMovesLose}));
        QCOMPARE_EQ(named([&](const Case& each) {
                        return withSlip({each.side, each.moves + 1, each.start});
                    }),
                    (std::set{WrongMove, MoveTooMany}));
        QCOMPARE_EQ(named([&](const Case& each) { return tallyOf(each, doubled).paths; }),
                    (std::set{WrongMove, NotDivided}));
        // The second mistake is no known one, and shows only after three moves.
        const Solver odd = [&](const Case& each) { return withSlip(each) * (each.moves > 2 ? 0.7 : 1); };
        QCOMPARE_EQ(named(odd), std::set{WrongMove});
        QVERIFY(!findingsOf(odd).areComplete);
    }

    void theTrialReachesIntoEveryPartOfTheRange()
    {
        const std::vector<Case> cases = classicCases(false);
        const auto tries = [&](const std::function<bool(const Case&)>& isInPart) {
            return std::ranges::any_of(cases, [&](const Case& each) {
                return isInPart(each) && chanceOf(each) > 2 * judgesTolerance;
            });
        };
        for (int side = 3; side <= 25; ++side)
            QVERIFY(tries([side](const Case& each) {
                return each.side == side && each.moves > 0 && each.start.column > side / 2;
            }));
        for (int least = 0; least <= 88; ++least)
            QVERIFY2(
                tries([least](const Case& each) { return each.moves >= least && each.moves <= least + 12; }),
                std::to_string(least).c_str());
    }

    void whatNoModelGivesIsNotNamed()
    {
        QVERIFY(findingsOf(chanceOf).mistakes.empty());
        QVERIFY(findingsOf([](const Case&) { return 1; }).mistakes.empty());
        QVERIFY(findingsOf([](const Case&) { return 0; }).mistakes.empty());
        QVERIFY(findingsOf([](const Case& each) { return each.moves == 0 ? 1 : 0; }).mistakes.empty());
        QVERIFY(findingsOf([](const Case& each) {
                    return std::round(chanceOf(each) * 100) / 100;
                }).mistakes.empty());
        // Wrong from where 32 bits overflow, but not in that way.
        QVERIFY(
            findingsOf([](const Case& each) { return pathsOf(each) < 2147483648.0 ? chanceOf(each) : 0; }, 32)
                .mistakes.empty());
        // One answer that does not fit is enough.
        const Solver oneMore = [](const Case& each) {
            return chanceOf({each.side, each.moves + 1, each.start});
        };
        QCOMPARE_EQ(mistakeOf(oneMore), Mistake::MoveTooMany);
        QVERIFY(!mistakeOf([&](const Case& each) {
            return each == Case{4, 3, {1, 2}} ? 0.5 : oneMore(each);
        }));
    }
};

QTEST_APPLESS_MAIN(TestDiagnosis)
#include "test_diagnosis.moc"
