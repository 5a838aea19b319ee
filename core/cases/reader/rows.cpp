#include "core/cases/reader/rows.h"

#include "core/cases/reader/remarks.h"
#include "core/cases/reader/spelling.h"

#include <algorithm>
#include <utility>

namespace knightfall {
namespace {

using Cells = std::vector<std::string_view>;

constexpr std::size_t nowhere = std::string_view::npos;
constexpr AnyOf endsRow("\n\r");
constexpr AnyOf endsCell(",;|\t\n\r)]}");

std::size_t valuesAmong(const Cells& cells)
{
    return static_cast<std::size_t>(std::ranges::count_if(cells, looksLikeValue));
}

/// The place of the quote that closes the one at `open` and ends a cell. If there is none, it is `open`.
std::size_t closingQuote(std::string_view text, std::size_t open)
{
    constexpr std::size_t longestCell = 32768;
    const char quote = text[open];
    if (quote != '"' && quote != '\'')
        return open;
    const std::string_view head = text.substr(0, open + longestCell);
    std::size_t close = head.find(quote, open + 1);
    while (close != nowhere && close + 1 < text.size() && text[close + 1] == quote)
        close = head.find(quote, close + 2);
    const std::size_t after = close == nowhere ? open : text.find_first_not_of(' ', close + 1);
    return after == nowhere || endsCell(text[after]) ? close : open;
}

void split(std::string_view text, char separator, Cells& cells)
{
    static constexpr AnyOf isWrapping(" \t\n\"'`*;()[]{}");
    cells.clear();
    for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
        end = text.find_first_not_of(' ', begin);
        end = end == nowhere ? text.size()
                             : std::min(text.find(separator, closingQuote(text, end)), text.size());
        std::string_view& cell = cells.emplace_back(text.substr(begin, end - begin));
        while (!cell.empty() && isWrapping(cell.front()))
            cell.remove_prefix(1);
        while (!cell.empty() && isWrapping(cell.back()))
            cell.remove_suffix(1);
    }
    while (!cells.empty() && cells.back().empty())
        cells.pop_back();
}

/// Splits at the separator that gives the most values, or else the most cells. If no separator gives enough
/// cells, it splits into words.
void splitIntoCells(std::string_view text, CaseRow& row)
{
    std::pair<std::size_t, std::ptrdiff_t> best{0, 1};
    row.separator = ' ';
    for (const char separator : {'\t', ';', '|', ','}) {
        if (text.find(separator) == nowhere)
            continue;
        split(text, separator, row.cells);
        const std::size_t values = valuesAmong(row.cells);
        if (values >= fewestCells) {
            row.separator = separator;
            return;
        }
        const std::pair score(values, std::ssize(row.cells) - std::ranges::count(row.cells, ""));
        if (row.cells.size() >= fewestCells && score.second > 1 && score > best) {
            best = score;
            row.separator = separator;
        }
    }
    if (row.separator == ' ')
        row.cells = wordsIn(text);
    else
        split(text, row.separator, row.cells);
}

/// Whether there are three values, or two names of fields.
bool speaksOfCase(const Cells& words)
{
    return valuesAmong(words) >= fewestCells ||
           std::ranges::count_if(words, [](auto word) { return meaningOf(word).has_value(); }) >= 2;
}

/// The inside of the first brackets or quotes that hold a case or a header. Empty if the rest holds one too.
std::optional<std::string_view> listIn(std::string_view text)
{
    std::size_t bracket = nowhere;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (opensBracket(text[at]))
            bracket = at;
        const std::size_t open = closesBracket(text[at]) ? std::exchange(bracket, nowhere) : at;
        const bool isDoubled = at > 0 && text[at - 1] == text[at];
        if (!isDoubled)
            at = closingQuote(text, at);
        if (open >= at)
            continue;
        const std::string_view inner = text.substr(open + 1, at - open - 1);
        if (const Cells words = wordsIn(inner); words.size() < fewestCells || !speaksOfCase(words))
            continue;
        const std::string outer = std::string(text.substr(0, open)).append(text.substr(at));
        return speaksOfCase(wordsIn(outer)) ? std::nullopt : std::optional(inner);
    }
    return std::nullopt;
}

