#pragma once

#include <knightfall/progress.h>

#include <chrono>
#include <exception>
#include <string_view>

namespace knightfall {

enum class Status { Success = 0, Failure = 1, BadInput = 2, SolutionFails = 3 };

/// Whoever read standard output has stopped reading. That is no failure.
class OutputClosed : public std::exception {};

/// Writes to standard output. Throws `OutputClosed`, or `std::runtime_error` if it cannot be written.
void printResult(std::string_view text);

/// Writes `knightfall: message` as a line of standard error.
void printMessage(std::string_view message);

/// The share done and the time left, on standard error while work lasts, if that is a terminal and the work
/// is not over at once.
class ProgressLine {
public:
    ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    /// The reporter must not outlive this object or `task`. It is empty where there is no terminal.
    [[nodiscard]] Progress reporter(std::string_view task);

    /// Wipes the line, so that something else can be written there.
    void clear();

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point m_due;
    bool m_shown = false;
};

} // namespace knightfall
