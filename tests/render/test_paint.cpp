#include "tests/support/checks.h"
#include "tests/support/frames.h"
#include "tests/support/plain_model.h"
#include "ui/render/figure.h"
#include "ui/render/paint/board_painter.h"
#include "ui/render/paint/overlay_painter.h"
#include "ui/render/paint/ticks.h"

#include <QPainter>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

/// A board painted on pure green, which no palette has.
struct Painted {
    explicit Painted(const SharedPicture& picture, double ratio = 1, Zoom zoom = {})
        : image(QSize(800, 640) * ratio, QImage::Format_RGB32),
          geometry(layOutBoard({0, 0, 800, 640}, *picture, ratio, zoom))
    {
        image.setDevicePixelRatio(ratio);
        image.fill(Qt::green);
        QPainter painter(&image);
        paintBoard(painter, {*picture, Style(picture->view, ratio), geometry});
    }

    /// Near the square's corner, clear of its label.
    [[nodiscard]] QColor at(Square square) const
    {
        const QRectF rect = geometry.rect(square);
        return image.pixelColor(
            ((rect.topLeft() + QPointF(rect.width(), rect.height()) * 0.08) * image.devicePixelRatio())
                .toPoint());
    }

    QImage image;
    BoardGeometry geometry;
};

QStringList tickTexts(const Axis& axis, int most)
{
    QStringList texts;
    for (const Tick& tick : ticksOf(axis, most, {}))
        texts.push_back(tick.text);
    return texts;
}

} // namespace

class TestPaint : public QObject {
    Q_OBJECT

private slots:
    void palettesEndInTheirPublishedColours()
    {
        QCOMPARE(Style({}, 1).heat(0), qRgb(0x44, 0x01, 0x54));
        QCOMPARE(Style({}, 1).heat(1), qRgb(0xFD, 0xE7, 0x25));
        QCOMPARE(Style({.palette = Palette::Magma}, 1).heat(1), qRgb(0xFC, 0xFD, 0xBF));
        QCOMPARE(Style({.palette = Palette::Cividis}, 1).heat(0), qRgb(0x00, 0x22, 0x4E));
    }

    void theThreeScalesPlaceThePeakAsDesigned()
    {
        const Real peak = pictureOf({}, 5)->heatmap.field->peak();
        const auto place = [peak](int move, Scale scale) {
            return pictureOf({}, move, {.scale = scale})->heatmap.range.place(peak);
        };
        QCOMPARE(place(5, Scale::Move), 1.0);
        QCOMPARE(place(5, Scale::Fade), 0.3 + 0.7 * std::sqrt(5827.0 / 16384));
        QCOMPARE(place(5, Scale::Log), place(19, Scale::Log));
    }

    void ticksAreRound()
    {
        QCOMPARE(tickTexts(Axis::linear(Real(0.0548)), 4), QStringList({"0", "2%", "4%"}));
        QCOMPARE(tickTexts(Axis::linear(Real(1.0)), 3), QStringList({"0", "50%", "100%"}));
        QCOMPARE(tickTexts(Axis::linear(Real(1, -3000)), 3), QStringList({"0", "5 × 10⁻⁹⁰² %"}));
        QCOMPARE(tickTexts(Axis::logarithmic(Real(3e-6), Real(1.0)), 4),
                 QStringList({"10⁻⁴ %", "0.01%", "1%", "100%"}));
        std::mt19937 random(13);
        for (int round = 0; round < 500; ++round) {
            const Axis axis =
                Axis::linear(Real(randomBetween(random, 1, 999), -randomBetween(random, 0, 3000)));
            const std::vector<Real> ticks = axis.ticks(randomBetween(random, 1, 7));
            QVERIFY(ticks.size() >= 2 && ticks.size() <= 7 && axis.place(ticks.back()) < 1.000001);
        }
    }

    void theBoardDarkensWhileTheGutterFills()
    {
        const Painted early(pictureOf({}, 4));
        const Painted late(pictureOf({}, 20));
        QVERIFY(qGray(late.at({3, 3}).rgb()) < qGray(early.at({3, 3}).rgb()));
        QVERIFY(late.at({-1, 3}).hsvSaturation() > early.at({-1, 3}).hsvSaturation());
        QVERIFY(late.at({-1, 3}).hsvHue() < 40);
    }

