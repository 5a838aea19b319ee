#pragma once

// The values of one case of the classic problem: what people call them, and how they are checked.

#include "core/analysis/batch.h"

#include <array>
#include <optional>
#include <string_view>

namespace knightfall {

/// `Start` is a whole square, such as `e4`, in the place of `Row` and `Column`.
enum class CaseField { Side, Moves, Row, Column, Start };

/// The text of each field; empty where it is missing.
class CaseFields {
public:
    [[nodiscard]] std::string_view& operator[](CaseField field)
    {
        return m_texts[static_cast<std::size_t>(field)];
    }
    [[nodiscard]] std::string_view operator[](CaseField field) const
    {
        return m_texts[static_cast<std::size_t>(field)];
    }

private:
    std::array<std::string_view, 5> m_texts;
};

/// What rows and columns are counted from.
enum class Counting { FromZero = 0, FromOne = 1 };

/// A valid case. Throws an `InputError` that names the field.
[[nodiscard]] Case caseFrom(const CaseFields& fields, Counting counting);

/// `n`, `k`, `row`, `column` or `start`.
[[nodiscard]] std::string_view ownName(CaseField field);

/// What a name stands for. Where two names claim one field, the one of lower rank has it.
struct NameMeaning {
    CaseField field = CaseField::Side;
    int rank = 0;
};

/// Looks a name up among the synonyms. Letter case, punctuation, a remark in brackets and words such as
/// "start" or "number of" make no difference: `num_moves`, `Start row` and `size (n)` are all known.
[[nodiscard]] std::optional<NameMeaning> meaningOf(std::string_view name);

/// Whether a name is that of something known to be no part of a case, such as `id` or `expected`.
[[nodiscard]] bool namesSomethingElse(std::string_view name);

/// Whether a row has words such as "1-based".
[[nodiscard]] bool saysFromOne(std::string_view row);

/// For a message: some names that work.
[[nodiscard]] std::string knownNames();

/// Whether `text` starts as a number does, whether or not it is a valid one.
[[nodiscard]] bool looksNumeric(std::string_view text);
/// Whether it is a letter and a number, as `e4` is.
[[nodiscard]] bool looksLikeChessName(std::string_view text);

[[nodiscard]] inline bool looksLikeValue(std::string_view text)
{
    return looksNumeric(text) || looksLikeChessName(text);
}

/// Whether `text` could be the answer to `found`, written after it: a number between 0 and 1, or whichever
/// of 0 and 1 is right.
[[nodiscard]] bool couldBeAnswer(std::string_view text, const std::optional<Case>& found = {});

} // namespace knightfall
