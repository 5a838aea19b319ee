#include "tests/support/checks.h"
#include "tests/support/frames.h"
#include "tests/support/painted.h"
#include "tests/support/plain_model.h"
#include "ui/paint/grid_painter.h"
#include "ui/paint/ticks.h"
#include "ui/sheets/walk_sheet.h"

#include <QPainter>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

QStringList tickTexts(const Axis& axis, int most, const NumberFormat& format = {})
{
    QStringList texts;
    for (const Tick& tick : ticksOf(axis, most, format))
        texts.push_back(tick.text);
    return texts;
}

QRectF boardRect(const PaintedBoard& painted)
{
    return painted.geometry.rect(painted.geometry.visible());
}

/// The texts between the board's edge and the gutter's.
QStringList gutterTexts(const PaintedBoard& painted)
{
    QStringList texts;
    for (const DrawnText& drawn : painted.texts) {
        if (painted.geometry.extent().contains(drawn.centre) && !boardRect(painted).contains(drawn.centre))
            texts.push_back(drawn.text);
    }
    return texts;
}

QString allText(const PaintedBoard& painted)
{
    return textIn(painted.texts, {0, 0, 800, 640});
}

} // namespace

class TestPaint : public QObject {
    Q_OBJECT

private slots:
    void theIndexesOfATinyGridStayApart()
    {
        for (const double cell : {2.0, 3.0, 5.0, 17.0, 18.0}) {
            const Grid grid{Board{25, 25}, {40, 40}, {cell, cell}};
            std::vector<DrawnText> above =
                textsDrawnBy([&](QPainter& painter) { paintIndexes(painter, grid, Style({}, 1)); });
            std::erase_if(above, [](const DrawnText& text) { return text.centre.y() > 37; });
            QVERIFY(above.size() >= 3);
            for (std::size_t index = 1; index < above.size(); ++index)
                QVERIFY(above[index].centre.x() - above[index - 1].centre.x() >= 16);
        }
    }

    void palettesEndInTheirPublishedColours()
    {
        QCOMPARE(Style({.palette = Palette::Viridis}, 1).heat(0), qRgb(0x44, 0x01, 0x54));
        QCOMPARE(Style({.palette = Palette::Viridis}, 1).heat(1), qRgb(0xFD, 0xE7, 0x25));
        QCOMPARE(Style({.palette = Palette::Magma}, 1).heat(1), qRgb(0xFC, 0xFD, 0xBF));
        QCOMPARE(Style({.palette = Palette::Cividis}, 1).heat(0), qRgb(0x00, 0x22, 0x4E));
    }

    void moreMassIsMoreInkInBothThemes()
    {
        for (const Theme theme : {Theme::Light, Theme::Dark}) {
            const Style style({.theme = theme}, 1);
            for (int step = 1; step <= 20; ++step) {
                QVERIFY(contrastOf(style.heat(step / 20.0), style.colors().paper) >
                        contrastOf(style.heat((step - 1) / 20.0), style.colors().paper));
            }
        }
    }

    void noTenthOfARampIsMuchSteeperThanTheMean()
    {
        for (const auto& palette : paletteNames) {
            for (const Theme theme : {Theme::Light, Theme::Dark}) {
                const Style style({.palette = palette.value, .theme = theme}, 1);
                const auto change = [&](double from, double to) {
                    return std::abs(lightnessOf(style.heat(to)) - lightnessOf(style.heat(from)));
                };
                for (int start = 0; start <= 90; ++start)
                    QVERIFY2(change(start / 100.0, (start + 10) / 100.0) <= 1.5 * change(0, 1) / 10,
                             palette.name.data());
            }
        }
    }

