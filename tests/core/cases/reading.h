#pragma once

#include "core/cases/case_reader.h"

#include <string>
#include <vector>

namespace knightfall::testing {

inline Judge judgeNamed(std::string_view name)
{
    return parseName("judge", name, judgeNames);
}

/// What a text gave, in a form that prints well.
struct Reading {
    std::string cases;
    std::string badRows;
    std::string warnings;
};

/// Such as `3 2 0 0; 8 2 0 0`: n, k, row and column, from 0.
inline std::string spelled(const std::vector<Case>& cases)
{
    std::string text;
    for (const auto& [side, moves, start] : cases) {
        text += (text.empty() ? "" : "; ") + std::to_string(side);
        for (const int number : {moves, start.row, start.column})
            text += ' ' + std::to_string(number);
    }
    return text;
}

inline Reading readingOf(const std::string& text, const CaseConvention& convention = {})
{
    const CaseList list = listCases(CaseText(text), convention);
    std::vector<Case> cases;
    for (const FoundCase& found : list.cases)
        cases.push_back(found.value);
    Reading reading{spelled(cases), {}, {}};
    for (const std::string& row : list.badRows)
        reading.badRows += row + '\n';
    for (const std::string& warning : list.warnings)
        reading.warnings += warning + '\n';
    return reading;
}

} // namespace knightfall::testing
