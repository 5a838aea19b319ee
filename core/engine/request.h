#pragma once

namespace knightfall {

/// The parts of a frame that are only worked out when they are asked for.
struct Needs {
    bool survival = false;
    /// The survival layers in whole numbers too.
    bool exactSurvival = false;
    bool lifetimes = false;

    friend bool operator==(Needs, Needs) = default;
};

/// Which frame of a scenario is wanted.
struct Request {
    int move = 0;
    Needs needs{};

    friend bool operator==(Request, Request) = default;
};

} // namespace knightfall
