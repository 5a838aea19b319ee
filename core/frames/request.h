#pragma once

#include "core/long_run/long_run_cache.h"
#include "core/questions/curve.h"
#include "core/walk/exact_limit.h"

#include <knightfall/question.h>

#include <optional>
#include <set>
#include <variant>

namespace knightfall {

/// What a frame needs with no limit on moves.
struct LongRunNeeds {
    std::optional<LongRunMap> map{};
    std::optional<Question> question{};
    /// Further questions get no fraction, and are answered after the map and `question`.
    std::vector<Ask> furtherQuestions{};
    /// Each goal's chance of ever being reached.
    bool goalChances = false;
    /// While fractions are not asked for, only the answer gets one.
    Fractions fractions = Fractions::Unasked;

    [[nodiscard]] bool isEmpty() const
    {
        return !map && !question && furtherQuestions.empty() && !goalChances;
    }

    friend bool operator==(const LongRunNeeds&, const LongRunNeeds&) = default;
};

struct DistanceFromStationary {
    friend bool operator==(DistanceFromStationary, DistanceFromStationary) = default;
};

/// Which curve a frame needs.
using CurveNeeds = std::variant<DistanceFromStationary, VariedQuestion>;

/// What a frame needs in whole numbers.
struct ExactNeeds {
    Tally tally = Tally::Chances;
    Fractions fractions = Fractions::Unasked;
    /// Past the last move that `fractions` allows, paths are counted modulo this.
    std::optional<std::int64_t> modulus{};
    /// Whether the survival layers are needed too.
    bool survival = false;

    friend bool operator==(const ExactNeeds&, const ExactNeeds&) = default;
};

/// How many layers are kept so that any move is quick to reach.
enum class Checkpoints {
    All,
    Half, ///< Another walk is shown beside this one.
    None, ///< The moves are wanted in order, as by an export.
};

/// The parts of a frame that are only worked out when they are asked for.
struct Needs {
    bool survival = false;
    /// Whether even the tiniest squares must keep their values, as with `Walk::TinySquares::Kept`.
    bool tinySquares = false;
    /// Squares whose chance the history follows, move by move.
    std::set<Square> watched{};
    ExactNeeds exact{};
    LongRunNeeds longRun{};
    std::optional<CurveNeeds> curve{};
    Checkpoints checkpoints = Checkpoints::All;

    [[nodiscard]] std::size_t budgetOutOf(std::size_t bytes) const
    {
        if (checkpoints == Checkpoints::None)
            return 0;
        return checkpoints == Checkpoints::Half ? bytes / 2 : bytes;
    }

    friend bool operator==(const Needs&, const Needs&) = default;
};

/// Which frame of a scenario is wanted.
struct Request {
    int move = 0;
    Needs needs{};

    /// How many moves the curve is of, in a walk of `lastMove`. A curve of answers at a move is of the
    /// requested move, and any other curve is of the whole walk.
    [[nodiscard]] int movesOfCurve(int lastMove) const
    {
        const auto* varied = needs.curve ? std::get_if<VariedQuestion>(&*needs.curve) : nullptr;
        return varied != nullptr && !isLongRun(varied->question.ask) ? move : lastMove;
    }

    friend bool operator==(const Request&, const Request&) = default;
};

} // namespace knightfall
