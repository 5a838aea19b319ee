#pragma once

#include "core/scenario/endings.h"
#include "core/scenario/rules.h"

#include <knightfall/layer.h>

#include <optional>

namespace knightfall {

/// Decides whether a walk may drop its tiniest squares, which lets it stay in doubles.
///
/// Dropped mass can never add more than itself to any later value. So it is harmless if it is far below
/// lower bounds on all that is still to come: on lost and reached, which only grow, and on the peak of every
/// layer up to the last. The bounds are worked out when they are first needed, which in most walks is never.
class DropLimit {
public:
    /// `scenario` and `rules` must outlive the limit.
    DropLimit(const Scenario& scenario, const Rules& rules) : m_scenario(scenario), m_rules(rules) {}

    /// Whether every square below `floor` may be set to 0, now that the walk has these totals.
    [[nodiscard]] bool allows(Real floor, const Totals& totals);

private:
    /// The least value above 0 that the total of `fate` has from now on, or 1 if it stays 0.
    [[nodiscard]] Real leastEnded(Fate fate, Real soFar);
    /// A lower bound on what is on the board after the last move.
    [[nodiscard]] Real leastOnBoard();

    const Scenario& m_scenario;
    const Rules& m_rules;
    std::optional<bool> m_canLose;
    std::map<Fate, Real> m_firstEndings;
    std::optional<Real> m_leastOnBoard;
};

} // namespace knightfall
