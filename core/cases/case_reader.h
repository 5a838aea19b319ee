#pragma once

// The one reader of classic cases, for `batch`, for Ctrl+V and for dropped text.
//
// 1. The text is cut into rows, and each is numbers, a call, named values, a header or mere words (`rows.h`).
// 2. Names decide the order of values, beside them or in a header above them; without names, a judge does.
// 3. A run of rows of numbers has a few plain readings, and all are tried (`number_runs.h`).
// 4. If exactly one gives valid cases it is taken, and if several do, the text is refused.
// 5. Whatever is left out and might have been data gets a warning (`findings.h`).

#include "core/cases/reader/findings.h"

namespace knightfall {

/// Text that is ready for reading: a list of lists is broken into rows, without a copy.
class CaseText {
public:
    /// `plain` has `\n` line ends, and no look-alikes of ASCII: see `withPlainSpelling()`.
    explicit CaseText(std::string plain);

    [[nodiscard]] std::string_view view() const { return m_text; }

private:
    std::string m_text;
};

/// Tells `listener` of every case and bad row, and returns the warnings. It needs little memory of its own.
/// Throws `InputError` if the text can be read in several ways, or has a row of several megabytes.
std::vector<std::string> readCases(const CaseText& text, const CaseConvention& convention,
                                   const CaseListener& listener, const Progress& progress = {});

/// All that `readCases()` finds, kept in memory, and so meant for a short text.
struct CaseList {
    std::vector<FoundCase> cases;
    /// A message for each bad row, which starts with the number of its line.
    std::vector<std::string> badRows;
    std::vector<std::string> warnings;
};

[[nodiscard]] CaseList listCases(const CaseText& text, const CaseConvention& convention);

} // namespace knightfall
