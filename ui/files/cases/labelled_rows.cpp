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

/// Whether what follows a number is more of it, as in `10**2`, `2 * n` or `1 000`.
bool goesOn(std::string_view rest)
{
    const auto take = [&rest](std::string_view characters) {
        const std::string_view taken = rest.substr(0, rest.find_first_not_of(characters));
        rest.remove_prefix(taken.size());
        return taken;
    };
    constexpr std::string_view digits = "0123456789";
    take(" ");
    const std::string_view sign = take("*+-/^<%");
    take(" ");
    if (sign.empty())
        return take(digits).size() == 3 && !rest.starts_with('.');
    return !take(digits).empty() || rest.starts_with('(') ||
           (!take("nkNK").empty() && take("abcdefghijklmnopqrstuvwxyz").empty() &&
            !trimmed(rest).starts_with('='));
}

/// A row of code without its comment.
std::string_view withoutComment(std::string_view text)
{
    return trimmed(
        text.substr(0, std::min({text.find(" # "), text.find("; #"), text.find("//"), text.find("/*")})));
}

/// The value at the start of `text`: one word, or a pair in brackets. A whole expression is taken, and so is
/// refused.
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
    if (end != std::string_view::npos && goesOn(text.substr(end)))
        end = text.find_first_of(",;", end);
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

/// The labels of `n, k, row, column = 8, 3, 0, 0`, or none for any other form.
std::vector<Label> labelsOfTuple(std::string_view text)
{
    const std::size_t sign = text.find('=');
    if (sign == std::string_view::npos || sign != text.rfind('='))
        return {};
    std::vector<std::string_view> names;
    std::vector<std::string_view> values;
    splitLoosely(text.substr(0, sign), names);
    splitLoosely(text.substr(sign + 1), values);
    std::vector<Label> labels;
    for (std::size_t place = 0; names.size() == values.size() && place < names.size(); ++place) {
        const auto meaning = meaningOf(names[place]);
        if (!meaning || !looksNumeric(values[place]))
            return {};
        labels.push_back({names[place], meaning->field, values[place]});
    }
    const bool differ = labels.size() > 1 && labels[0].field != labels[1].field;
    return differ ? labels : std::vector<Label>();
}

/// The names before each `=` or `:` of a row, with the values after them.
std::vector<Label> labelsWithSigns(std::string_view text)
{
    std::vector<Label> labels = labelsOfTuple(text);
    if (!labels.empty())
        return labels;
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
    const std::string_view text = withoutComment(record.text);
    const bool hasSign = text.find_first_of("=:") != std::string_view::npos;
    if (m_awaited && !hasSign) {
        take(*m_awaited, valueAtStart(text), record);
        return true;
    }
    const std::vector<Label> labels = hasSign ? labelsWithSigns(text) : labelsWithoutSigns(record);
    const auto isField = [](const Label& label) { return label.field.has_value(); };
    // Among the rows of one case, a row with some other name does not end it.
    const bool withinCase = m_taken > 0 && labels.size() == 1 && record.fields.size() <= 3;
    if (std::ranges::none_of(labels, isField) && !withinCase)
        return false;
    std::string ignored;
    for (const Label& label : labels) {
        if (label.field && label.value.empty())
            m_awaited = label.field;
        else if (label.field)
            take(*label.field, label.value, record);
        else if (!label.value.empty() && !namesSomethingElse(label.name))
            ignored.append(ignored.empty() ? "" : ", ").append(label.name);
    }
    if (!ignored.empty())
        m_findings.skip(Skipped::Labels, record.line, ignored);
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
        m_findings.addNamed(m_fields, m_fromOne ? Counting::FromOne : m_findings.convention().namedCounting,
                            m_line);
    m_fields = {};
    m_taken = 0;
    m_fromOne = false;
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
    m_fromOne = m_fromOne || saysFromOne(record.text);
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
