#include "core/numbers/decimal.h"
#include "core/scenario/move_notation.h"
#include "tests/support/checks.h"

#include <array>
#include <charconv>
#include <random>

using namespace knightfall;
using namespace knightfall::testing;

class TestScenario : public QObject {
    Q_OBJECT

private slots:
    void aDecimalIsReadWholeOrNotAtAll()
    {
        for (const auto& [text, value] : {std::pair("0.1", 0.1),
                                          {"-1.25e+3", -1250},
                                          {".5", 0.5},
                                          {"7.", 7},
                                          {"25E-2", 0.25},
                                          {"0.0", 0}}) {
            const std::string typed = text;
            QVERIFY2(parseDecimal("x", typed) == value, typed.c_str());
        }
        for (const char* text : {"", ".", "-", "1e", "e1", "1.2.3", "0x10", "inf", "1 2", ".-1", "1e999",
                                 "1e-999", "1e99999999999", "1,000", "0,5", "1/2", "5%"})
            VERIFY_CONTAINS(refusalOf([&] { std::ignore = parseDecimal("--speed", text); }), "--speed '");
    }

    void aDecimalBecomesTheNearestDouble()
    {
        // Halfway between two doubles, the even one is taken.
        QCOMPARE_EQ(parseDecimal("x", "9007199254740993"), 9007199254740992.0);
        QCOMPARE_EQ(parseDecimal("x", "9007199254740995"), 9007199254740996.0);
        std::mt19937_64 random(3);
        for (int round = 0; round < 2000; ++round) {
            const auto shift = random() % 64;
            std::string text = std::to_string(random() >> shift);
            text += 'e' + std::to_string(static_cast<int>(random() % 580) - 300);
            QVERIFY2(parseDecimal("x", text) == std::stod(text), text.c_str());
        }
    }

    void chancesAreReadAsPythonPrintsThem()
    {
        std::mt19937 random(4);
        const auto printed = [](double value) {
            std::array<char, 32> text{};
            return std::string(
                text.data(),
                std::to_chars(text.data(), text.data() + text.size(), value, std::chars_format::general).ptr);
        };
        for (int round = 0; round < 500; ++round) {
            const double left = round == 0 ? 0.0001326963906581741
                                           : std::pow(10, std::uniform_real_distribution(-5.0, -0.5)(random));
            const std::vector<std::string> texts{"left:" + printed(left), "right:" + printed(1 - left)};
            WeightReview review(WeightReview::Source::Options);
            const Scenario scenario{.steps = parseSteps("--step", texts, review)};
            const std::vector<WeightedMove> moves = movesOf(scenario);
            VERIFY_CLOSE(
                Real(static_cast<double>(moves.front().weight) / static_cast<double>(totalWeight(moves))),
                mpf_class(left), 1e-12);
            QVERIFY(review.notes().empty());
            for (const Step& step : scenario.steps)
                QCOMPARE_EQ(parseStep("step", toText(step)), step);
        }
        QCOMPARE_EQ(parseStep("step", "up:1e-18"), (Step{-1, 0, 1, 1'000'000'000'000'000'000}));
        VERIFY_CONTAINS(refusalOf([] { std::ignore = parseStep("step", "up:1.2345678901234567e-12"); }),
                        "too many digits");
    }

    void aListOfStepsIsNeverAmbiguous()
    {
        WeightReview review(WeightReview::Source::Options);
        const auto steps = [&](const std::vector<std::string>& texts) {
            return parseSteps("--step", texts, review);
        };
        VERIFY_CONTAINS(refusalOf([&] { steps({"right:0.6", "left"}); }), "--step 'left' needs a weight");
        VERIFY_CONTAINS(refusalOf([&] { steps({"left", "right:2/3"}); }), "--step 'left' needs a weight");
        steps({"right:3", "left"});
        steps({"right:60%", "left:2/5"});
        QVERIFY(review.notes().empty());
        steps({"right:1.2", "left:0.6"});
        QCOMPARE_EQ(review.notes().at(0),
                    "--step: the weights add up to 1.8, not 1, so the chances are right 0.6667; left 0.3333");
        QCOMPARE_EQ(toText(parseStep("step", "left")), "left:1");
        QCOMPARE_EQ(refusalOf([&] {
                        validate({.steps = steps({"right", "0,1"})});
                    }),
                    "move right is given twice; no two moves of a piece can be the same");
    }

    void realsReachFarBelowADouble()
    {
        const Real tiny(1, -5000);
        QCOMPARE_EQ(tiny.toDouble(), 0.0);
        QCOMPARE_EQ(tiny + tiny, Real(1, -4999));
        QCOMPARE_EQ(Real(3, -5000) - tiny, Real(2, -5000));
        QCOMPARE_EQ(tiny * tiny / tiny, tiny);
        QCOMPARE_EQ(Real(9, -5000).sqrt(), Real(3, -2500));
        QCOMPARE_EQ(Real(8, -5001).sqrt(), Real(2, -2500));
        QCOMPARE_LT(Real(), tiny);
        QCOMPARE_LT(tiny, Real(1, -4999));
        QVERIFY((tiny - Real(1.0)).isZero());
        QCOMPARE_LT(std::abs(tiny.log10() + 1505.149978319906), 1e-11);
    }

