#include "core/cases/reader/number_runs.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace knightfall {
namespace {

using Values = std::span<const std::string_view>;

/// The most columns of labels that may stand before a case.
constexpr std::size_t mostLabels = 12;

template <typename Read>
std::optional<Case> validCase(Read read)
{
    try {
        return read();
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// Ends a refusal by naming the chosen judge, or if that is the default, a judge whose order would fit.
std::string otherJudgeHint(Values values, const CaseConvention& convention)
{
    if (convention.judge != defaultJudge)
        return " (read in " + std::string(convention.judge.title) + "'s order)";
    for (const Judge& judge : judges) {
        if (convention.bareCounting == Counting::FromZero && valuesInCase(values, judge) == values.size() &&
            validCase([&] { return caseInOrder(values, {judge}); }))
            return " (it would fit the order of the judge " + std::string(judge.name) + ')';
    }
    return {};
}

class NumberRun {
public:
    NumberRun(CaseRowReader& rows, const std::optional<CaseHeader>& header, const CaseConvention& convention,
              Findings& findings)
        : m_beforeRun(rows), m_header(header), m_convention(convention), m_findings(findings),
          m_width(header ? header->names.size() : convention.judge.order.size())
    {
        CaseRow row;
        for (CaseRowReader ahead = rows; ahead.next(row) && measure(row);)
            rows = ahead;
    }

    void read()
    {
        if (m_rowCount == 1 && m_statedCount)
            m_findings.skip(m_firstRow.line, m_firstRow.text, "is no case, and is skipped");
        else if (m_wholeRows == 0 && !m_header)
            readAsFlow();
        else
            readByColumn(chooseStart());
    }

private:
    /// Adds the row to the run's counts of rows and values. Returns false if the row is no part of the run.
    bool measure(const CaseRow& row)
    {
        // In the middle of a case, a lone word or decimal can only be a bad value.
        const bool isInCase = m_wholeRows == 0 && m_valueCount % m_width != 0;
        const bool isBadValue = isInCase && row.kind == CaseRow::Kind::Words && row.cells.size() == 1 &&
                                row.named.empty() && row.marker == CaseRow::Marker::None;
        if (row.kind == CaseRow::Kind::Remark && !row.isEnclosed && isInCase)
            refuseText(row.line, inQuotes(row.text) + " is no whole number" + std::string(slipWarning));
        if (row.kind != CaseRow::Kind::Numbers && !isBadValue)
            return row.kind == CaseRow::Kind::Remark;
        if (m_rowCount++ == 0) {
            m_firstRow = row;
            m_statedCount = row.cells.size() == 1 ? readWhole(row.cells.front()) : std::nullopt;
        }
        // A chess name stands for two numbers.
        const std::size_t values =
            row.cells.size() + (!m_header && std::ranges::any_of(row.cells, looksLikeChessName) ? 1 : 0);
        m_valueCount += values;
        if (values >= m_width) {
            ++m_wholeRows;
            m_leastSpare = std::min(m_leastSpare, values - m_width);
            m_mostSpare = std::max(m_mostSpare, values - m_width);
        }
        return true;
    }

    /// Whether `test` holds for every row of numbers. It stops at the first for which it does not.
    template <typename Test>
    bool everyRow(bool withoutCount, Test test)
    {
        CaseRowReader rows = m_beforeRun;
        CaseRow row;
        for (int index = 0; index < m_rowCount && rows.next(row);) {
            if (row.kind != CaseRow::Kind::Remark && (index++ > 0 || !withoutCount) && !test(row))
                return false;
        }
        return true;
    }

    /// As `everyRow()`, but it passes over the count at the top and any lone answer of 0 or 1.
    template <typename Test>
    bool everyCaseRow(Test test)
    {
        return everyRow(m_statedCount.has_value(), [&](const CaseRow& row) {
            const auto lone =
                row.cells.size() == 1 && !m_header ? readWhole(row.cells.front()) : std::nullopt;
            return (lone && *lone >= 0 && *lone <= 1) || test(row);
        });
    }

    /// The case whose first value is at `start`. Throws an `InputError` that names a bad field.
    [[nodiscard]] Case caseAt(Values values, std::size_t start) const
    {
        values = values.subspan(std::min(start, values.size()));
        return m_header ? caseFrom(withSideOf(m_convention.judge, m_header->fieldsIn(values)),
                                   m_header->counting, m_convention.names)
                        : caseInOrder(values, m_convention);
    }

    [[nodiscard]] std::optional<Case> validCaseAt(Values values, std::size_t start) const
    {
        return validCase([&] { return caseAt(values, start); });
    }

    void add(Values values, std::size_t start, int line)
    {
        const Counting counting = m_header ? m_header->counting : m_convention.bareCounting;
        m_findings.addCase({.line = line, .bare = !m_header, .counting = counting}, [&] {
            try {
                return caseAt(values, start);
            } catch (const InputError& error) {
                throw InputError(error.what() + (m_header ? "" : otherJudgeHint(values, m_convention)));
            }
        });
    }

    void readAsFlow()
    {
        std::vector<std::string_view> waiting;
        int line = 0;
        const auto finish = [&] {
            try {
                // One case alone has no neighbours to spoil, and is just a bad row.
                if (m_valueCount > m_width)
                    std::ignore = caseAt(waiting, 0);
            } catch (const InputError& error) {
                refuseText(line,
                           error.what() + otherJudgeHint(waiting, m_convention) + std::string(slipWarning));
            }
            add(waiting, 0, line);
            waiting.clear();
        };
        const bool isCounted = m_valueCount % m_width == 1 && m_statedCount &&
                               std::cmp_equal(*m_statedCount, m_valueCount / m_width);
        everyRow(isCounted, [&](const CaseRow& row) {
            // No row holds the end of one case and the start of the next.
            if (waiting.size() + row.cells.size() > m_width)
                finish();
            if (waiting.empty())
                line = row.line;
            waiting.insert(waiting.end(), row.cells.begin(), row.cells.end());
            if (waiting.size() >= valuesInCase(waiting, m_convention.judge))
                finish();
            return true;
        });
        if (!waiting.empty())
            finish();
    }

    /// How many cells may stand before a case. Under a header, only those that every row has to spare; one
    /// row alone is more likely to have a stray separator.
    [[nodiscard]] std::size_t lastStart() const
    {
        if (!m_header)
            return std::min(m_mostSpare, mostLabels);
        const int fewestRows = m_header->separated ? 2 : 1;
        return m_wholeRows >= fewestRows ? std::min(m_leastSpare, mostLabels) : 0;
    }

    /// Whether each row has one cell before those that the header names, and only that one is in quotes. R
    /// writes its row names so.
    bool hasQuotedLabels()
    {
        return m_header && m_leastSpare == 1 && m_mostSpare == 1 && everyCaseRow([](const CaseRow& row) {
                   return row.text.starts_with('"') && std::ranges::count(row.text, '"') == 2;
               });
    }

    /// The column in which the cases start: the one where all are valid, or else the one where any is.
    std::size_t chooseStart()
    {
        if (hasQuotedLabels())
            return 1;
        if (lastStart() == 0)
            return 0;
        std::vector<std::size_t> allValid;
        std::vector<std::size_t> someValid;
        for (std::size_t start = 0; start <= lastStart(); ++start) {
            if (everyCaseRow([&](const CaseRow& row) { return validCaseAt(row.cells, start).has_value(); }))
                allValid.push_back(start);
        }
        for (std::size_t start = 0; allValid.empty() && start <= lastStart(); ++start) {
            if (!everyCaseRow([&](const CaseRow& row) { return !validCaseAt(row.cells, start); }))
                someValid.push_back(start);
        }
        const std::vector<std::size_t>& starts = allValid.empty() ? someValid : allValid;
        for (std::size_t other = 1; other < starts.size(); ++other) {
            everyCaseRow([&](const CaseRow& row) {
                if (validCaseAt(row.cells, starts.front()) != validCaseAt(row.cells, starts[other]))
                    refuseReadings(row, starts.front(), starts[other]);
                return true;
            });
        }
        return starts.empty() ? 0 : starts.front();
    }

    [[noreturn]] void refuseReadings(const CaseRow& row, std::size_t start, std::size_t other) const
    {
        const auto from = [&](std::size_t first) {
            std::string text;
            for (std::size_t place = first; place < std::min(first + m_width, row.cells.size()); ++place)
                text.append(text.empty() ? "" : " ").append(row.cells[place]);
            return inQuotes(text);
        };
        refuseText(row.line, "the case may be " + from(start) + " or " + from(other) +
                                 "; to tell which, name every column in a header, such as id,n,k,row,column "
                                 "or n,k,row,column,note");
    }

    /// Why a row does not line up with the header or the other rows. `rest` is the cells after its case.
    [[nodiscard]] std::optional<std::string> misfit(const CaseRow& row, std::size_t start, Values rest) const
    {
        if (!m_header && !rest.empty() && isDigits(rest.front()) && m_leastSpare <= start)
            return "it has more numbers than other rows; write a number without a separator in it";
        const bool isTooLong =
            row.cells.size() > m_width + std::max(lastStart(), start) && row.separator != ' ';
        if (!m_header || !(isTooLong || (row.cells.size() < m_width && !m_header->separated)))
            return std::nullopt;
        return std::to_string(row.cells.size()) + " fields, but the header has " + std::to_string(m_width) +
               (isTooLong ? "; put text with a separator in quotes" : "");
    }

    void readByColumn(std::size_t start)
    {
        std::int64_t cases = 0;
        everyCaseRow([&](const CaseRow& row) {
            ++cases;
            const Values labels = Values(row.cells).first(std::min(start, row.cells.size()));
            Values rest = Values(row.cells).subspan(labels.size());
            rest = rest.subspan(
                std::min(m_header ? m_width : valuesInCase(rest, m_convention.judge), rest.size()));
            if (const auto cause = misfit(row, start, rest)) {
                m_findings.addBadRow(row.line, *cause);
                return true;
            }
            if (const auto label = std::ranges::find_if_not(labels, &std::string_view::empty);
                label != labels.end())
                m_findings.skip(row.line, *label, "is taken for a row label");
            // A number with a point is an answer, and needs no warning.
            if (const auto extra = std::ranges::find_if(rest, isDigits); extra != rest.end())
                m_findings.skip(row.line, *extra, "follows the case, and is ignored");
            add(row.cells, start, row.line);
            return true;
        });
        if (m_statedCount && *m_statedCount != cases)
            m_findings.skip(m_firstRow.line, m_firstRow.text,
                            "is taken for the number of cases, but another number of them follows");
    }

    CaseRowReader m_beforeRun;
    const std::optional<CaseHeader>& m_header;
    const CaseConvention& m_convention;
    Findings& m_findings;
    /// How many cells the header has, or without a header, one case.
    std::size_t m_width;

    CaseRow m_firstRow;
    /// A number that stands alone in the first row, and so may be the number of cases.
    std::optional<std::int64_t> m_statedCount;
    int m_rowCount = 0;
    std::size_t m_valueCount = 0;
    /// The rows that are long enough for a case, and how many cells they have to spare.
    int m_wholeRows = 0;
    std::size_t m_leastSpare = SIZE_MAX;
    std::size_t m_mostSpare = 0;
};

} // namespace

void readNumberRun(CaseRowReader& rows, const std::optional<CaseHeader>& header,
                   const CaseConvention& convention, Findings& findings)
{
    NumberRun(rows, header, convention, findings).read();
}

} // namespace knightfall
