#pragma once

#include "ui/files/read/case_text.h"

#include <string>
#include <vector>

namespace knightfall {

/// A batch file: its good cases and its bad rows, each in the order of the file.
struct CaseTable {
    struct BadRow {
        int line = 0;
        std::string cause;
    };

    std::vector<Case> cases;
    /// The line of each case.
    std::vector<int> lines;
    std::vector<BadRow> badRows;
};

/// Reads decoded text in any of the forms that the manual lists for `batch`.
/// Throws `InputError` only for a header that leaves the meaning of the columns in doubt.
[[nodiscard]] CaseTable readCaseTable(std::string text, Counting counting);

} // namespace knightfall
