#include "tests/support/painted.h"

#include <QPaintEngine>
#include <QPainter>

#include <cmath>

namespace knightfall::testing {
namespace {

/// Keeps the texts, and ignores all else.
class TextEngine : public QPaintEngine {
public:
    TextEngine() : QPaintEngine(AllFeatures) {}

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    [[nodiscard]] Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/, const QRectF& /*from*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}

    void drawTextItem(const QPointF& start, const QTextItem& item) override
    {
        const int size = item.font().pixelSize();
        const QTransform transform = painter()->transform();
        texts.push_back({item.text(), transform.map(start + QPointF(item.width() / 2, -0.36 * size)),
                         size * std::sqrt(transform.determinant()), painter()->pen().color()});
    }

    std::vector<DrawnText> texts;
};

/// An image for its metrics, which paints through a `TextEngine`.
class TextDevice : public QImage {
public:
    TextDevice() : QImage(2000, 2000, Format_Mono) {}

    [[nodiscard]] int devType() const override { return QInternal::UnknownDevice; }
    [[nodiscard]] QPaintEngine* paintEngine() const override { return &engine; }

    mutable TextEngine engine;
};

} // namespace

std::vector<DrawnText> textsDrawnBy(const std::function<void(QPainter&)>& paint)
{
    TextDevice device;
    QPainter painter(&device);
    paint(painter);
    painter.end();
    return device.engine.texts;
}

std::vector<DrawnText> textsOf(const Sheet& sheet)
{
    return textsDrawnBy([&](QPainter& painter) { sheet.paint(painter); });
}

QString allTextOf(const Sheet& sheet)
{
    return textIn(textsOf(sheet), {{}, sheet.logicalSize()});
}

QString textIn(const std::vector<DrawnText>& texts, const QRectF& area)
{
    QStringList found;
    for (const DrawnText& drawn : texts) {
        if (area.contains(drawn.centre))
            found.push_back(drawn.text);
    }
    return found.join(' ');
}

double contrastOf(const QColor& first, const QColor& second)
{
    const auto light = [](const QColor& color) {
        const auto part = [](double c) {
            return c <= 0.03928 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * part(color.redF()) + 0.7152 * part(color.greenF()) + 0.0722 * part(color.blueF()) +
               0.05;
    };
    return std::max(light(first) / light(second), light(second) / light(first));
}

double lightnessOf(const QColor& color)
{
    const double luminance = 0.05 * contrastOf(color, Qt::black) - 0.05;
    return luminance > 216.0 / 24389 ? 116 * std::cbrt(luminance) - 16 : luminance * 24389 / 27;
}

int distanceOf(const QColor& first, const QColor& second)
{
    return std::abs(first.red() - second.red()) + std::abs(first.green() - second.green()) +
           std::abs(first.blue() - second.blue());
}

PaintedBoard::PaintedBoard(const SharedPicture& picture, double ratio, const Painting& painting)
    : image(QSize(800, 640) * ratio, QImage::Format_RGB32),
      geometry(layOutBoard({0, 0, 800, 640}, *picture, ratio))
{
    const Style style(picture->view, ratio);
    const auto paint = [&](QPainter& painter) {
        const BoardContext context{*picture, style, geometry};
        if (painting)
            painting(painter, context);
        else
            paintBoard(painter, context);
    };
    image.setDevicePixelRatio(ratio);
    image.fill(Qt::green);
    QPainter painter(&image);
    paint(painter);
    texts = textsDrawnBy(paint);
}

QColor PaintedBoard::colorAt(Square square) const
{
    const QRectF rect = geometry.rect(square);
    const QPointF point = rect.bottomLeft() + QPointF(rect.width(), -rect.height()) * 0.1 - QPointF(0, 1);
    return image.pixelColor((point * image.devicePixelRatio()).toPoint());
}

} // namespace knightfall::testing
