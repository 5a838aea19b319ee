#pragma once

#include "core/scenario/rules.h"

#include <knightfall/exact.h>

#include <gmpxx.h>

#include <memory>

namespace knightfall {

template <typename Number>
class CountStepper;

/// `SurvivalLayer` in whole numbers: each is a chance × `denominator()`, as in `ExactLayer`.
/// Immutable and cheap to copy.
class ExactSurvivalLayer {
public:
    [[nodiscard]] int move() const { return m_data->move; }
    [[nodiscard]] const mpz_class& denominator() const { return m_data->denominator; }
    /// 0 for a hole, a trap or a goal that is no start, and off the board.
    [[nodiscard]] mpz_class at(Square start) const;
    [[nodiscard]] std::size_t bytes() const;

private:
    friend class ExactSurvivalPass;

    struct Data {
        Region region;
        int move = 0;
        mpz_class denominator = 1;
        std::vector<mpz_class> counts{};
    };

    explicit ExactSurvivalLayer(Data data) : m_data(std::make_shared<Data>(std::move(data))) {}

    std::shared_ptr<const Data> m_data;
};

/// `SurvivalPass` without rounding. It holds a number for every square, so the caller must keep to
/// `exactSurvivalLimit()` or a limit of its own.
class ExactSurvivalPass {
public:
    explicit ExactSurvivalPass(const Scenario& scenario, Tally tally = Tally::Chances);
    ExactSurvivalPass(ExactSurvivalPass&& other) noexcept;
    ExactSurvivalPass& operator=(ExactSurvivalPass&& other) noexcept;
    ~ExactSurvivalPass();

    [[nodiscard]] int move() const { return m_now.move; }
    /// One square of the present layer as a reduced fraction, without the cost of a copy.
    [[nodiscard]] mpq_class at(Square start) const;
    [[nodiscard]] ExactSurvivalLayer layer() const;

    /// Makes one move. Returns false, and does nothing, after the scenario's last.
    bool step();
    /// Goes on from `layer`, which must come from a pass over the same scenario.
    void resume(const ExactSurvivalLayer& layer);

private:
    int m_lastMove;
    mpz_class m_denominatorPerMove;
    /// The present layer, but for its counts, which the stepper has.
    ExactSurvivalLayer::Data m_now;
    std::unique_ptr<CountStepper<mpz_class>> m_stepper;
    /// For each square of the region, whether a walk sets out from it.
    std::vector<bool> m_setsOut;
};

} // namespace knightfall