    void ticksAreRoundAndInTheShownUnit()
    {
        QCOMPARE(tickTexts(Axis::linear(Real(0.0548)), 4), QStringList({"0", "2%", "4%"}));
        QCOMPARE(tickTexts(Axis::linear(Real(1.0)), 3), QStringList({"0", "50%", "100%"}));
        QCOMPARE(tickTexts(Axis::logarithmic(Real(3e-6), Real(1.0)), 4),
                 QStringList({"10⁻⁴ %", "0.01%", "1%", "100%"}));
        QCOMPARE(tickTexts(Axis::linear(Real(167), Real(213)), 3, {Unit::Moves, {}, {}}),
                 QStringList({"180", "200"}));

        const Amount eighth = Amount{Real(0.125)}.withExact(8, 64);
        QCOMPARE(tickTexts(Axis::linear(eighth.value), 3, {Unit::Fraction, eighth, {}}),
                 QStringList({"0", "1/20", "1/10"}));
        QCOMPARE(tickTexts(Axis::linear(Real(8)), 3, {Unit::Paths, Amount::ofCount(8), {}}),
                 QStringList({"0", "5"}));
        // 2^-3000 is 8.1e-904.
        const NumberFormat late(Unit::Decimal, {Real(1, -3000)}, {});
        QCOMPARE(late.factor(), "× 10⁻⁹⁰⁴");
        QCOMPARE(tickTexts(Axis::linear(Real(1, -3000)), 3, late), QStringList({"0", "5"}));

        std::mt19937 random(13);
        for (int round = 0; round < 2000; ++round) {
            const Real top(randomBetween(random, 1, 999), -randomBetween(random, 0, 3000));
            const Axis axis =
                Axis::linear(top * Real(round % 2 * randomBetween(random, 0, 998) / 1000.0), top);
            const std::vector<Real> ticks = axis.ticks(randomBetween(random, 1, 7));
            QVERIFY2(ticks.size() >= 2, qPrintable(QString("round %1").arg(round)));
            QVERIFY2(ticks.size() <= 7, qPrintable(QString("round %1").arg(round)));
            QVERIFY2(axis.place(ticks.front()) > -1e-5, qPrintable(QString("round %1").arg(round)));
            QVERIFY2(axis.place(ticks.back()) < 1.00001, qPrintable(QString("round %1").arg(round)));
        }
    }

    void aSquareOutOfReachDiffersFromTheSmallestValue()
    {
        for (const auto& palette : paletteNames) {
            for (const Theme theme : {Theme::Light, Theme::Dark}) {
                const PaintedBoard painted(
                    pictureOf({{25, 25}, 8}, 8, {.palette = palette.value, .theme = theme}));
                QVERIFY2(distanceOf(painted.colorAt({0, 0}), painted.colorAt({0, 1})) > 55,
                         palette.name.data());
            }
        }
    }

    void lifetimesThatAreCloseCanBeToldApart()
    {
        const PaintedBoard painted(
            pictureOf({{8, 8}, 1, {7, 0}, {}, EdgeRule::Legal, {}, {{7, 0}}}, 1, {Map::Lifetime}));
        QCOMPARE(painted.textAt({7, 0}), "168");
        QVERIFY(distanceOf(painted.colorAt({5, 1}), painted.colorAt({0, 7})) > 400);
        QVERIFY(distanceOf(painted.colorAt({5, 0}), painted.colorAt({0, 7})) > 100);
    }

    void everyValueIsOnItsSquareAndHasContrast()
    {
        PlainLayer expected = plainWalk({.moves = 4});
        for (const auto& palette : paletteNames) {
            for (const Theme theme : {Theme::Light, Theme::Dark}) {
                const ViewOptions view{.scale = Scale::Move, .palette = palette.value, .theme = theme};
                const PaintedBoard painted(pictureOf({}, 4, view));
                forEachSquare(Board{8, 8}, [&](Square square) {
                    const double shown = painted.textAt(square).remove('%').toDouble();
                    QVERIFY(std::abs(shown - 100 * expected.standing[square].get_d()) < 0.0051);
                });
                for (const DrawnText& drawn : painted.texts) {
                    // Around the board, text is on the paper.
                    const std::optional<Square> square = painted.geometry.squareAt(drawn.centre);
                    const bool isOnBoard = square && Board{8, 8}.contains(*square);
                    const QColor ground =
                        isOnBoard ? painted.colorAt(*square) : Style(view, 1).colors().paper;
                    QVERIFY(contrastOf(drawn.color, ground) >= 4.5);
                }
            }
        }
        std::mt19937 random(16);
        for (int round = 0; round < 20'000; ++round) {
            const QColor ground = QColor::fromRgb(static_cast<QRgb>(random()));
            QVERIFY2(contrastOf(inkOn(ground), ground) >= 4.5, qPrintable(ground.name()));
        }
    }

    void textGrowsWithTheSquares()
    {
        const auto size = [](int side) {
            const PaintedBoard painted(pictureOf({{side, side}, 2, {0, 0}}, 2));
            return std::ranges::find_if(painted.texts,
                                        [&](const DrawnText& drawn) {
                                            return painted.geometry.squareAt(drawn.centre) == Square{0, 2};
                                        })
                ->size;
        };
        QCOMPARE_GE(size(5), 24);
        QCOMPARE_GE(size(8), 15);
        QCOMPARE_LT(size(8), 20);
        QCOMPARE_LT(size(12), size(8));
    }