CaseRow::Marker markerOf(std::string_view text)
{
    using enum CaseRow::Marker;
    static constexpr AnyOf isMark(" \t*#>:|,;\"'");
    // TopCoder heads its examples `0)`, `1)` and so on.
    if (text.ends_with(')') && isDigits(text.substr(0, text.size() - 1)))
        return Input;
    const auto takeWord = [&text] {
        const std::string_view rest(std::ranges::find_if_not(text, isMark), text.end());
        text = {std::ranges::find_if(rest, isMark), rest.end()};
        return lowerCase({rest.begin(), text.begin()});
    };
    std::string start = takeWord();
    // Baekjoon's are "예제 입력" and "예제 출력".
    if (start == "sample" || start == "grand" || start == "예제")
        start = takeWord();
    if (isListed(start, "input inputs example examples case test testcase 입력"))
        return Input;
    if (isListed(start, "output expected returns explanation constraints 출력"))
        return Output;
    return isListed(start, "total totals subtotal sum average mean") ? Totals : None;
}

/// Finds a call of a judge's own function, sets `judge`, and returns the arguments.
std::optional<std::string_view> callIn(std::string_view text, Judge& judge)
{
    for (const Judge& each : judges) {
        const std::string_view function = each.function;
        const std::size_t at = function.empty() ? nowhere : text.find(function);
        if (at == nowhere || !trimmed(text.substr(at + function.size())).starts_with('('))
            continue;
        judge = each;
        const std::string_view rest = text.substr(text.find('(', at) + 1);
        const std::string_view arguments = rest.substr(0, rest.find(')'));
        // With a second call, the row has too many values, and is refused.
        return valuesAmong(wordsIn(rest.substr(arguments.size()))) < fewestCells ? arguments : rest;
    }
    return std::nullopt;
}

CaseRow::Kind kindOfCells(const CaseRow& row)
{
    using enum CaseRow::Kind;
    const std::size_t values = valuesAmong(row.cells);
    const bool isLoneValue = row.cells.size() == 1 && values == 1;
    if (isLoneValue && row.cells.front().starts_with("0.") && !readWhole(row.cells.front()))
        return Remark;
    const bool isTableRow =
        row.separator != ' ' && (values >= 2 || (values == 1 && looksLikeValue(row.cells.front())));
    const bool hasOnlyValues = values > 0 && values == row.cells.size();
    return values >= fewestCells || isTableRow || hasOnlyValues ? Numbers : Words;
}

void requirePlainCounting(const CaseRow& row, const CaseConvention& convention)
{
    const bool hasNames = row.kind == CaseRow::Kind::Named || row.kind == CaseRow::Kind::Header;
    if (convention.bareCounting == Counting::FromZero && mentionsFromOne(row.text) &&
        !(hasNames && saysFromOne(row.text)))
        refuseText(row.line, inQuotes(row.text) +
                                 " may mean that squares count from 1; remove those words, and if they "
                                 "do, write (1-based) in a header or after each named case");
}

} // namespace

void refuseText(int line, const std::string& cause)
{
    throw InputError("line " + std::to_string(line) + ": " + cause);
}

CaseHeader CaseRow::header() const
{
    if (cells.size() < fewestCells)
        return CaseHeader({});
    CaseHeader inCells(cells);
    inCells.separated = !isEnclosed;
    const std::string_view words = wordsFromTo(cells.front(), cells.back());
    const bool inWords =
        separator == ' ' || (isEnclosed && missingField(inCells.fieldsIn(cells)) && isSentence(words));
    return inWords ? CaseHeader::fromWords(words) : inCells;
}

bool CaseRowReader::next(CaseRow& row)
{
    static constexpr AnyOf isRuling(",;| \t-:+=_[](){}\"'");
    while (!m_rest.empty()) {
        row.line = m_line;
        const std::string_view text = takeRow();
        if (!std::ranges::all_of(text, isRuling)) {
            read(text, row);
            return true;
        }
    }
    return false;
}

