#include "app/command.h"
#include "app/options.h"
#include "app/stop_signals.h"
#include "ui/files/export_job.h"

#include <QFileInfo>
#include <QFontDatabase>
#include <QGuiApplication>

namespace knightfall {
namespace {

constexpr auto outputOptions = std::to_array<Option>({
    {"--width", "PIXELS", "200 to 5600, or to 2400 for a GIF (default 1600)"},
    {"--chart", "", "add the chart to the figure"},
    {"--all-moves", "", "numbered PNG or SVG files, PDF pages, or every layer\nin a CSV"},
    {"--table", "KIND", "what a CSV holds: layer (default) or totals"},
    {"--exact", "", "add numerators and denominators to a layer's CSV"},
});

ExportJob jobFrom(const Arguments& arguments)
{
    if (arguments.positional().size() != 1)
        throw InputError("export takes one file to write, such as walk.png, not " +
                         std::to_string(arguments.positional().size()));
    const std::string& out = arguments.positional().front();
    ExportJob job{documentFrom(arguments, arguments.value("--open")).document, pathFrom(out)};
    const auto format = findName(QFileInfo(job.path).suffix().toStdString(), formatNames);
    if (!format)
        refuse("file", QFileInfo(job.path).fileName().toStdString(),
               "has no known suffix; use " + listOf(formatNames));
    job.format = *format;
    job.chart = arguments.has("--chart");
    job.allMoves = arguments.has("--all-moves");
    if (const auto width = arguments.value("--width"))
        job.width = parseWhole("--width", *width, limits::leastWidth, limits::width);
    if (const auto table = arguments.value("--table")) {
        job.table = parseName("--table", *table, tableNames);
        if (job.format != Format::Csv)
            throw InputError("--table has no meaning here; it is for a file that ends in .csv");
    }
    job.exact = arguments.has("--exact");
    if (job.exact && job.format != Format::Csv)
        throw InputError(
            "--exact is for a file that ends in .csv; for fractions in a picture, use --labels fraction");
    validate(job);
    if (job.format == Format::Csv && !job.exact && arguments.has("--labels") &&
        job.document.view.labels != Labels::Decimal)
        printMessage("note: --labels does not change a CSV, which has decimals; --exact adds numerators and "
                     "denominators");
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
    std::string program = "knightfall";
    std::array<char*, 2> words{program.data(), nullptr};
    int count = 1;
    // What Qt says while it starts, such as that a desktop's folders are missing, does not concern an export.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        if (type == QtFatalMsg)
            printMessage(message.simplified().toStdString());
    });
    const QGuiApplication application(count, words.data());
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
            "Writes a figure (.png, .svg, .pdf), an animation of the whole walk (.gif), a table\n"
            "(.csv) or a scenario file (.json). It needs no display.\n",
            {{"Scenario", scenarioOptions}, {"View", viewOptions}, {"Output", outputOptions}},
            runExportCommand};
}

} // namespace knightfall
