#include "core/cases/case_reader.h"

#include "core/cases/reader/number_runs.h"
#include "core/cases/reader/remarks.h"
#include "core/cases/reader/spelling.h"

#include <algorithm>
#include <utility>

namespace knightfall {
namespace {

/// In a line such as `[[3,2,0,0], [8,2,0,0]]`, starts a row at each inner list.
void breakUpLists(std::string& text)
{
    bool inList = false;
    char last = '\n';
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == ' ' || c == ',' || c == '\t')
            continue;
        const bool isFirstInner = opensBracket(c) && (last == '[' || last == '{');
        inList = c != '\n' && (inList || isFirstInner || (opensBracket(c) && last == '\n'));
        if (isFirstInner || (opensBracket(c) && inList && closesBracket(last)))
            text[at - 1] = rowBreak;
        last = c;
    }
}

[[noreturn]] void refuseHeader(const CaseRow& row, std::string_view problem, CaseField field)
{
    refuseText(row.line,
               "the header " + inQuotes(row.text) + ' ' + std::string(problem) + ' ' +
                   inQuotes(ownNames[field]) +
                   "; names that work are n or size; k, moves or steps; row, r or x; column, col, c or y; "
                   "or start for a square such as e4");
}

/// Whether a sentence speaks of all of n, k, row and column, and not in the judge's order.
bool tellsOtherOrder(std::string_view sentence, const Judge& judge)
{
    std::vector<CaseField> order;
    for (const std::string_view word : wordsIn(sentence)) {
        const std::optional<NameMeaning> meaning = meaningOf(word);
        if (meaning && meaning->rank == 0 && meaning->field != CaseField::Start &&
            std::ranges::count(order, meaning->field) == 0)
            order.push_back(meaning->field);
    }
    return order.size() == judge.order.size() && !std::ranges::equal(order, judge.order);
}

class CaseReader {
public:
    CaseReader(std::string_view text, const CaseConvention& convention, Findings& findings)
        : m_rows(text, convention), m_convention(convention), m_findings(findings)
    {
    }

    void read()
    {
        using enum CaseRow::Kind;
        for (CaseRowReader before = m_rows; m_rows.next(m_row); before = m_rows, m_isFirstRow = false) {
            if (m_row.kind == Words || m_row.kind == Remark || isProse()) {
                readWords();
                continue;
            }
            m_inExplanation = false;
            if (m_row.kind == Named) {
                readNamed();
                continue;
            }
            endNamed();
            if (m_row.kind == Header)
                readHeader();
            else if (m_row.kind == Call)
                readCall();
            else
                readNumbers(before);
        }
        endNamed();
    }

private:
    /// The named values of the case that is being gathered.
    struct NamedCase {
        FieldTexts fields;
        int line = 0;
        std::string_view firstRow;
        bool fromOne = false;
        /// Whether the case takes several rows, or has another case in its row.
        bool spansRows = false;
    };

    /// Whether the row is a sentence of an explanation, which may speak of "k = 2" or list squares.
    [[nodiscard]] bool isProse() const
    {
        const bool startsCase = m_row.marker == CaseRow::Marker::Input || m_row.named.size() >= fewestCells ||
                                m_row.isEnclosed || looksNumeric(m_row.text);
        return m_inExplanation && !startsCase && isSentence(m_row.text);
    }

    void readNumbers(const CaseRowReader& beforeRow)
    {
        // A table on its side, with a row for n, would pass for cases with labels.
        if (const auto meaning = meaningOf(m_row.cells.front()); meaning && meaning->rank == 0 && !m_header)
            refuseText(m_row.line,
                       "the row starts with a name; put the names in a header, and each case in a row");
        m_rows = beforeRow;
        readNumberRun(m_rows, m_header, m_convention, m_findings);
    }

    void readHeader()
    {
        CaseHeader& header = m_header.emplace(m_row.header());
        for (const CaseField field : caseFields) {
            if (header.columns[field].size() > 1)
                refuseHeader(m_row, "has more than one column", field);
        }
        header.counting = m_convention.namedCounting;
        const FieldTexts used = header.fieldsIn(header.names);
        for (const std::string_view name : header.names) {
            const bool isUsed = std::ranges::count(used.values, name) > 0;
            if ((isUsed || looksNumeric(name)) && saysFromOne(name))
                header.counting = Counting::FromOne;
            else if (!isUsed && !namesSomethingElse(name))
                m_findings.skip(m_row.line, name, "names a column that is ignored");
        }
    }

    void readCall()
    {
        CaseConvention own = m_row.judge == m_convention.judge ? m_convention : CaseConvention{m_row.judge};
        own.names = m_convention.names;
        m_findings.addCase({.line = m_row.line, .counting = own.bareCounting}, [&] {
            if (m_row.cells.size() > valuesInCase(m_row.cells, own.judge))
                refuse("the call", m_row.text, "has too many values; put each call on a line of its own");
            return caseInOrder(m_row.cells, own);
        });
    }

