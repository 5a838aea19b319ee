#include "ui/files/export_job.h"

#include "core/analysis/exact_limit.h"
#include "core/engine/frame_maker.h"
#include "core/model/progress_part.h"
#include "ui/files/write/animation.h"
#include "ui/files/write/document_writer.h"
#include "ui/files/write/pictures.h"
#include "ui/files/write/tables.h"
#include "ui/render/maps.h"
#include "ui/render/text/number_text.h"

#include <knightfall/long_run.h>

namespace knightfall {
namespace {

bool coversAllMoves(const ExportJob& job)
{
    return job.allMoves || job.format == Format::Gif;
}

int firstMoveOf(const ExportJob& job)
{
    return job.allMoves ? 0 : job.document.shownMove();
}

/// The scenario as far as the export shows it.
Scenario shownPart(const ExportJob& job)
{
    Scenario scenario = job.document.scenario;
    if (!coversAllMoves(job))
        scenario.moves = job.document.shownMove();
    return scenario;
}

/// The share of an export's time that goes into surveying the walk, from rough costs in seconds.
double surveyShare(const ExportJob& job, int figures, Needs needs)
{
    const Scenario& scenario = job.document.scenario;
    const auto squares = static_cast<double>(scenario.board.squares());
    const double survey =
        (squares * 1.5e-10 + 2e-7) * scenario.moves + (needs.lifetimes ? squares * 1e-5 : 0);
    const double pixels =
        job.format == Format::Png || job.format == Format::Gif ? 1.0 * job.width * job.width : 2e5;
    // The figures are made by walking again from the checkpoints.
    const double replay = figures > 1 || needs.survival ? survey : 0;
    return survey / (survey + replay + figures * (pixels * 3e-8 + squares * 2e-9));
}

/// The figures of an export. The whole walk is surveyed first, since it fixes the scales and the chart.
class FigureMaker {
public:
    FigureMaker(const ExportJob& job, const Progress& progress, const std::optional<Frame>& shown)
        : m_job(job), m_progress(progress), m_shown(shown),
          m_needs(needsOf(job.document.view, job.document.scenario)),
          m_moves(coversAllMoves(job) ? job.document.scenario.moves + 1 : 1),
          m_surveyShare(
              surveyShare(job, job.format == Format::Gif ? std::min(m_moves, 100) : m_moves, m_needs))
    {
    }

