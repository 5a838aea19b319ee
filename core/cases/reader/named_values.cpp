#include "core/cases/reader/named_values.h"

#include "core/cases/reader/spelling.h"

#include <algorithm>
#include <utility>

namespace knightfall {
namespace {

using WordSpan = std::span<const std::string_view>;

std::optional<CaseField> fieldNamed(std::string_view name)
{
    const std::optional<NameMeaning> meaning = meaningOf(name);
    return meaning ? std::optional(meaning->field) : std::nullopt;
}

/// The punctuation between the word at `place` and the next, or the end of `text`.
std::string_view gapAfter(WordSpan words, std::size_t place, std::string_view text)
{
    return {words[place].end(), place + 1 < words.size() ? words[place + 1].begin() : text.end()};
}

bool holds(std::string_view text, char character)
{
    return text.find(character) != std::string_view::npos;
}

/// Whether `=` or `:` follows the word at `place`, and is no part of a comparison.
bool isAssigned(WordSpan words, std::size_t place, std::string_view text)
{
    const std::string_view gap = gapAfter(words, place, text);
    return (holds(gap, ':') || std::ranges::count(gap, '=') == 1) && !holds("<>!", words[place].back());
}

/// The value that `words` start with, which goes on over arithmetic, groups of digits, or a square's column.
WordSpan valueAtStart(WordSpan words, std::string_view text)
{
    const auto isOperator = [](std::string_view word) {
        return holds("*+-/^<%", word.front()) && !word.ends_with('>');
    };
    std::size_t count = 1;
    while (count < words.size() && !gapAfter(words, count - 1, text).starts_with(" (") &&
           (isDigits(words[count]) ||
            ((isOperator(words[count]) || isOperator(words[count - 1])) && !isAssigned(words, count, text))))
        ++count;
    return words.first(count);
}

/// `value` without Markdown's emphasis, and without the full stop of a sentence.
std::string_view withoutMarks(std::string_view value)
{
    value = trimmed(value.substr(std::min(value.find_first_not_of('*'), value.size())));
    return value.substr(0, value.find_last_not_of("*.") + 1);
}

/// The field that `words` end by naming. A name may be up to three words long, as in `row (from 0)`.
std::optional<CaseField> fieldAtEnd(WordSpan words)
{
    std::optional<CaseField> field;
    for (std::size_t count = 1; count <= std::min<std::size_t>(words.size(), 3) && !field; ++count)
        field = fieldNamed(wordsFromTo(words[words.size() - count], words.back()));
    return field;
}

/// Pairs each name with the word `distance` after it, going `stride` words at a time. Empty unless that uses
/// all the words, as names of fields and their values.
std::vector<NamedValue> pairedUp(WordSpan words, std::size_t distance, std::size_t stride)
{
    std::vector<NamedValue> pairs;
    for (std::size_t place = 0; pairs.size() * 2 < words.size(); place += stride) {
        const std::optional<CaseField> field = fieldNamed(words[place]);
        if (words.size() % 2 != 0 || !field || !looksLikeValue(words[place + distance]))
            return {};
        pairs.push_back({words[place], field, withoutMarks(words[place + distance])});
    }
    return pairs;
}

} // namespace

std::vector<NamedValue> namedValuesIn(std::string_view text)
{
    static constexpr AnyOf isGap(" \t\n\r,;|()[]{}\"'`=&:");
    const std::vector<std::string_view> all = wordsIn(text, isGap);
    const WordSpan words(all);
    const std::size_t half = words.size() / 2;
    const bool isTuple =
        half > 1 && holds(gapAfter(words, 0, text), ',') && isAssigned(words, half - 1, text);
    std::vector<NamedValue> found = isTuple ? pairedUp(words, half, 1) : pairedUp(words, 1, 2);
    if (!found.empty())
        return found;
    for (std::size_t from = 0, place = 0; place < words.size(); ++place) {
        const bool isLast = place + 1 == words.size();
        // The `Input:` of `Input: n = 3` has a name where its value would be.
        if (looksNumeric(words[place]) || !isAssigned(words, place, text) ||
            (!isLast && !looksNumeric(words[place + 1]) && isAssigned(words, place + 1, text)))
            continue;
        NamedValue& named = found.emplace_back(
            NamedValue{words[place], fieldAtEnd(words.subspan(from, place + 1 - from)), {}});
        if (isLast)
            break;
        const WordSpan value = valueAtStart(words.subspan(place + 1), text);
        named.value = withoutMarks(wordsFromTo(value.front(), value.back()));
        place += value.size();
        from = place + 1;
    }
    return found;
}

CaseHeader::CaseHeader(std::vector<std::string_view> columnNames) : names(std::move(columnNames))
{
    PerField<int> bestRank;
    for (std::size_t place = 0; place < names.size(); ++place) {
        const std::optional<NameMeaning> meaning = meaningOf(names[place]);
        if (!meaning)
            continue;
        const auto [field, rank] = *meaning;
        if (columns[field].empty() || rank < bestRank[field]) {
            columns[field].clear();
            bestRank[field] = rank;
        }
        if (rank == bestRank[field])
            columns[field].push_back(place);
    }
    if (!columns[CaseField::Row].empty() || !columns[CaseField::Column].empty())
        columns[CaseField::Start].clear();
}

CaseHeader CaseHeader::fromWords(std::string_view text)
{
    const bool sentence = isSentence(text);
    CaseHeader best({});
    std::vector<std::string_view> names;
    const auto endRun = [&] {
        if (CaseHeader run(std::exchange(names, {})); run.fieldsNamed() >= best.fieldsNamed())
            best = std::move(run);
    };
    for (const std::string_view word : wordsIn(text)) {
        const bool isRemark = word.data() != text.data() && *std::prev(word.data()) == '(';
        std::string_view name = word;
        const auto belongs = [&](std::string_view before) {
            const std::optional<CaseField> field = fieldNamed(name);
            return (isRemark && name == word) ||
                   (field && before.size() > 1 &&
                    (fieldNamed(before) == field || fieldNamed(wordsFromTo(before, name)) == field));
        };
        for (int joined = 0; joined < 2 && !names.empty() && belongs(names.back()); ++joined) {
            name = wordsFromTo(names.back(), name);
            names.pop_back();
        }
        if (!sentence || meaningOf(name) || namesSomethingElse(name))
            names.push_back(name);
        else if (name != "and")
            endRun();
    }
    endRun();
    return best;
}

FieldTexts CaseHeader::fieldsIn(std::span<const std::string_view> cells) const
{
    FieldTexts fields;
    for (const CaseField field : caseFields) {
        if (!columns[field].empty() && columns[field].front() < cells.size())
            fields[field] = cells[columns[field].front()];
    }
    return fields;
}

std::optional<CaseField> CaseHeader::missing(const Judge& judge) const
{
    return missingField(withSideOf(judge, fieldsIn(names)));
}

std::ptrdiff_t CaseHeader::fieldsNamed() const
{
    return std::ranges::count_if(columns.values, [](const auto& places) { return !places.empty(); });
}

bool isSentence(std::string_view text)
{
    constexpr std::string_view words =
        "the my our some and for by from in on with to is are cases tests test "
        "examples data knight knights leetcode columns format order";
    return std::ranges::any_of(wordsIn(text), [&](auto word) { return isListed(lowerCase(word), words); });
}

} // namespace knightfall
