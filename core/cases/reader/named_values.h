#pragma once

// Names: beside their values, or above them in a header.

#include "core/cases/judge.h"

namespace knightfall {

struct NamedValue {
    std::string_view name;
    /// Empty if the name is that of no field.
    std::optional<CaseField> field;
    std::string_view value;
};

/// The pairs in `n = 3, k = 2`, `"n": 3`, `n, k = 3, 2` or `n 3 k 2`. Arithmetic such as `2 * 5` is taken
/// whole, so that it is refused later. The last value is empty if the text ends with `=` or `:`.
[[nodiscard]] std::vector<NamedValue> namedValuesIn(std::string_view text);

/// The names of a table's columns.
struct CaseHeader {
    explicit CaseHeader(std::vector<std::string_view> columnNames);

    /// Joins the words of each name, as in `Start row`. In a sentence, it takes only the names that stand
    /// together and name the most fields.
    [[nodiscard]] static CaseHeader fromWords(std::string_view text);

    /// A field that a case needs, and that no column has.
    [[nodiscard]] std::optional<CaseField> missing(const Judge& judge) const;
    [[nodiscard]] std::ptrdiff_t fieldsNamed() const;
    /// The fields in the cells of a row below this header.
    [[nodiscard]] FieldTexts fieldsIn(std::span<const std::string_view> cells) const;

    std::vector<std::string_view> names;
    /// For each field, the columns whose names have the best claim to it.
    PerField<std::vector<std::size_t>> columns;
    /// Whether a separator keeps each cell in its column, so that cells at the end may be left out.
    bool separated = false;
    Counting counting = Counting::FromZero;
};

/// Whether `text` has a word such as "the" or "cases", which titles have and the names of columns do not.
[[nodiscard]] bool isSentence(std::string_view text);

} // namespace knightfall
