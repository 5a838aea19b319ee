#pragma once

// The values of one case of the classic problem: what people call them, and how they are checked.

#include "core/cases/batch.h"

#include <array>
#include <optional>
#include <string_view>

namespace knightfall {

/// `Start` is a whole square, such as `e4`, in the place of `Row` and `Column`.
enum class CaseField { Side, Moves, Row, Column, Start };

inline constexpr std::array caseFields{CaseField::Side, CaseField::Moves, CaseField::Row, CaseField::Column,
                                       CaseField::Start};

template <typename Value>
struct PerField {
    std::array<Value, caseFields.size()> values{};

    [[nodiscard]] Value& operator[](CaseField field) { return values[static_cast<std::size_t>(field)]; }
    [[nodiscard]] const Value& operator[](CaseField field) const
    {
        return values[static_cast<std::size_t>(field)];
    }
};

/// The text of each field; empty where it is missing.
using FieldTexts = PerField<std::string_view>;

inline constexpr FieldTexts ownNames{{"n", "k", "row", "column", "start"}};

/// What rows and columns are counted from.
enum class Counting { FromZero = 0, FromOne = 1 };

/// The first field that a case needs and `fields` lacks.
[[nodiscard]] std::optional<CaseField> missingField(const FieldTexts& fields);

/// The case that `fields` give. If one is missing or bad, the `InputError` calls it by its name in `names`.
[[nodiscard]] Case caseFrom(const FieldTexts& fields, Counting counting, const FieldTexts& names);

/// What a name stands for. Where two names claim one field, the one of lower rank has it.
struct NameMeaning {
    CaseField field = CaseField::Side;
    int rank = 0;
};

/// Looks a name up among the synonyms. Letter case, punctuation, a remark in brackets and words such as
/// "start" or "number of" make no difference: `num_moves`, `Start row` and `size (n)` are all known.
[[nodiscard]] std::optional<NameMeaning> meaningOf(std::string_view name);

/// Whether `name` is a known name of something else, such as `id` or `expected`.
[[nodiscard]] bool namesSomethingElse(std::string_view name);

/// Whether `text` starts as a number does, whether or not it is a valid one.
[[nodiscard]] bool looksNumeric(std::string_view text);
/// Whether `text` is a letter and a number, as `e4` is.
[[nodiscard]] bool looksLikeChessName(std::string_view text);
/// Whether `text` is written as a field's value is: a chess name, or a number without any unit.
[[nodiscard]] bool looksLikeValue(std::string_view text);

} // namespace knightfall
