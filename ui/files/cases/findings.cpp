#include "ui/files/cases/findings.h"

#include <algorithm>
#include <utility>

namespace knightfall {
namespace {

std::string warningFor(Skipped why, const std::string& text)
{
    switch (why) {
    case Skipped::Words:
        return text + " is no case, and is skipped";
    case Skipped::Title:
        return text + " is taken for a title, not for the names of columns";
    case Skipped::AboveHeader:
        return text + " stands above the header, and is skipped";
    case Skipped::Totals:
        return text + " is taken for a row of totals, and is skipped";
    case Skipped::RowLabels:
        return "the first field, " + text + ", is taken for a row label";
    case Skipped::ExtraFields:
        return text + " follows the case, and is ignored; if the row starts with an id, add a header";
    case Skipped::Columns:
        return "these columns are ignored: " + text;
    case Skipped::Labels:
        return text + " is no part of a case, and is ignored";
    case Skipped::WrongCount:
        return text + " is taken for the number of cases, but another number of them follows";
    }
    return {};
}

/// Names the order that was used if it is not the usual one, or else points to a judge in whose order refused
/// values would make a case.
std::string otherJudgeHint(std::span<const std::string_view> values, const CaseConvention& convention)
{
    if (convention.judge != Judge::LeetCode)
        return " (read in " + std::string(formatOf(convention.judge).title) + "'s order)";
    if (convention.bareCounting != Counting::FromZero)
        return {};
    for (const auto& [name, judge] : judgeNames) {
        if (valuesInCase(values, judge) == values.size() && validCaseInOrder(values, {judge}))
            return " (it would fit the order of the judge " + std::string(name) + ')';
    }
    return {};
}

} // namespace

Findings::Findings(const CaseConvention& convention, const CaseListener& listener)
    : m_convention(convention), m_listener(listener)
{
}

void Findings::addNamed(CaseFields fields, Counting counting, int line) const
{
    if (fields[CaseField::Side].empty())
        fields[CaseField::Side] = formatOf(m_convention.judge).side;
    report([&] { return caseFrom(fields, counting); }, line);
}

void Findings::addBare(std::span<const std::string_view> values, int line) const
{
    FoundCase found{{}, line, true};
    try {
        found.value = caseInOrder(values, m_convention);
    } catch (const InputError& error) {
        addBadRow(line, error.what() + otherJudgeHint(values, m_convention));
        return;
    }
    m_listener.onCase(found);
}

void Findings::addCall(std::span<const std::string_view> values, Judge judge, int line) const
{
    const CaseConvention own = judge == m_convention.judge ? m_convention : CaseConvention{judge};
    report([&] { return caseInOrder(values, own); }, line);
}

void Findings::report(const std::function<Case()>& read, int line) const
{
    FoundCase found{{}, line};
    try {
        found.value = read();
    } catch (const InputError& error) {
        addBadRow(line, error.what());
        return;
    }
    m_listener.onCase(found);
}

void Findings::skip(Skipped why, int line, std::string_view text)
{
    Tally& tally = m_skipped[why];
    if (tally.lines == 0)
        tally = {line, inQuotes(text)};
    if (std::exchange(tally.lastLine, line) != line)
        ++tally.lines;
}

std::vector<std::string> Findings::warnings() const
{
    std::vector<std::pair<Skipped, Tally>> byLine(m_skipped.begin(), m_skipped.end());
    std::ranges::stable_sort(byLine, {}, [](const auto& entry) { return entry.second.firstLine; });
    std::vector<std::string> lines;
    for (const auto& [why, tally] : byLine) {
        const std::string more = tally.lines == 2 ? "1 more line" : grouped(tally.lines - 1) + " more lines";
        lines.push_back("line " + std::to_string(tally.firstLine) + ": " + warningFor(why, tally.firstText) +
                        (tally.lines > 1 ? " (likewise on " + more + ')' : ""));
    }
    return lines;
}

} // namespace knightfall
