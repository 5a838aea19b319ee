#include "ui/files/cases/case_reader.h"

#include "ui/files/cases/bare_rows.h"
#include "ui/files/cases/example_filter.h"
#include "ui/files/cases/labelled_rows.h"
#include "ui/files/cases/table_rows.h"

#include <algorithm>
#include <utility>

namespace knightfall {
namespace {

void makeSpellingPlain(std::string& text)
{
    constexpr std::array<Named<char>, 7> lookalikes{{{"\u00A0", ' '},
                                                     {"\u202F", ' '},
                                                     {"\u200B", ' '},
                                                     {"\u2212", '-'},
                                                     {"\uFF0C", ','},
                                                     {"\uFF1A", ':'},
                                                     {"\u2022", ' '}}};
    std::size_t kept = 0;
    for (std::size_t at = 0; at < text.size(); ++kept) {
        const std::string_view rest = std::string_view(text).substr(at);
        const auto startsWith = [rest](const Named<char>& like) { return rest.starts_with(like.name); };
        const auto* found = static_cast<unsigned char>(rest[0]) < 0x80
                                ? lookalikes.end()
                                : std::ranges::find_if(lookalikes, startsWith);
        text[kept] = found == lookalikes.end() ? rest[0] : found->value;
        at += found == lookalikes.end() ? 1 : found->name.size();
    }
    text.resize(kept);
}

/// In a line such as `[[3,2,0,0], [8,2,0,0]]`, ends a row between each list and the next.
void breakUpLists(std::string& text)
{
    constexpr std::string_view openers = "([{";
    constexpr std::string_view closers = ")]}";
    bool startsWithList = false;
    bool hasBegun = false;
    char last = 0;
    for (char& place : text) {
        const char c = place;
        if (c == ' ' || c == ',')
            continue;
        const bool opens = openers.find(c) != std::string_view::npos;
        startsWithList = c != '\n' && (startsWithList || (opens && (!hasBegun || last == '[')));
        hasBegun = c != '\n';
        if (opens && startsWithList && closers.find(last) != std::string_view::npos)
            place = rowBreak;
        last = c;
    }
}

bool hasDigits(std::string_view text)
{
    return text.find_first_of("0123456789") != std::string_view::npos;
}

/// Whether some word is one that titles have and the names of columns do not.
bool soundsLikeTitle(const Record& record)
{
    constexpr std::array<std::string_view, 14> words{"cases", "tests",    "test", "knight",  "knights",
                                                     "my",    "the",      "for",  "by",      "and",
                                                     "from",  "leetcode", "some", "examples"};
    return record.separator == ' ' && std::ranges::any_of(record.fields, [&](std::string_view field) {
               return std::ranges::count(words, lowerCase(field.substr(0, 20))) > 0;
           });
}

class CaseReader {
public:
    CaseReader(std::string_view text, Findings& findings)
        : m_rows(text), m_findings(findings), m_judge(findings.convention().judge), m_labelled(findings),
          m_bare(findings)
    {
    }

    void read(const Progress& progress)
    {
        const auto length = static_cast<double>(m_rows.remaining());
        skipToHeader();
        for (RecordReader before = m_rows; m_rows.next(m_record); before = m_rows) {
            if (progress && m_record.line % 4096 == 0)
                progress(1 - static_cast<double>(m_rows.remaining()) / length);
            if (countNamedFields(m_record, m_judge) == 4 && !isProse())
                startTable();
            else if (m_record.comment)
                continue;
            else if (m_table)
                readTableRow();
            else
                readFreeRow(before);
        }
        finishFreeRows();
    }

private:
    /// If a whole header comes before the first case, all above it is title.
    void skipToHeader()
    {
        RecordReader ahead = m_rows;
        int rowsAbove = 0;
        for (Record record;; ++rowsAbove) {
            if (!ahead.next(record))
                return;
            if (countNamedFields(record, m_judge) == 4)
                break;
            m_values.read(record, m_judge);
            const bool isCase = m_values.shape == RowValues::Shape::Whole ||
                                (record.text.find('=') != std::string_view::npos && hasDigits(record.text));
            if (rowsAbove > 50 || (isCase && !record.comment))
                return;
        }
        for (; rowsAbove > 0 && m_rows.next(m_record); --rowsAbove) {
            if (!m_record.comment && looksNumeric(m_record.text))
                m_findings.skip(Skipped::AboveHeader, m_record.line, m_record.text);
        }
    }

