#include "ui/files/read/case_table.h"

#include "core/model/notation.h"
#include "ui/files/read/records.h"

#include <algorithm>
#include <utility>

namespace knightfall {
namespace {

struct Header {
    /// Where n, k, row and column stand.
    std::array<std::size_t, 4> places{};
    std::size_t width = 0;
};

[[noreturn]] void refuseHeader(const Record& record, std::size_t field, const std::string& problem)
{
    throw InputError("line " + std::to_string(record.line) + ": the header " + problem + " '" +
                     std::string(caseFieldNames[field]) + "'; it needs n, k, row and column once each");
}

/// The places of the columns that stand for each field. A field's own name beats another word for it.
std::array<std::vector<std::size_t>, 4> namedColumns(const Record& record)
{
    std::array<std::vector<std::size_t>, 4> own;
    std::array<std::vector<std::size_t>, 4> other;
    for (std::size_t place = 0; place < record.fields.size(); ++place) {
        // `moves (k)`, `row:`
        const std::string_view name =
            record.fields[place].substr(0, record.fields[place].find_first_of("([:*"));
        if (const auto field = caseFieldNamed(name))
            (lowerCase(trimmed(name)) == caseFieldNames[*field] ? own : other)[*field].push_back(place);
    }
    for (std::size_t field = 0; field < own.size(); ++field) {
        if (own[field].empty())
            own[field] = other[field];
    }
    return own;
}

/// How many of the four fields the row names as a header would.
std::ptrdiff_t countNamed(const Record& record)
{
    // NumPy writes its header as a comment, but a sentence about the columns is no header.
    if (record.comment && record.separator == ' ' && record.fields.size() != 4)
        return 0;
    if (std::ranges::count_if(record.fields, looksNumeric) >= 4 ||
        record.text.find('=') != std::string_view::npos)
        return 0;
    return std::ranges::count_if(namedColumns(record), [](const auto& places) { return !places.empty(); });
}

Header headerOf(const Record& record)
{
    Header header{{}, record.fields.size()};
    const auto columns = namedColumns(record);
    for (std::size_t field = 0; field < columns.size(); ++field) {
        if (columns[field].size() != 1)
            refuseHeader(record, field,
                         columns[field].empty() ? "has no column" : "has more than one column");
        header.places[field] = columns[field].front();
    }
    return header;
}

/// What surrounds a case that was copied from the problem's page.
bool isExampleText(const Record& record)
{
    const std::string start = lowerCase(record.text.substr(0, 12));
    return start.starts_with("output:") || start.starts_with("explanation:") || start.starts_with("example ");
}

class TableReader {
public:
    TableReader(std::string_view text, Counting counting) : m_text(text), m_counting(counting) {}

    CaseTable read()
    {
        const int headerLine = findHeader();
        RecordReader reader(m_text);
        for (Record record; reader.next(record);) {
            if (record.line < headerLine)
                continue;
            if (record.line == headerLine || countNamed(record) == 4) {
                closeGroup();
                m_header = headerOf(record);
                reader.fixSeparator(record.separator);
            } else if (!record.comment) {
                attempt(record.line, [&] { readRow(record); });
            }
        }
        closeGroup();
        std::ranges::stable_sort(m_table.badRows, {}, &CaseTable::BadRow::line);
        return std::move(m_table);
    }

private:
    /// The line of the header, or 0. All above it is title. Where the first case comes before any whole
    /// header, a part of one is the header all the same: its columns may be in any order, so it is refused.
    [[nodiscard]] int findHeader() const
    {
        int partial = 0;
        RecordReader reader(m_text);
        for (Record record; reader.next(record);) {
            const std::ptrdiff_t named = countNamed(record);
            if (named == 4)
                return record.line;
            if (record.comment)
                continue;
            const std::ptrdiff_t numbers = std::ranges::count_if(record.fields, looksNumeric);
            // Two such words in a sentence, "cases by n and k", are only a title.
            const bool columns =
                record.separator == ' ' ? record.fields.size() == 4 : record.fields.size() >= 4;
            if (numbers == 0 && (named == 3 || (named == 2 && columns)))
                partial = record.line;
            if (numbers >= 4 && looksNumeric(record.fields.front()))
                break;
        }
        return partial;
    }

    template <typename Read>
    void attempt(int line, Read read)
    {
        try {
            read();
        } catch (const InputError& error) {
            m_table.badRows.push_back({line, error.what()});
        }
    }

    void add(const CaseFields& fields, int line)
    {
        m_table.cases.push_back(caseFrom(fields, m_counting));
        m_table.lines.push_back(line);
    }

    void readRow(const Record& record)
    {
        if (m_header) {
            if (record.fields.size() > m_header->width && record.separator != ' ') {
                throw InputError(std::to_string(record.fields.size()) + " fields, but the header has " +
                                 std::to_string(m_header->width) + "; put text with a separator in quotes");
            }
            addPlaces(record, m_header->places);
            return;
        }
        const bool first = !std::exchange(m_begun, true);
        if (isExampleText(record))
            return;
        if (const auto fields = labelledFields(record.text)) {
            closeGroup();
            add(*fields, record.line);
            return;
        }
        const bool words = std::ranges::none_of(record.fields, looksNumeric);
        if (record.fields.size() == 1 && (!words || !m_group.empty() || (first && groupsAreWhole()))) {
            extendGroup(record);
        } else if (!first || !words || (record.fields.size() >= 4 && record.separator != ' ')) {
            closeGroup();
            addPlaces(record, {0, 1, 2, 3});
        }
    }

    /// Whether the file is all lone values in groups of four, so that a word among them is no title.
    [[nodiscard]] bool groupsAreWhole() const
    {
        int count = 0;
        RecordReader reader(m_text);
        for (Record record; reader.next(record); count += record.comment ? 0 : 1) {
            if (record.fields.size() != 1 && !record.comment)
                return false;
        }
        return count % 4 == 0;
    }

    void addPlaces(const Record& record, const std::array<std::size_t, 4>& places)
    {
        CaseFields fields;
        std::array<std::string, 4> respelled;
        for (std::size_t field = 0; field < fields.size(); ++field) {
            fields[field] = places[field] < record.fields.size() ? record.fields[places[field]] : "";
            // A spreadsheet with decimal commas writes 8.0 as 8,0.
            if (fields[field].ends_with(",0") || fields[field].ends_with(",00")) {
                respelled[field] = fields[field];
                respelled[field][fields[field].rfind(',')] = '.';
                fields[field] = respelled[field];
            }
        }
        add(fields, record.line);
    }

    void extendGroup(const Record& record)
    {
        if (m_group.empty())
            m_groupLine = record.line;
        m_group.push_back(record.fields.front());
        if (m_group.size() == 4)
            closeGroup();
    }

    void closeGroup()
    {
        if (m_group.empty())
            return;
        CaseFields fields;
        std::ranges::copy(m_group, fields.begin());
        m_group.clear();
        attempt(m_groupLine, [&] { add(fields, m_groupLine); });
    }

    std::string_view m_text;
    Counting m_counting;
    CaseTable m_table;
    std::optional<Header> m_header;
    bool m_begun = false;
    /// Lone numbers that are waiting for the rest of their case.
    std::vector<std::string_view> m_group;
    int m_groupLine = 0;
};

} // namespace

CaseTable readCaseTable(std::string text, Counting counting)
{
    const std::string plain = plainSpelling(std::move(text));
    return TableReader(plain, counting).read();
}

} // namespace knightfall
