#pragma once

#include <knightfall/progress.h>
#include <knightfall/scenario.h>

#include <gmpxx.h>

#include <memory>

namespace knightfall {

namespace detail {
struct ExactData;
} // namespace detail

/// What a walk in whole numbers adds up.
enum class Tally {
    Chances,
    /// Every move and every start counts once, whatever its weight, and a path is counted up to the move that
    /// ends it. The denominator stays 1.
    Paths,
};

/// A walk after some move, in whole numbers: each is a chance × `denominator()`.
///
/// Where all moves are equally likely, which they are not under `EdgeRule::Legal` or with weights, the
/// denominator is the number of move sequences, and every other number counts sequences. Immutable and cheap
/// to copy.
class ExactLayer {
public:
    [[nodiscard]] int move() const;
    [[nodiscard]] const mpz_class& denominator() const;

    [[nodiscard]] mpz_class onBoard() const;
    [[nodiscard]] mpz_class lost() const;
    [[nodiscard]] mpz_class reached() const;

    /// What stands on `square`, of the walks that are still going.
    [[nodiscard]] mpz_class at(Square square) const;
    /// What has ended on `square` so far: off the board, in a hole or trap, or on a goal.
    [[nodiscard]] mpz_class taken(Square square) const;

    /// `count` ÷ `denominator()` in lowest terms.
    [[nodiscard]] mpq_class fraction(const mpz_class& count) const;

    /// The memory that this layer keeps alive.
    [[nodiscard]] std::size_t bytes() const;

private:
    friend class ExactWalk;
    explicit ExactLayer(std::shared_ptr<const detail::ExactData> data);

    std::shared_ptr<const detail::ExactData> m_data;
};

/// Turns each layer of a scenario into the next, as `Walk` does, but without rounding.
class ExactWalk {
public:
    using Tally = knightfall::Tally;

    /// Throws `InputError` if the scenario has more than `exactMoveLimit()` moves.
    ///
    /// With a `modulus` above 0, counts of paths are right only modulo it, and that limit does not apply.
    explicit ExactWalk(const Scenario& scenario, Tally tally = Tally::Chances, std::int64_t modulus = 0);
    ExactWalk(ExactWalk&& other) noexcept;
    ExactWalk& operator=(ExactWalk&& other) noexcept;
    ~ExactWalk();

    [[nodiscard]] int move() const;
    [[nodiscard]] ExactLayer layer() const;
    /// Makes one move. Returns false, and does nothing, after the scenario's last.
    bool step();
    /// Goes on from `layer`, which must come from a walk of the same scenario and tally.
    void resume(const ExactLayer& layer);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

/// The most moves that exact arithmetic takes on, for this scenario's board, piece and rule.
///
/// There are two limits. The piece must not be able to reach more than 100,000 squares. And the work must not
/// pass 2e12, counted as those squares × the choices on each × moves × (bits in the denominator + 2,000).
[[nodiscard]] int exactMoveLimit(const Scenario& scenario);

/// The layer after the scenario's last move.
[[nodiscard]] ExactLayer solveExactly(const Scenario& scenario, const Progress& progress = {},
                                      Tally tally = Tally::Chances, std::int64_t modulus = 0);

} // namespace knightfall