std::string_view CaseRowReader::takeRow()
{
    // The cells of a longer row would take many times its size in memory.
    constexpr std::size_t longestRow = 2 << 20;
    std::size_t end = 0;
    for (char last = ','; end < m_rest.size() && !endsRow(m_rest[end]); ++end) {
        if (end > longestRow)
            refuseText(m_line, "it is longer than 2 MB; put each case on a line of its own");
        // Three quotes on a line of their own begin a Python text, not a cell.
        if (m_rest[end] == '"' && endsCell(last) && !m_rest.substr(end).starts_with("\"\"\"\n"))
            end = closingQuote(m_rest, end);
        if (m_rest[end] != ' ')
            last = m_rest[end];
    }
    const std::string_view text = m_rest.substr(0, end);
    m_line += static_cast<int>(std::ranges::count(m_rest.substr(0, end + 1), '\n'));
    m_rest.remove_prefix(std::min(end + 1, m_rest.size()));
    return text;
}

void CaseRowReader::read(std::string_view text, CaseRow& row)
{
    using enum CaseRow::Kind;
    using enum CaseRow::Marker;
    static constexpr AnyOf isPlain("0123456789,;\t ");
    const bool isPlainRow = std::ranges::all_of(text, isPlain);
    row.text = trimmed(text);
    row.marker = isPlainRow ? None : markerOf(row.text);
    row.isEnclosed = false;
    row.named.clear();
    const std::optional<std::string_view> comment = isPlainRow ? std::nullopt : commentIn(row.text);
    if (m_separator && text.find(*m_separator) != nowhere && comment != row.text) {
        row.separator = *m_separator;
        split(text, row.separator, row.cells);
        row.kind = row.marker == Totals ? Words : kindOfCells(row);
        if (row.kind == Numbers)
            return;
    }
    if (isPlainRow) {
        splitIntoCells(text, row);
        row.kind = kindOfCells(row);
        return;
    }
    row.kind = readFreely(text, comment, row);
    // An explanation may quote any numbers and names.
    if (row.marker == Output || (row.marker == Totals && row.kind == Numbers))
        row.kind = Words;
    if (row.kind == Words || row.kind == Remark) {
        if (const CaseHeader header = row.header(); !header.missing(m_convention->judge)) {
            row.kind = Header;
            m_separator = header.separated ? std::optional(row.separator) : std::nullopt;
        }
    } else if (row.kind == Numbers && comment &&
               !CaseHeader::fromWords(*comment).missing(m_convention->judge)) {
        refuseText(row.line,
                   "its comment names the columns; put that header on a line of its own, above the cases");
    }
    requirePlainCounting(row, *m_convention);
}

CaseRow::Kind CaseRowReader::readFreely(std::string_view text, std::optional<std::string_view> comment,
                                        CaseRow& row)
{
    using enum CaseRow::Kind;
    if (comment) {
        text = {text.begin(), comment->begin()};
        if (const std::string_view code = trimmed(text);
            code.empty() || (!hasDigits(code) && betweenWords(code.back()))) {
            const std::string_view words =
                comment->substr(std::min(comment->find_first_not_of("#/*`"), comment->size()));
            splitIntoCells(listIn(words).value_or(withoutSurroundings(words)), row);
            row.isEnclosed = true;
            return Remark;
        }
    }
    row.named = namedValuesIn(text);
    if (!row.named.empty() && row.named.back().field && row.named.back().value.empty())
        row.named.back().value = takeValueBelow();
    const auto fields =
        std::ranges::count_if(row.named, [](const NamedValue& each) { return each.field.has_value(); });
    if (fields > 1)
        return Named;
    const std::optional<std::string_view> call = callIn(text, row.judge);
    const std::optional<std::string_view> list = call ? call : listIn(text);
    splitIntoCells(list ? *list : withoutSurroundings(text), row);
    row.isEnclosed = list.has_value();
    // `taille: 8` has a name, though not a known one, and must not pass for a bare 8.
    if (valuesAmong(row.cells) < fewestCells && !row.named.empty() &&
        (fields == 1 || row.marker != CaseRow::Marker::Input))
        return hasDigits(row.named.back().value) ? Named : Words;
    const CaseRow::Kind kind = kindOfCells(row);
    return call && kind == Numbers ? Call : kind;
}

std::string_view CaseRowReader::takeValueBelow()
{
    CaseRowReader ahead = *this;
    std::string_view below;
    while (below.empty() && !ahead.m_rest.empty())
        below = trimmed(ahead.takeRow());
    if (!hasDigits(below) || below.find_first_of("=:") != nowhere || wordsIn(below).size() >= fewestCells)
        return {};
    *this = ahead;
    return below.substr(0, below.find_last_not_of(",;") + 1);
}

} // namespace knightfall
