#pragma once

#include <knightfall/layer.h>
#include <knightfall/progress.h>

#include <memory>

namespace knightfall {

/// Turns each layer of a scenario into the next, in memory that does not grow with the moves.
///
/// Results are bit-equal for any number of threads and any vector instructions. Their relative error stays
/// within 1e-15 × max(moves, 100). That holds for `onBoard`, `lost` and `reached` however small they are. Any
/// other value that is below 1e-300 of its layer's peak may read too small, or as 0.
class Walk {
public:
    enum class TinySquares {
        /// A value below 1e-300 of its layer's peak may be dropped.
        MayVanish,
        /// Every value keeps its digits. A large board can then take some thirty times as long.
        Kept,
    };

    /// Stands at move 0. `threads` of 0 lets the size of the board decide.
    explicit Walk(const Scenario& scenario, int threads = 0,
                  TinySquares tinySquares = TinySquares::MayVanish);
    Walk(Walk&& other) noexcept;
    Walk& operator=(Walk&& other) noexcept;
    ~Walk();

    [[nodiscard]] int move() const;
    [[nodiscard]] const Totals& totals() const;

    /// One square of the present layer, without the cost of a copy.
    [[nodiscard]] Real at(Square square) const;
    /// A copy of the present layer.
    [[nodiscard]] Layer layer() const;

    /// Makes one move. Returns false, and does nothing, after the scenario's last.
    bool step();

    /// Goes on from `layer`, which must come from a walk of the same scenario.
    /// Throws `InputError`, and changes nothing, if its board, piece, rule or marks differ.
    void resume(const Layer& layer);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

/// The totals after the scenario's last move.
[[nodiscard]] Totals solve(const Scenario& scenario, const Progress& progress = {});

} // namespace knightfall
