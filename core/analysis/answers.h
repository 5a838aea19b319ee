#pragma once

// Older names for what is in core/questions/.

#include "core/questions/answerer.h"

namespace knightfall {

[[nodiscard]] inline Fate fateAskedAbout(Ask ask)
{
    return kindOf(ask).ending;
}

inline void validateExact(const Scenario& scenario, const Question& question)
{
    validate(scenario, question, ExactPart::Fraction);
}

} // namespace knightfall