    Figure operator()(int move)
    {
        if (m_shown && m_shown->request == Request{move, m_needs} && !coversAllMoves(m_job))
            return m_job.figureOf(*m_shown);
        if (!m_frames) {
            // The numbers of later moves are too long for the squares, or for the heading, to show.
            m_frames.emplace(m_job.document.scenario, m_job.document.view.wantsExactLabels() ? 1024 : 60);
            m_frames->prepare(m_needs, partOf(m_progress, 0, m_surveyShare));
        }
        const Progress drawing = partOf(m_progress, m_surveyShare, 1);
        const double done = m_moves > 1 ? static_cast<double>(move) / m_moves : 0;
        if (drawing)
            drawing(done);
        return m_job.figureOf(m_frames->frame({move, m_needs}, partOf(drawing, done, done + 0.5 / m_moves)));
    }

private:
    const ExportJob& m_job;
    const Progress& m_progress;
    const std::optional<Frame>& m_shown;
    Needs m_needs;
    int m_moves;
    double m_surveyShare;
    std::optional<FrameMaker> m_frames;
};

QByteArray stillBytes(const ExportJob& job, FigureMaker& figureOf, int move)
{
    Document carried = job.document;
    carried.at = move;
    return job.format == Format::Png ? pngBytes(figureOf(move), carried) : svgBytes(figureOf(move));
}

/// All of an export that is one file, and no table.
QByteArray bytesOf(const ExportJob& job, FigureMaker& figureOf)
{
    const int lastMove = job.document.scenario.moves;
    if (job.format == Format::Json)
        return documentJson(job.document);
    if (job.format == Format::Gif)
        return gifBytes(lastMove, std::ref(figureOf));
    if (job.format == Format::Pdf)
        return pdfBytes(job.allMoves ? lastMove + 1 : 1,
                        [&](int page) { return figureOf(firstMoveOf(job) + page); });
    return stillBytes(job, figureOf, firstMoveOf(job));
}

void writeTable(SafeFile& file, const ExportJob& job, const Progress& progress)
{
    if (job.table == Table::Totals) {
        writeTotalsTable(file, job.document.scenario, progress);
        return;
    }
    const Needs needs = infoOf(job.document.view.map).needs;
    if (job.exact)
        writeExactLayerTable(file, shownPart(job), needs, firstMoveOf(job), progress);
    else
        writeLayerTable(file, shownPart(job), needs, firstMoveOf(job), progress);
}

void validateExactTable(const ExportJob& job)
{
    const Scenario shown = shownPart(job);
    const Needs needs = infoOf(job.document.view.map).needs;
    if (job.table == Table::Totals || needs.lifetimes)
        throw InputError("only a layer of chances can be exported exactly, not totals or lifetimes");
    requireExactLimit(shown);
    if (const int limit = exactSurvivalLimit(shown); needs.survival && (limit == 0 || shown.moves > limit))
        throw InputError("that is past the limit for an exact survival map; on " + toText(shown.board) +
                         " it is " + std::to_string(limit) + " moves");
}

void validatePictures(const ExportJob& job)
{
    if (needsOf(job.document.view, job.document.scenario).lifetimes)
        validateLongRun(job.document.scenario);
    const int widest = job.format == Format::Gif ? limits::gifWidth : limits::width;
    if (job.width < limits::leastWidth || job.width > widest) {
        throw InputError("width " + std::to_string(job.width) + " is out of range for this format; use " +
                         std::to_string(limits::leastWidth) + " to " + std::to_string(widest));
    }
    if (job.allMoves && job.format != Format::Gif && job.document.scenario.moves > limits::movesAsPictures) {
        throw InputError(std::to_string(job.document.scenario.moves) +
                         " moves are too many for a picture each; the limit is " +
                         std::to_string(limits::movesAsPictures));
    }
}

void validateTable(const ExportJob& job)
{
    const Scenario& scenario = job.document.scenario;
    const MapInfo map = infoOf(job.document.view.map);
    if (job.exact)
        validateExactTable(job);
    if (job.table == Table::Layer && map.needs.lifetimes)
        validateLongRun(scenario);
    if (job.table == Table::Totals || !job.allMoves || !map.dependsOnMove)
        return;
    const Board reach = map.dependsOnStart ? reachableRegion(scenario, scenario.moves).size : scenario.board;
    const std::int64_t rows = std::min(reach.squares(), scenario.board.squares()) * (scenario.moves + 1);
    if (rows > limits::tableRows) {
        throw InputError("a table of all moves could have " + grouped(rows) + " rows; the limit is " +
                         grouped(limits::tableRows) + ", so export one layer or the totals");
    }
}

} // namespace

Figure ExportJob::figureOf(const Frame& frame) const
{
    return {std::make_shared<Picture>(frame, document.view, document.captions), {chart, width}};
}

QStringList ExportJob::paths() const
{
    if (!allMoves || (format != Format::Png && format != Format::Svg))
        return {path};
    const qsizetype dot = path.lastIndexOf('.');
    const qsizetype digits = QString::number(document.scenario.moves).size();
    QStringList numbered;
    for (int move = 0; move <= document.scenario.moves; ++move)
        numbered.push_back(path.left(dot) + '-' + QString::number(move).rightJustified(digits, '0') +
                           path.mid(dot));
    return numbered;
}

QString ExportJob::suggestedName() const
{
    const Scenario& scenario = document.scenario;
    const MapInfo map = infoOf(document.view.map);
    const std::string chess = chessName(scenario.start, scenario.board);
    std::string name = toText(scenario.piece) + '-' + toText(scenario.board) + '-';
    if (!map.dependsOnStart && format != Format::Json)
        name += nameOf(document.view.map, mapNames);
    else
        name += chess.empty() ? toText(scenario.start) : chess;
    if (format == Format::Csv && table == Table::Totals)
        name += "-totals";
    else if (!coversAllMoves(*this) && format != Format::Json && map.dependsOnMove)
        name += "-move-" + std::to_string(document.shownMove());
    return toQString(name).replace(',', '_') + '.' + toQString(nameOf(format, formatNames));
}

void validate(const ExportJob& job)
{
    validate(job.document.scenario);
    if (job.format == Format::Json)
        return;
    if (job.isPicture())
        validatePictures(job);
    else
        validateTable(job);
}

void runExport(const ExportJob& job, const Progress& progress, const std::optional<Frame>& shown)
{
    validate(job);
    const Progress work = partOf(progress, 0, 0.999);
    const auto lastChanceToCancel = [&progress] {
        if (progress)
            progress(1);
    };
    FigureMaker figureOf(job, work, shown);

    if (const QStringList paths = job.paths(); paths.front() != job.path) {
        SafeFileSet files(paths);
        for (int move = 0; move <= job.document.scenario.moves; ++move)
            files.write(move, stillBytes(job, figureOf, move));
        lastChanceToCancel();
        files.commit();
        return;
    }

    // Opened first, so that a bad path is reported before the work and not after it.
    SafeFile file(job.path);
    if (job.format == Format::Csv) {
        writeTable(file, job, work);
        lastChanceToCancel();
    } else {
        const QByteArray bytes = bytesOf(job, figureOf);
        // Before the writing, since a pipe cannot take anything back.
        lastChanceToCancel();
        file.write(bytes);
    }
    file.commit();
}

} // namespace knightfall