    void aPictureHasOneUnit()
    {
        // From a corner, move 20 has squares above and below 0.01%.
        const PaintedBoard percent(pictureOf({.start = {3, 3}}, 20));
        static const QRegularExpression power(R"(10⁻|\de-)");
        QVERIFY(percent.textAt({0, 0}).endsWith('%'));
        QVERIFY(!allText(percent).contains(power));
        const PaintedBoard late(pictureOf({.moves = 60}, 60));
        QCOMPARE(allText(late).count("× 10⁻"), 32);

        const PaintedBoard fractions(pictureOf({{3, 3}, 2, {0, 0}}, 2, {.unit = Unit::Fraction}));
        QCOMPARE(fractions.textAt({0, 2}), "1 64");
        QCOMPARE(fractions.textAt({0, 0}), "2 64");
        QCOMPARE(fractions.textAt({-2, 1}), "8/64");
        VERIFY_CONTAINS(allText(fractions), "Each of the 64 paths has the chance 1/64.");
        QVERIFY(!allText(fractions).contains('%'));
        QVERIFY(!allText(fractions).contains("0."));
        const PaintedBoard tooLong(pictureOf({}, 14, {.unit = Unit::Fraction}));
        QVERIFY(tooLong.textAt({3, 3}).startsWith("0.001"));
        QVERIFY(!allText(tooLong).contains("…"));
        VERIFY_CONTAINS(allText(tooLong), "too long for the squares");

        // OEIS A025599.
        QCOMPARE(PaintedBoard(pictureOf({}, 5, {.map = Map::Survival, .unit = Unit::Paths})).textAt({0, 0}),
                 "2352");
    }

    void theGutterLeavesTheBoardItsRoomAndHasFewNumbers()
    {
        for (const Piece piece : {Piece::knight(), Piece::king(), Piece::leaper(3, 7), Piece::leaper(8, 8)}) {
            for (const int side : {5, 8, 25}) {
                const PaintedBoard painted(pictureOf({{side, side}, 2, {0, 0}, piece}, 2));
                QVERIFY(boardRect(painted).width() > 0.78 * painted.geometry.extent().width());
            }
        }
        const PaintedBoard classic(pictureOf({}, 20));
        QCOMPARE(gutterTexts(classic).join(""), "abcdefgh87654321");
        const Scenario textbook{{3, 3}, 2, {0, 0}};
        QCOMPARE(gutterTexts(PaintedBoard(pictureOf(textbook, 2))).size(),
                 std::ssize(plainWalk(textbook).taken));

        const PaintedBoard hidden(pictureOf({}, 20, {.gutter = false}));
        QCOMPARE(hidden.geometry.extent(), boardRect(hidden));
        QVERIFY(allText(classic).contains("Lost"));
        QVERIFY(!allText(hidden).contains("Lost"));
        QVERIFY(!allText(PaintedBoard(pictureOf({{25, 25}, 3}, 3))).contains("Lost"));
        QCOMPARE(pictureOf({.edge = EdgeRule::Wrap}, 0)->heatmap.gutter, Offset());
    }

    void aSmallBoardHasTrueSquaresAroundItWithADiscForWhatHasLanded()
    {
        const PaintedBoard painted(pictureOf({{3, 3}, 2, {0, 0}}, 2));
        QCOMPARE(painted.geometry.rect(Square{-2, 1}).size(), painted.geometry.rect(Square{0, 0}).size());
        const auto areaOn = [&](Square square) {
            const QRect rect = painted.geometry.rect(square).toRect();
            int area = 0;
            for (int y = rect.top(); y < rect.bottom(); ++y) {
                for (int x = rect.left(); x < rect.right(); ++x)
                    area += painted.image.pixelColor(x, y) == Style({}, 1).colors().lost ? 1 : 0;
            }
            return static_cast<double>(area);
        };
        // Two paths end on (3,3), and one on (0,4).
        QVERIFY(std::abs(areaOn({3, 3}) / areaOn({0, 4}) - 2) < 0.2);
    }

    void thereIsOneSetOfCoordinates()
    {
        const auto around = [](std::optional<Coordinates> coordinates) {
            const PaintedBoard painted(pictureOf({}, 0, {.coordinates = coordinates}));
            QString names;
            for (const DrawnText& drawn : painted.texts) {
                if (!boardRect(painted).contains(drawn.centre) &&
                    boardRect(painted).adjusted(-13, -13, 13, 13).contains(drawn.centre))
                    names += drawn.text;
            }
            return names;
        };
        QCOMPARE(around({}), "abcdefgh87654321");
        QCOMPARE(around(Coordinates::FromZero), "0123456701234567");
        QCOMPARE(around(Coordinates::FromOne), "1234567812345678");
    }

