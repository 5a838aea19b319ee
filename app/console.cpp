#include "app/console.h"

#include "ui/platform/platform.h"
#include "ui/text/progress_text.h"

#include <cerrno>
#include <cstdio>
#include <iostream>
#include <optional>
#include <system_error>
#include <utility>

namespace knightfall {

void printResult(std::string_view text)
{
    if (std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0)
        return;
    if (platform::isClosedPipe(errno))
        throw OutputClosed();
    throw std::system_error(errno, std::generic_category(), "cannot write the result");
}

void printMessage(std::string_view message)
{
    platform::showMessage("knightfall: " + std::string(message));
}

ProgressLine::ProgressLine() : m_due(Clock::now() + std::chrono::milliseconds(400)) {}

ProgressLine::~ProgressLine()
{
    clear();
}

Progress ProgressLine::reporter(std::string_view task)
{
    if (!platform::messagesGoToTerminal())
        return {};
    return [this, task, start = std::optional<Clock::time_point>()](double done) mutable {
        const Clock::time_point now = Clock::now();
        // A later phase may get its reporter long before it begins.
        start = start.value_or(now);
        if (now < m_due)
            return;
        m_due = now + std::chrono::milliseconds(100);
        m_shown = true;
        const auto elapsed = std::chrono::duration_cast<std::chrono::milliseconds>(now - *start);
        std::cerr << '\r' + std::string(task) + ' ' + progressText(done, elapsed).toStdString() + "\033[K";
    };
}

void ProgressLine::clear()
{
    if (std::exchange(m_shown, false))
        std::cerr << "\r\033[K";
}

} // namespace knightfall
