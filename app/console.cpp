#include "app/console.h"

#include <cerrno>
#include <cstdio>
#include <iostream>
#include <system_error>

#include <unistd.h>

namespace knightfall {

void printResult(std::string_view text)
{
    if (std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0)
        return;
    if (errno == EPIPE)
        throw OutputClosed();
    throw std::system_error(errno, std::generic_category(), "cannot write the result");
}

void printMessage(std::string_view message)
{
    std::cerr << "knightfall: " + std::string(message) + '\n';
}

bool messagesGoToTerminal()
{
    return isatty(STDERR_FILENO) != 0;
}

ProgressLine::ProgressLine() : m_due(Clock::now() + std::chrono::milliseconds(400)) {}

ProgressLine::~ProgressLine()
{
    if (m_shown)
        std::cerr << "\r\033[K";
}

Progress ProgressLine::reporter(std::string_view task)
{
    if (!messagesGoToTerminal())
        return {};
    return [this, task](double done) {
        if (Clock::now() < m_due)
            return;
        m_due = Clock::now() + std::chrono::milliseconds(100);
        m_shown = true;
        std::cerr << '\r' + std::string(task) + ' ' + std::to_string(static_cast<int>(done * 100)) +
                         "%\033[K";
    };
}

} // namespace knightfall
