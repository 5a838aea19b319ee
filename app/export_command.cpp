#include "app/bundled_fonts.h"
#include "app/command.h"
#include "app/no_arguments.h"
#include "app/options.h"
#include "app/stop_signals.h"
#include "core/scenario/extent.h"
#include "ui/export/export_choices.h"
#include "ui/export/export_job.h"
#include "ui/export/picture_maker.h"
#include "ui/export/run_export.h"
#include "ui/text/tr.h"

#include <QFileInfo>
#include <QFontDatabase>
#include <QGuiApplication>

namespace knightfall {
namespace {

constexpr auto outputOptions = std::to_array<Option>({
    {"--width", "PIXELS", "200 to 5600, or to 2400 for a GIF (default 1600)"},
    {"--size", "SIZE", "a slide of exactly WIDTHxHEIGHT pixels, or 16:9 or 4:3"},
    {"--heading", "TEXT", "the title above it"},
    {"--explain", "SQUARE", "draw that square's sources and sum"},
    {"--chart", "", "add the chart to the figure"},
    choiceOf<sheetPartNames>("--only", "PART", "the board alone, or the chart alone"),
    {"--all-moves", "", "numbered PNG or SVG files, PDF pages, or a table of\nevery layer"},
    {"--from", "MOVE", "the first move of --all-moves or a GIF, whose last is\nthen --at"},
    {"--one-scale", "", "one colour scale for all those moves"},
    {"--speed", "RATE", "a GIF's moves a second, from 0.1 to 1000"},
    {"--blank", "SQUARE",
     "a worksheet: leave that value out; repeatable, or all.\nA PDF has the answers on its second page",
     Option::Takes::All},
    choiceOf<tableNames>("--table", "KIND",
                         "what a CSV holds: layer (default), totals, or matrix,\nthe transition matrix, "
                         "which .tex and .md can hold too"),
    {"--exact", "", "add numerators and denominators to a CSV"},
});

SheetSize parseSize(const std::string& text)
{
    if (text == "16:9" || text == "4:3")
        return text == "16:9" ? wideSlide : narrowSlide;
    const QStringList sides = toQString(lowerCase(text)).replace(u'×', u'x').split('x');
    if (sides.size() != 2)
        refuse("--size", text,
               "is not a size; use WIDTHxHEIGHT in pixels, such as 1920x1080, or 16:9 or 4:3");
    return {parseWhole("--size: the width", sides.front().toStdString(), limits::leastWidth, limits::width),
            parseWhole("--size: the height", sides.back().toStdString(), limits::leastHeight, limits::width)};
}

/// Options, and whether they have an effect on one export.
struct OptionUse {
    std::vector<const char*> options;
    bool hasEffect = false;
    /// Completes "it is for …".
    const char* purpose = "";
};

/// The options that are refused where they have no effect, since another kind of file must have been meant.
std::vector<OptionUse> usesThatMustApply(const ExportJob& job, bool isSeries)
{
    const ExportUses uses = job.uses();
    const bool isCsv = job.format() == Format::Csv;
    return {{{"--size", "--one-scale"}, uses.size, "a picture"},
            {{"--only"}, uses.size && uses.colours, "a figure, a slide or an animation"},
            {{"--explain"}, uses.size || uses.colours, "a picture"},
            {{"--from", "--one-scale"}, isSeries, "--all-moves or a GIF"},
            {{"--speed"}, uses.speed, "a file that ends in .gif"},
            {{"--heading", "--against"}, uses.words, "anything but a CSV"},
            {{"--table"},
             isCsv || job.is<MatrixHandoutExport>(),
             "a file that ends in .csv, or for the matrix, also in .tex or .md"},
            {{"--vary"}, uses.colours, "a picture; for its numbers, use knightfall solve"},
            {{"--exact"},
             uses.fractions,
             "a file that ends in .csv; for fractions in a picture, use --labels fraction"}};
}

/// The options that get only a note where they have no effect, since a script may give them to every export.
std::vector<OptionUse> usesThatMayLapse(const ExportJob& job, bool hasFrom)
{
    const ExportUses uses = job.uses();
    const bool keepsAll = job.is<ScenarioExport>();
    return {
        {{"--ask", "--on", "--coordinates"}, uses.words, "anything but a CSV"},
        {{"--labels", "--paths", "--modulo"},
         uses.words,
         "anything but a CSV, where --exact adds numerators and denominators"},
        {{"--scale", "--palette", "--theme", "--no-gutter", "--chart", "--explain", "--fold"},
         uses.colours,
         "a figure, a slide or an animation"},
        {{"--axis"}, keepsAll || (uses.colours && job.document.view.chart), "a picture with --chart"},
        {{"--only"}, uses.colours, "a figure, a slide or an animation"},
        {{"--against"}, uses.secondWalk, "anything but a worksheet"},
        {{"--width"}, uses.size, "a picture"},
        {{"--map"}, uses.map, "a picture, or the table of a layer"},
        {{"--all-moves", "--from"}, uses.moves, "a picture or a table of layers that change with the move"},
        {{"--at"},
         keepsAll || (uses.moves && (!job.series() || hasFrom)),
         "a layer that changes with the move, or the end of a range that --from begins"}};
}

/// A line for each option that was given in vain. `lack` completes "has no …".
std::vector<std::string> uselessOptions(const Arguments& arguments, const std::vector<OptionUse>& uses,
                                        const std::string& lack)
{
    std::vector<std::string> lines;
    for (const auto& [options, hasEffect, purpose] : uses) {
        for (const char* option : options) {
            if (!hasEffect && arguments.has(option))
                lines.push_back(option + (" has no " + lack + " here; it is for ") + purpose);
        }
    }
    return lines;
}

void applySlideOptions(const Arguments& arguments, ExportChoices& choices)
{
    const Scenario& scenario = choices.document.scenario();
    if (arguments.has("--size") && arguments.has("--width"))
        throw InputError("--size takes the place of --width; give one of them");

    if (const auto size = arguments.value("--size"))
        choices.size = parseSize(*size);
    if (const auto heading = arguments.value("--heading"))
        choices.document.captions().title = toQString(*heading);
    ViewOptions& view = choices.document.view;
    if (const auto square = arguments.value("--explain"))
        view.pin = parseSquareOf("--explain", *square, scenario, gutterOf(scenario));
    else
        view.pin = fittedTo(scenario, view).pin;
    view.chart = view.chart || arguments.has("--chart");
    if (const auto from = arguments.value("--from"))
        choices.from = parseWhole("--from", *from, 0, scenario.moves);
    if (const auto part = arguments.value("--only"))
        choices.only = parseName("--only", *part, sheetPartNames);
    choices.oneScale = arguments.has("--one-scale");
    if (const auto speed = arguments.value("--speed"))
        choices.speed = parseDecimal("--speed", *speed);
}

void applyBlanks(const Arguments& arguments, ExportChoices& choices)
{
    if (!arguments.has("--blank"))
        return;
    std::set<Square>& blanks = choices.blanks.emplace();
    for (const std::string& square : arguments.values("--blank")) {
        if (lowerCase(square) == "all")
            forEachSquare(blankableRegion(jobFor(choices)), [&blanks](Square each) { blanks.insert(each); });
        else
            blanks.insert(parseSquareOf("--blank", square, choices.document.scenario()));
    }
}

ExportJob jobFrom(const Arguments& arguments)
{
    if (arguments.positional().size() != 1)
        throw InputError("export takes one file to write, such as walk.png, not " +
                         std::to_string(arguments.positional().size()));
    const QString path = pathFrom(arguments.positional().front());
    ExportChoices choices{documentFrom(arguments)};
    const auto format = findName(QFileInfo(path).suffix().toStdString(), formatNames);
    if (!format)
        refuse("file", QFileInfo(path).fileName().toStdString(),
               "has no known suffix; use " + listOf(formatNames));
    choices.format = *format;
    choices.allMoves = arguments.has("--all-moves");
    if (const auto width = arguments.value("--width"))
        choices.size.width = parseWhole("--width", *width, limits::leastWidth, limits::width);
    choices.table = parseName("--table", arguments.value("--table").value_or("layer"), tableNames);
    choices.exact = arguments.has("--exact");
    if (const auto refusals =
            uselessOptions(arguments, usesThatMustApply(jobFor(choices), choices.isSeries()), "meaning");
        !refusals.empty())
        throw InputError(refusals.front());
    applySlideOptions(arguments, choices);
    applyBlanks(arguments, choices);

    ExportJob job = jobFor(choices, path);
    validate(job);
    for (const std::string& note :
         uselessOptions(arguments, usesThatMayLapse(job, choices.from.has_value()), "effect"))
        printMessage("note: " + note);
    return job;
}

Status runExportCommand(const Arguments& arguments)
{
    const ExportJob job = jobFrom(arguments);

    // Text needs an application. It must not need a display, nor follow a desktop's scaling.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    for (const char* name :
         {"QT_QPA_PLATFORMTHEME", "QT_SCALE_FACTOR", "QT_SCREEN_SCALE_FACTORS", "QT_FONT_DPI"})
        qunsetenv(name);
    NoArguments none;
    // What Qt says while it starts, such as that a desktop's folders are missing, does not concern an export.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        if (type == QtFatalMsg)
            printMessage(message.simplified().toStdString());
    });
    const QGuiApplication application(none.count, none.words.data());
    loadBundledFonts();
    if (job.uses().size && QFontDatabase::families().isEmpty())
        throw std::runtime_error(
            "no font is installed, so the figure would have no text; install Inter and DejaVu Sans");

    withCleanStop([&] {
        ProgressLine line;
        runExport(job, [&line](ExportPhase phase) {
            Progress progress = untilStopSignal(line.reporter(phaseName(phase)));
            // Even a phase that reports nothing must notice a stop.
            progress(0);
            return progress;
        });
    });
    return Status::Success;
}

} // namespace

Command exportCommand()
{
    return {"export",
            "Usage: knightfall export OUT [SCENARIO] [VIEW] [OUTPUT]\n\n"
            "Writes a figure, slide or worksheet (.png, .svg, .pdf), an animation (.gif), a\n"
            "table (.csv, .tex, .md) or a scenario file (.json). It needs no display.\n",
            {{"Scenario", scenarioOptions}, {"View", viewOptions}, {"Output", outputOptions}},
            runExportCommand};
}

} // namespace knightfall
