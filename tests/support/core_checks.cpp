#include "tests/support/core_checks.h"

#include "core/scenario/move_notation.h"
#include "core/scenario/square_notation.h"

#include <algorithm>
#include <fstream>

namespace knightfall {

std::ostream& operator<<(std::ostream& out, const Scenario& scenario)
{
    out << "--board " << boardText(scenario) << " --moves " << scenario.moves << " --start "
        << toText(scenario.start) << " --edge " << nameOf(scenario.edge, edgeNames);
    if (scenario.steps.empty())
        out << " --piece " << toText(scenario.piece);
    const auto list = [&out](const char* option, const auto& values) {
        for (const auto& value : values)
            out << ' ' << option << ' ' << toText(value);
    };
    list("--step", scenario.steps);
    list("--hole", scenario.holes);
    list("--trap", scenario.traps);
    list("--goal", scenario.goals);
    for (const auto& [option, texts] : {std::pair("--starts", startTexts(scenario)),
                                        {"--jump", jumpTexts(scenario)},
                                        {"--step-at", stepAtTexts(scenario)}}) {
        for (const std::string& text : texts)
            out << ' ' << option << ' ' << text;
    }
    return out;
}

std::ostream& operator<<(std::ostream& out, Real value)
{
    return out << toText(value, 17);
}

} // namespace knightfall

namespace knightfall::testing {

Texts split(std::string_view text, char separator)
{
    Texts parts;
    for (std::size_t begin = 0, end = 0; begin <= text.size(); begin = end + 1) {
        end = std::min(text.find(separator, begin), text.size());
        parts.emplace_back(text.substr(begin, end - begin));
    }
    return parts;
}

std::vector<Texts> classicRows()
{
    std::ifstream file(KNIGHTFALL_SOURCE "/tests/data/classic.csv");
    std::vector<Texts> rows;
    for (std::string line; std::getline(file, line);)
        rows.push_back(split(line, ','));
    REQUIRE(rows.size() > 1);
    rows.erase(rows.begin());
    return rows;
}

} // namespace knightfall::testing
