#pragma once

// Cases whose numbers have no names, and so stand in a judge's order.

#include "ui/files/cases/findings.h"
#include "ui/files/cases/row_values.h"

namespace knightfall {

/// Whether a table's rows have a label, such as an id, that its header does not name. `rows` stands at the
/// first row, and `caseWithout(n)` is the case that a row gives without its first n fields, if that is valid.
/// `width` is the number of fields that are accounted for. With `mustCountUp`, numbers serve as labels only
/// if each is one more than the last.
[[nodiscard]] bool
startsWithRowLabels(RecordReader rows, std::size_t width, bool mustCountUp,
                    const std::function<std::optional<Case>(const Record&, std::size_t)>& caseWithout);

/// Reads bare numbers: a case or more to a row, or a case over several rows, perhaps after a count.
class BareRows {
public:
    explicit BareRows(Findings& findings) : m_findings(findings) {}

    /// Reads the case or cases of one row that has enough values. `from` stands at that row.
    void readWhole(const Record& record, const RowValues& row, const RecordReader& from);

    /// Reads the run of short rows that `rows` stands at, and leaves it after them. The run may also start
    /// with a lone word, as a bad value. Returns false, and reads nothing, if that word is better taken as
    /// words.
    bool readParts(RecordReader& rows);

    /// Says that the rows of numbers have ended, for now.
    void finish();

private:
    struct Run;
    struct Count {
        int line = 0;
        std::string_view text;
        int cases = 0;
    };

    [[nodiscard]] Run measure(RecordReader rows) const;
    void readRun(RecordReader& rows, int rowCount);
    void add(std::span<const std::string_view> values, int line);

    Findings& m_findings;
    /// Decided at the first whole row, for all that follow it.
    std::optional<bool> m_labelled;
    std::optional<Count> m_count;
};

} // namespace knightfall
