// The board empties, and what has fallen piles up along its edge.

#include "tests/support/checks.h"
#include "tests/support/frames.h"
#include "tests/support/painted.h"
#include "tests/support/plain_model.h"
#include "ui/paint/board_painter.h"
#include "ui/paint/key_painter.h"
#include "ui/paint/pile_painter.h"

using namespace knightfall;
using namespace knightfall::testing;

namespace {

/// How far the board's squares are from white, in all.
int inkOn(const PaintedBoard& painted)
{
    int ink = 0;
    forEachSquare(painted.geometry.visible(),
                  [&](Square square) { ink += 255 - qGray(painted.colorAt(square).rgb()); });
    return ink;
}

int inkOn(const Scenario& scenario, int move)
{
    return inkOn(PaintedBoard(pictureOf(scenario, move)));
}

/// The piles by the definition, from the plain model's landings.
std::map<std::pair<Edge, Square>, mpq_class> plainPiles(const Scenario& scenario)
{
    const auto [rows, columns] = scenario.board;
    std::map<std::pair<Edge, Square>, mpq_class> piles;
    for (const auto& [square, mass] : plainWalk(scenario).taken) {
        std::vector<Edge> edges;
        if (square.row < 0 || square.row >= rows)
            edges.push_back(square.row < 0 ? Edge::Top : Edge::Bottom);
        if (square.column < 0 || square.column >= columns)
            edges.push_back(square.column < 0 ? Edge::Left : Edge::Right);
        const Square nearest{std::clamp(square.row, 0, rows - 1), std::clamp(square.column, 0, columns - 1)};
        for (const Edge edge : edges)
            piles[{edge, nearest}] += mass / static_cast<int>(edges.size());
    }
    std::erase_if(piles, [](const auto& pile) { return pile.second == 0; });
    return piles;
}

/// How many pixels of that colour lie beneath a square of the bottom row, near its left side.
int lengthBeneath(const PaintedBoard& painted, Square square, const QColor& color)
{
    const QRectF rect = painted.geometry.rect(square);
    int length = 0;
    for (int y = qRound(rect.bottom()); y < painted.geometry.extent().bottom(); ++y)
        length += painted.image.pixelColor(qRound(rect.left() + rect.width() * 0.12), y) == color ? 1 : 0;
    return length;
}

} // namespace

class TestDrain : public QObject {
    Q_OBJECT

private slots:
    void theBoardLosesMostOfItsInk()
    {
        QVERIFY(inkOn({}, 20) <= 0.4 * inkOn({}, 4));
        const Scenario large{.board = {25, 25}, .moves = 100, .start = {12, 12}};
        QVERIFY(inkOn(large, 100) <= 0.4 * inkOn(large, 30));
    }

    void betweenTwoMovesTheBoardKeepsItsInk()
    {
        for (const Scenario& scenario :
             {Scenario(), Scenario{.start = {7, 0}}, Scenario{{25, 25}, 20, {12, 12}}}) {
            for (const int move : {1, 2, 4, 11, 20}) {
                const SharedPicture picture = pictureOf(scenario, move);
                const int paler = std::min(inkOn(scenario, move - 1), inkOn(scenario, move));
                for (const double arrived : {0.1, 0.3, 0.5, 0.7, 0.9}) {
                    const PaintedBoard painted(picture, 1,
                                               [arrived](QPainter& painter, BoardContext context) {
                                                   context.arrived = arrived;
                                                   paintBetweenMoves(painter, context, ColourKeys::Shown);
                                               });
                    QVERIFY(inkOn(painted) >= 0.7 * paler);
                    VERIFY_CONTAINS(textIn(painted.texts, {0, 0, 800, 640}), "Between moves");
                }
            }
        }
    }

    void whatFallsEntersThePileThatTakesIt()
    {
        const SharedPicture picture = pictureOf({}, 4);
        const Style style({}, 1);
        const BoardGeometry geometry = layOutBoard({0, 0, 800, 640}, *picture, 1);
        const QPointF foot = footOfPileFor({*picture, style, geometry}, {9, 3});
        QCOMPARE(foot.x(), geometry.rect(Square{7, 3}).center().x());
        QVERIFY(foot.y() > geometry.rect(Square{7, 3}).bottom());
        QVERIFY(geometry.extent().contains(foot));
    }

