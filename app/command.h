#pragma once

#include "app/arguments.h"
#include "app/console.h"

namespace knightfall {

struct Command {
    /// Empty for the window.
    std::string_view name;
    /// The head of the help: the command's forms, and what the command does.
    std::string_view usage;
    std::vector<OptionGroup> options;
    /// Throws `InputError` for bad input, and any other exception for a failure.
    Status (*run)(const Arguments&);
};

[[nodiscard]] Command windowCommand();
[[nodiscard]] Command solveCommand();
[[nodiscard]] Command exportCommand();
[[nodiscard]] Command batchCommand();
[[nodiscard]] Command checkCommand();

} // namespace knightfall
