#include "app/command.h"
#include "app/no_arguments.h"
#include "app/options.h"
#include "app/stop_signals.h"
#include "ui/check/checker.h"
#include "ui/check/command_solution.h"
#include "ui/check/report_text.h"
#include "ui/check/source_solution.h"
#include "ui/languages/other_languages.h"
#include "ui/text/tr.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace knightfall {
namespace {

constexpr auto checkOptions = std::to_array<Option>({
    judgeOption,
    {"--time-limit", "SECONDS", "for each case (default 3)"},
    {"--json", "", "one object instead of the report"},
});

CheckReport checkFile(const QString& path, std::chrono::seconds limit, const Progress& progress)
{
    const Language* language = languageOfFile(path);
    if (language == nullptr) {
        if (const QString help = QFileInfo::exists(path) ? howToMakeACommand(readSource(path)) : QString();
            !help.isEmpty())
            throw InputError(help.toStdString());
        QStringList suffixes;
        for (const Language& each : allLanguages())
            suffixes.push_back('.' + each.suffixes.front());
        const QString last = suffixes.takeLast();
        throw InputError(
            QString("the name must end in %1 or %2; for any other program, put its command after --")
                .arg(suffixes.join(", "), last)
                .toStdString());
    }
    SourceSolution solution(*language, readSource(path));
    return checkSolution(solution, limit, progress);
}

CheckReport checkInterruptibly(const Arguments& arguments, std::chrono::seconds limit)
{
    ProgressLine line;
    const Progress progress = untilStopSignal(line.reporter("Checking"));
    QStringList words;
    std::ranges::transform(arguments.positional(), std::back_inserter(words), pathFrom);
    if (arguments.hasEndOfOptions()) {
        CommandSolution command(words, judgeFrom(arguments));
        return checkSolution(command, limit, progress);
    }
    try {
        return checkFile(words.constFirst(), limit, progress);
    } catch (const InputError& error) {
        throw InputError(printable(words.constFirst()).toStdString() + ": " + error.what());
    }
}

Status runCheck(const Arguments& arguments)
{
    if (arguments.positional().empty() || (arguments.positional().size() > 1 && !arguments.hasEndOfOptions()))
        throw InputError("check takes one file, or -- and a command");
    if (arguments.has("--judge") && !arguments.hasEndOfOptions())
        throw InputError(
            "--judge is for a command after --; a file's knightProbability gets n, k, row and column");
    const std::chrono::seconds limit(
        parseWhole("--time-limit", arguments.value("--time-limit").value_or("3"), 1, 3600));

    NoArguments none;
    // Qt's remarks on the locale do not concern a check.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    const QCoreApplication application(none.count, none.words.data());

    CheckReport report;
    try {
        withCleanStop([&] { report = checkInterruptibly(arguments, limit); });
    } catch (const InputError& error) {
        if (arguments.has("--json"))
            printResult(refusalJson(error.what()).toStdString());
        throw;
    }
    printResult((arguments.has("--json") ? reportJson(report) : reportText(verdictOn(report)).toUtf8())
                    .toStdString());
    return report.failure ? Status::SolutionFails : Status::Success;
}

} // namespace

Command checkCommand()
{
    return {"check",
            "Usage: knightfall check FILE [--json]\n"
            "       knightfall check [--judge NAME] [--json] -- COMMAND...\n\n"
            "Tries your own solution of the classic problem, reports the smallest case that fails,\n"
            "and names the mistake where it can. FILE is a .py, .cpp, .c, .java, .js or .ts file as\n"
            "it stands in LeetCode's editor. COMMAND reads one case and prints one number. Either runs\n"
            "with your rights. The status is 0 if it is right, 3 if not, and 2 if it cannot be run.\n"
            "A FILE may also solve LeetCode 576 or 935.\n",
            {{"Options", checkOptions}},
            runCheck};
}

} // namespace knightfall
