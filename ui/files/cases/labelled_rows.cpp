#include "ui/files/cases/labelled_rows.h"

#include "ui/files/cases/row_values.h"

#include <algorithm>
#include <utility>

namespace knightfall {
namespace {

struct Label {
    std::string_view name;
    std::optional<CaseField> field;
    std::string_view value;
};

/// The value at the start of `text`: one word, or a pair in brackets.
std::string_view valueAtStart(std::string_view text)
{
    constexpr std::size_t longestValue = 100;
    text = text.substr(0, longestValue);
    text.remove_prefix(std::min(text.find_first_not_of(" \t\"'`*"), text.size()));
    if (text.starts_with('(') || text.starts_with('['))
        return text.substr(0, text.find_first_of(")]"));
    std::size_t end = text.find_first_of(" \t,;)]}\"'`*&");
    // A comma between digits is part of the number, so that `1,000` is refused and not read as 1.
    while (end != std::string_view::npos && text[end] == ',' && end + 1 < text.size() &&
           looksNumeric(text.substr(end + 1, 1)))
        end = text.find_first_of(" \t,;)]}\"'`*&", end + 1);
    const std::string_view word = text.substr(0, end);
    // The full stop of a sentence.
    return word.ends_with('.') ? word.substr(0, word.size() - 1) : word;
}

/// The name that `text` ends with. It may be up to three words long, as in `number of moves`.
Label labelAtEnd(std::string_view text)
{
    constexpr std::size_t longestName = 60;
    std::vector<std::string_view> words;
    splitLoosely(text.substr(text.size() - std::min(text.size(), longestName)), words);
    if (words.empty())
        return {};
    Label label{words.back(), {}, {}};
    for (std::size_t count = 1; count <= std::min<std::size_t>(words.size(), 3) && !label.field; ++count) {
        const std::string_view name(words[words.size() - count].data(),
                                    words.back().data() + words.back().size());
        if (const auto meaning = meaningOf(name))
            label.field = meaning->field;
    }
    return label;
}

/// The names before each `=` or `:` of a row, with the values after them.
std::vector<Label> labelsWithSigns(std::string_view text)
{
    std::vector<Label> labels;
    for (std::size_t from = 0, sign = 0; (sign = text.find_first_of("=:", from)) != std::string_view::npos;
         from = sign + 1) {
        const bool compares =
            sign > 0 && std::string_view("<>=!").find(text[sign - 1]) != std::string_view::npos;
        if (compares || text.substr(sign + 1).starts_with('='))
            continue;
        Label label = labelAtEnd(text.substr(from, sign - from));
        label.value = valueAtStart(text.substr(sign + 1));
        // The `Input:` of `Input: n = 3` has a name where its value would be.
        const std::string_view after = trimmed(text.substr(sign + 1, 100));
        const std::size_t next = after.find_first_of("=:");
        const bool introduces = next != std::string_view::npos &&
                                after.substr(0, next).find_first_of("0123456789,") == std::string_view::npos;
        if (!introduces && !label.name.empty())
            labels.push_back(label);
    }
    return labels;
}

/// The labels of a row such as `n 3` or `n,3,k,2`, which is nothing but names and values in turn.
std::vector<Label> labelsWithoutSigns(const Record& record)
{
    std::vector<Label> labels;
    for (std::size_t place = 0; place + 1 < record.fields.size(); place += 2) {
        const auto meaning = meaningOf(record.fields[place]);
        const std::string_view value = record.fields[place + 1];
        if (!meaning || !(looksNumeric(value) || looksLikeChessName(value)))
            return {};
        labels.push_back({record.fields[place], meaning->field, value});
    }
    return record.fields.size() % 2 == 0 ? labels : std::vector<Label>();
}

} // namespace

bool LabelledRows::read(const Record& record)
{
    const bool hasSign = record.text.find_first_of("=:") != std::string_view::npos;
    if (m_awaited && !hasSign) {
        take(*m_awaited, valueAtStart(record.text), record);
        return true;
    }
    const std::vector<Label> labels = hasSign ? labelsWithSigns(record.text) : labelsWithoutSigns(record);
    const auto isField = [](const Label& label) { return label.field.has_value(); };
    // Among the rows of one case, a row with some other name does not end it.
    const bool withinCase = m_taken > 0 && labels.size() == 1 && record.fields.size() <= 3;
    if (std::ranges::none_of(labels, isField) && !withinCase)
        return false;
    for (const Label& label : labels) {
        if (label.field && label.value.empty())
            m_awaited = label.field;
        else if (label.field)
            take(*label.field, label.value, record);
        else if (!label.value.empty() && !namesSomethingElse(label.name))
            m_findings.skip(Skipped::Labels, record.line, label.name);
    }
    if (isWhole())
        finish();
    return true;
}

void LabelledRows::finish()
{
    // One name alone, as in "Results for n = 8", is more likely a title than a case.
    if (m_taken == 1)
        m_findings.skip(Skipped::Words, m_line, m_firstRow);
    else if (m_taken > 1)
        m_findings.addNamed(m_fields, m_findings.convention().namedCounting, m_line);
    m_fields = {};
    m_taken = 0;
    m_awaited.reset();
}

void LabelledRows::take(CaseField field, std::string_view value, const Record& record)
{
    const bool awaited = std::exchange(m_awaited, std::nullopt).has_value();
    if (!m_fields[field].empty())
        finish();
    if (m_taken++ == 0) {
        m_line = record.line;
        m_firstRow = record.text;
    }
    m_fields[field] = value;
    if (awaited && isWhole())
        finish();
}

bool LabelledRows::isWhole() const
{
    const auto has = [this](CaseField field) { return !m_fields[field].empty(); };
    return has(CaseField::Side) && has(CaseField::Moves) &&
           (has(CaseField::Start) || (has(CaseField::Row) && has(CaseField::Column)));
}

} // namespace knightfall
