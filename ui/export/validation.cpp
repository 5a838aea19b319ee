#include "core/questions/answerer.h"
#include "core/questions/exact_limit.h"
#include "core/scenario/extent.h"
#include "ui/export/export_job.h"
#include "ui/picture/maps.h"
#include "ui/sheets/worksheet.h"

#include <knightfall/long_run.h>

namespace knightfall {
namespace {

void validateExactLayer(const ExportJob& job)
{
    Scenario shown = job.document.scenario();
    shown.moves = job.lastMove();
    const Needs needs = infoOf(job.document.view.map).needs;
    if (const std::optional<LongRunMap> map = needs.longRun.map) {
        validate(shown, {Ask::Visits}, ExactPart::Fraction);
        if (isForEveryStart(*map))
            requireExactSize(startsOf(shown));
        return;
    }
    requireExactLimit(shown);
    if (const int limit = needs.survival ? exactSurvivalLimit(shown) : 0;
        needs.survival && (limit == 0 || shown.moves > limit))
        throw InputError("that is past the limit for an exact survival map; on this board it is " +
                         std::to_string(limit) + " moves");
}

void validateMatrix(const Scenario& scenario)
{
    const std::int64_t landings = slides(scenario) ? 4 * limits::sliderSide : std::ssize(movesOf(scenario));
    if (const std::int64_t rows = layerRegion(scenario).size.squares() * landings; rows > limits::tableRows)
        throw InputError("the matrix could have " + grouped(rows) + " rows; the limit is " +
                         grouped(limits::tableRows));
}

void validateSize(const ExportJob& job)
{
    const int longest = job.format == Format::Gif ? limits::gifWidth : limits::width;
    const auto require = [longest](const std::string& side, int length, int least) {
        if (length < least || length > longest)
            throw InputError(side + ' ' + std::to_string(length) + " is out of range for this format; use " +
                             std::to_string(least) + " to " + std::to_string(longest));
    };
    require("width", job.size ? job.size->width() : job.width, limits::leastWidth);
    if (job.size)
        require("height", job.size->height(), limits::leastHeight);
}

/// For whatever is made of pictures.
void validateFrames(const ExportJob& job)
{
    validateSquaresOf(questionOf(job.document.view, job.document.scenario()));
    for (std::size_t walk = 0; const Needs& needs : job.needs()) {
        if (!needs.longRun.isEmpty())
            validateLongRun(job.document.walks[walk].scenario);
        ++walk;
    }
    if (const int moves = job.lastMove() - job.firstMove();
        job.format != Format::Gif && moves > limits::movesAsPictures) {
        throw InputError(std::to_string(moves) + " moves are too many for a picture each; the limit is " +
                         std::to_string(limits::movesAsPictures));
    }
}

void validatePictures(const ExportJob& job)
{
    validateSize(job);
    if (job.isLesson())
        return;
    validateFrames(job);
    if (job.speed && !(*job.speed >= limits::slowestGif && *job.speed <= limits::fastestGif))
        throw InputError("that speed is out of range; use 0.1 to 1000 moves a second");

    if (const ViewOptions& view = job.document.view; view.pin && !fittedTo(job.document.scenario(), view).pin)
        throw InputError("the square to explain, " + toText(*view.pin) + ", is not in the picture");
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
        if (const std::int64_t cells = board.squares() * job.pageCount(); cells > limits::handoutCells)
            throw InputError("those tables would have " + grouped(cells) + " cells; the limit is " +
                             grouped(limits::handoutCells) + ", so export fewer moves or a CSV");
    }
}

void validateBlanks(const ExportJob& job)
{
    const Region region = blankableRegion(job);
    if (job.allMoves)
        throw InputError("blanks are for one move, since the next would give them away");
    for (const Square square : job.blanks) {
        if (!region.contains(square))
            throw InputError("the square to blank, " + toText(square) + ", is outside those that are shown");
    }
}

void validateTable(const ExportJob& job)
{
    const Scenario& scenario = job.document.scenario();
    const MapInfo map = infoOf(job.document.view.map);
    if (job.table == Table::Totals && job.exact)
        throw InputError("only a layer or the matrix can be exported exactly, not the totals");
    if (job.table == Table::Matrix)
        validateMatrix(scenario);
    if (job.table != Table::Layer)
        return;
    if (map.needs.longRun.map)
        validateLongRun(scenario);
    if (job.exact)
        validateExactLayer(job);
    if (!job.allMoves || !map.dependsOnMove)
        return;
    const Board reach =
        map.dependsOnStart ? reachableRegion(scenario, job.lastMove()).size : fittedRegion(scenario).size;
    const std::int64_t rows = std::min(reach.squares(), layerRegion(scenario).size.squares()) *
                              (job.lastMove() - job.firstMove() + 1);
    if (rows > limits::tableRows) {
        throw InputError("a table of all moves could have " + grouped(rows) + " rows; the limit is " +
                         grouped(limits::tableRows) + ", so export one layer or the totals");
    }
}

} // namespace

Region blankableRegion(const ExportJob& job)
{
    const Document& document = job.document;
    if (job.isHandout()) {
        validateHandout(job);
        return fittedRegion(document.scenario());
    }
    if (!job.isPicture() || job.format == Format::Gif)
        throw InputError("blanks are for a PDF, PNG, SVG, LaTeX or Markdown file");
    return worksheetRegion(document.scenario(), document.view.map, document.shownMove());
}

void validate(const ExportJob& job)
{
    validate(job.document.scenario());
    if (job.isLesson() && (!job.isPicture() || job.format == Format::Gif))
        throw InputError("the steps of the method can be exported as PNG, SVG or PDF");
    if (!job.blanks.empty())
        validateBlanks(job);
    if (job.format == Format::Json)
        return;
    if (job.firstMove() > job.lastMove())
        throw InputError("the first move, " + std::to_string(job.firstMove()) + ", comes after the last, " +
                         std::to_string(job.lastMove()));
    if (job.isPicture())
        validatePictures(job);
    else if (job.isHandout())
        validateHandout(job);
    else
        validateTable(job);
}

} // namespace knightfall
