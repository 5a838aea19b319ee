#pragma once

// The one reader of classic cases, for `batch`, for Ctrl+V and for dropped text. It works in steps:
//
// 1. `CaseText` makes the spelling plain, and `RecordReader` splits it into rows and fields.
// 2. `readCases()` tells each row's kind: a header, a remark, named values, or bare numbers.
// 3. `TableRows`, `LabelledRows` or `BareRows` gathers a case's fields. Names are looked up in one table of
//    synonyms, and always decide the order; bare numbers stand in a judge's order.
// 4. `Findings` checks each case, and words what was refused or skipped.

#include "ui/files/cases/findings.h"

namespace knightfall {

/// Decoded text, made ready for reading without a copy: the no-break spaces and minus signs of web pages
/// become plain ones, and a list of lists is broken into rows.
class CaseText {
public:
    explicit CaseText(std::string decoded);

    [[nodiscard]] std::string_view view() const { return m_text; }

private:
    std::string m_text;
};

/// Tells `listener` of every case and bad row, and returns the warnings. It needs little memory of its own.
/// Throws `InputError` only for a header that cannot be understood, or a row of several megabytes.
std::vector<std::string> readCases(const CaseText& text, const CaseConvention& convention,
                                   const CaseListener& listener, const Progress& progress = {});

/// All that a short text holds.
struct CaseList {
    std::vector<FoundCase> cases;
    /// Each starts with its line.
    std::vector<std::string> badRows;
    std::vector<std::string> warnings;
};

[[nodiscard]] CaseList listCases(const CaseText& text, const CaseConvention& convention);

} // namespace knightfall
