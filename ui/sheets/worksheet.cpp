#include "ui/sheets/worksheet.h"

#include "core/scenario/endings.h"
#include "core/scenario/extent.h"
#include "ui/paint/lettering.h"
#include "ui/picture/explanation.h"
#include "ui/picture/maps.h"
#include "ui/text/answer.h"
#include "ui/text/explanation_text.h"
#include "ui/text/headings.h"
#include "ui/text/question_text.h"
#include "ui/text/rules_text.h"
#include "ui/text/value_table.h"
#include "ui/text/wording.h"

namespace knightfall {
namespace {

constexpr QSizeF a4(595, 842);

Region regionOf(const Picture& picture)
{
    return worksheetRegion(picture.scenario(), picture.view, picture.frame.move());
}

/// Whether the board is so wide that it needs the page's long side.
bool isStrip(const Picture& picture)
{
    const Board board = regionOf(picture).size;
    return board.columns > 6 && board.columns > 3 * board.rows;
}

QString taskText(const Picture& picture)
{
    const Heatmap& heatmap = picture.heatmap;
    QStringList sentences{tr("Fill in the framed squares.")};
    if (picture.countsPaths() || !heatmap.drain)
        sentences.push_back(heatmap.recurrence.lead);
    else if (hasEquallyLikelyPaths(picture.scenario()))
        sentences.push_back(
            tr("Each number is the chance of standing there, and each of the %1 moves has the same chance.")
                .arg(picture.frame.rules->moves().size()));
    else
        sentences.push_back(tr("Each number is the chance of standing there."));
    if (findSquare(regionOf(picture), [&](Square square) { return holdsEndedWalks(picture, square); }))
        sentences.push_back(tr("On a square that ends the walk, count only what lands there in move %1.")
                                .arg(countText(picture.frame.move())));
    return sentences.join(' ');
}

/// The writer's words, if there are any, then the rules, and then the task.
QStringList paragraphsOf(const Picture& picture)
{
    QStringList paragraphs{shortened(picture.captions.question, 400),
                           fullProblemText(picture, regionOf(picture)), taskText(picture)};
    paragraphs.removeAll(QString());
    return paragraphs;
}

double heightOfParagraphs(const QStringList& paragraphs, double width)
{
    constexpr double lineHeight = 14;
    double height = 0;
    for (const QString& paragraph : paragraphs)
        height += lineHeight *
                      static_cast<double>(wrappedLines(paragraph, textFont(TextSize::Small), width).size()) +
                  spacing::tight;
    return height;
}

struct WorksheetLayout {
    WorksheetLayout(const Sheet& sheet, const Picture& picture)
    {
        QRectF room = sheet.within(margins::page);
        title = takeTop(room, 28, spacing::hair);
        words = takeTop(room, std::max(heightOfParagraphs(paragraphsOf(picture), room.width()), 64.0),
                        spacing::hair);
        question = takeBottom(room, 22, spacing::wide);
        layer = room.width() > room.height() && !isStrip(picture)
                    ? takeRight(room, room.width() / 2 - 10, 20)
                    : takeBottom(room, room.height() * 0.54, spacing::gap);
        before = room;
    }

