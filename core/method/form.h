#pragma once

#include "core/scenario/notation.h"

#include <gmpxx.h>

namespace knightfall {

/// The ways in which people write the program, in the order in which they come upon them.
enum class Form {
    EveryPath, ///< A recursion that remembers nothing.
    Memo,      ///< The recursion, which stores each result.
    Backward,  ///< In a table, each square collects the chance of surviving from it.
    Push,      ///< In a table, each square hands its chance on.
    Pull,      ///< In a table, each square collects its chance.
};

inline constexpr std::array<Named<Form>, 5> formNames{{{"paths", Form::EveryPath},
                                                       {"memo", Form::Memo},
                                                       {"backward", Form::Backward},
                                                       {"push", Form::Push},
                                                       {"pull", Form::Pull}}};

/// One step of one of the programs.
struct LessonPlace {
    Form form = Form::Push;
    /// Steps count from 0. Following every path may take 10^90 of them.
    mpz_class step{};

    friend bool operator==(const LessonPlace&, const LessonPlace&) = default;
};

} // namespace knightfall
