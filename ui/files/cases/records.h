#pragma once

#include <string_view>
#include <vector>

namespace knightfall {

/// Ends a row as a line end does, but not the line. Decoded text has none of its own.
inline constexpr char rowBreak = '\r';

/// One row of a table. Its texts point into the text that was read.
struct Record {
    /// Where it starts, counted from 1.
    int line = 0;
    std::string_view text;
    /// It began with `# `, or with `#` and a name, which is not part of its text.
    bool comment = false;
    /// A space stands for any run of blanks.
    char separator = ' ';
    /// Trimmed, without their quotes, and without empty ones at the end.
    std::vector<std::string_view> fields;
};

/// Splits text with `\n` line ends into rows and fields. Blank rows and ruled lines are passed over.
/// A copy reads on from the same place, which is how to look ahead.
/// A field in quotes may hold separators and line ends; a quote that is never closed is just a character.
class RecordReader {
public:
    explicit RecordReader(std::string_view text) : m_rest(text) {}

    /// Until this is called, each row's separator is the first of tab, `;`, `|` and `,` that gives it four
    /// fields, or else blanks.
    void fixSeparator(char separator) { m_separator = separator; }

    /// Returns false at the end of the text. Throws `InputError` for a row of several megabytes.
    bool next(Record& record);

    /// How many bytes are still to be read.
    [[nodiscard]] std::size_t remaining() const { return m_rest.size(); }

private:
    /// Fills `record` from the next row, and returns the row's length with its line end.
    std::size_t split(char separator, Record& record) const;
    std::size_t splitByBestSeparator(Record& record) const;

    std::string_view m_rest;
    int m_line = 1;
    char m_separator = 0;
};

} // namespace knightfall
