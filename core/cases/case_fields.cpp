#include "core/cases/case_fields.h"

#include "core/cases/reader/spelling.h"
#include "core/scenario/notation.h"

#include <algorithm>

namespace knightfall {
namespace {

struct Synonyms {
    CaseField field;
    /// The field's name in `ownNames` has rank 0, the `common` names have rank 1, and the `others` rank 2.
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

/// Words that may stand before or after a name without changing it. Longer forms are listed first.
constexpr std::string_view fillers = "starting start initial init knights knight number num of total max "
                                     "chessboard board grid position pos index idx coordinate coord";

constexpr std::string_view otherNames =
    "input id no nr index idx unnamed name label title case test testcase note notes "
    "comment comments description expected output expectedoutput answer "
    "result probability prob p exact fraction source";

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
        if (letters == ownNames[field])
            return NameMeaning{field, 0};
        if (isListed(letters, common) || isListed(letters, others))
            return NameMeaning{field, isListed(letters, common) ? 1 : 2};
    }
    return std::nullopt;
}

/// Takes one filler off the front or the back. Returns false if there is none.
bool dropFiller(std::string_view& letters)
{
    static const std::vector<std::string_view> words = wordsIn(fillers);
    const auto front = std::ranges::find_if(words, [&](auto word) { return letters.starts_with(word); });
    const auto back = std::ranges::find_if(words, [&](auto word) { return letters.ends_with(word); });
    if (front != words.end())
        letters.remove_prefix(front->size());
    else if (back != words.end())
        letters.remove_suffix(back->size());
    return front != words.end() || back != words.end();
}

/// A spreadsheet with decimal commas writes 8.0 as 8,0.
std::string_view withoutDecimalComma(std::string_view text)
{
    return text.ends_with(",0") || text.ends_with(",00") ? text.substr(0, text.rfind(',')) : text;
}

Square startFrom(const FieldTexts& fields, int side, int first, const FieldTexts& names)
{
    std::string_view row = withoutDecimalComma(fields[CaseField::Row]);
    std::string_view column = withoutDecimalComma(fields[CaseField::Column]);
    if (std::string_view start = trimmed(fields[CaseField::Start]); !start.empty()) {
        start.remove_prefix(std::min(start.find_first_not_of("(["), start.size()));
        start = trimmed(start.substr(0, start.find_first_of(")]")));
        const std::size_t gap = start.find_first_of(",; ");
        if (gap == std::string_view::npos)
            return parseSquare(names[CaseField::Start], start, {side, side});
        row = start.substr(0, gap);
        column = start.substr(gap + 1);
    }
    return {parseWhole(names[CaseField::Row], row, first, first + side - 1) - first,
            parseWhole(names[CaseField::Column], column, first, first + side - 1) - first};
}

} // namespace

std::optional<CaseField> missingField(const FieldTexts& fields)
{
    for (const CaseField field : caseFields) {
        const bool isPartOfSquare = field == CaseField::Row || field == CaseField::Column;
        const bool givenAsStart = isPartOfSquare && !fields[CaseField::Start].empty();
        if (field != CaseField::Start && fields[field].empty() && !givenAsStart)
            return field;
    }
    return std::nullopt;
}

Case caseFrom(const FieldTexts& fields, Counting counting, const FieldTexts& names)
{
    using enum CaseField;
    if (const auto missing = missingField(fields))
        throw InputError(std::string(names[*missing]) + " is missing");
    if (!fields[Start].empty() && !(fields[Row].empty() && fields[Column].empty()))
        refuse(names[Start], fields[Start], "stands beside a row or a column; give the square once");
    const int side = parseWhole(names[Side], withoutDecimalComma(fields[Side]), 1, limits::side);
    const int moves = parseWhole(names[Moves], withoutDecimalComma(fields[Moves]), 0, limits::moves);
    const Case found{side, moves, startFrom(fields, side, static_cast<int>(counting), names)};
    // `validate()` is slow, and only the limit on squares times moves is left for it to check.
    if (std::int64_t{side} * side * moves > limits::squaresTimesMoves)
        validate(found.scenario());
    return found;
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
    return letters.empty() || isListed(letters, otherNames);
}

bool looksNumeric(std::string_view text)
{
    text = trimmed(text);
    const std::size_t digit = text.find_first_not_of("+-.");
    return digit <= 2 && text[digit] >= '0' && text[digit] <= '9';
}

bool looksLikeChessName(std::string_view text)
{
    return (text.size() == 2 || text.size() == 3) && isLetter(text.front()) && isDigits(text.substr(1));
}

bool looksLikeValue(std::string_view text)
{
    if (isDigits(text) || looksLikeChessName(text))
        return true;
    // A sign after the first character must be an exponent's. Otherwise the text is a date or a range.
    const std::size_t sign = text.find_first_of("+-", 1);
    return looksNumeric(text) && text.find_first_not_of("0123456789.,eE+-") == std::string_view::npos &&
           (sign == std::string_view::npos || text[sign - 1] == 'e' || text[sign - 1] == 'E');
}

} // namespace knightfall
