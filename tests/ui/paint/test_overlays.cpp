// What is drawn over and beside the board: explanations, moving mass and the chart.

#include "tests/support/checks.h"
#include "tests/support/frames.h"
#include "tests/support/painted.h"
#include "tests/support/plain_model.h"
#include "ui/paint/chart_painter.h"
#include "ui/paint/explanation_painter.h"
#include "ui/paint/lettering.h"
#include "ui/paint/motion_painter.h"
#include "ui/paint/portion_painter.h"
#include "ui/text/totals.h"

#include <QPainter>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

PaintedBoard explained(const SharedPicture& picture, Square square, Flow flow = Flow::Sources,
                       std::optional<Square> lit = {})
{
    const Explanation explanation = explain(*picture, square, flow);
    return PaintedBoard(picture, 1, [&](QPainter& painter, const BoardContext& context) {
        paintBoard(painter, context, BoardLook::Receded);
        paintExplanation(painter, context, explanation, lit);
    });
}

/// The lightness of the darkest pixel within one of `point`.
int darkestNear(const QImage& image, QPointF point)
{
    int darkest = 255;
    forEachSquare(Board{3, 3}, [&](Square step) {
        darkest = std::min(
            darkest, image.pixelColor(point.toPoint() + QPoint(step.column - 1, step.row - 1)).lightness());
    });
    return darkest;
}

QImage paintedOnWhite(const std::function<void(QPainter&)>& paint)
{
    QImage image(500, 400, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    paint(painter);
    painter.end();
    return image;
}

} // namespace

