#include "core/cases/classic.h"
#include "core/method/arithmetic.h"
#include "core/method/call_tree.h"
#include "core/method/cost.h"
#include "core/method/practice.h"
#include "tests/support/checks.h"
#include "tests/support/plain_model.h"

#include <knightfall/walk.h>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

Case randomCase(std::mt19937& random, int mostSide, int mostMoves)
{
    const int side = randomBetween(random, 1, mostSide);
    return {side,
            randomBetween(random, 0, mostMoves),
            {randomBetween(random, 0, side - 1), randomBetween(random, 0, side - 1)}};
}

/// The recursion as a learner writes it, with a note of all that happens.
struct RealRecursion {
    struct Event {
        CallStep step;
        Call::Kind kind;
        long paths;
        long calls;
        std::size_t memoSize;
    };

    int side;
    bool usesMemo;
    std::map<std::pair<int, Square>, long> memo{};
    std::vector<Event> events{};
    std::vector<int> jumps{};
    long calls = 0;

    long survive(int left, Square square)
    {
        ++calls;
        const auto note = [&](Call::Kind kind, long paths, bool returning = false) {
            events.push_back({{jumps, returning}, kind, paths, calls, memo.size()});
            return paths;
        };
        if (!Board{side, side}.contains(square))
            return note(Call::Kind::Fall, 0);
        if (left == 0)
            return note(Call::Kind::Base, 1);
        if (usesMemo && memo.contains({left, square}))
            return note(Call::Kind::MemoHit, memo[{left, square}]);
        const std::size_t opening = events.size();
        long sum = note(Call::Kind::Opened, 0);
        for (int jump = 0; const Offset offset : knightJumps) {
            jumps.push_back(jump++);
            sum += survive(left - 1, square + offset);
            jumps.pop_back();
        }
        events[opening].paths = memo[{left, square}] = sum;
        return note(Call::Kind::Opened, sum, true);
    }
};

} // namespace

class TestTraces : public QObject {
    Q_OBJECT

private slots:
    void theTablesAreThoseOfTheKernel()
    {
        std::mt19937 random(11);
        for (int round = 0; round < 12; ++round) {
            const Case each = round == 0 ? Case{25, 100, {3, 20}} : randomCase(random, 12, 30);
            const Scenario scenario = each.scenario();
            const FailureNote note(scenario);
            const TableTrace trace(each, Form::Pull);
            const TableTrace backward(each, Form::Backward);
            Walk walk(scenario);
            while (walk.step()) {
                const Layer layer = walk.layer();
                const Square square{walk.move() % each.side, walk.move() / 2 % each.side};
                const mpf_class sequences(mpz_class(1) << (3 * static_cast<unsigned>(walk.move())), 512);
                VERIFY_CLOSE(layer.at(square), mpf_class(trace.paths(walk.move())[square] / sequences),
                             1e-13);
                VERIFY_CLOSE(layer.totals().onBoard, mpf_class(trace.total(walk.move()) / sequences), 1e-13);
                QCOMPARE_EQ(backward.total(walk.move()), trace.total(walk.move()));
                const TableStep step = trace.step(trace.stepFilling(walk.move(), square));
                QCOMPARE_EQ(step.kind, TableStep::Kind::Fill);
                QCOMPARE_EQ(step.move, walk.move());
                QCOMPARE_EQ(step.square, square);
            }
        }
    }

    void aPushHoldsWhatARealOneDoesAfterEachSquare()
    {
        std::mt19937 random(21);
        for (int round = 0; round < 12; ++round) {
            const Case each = randomCase(random, 6, 5);
            const TableTrace trace(each, Form::Push);
            std::map<Square, long> before{{each.start, 1}};
            for (int move = 1; move <= each.moves; ++move) {
                std::map<Square, long> after;
                for (const Square square : squaresOf(each.side)) {
                    for (const Offset jump : knightJumps)
                        after[square + jump] += before[square];
                    const int number = trace.stepFilling(move, square);

                    for (const Square target : squaresOf(each.side))
                        QCOMPARE_EQ(trace.pathsAfter(number, move, target), mpz_class(after[target]));
                }
                before = after;
            }
        }
    }

