#include "ui/files/cases/table_rows.h"

#include "ui/files/cases/bare_rows.h"

#include <algorithm>

namespace knightfall {
namespace {

using Names = std::vector<std::string_view>;
using Claims = std::map<CaseField, std::vector<std::size_t>>;

/// For each field, the columns whose names have the best claim to it.
Claims claimsOf(const Names& names)
{
    Claims claims;
    std::map<CaseField, int> bestRank;
    for (std::size_t place = 0; place < names.size(); ++place) {
        const std::optional<NameMeaning> meaning = meaningOf(names[place]);
        if (!meaning)
            continue;
        int& best = bestRank.try_emplace(meaning->field, meaning->rank).first->second;
        if (meaning->rank < best)
            claims[meaning->field].clear();
        best = std::min(best, meaning->rank);
        if (meaning->rank == best)
            claims[meaning->field].push_back(place);
    }
    if (claims.contains(CaseField::Row) || claims.contains(CaseField::Column))
        claims.erase(CaseField::Start);
    return claims;
}

/// Between blanks, a name of several words such as `Start row` has fallen apart. This joins it again.
Names joinedNames(const Names& words)
{
    Names names;
    for (std::size_t first = 0, last = 0; first < words.size(); first = last + 1) {
        const auto joined = [&](std::size_t end) {
            return std::string_view(words[first].data(), words[end].data() + words[end].size());
        };
        last = first;
        for (std::size_t end = first + 1; end < std::min(first + 3, words.size()); ++end) {
            const auto meaning = meaningOf(joined(end));
            const auto ownMeaning = meaningOf(words[end]);
            const bool isRemark = words[end].starts_with('(') && end == last + 1;
            if (isRemark || (meaning && ownMeaning && meaning->field == ownMeaning->field))
                last = end;
        }
        names.push_back(joined(last));
    }
    return names;
}

std::size_t widthOfNextRow(RecordReader rows)
{
    Record record;
    while (rows.next(record) && record.comment) {
    }
    return record.fields.size();
}

[[noreturn]] void refuseHeader(const Record& header, CaseField field, const std::string& problem)
{
    throw InputError("line " + std::to_string(header.line) + ": the header " + inQuotes(header.text) + ' ' +
                     problem + " '" + std::string(ownName(field)) + "'; names that work are " + knownNames());
}

} // namespace

int countNamedFields(const Record& record, Judge judge)
{
    // NumPy writes its header as a comment, but a sentence about the columns is no header.
    const bool sentence =
        record.separator == ' ' && record.fields.size() > 5 && (record.comment || record.text.ends_with('.'));
    const auto numbers = std::ranges::count_if(record.fields, looksNumeric);
    // A column may be called 2025, but `n 3 k 2` and `n: 3` are no headers.
    if (sentence || record.fields.size() < 3 || 2 * numbers >= std::ssize(record.fields) || numbers >= 4 ||
        record.text.find('=') != std::string_view::npos ||
        (numbers > 0 && record.text.find(':') != std::string_view::npos))
        return 0;
    const auto holdsValue = [](std::string_view field) {
        const std::size_t colon = field.find(':');
        return colon != std::string_view::npos && meaningOf(field.substr(0, colon)) &&
               !trimmed(field.substr(colon + 1)).empty();
    };
    if (std::ranges::any_of(record.fields, holdsValue))
        return 0;
    const Claims claims = claimsOf(record.fields);
    const bool sideIsGiven = !formatOf(judge).side.empty() && !claims.contains(CaseField::Side);
    return static_cast<int>(claims.size()) + (claims.contains(CaseField::Start) ? 1 : 0) +
           (sideIsGiven ? 1 : 0);
}

TableRows::TableRows(Findings& findings, const Record& header, const RecordReader& rows)
    : m_findings(findings),
      m_counting(saysFromOne(header.text) ? Counting::FromOne : findings.convention().namedCounting)
{
    const bool fallenApart = header.separator == ' ' && header.fields.size() > widthOfNextRow(rows);
    const Names names = fallenApart ? joinedNames(header.fields) : header.fields;
    Claims claims = claimsOf(names);
    std::vector<CaseField> needed{CaseField::Moves, CaseField::Row, CaseField::Column};
    if (claims.contains(CaseField::Start))
        needed = {CaseField::Moves, CaseField::Start};
    if (formatOf(findings.convention().judge).side.empty() || claims.contains(CaseField::Side))
        needed.insert(needed.begin(), CaseField::Side);
    for (const CaseField field : needed) {
        if (claims[field].size() != 1)
            refuseHeader(header, field, claims[field].empty() ? "has no column" : "has more than one column");
        m_places[field] = claims[field].front();
    }

    std::string ignored;
    for (std::size_t place = 0; place < names.size() && ignored.size() < 100; ++place) {
        const bool used =
            std::ranges::any_of(m_places, [place](const auto& entry) { return entry.second == place; });
        if (!used && !namesSomethingElse(names[place]))
            ignored.append(ignored.empty() ? "" : ", ").append(names[place]);
    }
    if (!ignored.empty())
        findings.skip(Skipped::Columns, header.line, ignored);

    m_width = names.size();
    m_labelled = startsWithRowLabels(
        rows, m_width, header.separator != ' ', [this](const Record& row, std::size_t skipped) {
            try {
                return std::optional(caseFrom(fieldsOf(row, skipped), m_counting));
            } catch (const InputError&) {
                return std::optional<Case>();
            }
        });
    m_numbered = header.comment;
}

void TableRows::read(const Record& record)
{
    if (isTotalsRow(record)) {
        m_findings.skip(Skipped::Totals, record.line, record.text);
        return;
    }
    if (record.fields.size() < m_places.size() && std::ranges::none_of(record.fields, looksNumeric)) {
        m_findings.skip(Skipped::Words, record.line, record.text);
        return;
    }
    const std::size_t skipped = m_labelled ? 1 : 0;
    if (m_labelled && !m_numbered)
        m_findings.skip(Skipped::RowLabels, record.line, record.fields.front());
    if (record.fields.size() > m_width + skipped) {
        const auto extra = std::span(record.fields).subspan(m_width + skipped);
        if (record.separator != ' ') {
            m_findings.addBadRow(record.line, std::to_string(record.fields.size()) +
                                                  " fields, but the header has " + std::to_string(m_width) +
                                                  "; put text with a separator in quotes");
            return;
        }
        if (looksNumeric(extra.front()) && !couldBeAnswer(extra.front()))
            m_findings.skip(Skipped::ExtraFields, record.line, extra.front());
    }
    m_findings.addNamed(fieldsOf(record, skipped), m_counting, record.line);
}

CaseFields TableRows::fieldsOf(const Record& record, std::size_t skipped) const
{
    CaseFields fields;
    if (!m_places.contains(CaseField::Side))
        fields[CaseField::Side] = formatOf(m_findings.convention().judge).side;
    for (const auto& [field, place] : m_places) {
        std::string_view text = place + skipped < record.fields.size() ? record.fields[place + skipped] : "";
        // Markdown's marks for code and for emphasis.
        text.remove_prefix(std::min(text.find_first_not_of("`*"), text.size()));
        fields[field] = text.substr(0, text.find_last_not_of("`*") + 1);
    }
    return fields;
}

} // namespace knightfall