    /// An example's explanation may well speak of the board, the moves and the square.
    [[nodiscard]] bool isProse() const { return m_example.isInRemark() && m_record.fields.size() > 8; }

    void startTable()
    {
        finishFreeRows();
        m_rows.fixSeparator(m_record.separator);
        m_table.emplace(m_findings, m_record, m_rows);
    }

    void readTableRow()
    {
        // A second header that is only half understood may have changed the order of the columns.
        if (countNamedFields(m_record, m_judge) >= 2 && std::ranges::none_of(m_record.fields, looksNumeric) &&
            !soundsLikeTitle(m_record))
            startTable();
        else
            m_table->read(m_record);
    }

    /// A row that no header governs. `before` stands just before it.
    void readFreeRow(const RecordReader& before)
    {
        const bool isFirst = !std::exchange(m_hasBegun, true);
        const bool startsWithWord = !looksNumeric(m_record.text);
        m_values.read(m_record, m_judge);
        if ((hasExampleMarker(m_record) || m_example.isInRemark()) &&
            m_example.isRemark(m_record, m_values)) {
            if (m_values.shape == RowValues::Shape::Whole &&
                std::ranges::all_of(m_values.values, looksNumeric))
                m_findings.skip(Skipped::Words, m_record.line, m_record.text);
            return;
        }
        const bool mayHaveNames =
            startsWithWord || m_labelled.isAwaiting() || m_record.text.find('=') != std::string_view::npos;
        if (mayHaveNames && m_labelled.read(m_record)) {
            m_bare.finish();
            return;
        }
        m_labelled.finish();
        if (isTotalsRow(m_record))
            m_findings.skip(Skipped::Totals, m_record.line, m_record.text);
        else if (m_values.shape == RowValues::Shape::Whole)
            m_bare.readWhole(m_record, m_values, before);
        else if (RecordReader rows = before; m_bare.readParts(rows))
            m_rows = rows;
        else
            readWords(isFirst);
    }

    /// A title, a sentence, or a header that is not understood.
    void readWords(bool isFirst)
    {
        m_bare.finish();
        RecordReader ahead = m_rows;
        Record next;
        while (ahead.next(next) && next.comment) {
        }
        const std::size_t words = m_record.fields.size();
        const bool headsColumns =
            words >= 3 && next.separator == m_record.separator && !next.fields.empty() &&
            looksNumeric(next.fields.back()) && std::ranges::none_of(m_record.fields, looksNumeric) &&
            (words == next.fields.size() || words + 1 == next.fields.size() || m_record.separator != ' ');
        const bool halfNamed = countNamedFields(m_record, m_judge) >= 3;
        if ((headsColumns || halfNamed) && !soundsLikeTitle(m_record))
            startTable();
        else if (headsColumns && words == next.fields.size())
            m_findings.skip(Skipped::Title, m_record.line, m_record.text);
        else if (hasDigits(m_record.text) || (!isFirst && !m_values.values.empty()))
            m_findings.skip(Skipped::Words, m_record.line, m_record.text);
    }

    void finishFreeRows()
    {
        m_labelled.finish();
        m_bare.finish();
    }

    RecordReader m_rows;
    Findings& m_findings;
    Judge m_judge;
    Record m_record;
    RowValues m_values;
    LabelledRows m_labelled;
    BareRows m_bare;
    std::optional<TableRows> m_table;
    ExampleFilter m_example;
    bool m_hasBegun = false;
};

} // namespace

CaseText::CaseText(std::string decoded) : m_text(std::move(decoded))
{
    makeSpellingPlain(m_text);
    breakUpLists(m_text);
}

std::vector<std::string> readCases(const CaseText& text, const CaseConvention& convention,
                                   const CaseListener& listener, const Progress& progress)
{
    Findings findings(convention, listener);
    CaseReader(text.view(), findings).read(progress);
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
