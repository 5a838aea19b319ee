// Slides and comparisons: what stands where, and how large.

#include "tests/support/checks.h"
#include "tests/support/frames.h"
#include "tests/support/painted.h"
#include "tests/support/plain_model.h"
#include "ui/method/lesson_sheet.h"
#include "ui/method/table_program.h"
#include "ui/sheets/walk_sheet.h"

#include <QPainter>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

constexpr SheetSize projector{1366, 768};

Pictures pairOf(const Scenario& first, const Scenario& second, int move, const ViewOptions& view = {})
{
    return picturesOf({pictureOf(first, move, view)->frame, pictureOf(second, move, view)->frame}, view,
                      {{first}, {second}});
}

const BoardGeometry& geometryOf(const Sheet& slide, WhichWalk which)
{
    return (which == WhichWalk::Main ? slide.boards().front() : slide.boards().back()).geometry;
}

QColor colorAt(const Sheet& slide, WhichWalk which, Square square)
{
    const QRectF rect = geometryOf(slide, which).rect(square);
    return slide.toImage().pixelColor(
        ((rect.topLeft() * 9 + rect.bottomRight()) / 10 * slide.style().pixelRatio()).toPoint());
}

/// In pixels; 0 if it is not there.
double heightOfText(const Sheet& sheet, const QString& text)
{
    double size = 0;
    for (const DrawnText& drawn : textsOf(sheet))
        size = drawn.text == text ? std::max(size, drawn.size) : size;
    return size * sheet.style().pixelRatio();
}

} // namespace

class TestSlides : public QObject {
    Q_OBJECT

private slots:
    void aSlideHasItsSizeAndKeepsEverythingOnIt()
    {
        std::mt19937 random(31);
        for (int round = 0; round < 80; ++round) {
            const Scenario scenario = randomScenario(random);
            const FailureNote note(scenario);
            const ViewOptions view{.map = static_cast<Map>(round % 2),
                                   .unit = static_cast<Unit>(round / 2 % 4)};
            Scenario other = randomScenario(random);
            other.moves = scenario.moves;
            const Pictures pictures = round % 3 == 0 ? pairOf(scenario, other, scenario.moves, view)
                                                     : Pictures{pictureOf(scenario, scenario.moves, view)};
            const QSize size(200 + static_cast<int>(random() % 700), 100 + static_cast<int>(random() % 700));
            const Sheet slide = walkSheet(
                pictures, {.size = {size.width(), size.height()},
                           .chart = round % 5 < 2,
                           .pin = round % 7 < 3 ? std::optional(Pin{scenario.start}) : std::nullopt});
            QCOMPARE(slide.toImage().size(), size);
            const QRectF page({}, slide.logicalSize());
            for (const WhichWalk which : pictures.walks())
                QVERIFY(page.contains(geometryOf(slide, which).extent()));
            for (const DrawnText& text : textsOf(slide))
                QVERIFY2(page.contains(text.centre), qPrintable(text.text));
        }
    }

    void everyMapAndMoveHasTheSameFrame()
    {
        for (const SheetSize size : {wideSlide, narrowSlide}) {
            const Sheet first = walkSheet({pictureOf({}, 0)}, {size});
            for (const auto& map : mapNames) {
                const Sheet slide = walkSheet({pictureOf({}, 7, {.map = map.value})}, {size});
                // The first has its coordinates on a rim, and the others have theirs within the same frame.
                const QRectF frame = geometryOf(first, WhichWalk::Main).viewport();
                QVERIFY(frame.contains(geometryOf(slide, WhichWalk::Main).viewport()));
                QCOMPARE(geometryOf(slide, WhichWalk::Main).viewport().right(), frame.right());
                QVERIFY(geometryOf(slide, WhichWalk::Main).extent().height() >
                        0.6 * slide.logicalSize().height());
            }
        }
    }

    void theAnswerAndTheSumAreLargeOnAProjector()
    {
        for (const SheetSize size : {projector, SheetSize{1024, 768}}) {
            // Two of the eight moves from a1 stay on the board, and each has one of its own back.
            const Sheet slide =
                walkSheet({pictureOf({.start = {7, 0}}, 2)}, {.size = size, .pin = Pin{{7, 0}}});
            QVERIFY(heightOfText(slide, "18.75%") >= 28);
            QVERIFY(heightOfText(slide, "÷ 8") >= 28);
            VERIFY_CONTAINS(allTextOf(slide), "( 12.5% b3 + 12.5% c2 ) ÷ 8 = 3.13% a1");
        }
        const Scenario queen{.piece = Piece::queen(), .edge = EdgeRule::Legal};
        const Sheet crowded = walkSheet({pictureOf(queen, 3)}, {.size = projector, .pin = Pin{{3, 3}}});
        QCOMPARE_GE(heightOfText(crowded, "…"), 28);
        QCOMPARE_GE(heightOfText(crowded, "="), 28);
    }

