#pragma once

// Cuts text into rows, and tells what each row holds.

#include "core/cases/reader/named_values.h"

namespace knightfall {

/// Ends a row without counting as a line. Decoded text never has this character.
inline constexpr char rowBreak = '\r';

/// No case has fewer values, and no header fewer names.
inline constexpr std::size_t fewestCells = 3;

/// Stops all reading, with an `InputError` that starts with the line.
[[noreturn]] void refuseText(int line, const std::string& cause);

/// One row. Its views point into the text that was read.
struct CaseRow {
    enum class Kind {
        Numbers, ///< Values without names.
        Call,    ///< The arguments of a judge's own function.
        Named,   ///< Values beside their names.
        Header,  ///< The names of all the fields, which may stand in a comment.
        Remark,  ///< Another comment, or an answer alone.
        Words,   ///< Anything else.
    };
    /// What a row's first word marks it as, such as the input or the output of an example.
    enum class Marker { None, Input, Output, Totals };

    Kind kind = Kind::Words;
    Marker marker = Marker::None;
    /// The line on which the row starts, counted from 1.
    int line = 0;
    std::string_view text;
    /// What stands between the cells. A space stands for blanks and punctuation of any kind.
    char separator = ' ';
    /// Whether the cells stood in brackets, quotes or a comment, and are not the whole row.
    bool isEnclosed = false;
    /// The cells have no quotes. A lead such as `Case 1:`, and empty cells at the end, are left out.
    std::vector<std::string_view> cells;
    std::vector<NamedValue> named;
    /// Whose function a `Call` calls.
    Judge judge = defaultJudge;

    /// The cells as the names of columns.
    [[nodiscard]] CaseHeader header() const;
};

/// Passes over blank rows and ruled lines. A copy reads on from the same place, which is how to look ahead.
class CaseRowReader {
public:
    CaseRowReader(std::string_view text, const CaseConvention& convention)
        : m_rest(text), m_convention(&convention)
    {
    }

    /// Returns false at the end of the text. Throws `InputError` for a row of several megabytes, and for
    /// one that speaks of "1-based" in a way that settles nothing.
    bool next(CaseRow& row);

private:
    /// Takes the next row off the text. A cell in quotes may hold line ends.
    std::string_view takeRow();
    void read(std::string_view text, CaseRow& row);
    /// Reads a row that is not part of a table with a header, and is more than numbers.
    CaseRow::Kind readFreely(std::string_view text, std::optional<std::string_view> comment, CaseRow& row);
    /// LeetCode puts each value on the line below its name. Empty if that line is no lone value.
    std::string_view takeValueBelow();

    std::string_view m_rest;
    const CaseConvention* m_convention;
    int m_line = 1;
    /// The latest header's separator, if it has one.
    std::optional<char> m_separator;
};

} // namespace knightfall
