#include "ui/files/cases/records.h"

#include "core/model/notation.h"

#include <algorithm>

namespace knightfall {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

/// Its fields would take many times that in memory.
constexpr std::size_t longestRow = 2 << 20;

bool endsRow(char character)
{
    return character == '\n' || character == rowBreak;
}

/// Only with a space or a lower-case name: `#N/A` is a spreadsheet's bad value, and `#1` may number a row.
bool startsComment(std::string_view text)
{
    const bool hashAndName =
        text.size() > 2 && text[0] == '#' &&
        ((text[1] >= 'a' && text[1] <= 'z') || (text[1] == 'N' && text.find_first_of(",;\t ") == 2));
    return hashAndName || text.starts_with("# ") || text.starts_with("#\n") || text.starts_with("```");
}

bool separates(char character, char separator)
{
    return character == separator || (separator == ' ' && character == '\t');
}

std::size_t skipBlanks(std::string_view text, std::size_t at, char separator)
{
    while (at < text.size() && (text[at] == ' ' || (text[at] == '\t' && separator != '\t')))
        ++at;
    return at;
}

/// The quote that closes the one at `open`, if the field ends there.
std::size_t closingQuote(std::string_view text, std::size_t open, char separator)
{
    constexpr std::size_t longestField = 32768;
    const std::string_view head = text.substr(0, open + longestField);
    const char quote = text[open];
    std::size_t close = head.find(quote, open + 1);
    while (close != nowhere && close + 1 < text.size() && text[close + 1] == quote)
        close = head.find(quote, close + 2);
    // An apostrophe is too common to trust across lines.
    if (close == nowhere || (quote == '\'' && text.substr(open, close - open).find('\n') != nowhere))
        return nowhere;
    const std::size_t after = separator == ' ' ? close + 1 : skipBlanks(text, close + 1, separator);
    return after == text.size() || endsRow(text[after]) || separates(text[after], separator) ? close
                                                                                             : nowhere;
}

} // namespace

bool RecordReader::next(Record& record)
{
    while (!m_rest.empty()) {
        record.comment = startsComment(m_rest);
        m_rest.remove_prefix(record.comment ? 1 : 0);
        if (m_rest.size() > longestRow && std::ranges::none_of(m_rest.substr(0, longestRow), endsRow))
            throw InputError("line " + std::to_string(m_line) +
                             " is longer than 2 MB; put each case on a line of its own");
        const std::size_t length =
            m_separator != 0 ? split(m_separator, record) : splitByBestSeparator(record);
        record.line = m_line;
        record.text = trimmed(m_rest.substr(0, length));
        m_line += static_cast<int>(std::ranges::count(m_rest.substr(0, length), '\n'));
        m_rest.remove_prefix(length);
        if (!record.fields.empty() && record.text.find_first_not_of(",;| \t-:+=[](){}") != nowhere)
            return true;
    }
    return false;
}

std::size_t RecordReader::split(char separator, Record& record) const
{
    const std::string_view text = m_rest;
    record.separator = separator;
    record.fields.clear();
    std::size_t at = 0;
    for (bool more = true; more; ++at) {
        const std::size_t begin = at = skipBlanks(text, at, separator);
        const bool quoted = at < text.size() && (text[at] == '"' || text[at] == '\'');
        const std::size_t close = quoted ? closingQuote(text, at, separator) : nowhere;
        at = close == nowhere ? at : close + 1;
        while (at < text.size() && !endsRow(text[at]) && !separates(text[at], separator))
            ++at;
        record.fields.push_back(trimmed(close == nowhere ? text.substr(begin, at - begin)
                                                         : text.substr(begin + 1, close - begin - 1)));
        more = at < text.size() && !endsRow(text[at]);
    }
    while (!record.fields.empty() && record.fields.back().empty())
        record.fields.pop_back();
    return std::min(at, text.size());
}

std::size_t RecordReader::splitByBestSeparator(Record& record) const
{
    const std::string_view line = std::string_view(m_rest.begin(), std::ranges::find_if(m_rest, endsRow));
    char best = ' ';
    std::size_t mostFields = 1;
    for (const char separator : {'\t', ';', '|', ',', ' '}) {
        if (line.find(separator) == nowhere)
            continue;
        const std::size_t length = split(separator, record);
        if (record.fields.size() >= 4)
            return length;
        // A lone number with a separator after it is still a lone number.
        if (record.fields.size() > mostFields || (record.fields.size() == 1 && best == ' ')) {
            mostFields = record.fields.size();
            best = separator;
        }
    }
    return split(best, record);
}

} // namespace knightfall