    void aSumWithASharedFactorStaysOnTheSlide()
    {
        for (const SheetSize size : {projector, SheetSize{1024, 768}}) {
            const Sheet slide = walkSheet({pictureOf({.moves = 40, .start = {7, 0}}, 40)},
                                          {.size = size, .pin = Pin{{3, 4}}});
            const std::vector<DrawnText> texts = textsOf(slide);
            const auto divisor = std::ranges::find(texts, QString("÷ 8"), &DrawnText::text);
            QCOMPARE_NE(divisor, texts.end());
            QCOMPARE_LT(divisor->centre.x() + divisor->size, slide.logicalSize().width());
            QVERIFY(heightOfText(slide, "÷ 8") >= 28);
        }
    }

    void theMethodsSumIsLargeOnAProjector()
    {
        // The centre is fed by eight squares, which makes the longest sum.
        for (const int side : {5, 8, 25}) {
            const Square centre{side / 2, side / 2};
            const TableTrace trace({side, 100, centre}, Form::Pull);
            const auto program = std::make_shared<TableProgram>(Form::Pull);
            program->run(trace.problem());
            for (const int move : {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 20, 50, 100}) {
                program->goTo(trace.stepFilling(move, centre));
                const Sheet slide = lessonSheet(program, allLanguages().front(), {projector});
                QVERIFY2(heightOfText(slide, ") ÷ 8") >= 28,
                         qPrintable(QString("side %1, move %2").arg(side).arg(move)));
            }
        }
    }

    void aHiddenAnswerIsNowhereOnTheSlide()
    {
        const Scenario textbook{{3, 3}, 2, {0, 0}};
        for (const Map map : {Map::Position, Map::Survival}) {
            const Pictures pictures{pictureOf({.start = {7, 1}}, 1, {.map = map, .unit = Unit::Decimal})};
            const Sheet hidden = walkSheet(pictures, {.size = projector, .chart = true, .hidesAnswer = true});
            const QString start =
                textIn(textsOf(hidden), geometryOf(hidden, WhichWalk::Main).rect(Square{7, 1}));
            QCOMPARE(start, map == Map::Survival ? "?" : "");
            QCOMPARE_LT(heightOfText(hidden, "0.375"), 28);
            QVERIFY(!allTextOf(hidden).contains("3/8"));
            QVERIFY(!allTextOf(hidden).contains("Lost in each move"));
            QVERIFY(!allTextOf(hidden).contains("0.625"));
            QVERIFY(heightOfText(walkSheet(pictures, {projector}), "0.375") >= 28);
        }
        const Sheet sum =
            walkSheet({pictureOf(textbook, 2)}, {.size = projector, .pin = Pin{{0, 0}}, .hidesAnswer = true});
        VERIFY_CONTAINS(allTextOf(sum), "÷ 8 = ?");
        QVERIFY(!allTextOf(sum).contains("3.13"));
        QVERIFY(!allTextOf(sum).contains("6.25"));
    }

    void twoBoardsShareOneColourScale()
    {
        // After one move, each destination has an eighth from either start, though the totals are 1/4 and 1.
        const Sheet slide = walkSheet(pairOf({.start = {7, 0}}, {}, 1), {.size = projector, .chart = true});
        QCOMPARE(colorAt(slide, WhichWalk::Main, {5, 1}), colorAt(slide, WhichWalk::Kept, {2, 3}));
        QCOMPARE_GE(heightOfText(slide, "25%"), 28);
        QCOMPARE_GE(heightOfText(slide, "100%"), 28);
        VERIFY_CONTAINS(allTextOf(slide), "A Knight on 8×8 from a1");
        VERIFY_CONTAINS(allTextOf(slide), "B Knight on 8×8 from e4");
        QCOMPARE(allTextOf(slide).count("standing there"), 1);

        // One path is one colour, although it is an eighth of a knight's and a quarter of a wazir's.
        const Sheet paths =
            walkSheet(pairOf({}, {.piece = Piece::leaper(0, 1)}, 1, {.unit = Unit::Paths}), {projector});
        QCOMPARE(colorAt(paths, WhichWalk::Main, {2, 3}), colorAt(paths, WhichWalk::Kept, {3, 4}));
    }

    void anEighthIsNotRoundedOnTwoSmallBoards()
    {
        const Sheet slide = walkSheet(pairOf({.start = {7, 0}}, {}, 1), {wideSlide});
        const std::vector<DrawnText> texts = textsOf(slide);
        QCOMPARE(textIn(texts, geometryOf(slide, WhichWalk::Main).rect(Square{5, 1})), "12.5%");
        QCOMPARE(textIn(texts, geometryOf(slide, WhichWalk::Kept).rect(Square{2, 3})), "12.5%");
    }

    void twoWalksOfOneNameAreToldApart()
    {
        const Sheet slide =
            walkSheet(pairOf({}, {.edge = EdgeRule::Wrap, .goals = {{0, 0}}}, 2), {wideSlide});
        VERIFY_CONTAINS(allTextOf(slide), "from e4, falls off");
        VERIFY_CONTAINS(allTextOf(slide), "from e4, wraps round, goals: 1");
    }
};

QTEST_MAIN(TestSlides)
#include "test_slides.moc"