    /// Reads a title, a comment, a part of an example, or a header that is not understood.
    void readWords()
    {
        using enum CaseRow::Marker;
        if (m_row.marker == Input)
            endNamed();
        if (m_row.marker == Input || m_row.marker == Output)
            m_inExplanation = m_row.marker == Output;
        CaseRowReader ahead = m_rows;
        CaseRow next;
        if (ahead.next(next) && next.kind == CaseRow::Kind::Numbers) {
            const bool headsAnswer =
                m_row.marker == Output && (m_row.named.empty() || m_row.named.back().value.empty());
            if (headsAnswer && next.cells.size() == 1 && readWhole(next.text).value_or(0) <= 1)
                m_rows = ahead;
            else if (!m_inExplanation)
                requireNoHeaderAbove(next);
        }
        const std::vector<std::string_view> words = wordsIn(m_row.text);
        const bool isHeading = m_row.marker == Input && words.size() <= 4;
        const bool explains =
            m_inExplanation && (isSentence(m_row.text) || std::ranges::count_if(words, looksLikeValue) < 4);
        if (m_row.kind != CaseRow::Kind::Remark && !explains && !isHeading &&
            (hasDigits(m_row.text) || !m_isFirstRow))
            m_findings.skip(m_row.line, m_row.text,
                            m_row.marker == Totals ? "is taken for a row of totals, and is skipped"
                                                   : "is no case, and is skipped");
    }

    /// Refuses a row that looks like a header but is not understood: it may give the columns another order.
    void requireNoHeaderAbove(const CaseRow& numbers) const
    {
        const CaseHeader header = m_row.header();
        const std::size_t size = m_row.cells.size();
        const bool linesUp = size >= fewestCells && m_row.separator == numbers.separator &&
                             (numbers.cells.size() == size || (size > fewestCells && m_row.separator != ' '));
        const bool isFreeText = m_row.separator == ' ' || m_row.isEnclosed || header.fieldsNamed() == 0;
        const bool looksLikeNames =
            header.fieldsNamed() >= 2 || (linesUp && m_row.kind == CaseRow::Kind::Words && !m_header);
        const bool isInDoubt = isFreeText && isSentence(m_row.text)
                                   ? tellsOtherOrder(m_row.text, m_convention.judge)
                                   : looksLikeNames && std::ranges::none_of(m_row.cells, looksNumeric);
        if (const auto missing = header.missing(m_convention.judge); missing && isInDoubt)
            refuseHeader(m_row, "has no column", *missing);
    }

    void readNamed()
    {
        const auto isTaken = [this](const NamedValue& each) {
            return m_named && each.field && !m_named->fields[*each.field].empty();
        };
        if (std::ranges::any_of(m_row.named, isTaken))
            finishNamed();
        const bool fromOne = saysFromOne(m_row.text);
        for (const NamedValue& each : m_row.named) {
            if (!each.field && !each.value.empty() && !namesSomethingElse(each.name))
                m_findings.skip(m_row.line, each.name, "is no part of a case, and is ignored");
            if (!each.field)
                continue;
            if (m_named && isTaken(each)) {
                m_named->spansRows = true;
                finishNamed();
            }
            NamedCase& named = m_named ? *m_named : m_named.emplace(NamedCase{{}, m_row.line, m_row.text});
            named.fields[*each.field] = each.value;
            named.fromOne = named.fromOne || fromOne;
            named.spansRows = named.spansRows || named.line != m_row.line;
        }
        if (m_named && !missingField(withSideOf(m_convention.judge, m_named->fields)))
            finishNamed();
    }

    void finishNamed()
    {
        const std::optional<NamedCase> named = std::exchange(m_named, std::nullopt);
        if (!named)
            return;
        const FieldTexts fields = withSideOf(m_convention.judge, named->fields);
        const bool mayHaveShifted = std::exchange(m_lastSpannedRows, named->spansRows) || named->spansRows;
        if (const auto missing = missingField(fields); missing && mayHaveShifted)
            refuseText(named->line,
                       std::string(m_convention.names[*missing]) + " is missing" + std::string(slipWarning));
        if (std::ranges::count(named->fields.values, "") + 1 == std::ssize(caseFields)) {
            // One name alone is more likely a title, as in "Results for n = 8".
            m_findings.skip(named->line, named->firstRow, "is no case, and is skipped");
            return;
        }
        const Counting counting = named->fromOne ? Counting::FromOne : m_convention.namedCounting;
        m_findings.addCase({.line = named->line, .counting = counting},
                           [&] { return caseFrom(fields, counting, m_convention.names); });
    }

    /// Finishes the case that is being gathered, and ends the series of named cases.
    void endNamed()
    {
        finishNamed();
        m_lastSpannedRows = false;
    }

    CaseRowReader m_rows;
    const CaseConvention& m_convention;
    Findings& m_findings;
    CaseRow m_row;
    std::optional<CaseHeader> m_header;
    std::optional<NamedCase> m_named;
    bool m_lastSpannedRows = false;
    /// From an example's output to its next input, words are expected, and get no warning.
    bool m_inExplanation = false;
    bool m_isFirstRow = true;
};

} // namespace

CaseText::CaseText(std::string plain) : m_text(std::move(plain))
{
    breakUpLists(m_text);
}

std::vector<std::string> readCases(const CaseText& text, const CaseConvention& convention,
                                   const CaseListener& listener, const Progress& progress)
{
    const auto lines = static_cast<double>(std::ranges::count(text.view(), '\n') + 1);
    const auto onCase = [&](const FoundCase& found) {
        if (progress && found.line % 1024 == 1)
            progress(found.line / lines);
        listener.onCase(found);
    };
    const CaseListener withProgress{onCase, listener.onBadRow};
    Findings findings(withProgress);
    CaseReader(text.view(), convention, findings).read();
    return findings.warnings();
}

CaseList listCases(const CaseText& text, const CaseConvention& convention)
{
    CaseList list;
    list.warnings = readCases(text, convention,
                              {[&](const FoundCase& found) { list.cases.push_back(found); },
                               [&](int line, const std::string& cause) {
                                   list.badRows.push_back("line " + std::to_string(line) + ": " + cause);
                               }});
    return list;
}

} // namespace knightfall
