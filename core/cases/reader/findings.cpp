#include "core/cases/reader/findings.h"

#include <algorithm>
#include <utility>

namespace knightfall {

void Findings::skip(int line, std::string_view text, std::string_view why)
{
    const auto like = std::ranges::find(m_skipped, why, &Skipped::why);
    if (like == m_skipped.end())
        m_skipped.push_back({.why = why, .firstText = inQuotes(text), .firstLine = line, .lastLine = line});
    else if (std::exchange(like->lastLine, line) != line)
        ++like->lines;
}

std::vector<std::string> Findings::warnings() const
{
    std::vector<std::string> lines;
    for (const Skipped& each : m_skipped) {
        const std::string more = each.lines == 2 ? "1 more line" : grouped(each.lines - 1) + " more lines";
        lines.push_back("line " + std::to_string(each.firstLine) + ": " + each.firstText + ' ' +
                        std::string(each.why) + (each.lines > 1 ? " (likewise on " + more + ')' : ""));
    }
    return lines;
}

} // namespace knightfall