    void aHoleIsAWallWhereItBlocksAndAPitWhereItLoses()
    {
        const auto painted = [](EdgeRule edge) {
            return PaintedBoard(pictureOf({.edge = edge, .holes = {{0, 0}}}, 0));
        };
        const auto middle = [](const PaintedBoard& board) {
            return board.image.pixelColor(board.geometry.rect(Square{0, 0}).center().toPoint());
        };
        QVERIFY(painted(EdgeRule::Legal).colorAt({0, 0}).lightness() < 130);
        QCOMPARE_GT(painted(EdgeRule::Fall).colorAt({0, 0}).lightness(), 230);
        QCOMPARE_LT(middle(painted(EdgeRule::Fall)).lightness(), 60);
    }

    void hitTestsAgreeWithPaintingAndLeaveNoSeams()
    {
        for (const double ratio : {1.0, 1.25, 1.5, 1.75, 2.0}) {
            for (const Board board : {Board{1, 1}, Board{5, 12}, Board{47, 47}, Board{90, 120}}) {
                const PaintedBoard painted(pictureOf({board, 9}, 9), ratio);
                forEachSquare(Region(board).grown({2, 2}), [&](Square square) {
                    const QRectF rect = painted.geometry.rect(square).adjusted(0.1, 0.1, -0.1, -0.1);
                    QVERIFY(painted.geometry.squareAt(rect.topLeft()) == square);
                    QVERIFY(painted.geometry.squareAt(rect.bottomRight()) == square);
                });
                const QRectF area = boardRect(painted);
                const int y = qRound(area.top() * ratio) + 1;
                for (int x = qRound(area.left() * ratio); x < qRound(area.right() * ratio); ++x)
                    QVERIFY(painted.image.pixelColor(x, y).blue() > 80);
            }
        }
    }

    void aLargeBoardHasNoMoireAndKeepsItsGutter()
    {
        for (const Piece piece : {Piece::knight(), Piece::leaper(0, 3)}) {
            for (const int side : {201, 333, 701}) {
                const PaintedBoard painted(
                    pictureOf({{side, side}, 1500, {side / 2, side / 2}, piece}, 1500));
                // A bell gets no paler on the way in to its middle.
                const QRectF area = boardRect(painted);
                const int y = qRound(area.center().y()) - 14;
                for (int x = qRound(area.left()) + 8; x < qRound(area.center().x()) - 10; ++x)
                    QVERIFY(painted.image.pixelColor(x, y).green() <=
                            painted.image.pixelColor(x - 1, y).green());
                QVERIFY(area.left() - painted.geometry.extent().left() >= 8);
            }
        }
    }

    void zoomKeepsTheSquareUnderThePointer()
    {
        const SharedPicture picture = pictureOf({{600, 600}, 1}, 1);
        const QPointF pointer(300, 250);
        BoardGeometry geometry = layOutBoard({0, 0, 800, 640}, *picture, 1.5);
        const Square square = geometry.squareAt(pointer).value();
        for (int notch = 0; notch < 12; ++notch)
            geometry = layOutBoard({0, 0, 800, 640}, *picture, 1.5, geometry.zoomedAbout(pointer, 1.4));
        QVERIFY(geometry.side() > 30);
        QVERIFY(QLineF(geometry.rect(square).center(), pointer).length() < 3 * geometry.side());
    }

    void anyFigureKeepsItsLayoutThroughTheWalk()
    {
        std::mt19937 random(14);
        for (int round = 0; round < 120; ++round) {
            const Scenario scenario = randomScenario(random);
            const FailureNote note(scenario);
            const ViewOptions view{static_cast<Map>(round % 3),
                                   static_cast<Scale>(round / 3 % 3),
                                   Palette::Ink,
                                   Theme::Dark,
                                   static_cast<Unit>(round % 4),
                                   static_cast<ChartAxis>(round / 4 % 2),
                                   static_cast<Ask>(round / 9 % 4)};
            const Sheet last =
                walkSheet({pictureOf(scenario, scenario.moves, view)}, {.size = {400}, .chart = true});
            const Sheet first = walkSheet({pictureOf(scenario, 0, view)}, {.size = {400}, .chart = true});
            const QImage image = last.toImage();
            QCOMPARE(image.size(), first.pixelSize());
            QCOMPARE(last.boards().front().geometry.extent(), first.boards().front().geometry.extent());
            QCOMPARE(image.width(), 400);
            QCOMPARE(image.pixel(image.rect().bottomRight()), image.pixel(0, 0));
        }
    }
};

QTEST_MAIN(TestPaint)
#include "test_paint.moc"
