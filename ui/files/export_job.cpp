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

/// The scenario as far as the export shows it.
Scenario shownPart(const ExportJob& job)
{
    Scenario scenario = job.document.scenario;
    if (!coversAllMoves(job))
        scenario.moves = job.document.shownMove();
    return scenario;
}

/// The figures of an export. The whole walk is surveyed first, since it fixes the scales and the chart.
class FigureMaker {
public:
    FigureMaker(const ExportJob& job, const Progress& progress, const std::optional<Frame>& shown)
        : m_job(job), m_progress(progress), m_shown(shown),
          m_needs(needsOf(job.document.view, job.document.scenario))
    {
    }

    Figure operator()(int move)
    {
        if (m_shown && m_shown->request == Request{move, m_needs} && !coversAllMoves(m_job))
            return m_job.figureOf(*m_shown);
        const Document& document = m_job.document;
        if (!m_frames) {
            // The numbers of later moves are too long for the squares, or for the heading, to show.
            m_frames.emplace(document.scenario, document.view.wantsExactLabels() ? 1024 : 60);
            m_frames->prepare(m_needs, partOf(m_progress, 0, 0.5));
        }
        const double done = 0.5 + 0.5 * move / (document.scenario.moves + 1);
        if (m_progress)
            m_progress(done);
        return m_job.figureOf(m_frames->frame({move, m_needs}, partOf(m_progress, done, done)));
    }

private:
    const ExportJob& m_job;
    const Progress& m_progress;
    const std::optional<Frame>& m_shown;
    Needs m_needs;
    std::optional<FrameMaker> m_frames;
};

QByteArray stillBytes(const ExportJob& job, FigureMaker& figureOf, int move)
{
    Document carried = job.document;
    carried.at = move;
    return job.format == Format::Png ? pngBytes(figureOf(move), carried) : svgBytes(figureOf(move));
}

void validatePictures(const ExportJob& job)
{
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
    const Needs needs = job.isPicture() ? needsOf(job.document.view, job.document.scenario)
                                        : infoOf(job.document.view.map).needs;
    if (needs.lifetimes)
        validateLongRun(job.document.scenario);
    if (job.isPicture())
        validatePictures(job);
    else
        validateTable(job);
}

void runExport(const ExportJob& job, const Progress& progress, const std::optional<Frame>& shown)
{
    validate(job);
    const Document& document = job.document;
    const int lastMove = document.scenario.moves;
    const int firstMove = job.allMoves ? 0 : document.shownMove();
    FigureMaker figureOf(job, progress, shown);

    if (const QStringList paths = job.paths(); paths.front() != job.path) {
        SafeFileSet files(paths);
        for (int move = 0; move <= lastMove; ++move)
            files.write(move, stillBytes(job, figureOf, move));
        files.commit();
        return;
    }

    // Opened first, so that a bad path is reported before the work and not after it.
    SafeFile file(job.path);
    switch (job.format) {
    case Format::Png:
    case Format::Svg: {
        const QByteArray bytes = stillBytes(job, figureOf, firstMove);
        if (progress)
            progress(1);
        file.write(bytes);
        break;
    }
    case Format::Pdf:
        file.write(
            pdfBytes(job.allMoves ? lastMove + 1 : 1, [&](int page) { return figureOf(firstMove + page); }));
        break;
    case Format::Gif:
        file.write(gifBytes(lastMove, std::ref(figureOf)));
        break;
    case Format::Csv:
        if (job.table == Table::Totals)
            writeTotalsTable(file, document.scenario, progress);
        else
            writeLayerTable(file, shownPart(job), infoOf(document.view.map).needs, firstMove, progress);
        break;
    case Format::Json:
        file.write(documentJson(document));
        break;
    }
    file.commit();
}

} // namespace knightfall
