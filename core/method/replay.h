#pragma once

// A learner's own run, as a series of writes to tables, beside the tables that are right.

#include "core/method/table_meaning.h"
#include "core/method/table_trace.h"

#include <map>
#include <string>

namespace knightfall {

/// What a program did to its tables in one case. What the keys stand for is not known yet.
struct Recording {
    /// One line's changes to one table.
    struct Write {
        /// Tells tables apart, whatever they are called.
        int table = 0;
        std::string name{};
        int line = 0;
        /// Whether the line has made the table, with these values.
        bool isNew = false;
        /// The written values by their indexes, which are two, or three with the moves among them.
        std::vector<std::pair<std::vector<int>, double>> cells{};
    };

    std::vector<Write> writes{};
    /// Empty if the program crashed, or if the recording was cut.
    std::optional<double> answer{};
    bool isCut = false;
};

struct CodeReplay {
    /// One n×n table of the program: a whole variable, or the part of one that has a fixed index.
    struct Layer {
        int table = 0;
        std::optional<int> index{};

        // NOLINTNEXTLINE(modernize-use-nullptr): it sees the 0 in the comparison that the compiler writes.
        friend auto operator<=>(const Layer&, const Layer&) = default;
    };

    struct Step {
        std::string name{};
        int line = 0;
        bool isNew = false;
        Layer layer{};
        /// The written cells that are on the board.
        std::vector<std::pair<Square, double>> cells{};
        /// The move of the right table that this step's layer is to become, where that is known.
        std::optional<int> move{};
    };

    Case problem;
    std::string code{};
    /// If there is a wrong square, the steps end with the one after which it is known to be wrong.
    std::vector<Step> steps{};
    /// Which of a cell's three indexes picks the layer: 0, 1 or 2.
    int layerAxis = 0;
    bool isCut = false;
    /// Empty if the meaning is not clear. Then no square is judged, and no step has a move.
    std::optional<TableMeaning> meaning{};
    /// The right table of each move, as far as the steps go.
    std::map<int, ChanceTable> rightTables{};
    /// The first square that is wrong. It lies in the layer of the last step.
    std::optional<Square> wrongSquare{};

    /// What that step's layer holds after it. A square that has no value is NaN.
    [[nodiscard]] ChanceTable layerAfter(std::size_t step) const;
};

/// A case whose numbers all differ, so that it shows what each index of a table stands for. The smallest case
/// that fails is mostly too small for that.
inline constexpr Case tellingCase{6, 3, {1, 4}};

/// Works out what the tables mean from `telling`, a recording of `tellingCase`, and finds the first wrong
/// square. The replay has no steps without a table, or if the meaning is unclear and a key is no square.
///
/// Tables have a clear meaning if the first is set up as a textbook's is. A memo has one if its entry for the
/// whole case is what the program answered, and its base cases are a textbook's.
[[nodiscard]] CodeReplay replayOf(const Recording& recording, const Case& problem, const Recording& telling,
                                  std::string code);

} // namespace knightfall