    void withoutAMemoTheVisitsAndTheRepeatsAreThoseOfARealRecursion()
    {
        std::mt19937 random(22);
        for (int round = 0; round < 20; ++round) {
            const Case each = randomCase(random, 5, 4);
            RealRecursion real{each.side, false};
            real.survive(each.moves, each.start);
            const CallTree tree(each, Memo::Off);
            const CallTree withMemo(each, Memo::On);
            RealRecursion remembering{each.side, true};
            remembering.survive(each.moves, each.start);
            const auto depthOf = [](const RealRecursion::Event& event) {
                return event.step.jumps.size() + 1;
            };
            QCOMPARE_EQ(costOf(Form::EveryPath, each).steps, static_cast<double>(real.calls));
            QCOMPARE_EQ(costOf(Form::EveryPath, each).held,
                        static_cast<double>(depthOf(std::ranges::max(real.events, {}, depthOf))));
            QCOMPARE_EQ(costOf(Form::Memo, each).steps, static_cast<double>(remembering.calls));
            QCOMPARE_EQ(costOf(Form::Memo, each).held, static_cast<double>(remembering.memo.size()));
            ChanceTable visits(each.side);
            std::set<std::pair<int, Square>> opened;
            for (const RealRecursion::Event& event : real.events) {
                const Call call = tree.stack(event.step).back();
                if (!event.step.returning && call.kind != Call::Kind::Fall)
                    ++visits[call.square];
                if (!event.step.returning && call.kind == Call::Kind::Opened)
                    QCOMPARE_EQ(withMemo.meetsTheMemo(event.step.jumps),
                                !opened.emplace(call.movesLeft, call.square).second);
                QCOMPARE_EQ(tree.visits(event.step).values(), visits.values());
            }
        }
    }

    void eachQuestionOfPracticeHasItsOwnAnswer()
    {
        // After one move, (1, 2) holds 1/8, and six of its jumps fall. From the corner, 1/16 survives two
        // moves.
        const Case textbook{3, 2, {0, 0}};
        const auto isRight = [&](Form form, int asked, Square square, std::string_view answer) {
            return mark(quizFor(form, asked), TableTrace(textbook, form), {TableStep::Kind::Fill, 2, square},
                        {}, readArithmetic(answer).value_or(TypedNumber()))
                       .value == Marking::Value::Right;
        };
        QVERIFY(isRight(Form::Push, 0, {1, 2}, "(1/8)/8"));
        QVERIFY(isRight(Form::Push, 1, {1, 2}, "6"));
        QVERIFY(!isRight(Form::Push, 1, {1, 2}, "2"));
        QVERIFY(isRight(Form::Push, 3, {1, 2}, "6 × 1/64"));
        QVERIFY(isRight(Form::Pull, 3, {0, 0}, "1/8 + 12.5%"));
        QVERIFY(isRight(Form::Backward, 3, {0, 0}, "1 - 1/16"));
        QVERIFY(!isRight(Form::Backward, 3, {0, 0}, "1"));
        for (const std::string_view bad : {"(1/8", "1/8)", "1 +", "()", "1/(1-1)", "2 3"})
            QVERIFY2(!readArithmetic(bad), std::string(bad).c_str());
    }

