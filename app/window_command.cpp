#include "app/bundled_fonts.h"
#include "app/command.h"
#include "app/no_arguments.h"
#include "app/options.h"
#include "app/reference.h"
#include "ui/window/main_window.h"
#include "ui/window/state/preferences.h"
#include "ui/window/widgets/theme.h"

#include <QApplication>
#include <QFileInfo>

#include <cstdlib>
#include <memory>

namespace knightfall {
namespace {

constexpr std::string_view noDisplay = "cannot open the window: there is no usable display; 'knightfall "
                                       "solve' and 'knightfall export' need none";

/// Qt aborts when it finds no display, after several lines of messages. This handler prints one, and exits.
void reportDisplayFailure(QtMsgType type, const QMessageLogContext& /*context*/, const QString& /*message*/)
{
    if (type == QtFatalMsg) {
        printMessage(noDisplay);
        std::_Exit(static_cast<int>(Status::Failure));
    }
}

/// A large system font enlarges the whole window. Qt reads the scale only as it starts, and knows the font
/// only afterwards, so with such a font Qt is started twice.
std::unique_ptr<QApplication> startApplication(NoArguments& none)
{
    qInstallMessageHandler(reportDisplayFailure);
    auto application = std::make_unique<QApplication>(none.count, none.words.data());
    if (const double enlargement = enlargementForSystemFont(); enlargement > 1.05) {
        const double scale = qEnvironmentVariable("QT_SCALE_FACTOR", "1").toDouble() * enlargement;
        qputenv("QT_SCALE_FACTOR", QByteArray::number(scale));
        application.reset();
        application = std::make_unique<QApplication>(none.count, none.words.data());
    }
    qInstallMessageHandler(nullptr);
    return application;
}

std::optional<std::string> fileFrom(const Arguments& arguments)
{
    const std::vector<std::string>& words = arguments.positional();
    if (words.empty())
        return arguments.value("--open");
    if (words.front().find_first_of("./") == std::string::npos && !QFileInfo::exists(pathFrom(words.front())))
        refuse("command", words.front(), "is not known, and is no file; use solve, export, batch or check");
    if (arguments.has("--open"))
        throw InputError("name the files to open either after --open, or without it");
    if (words.size() > 1 && (arguments.hasAnyOf(scenarioOptions) || arguments.hasAnyOf(viewOptions)))
        throw InputError(
            "several files are a lecture, whose scenes are shown as they were saved; leave the options out");
    return words.front();
}

WindowState stateFrom(const Arguments& arguments, const Loaded& loaded, Preferences& preferences)
{
    const Document document = withOptions(arguments, loaded);
    // --at and --against refer to the default scenario, so with them the last one is not resumed.
    if (loaded.path.isEmpty() && !arguments.hasAnyOf(scenarioOptions) && !arguments.has("--at") &&
        !arguments.has("--against")) {
        WindowState state = preferences.resume();
        if (arguments.hasAnyOf(viewOptions))
            state.document.view = document.view;
        return state;
    }
    // Save must never put another scenario in the place of the file's.
    if (document.walks != loaded.document.walks)
        return {document};
    return {document, loaded.savePath(), loaded.document};
}

Status runWindow(const Arguments& arguments)
{
    // Bad input is reported as such even where there is no display.
    Preferences preferences;
    const std::optional<std::string> file = fileFrom(arguments);
    Loaded loaded{{{}, preferences.view()}};
    std::vector<Lecture::Scene> scenes;
    for (const std::string& name :
         arguments.positional().size() > 1 ? arguments.positional() : std::vector<std::string>()) {
        const Loaded scene = loadDocument(pathFrom(name));
        scenes.push_back({scene.document, scene.savePath()});
    }
    std::optional<BoardDraft> unclearBoard;
    try {
        loaded = loadedFrom(arguments, file, scenes.empty() ? preferences.view() : ViewOptions());
    } catch (const UnclearBoard& unclear) {
        // The window can ask about the text board, but could not apply options to it afterwards.
        if (arguments.hasAnyOf(viewOptions) || arguments.hasAnyOf(scenarioOptions) ||
            !platform::mayHaveDisplay())
            throw;
        unclearBoard = unclear.draft();
    }
    const WindowState state = stateFrom(arguments, loaded, preferences);

    if (!platform::mayHaveDisplay())
        throw std::runtime_error(std::string(noDisplay));
    NoArguments none;
    const std::unique_ptr<QApplication> application = startApplication(none);
    loadBundledFonts();

    QApplication::setApplicationDisplayName("Knightfall");
    QApplication::setDesktopFileName("org.knightfall.Knightfall");

    int status = 0;
    {
        // Destroying the window stops a running export, which then removes its unfinished files.
        MainWindow window(preferences, state);
        if (!scenes.empty())
            window.files().beginLecture(scenes);
        else if (!loaded.path.isEmpty())
            window.files().noteOpened(loaded);
        platform::onStopSignal(&window, [&window] {
            window.remember();
            QApplication::exit();
        });
        if (state.isFirstLaunch)
            window.introduce();
        window.show();
        if (unclearBoard)
            window.files().askAndOpen(*unclearBoard, pathFrom(file.value_or("")));
        status = QApplication::exec();
    }
    platform::endByCaughtSignal();
    return status == 0 ? Status::Success : Status::Failure;
}

} // namespace

Command windowCommand()
{
    return {"",
            "Usage: knightfall [FILE] [SCENARIO] [VIEW]      open the window\n"
            "       knightfall solve N K ROW COLUMN          answer the classic problem\n"
            "       knightfall solve [SCENARIO] [RESULTS]    answer any scenario\n"
            "       knightfall export OUT [SCENARIO] [VIEW]  write a picture, table or scenario\n"
            "       knightfall batch FILE|-                  answer many cases\n"
            "       knightfall check FILE | -- COMMAND       find the bug in your own solution\n"
            "       knightfall --help | --version | COMMAND --help\n\n"
            "A knight makes random moves until it falls off the board. Knightfall shows where\n"
            "its probability is after each move. FILE is a scenario file, a text board or an\n"
            "exported PNG. Several files are a lecture, which Page Down steps through.\n",
            {{"Scenario", scenarioOptions}, {"View", viewOptions}, {"For packagers", {&generateOption, 1}}},
            runWindow};
}

} // namespace knightfall
