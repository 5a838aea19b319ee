#include "ui/render/figure.h"

#include "ui/render/maps.h"
#include "ui/render/paint/board_painter.h"
#include "ui/render/paint/chart_painter.h"
#include "ui/render/paint/lettering.h"
#include "ui/render/paint/share_painter.h"
#include "ui/render/text/wording.h"

#include <QPainter>

namespace knightfall {
namespace {

constexpr double figureMargin = 32;
constexpr double headingHeight = 102;
constexpr double boardCaptionHeight = 48;
constexpr double sharesRowHeight = 42;
constexpr double boardColumn = 800;
constexpr double chartColumn = 480;

constexpr double answerWidth = 222;
constexpr double headingRoom = boardColumn - 2 * figureMargin - answerWidth - 12;
constexpr int problemFont = 13;
constexpr double problemLineHeight = 17;

/// The writer's question or else the program's statement of the problem, in up to three lines.
QStringList problemLinesOf(const Picture& picture)
{
    constexpr int mostLines = 3;
    const QString own = picture.captions.question.simplified().left(400);
    QStringList lines = wrappedLines(own.isEmpty() ? problemText(picture.scenario(), picture.names) : own,
                                     figureFont(problemFont), headingRoom + 14);
    if (lines.size() > mostLines) {
        lines.resize(mostLines);
        lines.back() += " …";
    }
    return lines;
}

QRectF boardAreaFor(const Picture& picture, qsizetype problemLines)
{
    const double width = boardColumn - 2 * figureMargin;
    return {figureMargin, headingHeight + problemLineHeight * static_cast<double>(problemLines), width,
            std::round(std::clamp(boardHeightFor(picture, width), 300.0, 590.0))};
}

/// They belong to a move, so a figure that is the same for every move has none.
std::vector<Share> figureShares(const Picture& picture)
{
    const bool hasMove = infoOf(picture.view.map).dependsOnMove || picture.ask != Ask::ExpectedMoves;
    return hasMove ? sharesOf(picture) : std::vector<Share>();
}

} // namespace

Figure::Figure(SharedPicture picture, Options options)
    : m_picture(std::move(picture)), m_hasChart(options.chart && hasChart(*m_picture)),
      m_problemLines(problemLinesOf(*m_picture)),
      m_boardArea(boardAreaFor(*m_picture, m_problemLines.size())),
      m_size(boardColumn + (m_hasChart ? chartColumn : 0),
             m_boardArea.bottom() + boardCaptionHeight +
                 (figureShares(*m_picture).empty() ? 0 : sharesRowHeight)),
      m_style(m_picture->view, options.width / m_size.width())
{
}

QSize Figure::pixelSize() const
{
    return (m_size * m_style.pixelRatio()).toSize();
}

BoardGeometry Figure::geometry() const
{
    return layOutBoard(m_boardArea, *m_picture, m_style.pixelRatio());
}

QString Figure::description() const
{
    const Scenario& scenario = m_picture->scenario();
    return tr("%1, move %2")
        .arg(walkTitle(scenario, {scenario.board, m_picture->view.coordinates}),
             countText(m_picture->frame.move()));
}

void Figure::paint(QPainter& painter) const
{
    const Colors& colors = m_style.colors();
    const BoardGeometry board = geometry();
    painter.fillRect(QRectF(0, 0, m_size.width() + 1, m_size.height() + 1), colors.paper);
    paintHeading(painter);
    paintBoard(painter, {*m_picture, m_style, board});
    drawFitted(painter, {board.extent().center().x(), m_boardArea.bottom() + 21}, Qt::AlignHCenter,
               m_picture->heatmap.caption, colors.muted, figureFont(13), board.viewport().width());

    const std::vector<Share> shares = figureShares(*m_picture);
    paintShares(
        painter, shares, m_style,
        {figureMargin, m_boardArea.bottom() + boardCaptionHeight - 12, m_size.width() - 2 * figureMargin, 0},
        std::max(static_cast<int>(shares.size()), 3));
    if (m_hasChart) {
        paintChart(painter, *m_picture, m_style,
                   {QPointF(boardColumn, 24),
                    QPointF(m_size.width() - figureMargin + 8, m_boardArea.bottom() + 24)});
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

QImage Figure::withParcels(QImage image, std::span<const Parcel> parcels, double progress) const
{
    QPainter painter(&image);
    painter.scale(m_style.pixelRatio(), m_style.pixelRatio());
    paintParcels(painter, {*m_picture, m_style, geometry()}, parcels, progress);
    painter.end();
    return image;
}

void Figure::paintHeading(QPainter& painter) const
{
    const Picture& picture = *m_picture;
    const Colors& colors = m_style.colors();
    const QString title = picture.captions.title.simplified().left(200);
    double y = 46;
    drawFitted(painter, {figureMargin, y}, Qt::AlignLeft,
               title.isEmpty() ? walkTitle(picture.scenario(), picture.names) : title, colors.ink,
               figureFont(23, QFont::Bold), headingRoom);
    y += 6;
    for (const QString& line : m_problemLines) {
        y += problemLineHeight;
        drawFitted(painter, {figureMargin, y}, Qt::AlignLeft, line, colors.muted, figureFont(problemFont),
                   headingRoom + 16);
    }
    y += 27;
    drawFitted(painter, {figureMargin, y}, Qt::AlignLeft, questionText(picture, picture.ask), colors.ink,
               figureFont(18), headingRoom);

    const Answer answer = answerOf(picture);
    const double right = boardColumn - figureMargin;
    drawFitted(painter, {right, y - 26}, Qt::AlignRight, answer.headline, answerColor(picture.ask, colors),
               figureFont(40, QFont::Bold), answerWidth - 12);
    drawFitted(painter, {right, y}, Qt::AlignRight, answer.detail, colors.muted, figureFont(15), answerWidth);
}

} // namespace knightfall
