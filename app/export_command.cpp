#include "app/bundled_fonts.h"
#include "app/command.h"
#include "app/no_arguments.h"
#include "app/options.h"
#include "app/stop_signals.h"
#include "core/scenario/extent.h"
#include "ui/export/export_job.h"
#include "ui/picture/maps.h"
#include "ui/text/tr.h"
#include "ui/sheets/slide_canvas.h"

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
    {"--all-moves", "", "numbered PNG or SVG files, PDF pages, or a table of\nevery layer"},
    {"--from", "MOVE", "the first move of --all-moves or a GIF, whose last is\nthen --at"},
    {"--one-scale", "", "one colour scale for all those moves"},
    {"--speed", "RATE", "a GIF's moves a second, from 0.1 to 1000"},
    {"--blank", "SQUARE",
     "a worksheet: leave that value out; repeatable, or all.\nA PDF has the key on its second page",
     Option::Takes::All},
    choiceOf<tableNames>("--table", "KIND",
                         "what a CSV holds: layer (default), totals, or matrix,\nthe transition matrix"),
    {"--exact", "", "add numerators and denominators to a CSV"},
});

QSize parseSize(const std::string& text)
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

/// Each of these asks for another kind of file, so that writing this one would not be what was meant.
std::vector<OptionUse> usesThatMustApply(const ExportJob& job)
{
    const bool isCsv = job.format == Format::Csv;
    return {
        {{"--size", "--one-scale"}, job.isPicture(), "a picture"},
        {{"--explain"}, job.isPicture() || job.format == Format::Json, "a picture"},
        {{"--from", "--one-scale"}, job.isSeries(), "--all-moves or a GIF"},
        {{"--speed"}, job.format == Format::Gif, "a file that ends in .gif"},
        {{"--heading", "--against"}, !isCsv, "anything but a CSV"},
        {{"--table"}, isCsv, "a file that ends in .csv"},
        {{"--exact"}, isCsv, "a file that ends in .csv; for fractions in a picture, use --labels fraction"}};
}

/// A script may well give these to every export alike.
std::vector<OptionUse> usesThatMayLapse(const ExportJob& job)
{
    const ViewOptions& view = job.document.view;
    const bool isCsv = job.format == Format::Csv;
    const bool isScenario = job.format == Format::Json;
    const bool hasColours = isScenario || (job.isPicture() && !job.isWorksheet());
    const bool hasLayers = !isCsv || job.table == Table::Layer;
    const bool hasMoves = hasLayers && !isScenario && (!isCsv || infoOf(view.map).dependsOnMove);
    return {{{"--ask", "--on", "--coordinates"}, !isCsv, "anything but a CSV"},
            {{"--labels", "--paths"},
             !isCsv,
             "anything but a CSV, where --exact adds numerators and denominators"},
            {{"--scale", "--palette", "--theme", "--no-gutter", "--chart", "--explain"},
             hasColours,
             "a figure, a slide or an animation"},
            {{"--axis"}, isScenario || (hasColours && view.chart), "a picture with --chart"},
            {{"--against"}, !job.isWorksheet(), "anything but a worksheet"},
            {{"--width"}, job.isPicture(), "a picture"},
            {{"--map"}, hasLayers, "a picture, or the table of a layer"},
            {{"--all-moves", "--from"}, hasMoves, "a picture or a table of layers that change with the move"},
            {{"--at"},
             isScenario || (hasMoves && (!job.isSeries() || job.from)),
             "a layer that changes with the move, or the end of a range that --from begins"}};
}

/// A line for each of `uses` whose options were given in vain.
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

void applySlideOptions(const Arguments& arguments, ExportJob& job)
{
    const Scenario& scenario = job.document.scenario();
    if (arguments.has("--size") && arguments.has("--width"))
        throw InputError("--size takes the place of --width; give one of them");

    if (const auto size = arguments.value("--size"))
        job.size = parseSize(*size);
    if (const auto heading = arguments.value("--heading"))
        job.document.captions().title = toQString(*heading);
    ViewOptions& view = job.document.view;
    if (const auto square = arguments.value("--explain"))
        view.pin = parseSquareOf("--explain", *square, scenario, gutterOf(scenario));
    else
        view.pin = fittedTo(scenario, view).pin;
    view.chart = view.chart || arguments.has("--chart");
    if (const auto from = arguments.value("--from"))
        job.from = parseWhole("--from", *from, 0, scenario.moves);
    job.oneScale = arguments.has("--one-scale");
    if (const auto speed = arguments.value("--speed"))
        job.speed = parseDecimal("--speed", *speed);
}

void applyBlanks(const Arguments& arguments, ExportJob& job)
{
    for (const std::string& square : arguments.values("--blank")) {
        if (lowerCase(square) == "all")
            forEachSquare(blankableRegion(job), [&job](Square each) { job.blanks.insert(each); });
        else
            job.blanks.insert(parseSquareOf("--blank", square, job.document.scenario()));
    }
}

ExportJob jobFrom(const Arguments& arguments)
{
    if (arguments.positional().size() != 1)
        throw InputError("export takes one file to write, such as walk.png, not " +
                         std::to_string(arguments.positional().size()));
    const std::string& out = arguments.positional().front();
    ExportJob job{documentFrom(arguments), pathFrom(out)};
    const auto format = findName(QFileInfo(job.path).suffix().toStdString(), formatNames);
    if (!format)
        refuse("file", QFileInfo(job.path).fileName().toStdString(),
               "has no known suffix; use " + listOf(formatNames));
    job.format = *format;
    job.allMoves = arguments.has("--all-moves");
    if (const auto width = arguments.value("--width"))
        job.width = parseWhole("--width", *width, limits::leastWidth, limits::width);
    job.table = parseName("--table", arguments.value("--table").value_or("layer"), tableNames);
    job.exact = arguments.has("--exact");
    if (const auto refusals = uselessOptions(arguments, usesThatMustApply(job), "meaning"); !refusals.empty())
        throw InputError(refusals.front());
    applySlideOptions(arguments, job);
    applyBlanks(arguments, job);
    validate(job);
    for (const std::string& note : uselessOptions(arguments, usesThatMayLapse(job), "effect"))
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
    if (job.isPicture() && QFontDatabase::families().isEmpty())
        throw std::runtime_error(
            "no font is installed, so the figure would have no text; install DejaVu Sans");

    withCleanStop([&] {
        ProgressLine line;
        runExport(job, untilStopSignal(line.reporter("Exporting")));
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
