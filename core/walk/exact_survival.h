#pragma once

#include "core/scenario/rules.h"

#include <knightfall/exact.h>

#include <gmpxx.h>

#include <memory>

namespace knightfall {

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

    explicit ExactSurvivalLayer(const Data& data) : m_data(std::make_shared<Data>(data)) {}

    std::shared_ptr<const Data> m_data;
};

/// `SurvivalPass` without rounding. It holds a number for every square, so the caller must keep to
/// `exactSurvivalLimit()` or a limit of its own.
class ExactSurvivalPass {
public:
    explicit ExactSurvivalPass(const Scenario& scenario, Tally tally = Tally::Chances);

    [[nodiscard]] int move() const { return m_now.move; }
    /// One square of the present layer as a reduced fraction, without the cost of a copy.
    [[nodiscard]] mpq_class at(Square start) const;
    [[nodiscard]] ExactSurvivalLayer layer() const { return ExactSurvivalLayer(m_now); }

    /// Makes one move. Returns false, and does nothing, after the scenario's last.
    bool step();
    /// Goes on from `layer`, which must come from a pass over the same scenario.
    void resume(const ExactSurvivalLayer& layer) { m_now = *layer.m_data; }

private:
    Rules m_rules;
    int m_lastMove;
    Tally m_tally;
    mpz_class m_denominatorPerMove;
    /// For each square of the region, whether a walk sets out from it.
    std::vector<bool> m_setsOut;
    ExactSurvivalLayer::Data m_now;
    std::vector<mpz_class> m_next;
};

} // namespace knightfall
