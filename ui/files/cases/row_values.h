#pragma once

// A row without a header, rid of what surrounds its values.

#include "ui/files/cases/judge.h"
#include "ui/files/cases/records.h"

namespace knightfall {

/// Splits at blanks, punctuation, quotes and brackets, and leaves no empty words.
void splitLoosely(std::string_view text, std::vector<std::string_view>& words);

/// Whether a row starts with a word such as "Total".
[[nodiscard]] bool isTotalsRow(const Record& record);

struct RowValues {
    enum class Shape {
        Words, ///< A title, or a sentence.
        Part,  ///< Too few values for a case.
        Whole, ///< Enough for a case, and perhaps more.
    };

    Shape shape = Shape::Words;
    std::vector<std::string_view> values{};
    /// Whether they stood in the columns of a table, and not in running text or brackets.
    bool inColumns = false;
    /// The judge whose own function they are passed to, as with `findProb(8, 0, 0, 3)`.
    std::optional<Judge> calledJudge{};

    /// Takes the values of `record` from within any call, brackets, list mark or label: from
    /// `Case 1: f(3, 2, 0, 0)` as from `3,2,0,0`. It reuses its memory.
    void read(const Record& record, Judge judge);
};

} // namespace knightfall