    void theTreeIsThatOfARealRecursion()
    {
        std::mt19937 random(12);
        for (int round = 0; round < 60; ++round) {
            const Memo memo = round % 2 == 0 ? Memo::On : Memo::Off;
            const Case each = randomCase(random, 7, memo == Memo::On ? 9 : 4);
            const Scenario scenario = each.scenario();
            const FailureNote note(scenario);
            RealRecursion real{each.side, memo == Memo::On};
            real.survive(each.moves, each.start);
            const CallTree tree(each, memo);
            QCOMPARE_EQ(tree.lastStep() + 1, real.events.size());
            QCOMPARE_EQ(tree.callsUnder(tree.root()), real.calls);
            for (long number = 0; const auto& [step, kind, paths, calls, memoSize] : real.events) {
                const Call call = tree.stack(step).back();
                QCOMPARE_EQ(tree.step(number), step);
                QCOMPARE_EQ(tree.numberOf(step), number);
                QCOMPARE_EQ(call.kind, kind);
                QCOMPARE_EQ(tree.paths(call), paths);
                QCOMPARE_EQ(tree.callsMade(step), calls);
                if (memo == Memo::On && step.returning)
                    QCOMPARE_EQ(tree.placeInMemo(call.movesLeft, call.square),
                                static_cast<int>(memoSize) - 1);
                ++number;
            }
        }
    }

    void theCallsWithoutAMemoFollowFromPublishedCountsOfPaths()
    {
        // OEIS A025599: each path of fewer than seven moves makes eight calls.
        const CallTree tree({8, 7, {0, 0}}, Memo::Off);
        QCOMPARE_EQ(tree.callsUnder(tree.root()), 1 + 8 * (1 + 2 + 12 + 64 + 404 + 2352 + 14396));

        const CallTree largest({25, 100, {12, 12}}, Memo::Off);
        const mpz_class middle = largest.lastStep() / 3;
        QCOMPARE_GT(middle, mpz_class(1) << 270);
        QCOMPARE_EQ(largest.numberOf(largest.step(middle)), middle);
    }

    void theNearestClassicCaseIsClassic()
    {
        std::mt19937 random(13);
        for (int round = 0; round < 200; ++round) {
            const Scenario nearest = nearestClassic(randomScenario(random)).scenario();
            validate(nearest);
            QVERIFY(asClassic(nearest));
        }
        QCOMPARE_EQ(nearestClassic({{1000, 500}, 1000, {500, 499}}), (Case{25, 100, {12, 24}}));
        QVERIFY(!asClassic({.edge = EdgeRule::Stay}));
        QVERIFY(!asClassic({{26, 26}}));
        QVERIFY(!asClassic({.holes = {{0, 0}}}));
    }

    void practiceTellsWhatWentWrong()
    {
        // The corner of 3×3 gets (1/8 + 1/8) ÷ 8.
        const TableTrace trace({3, 2, {0, 0}}, Form::Pull);
        const auto marked = [&](std::string_view answer, const std::set<Square>& picks = {{1, 2}, {2, 1}}) {
            return mark(Quiz::Result, trace, {TableStep::Kind::Fill, 2, {0, 0}}, picks,
                        readTypedNumber(answer).value_or(TypedNumber()));
        };
        using enum Marking::Value;
        for (const std::string_view right :
             {"2/64", " 1 / 32 ", "0.03125", "0,031", "3.125%", "3.1 %", "3.125E-2", ".0313"})
            QVERIFY2(marked(right).value == Right, std::string(right).c_str());
        QCOMPARE_EQ(marked("1/4").value, NotDivided);
        QCOMPARE_EQ(marked("0.125").value, DividedByCount);
        QCOMPARE_EQ(marked("0.03").value, TooCoarse);
        QCOMPARE_EQ(marked("100/3201").value, Wrong);
        const Marking half = marked("1/64", {{1, 2}, {1, 1}});
        QCOMPARE_EQ(half.value, RightForThePicks);
        QCOMPARE_EQ(half.missed, (std::vector<Square>{{2, 1}}));
        QCOMPARE_EQ(half.strays, (std::vector<Square>{{1, 1}}));
        for (const std::string_view bad :
             {"", "%", "1/0", "1/2/3", "nan", "inf", "1e999", "0x10", "1.2.3", "e4"})
            QVERIFY2(!readTypedNumber(bad), std::string(bad).c_str());
    }
};

QTEST_APPLESS_MAIN(TestTraces)
#include "test_traces.moc"
