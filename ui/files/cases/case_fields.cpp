#include "ui/files/cases/case_fields.h"

#include "core/model/decimal.h"

#include "core/model/notation.h"

#include <algorithm>

namespace knightfall {
namespace {

struct Synonyms {
    CaseField field;
    /// The field's own name has rank 0, these have rank 1, and all other names rank 2.
    std::string_view common;
    std::string_view others;
};

/// Words are separated by spaces. The board is square and the knight symmetric, so the answer is the same
/// whether x is the row or the column.
constexpr std::array<Synonyms, 5> synonyms{{
    {CaseField::Side, "size", "side dimension dim length width board grid"},
    {CaseField::Moves, "moves", "move steps step turns jumps hops depth nmoves nsteps"},
    {CaseField::Row, "r", "x i sr sx"},
    {CaseField::Column, "col c", "y j sc sy"},
    {CaseField::Start, "", "square cell position pos from"},
}};

/// Words that may stand before or after a name without changing it. A longer word comes before its own start.
constexpr std::string_view fillers = "starting start initial init knights knight number num of total max "
                                     "chessboard board grid position pos index idx coordinate coord";

constexpr std::string_view otherNames =
    "id no nr index idx unnamed name label title case test testcase note notes "
    "comment comments description expected output expectedoutput answer "
    "result probability prob p exact fraction source";

/// The first of the space-separated `words` that `matches`, or nothing.
template <typename Matches>
std::string_view findWord(std::string_view words, Matches matches)
{
    while (!words.empty()) {
        const std::string_view word = words.substr(0, words.find(' '));
        if (matches(word))
            return word;
        words.remove_prefix(std::min(word.size() + 1, words.size()));
    }
    return {};
}

bool isAmong(std::string_view word, std::string_view words)
{
    return !findWord(words, [word](std::string_view other) { return other == word; }).empty();
}

/// The letters of a name in lower case, up to any remark in brackets.
std::string lettersOf(std::string_view name)
{
    constexpr std::size_t longestName = 60;
    std::string letters = lowerCase(name.substr(0, std::min(name.find_first_of("([", 1), longestName)));
    std::erase_if(letters,
                  [](char c) { return static_cast<unsigned char>(c) < 0x80 && (c < 'a' || c > 'z'); });
    return letters;
}

std::optional<NameMeaning> lookUp(std::string_view letters)
{
    for (const auto& [field, common, others] : synonyms) {
        if (letters == ownName(field))
            return NameMeaning{field, 0};
        if (isAmong(letters, common) || isAmong(letters, others))
            return NameMeaning{field, isAmong(letters, common) ? 1 : 2};
    }
    return std::nullopt;
}

/// Takes one filler off the front or the back. Returns false if there is none.
bool dropFiller(std::string_view& letters)
{
    const std::string_view front =
        findWord(fillers, [&](std::string_view word) { return letters.starts_with(word); });
    letters.remove_prefix(front.size());
    if (!front.empty())
        return true;
    const std::string_view back =
        findWord(fillers, [&](std::string_view word) { return letters.ends_with(word); });
    letters.remove_suffix(back.size());
    return !back.empty();
}

/// A spreadsheet with decimal commas writes 8.0 as 8,0.
std::string_view withoutDecimalComma(std::string_view text)
{
    return text.ends_with(",0") || text.ends_with(",00") ? text.substr(0, text.rfind(',')) : text;
}

Square startFrom(const CaseFields& fields, int side, int first)
{
    std::string_view row = withoutDecimalComma(fields[CaseField::Row]);
    std::string_view column = withoutDecimalComma(fields[CaseField::Column]);
    if (std::string_view start = trimmed(fields[CaseField::Start]); !start.empty()) {
        start.remove_prefix(std::min(start.find_first_not_of("(["), start.size()));
        start = trimmed(start.substr(0, start.find_first_of(")]")));
        const std::size_t gap = start.find_first_of(",; ");
        if (gap == std::string_view::npos)
            return parseSquare("start", start, {side, side});
        row = start.substr(0, gap);
        column = start.substr(gap + 1);
    }
    return {parseWhole("row", row, first, first + side - 1) - first,
            parseWhole("column", column, first, first + side - 1) - first};
}

} // namespace

Case caseFrom(const CaseFields& fields, Counting counting)
{
    for (const CaseField field : {CaseField::Side, CaseField::Moves, CaseField::Row, CaseField::Column}) {
        const bool givenAsStart = field >= CaseField::Row && !fields[CaseField::Start].empty();
        if (trimmed(fields[field]).empty() && !givenAsStart)
            throw InputError(std::string(ownName(field)) + " is missing; a case needs n, k, row and column");
    }
    const int side = parseWhole("n", withoutDecimalComma(fields[CaseField::Side]), 1, limits::side);
    const int moves = parseWhole("k", withoutDecimalComma(fields[CaseField::Moves]), 0, limits::moves);
    const Case found{side, moves, startFrom(fields, side, static_cast<int>(counting))};
    validate(found.scenario());
    return found;
}

std::string_view ownName(CaseField field)
{
    constexpr std::array<std::string_view, 5> names{"n", "k", "row", "column", "start"};
    return names.at(static_cast<std::size_t>(field));
}

std::optional<NameMeaning> meaningOf(std::string_view name)
{
    if (looksNumeric(name) || (looksLikeChessName(trimmed(name)) && !trimmed(name).ends_with('0')))
        return std::nullopt;
    const std::string all = lettersOf(name);
    std::string_view letters = all;
    do {
        if (const auto meaning = lookUp(letters))
            return NameMeaning{meaning->field, letters.size() == all.size() ? meaning->rank : 2};
    } while (dropFiller(letters));
    return std::nullopt;
}

bool namesSomethingElse(std::string_view name)
{
    const std::string letters = lettersOf(name);
    return letters.empty() || isAmong(letters, otherNames);
}

bool saysFromOne(std::string_view row)
{
    const std::string text = lowerCase(row.substr(0, 1000));
    const auto says = [&](const char* words) { return text.find(words) != std::string::npos; };
    return std::ranges::any_of(std::array{"1-based", "one-based", "1-indexed", "one-indexed", "from 1"},
                               says);
}

std::string knownNames()
{
    return "n or size; k, moves or steps; row, r or x; column, col, c or y; or start for a square such as e4";
}

bool looksNumeric(std::string_view text)
{
    text = trimmed(text);
    const std::size_t digit = text.find_first_not_of("+-.");
    return digit <= 2 && text[digit] >= '0' && text[digit] <= '9';
}

bool looksLikeChessName(std::string_view text)
{
    const auto isLetter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
    return (text.size() == 2 || text.size() == 3) && isLetter(text.front()) &&
           text.find_first_not_of("0123456789", 1) == std::string_view::npos;
}

bool couldBeAnswer(std::string_view text, const std::optional<Case>& found)
{
    if (!looksNumeric(text))
        return false;
    if (text.find_first_of("/%") != std::string_view::npos || text.starts_with("0,"))
        return true;
    const double value = readDouble(text).value_or(0.5);
    // Written with a point, 0 or 1 may be a rounded answer.
    if ((value != 0 && value != 1) || text.find('.') != std::string_view::npos)
        return value >= 0 && value <= 1;
    if (!found)
        return false;
    const auto [side, moves, start] = *found;
    const int toEdge = std::min({start.row, start.column, side - 1 - start.row, side - 1 - start.column});
    const bool stuck = side <= 2 || (side == 3 && toEdge == 1);
    return value == 1 ? toEdge >= 2 * moves : stuck && moves > 0;
}

} // namespace knightfall
