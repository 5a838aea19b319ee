#include "app/command.h"
#include "core/model/notation.h"

#include <algorithm>
#include <csignal>

namespace {

using namespace knightfall;

Status dispatch(std::span<const std::string> words)
{
    Command command = windowCommand();
    for (Command named : {solveCommand(), exportCommand(), batchCommand()}) {
        if (!words.empty() && words.front() == named.name)
            command = std::move(named);
    }
    words = words.subspan(command.name.empty() ? 0 : 1);

    const std::span options(words.begin(), std::ranges::find(words, "--"));
    const auto asks = [&](std::string_view flag) { return std::ranges::count(options, flag) > 0; };
    if (asks("--help") || asks("-h")) {
        printResult(std::string(command.usage) + describeOptions(command.options));
        return Status::Success;
    }
    if (asks("--version")) {
        printResult("knightfall " KNIGHTFALL_VERSION "\n");
        return Status::Success;
    }
    const std::string help =
        "knightfall " + std::string(command.name) + (command.name.empty() ? "--help" : " --help");
    return command.run(Arguments(words, command.options, help));
}

Status dispatchAndReport(std::span<char*> words)
{
    try {
        return dispatch(std::vector<std::string>(words.begin(), words.end()));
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
    // A closed pipe or a file-size limit should fail the write, so that it is cleaned up, not end the
    // program.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    return static_cast<int>(dispatchAndReport({argv + std::min(argc, 1), argv + argc}));
}
