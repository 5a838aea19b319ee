#pragma once

#include "ui/picture/picture.h"

#include <vector>

namespace knightfall {

/// Which side of the recurrence to explain, where a heatmap follows from its sources.
enum class Flow { Sources, Destinations };

/// A square that stays explained.
struct Pin {
    Square square;
    Flow flow = Flow::Sources;
};

[[nodiscard]] inline Flow flowOf(const ViewOptions& view)
{
    return view.explainsDestinations ? Flow::Destinations : Flow::Sources;
}

[[nodiscard]] inline std::optional<Pin> pinOf(const ViewOptions& view)
{
    return view.pin ? std::optional(Pin{*view.pin, flowOf(view)}) : std::nullopt;
}

/// Why a square shows the number that it does, as a list of terms. See `text/explanation_text.h` for words.
struct Explanation {
    enum class Kind {
        Unknown,   ///< The numbers are not there yet.
        BaseCase,  ///< The value follows from no earlier values.
        NoStart,   ///< The square ends a walk, and the map has no value for it.
        Unreached, ///< None of the square's sources held anything.
        Endless,   ///< The value is infinite.
        Sum,       ///< `result` is `constant` plus the groups.
        Split, ///< The value is shared among the destinations, and `result` is one share. With weights, the
               ///< terms are the shares.
    };

    struct Term {
        /// Empty for all the moves that leave the board.
        std::optional<Square> square;
        Amount amount;
        /// How many moves bring this amount.
        int ways = 1;
        /// The moves have the chance `weight` ÷ `total`. In a weighted sum, it replaces `ways` and the
        /// divisor.
        Weight weight = 0;
        Weight total = 0;
    };

    /// Terms that are added, and then divided by the number of choices. Counts of paths have a divisor of 1.
    struct Group {
        std::vector<Term> terms;
        int divisor = 1;
    };

    struct Arrow {
        Square from;
        Square to;
        Fate fate = Fate::Continues;
        Weight weight = 1;
    };

    Square square;
    Kind kind = Kind::Unknown;
    /// What the square shows.
    Amount value{};

    /// Whether the weights of the moves play a part.
    bool isWeighted = false;
    /// The sum adds `constant` ÷ `constantOutOf` to its terms. The divisor is 1 unless there are several
    /// starts.
    Weight constant = 0;
    Weight constantOutOf = 1;
    std::vector<Group> groups{};
    /// What the sum comes to. That is `value`, except in a split, and on a square that ends the walk, where
    /// it is what this move adds.
    Amount result{};

    std::vector<Arrow> arrows{};
    /// The numbers to put on other squares: the terms of a sum, or what each destination of a split gets.
    std::map<Square, Amount> marks{};
};

/// `square` is one that the picture shows.
[[nodiscard]] Explanation explain(const Picture& picture, Square square, Flow flow);

} // namespace knightfall