    void aColourMeansOneChanceAtEveryMoveAndFromEveryStart()
    {
        const Real chance(0.0125);
        for (const Square start : {Square{4, 4}, Square{7, 0}}) {
            // The bar ends at 5%, and a quarter of that is half way up.
            for (const int move : {0, 4, 20})
                QCOMPARE(pictureOf({.start = start}, move)->heatmap.range.place(chance), 0.5);
        }
        VERIFY_CONTAINS(textIn(PaintedBoard(pictureOf({}, 4)).texts, {0, 0, 800, 640}), "5% or more");
        const auto onLogScale = [&](int move) {
            return pictureOf({}, move, {.scale = Scale::Log})->heatmap.range.place(chance);
        };
        QCOMPARE(onLogScale(5), onLogScale(19));
    }

    void theColoursFitTheMoveWhereNoFixedScaleWouldShowMuch()
    {
        for (const SharedPicture& picture :
             {pictureOf({}, 5, {.scale = Scale::Move}), pictureOf({}, 5, {.ask = Ask::GivenSurvival}),
              pictureOf({.edge = EdgeRule::Wrap}, 5), pictureOf({.endless = true}, 5),
              pictureOf({{1001, 1001}, 20, {500, 500}}, 5)})
            QCOMPARE(picture->heatmap.range.place(picture->heatmap.field->peak()), 1.0);
    }

    void theRowsOfATriangleShareOneScale()
    {
        const auto placeAt = [](int move) {
            return pictureOf(drunkard, move)->heatmap.range.place(Real(0.25));
        };
        QCOMPARE(placeAt(1), 0.5);
        QCOMPARE(placeAt(6), 0.5);
    }

    void aPileIsWhatHasLandedNearestToIt()
    {
        std::mt19937 random(20);
        int seen = 0;
        for (int round = 0; round < 300; ++round) {
            const Scenario scenario = randomWalkOnAGrid(random);
            const FailureNote note(scenario);
            const SharedPicture picture = pictureOf(scenario, scenario.moves);
            const auto expected = plainPiles(scenario);
            QCOMPARE(picture->frame.piles->size(), expected.size());
            for (const Pile& pile : *picture->frame.piles) {
                const mpq_class& mass = expected.at({pile.edge, pile.square});
                VERIFY_CLOSE(pile.mass, mpf_class(mass), 1e-12);
                QVERIFY(picture->amountOf(pile).exact.value().reduced() == mass);
                ++seen;
            }
        }
        QVERIFY(seen > 300);
    }

    void pilesGrowOnOneScaleWithThisMoveAtTheTip()
    {
        const Colors colors = Style({}, 1).colors();
        const auto massAt = [](int move) {
            return plainPiles({.moves = move}).at({Edge::Bottom, {7, 4}}).get_d();
        };
        const PaintedBoard early(pictureOf({}, 4));
        const double pixels =
            lengthBeneath(PaintedBoard(pictureOf({}, 20)), {7, 4}, colors.lostEarlier) / massAt(19);
        QVERIFY(pixels * massAt(19) > 40);
        QVERIFY(std::abs(lengthBeneath(early, {7, 4}, colors.lostEarlier) - pixels * massAt(3)) < 2);
        QVERIFY(std::abs(lengthBeneath(early, {7, 4}, colors.lost) - pixels * (massAt(4) - massAt(3))) < 2);
        VERIFY_CONTAINS(textIn(early.texts, {0, 0, 800, 640}),
                        "Lost: 51.71% piled where it fell in this move earlier Tallest pile: " +
                            QString::number(100 * massAt(4), 'f', 2) + '%');
    }

