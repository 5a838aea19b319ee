#include "ui/export/export_job.h"

#include "ui/export/handout.h"
#include "ui/picture/maps.h"
#include "ui/sheets/figure.h"
#include "ui/sheets/slide_canvas.h"
#include "ui/sheets/walk_sheet.h"
#include "ui/text/headings.h"
#include "ui/text/tr.h"

namespace knightfall {

int ExportJob::pageCount() const
{
    if (isLesson())
        return static_cast<int>(lesson.scenes.size());
    if (isWorksheet())
        return format == Format::Pdf ? 2 : 1;
    return lastMove() - firstMove() + 1;
}

std::optional<QSize> ExportJob::slideSize() const
{
    if (size || !(document.compares() || document.view.pin || isLesson()))
        return size;
    return QSize(width, width * wideSlide.height() / wideSlide.width());
}

Pictures ExportJob::picturesOf(const Frames& frames, const std::optional<ColourScale>& scale) const
{
    return knightfall::picturesOf(frames, document.view, document.walks, scale);
}

OwnedDrawing ExportJob::drawingOf(const Pictures& pictures) const
{
    const bool showsPin = !pinnedMove || pinnedMove == pictures.main->frame.move();
    if (const std::optional<QSize> pixels = slideSize())
        return std::make_unique<WalkSlide>(
            pictures, SlideCanvas::Surface{*pixels},
            WalkSlide::Options{document.view.chart, showsPin ? pinOf(document.view) : std::nullopt});
    return std::make_unique<Figure>(pictures.main, Figure::Options{document.view.chart, width});
}

QString ExportJob::handoutOf(const Pictures& pictures) const
{
    QStringList tables;
    for (const Side side : pictures.sides()) {
        const QString title =
            pictures.kept
                ? tr("%1. %2: %3").arg(titleOf(pictures), sideLetter(side), sideName(pictures, side))
                : titleOf(pictures);
        tables.push_back(handoutText(*pictures.on(side), title,
                                     format == Format::Latex ? Markup::Latex : Markup::Markdown, blanks));
    }
    return tables.join('\n');
}

QStringList ExportJob::paths() const
{
    const bool isNumbered = isLesson() ? pageCount() > 1 : allMoves;
    if (!isNumbered || (format != Format::Png && format != Format::Svg))
        return {path};
    const qsizetype dot = path.lastIndexOf('.');
    const int first = isLesson() ? 1 : firstMove();
    const qsizetype digits = QString::number(first + pageCount() - 1).size();
    QStringList numbered;
    for (int number = first; number < first + pageCount(); ++number)
        numbered.push_back(path.left(dot) + '-' + QString::number(number).rightJustified(digits, '0') +
                           path.mid(dot));
    return numbered;
}

QString ExportJob::suggestedName() const
{
    const Scenario& scenario = document.scenario();
    const MapInfo map = infoOf(document.view.map);
    const std::string chess =
        SquareNames(scenario, document.view.coordinates).coordinates() == Coordinates::Chess
            ? chessName(scenario.start, scenario.board)
            : "";
    std::string name =
        (scenario.steps.empty() ? toText(scenario.piece) : "walk") + '-' + boardText(scenario) + '-';
    if (!map.dependsOnStart && format != Format::Json)
        name += nameOf(document.view.map, mapNames);
    else
        name += chess.empty() ? toText(scenario.start) : chess;
    if (map.dependsOnStart && !map.dependsOnMove && format != Format::Json)
        name.append("-").append(nameOf(document.view.map, mapNames));
    if (isWorksheet() || isLesson())
        name += isLesson() ? "-method" : "-worksheet";
    else if (document.compares() && format != Format::Csv)
        name += "-compared";
    if (format == Format::Csv && table != Table::Layer)
        name.append("-").append(nameOf(table, tableNames));
    else if (!isSeries() && !isLesson() && format != Format::Json && map.dependsOnMove)
        name += "-move-" + std::to_string(document.shownMove());
    return toQString(name).replace(',', '_') + '.' + toQString(nameOf(format, formatNames));
}

} // namespace knightfall