    void realsAreWrittenWithoutTrailingZeros()
    {
        QCOMPARE_EQ(toText(Real()), "0");
        QCOMPARE_EQ(toText(Real(1.0)), "1");
        QCOMPARE_EQ(toText(Real(0.0625)), "0.0625");
        QCOMPARE_EQ(toText(Real(1200.0)), "1200");
        QCOMPARE_EQ(toText(Real(0.00012)), "0.00012");
        QCOMPARE_EQ(toText(Real(1.5e-7)), "1.5e-7");
        QCOMPARE_EQ(toText(Real(2.0 / 3)), "0.666666666666667");
        QCOMPARE_EQ(toText(Real(1, -1074)), "4.94065645841247e-324");
        QCOMPARE_EQ(toText(Real(1, -16382), 17), "3.3621031431120935e-4932");
    }

    void squaresHaveTwoNames()
    {
        QCOMPARE_EQ(parseSquare("start", "e4", {8, 8}), (Square{4, 4}));
        QCOMPARE_EQ(parseSquare("start", " A1 ", {5, 12}), (Square{4, 0}));
        QCOMPARE_EQ(parseSquare("start", "2, 11", {5, 12}), (Square{2, 11}));
        QCOMPARE_EQ(chessName({0, 25}, {30, 26}), "z30");
        QCOMPARE_EQ(chessName({0, 0}, {8, 27}), "");
    }

    void namesAndNumbersAreReadAsPeopleTypeThem()
    {
        QCOMPARE_EQ(parseBoard("board", "5X12"), (Board{5, 12}));
        QCOMPARE_EQ(parseBoard("board", "5 × 12"), (Board{5, 12}));
        QCOMPARE_EQ(parsePiece("piece", "Knight"), Piece::leaper(2, 1));
        QCOMPARE_EQ(parsePiece("piece", "3,1"), parsePiece("piece", "CAMEL"));
        QCOMPARE_EQ(parseWhole("n", "+8.0", 1, 9), 8);
        QCOMPARE_EQ(parseWhole("n", "1.2E+01", 1, 99), 12);
        QCOMPARE_EQ(parseWhole("k", "1e6", 1, 1'000'000), 1'000'000);
        QCOMPARE_EQ(parseWhole("n", "008", 1, 9), 8);
    }

    void badWordsAreRefusedByName()
    {
        const auto whole = [](const char* text) {
            return refusalOf([&] { std::ignore = parseWhole("k", text, 0, 5000); });
        };
        QCOMPARE_EQ(whole("2.5"), "k '2.5' is not a plain whole number; use 0 to 5000");
        QCOMPARE_EQ(whole("-1"), "k '-1' is too small; use 0 to 5000");
        VERIFY_CONTAINS(whole("99999999999999999999999"), "too large");
        VERIFY_CONTAINS(whole("a\nb"), "'a?b'");
        for (const char* text :
             {"", "1.000", "1.25e1", "1e-1", "1e", "1.x5e2", "0x10", "--1", ".", ".000", "1 2"})
            VERIFY_CONTAINS(whole(text), "not a plain whole number");

        const auto square = [](const char* text, Board board) {
            return refusalOf([&] { std::ignore = parseSquare("start", text, board); });
        };
        QCOMPARE_EQ(square("i1", {8, 8}), "start 'i1' is off the 8x8 board; use a1 to h8");
        QCOMPARE_EQ(square("8,0", {8, 8}), "start '8,0' is off the 8x8 board; use 0,0 to 7,7");
        VERIFY_CONTAINS(square("a99999999999999999999", {8, 8}), "is off the");
        VERIFY_CONTAINS(square("e4", {30, 30}), "at most 26 columns");
    }

    void aScenarioIsCheckedWhole()
    {
        const auto problem = [](const Scenario& scenario) { return refusalOf([&] { validate(scenario); }); };
        QCOMPARE_EQ(problem({{2048, 2048}, 11'920}), "(not refused)");
        VERIFY_CONTAINS(problem({{2048, 2048}, 11'921}), "limit of 5e10");
        VERIFY_CONTAINS(problem({{0, 8}}), "from 1 to 2048");
        VERIFY_CONTAINS(problem({{8, 2049}}), "from 1 to 2048");
        VERIFY_CONTAINS(problem({.moves = -1}), "moves -1");
        VERIFY_CONTAINS(problem({.moves = 1'000'001}), "0 to 1000000");
        VERIFY_CONTAINS(problem({.start = {8, 0}}), "start 8,0 is off");
        VERIFY_CONTAINS(problem({.piece = Piece::leaper(0, 0)}), "not a leap");
        VERIFY_CONTAINS(problem({.piece = Piece::leaper(1, 9)}), "not a leap");
        VERIFY_CONTAINS(problem({.piece = Piece::rook()}), "'legal' only");
        VERIFY_CONTAINS(problem({.board = {65, 8}, .piece = Piece::rook(), .edge = EdgeRule::Legal}),
                        "up to 64");
        VERIFY_CONTAINS(problem({.holes = {{4, 4}}}), "on the start");
        VERIFY_CONTAINS(problem({.holes = {{-1, 4}}}), "hole -1,4 is off");
        VERIFY_CONTAINS(problem({.holes = {{1, 1}}, .goals = {{1, 1}}}), "both a hole and a goal");
    }
};

QTEST_APPLESS_MAIN(TestScenario)
#include "test_scenario.moc"