    void aKeyWithoutRoomIsLeftOut()
    {
        const SharedPicture picture = pictureOf({}, 4);
        const Style style({}, 1);
        const BoardGeometry geometry = layOutBoard({0, 0, 800, 640}, *picture, 1);
        const BoardContext context{*picture, style, geometry};
        const auto wordsWithin = [&](double height) {
            const auto paint = [&](QPainter& painter) {
                paintKeys(painter, context, layOutValues(context), {0, 100, keyWidth, height});
            };
            return textIn(textsDrawnBy(paint), {0, 0, 800, 640});
        };
        QVERIFY(wordsWithin(300).startsWith("Chance of standing there Square-root scale"));
        VERIFY_CONTAINS(wordsWithin(300), "out of reach the start Lost: 51.71%");
        QVERIFY(wordsWithin(90).startsWith("Lost: 51.71%"));
        QCOMPARE(wordsWithin(40), "");
    }

    void theKeyNamesLandingsOnlyWhereTheyAreDrawn()
    {
        Scenario line{.board = {1, 12}, .start = {0, 1}, .steps = {{0, -1}, {0, 1}}};
        const auto namesLandings = [&] {
            const PaintedBoard painted(pictureOf(line, 6, {.fold = 4}));
            return textIn(painted.texts, painted.image.rect()).contains("landed there");
        };
        QVERIFY(!namesLandings());
        line.traps = {{0, 4}};
        QVERIFY(namesLandings());
    }

    void aTinyLossIsAHairline()
    {
        // The first of it falls at move 7.
        const PaintedBoard painted(pictureOf({{25, 25}, 7, {12, 12}}, 7));
        const QRectF board = painted.geometry.rect(painted.geometry.visible());
        int coloured = 0;
        for (int y = qRound(board.bottom() + painted.geometry.rim().height()) + 1;
             y < painted.geometry.extent().bottom(); ++y)
            coloured += painted.image.pixelColor(qRound(board.center().x()), y) != QColor(Qt::green) ? 1 : 0;
        QVERIFY2(coloured >= 1, qPrintable(QString::number(coloured)));
        QVERIFY2(coloured <= 2, qPrintable(QString::number(coloured)));
    }

    void theTwoOrangesDifferInLightness()
    {
        for (const auto& palette : paletteNames) {
            for (const Theme theme : {Theme::Light, Theme::Dark}) {
                const Colors colors = Style({.palette = palette.value, .theme = theme}, 1).colors();
                QVERIFY(contrastOf(colors.lost, colors.lostEarlier) > 2.2);
                QVERIFY(contrastOf(colors.lost, colors.paper) >= 4.5);
            }
        }
    }

    void aSmallValueIsWrittenInFullWhileThatFits()
    {
        const Scenario corner{.start = {7, 0}};
        QCOMPARE(PaintedBoard(pictureOf(corner, 20)).textAt({3, 4}),
                 QString::number(100 * plainWalk(corner).standing[{3, 4}].get_d(), 'f', 4) + '%');
    }

    void aTinyValueHasItsOwnPowerOfTen()
    {
        const Scenario scenario{.moves = 60};
        const PaintedBoard painted(pictureOf(scenario, 60));
        PlainLayer expected = plainWalk(scenario);
        for (const Square square : {Square{0, 0}, Square{3, 3}}) {
            const QStringList parts =
                QString::number(100 * expected.standing[square].get_d(), 'e', 1).split("e-0");
            QCOMPARE(painted.textAt(square),
                     parts.front() + " × 10⁻" + QString("⁰¹²³⁴⁵⁶⁷⁸⁹").at(parts.back().toInt()) + " %");
        }
    }

    void aKeyOfFractionsHasOnlySimpleOnes()
    {
        static const QRegularExpression awkward(R"( [2-9]/\d\d)");
        for (const Scale scale : {Scale::Fade, Scale::Move}) {
            for (int move = 1; move < 6; ++move) {
                const SharedPicture picture = pictureOf({}, move, {.scale = scale, .unit = Unit::Fraction});
                const PaintedBoard painted(picture);
                const QString key = textIn(painted.texts, keyArea({*picture, Style({}, 1), painted.geometry}))
                                        .section("Lost", 0, 0);
                QVERIFY2(key.contains(" 1/"), qPrintable(key));
                QVERIFY2(!key.contains(awkward), qPrintable(key));
            }
        }
    }
};

QTEST_MAIN(TestDrain)
#include "test_drain.moc"
