#include "ui/sheets/walk_sheet.h"

#include "ui/paint/chart_painter.h"
#include "ui/paint/explanation_painter.h"
#include "ui/paint/matrix_painter.h"
#include "ui/paint/portion_painter.h"
#include "ui/paint/sum_painter.h"
#include "ui/paint/walk_labels.h"
#include "ui/picture/maps.h"
#include "ui/sheets/walk_layout.h"
#include "ui/text/answer.h"
#include "ui/text/explanation_text.h"
#include "ui/text/headings.h"
#include "ui/text/matrix_text.h"
#include "ui/text/wording.h"

namespace knightfall {
namespace {

using Contents = WalkLayout::Contents;

/// What can be read from the back of a room, as a share of the slide's height: 28 of a projector's 768 lines.
constexpr double leastSumShare = 28.0 / 768;

struct LaidOutSheet {
    Sheet sheet;
    WalkLayout layout;
};

/// Two boards beside a sum or a chart need smaller type, or the squares would have no room for numbers.
double densityOf(const Contents& contents)
{
    if (contents.compares && contents.hasSum)
        return 1.22;
    return contents.compares && contents.hasChart ? 1.15 : 1;
}

LaidOutSheet emptySlide(const Picture& picture, const Contents& contents, const WalkSheetOptions& options)
{
    const Sheet sheet =
        Sheet::slide(options.size.ofSlide(), picture.view, options.palette, densityOf(contents));
    return {sheet, WalkLayout::within(sheet.within(margins::slide), contents)};
}

LaidOutSheet emptyFigure(const Picture& picture, Contents contents, int pixelWidth)
{
    contents.hasPortions = !portionsOf(picture).empty();
    // The figure is laid out once at a trial height, to learn how wide the words and the board may be.
    QSizeF size(contents.hasChart ? 1250 : 800, 800);
    const auto layOut = [&](int problemLines) {
        return WalkLayout::withBand(QRectF({}, size).marginsRemoved(margins::slide), contents, problemLines);
    };
    const QStringList problem =
        wrappedLines(problemOf(picture), textFont(TextSize::Note), layOut(1).problem.width());
    const int problemLines = std::min(static_cast<int>(problem.size()), 4);
    const QRectF board = layOut(problemLines).boards.front().board;
    size.rheight() +=
        std::round(std::clamp(picture.view.matrix ? board.width() : boardHeightFor(picture, board.width()),
                              300.0, 610.0) -
                   board.height());
    return {{size, Style(picture.view, pixelWidth / size.width())}, layOut(problemLines)};
}

LaidOutSheet emptyPart(const Picture& picture, const Contents& contents, const WalkSheetOptions& options)
{
    const bool isBoard = options.only == SheetPart::Board;
    const double width = isBoard && contents.compares ? 1250 : 800;
    const double boardWidth = contents.compares ? 660 : 760;
    const double height = isBoard ? std::clamp(boardHeightFor(picture, boardWidth), 220.0, 640.0) + 30 : 480;
    const Sheet sheet =
        options.size.height
            ? Sheet::slide(options.size.ofSlide(), picture.view, options.palette)
            : Sheet({width, std::round(height)}, Style(picture.view, options.size.width / width));
    return {sheet, WalkLayout::alone(sheet.within(margins::slide), contents, options.only.value())};
}

LaidOutSheet emptySheet(const Picture& picture, const Contents& contents, const WalkSheetOptions& options)
{
    if (options.only)
        return emptyPart(picture, contents, options);
    if (options.size.height || contents.compares || contents.hasSum)
        return emptySlide(picture, contents, options);
    return emptyFigure(picture, contents, options.size.width);
}

/// Parts are added in reading order, which an SVG or a PDF keeps for whoever has it read aloud.
void addWords(Sheet& sheet, const WalkLayout& layout, const Pictures& pictures)
{
    const Picture& picture = *pictures.main;
    const Colors& colors = sheet.style().colors();
    QRectF title = layout.title;
    // Under a title of the writer's, and without the problem, nothing else would say which walk it is.
    const bool namesWalk = layout.problem.isEmpty() && !pictures.kept && !picture.captions.title.isEmpty();
    const QRectF corner = namesWalk ? takeRight(title, layout.question.width(), spacing::wide) : QRectF();
    sheet.addLine(title, titleOf(pictures), textFont(TextSize::Title, QFont::Bold), colors.ink);
    if (namesWalk)
        sheet.addLine(corner, walkTitle(picture.scenario(), picture.names), textFont(TextSize::Heading),
                      colors.muted);
    if (!layout.problem.isEmpty())
        sheet.addParagraph(layout.problem, problemOf(picture), textFont(layout.problemSize), colors.muted);
    sheet.addParagraph(layout.question, questionOf(pictures),
                       textFont(layout.question.height() > 80 ? TextSize::Title : TextSize::Lead),
                       colors.ink);
}

/// The squares whose values would give the answer away.
std::set<Square> tellingSquares(const Picture& picture, const std::optional<Explanation>& explanation)
{
    const Scenario& scenario = picture.scenario();
    std::set<Square> squares = picture.question.on;
    if (!infoOf(picture.view.map).dependsOnStart)
        squares.merge(startSquares(scenario));
    if (kindOf(picture.question.ask).ending == Fate::Reached)
        squares.insert(scenario.goals.begin(), scenario.goals.end());
    if (explanation && explanation->kind != Explanation::Kind::Split)
        squares.insert(explanation->square);
    return squares;
}

void addExplainedBoard(Sheet& sheet, PlacedBoard board, const std::optional<Explanation>& explanation)
{
    board.look = lookUnder(explanation);
    sheet.addBoard(board);
    if (explanation)
        sheet.add([board, shown = *explanation](QPainter& painter, const Style& style) {
            paintExplanation(painter, board.contextIn(style), shown);
        });
}

/// There is a matrix only if the view asks for one, of a single walk on a board that is small enough.
std::optional<TransitionMatrix> shownMatrix(const Pictures& pictures)
{
    const Picture& picture = *pictures.main;
    const bool isShown = picture.view.matrix && !pictures.kept && TransitionMatrix::fits(picture.scenario());
    return isShown ? std::optional(matrixFor(picture.scenario(), picture.view)) : std::nullopt;
}

void addAnswer(Sheet& sheet, const Picture& picture, const WalkLayout::BoardPlace& place,
               Qt::Alignment alignment, bool isHidden)
{
    AnswerText answer = answerOf(picture);
    if (isHidden) {
        answer.headline = "?";
        answer.detail.clear();
    }
    sheet.add([place, alignment, ask = picture.question.ask, headline = answer.headline,
               detail = answer.detail](QPainter& painter, const Style& style) {
        const Colors& colors = style.colors();
        const QRectF& area = place.answer;
        const QPointF anchor(alignment == Qt::AlignRight ? area.right() : area.left(),
                             area.bottom() - area.height() * 0.17);
        drawWhole(painter, anchor, alignment, headline, answerColor(ask, colors),
                  scaledFont(area.height() * 0.84, QFont::Bold), area.width());
        if (const QRectF& below = place.detail; !below.isEmpty()) {
            drawWhole(painter, {anchor.x(), below.center().y()}, alignment | Qt::AlignVCenter, detail,
                      colors.muted, scaledFont(below.height() * 0.74), below.width());
            return;
        }
        // Without a line of its own, the detail follows the answer if it fits.
        const double used = steadyWidth(headline, painter.font()) + spacing::wide;
        if (QFontMetricsF(textFont(TextSize::Label)).horizontalAdvance(detail) <= area.width() - used)
            drawFitted(painter, anchor + QPointF(used, 0), Qt::AlignLeft, detail, colors.muted,
                       textFont(TextSize::Body), area.width() - used);
    });
}

void addBoards(Sheet& sheet, const WalkLayout& layout, const Pictures& pictures,
               const std::optional<Explanation>& explanation, const WalkSheetOptions& options)
{
    for (auto place = layout.boards.begin(); const WhichWalk which : pictures.walks()) {
        const SharedPicture& picture = pictures.on(which);
        const std::optional<Explanation> own = which == WhichWalk::Main ? explanation : std::nullopt;
        const ColourKeys keys = which == pictures.walks().back() ? ColourKeys::Shown : ColourKeys::Omitted;
        if (!options.only)
            addAnswer(sheet, *picture, *place, layout.answerAlignment, options.hidesAnswer);
        addExplainedBoard(
            sheet,
            {.picture = picture,
             .geometry = layOutBoard(place->board, *picture, sheet.style().pixelRatio(), {}, keys),
             .keys = keys,
             .withheld = options.hidesAnswer ? std::optional(tellingSquares(*picture, own)) : std::nullopt},
            own);
        if (pictures.kept)
            sheet.add([pictures, which, area = place->label](QPainter& painter, const Style& style) {
                paintWalkLabel(painter, area, pictures, which, style.colors());
            });
        ++place;
    }
}

void addMatrix(Sheet& sheet, const WalkLayout& layout, const SharedPicture& picture,
               const TransitionMatrix& matrix, const WalkSheetOptions& options)
{
    const WalkLayout::BoardPlace& place = layout.boards.front();
    if (!options.only)
        addAnswer(sheet, *picture, place, layout.answerAlignment, options.hidesAnswer);
    sheet.add([picture, matrix, area = place.board](QPainter& painter, const Style& style) {
        paintMatrix(painter, matrix, *picture, style, area);
    });
}

void addPortions(Sheet& sheet, const QRectF& room, const Picture& picture)
{
    const std::vector<Portion> portions = portionsOf(picture);
    const int columns = room.height() > 80 ? 1 : std::max(static_cast<int>(portions.size()), 3);
    const double scale = std::min(room.height() / std::max(portionsHeight(portions, columns), 1.0), 1.4);
    sheet.addEnlarged(room, scale,
                      [portions, columns](QPainter& painter, const Style& style, const QRectF& area) {
                          paintPortions(painter, portions, style, area, columns);
                      });
}

void addSum(Sheet& sheet, QRectF room, const Pictures& pictures, const Explanation& explanation,
            bool hidesResult)
{
    const Colors& colors = sheet.style().colors();
    ExplanationText text = wordExplanation(*pictures.main, explanation);
    for (SumPiece& piece : text.sum) {
        if (hidesResult && piece.role == SumPiece::Role::Result)
            piece.text = "?";
    }
    sheet.add([line = takeTop(room, 1, 5)](QPainter& painter, const Style& style) {
        painter.fillRect(line, style.colors().rule);
    });
    sheet.addParagraph(takeTop(room, 24), aboutMainWalk(pictures, text.title),
                       textFont(TextSize::Heading, QFont::Bold), colors.ink);
    if (text.sum.empty() && !hidesResult)
        sheet.addParagraph(room, text.lead, textFont(TextSize::Heading), colors.muted);
    else if (!text.sum.empty() && room.height() > 290)
        sheet.addParagraph(takeTop(room, 38, spacing::hair), text.lead, textFont(TextSize::Body),
                           colors.muted);

    const double shortSide = std::min(sheet.logicalSize().width(), sheet.logicalSize().height());
    const int smallest = std::min(static_cast<int>(std::ceil(leastSumShare * shortSide)), 28);
    const SumLayout sum = SumLayout::abridged(text.sum, room.size(), {.smallest = smallest, .largest = 30});
    sheet.addEnlarged(room, 1, [sum](QPainter& painter, const Style& style, const QRectF&) {
        sum.paint(painter, style.colors());
    });
}

} // namespace

Sheet walkSheet(const Pictures& pictures, const WalkSheetOptions& options)
{
    const Picture& first = *pictures.main;
    std::optional<Explanation> explanation;
    if (options.pin && first.shows(options.pin->square))
        explanation = explain(first, options.pin->square, options.pin->flow);
    const std::optional<TransitionMatrix> matrix = shownMatrix(pictures);
    const Contents contents{.board = matrix ? Board() : first.drawnSize(),
                            .compares = pictures.kept != nullptr,
                            .hasChart = options.chart && pictures.chart() != Chart::None,
                            .hasSum = explanation.has_value()};
    LaidOutSheet made = emptySheet(first, contents, options);
    Sheet& sheet = made.sheet;
    const WalkLayout& layout = made.layout;

    sheet.describe(pictures.kept
                       ? tr("%1, against %2").arg(descriptionOf(first), descriptionOf(*pictures.kept))
                       : descriptionOf(first));
    if (!options.only)
        addWords(sheet, layout, pictures);
    if (matrix && !layout.boards.empty())
        addMatrix(sheet, layout, pictures.main, *matrix, options);
    else if (!layout.boards.empty())
        addBoards(sheet, layout, pictures, explanation, options);
    if (!options.only)
        sheet.addLine(layout.caption.translated(0, 2),
                      matrix ? matrixCaption(*matrix) : first.heatmap.caption, textFont(TextSize::Body),
                      sheet.style().colors().muted, Qt::AlignHCenter);
    if (explanation && !options.only)
        addSum(sheet, layout.sum, pictures, *explanation, options.hidesAnswer);
    if (!layout.portions.isEmpty() && !options.hidesAnswer)
        addPortions(sheet, layout.portions, first);
    if (!layout.chart.isEmpty() && !options.hidesAnswer)
        sheet.addEnlarged(layout.chart, 1.2,
                          [pictures, simulation = options.simulation](QPainter& painter, const Style& style,
                                                                      const QRectF& area) {
                              paintChart(painter, pictures, style, area, simulation.get());
                          });
    return sheet;
}

} // namespace knightfall
