#include "ui/sheets/figure.h"

#include "ui/paint/board_painter.h"
#include "ui/paint/chart_painter.h"
#include "ui/paint/lettering.h"
#include "ui/paint/motion_painter.h"
#include "ui/paint/share_painter.h"
#include "ui/text/headings.h"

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
    QStringList lines;
    for (int length = 400; length > 0 && (lines.isEmpty() || lines.size() > mostLines); length -= 20)
        lines = wrappedLines(problemOf(picture, length), scaledFont(problemFont), headingRoom + 14);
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

} // namespace

Figure::Figure(SharedPicture picture, Options options)
    : m_picture(std::move(picture)), m_hasChart(options.chart && hasChart(*m_picture)),
      m_problemLines(problemLinesOf(*m_picture)),
      m_boardArea(boardAreaFor(*m_picture, m_problemLines.size())),
      m_size(boardColumn + (m_hasChart ? chartColumn : 0),
             m_boardArea.bottom() + boardCaptionHeight +
                 (sharesOfFigure(*m_picture).empty() ? 0 : sharesRowHeight)),
      m_style(m_picture->view, options.width / m_size.width())
{
}

BoardGeometry Figure::geometry() const
{
    return layOutBoard(m_boardArea, *m_picture, m_style.pixelRatio());
}

QString Figure::description() const
{
    return descriptionOf(*m_picture);
}

void Figure::paint(QPainter& painter) const
{
    const Colors& colors = m_style.colors();
    const BoardGeometry board = geometry();
    paintPaper(painter);
    paintHeading(painter);
    paintBoard(painter, {*m_picture, m_style, board});
    drawFitted(painter, {board.extent().center().x(), m_boardArea.bottom() + 21}, Qt::AlignHCenter,
               m_picture->heatmap.caption, colors.muted, textFont(TextSize::Note), board.viewport().width());

    const std::vector<Share> shares = sharesOfFigure(*m_picture);
    paintShares(
        painter, shares, m_style,
        {figureMargin, m_boardArea.bottom() + boardCaptionHeight - 12, m_size.width() - 2 * figureMargin, 0},
        std::max(static_cast<int>(shares.size()), 3));
    if (m_hasChart) {
        paintChart(painter, {m_picture}, m_style,
                   {QPointF(boardColumn, 24),
                    QPointF(m_size.width() - figureMargin + 8, m_boardArea.bottom() + 24)});
    }
}

Drawing::Flight Figure::flight() const
{
    return flightOver(*m_picture, m_style, geometry());
}

void Figure::paintHeading(QPainter& painter) const
{
    const Picture& picture = *m_picture;
    const Colors& colors = m_style.colors();
    double y = 46;
    drawFitted(painter, {figureMargin, y}, Qt::AlignLeft, titleOf(picture), colors.ink,
               textFont(TextSize::Title, QFont::Bold), headingRoom);
    y += 6;
    for (const QString& line : m_problemLines) {
        y += problemLineHeight;
        drawFitted(painter, {figureMargin, y}, Qt::AlignLeft, line, colors.muted, scaledFont(problemFont),
                   headingRoom + 16);
    }
    y += 27;
    drawFitted(painter, {figureMargin, y}, Qt::AlignLeft, questionText(picture, picture.question.ask),
               colors.ink, textFont(TextSize::Heading), headingRoom);

    const AnswerText answer = answerOf(picture);
    const double right = boardColumn - figureMargin;
    drawWhole(painter, {right, y - 26}, Qt::AlignRight, answer.headline,
              answerColor(picture.question.ask, colors), textFont(TextSize::Headline, QFont::Bold),
              answerWidth - 12);
    drawWhole(painter, {right, y}, Qt::AlignRight, answer.detail, colors.muted, textFont(TextSize::Body),
              answerWidth);
}

} // namespace knightfall
