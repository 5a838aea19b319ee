#pragma once

#include <string_view>
#include <vector>

namespace knightfall {

/// One row of a table. Its texts point into the text that was read.
struct Record {
    /// Where it starts, counted from 1.
    int line = 0;
    std::string_view text;
    /// It began with `# `, which is not part of its text.
    bool comment = false;
    /// A space stands for any run of blanks.
    char separator = ' ';
    /// Trimmed, without their quotes, and without empty ones at the end.
    std::vector<std::string_view> fields;
};

/// Splits text with `\n` line ends into rows and fields. Blank rows are passed over.
/// A field in quotes may hold separators and line ends; a quote that is never closed is just a character.
class RecordReader {
public:
    explicit RecordReader(std::string_view text) : m_rest(text) {}

    /// Until this is called, each row's separator is the first of tab, `;`, `|` and `,` that gives it four
    /// fields, or else blanks.
    void fixSeparator(char separator) { m_separator = separator; }

    /// Returns false at the end of the text.
    bool next(Record& record);

private:
    /// Fills `record` from the next row, and returns the row's length with its line end.
    std::size_t split(char separator, Record& record) const;
    std::size_t splitByBestSeparator(Record& record) const;

    std::string_view m_rest;
    int m_line = 1;
    char m_separator = 0;
};

} // namespace knightfall
