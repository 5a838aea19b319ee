#pragma once

#include "core/walk/kernel/stepper.h"

namespace knightfall {

/// The mass that each sink has absorbed so far, however little.
///
/// Adding to a `Real` for every sink at every move would cost more than the move. So the moves since the last
/// rescaling are added up in doubles, and only then settled.
class AbsorbedMass {
public:
    explicit AbsorbedMass(const StepPlan& plan);

    /// Adds what the stepper's latest move put on its sinks.
    void add(const Stepper& stepper);

    /// `sink` is a place among the sinks of `phase`.
    [[nodiscard]] Real at(int phase, std::size_t sink) const;
    /// The most on any sink of that fate.
    [[nodiscard]] Real peak(const StepPlan& plan, Fate fate) const;
    [[nodiscard]] std::size_t bytes() const;

private:
    struct Amounts {
        std::vector<double> recent;
        /// Empty until something is settled.
        std::vector<Real> settled;
    };

    void add(std::span<const double> arrived, const Stepper& stepper);
    void add(std::span<const Wide> arrived, const Stepper& stepper);
    void settle();

    std::array<Amounts, 2> m_phases;
    /// The recent amounts are in units of 2^`m_exponent`.
    int m_exponent = 0;
};

} // namespace knightfall
