#include "ui/files/cases/bare_rows.h"

#include "ui/files/cases/example_filter.h"

#include <algorithm>
#include <charconv>
#include <utility>

namespace knightfall {
namespace {

using Values = std::span<const std::string_view>;

std::optional<std::int64_t> plainInteger(std::string_view text)
{
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool whole = error == std::errc() && end == text.data() + text.size() && value < INT64_MAX;
    return whole ? std::optional(value) : std::nullopt;
}

/// The text from the first of `values` to the last, which all point into one row.
std::string_view spanOf(Values values)
{
    return {values.front().data(), values.back().data() + values.back().size()};
}

/// Comments do not count.
void skipRows(RecordReader& rows, int count)
{
    for (Record record; count > 0 && rows.next(record);)
        count -= record.comment ? 0 : 1;
}

/// Whether `values` are nothing but valid cases, one after another.
bool areAllCases(Values values, const CaseConvention& convention)
{
    while (!values.empty() && validCaseInOrder(values, convention))
        values = values.subspan(valuesInCase(values, convention.judge));
    return values.empty();
}

} // namespace

bool startsWithRowLabels(RecordReader rows, std::size_t width, bool mustCountUp,
                         const std::function<std::optional<Case>(const Record&, std::size_t)>& caseWithout)
{
    constexpr int sampled = 30;
    int count = 0;
    int validWithout = 0;
    bool allEndInRemarks = true;
    std::optional<std::int64_t> last;
    for (Record record; count < sampled && rows.next(record);) {
        if (record.comment || isTotalsRow(record) || std::ranges::none_of(record.fields, looksNumeric))
            continue;
        if (record.fields.size() != width + 1)
            break;
        const std::optional<std::int64_t> label = plainInteger(record.fields.front());
        if (mustCountUp && label && last && *label != *last + 1)
            return false;
        last = label;
        const std::optional<Case> asItStands = caseWithout(record, 0);
        const std::string_view end = record.fields.back();
        const bool endsInRemark =
            couldBeAnswer(end, asItStands) || (!looksNumeric(end) && !looksLikeChessName(end));
        allEndInRemarks = allEndInRemarks && asItStands && endsInRemark;
        validWithout += caseWithout(record, 1) ? 1 : 0;
        ++count;
    }
    // One number alone does not show that the column counts.
    const bool shown = !mustCountUp || count > 1 || last.value_or(0) <= 1;
    return shown && !allEndInRemarks && 2 * validWithout > count;
}

/// Short rows that follow one another.
struct BareRows::Run {
    int rows = 0;
    /// A chess name counts as two.
    std::size_t values = 0;
    std::size_t words = 0;
    int firstLine = 0;
    /// Empty unless the first row is one value alone.
    std::string_view loneFirst;
    bool beforeWholeRow = false;
};

void BareRows::readWhole(const Record& record, const RowValues& row, const RecordReader& from)
{
    if (row.calledJudge) {
        m_findings.addCall(row.values, *row.calledJudge, record.line);
        return;
    }
    const CaseConvention& convention = m_findings.convention();
    const std::size_t width = formatOf(convention.judge).order.size();
    if (!m_labelled) {
        m_labelled = row.values.size() == width + 1 &&
                     startsWithRowLabels(from, width, true, [&](const Record& sample, std::size_t skipped) {
                         return validCaseInOrder(Values(sample.fields).subspan(skipped), convention);
                     });
    }
    Values values = row.values;
    if (*m_labelled && values.size() == width + 1) {
        m_findings.skip(Skipped::RowLabels, record.line, values.front());
        values = values.subspan(1);
    }

    const std::size_t used = std::min(valuesInCase(values, convention.judge), values.size());
    const Values first = values.first(used);
    Values rest = values.subspan(used);
    add(first, record.line);
    // In a table, further numbers are further columns. In running text, they may be further cases.
    if (!row.inColumns && areAllCases(rest, convention)) {
        for (; !rest.empty(); rest = rest.subspan(valuesInCase(rest, convention.judge)))
            add(rest, record.line);
        return;
    }
    const auto mightBeData = [&](std::string_view value) {
        return looksLikeChessName(value) ||
               (looksNumeric(value) && !couldBeAnswer(value, validCaseInOrder(first, convention)));
    };
    if (std::ranges::any_of(rest, mightBeData))
        m_findings.skip(Skipped::ExtraFields, record.line, spanOf(rest));
}

bool BareRows::readParts(RecordReader& rows)
{
    const std::size_t width = formatOf(m_findings.convention().judge).order.size();
    const Run run = measure(rows);
    const std::optional<std::int64_t> count = plainInteger(run.loneFirst);
    const bool startsWithWord = !run.loneFirst.empty() && !looksNumeric(run.loneFirst);
    if (run.rows == 0 || (startsWithWord && (run.values % width != 0 || 2 * run.words > run.values)))
        return false;

    const bool countsTheRun = count && run.values % width == 1 && std::cmp_equal(*count, run.values / width);
    if (count && (countsTheRun || (run.rows == 1 && run.beforeWholeRow && !m_labelled))) {
        skipRows(rows, 1);
        m_count = {run.firstLine, run.loneFirst};
        readRun(rows, run.rows - 1);
    } else if (m_labelled && run.rows == 1 && couldBeAnswer(run.loneFirst)) {
        skipRows(rows, 1);
    } else if (m_labelled || (run.beforeWholeRow && run.values % width != 0)) {
        // Among whole rows, a short one is just a bad one.
        for (int row = 0; row < run.rows; ++row)
            readRun(rows, 1);
    } else if (run.values % width == 1 && run.rows > 1 && !run.loneFirst.empty()) {
        // Whether the first or the last is the odd one out changes every case.
        m_findings.addBadRow(run.firstLine,
                             grouped(static_cast<std::int64_t>(run.values)) +
                                 " numbers do not make whole cases, and the first is not their count");
        skipRows(rows, run.rows);
    } else {
        readRun(rows, run.rows);
    }
    return true;
}

void BareRows::finish()
{
    if (m_count && plainInteger(m_count->text) != m_count->cases)
        m_findings.skip(Skipped::WrongCount, m_count->line, m_count->text);
    m_count.reset();
    m_labelled.reset();
}

BareRows::Run BareRows::measure(RecordReader rows) const
{
    const Judge judge = m_findings.convention().judge;
    const std::size_t width = formatOf(judge).order.size();
    Run run;
    RowValues row;
    for (Record record; rows.next(record);) {
        if (record.comment)
            continue;
        if (run.rows > 0 && hasExampleMarker(record))
            break;
        row.read(record, judge);
        // In the middle of a case, a lone word can only be a bad value.
        const bool badValue = row.shape == RowValues::Shape::Words && row.values.size() == 1 &&
                              !record.text.ends_with(':') && (run.rows == 0 || run.values % width != 0);
        if (!badValue &&
            (row.shape != RowValues::Shape::Part || record.text.find('=') != std::string_view::npos)) {
            run.beforeWholeRow = row.shape == RowValues::Shape::Whole;
            break;
        }
        if (run.rows++ == 0) {
            run.firstLine = record.line;
            run.loneFirst = row.values.size() == 1 ? row.values.front() : std::string_view();
        }
        run.values += row.values.size() +
                      static_cast<std::size_t>(std::ranges::count_if(row.values, looksLikeChessName));
        run.words += badValue ? 1 : 0;
    }
    return run;
}

void BareRows::readRun(RecordReader& rows, int rowCount)
{
    const Judge judge = m_findings.convention().judge;
    std::vector<std::string_view> waiting;
    int line = 0;
    RowValues row;
    for (Record record; rowCount > 0 && rows.next(record);) {
        if (record.comment)
            continue;
        --rowCount;
        row.read(record, judge);
        // No row holds the end of one case and the start of the next.
        if (waiting.size() + row.values.size() > formatOf(judge).order.size() && !waiting.empty())
            add(std::exchange(waiting, {}), line);
        line = waiting.empty() ? record.line : line;
        waiting.insert(waiting.end(), row.values.begin(), row.values.end());
        if (waiting.size() >= valuesInCase(waiting, judge)) {
            add(waiting, line);
            waiting.clear();
        }
    }
    if (!waiting.empty())
        add(waiting, line);
}

void BareRows::add(Values values, int line)
{
    if (m_count)
        ++m_count->cases;
    m_findings.addBare(values, line);
}

} // namespace knightfall