class TestOverlays : public QObject {
    Q_OBJECT

private slots:
    void digitsKeepTheirPlacesWhileANumberChanges()
    {
        const auto percentSignOf = [](const QString& number) {
            QImage image(200, 50, QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            drawWhole(painter, {0, 40}, Qt::AlignLeft, number, Qt::black, scaledFont(30), 200);
            return image.copy(qCeil(steadyWidth("00.00", scaledFont(30))), 0, 40, 50);
        };
        QCOMPARE(percentSignOf("11.11%"), percentSignOf("48.29%"));
        QVERIFY(percentSignOf("11.11%") != percentSignOf("11.11"));
    }

    void eachSourceShowsWhatItHeldOneMoveEarlier()
    {
        const Square c6{2, 2};
        const PaintedBoard painted = explained(pictureOf({}, 4, {.unit = Unit::Paths}), c6);
        PlainLayer before = plainWalk({.moves = 3});
        const std::vector<Square> sources = plainLandings({}, c6);
        forEachSquare(Board{8, 8}, [&](Square square) {
            const bool isSource = std::ranges::count(sources, square) > 0;
            const QString paths = QString::number(before.standing[square].get_d() * 512);
            QCOMPARE(painted.textAt(square), square == c6 ? "54" : isSource ? "move 3 " + paths : "");
            // An arrow runs from each source, and from nothing else that is as far away.
            const QLineF line(painted.geometry.rect(square).center(), painted.geometry.rect(c6).center());
            if (line.length() > 2 * painted.geometry.side() && line.length() < 2.9 * painted.geometry.side())
                QCOMPARE(darkestNear(painted.image, line.center()) < 170, isSource);
        });
        QCOMPARE(plainWalk({.moves = 4}).standing[c6].get_d() * 4096, 54.0);
        QVERIFY(painted.colorAt({4, 4}).lightness() > 200);
    }

    void theChartOfOneSquareHasRoomForItsTallestBar()
    {
        const Pictures pictures{pictureOf({.edge = EdgeRule::Legal}, 4)};
        const ChartPlot plot = ChartLayout(pictures, {0, 0, 400, 400}).totals;
        const auto heightOf = [&](double chance) {
            return plot.area.bottom() - plot.at(0, Real(chance)).y();
        };
        QVERIFY(heightOf(1) <= plot.area.height());
        QCOMPARE(heightOf(0.7), 0.7 * heightOf(1));
    }

    void arabicLettersAreJoined()
    {
        const QString word = "مرحبا";
        const QFont font = textFont(TextSize::Heading);
        QVERIFY(!(shapedFor(word, font).styleStrategy() & QFont::PreferNoShaping));
        const auto drawn = [&](const std::function<void(QPainter&)>& draw) {
            QImage image(200, 60, QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            painter.setFont(font);
            draw(painter);
            return image;
        };
        QCOMPARE(drawn([&](QPainter& painter) {
                     drawLabel(painter, {10, 40}, {}, word, Qt::black);
                 }),
                 drawn([&](QPainter& painter) {
                     painter.setFont(withShaping(font));
                     painter.drawText(QPointF(10, 40), word);
                 }));
    }

    void theMapsOfEveryStartShowTheirDestinations()
    {
        const PaintedBoard survival = explained(pictureOf({}, 2, {Map::Survival}), {0, 0});
        QCOMPARE(survival.textAt({1, 2}), "1 move 75%");
        // OEIS A376736: 4/3 from any square of the rim of 3×3.
        const PaintedBoard lifetime = explained(pictureOf({{3, 3}}, 0, {Map::Lifetime}), {0, 0});
        QCOMPARE(lifetime.textAt({2, 1}), "from here 1.333");
    }

    void aLitTermStandsOut()
    {
        const PaintedBoard painted = explained(pictureOf({}, 4), {2, 2}, Flow::Sources, Square{4, 3});
        QCOMPARE(painted.colorAt({4, 3}), Style({}, 1).colors().lit);
        QVERIFY(painted.colorAt({4, 1}) != painted.colorAt({4, 3}));
    }

    void smallSquaresAreMagnified()
    {
        const SharedPicture picture = pictureOf({{301, 301}, 2}, 2);
        const PaintedBoard painted = explained(picture, {150, 150});
        const Style style({}, 1);
        const ExplanationStage stage({*picture, style, painted.geometry}, {150, 150});
        QVERIFY(stage.isMagnified());
        QVERIFY(stage.rect({150, 150}).contains(painted.geometry.rect(Square{150, 150})));
        QCOMPARE(textIn(painted.texts, stage.rect({148, 149})), "move 1 12.5%");
        QCOMPARE(textIn(painted.texts, stage.rect({150, 150})), "12.5%");
        QCOMPARE(painted.texts.back().text, "Magnified. Dashed squares show their values after move 1");
    }

    void noArrowCrossesANumberOrTheCoordinates()
    {
        // The far end of a queen's line is one of her sources, and so is every square on the way.
        const PaintedBoard queen =
            explained(pictureOf({{8, 8}, 3, {7, 0}, Piece::queen(), EdgeRule::Legal}, 3), {3, 3});
        const QRectF between = queen.geometry.rect(Square{3, 5});
        QCOMPARE(queen.image.pixelColor(
                     QPointF(between.left() + between.width() * 0.11, between.center().y() - 4).toPoint()),
                 queen.colorAt({3, 5}));
        QVERIFY(darkestNear(queen.image, between.center() - QPointF(between.width() * 0.39, 3)) > 150);

        const SharedPicture corner = pictureOf({.start = {0, 0}}, 0, {.gutter = false});
        const PaintedBoard onward = explained(corner, {0, 0}, Flow::Destinations);
        const PaintedBoard plain(corner);
        const QRect left(0, 0, qRound(plain.geometry.extent().left()) - 3, 640);
        QCOMPARE(onward.image.copy(left), plain.image.copy(left));
    }

    void massTravelsFromEachSquareToEachDestination()
    {
        const Scenario textbook{{3, 3}, 2, {0, 0}};
        const SharedPicture picture = pictureOf(textbook, 1);
        const auto landings = [&](Parcels wanted) {
            std::set<Square> squares;
            for (const Parcel& parcel : parcelsOf(*picture, wanted))
                squares.insert(parcel.from == textbook.start ? parcel.to : textbook.start);
            return squares;
        };
        const std::vector<Square> all = plainLandings(textbook, {0, 0});
        QCOMPARE(landings(Parcels::All), std::set(all.begin(), all.end()));
        QCOMPARE(landings(Parcels::Lost),
                 std::set<Square>({{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {2, -1}}));

        const PaintedBoard halfway(picture, 1, [&](QPainter& painter, const BoardContext& context) {
            paintParcels(painter, context, parcelsOf(*picture, Parcels::All), 0.5);
        });
        const auto colorTowards = [&](Square to) {
            return halfway.image.pixelColor(
                QLineF(halfway.geometry.rect(textbook.start).center(), halfway.geometry.rect(to).center())
                    .center()
                    .toPoint());
        };
        // What goes on is a veil over the green ground.
        QVERIFY(colorTowards({1, 2}).red() > 30);
        QVERIFY(colorTowards({1, 2}).red() < 128);
        QCOMPARE(colorTowards({2, -1}), Style({}, 1).colors().lost);
        QCOMPARE(colorTowards({2, 2}), QColor(Qt::green));
    }

    void theChartIsWhereItsAxesSayAndHasTheColoursOfTheBar()
    {
        const SharedPicture picture = pictureOf({}, 5);
        const Style style({}, 1);
        const QRectF area(0, 0, 500, 400);
        const auto paint = [&](QPainter& painter) { paintChart(painter, {picture}, style, area); };
        const QImage chart = paintedOnWhite(paint);
        const std::vector<DrawnText> texts = textsDrawnBy(paint);
        const auto placeOf = [&](const char* text) {
            return std::ranges::find(texts, QString(text), &DrawnText::text)->centre;
        };
        // The axes are read off their labels, as a person would.
        const auto xOf = [&](int move) {
            return placeOf("2").x() + (placeOf("18").x() - placeOf("2").x()) * (move - 2) / 16;
        };
        for (const int move : {3, 8, 15}) {
            const double y = placeOf("0").y() + (placeOf("100%").y() - placeOf("0").y()) *
                                                    plainWalk({.moves = move}).onBoard.get_d();
            QCOMPARE_LT(darkestNear(chart, {xOf(move), y}), 130);
            QCOMPARE_GT(darkestNear(chart, {xOf(move) + 6, y - 14}), 200);
        }

        const QRectF bars = ChartLayout({picture}, area).perMove.value().area;
        const auto barColor = [&](int move) {
            return chart.pixelColor(qRound(xOf(move)), qRound(bars.bottom()) - 3);
        };
        const QImage shares = paintedOnWhite(
            [&](QPainter& painter) { paintPortions(painter, portionsOf(*picture), style, area, 3); });
        // After move 5, 35.6% is on the board, and move 5 has lost the next 12.7%.
        QCOMPARE(barColor(5), shares.pixelColor(210, 5));
        QCOMPARE(barColor(4), shares.pixelColor(400, 5));
        QCOMPARE_LT(barColor(6).hsvSaturation(), 20);
        QCOMPARE_NE(barColor(4), barColor(5));
    }

    void theLastBarStaysWithinTheAxis()
    {
        const SharedPicture picture = pictureOf({.moves = 3}, 3);
        const QRectF area(0, 0, 500, 400);
        const QImage chart =
            paintedOnWhite([&](QPainter& painter) { paintChart(painter, {picture}, Style({}, 1), area); });
        const QRectF bars = ChartLayout({picture}, area).perMove.value().area;
        int lastBarPixel = 0;
        for (int x = 0; x < chart.width(); ++x)
            lastBarPixel =
                chart.pixelColor(x, qRound(bars.bottom()) - 3).hsvSaturation() > 50 ? x : lastBarPixel;
        QCOMPARE_GT(lastBarPixel, bars.center().x());
        QCOMPARE_LE(lastBarPixel, bars.right());
    }

    void aWalkThatNeverEndsHasNoBarAndChartsItsStart()
    {
        const Scenario torus{.edge = EdgeRule::Wrap};
        const SharedPicture picture = pictureOf(torus, 5);
        QCOMPARE(picture->chart, Chart::SquaresAndDistance);
        QVERIFY(portionsOf(*picture).empty());
        // Each of the eight first moves has one way back.
        QCOMPARE(picture->frame.history->points().at(2).watched.toDouble(), 1.0 / 8);
        // Without squares to follow, it has only its distances from the stationary distribution, up to a
        // size.
        QVERIFY(ChartLayout({pictureOf(torus, 5, {.ask = Ask::OnBoard})}, {0, 0, 400, 300}).isOnlyCurves);
        QCOMPARE(pictureOf({.board = {101, 101}, .edge = EdgeRule::Wrap}, 5, {.ask = Ask::OnBoard})->chart,
                 Chart::None);
    }
};

QTEST_MAIN(TestOverlays)
#include "test_overlays.moc"
