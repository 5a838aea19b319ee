#include "ui/files/cases/row_values.h"

#include <algorithm>

namespace knightfall {
namespace {

constexpr std::size_t noPlace = std::string_view::npos;
constexpr std::size_t longestLabel = 3;

bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

/// The judge whose own function `text` calls, and `text` from the arguments on.
std::optional<std::pair<Judge, std::string_view>> judgesCallIn(std::string_view text)
{
    for (const auto& [name, judge] : judgeNames) {
        const std::string_view function = formatOf(judge).function;
        if (const std::size_t at = text.find(function);
            !function.empty() && at != noPlace && text.substr(at + function.size()).starts_with('('))
            return std::pair(judge, text.substr(at + function.size() + 1));
    }
    return std::nullopt;
}

/// From the arguments of a call such as `solve(3, 2, 0, 0)` on, or else all of `text`.
std::string_view fromArguments(std::string_view text)
{
    for (std::size_t open = text.find('(', 1); open != noPlace; open = text.find('(', open + 1)) {
        const char before = text[open - 1];
        const bool afterName = (before >= 'a' && before <= 'z') || (before >= 'A' && before <= 'Z');
        if (afterName && looksNumeric(text.substr(open + 1, 20)) && !looksNumeric(text))
            return text.substr(open + 1);
    }
    return text;
}

/// Without a start such as `Input:`, `Case 2:`, `1.` or `1)`.
std::string_view withoutIntroduction(std::string_view text)
{
    const std::size_t afterDigits = text.find_first_not_of("0123456789");
    if (afterDigits != noPlace && afterDigits > 0 && text.substr(afterDigits + 1).starts_with(' ')) {
        // NumPy writes whole numbers with a point, but then all of them.
        const char mark = text[afterDigits];
        if (mark == ')' || mark == ':' || (mark == '.' && text.find(". ", afterDigits + 1) == noPlace))
            return text.substr(afterDigits + 1);
    }
    const std::size_t colon = text.find(':');
    const bool introduces =
        colon != noPlace && !looksNumeric(text) && std::ranges::any_of(text.substr(colon), isDigit);
    return introduces ? text.substr(colon + 1) : text;
}

bool startsWithTimeOfDay(std::string_view text)
{
    const std::size_t colon = text.find_first_not_of("0123456789");
    return colon > 0 && colon <= 2 && colon + 2 < text.size() && text[colon] == ':' &&
           isDigit(text[colon + 1]) && isDigit(text[colon + 2]);
}

/// Whether the fields that a table's separator gives are the row's values just as they are.
bool isPlainRow(const Record& record)
{
    if (record.fields.size() >= 4 &&
        std::all_of(record.fields.begin(), record.fields.begin() + 4, [](std::string_view field) {
            return looksNumeric(field) && isDigit(field.back()) && field.find(' ') == noPlace;
        }))
        return true;
    const auto isSeveralNumbers = [](std::string_view field) {
        return looksNumeric(field) && field.find(' ') != noPlace;
    };
    return record.separator != ' ' && record.text.find_first_of("()[]{}:`=") == noPlace &&
           std::ranges::none_of(record.fields, isSeveralNumbers) && !record.text.starts_with("- ") &&
           !record.text.starts_with("* ");
}

} // namespace

void splitLoosely(std::string_view text, std::vector<std::string_view>& words)
{
    constexpr std::string_view gaps = " \t\n,;|()[]{}\"'`=:&";
    words.clear();
    for (std::size_t at = text.find_first_not_of(gaps); at != noPlace;
         at = text.find_first_not_of(gaps, at)) {
        words.push_back(text.substr(at, text.find_first_of(gaps, at) - at));
        at += words.back().size();
    }
}

bool isTotalsRow(const Record& record)
{
    constexpr std::array<std::string_view, 8> words{"total",      "totals", "subtotal", "grand",
                                                    "grandtotal", "sum",    "average",  "mean"};
    const auto first =
        std::ranges::find_if(record.fields, [](std::string_view field) { return !field.empty(); });
    if (first == record.fields.end() || looksNumeric(*first))
        return false;
    std::string word = lowerCase(first->substr(0, 20));
    std::erase_if(word, [](char c) { return c == '*' || c == ':' || c == ' '; });
    return std::ranges::count(words, word) > 0;
}

void RowValues::read(const Record& record, Judge judge)
{
    const bool plain = isPlainRow(record);
    inColumns = plain && record.separator != ' ';
    const auto call = plain ? std::nullopt : judgesCallIn(record.text);
    calledJudge = call ? std::optional(call->first) : std::nullopt;
    judge = calledJudge.value_or(judge);
    if (plain)
        values = record.fields;
    else if (call)
        splitLoosely(call->second, values);
    else
        splitLoosely(withoutIntroduction(fromArguments(record.text)), values);

    if (startsWithTimeOfDay(record.text)) {
        shape = Shape::Words;
        return;
    }

    // A label is dropped only if a whole case follows it. Otherwise it is a bad value, and is named as one.
    for (std::size_t words = 0; words <= longestLabel && words < values.size(); ++words) {
        const std::span<const std::string_view> rest = std::span(values).subspan(words);
        const std::size_t needed = valuesInCase(rest, judge);
        const bool startsRight = looksNumeric(rest.front()) || needed < formatOf(judge).order.size();
        if (startsRight && rest.size() >= needed && std::ranges::all_of(rest.first(needed), looksLikeValue)) {
            values.erase(values.begin(), values.begin() + static_cast<std::ptrdiff_t>(words));
            shape = Shape::Whole;
            return;
        }
        if (looksNumeric(rest.front()))
            break;
    }
    const auto count = static_cast<std::size_t>(std::ranges::count_if(values, looksLikeValue));
    if (count == 0 || (2 * count <= values.size() && !looksNumeric(values.front())))
        shape = Shape::Words;
    else
        shape = values.size() < valuesInCase(values, judge) ? Shape::Part : Shape::Whole;
}

} // namespace knightfall
