#pragma once

// The help, the man page and the shell's completion, all made from the commands' tables of options.

#include "app/command.h"
#include "core/scenario/notation.h"

namespace knightfall {

enum class Reference { ManPage, BashCompletion };

inline constexpr std::array<Named<Reference>, 2> referenceNames{
    {{"man", Reference::ManPage}, {"bash", Reference::BashCompletion}}};

inline constexpr Option generateOption =
    choiceOf<referenceNames>("--generate", "KIND", "print the man page (man) or the completion (bash)");

[[nodiscard]] std::string helpText(const Command& command);

/// For the man page and the completion, the window's command must be the first of `commands`.
[[nodiscard]] std::string manPage(std::span<const Command> commands);
[[nodiscard]] std::string bashCompletion(std::span<const Command> commands);

} // namespace knightfall
