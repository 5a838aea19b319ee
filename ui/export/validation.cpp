#include "ui/export/export_job.h"

#include "core/long_run/transition_matrix.h"
#include "core/questions/answerer.h"
#include "core/scenario/extent.h"
#include "core/walk/exact_limit.h"
#include "ui/picture/comparison.h"
#include "ui/picture/maps.h"
#include "ui/sheets/worksheet.h"

#include <knightfall/long_run.h>

namespace knightfall {
namespace {

void validateSize(SheetSize size, int longest = limits::width)
{
    const auto require = [longest](const std::string& side, int length, int least) {
        if (length < least || length > longest)
            throw InputError(side + ' ' + std::to_string(length) + " is out of range for this format; use " +
                             std::to_string(least) + " to " + std::to_string(longest));
    };
    require("width", size.width, limits::leastWidth);
    if (size.height)
        require("height", *size.height, limits::leastHeight);
}

/// Checks that the frames can be worked out, for any export that is made from pictures.
void validateFrames(const ExportJob& job)
{
    const Document& document = job.document;
    const ViewOptions view = viewOfAll(document.view, document.walks);
    for (const CaptionedScenario& walk : document.walks) {
        Scenario shown = walk.scenario;
        shown.moves = job.moves().last;
        const Question question = questionOf(view, walk.scenario);
        validateSquaresOf(question);
        if (needsWholeNumbers(question))
            validate(shown, {.ask = question.ask, .tally = question.tally, .modulus = question.modulus});
        if (!needsOf(view, walk.scenario).longRun.isEmpty())
            validateLongRun(shown);
        if (view.vary)
            variedQuestionOf(view, walk.scenario).validateFor(shown);
    }
    if (const int moves = job.moves().count() - 1;
        !job.is<AnimationExport>() && moves > limits::movesAsPictures) {
        throw InputError(std::to_string(moves) + " moves are too many for a picture each; the limit is " +
                         std::to_string(limits::movesAsPictures));
    }
}

void validateHandout(const ExportJob& job)
{
    validateFrames(job);
    for (const CaptionedScenario& walk : job.document.walks) {
        const Board board = fittedRegion(walk.scenario).size;
        if (std::max(board.rows, board.columns) > limits::handoutSide)
            throw InputError("a table of " + toText(board) +
                             " is too large for LaTeX or Markdown; the limit is " +
                             std::to_string(limits::handoutSide) + " a side, so export a CSV");
        if (const std::int64_t cells = board.squares() * job.moves().count(); cells > limits::handoutCells)
            throw InputError("those tables would have " + grouped(cells) + " cells; the limit is " +
                             grouped(limits::handoutCells) + ", so export fewer moves or a CSV");
    }
}

void validateBlanks(const ExportJob& job, const std::set<Square>& blanks)
{
    const Region region = blankableRegion(job);
    for (const Square square : blanks) {
        if (!region.contains(square))
            throw InputError("the square to blank, " + toText(square) + ", is outside those that are shown");
    }
}

void validateExactLayer(const ExportJob& job)
{
    Scenario shown = job.document.scenario();
    shown.moves = job.moves().last;
    const Needs needs = infoOf(job.document.view.map).needs;
    if (const std::optional<LongRunMap> map = needs.longRun.map) {
        validate(shown, {Ask::Visits}, Digits::Fractions);
        if (isForEveryStart(*map))
            requireExactSize(countOfPossibleStarts(shown));
        return;
    }
    requireExactLimit(shown);
    if (!needs.survival)
        return;
    if (const int limit = exactSurvivalLimit(shown); limit == 0 || shown.moves > limit)
        throw InputError("that is past the limit for an exact survival map; on this board it is " +
                         std::to_string(limit) + " moves");
}

void validateFigures(const ExportJob& job, std::optional<SheetPart> only, SheetSize size, int longestSide)
{
    const Document& document = job.document;
    const ViewOptions view = viewOfAll(document.view, document.walks);
    if (only == SheetPart::Chart && !view.vary && questionOf(view, document.scenario()).tally == Tally::Paths)
        throw InputError("a chart over the moves is of chances, and this counts paths; choose another unit");
    validateSize(size, longestSide);
    validateFrames(job);
    if (const std::optional<Square> pin = document.view.pin;
        pin && !fittedTo(document.scenario(), document.view).pin)
        throw InputError("the square to explain, " + toText(*pin) + ", is not in the picture");
}

void validateKind(const FigureExport& figure, const ExportJob& job)
{
    validateFigures(job, figure.only, figure.size, limits::width);
}

void validateKind(const AnimationExport& animation, const ExportJob& job)
{
    validateFigures(job, animation.only, animation.size, limits::gifWidth);
    if (animation.speed &&
        !(*animation.speed >= limits::slowestGif && *animation.speed <= limits::fastestGif))
        throw InputError("that speed is out of range; use 0.1 to 1000 moves a second");
}

void validateKind(const WorksheetExport& sheet, const ExportJob& job)
{
    validateBlanks(job, sheet.blanks);
    validateSize(sheet.size);
    validateFrames(job);
}

void validateKind(const LessonExport& lesson, const ExportJob& /*job*/)
{
    validateSize(lesson.size);
}

void validateKind(const HandoutExport& /*handout*/, const ExportJob& job)
{
    validateHandout(job);
}

void validateKind(const GapsExport& gaps, const ExportJob& job)
{
    validateBlanks(job, gaps.blanks); // Through `blankableRegion()`, this checks the table too.
}

void validateKind(const LayerExport& layer, const ExportJob& job)
{
    const Scenario& scenario = job.document.scenario();
    const MapInfo map = infoOf(job.document.view.map);
    if (map.needs.longRun.map)
        validateLongRun(scenario);
    if (layer.digits == Digits::Fractions)
        validateExactLayer(job);
    if (!layer.moves || !map.dependsOnMove)
        return;
    const Board reach =
        map.dependsOnStart ? reachableRegion(scenario, layer.moves->last).size : fittedRegion(scenario).size;
    const std::int64_t rows =
        std::min(reach.squares(), layerRegion(scenario).size.squares()) * layer.moves->count();
    if (rows > limits::tableRows) {
        throw InputError("a table of all moves could have " + grouped(rows) + " rows; the limit is " +
                         grouped(limits::tableRows) + ", so export one layer or the totals");
    }
}

void validateKind(const MatrixExport& /*matrix*/, const ExportJob& job)
{
    const Scenario& scenario = job.document.scenario();
    const std::int64_t landings = slides(scenario) ? 4 * limits::sliderSide : std::ssize(movesOf(scenario));
    if (const std::int64_t rows = layerRegion(scenario).size.squares() * landings; rows > limits::tableRows)
        throw InputError("the matrix could have " + grouped(rows) + " rows; the limit is " +
                         grouped(limits::tableRows));
}

void validateKind(const MatrixHandoutExport& /*matrix*/, const ExportJob& job)
{
    std::ignore = TransitionMatrix(job.document.scenario());
}

void validateKind(const TotalsExport& /*totals*/, const ExportJob& /*job*/) {}
void validateKind(const ScenarioExport& /*scenario*/, const ExportJob& /*job*/) {}

} // namespace

Region blankableRegion(const ExportJob& job)
{
    const Document& document = job.document;
    if (job.is<WorksheetExport>())
        return worksheetRegion(document.scenario(), document.view, document.shownMove());
    validateHandout(job);
    return fittedRegion(document.scenario());
}

void validate(const ExportJob& job)
{
    validate(job.document.scenario());
    std::visit([&job](const auto& kind) { validateKind(kind, job); }, job.kind);
}

} // namespace knightfall