    void aSquareOutOfReachDiffersFromTheSmallestValue()
    {
        for (const auto& palette : paletteNames) {
            const Painted painted(pictureOf({{25, 25}, 8}, 8, {.palette = palette.value}));
            const QColor least = painted.at({0, 0});
            const QColor none = painted.at({0, 1});
            const int apart = std::abs(least.red() - none.red()) + std::abs(least.green() - none.green()) +
                              std::abs(least.blue() - none.blue());
            QVERIFY2(apart > 55, qPrintable(QString::number(apart)));
        }
    }

    void hitTestsAgreeWithPaintingAndLeaveNoSeams()
    {
        for (const double ratio : {1.0, 1.25, 1.5, 1.75, 2.0}) {
            for (const Board board : {Board{1, 1}, Board{5, 12}, Board{47, 47}, Board{90, 120}}) {
                const Painted painted(pictureOf({board, 9}, 9), ratio);
                forEachNearEdge(board, 2, limits::side, [&](Square square) {
                    const QRectF rect = painted.geometry.rect(square).adjusted(0.1, 0.1, -0.1, -0.1);
                    QVERIFY(painted.geometry.squareAt(rect.topLeft()) == square);
                    QVERIFY(painted.geometry.squareAt(rect.bottomRight()) == square);
                });
                const QRectF area = painted.geometry.rect(painted.geometry.visible());
                const int y = qRound(area.top() * ratio) + 1;
                for (int x = qRound(area.left() * ratio); x < qRound(area.right() * ratio); ++x)
                    QVERIFY(painted.image.pixelColor(x, y).green() < 100);
            }
        }
    }

    void aLargeBoardHasNoMoireAndKeepsItsGutter()
    {
        for (const Piece piece : {Piece::knight(), Piece::leaper(0, 3)}) {
            for (const int side : {201, 333, 701}) {
                const Painted painted(pictureOf({{side, side}, 1500, {side / 2, side / 2}, piece}, 1500));
                // A bell gets no darker on the way in to its middle.
                const QRectF area = painted.geometry.rect(painted.geometry.visible());
                const int y = qRound(area.center().y()) - 14;
                for (int x = qRound(area.left()) + 8; x < qRound(area.center().x()) - 10; ++x)
                    QVERIFY(painted.image.pixelColor(x, y).green() >=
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

    void theGutterFollowsThePieceAndTheRule()
    {
        QCOMPARE(pictureOf({}, 0)->heatmap.gutter, 2);
        QCOMPARE(pictureOf({.piece = Piece::king()}, 0)->heatmap.gutter, 1);
        QCOMPARE(pictureOf({.piece = Piece::leaper(1, 4)}, 0)->heatmap.gutter, 4);
        QCOMPARE(pictureOf({.edge = EdgeRule::Wrap}, 0)->heatmap.gutter, 0);
    }

    void spillsGoFromTheBoardToWhereTheMassLands()
    {
        const std::vector<Spill> spills = spillsOf(*pictureOf({{3, 3}, 2, {0, 0}}, 1));
        std::set<Square> landings;
        for (const Spill& spill : spills)
            landings.insert(spill.to);
        QCOMPARE(landings, std::set<Square>({{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {2, -1}}));
        QCOMPARE(std::ranges::count(spills, Square{0, 0}, &Spill::from), 6);
    }

    void anyFigureKeepsItsLayoutThroughTheWalk()
    {
        std::mt19937 random(14);
        for (int round = 0; round < 90; ++round) {
            const Scenario scenario = randomScenario(random);
            const ScenarioNote note(scenario);
            const ViewOptions view{static_cast<Map>(round % 3),
                                   static_cast<Scale>(round / 3 % 3),
                                   Palette::Viridis,
                                   Theme::Dark,
                                   static_cast<Labels>(round % 4),
                                   static_cast<ChartAxis>(round % 2)};
            const Figure::Options options{true, 400};
            const QImage image = Figure(pictureOf(scenario, scenario.moves, view), options).toImage();
            QCOMPARE(image.size(), Figure(pictureOf(scenario, 0, view), options).pixelSize());
            QCOMPARE(image.width(), 400);
            QCOMPARE(image.pixel(image.rect().bottomRight()), image.pixel(0, 0));
        }
    }
};

QTEST_MAIN(TestPaint)
#include "test_paint.moc"
