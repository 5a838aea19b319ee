#include "ui/render/figure.h"

#include "ui/render/paint/board_painter.h"
#include "ui/render/paint/chart_painter.h"
#include "ui/render/paint/overlay_painter.h"
#include "ui/render/paint/share_painter.h"
#include "ui/render/text/answer.h"
#include "ui/render/text/wording.h"

#include <QFontMetricsF>
#include <QPainter>

namespace knightfall {
namespace {

constexpr double figureMargin = 32;
constexpr double headingHeight = 104;
constexpr double footHeight = 82;
constexpr double boardColumn = 800;
constexpr double chartColumn = 480;

QRectF boardAreaFor(const Picture& picture)
{
    const double width = boardColumn - 2 * figureMargin;
    return {figureMargin, headingHeight, width,
            std::round(std::clamp(boardHeightFor(picture, width), 320.0, 580.0))};
}

/// Draws `text` at `size`, or as much smaller as it takes to fit in `width`, and shortened as a last resort.
void drawFitted(QPainter& painter, QPointF anchor, Qt::Alignment align, const QString& text,
                const QColor& color, QFont font, double width)
{
    const int smallest = font.pixelSize() * 2 / 3;
    while (font.pixelSize() > smallest && QFontMetricsF(font).horizontalAdvance(text) > width)
        font.setPixelSize(font.pixelSize() - 1);
    painter.setFont(font);
    drawLabel(painter, anchor, align, QFontMetricsF(font).elidedText(text, Qt::ElideRight, width + 1), color);
}

} // namespace

Figure::Figure(SharedPicture picture, Options options)
    : m_picture(std::move(picture)), m_options(std::move(options)), m_boardArea(boardAreaFor(*m_picture)),
      m_size(boardColumn + (m_options.chart ? chartColumn : 0), m_boardArea.bottom() + footHeight),
      m_style(m_picture->view, m_options.width / m_size.width())
{
}

QSize Figure::pixelSize() const
{
    return (m_size * m_style.pixelRatio()).toSize();
}

QString Figure::description() const
{
    return tr("%1, move %2")
        .arg(walkTitle(m_picture->scenario(), m_picture->names), countText(m_picture->frame.move()));
}

void Figure::paint(QPainter& painter) const
{
    const Colors& colors = m_style.colors();
    painter.fillRect(QRectF(0, 0, m_size.width() + 1, m_size.height() + 1), colors.paper);
    paintHeading(painter);
    paintBoard(painter, {*m_picture, m_style, geometry()});
    paintShares(painter, *m_picture, m_style,
                {figureMargin, m_boardArea.bottom() + 18, m_size.width() - 2 * figureMargin, 0},
                LegendLayout::Columns);
    if (m_options.chart) {
        paintChart(
            painter, m_picture->frame, m_style,
            {boardColumn - 10, m_boardArea.top(), chartColumn - figureMargin + 22, m_boardArea.height()});
    }
}

QImage Figure::toImage() const
{
    QImage image(pixelSize(), QImage::Format_RGB32);
    if (image.isNull())
        throw std::bad_alloc();
    QPainter painter(&image);
    painter.scale(m_style.pixelRatio(), m_style.pixelRatio());
    paint(painter);
    return image;
}

bool Figure::hasSpills() const
{
    return !spillsOf(*m_picture).empty();
}

QImage Figure::withSpills(QImage image, double progress) const
{
    QPainter painter(&image);
    painter.scale(m_style.pixelRatio(), m_style.pixelRatio());
    painter.setRenderHint(QPainter::Antialiasing);
    paintSpills(painter, {*m_picture, m_style, geometry()}, spillsOf(*m_picture), progress);
    painter.end();
    return image;
}

BoardGeometry Figure::geometry() const
{
    return layOutBoard(m_boardArea, *m_picture, m_style.pixelRatio());
}

void Figure::paintHeading(QPainter& painter) const
{
    const Colors& colors = m_style.colors();
    constexpr double totalWidth = 190;
    const double right = m_size.width() - figureMargin;
    const double room = right - figureMargin - totalWidth - 14;

    const Picture& picture = *m_picture;
    const Answer answer = answerOf(picture);
    const QString title = picture.captions.title.simplified();
    drawFitted(painter, {figureMargin, 48}, Qt::AlignLeft,
               title.isEmpty() ? walkTitle(picture.scenario(), picture.names) : title, colors.ink,
               figureFont(22, QFont::Bold), room);
    drawFitted(painter, {figureMargin, 71}, Qt::AlignLeft, questionText(picture, picture.ask), colors.ink,
               figureFont(14), room);
    drawFitted(painter, {figureMargin, 91}, Qt::AlignLeft, picture.heatmap.caption, colors.muted,
               figureFont(12), room);
    drawFitted(painter, {right, 50}, Qt::AlignRight, answer.headline, colors.onBoard,
               figureFont(32, QFont::Bold), totalWidth);
    drawFitted(painter, {right, 71}, Qt::AlignRight, answer.detail, colors.muted, figureFont(12), totalWidth);
}

} // namespace knightfall
