#pragma once

#include <knightfall/layer.h>

#include <memory>

namespace knightfall {

/// For every start at once, the chance that the walk is still going after `move()` moves.
class SurvivalLayer {
public:
    [[nodiscard]] int move() const { return m_move; }
    [[nodiscard]] const Field& byStart() const { return m_byStart; }
    [[nodiscard]] std::size_t bytes() const { return m_byStart.bytes(); }

private:
    friend class SurvivalPass;
    SurvivalLayer(int move, Field byStart) : m_move(move), m_byStart(std::move(byStart)) {}

    int m_move;
    Field m_byStart;
};

/// The backward pass: a square's chance of surviving k + 1 moves is the mean of its destinations' chances
/// of surviving k. It costs about two walks, answers for every start, and is as accurate as `Walk`, however
/// small a chance is. A walk is over on a goal, so a goal has 0 unless it is a start of the scenario.
///
/// On the endless board, it answers for the starts in the rectangle of `byStart()`, which lies around the
/// walk.
class SurvivalPass {
public:
    /// Stands at move 0. `threads` is as for `Walk`.
    explicit SurvivalPass(const Scenario& scenario, int threads = 0);
    SurvivalPass(SurvivalPass&& other) noexcept;
    SurvivalPass& operator=(SurvivalPass&& other) noexcept;
    ~SurvivalPass();

    [[nodiscard]] int move() const;

    /// One square of the present layer, without the cost of a copy. 0 for a hole or off the board.
    [[nodiscard]] Real at(Square start) const;
    [[nodiscard]] SurvivalLayer layer() const;

    /// Makes one move. Returns false, and does nothing, after the scenario's last.
    bool step();

    /// Goes on from `layer`, which must come from a pass over the same scenario.
    void resume(const SurvivalLayer& layer);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace knightfall
