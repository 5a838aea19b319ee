#pragma once

// One case of the classic problem, as people write it.

#include "core/analysis/batch.h"

#include <array>
#include <optional>
#include <string_view>

namespace knightfall {

/// The texts of n, k, row and column.
using CaseFields = std::array<std::string_view, 4>;
inline constexpr CaseFields caseFieldNames{"n", "k", "row", "column"};

/// What rows and columns are counted from.
enum class Counting { FromZero = 0, FromOne = 1 };

/// Which of the four fields `name` stands for, in any letter case: `size` is n, `moves` is k, and so on.
[[nodiscard]] std::optional<std::size_t> caseFieldNamed(std::string_view name);

/// A valid case. Throws an `InputError` that names the field.
[[nodiscard]] Case caseFrom(const CaseFields& fields, Counting counting = Counting::FromZero);

/// The fields of `n = 3, k = 2, row = 0, column = 0`, in any order and with anything before or after them.
/// Empty if fewer than two are named. Throws `InputError` if one is missing or stands twice.
[[nodiscard]] std::optional<CaseFields> labelledFields(std::string_view text);

/// Whether `text` starts as a number does, whether or not it is a valid one.
[[nodiscard]] bool looksNumeric(std::string_view text);

/// The case in pasted text: the labelled form, or four numbers on one line or four.
/// Empty if the text is neither. Throws `InputError` if it is one, but its numbers are wrong.
[[nodiscard]] std::optional<Case> pastedCase(std::string_view text);

/// `text` with the no-break spaces and minus signs of web pages and spreadsheets made plain.
[[nodiscard]] std::string plainSpelling(std::string text);

} // namespace knightfall
