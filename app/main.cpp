#include "app/command.h"
#include "app/reference.h"
#include "core/scenario/notation.h"
#include "ui/platform/platform.h"

#include <gmp.h>

#include <cstdio>
#include <cstdlib>

namespace {

using namespace knightfall;

/// Exits if `memory` is null. GMP itself would abort, and an exception would leave its numbers broken.
void* orExit(void* memory)
{
    if (memory == nullptr) {
        std::fputs("knightfall: out of memory in exact arithmetic; use fewer moves or a smaller board\n",
                   stderr);
        std::_Exit(static_cast<int>(Status::Failure));
    }
    return memory;
}

void reportWhenGmpRunsOutOfMemory()
{
    mp_set_memory_functions(
        [](std::size_t size) { return orExit(std::malloc(size)); },
        [](void* old, std::size_t, std::size_t size) { return orExit(std::realloc(old, size)); }, nullptr);
}

Status dispatch(std::span<const std::string> words)
{
    const std::array commands{windowCommand(), solveCommand(), exportCommand(), batchCommand(),
                              checkCommand()};
    const auto* named =
        std::ranges::find(commands, words.empty() ? std::string() : words.front(), &Command::name);
    const Command& command = named == commands.end() ? commands.front() : *named;
    words = words.subspan(command.name.empty() ? 0 : 1);

    const std::string help =
        "knightfall " + std::string(command.name) + (command.name.empty() ? "--help" : " --help");
    const Arguments arguments(words, command.options, help);
    if (arguments.has("--help")) {
        printResult(helpText(command));
        return Status::Success;
    }
    if (arguments.has("--version")) {
        printResult("knightfall " KNIGHTFALL_VERSION "\n");
        return Status::Success;
    }
    if (const auto kind = arguments.value(generateOption.name)) {
        const Reference wanted = parseName(generateOption.name, *kind, referenceNames);
        printResult(wanted == Reference::ManPage ? manPage(commands) : bashCompletion(commands));
        return Status::Success;
    }
    for (const std::string& name : arguments.overridden())
        printMessage("warning: " + name + " is given more than once, and only the last one counts");
    return command.run(arguments);
}

Status dispatchAndReport(std::span<char*> arguments)
{
    try {
        return dispatch(platform::startUp(arguments));
    } catch (const OutputClosed&) {
        return Status::Success;
    } catch (const InputError& error) {
        printMessage(error.what());
        return Status::BadInput;
    } catch (const std::bad_alloc&) {
        printMessage("out of memory");
    } catch (const std::exception& error) {
        printMessage(error.what());
    }
    return Status::Failure;
}

} // namespace

int main(int argc, char** argv)
{
    reportWhenGmpRunsOutOfMemory();
    return static_cast<int>(dispatchAndReport({argv, argv + argc}));
}
