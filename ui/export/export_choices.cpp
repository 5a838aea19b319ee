#include "ui/export/export_choices.h"

#include "ui/text/tr.h"

namespace knightfall {
namespace {

MoveRange rangeOf(const ExportChoices& choices)
{
    const Document& document = choices.document;
    const MoveRange range = choices.from ? MoveRange{*choices.from, document.shownMove()}
                                         : MoveRange{0, document.scenario().moves};
    if (range.first > range.last)
        throw InputError("the first move, " + std::to_string(range.first) + ", comes after the last, " +
                         std::to_string(range.last));
    return range;
}

std::optional<MoveRange> movesOf(const ExportChoices& choices)
{
    return choices.allMoves ? std::optional(rangeOf(choices)) : std::nullopt;
}

Series seriesOf(const ExportChoices& choices)
{
    return {.moves = rangeOf(choices), .pinnedMove = choices.pinnedMove, .hasOneScale = choices.oneScale};
}

ExportKind sheetsFor(const ExportChoices& choices, SheetFormat format)
{
    if (choices.lesson)
        return LessonExport{format, choices.size, choices.lesson->steps, choices.lesson->language};
    if (choices.blanks)
        return WorksheetExport{format, choices.size, *choices.blanks};
    return FigureExport{format, choices.size,
                        choices.allMoves ? std::optional(seriesOf(choices)) : std::nullopt, choices.only};
}

ExportKind handoutFor(const ExportChoices& choices, Markup markup)
{
    if (choices.blanks)
        return GapsExport{markup, *choices.blanks};
    if (choices.table == Table::Matrix)
        return MatrixHandoutExport{markup};
    return HandoutExport{markup, movesOf(choices)};
}

ExportKind tableFor(const ExportChoices& choices)
{
    const Digits digits = choices.exact ? Digits::Fractions : Digits::Decimals;
    if (choices.table == Table::Layer)
        return LayerExport{digits, movesOf(choices)};
    if (choices.table == Table::Matrix)
        return MatrixExport{digits};
    if (choices.exact)
        throw InputError("only a layer or the matrix can be exported exactly, not the totals");
    return TotalsExport();
}

ExportKind kindFor(const ExportChoices& choices)
{
    switch (choices.format) {
    case Format::Png:
        return sheetsFor(choices, SheetFormat::Png);
    case Format::Svg:
        return sheetsFor(choices, SheetFormat::Svg);
    case Format::Pdf:
        return sheetsFor(choices, SheetFormat::Pdf);
    case Format::Gif:
        return AnimationExport{choices.size, seriesOf(choices), choices.speed, choices.only};
    case Format::Csv:
        return tableFor(choices);
    case Format::Latex:
        return handoutFor(choices, Markup::Latex);
    case Format::Markdown:
        return handoutFor(choices, Markup::Markdown);
    case Format::Json:
        break;
    }
    return ScenarioExport();
}

} // namespace

ExportJob jobFor(const ExportChoices& wanted, const QString& path)
{
    ExportChoices choices = wanted;
    if (choices.only)
        choices.document.view.chart = choices.only == SheetPart::Chart;
    // A curve that is not drawn must not hold the export up.
    if (!choices.document.view.chart && choices.format != Format::Json)
        choices.document.view.vary.reset();
    // A picture of the board must open as the board.
    if (!choices.lesson && choices.format != Format::Json)
        choices.document.lesson.reset();
    // One picture serves for all the moves if they are alike.
    if (choices.format != Format::Csv && !choices.blanks && !changesWithTheMove(choices.document)) {
        choices.allMoves = false;
        choices.from = choices.document.shownMove();
    }
    ExportJob job{choices.document, path, kindFor(choices)};
    if (choices.lesson && !job.is<LessonExport>())
        throw InputError("the steps of the method can be exported as PNG, SVG or PDF");
    if (choices.blanks && !job.is<WorksheetExport>() && !job.is<GapsExport>())
        throw InputError("blanks are for a PDF, PNG, SVG, LaTeX or Markdown file");
    if (choices.blanks && choices.allMoves)
        throw InputError("blanks are for one move, since the next would give them away");
    return job;
}

QString formatLabel(Format format)
{
    switch (format) {
    case Format::Png:
        return tr("PNG picture");
    case Format::Svg:
        return tr("SVG drawing");
    case Format::Pdf:
        return tr("PDF document");
    case Format::Gif:
        return tr("GIF animation");
    case Format::Csv:
        return tr("CSV table");
    case Format::Latex:
        return tr("LaTeX table");
    case Format::Markdown:
        return tr("Markdown table");
    case Format::Json:
        break;
    }
    return tr("Scenario file");
}

} // namespace knightfall
