#include "ui/export/export_job.h"

#include "ui/picture/comparison.h"
#include "ui/picture/maps.h"
#include "ui/text/tr.h"

namespace knightfall {
namespace {

Format formatOf(SheetFormat format)
{
    if (format == SheetFormat::Png)
        return Format::Png;
    return format == SheetFormat::Svg ? Format::Svg : Format::Pdf;
}

Format formatOf(Markup markup)
{
    return markup == Markup::Latex ? Format::Latex : Format::Markdown;
}

struct FormatOfKind {
    Format operator()(const FigureExport& kind) const { return formatOf(kind.format); }
    Format operator()(const AnimationExport& /*kind*/) const { return Format::Gif; }
    Format operator()(const WorksheetExport& kind) const { return formatOf(kind.format); }
    Format operator()(const LessonExport& kind) const { return formatOf(kind.format); }
    Format operator()(const HandoutExport& kind) const { return formatOf(kind.markup); }
    Format operator()(const GapsExport& kind) const { return formatOf(kind.markup); }
    Format operator()(const LayerExport& /*kind*/) const { return Format::Csv; }
    Format operator()(const TotalsExport& /*kind*/) const { return Format::Csv; }
    Format operator()(const MatrixExport& /*kind*/) const { return Format::Csv; }
    Format operator()(const MatrixHandoutExport& kind) const { return formatOf(kind.markup); }
    Format operator()(const ScenarioExport& /*kind*/) const { return Format::Json; }
};

} // namespace

bool changesWithTheMove(const Document& document)
{
    return document.view.chart ||
           dependsOnMove(viewOfAll(document.view, document.walks), document.scenario());
}

Format ExportJob::format() const
{
    return std::visit(FormatOfKind(), kind);
}

ExportUses ExportJob::uses() const
{
    ExportUses uses = std::visit([](const auto& own) { return own.uses; }, kind);
    if (is<LayerExport>())
        uses.moves = infoOf(document.view.map).dependsOnMove;
    else
        uses.moves = uses.moves && changesWithTheMove(document);
    return uses;
}

std::optional<MoveRange> ExportJob::series() const
{
    if (const auto* figure = std::get_if<FigureExport>(&kind); figure != nullptr && figure->series)
        return figure->series->moves;
    if (const auto* animation = std::get_if<AnimationExport>(&kind))
        return animation->series.moves;
    if (const auto* handout = std::get_if<HandoutExport>(&kind))
        return handout->moves;
    const auto* layer = std::get_if<LayerExport>(&kind);
    return layer != nullptr ? layer->moves : std::nullopt;
}

MoveRange ExportJob::sheets() const
{
    if (const auto* lesson = std::get_if<LessonExport>(&kind))
        return {1, static_cast<int>(lesson->steps.size())};
    if (is<WorksheetExport>())
        return {1, format() == Format::Pdf ? 2 : 1};
    return moves();
}

QStringList ExportJob::paths() const
{
    const bool isFilePerSheet = format() == Format::Png || format() == Format::Svg;
    const bool isOneSheet = !series() && sheets().count() == 1;
    if (!isFilePerSheet || isOneSheet)
        return {path};
    const qsizetype dot = path.lastIndexOf('.');
    const auto [first, last] = sheets();
    QStringList numbered;
    for (int number = first; number <= last; ++number)
        numbered.push_back(path.left(dot) + '-' +
                           QString::number(number).rightJustified(QString::number(last).size(), '0') +
                           path.mid(dot));
    return numbered;
}

QString ExportJob::suggestedName() const
{
    const Scenario& scenario = document.scenario();
    const MapInfo map = infoOf(is<ScenarioExport>() ? Map::Position : document.view.map);
    const bool isChess = SquareNames(scenario, document.view.coordinates).coordinates() == Coordinates::Chess;
    std::string name = (scenario.steps.empty() ? toText(scenario.piece) : "walk") + '-' + boardText(scenario);
    const auto add = [&name](bool wanted, std::string_view part) {
        if (wanted)
            name.append("-").append(part);
    };
    const Square start = firstStart(scenario);
    add(map.dependsOnStart && onlyStart(scenario),
        isChess ? chessName(start, scenario.board) : toText(start));
    add(!map.dependsOnStart || !map.dependsOnMove, nameOf(document.view.map, mapNames));
    add(is<LessonExport>(), "method");
    add(is<WorksheetExport>(), "worksheet");
    add(document.compares() && uses().secondWalk, "compared");
    add(is<TotalsExport>(), "totals");
    add(is<MatrixExport>() || is<MatrixHandoutExport>(), "matrix");
    add(uses().moves && map.dependsOnMove && !series(), "move-" + std::to_string(document.shownMove()));
    return toQString(name).replace(',', '_') + '.' + toQString(nameOf(format(), formatNames));
}

} // namespace knightfall
