#pragma once

#include "core/scenario/moves.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace knightfall {

namespace limits {
inline constexpr int curvePoints = 1001;
} // namespace limits

/// One number of a scenario, and the values that it is to take.
struct Variation {
    /// The value that stands for a chance of 1. Chances are counted in millionths.
    static constexpr int certain = 1'000'000;

    /// The move whose chance varies, while the others share the rest in proportion. Without a move, the side
    /// of a square board varies.
    std::optional<Offset> move{};
    int first = 1;
    int last = 1;
    int step = 1;
    /// Whether the start keeps its row and column. If not, a start in the centre follows the centre.
    bool keepsStart = false;

    [[nodiscard]] std::vector<int> values() const;
    /// A side, or a chance from 0 to 1.
    [[nodiscard]] double numberOf(int value) const
    {
        return move ? static_cast<double>(value) / certain : value;
    }
    /// `8` or `0.25`
    [[nodiscard]] std::string textOf(int value) const;
    /// The number that the scenario has now. Empty if its board is not square, or its piece lacks the move.
    [[nodiscard]] std::optional<double> presentIn(const Scenario& scenario) const;
    /// Whether each board starts at its own centre.
    [[nodiscard]] bool followsTheCentre(const Scenario& scenario) const;
    /// Throws `InputError` if the scenario cannot take that value.
    [[nodiscard]] Scenario appliedTo(Scenario scenario, int value) const;

    friend bool operator==(const Variation&, const Variation&) = default;
};

/// `board=3..25` or `right=0.1..0.9/0.05`. It behaves as the parsers of notation.h do.
[[nodiscard]] Variation parseVariation(std::string_view what, std::string_view text);
[[nodiscard]] std::string toText(const Variation& variation);

/// What can be varied in the scenario, each over a range that shows it well.
[[nodiscard]] std::vector<Variation> variationsFor(const Scenario& scenario);

} // namespace knightfall
