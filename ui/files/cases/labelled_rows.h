#pragma once

#include "ui/files/cases/findings.h"
#include "ui/files/cases/records.h"

namespace knightfall {

/// Reads values that stand beside their names, in any order, on one row or several:
/// `n = 3, k = 2, row = 0, column = 0`, `"n": 3`, or `n =` above `3`.
class LabelledRows {
public:
    explicit LabelledRows(Findings& findings) : m_findings(findings) {}

    /// Returns false, and does nothing, if the row names no field and is no awaited value.
    bool read(const Record& record);

    /// Whether the last row ended with a name, so that the next is its value.
    [[nodiscard]] bool isAwaiting() const { return m_awaited.has_value(); }

    /// Says that no more values follow. A case that is not whole is reported.
    void finish();

private:
    void take(CaseField field, std::string_view value, const Record& record);
    [[nodiscard]] bool isWhole() const;

    Findings& m_findings;
    CaseFields m_fields;
    int m_taken = 0;
    int m_line = 0;
    /// Whether one of the case's rows says that it counts from 1.
    bool m_fromOne = false;
    std::string_view m_firstRow;
    /// The field whose name ended the last row.
    std::optional<CaseField> m_awaited;
};

} // namespace knightfall