    QRectF title;
    QRectF words;
    /// On the key, the working takes the place of the layer before.
    QRectF before;
    QRectF layer;
    QRectF question;
};

bool fitsWorksheet(Region region)
{
    return region.size.rows <= limits::worksheetSquares.rows &&
           region.size.columns <= limits::worksheetSquares.columns;
}

Sheet emptyPage(SheetSize pixels, const Picture& picture)
{
    QSizeF size = isStrip(picture) ? a4.transposed() : a4;
    if (pixels.height) {
        size = pixels.ofSlide();
        size *= std::max(a4.width() / std::min(size.width(), size.height()),
                         a4.height() / std::max(size.width(), size.height()));
    }
    return {size, Style::printed(pixels.width / size.width())};
}

/// The grid beneath the area's heading. A cell may be up to twice as wide as high, to suit its number.
Grid gridIn(const QRectF& area, const Picture& picture)
{
    constexpr double headingRoom = 36;
    constexpr double rowNameRoom = 22;
    const Region region = regionOf(picture);
    const auto [rows, columns] = region.size;
    const double widest = (area.width() - 2 * rowNameRoom) / columns;
    const double height = std::min({(area.height() - headingRoom) / rows, widest * 1.2, 64.0});
    const QSizeF cell(std::floor(std::min(widest, height * 2)), std::floor(height));
    return {region,
            QPointF(area.center().x() - cell.width() * columns / 2, area.top() + headingRoom).toPoint(),
            cell};
}

/// What the move works out for a square: on one that ends the walk, what it brings there.
std::optional<Amount> resultAt(const Picture& picture, Square square)
{
    if (!hasValueAt(picture, square))
        return std::nullopt;
    const Heatmap& heatmap = picture.heatmap;
    const bool ends = heatmap.drain && picture.frame.rules->fate(square) != Fate::Continues;
    return ends ? heatmap.drain->takenThisMove(square) : heatmap.value(square);
}

std::optional<Amount> previousAt(const Picture& picture, Square square)
{
    const bool passesOn =
        picture.frame.rules->fate(square) == Fate::Continues ||
        (picture.heatmap.drain && picture.frame.move() == 1 && isStart(picture.scenario(), square));
    return passesOn ? std::optional(picture.heatmap.previous(square)) : std::nullopt;
}

/// `picture`, with a question that the sheet's two tables can answer.
SharedPicture withAnswerableQuestion(SharedPicture picture)
{
    const Ask ask = picture->question.ask;
    if (ask == Ask::OnBoard ||
        (ask == Ask::Lost && picture->question.on.empty() && !picture->frame.hasGoals()))
        return picture;
    ViewOptions view = picture->view;
    // Where nothing ends a walk, the default question is about the start.
    view.ask = hasEnds(picture->scenario()) ? std::optional(Ask::OnBoard) : std::nullopt;
    view.on.clear();
    // The frame has counted paths only if the first question did.
    if (view.unit == Unit::Paths && !picture->countsPaths())
        view.unit = Unit::Fraction;
    return std::make_shared<Picture>(picture->frame, view, picture->captions);
}

Unit unitToWriteIn(const Heatmap& heatmap)
{
    // The longest fraction over the layer's denominator is the one just short of 1.
    const std::optional<Amount::Exact>& exact = heatmap.largest.exact;
    const bool isTooLong =
        heatmap.unit == Unit::Fraction && exact &&
        !fractionFits(Amount().withExact(exact->denominator - 1, exact->denominator), FractionRoom::Square);
    return isTooLong ? heatmap.roundedUnit : heatmap.unit;
}

/// A square's own name and its mark, in its corner.
void paintNotes(QPainter& painter, const QRectF& cell, const Picture& picture, Square square)
{
    const Rules& rules = *picture.frame.rules;
    QStringList notes{picture.names.ownName(square), rules.isWall(square) || !rules.isOnBoard(square)
                                                         ? QString()
                                                         : markName(rules.kindOf(square))};
    notes.removeAll(QString());
    if (!notes.isEmpty())
        drawFitted(painter, cell.topLeft() + QPointF(4.5, 4.5), Qt::AlignTop, notes.join(' '), Qt::black,
                   scaledFont(cell.height() > 40 ? 9 : 6), cell.width() - 9);
}

/// One of the two tables.
struct WorksheetLayer {
    int move = 0;
    std::optional<Amount> (*valueAt)(const Picture&, Square) = nullptr;
    std::set<Square> framed{};
    bool showsFramed = false;
};

void addLayer(Sheet& sheet, QRectF area, const SharedPicture& picture, const WorksheetLayer& layer)
{
    const Grid grid = gridIn(area, *picture);
    const ValueTable table(
        grid.region, [picture, layer](Square square) { return layer.valueAt(*picture, square); },
        unitToWriteIn(picture->heatmap));
    const QString heading = (picture->heatmap.drain ? tr("After %1") : tr("Lasting %1, from each square"))
                                .arg(movesText(layer.move));
    sheet.addLine(takeTop(area, 16),
                  table.factor().isEmpty() ? heading : tr("%1, each value %2").arg(heading, table.factor()),
                  textFont(TextSize::Note, QFont::Bold), Qt::black);
    sheet.add([=](QPainter& painter, const Style& style) {
        const auto cellOf = [&](Square square) -> GridCell {
            if (layer.framed.contains(square))
                return {Qt::white, layer.showsFramed ? table.text(square) : QString(), QFont::Bold};
            return {picture->frame.rules->isWall(square) ? Qt::darkGray : Qt::white, table.text(square)};
        };
        paintGrid(painter, grid, style, cellOf, {.smallest = 1, .largest = 15});
        paintIndexes(painter, grid, style, &picture->names);
        forEachSquare(grid.region,
                      [&](Square square) { paintNotes(painter, grid.rect(square), *picture, square); });
        // A frame lies inside its square, so that the neighbours do not look framed too.
        painter.setPen(QPen(Qt::black, 1.5, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        for (const Square square : layer.framed)
            painter.drawRect(grid.rect(square).adjusted(1.5, 1.5, -2.5, -2.5));
    });
}

void addWorking(Sheet& sheet, QRectF room, const Picture& picture, const std::set<Square>& blanks)
{
    constexpr double lineHeight = 15;
    QStringList lines;
    for (const Square square : blanks) {
        if (const Explanation explanation = explain(picture, square, Flow::Sources);
            explanation.kind == Explanation::Kind::Sum)
            lines.push_back(tr("%1: %2").arg(
                picture.names.of(square), workingOf(picture, explanation, unitToWriteIn(picture.heatmap))));
    }
    if (lines.size() < std::ssize(blanks))
        lines.push_front(tr("A framed square gets 0 if every square that leads to it was empty."));

    sheet.addLine(takeTop(room, 16, spacing::gap), tr("The working"), textFont(TextSize::Note, QFont::Bold),
                  Qt::black);
    if (const auto most = static_cast<qsizetype>(room.height() / lineHeight); lines.size() > most) {
        const qsizetype more = lines.size() - most + 1;
        lines.resize(most - 1);
        lines.push_back(tr("The other %1 go the same way.").arg(countText(more)));
    }
    for (const QString& line : std::as_const(lines))
        sheet.addLine(takeTop(room, lineHeight), line, textFont(TextSize::Tiny), Qt::black);
}

void addTask(Sheet& sheet, QRectF area, const Picture& picture)
{
    const QStringList paragraphs = paragraphsOf(picture);
    for (const QString& paragraph : paragraphs)
        sheet.addParagraph(takeTop(area, heightOfParagraphs({paragraph}, area.width())), paragraph,
                           textFont(TextSize::Small), Qt::black);
}

void requireRoomForRules(const Scenario& scenario, const ViewOptions& view, Region region)
{
    constexpr qsizetype mostCharacters = 1000;
    const Rules rules(scenario);
    const SquareNames names(scenario, view.coordinates);
    if (fullProblemText({scenario, rules, names, Tally::Chances}, region).size() > mostCharacters)
        throw InputError("a worksheet lists every move and jump, and has no room for so many; use fewer");
}

} // namespace

Region worksheetRegion(const Scenario& scenario, const ViewOptions& view, int move)
{
    if (!infoOf(view.map).dependsOnMove)
        throw InputError(
            "a worksheet needs a layer before, and this map has none; show position or survival");
    if (move == 0)
        throw InputError("a worksheet needs a layer before, and move 0 has none; show a later move");
    Region region = fittedRegion(scenario);
    if (!fitsWorksheet(region) && infoOf(view.map).dependsOnStart)
        region = reachableRegion(scenario, move).including(firstStart(scenario)).within(region);
    if (!fitsWorksheet(region) && foldOf(view, scenario))
        throw InputError("a worksheet does not fold a line, and has room for " +
                         std::to_string(limits::worksheetSquares.columns) +
                         " of its squares, where this needs " + std::to_string(region.size.columns));
    if (!fitsWorksheet(region)) {
        throw InputError("a worksheet has room for " + toText(limits::worksheetSquares) +
                         " squares, and this needs " + toText(region.size) +
                         "; use a smaller board or an earlier move");
    }
    requireRoomForRules(scenario, view, region);
    return region;
}

Sheet worksheet(SharedPicture picture, const std::set<Square>& blanks, WorksheetPage page, SheetSize size)
{
    // The refusals of `regionOf()` name the cause more exactly, so they come first.
    std::ignore = regionOf(*picture);
    if (!picture->heatmap.previous)
        throw InputError("a worksheet needs the numbers of two moves, and those are not known");
    picture = withAnswerableQuestion(std::move(picture));
    std::set<Square> framed = blanks;
    std::erase_if(framed, [&](Square square) { return !hasValueAt(*picture, square); });
    const bool isKey = page == WorksheetPage::Key;
    const int move = picture->frame.move();

    Sheet sheet = emptyPage(size, *picture);
    sheet.describe(tr("Worksheet: %1").arg(descriptionOf(*picture)));
    WorksheetLayout layout(sheet, *picture);
    const QRectF name = takeRight(layout.title, 150, spacing::gap);
    sheet.addLine(layout.title, isKey ? tr("Key: %1").arg(titleOf(*picture)) : titleOf(*picture),
                  textFont(TextSize::Heading, QFont::Bold), Qt::black);
    if (!isKey)
        sheet.addLine(name, tr("Name: %1").arg(QString(20, '_')), textFont(TextSize::Small), Qt::black,
                      Qt::AlignRight);
    addTask(sheet, layout.words, *picture);
    if (isKey)
        addWorking(sheet, layout.before, *picture, framed);
    else
        addLayer(sheet, layout.before, picture, {.move = move - 1, .valueAt = previousAt});
    addLayer(sheet, layout.layer, picture,
             {.move = move, .valueAt = resultAt, .framed = framed, .showsFramed = isKey});

    const AnswerText answer = answerOf(*picture);
    QString form = picture->countsPaths() ? tr("%1  %2") : tr("%1  Chance: %2");
    if (const std::optional<std::int64_t> modulus = picture->question.modulus)
        form += "  " + tr("(modulo %1)").arg(*modulus);
    sheet.addLine(
        layout.question,
        form.arg(questionText(*picture, picture->question.ask), isKey ? answer.headline : QString(14, '_')),
        textFont(TextSize::Note, QFont::Bold), Qt::black);
    return sheet;
}

Grid gridToFill(const Sheet& worksheet, const Picture& picture)
{
    return gridIn(WorksheetLayout(worksheet, picture).layer, picture);
}

} // namespace knightfall
