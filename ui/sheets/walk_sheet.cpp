#include "ui/sheets/walk_sheet.h"

#include "ui/paint/board_painter.h"
#include "ui/paint/chart_painter.h"
#include "ui/paint/explanation_painter.h"
#include "ui/paint/lettering.h"
#include "ui/paint/motion_painter.h"
#include "ui/paint/share_painter.h"
#include "ui/paint/side_marks.h"
#include "ui/paint/sum_painter.h"
#include "ui/picture/maps.h"
#include "ui/text/headings.h"
#include "ui/text/tr.h"
#include "ui/text/wording.h"

#include <QPainter>

namespace knightfall {
namespace {

/// What can be read from the back of a room, as a share of the slide's height: 28 of a projector's 768 lines.
constexpr double leastSumShare = 28.0 / 768;

bool showsPin(const Pictures& pictures, const WalkSlide::Options& options)
{
    return options.pin && pictures.main->shows(options.pin->square);
}

SlideLayout::Contents contentsOf(const Pictures& pictures, const WalkSlide::Options& options)
{
    return {pictures.main->frame.board(), pictures.kept != nullptr, options.chart && hasChart(pictures),
            showsPin(pictures, options)};
}

/// Two boards and a chart need smaller type, or the squares would have no room for numbers.
double densityFor(const SlideLayout::Contents& contents)
{
    if (!contents.compares)
        return 1;
    return contents.hasSum ? 1.22 : contents.hasChart ? 1.15 : 1;
}

ColourKeys keysOf(const Pictures& pictures, Side side)
{
    return side == pictures.sides().back() ? ColourKeys::Shown : ColourKeys::Omitted;
}

} // namespace

WalkSlide::WalkSlide(Pictures pictures, const Surface& surface, const Options& options)
    : SlideCanvas(surface, pictures.main->view, densityFor(contentsOf(pictures, options))),
      m_pictures(std::move(pictures)), m_hidesAnswer(options.hidesAnswer), m_simulation(options.simulation),
      m_layout(SlideLayout::within(content(), contentsOf(m_pictures, options)))
{
    if (options.pin && showsPin(m_pictures, options))
        m_explanation = explain(*m_pictures.main, options.pin->square, options.pin->flow);
}

const SlideLayout::BoardPlace& WalkSlide::placeOf(Side side) const
{
    return m_layout.boards.at(static_cast<std::size_t>(side));
}

BoardGeometry WalkSlide::geometry(Side side) const
{
    return layOutBoard(placeOf(side).board, *m_pictures.on(side), style().pixelRatio(), {},
                       keysOf(m_pictures, side));
}

QString WalkSlide::description() const
{
    const QString first = descriptionOf(*m_pictures.main);
    return m_pictures.kept ? tr("%1, against %2").arg(first, descriptionOf(*m_pictures.kept)) : first;
}

void WalkSlide::paint(QPainter& painter) const
{
    const Colors& colors = style().colors();
    const Picture& picture = *m_pictures.main;
    paintPaper(painter);
    paintHeading(painter);
    if (!m_layout.problem.isEmpty())
        drawParagraph(painter, m_layout.problem, problemOf(picture), colors.muted,
                      textFont(m_layout.problem.height() > 100 ? TextSize::Heading : TextSize::Body));
    drawParagraph(painter, m_layout.question, questionOf(m_pictures), colors.ink,
                  textFont(m_layout.question.height() > 80 ? TextSize::Title : TextSize::Lead));
    for (const Side side : m_pictures.sides()) {
        paintBoardOf(painter, side);
        paintAnswer(painter, side);
    }
    const QRectF& caption = m_layout.caption;
    drawFitted(painter, caption.center() + QPointF(0, 2), Qt::AlignCenter, picture.heatmap.caption,
               colors.muted, textFont(TextSize::Body), caption.width());
    if (m_explanation)
        paintSum(painter, *m_explanation);
    if (m_hidesAnswer)
        return;
    if (!m_layout.shares.isEmpty())
        paintShareBar(painter);
    if (!m_layout.chart.isEmpty())
        paintEnlarged(painter, m_layout.chart, 1.2, [&](const QRectF& area) {
            paintChart(painter, m_pictures, style(), area, m_simulation.get());
        });
}

void WalkSlide::paintHeading(QPainter& painter) const
{
    const Picture& picture = *m_pictures.main;
    QRectF room = m_layout.title;
    // Under a title of the writer's, and without the problem, nothing else would say which walk it is.
    if (m_layout.problem.isEmpty() && !m_pictures.kept && !picture.captions.title.isEmpty()) {
        const QRectF corner = takeRight(room, m_layout.question.width(), 14);
        drawFitted(painter, {corner.left(), corner.center().y()}, Qt::AlignVCenter,
                   walkTitle(picture.scenario(), picture.names), style().colors().muted,
                   textFont(TextSize::Heading), corner.width());
    }
    paintTitle(painter, room, titleOf(m_pictures));
}

Drawing::Flight WalkSlide::flight() const
{
    std::vector<Flight> flights;
    for (const Side side : m_pictures.sides()) {
        if (Flight own = flightOver(*m_pictures.on(side), style(), geometry(side)))
            flights.push_back(std::move(own));
    }
    if (flights.empty() || m_explanation)
        return {};
    return [flights](QPainter& painter, double progress) {
        for (const Flight& each : flights)
            each(painter, progress);
    };
}

std::set<Square> WalkSlide::withheldSquares(Side side) const
{
    if (!m_hidesAnswer)
        return {};
    const Picture& picture = *m_pictures.on(side);
    const Scenario& scenario = picture.scenario();
    std::set<Square> squares = picture.question.on;
    if (!infoOf(picture.view.map).dependsOnStart)
        squares.insert(scenario.start);
    if (kindOf(picture.question.ask).ending == Fate::Reached)
        squares.insert(scenario.goals.begin(), scenario.goals.end());
    if (m_explanation && side == Side::Main && m_explanation->kind != Explanation::Kind::Split)
        squares.insert(m_explanation->square);
    return squares;
}

void WalkSlide::paintBoardOf(QPainter& painter, Side side) const
{
    const Picture& picture = *m_pictures.on(side);
    const BoardGeometry board = geometry(side);
    const std::set<Square> withheld = withheldSquares(side);
    const Scene scene{picture, style(), board, &withheld};
    const Explanation* explanation = m_explanation && side == Side::Main ? &*m_explanation : nullptr;
    const bool recedes = explanation != nullptr && !explanation->arrows.empty();
    paintBoard(painter, scene, recedes ? BoardLook::Receded : BoardLook::Full, keysOf(m_pictures, side));
    if (recedes)
        paintExplanation(painter, scene, *explanation, wordExplanation(picture, *explanation), std::nullopt);
    else if (explanation != nullptr)
        paintOutline(painter, scene, explanation->square);
    if (m_pictures.kept)
        paintSideLabel(painter, placeOf(side).label, m_pictures, side, style().colors());
}

void WalkSlide::paintAnswer(QPainter& painter, Side side) const
{
    const Picture& picture = *m_pictures.on(side);
    const Colors& colors = style().colors();
    const AnswerText answer = answerOf(picture);
    const QRectF& area = placeOf(side).answer;
    const Qt::Alignment alignment = m_layout.answerAlignment;
    const QString headline = m_hidesAnswer ? "?" : answer.headline;
    const QPointF anchor(alignment == Qt::AlignRight ? area.right() : area.left(),
                         area.bottom() - area.height() * 0.17);
    drawWhole(painter, anchor, alignment, headline, answerColor(picture.question.ask, colors),
              scaledFont(area.height() * 0.84, QFont::Bold), area.width());
    if (m_hidesAnswer)
        return;

    if (const QRectF& below = placeOf(side).detail; !below.isEmpty()) {
        drawWhole(painter, {anchor.x(), below.center().y()}, alignment | Qt::AlignVCenter, answer.detail,
                  colors.muted, scaledFont(below.height() * 0.74), below.width());
        return;
    }
    // Without a line of its own, the detail follows the answer if it fits.
    const double used = QFontMetricsF(painter.font()).horizontalAdvance(headline) + 12;
    if (QFontMetricsF(textFont(TextSize::Label)).horizontalAdvance(answer.detail) <= area.width() - used)
        drawFitted(painter, anchor + QPointF(used, 0), Qt::AlignLeft, answer.detail, colors.muted,
                   textFont(TextSize::Body), area.width() - used);
}

void WalkSlide::paintShareBar(QPainter& painter) const
{
    const std::vector<Share> shares = sharesOfFigure(*m_pictures.main);
    const QRectF& room = m_layout.shares;
    const int columns = room.height() > 80 ? 1 : std::max(static_cast<int>(shares.size()), 3);
    const double scale = std::min(room.height() / std::max(sharesHeight(shares, columns), 1.0), 1.4);
    paintEnlarged(painter, room, scale,
                  [&](const QRectF& area) { paintShares(painter, shares, style(), area, columns); });
}

void WalkSlide::paintSum(QPainter& painter, const Explanation& explanation) const
{
    const Colors& colors = style().colors();
    ExplanationText text = wordExplanation(*m_pictures.main, explanation);
    for (SumPiece& piece : text.sum) {
        if (m_hidesAnswer && piece.role == SumPiece::Role::Result)
            piece.text = "?";
    }

    QRectF room = m_layout.sum;
    painter.fillRect(takeTop(room, 1, 5), colors.rule);
    drawParagraph(painter, takeTop(room, 24), aboutMainWalk(m_pictures, text.title), colors.ink,
                  textFont(TextSize::Heading, QFont::Bold));
    const bool saysWhy = !(m_hidesAnswer && text.sum.empty()) && (text.sum.empty() || room.height() > 290);
    if (saysWhy) {
        const QRectF lead = takeTop(room, text.sum.empty() ? room.height() : 38, 2);
        drawParagraph(painter, lead, text.lead, colors.muted,
                      textFont(text.sum.empty() ? TextSize::Heading : TextSize::Body));
    }

    const double shortSide = std::min(logicalSize().width(), logicalSize().height());
    const int smallest = std::min(static_cast<int>(std::ceil(leastSumShare * shortSide)), 28);
    const SumLayout sum = SumLayout::abridged(text.sum, room.size(), {.smallest = smallest, .largest = 30});
    paintEnlarged(painter, room, 1, [&](const QRectF&) { sum.paint(painter, colors); });
}

} // namespace knightfall
