#pragma once

// Tables whose header names their columns.

#include "ui/files/cases/findings.h"
#include "ui/files/cases/records.h"

namespace knightfall {

/// How many of n, k, row and column the row names as a header would. A header with all four is whole.
[[nodiscard]] int countNamedFields(const Record& record, Judge judge);

/// Reads the rows under one header.
class TableRows {
public:
    /// `rows` stands after the header. Throws `InputError`, with names that work, if the header leaves the
    /// meaning of the columns in doubt.
    TableRows(Findings& findings, const Record& header, const RecordReader& rows);

    void read(const Record& record);

private:
    [[nodiscard]] CaseFields fieldsOf(const Record& record, std::size_t skipped) const;

    Findings& m_findings;
    std::map<CaseField, std::size_t> m_places;
    std::size_t m_width = 0;
    Counting m_counting;
    /// Whether each row starts with a label that the header has no name for, as pandas prints it.
    bool m_labelled = false;
    /// Whether the header has a `#` there, so that nothing is guessed.
    bool m_numbered = false;
};

} // namespace knightfall
