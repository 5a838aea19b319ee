#include "ui/files/read/case_text.h"

#include "core/model/notation.h"

#include <algorithm>
#include <vector>

namespace knightfall {
namespace {

constexpr std::string_view caseSeparators = " \t\r\n,;()[]";

constexpr std::array<Named<std::size_t>, 9> fieldNames{{{"n", 0},
                                                        {"size", 0},
                                                        {"k", 1},
                                                        {"moves", 1},
                                                        {"row", 2},
                                                        {"r", 2},
                                                        {"column", 3},
                                                        {"col", 3},
                                                        {"c", 3}}};

std::string_view firstWord(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of(caseSeparators), text.size()));
    return text.substr(0, text.find_first_of(caseSeparators));
}

} // namespace

std::optional<std::size_t> caseFieldNamed(std::string_view name)
{
    return findName(name, fieldNames);
}

Case caseFrom(const CaseFields& fields, Counting counting)
{
    for (std::size_t field = 0; field < fields.size(); ++field) {
        if (trimmed(fields[field]).empty())
            throw InputError(std::string(caseFieldNames[field]) +
                             " is missing; a case needs n, k, row and column");
    }
    const int first = static_cast<int>(counting);
    const int side = parseWhole("n", fields[0], 1, limits::side);
    const Case found{side,
                     parseWhole("k", fields[1], 0, limits::moves),
                     {parseWhole("row", fields[2], first, first + side - 1) - first,
                      parseWhole("column", fields[3], first, first + side - 1) - first}};
    validate(found.scenario());
    return found;
}

std::optional<CaseFields> labelledFields(std::string_view text)
{
    CaseFields fields;
    std::array<int, 4> times{};
    for (std::size_t from = 0, sign = text.find('='); sign != std::string_view::npos;
         from = sign + 1, sign = text.find('=', from)) {
        const std::string_view before = trimmed(text.substr(from, sign - from));
        const auto field = caseFieldNamed(before.substr(before.find_last_of(" \t\n,;:(\"") + 1));
        if (!field)
            continue;
        const std::string_view value = firstWord(text.substr(sign + 1, 100));
        fields[*field] = value.substr(0, value.find('"'));
        ++times[*field];
    }
    if (std::ranges::count(times, 0) > 2)
        return std::nullopt;
    for (std::size_t field = 0; field < times.size(); ++field) {
        if (times[field] != 1) {
            throw InputError(std::string(caseFieldNames[field]) +
                             (times[field] == 0 ? " is missing" : " stands twice") +
                             "; a case names n, k, row and column once each");
        }
    }
    return fields;
}

bool looksNumeric(std::string_view text)
{
    text = trimmed(text);
    const std::size_t digit = text.find_first_not_of("+-.");
    return digit <= 2 && text[digit] >= '0' && text[digit] <= '9';
}

std::optional<Case> pastedCase(std::string_view text)
{
    constexpr std::size_t longestCase = 4096;
    if (text.size() > longestCase)
        return std::nullopt;
    const std::string plain = plainSpelling(std::string(text));
    if (const auto fields = labelledFields(plain))
        return caseFrom(*fields);

    std::vector<std::string_view> words;
    for (std::string_view rest = plain; !firstWord(rest).empty();) {
        words.push_back(firstWord(rest));
        rest.remove_prefix(static_cast<std::size_t>(words.back().data() - rest.data()) + words.back().size());
    }
    if (!words.empty() && lowerCase(words.front()) == "input:")
        words.erase(words.begin());
    if (words.size() != 4 || !std::ranges::all_of(words, looksNumeric))
        return std::nullopt;
    return caseFrom({words[0], words[1], words[2], words[3]});
}

std::string plainSpelling(std::string text)
{
    constexpr std::array<Named<char>, 4> lookalikes{
        {{"\u00A0", ' '}, {"\u202F", ' '}, {"\u200B", ' '}, {"\u2212", '-'}}};
    std::size_t kept = 0;
    for (std::size_t at = 0; at < text.size(); ++kept) {
        const std::string_view rest = std::string_view(text).substr(at);
        const auto* found = static_cast<unsigned char>(rest[0]) < 0x80
                                ? lookalikes.end()
                                : std::ranges::find_if(lookalikes, [&](const auto& like) {
                                      return rest.starts_with(like.name);
                                  });
        text[kept] = found == lookalikes.end() ? rest[0] : found->value;
        at += found == lookalikes.end() ? 1 : found->name.size();
    }
    text.resize(kept);
    return text;
}

} // namespace knightfall
