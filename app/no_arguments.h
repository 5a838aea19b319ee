#pragma once

#include <array>
#include <string>

namespace knightfall {

/// A command line with nothing on it, so that Qt takes none of our options for its own. It must outlive the
/// application object.
struct NoArguments {
    std::string program = "knightfall";
    std::array<char*, 2> words{program.data(), nullptr};
    int count = 1;
};

} // namespace knightfall
