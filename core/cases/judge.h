#pragma once

#include "core/cases/case_fields.h"
#include "core/scenario/notation.h"

namespace knightfall {

/// The online judges that set this problem. Each writes a case's numbers in an order of its own.
enum class Judge { LeetCode, Baekjoon, GeeksForGeeks, TopCoder };

inline constexpr std::array<Named<Judge>, 4> judgeNames{{{"leetcode", Judge::LeetCode},
                                                         {"baekjoon", Judge::Baekjoon},
                                                         {"gfg", Judge::GeeksForGeeks},
                                                         {"topcoder", Judge::TopCoder}}};

struct JudgeFormat {
    std::string_view title;
    /// The order as the judge's own statement writes it.
    std::string_view spelled;
    std::span<const CaseField> order;
    Counting counting = Counting::FromZero;
    /// The board's side, where it is always the same and so is not written.
    std::string_view side{};
    /// What its solutions call their function, where it has one.
    std::string_view function{};
};

[[nodiscard]] const JudgeFormat& formatOf(Judge judge);

/// How to read cases.
struct CaseConvention {
    /// Gives the order of numbers that have no names.
    Judge judge = Judge::LeetCode;
    Counting bareCounting = formatOf(judge).counting;
    Counting namedCounting = bareCounting;
    /// What messages call the fields.
    FieldTexts names = ownNames;
};

/// `fields`, with the board's side where they have none and the judge's is always the same.
[[nodiscard]] FieldTexts withSideOf(Judge judge, FieldTexts fields);

/// How many of `values` make a case in the judge's order: one fewer if the square is a chess name.
[[nodiscard]] std::size_t valuesInCase(std::span<const std::string_view> values, Judge judge);

/// The case that `values` begin with. Throws an `InputError` that names the field.
[[nodiscard]] Case caseInOrder(std::span<const std::string_view> values, const CaseConvention& convention);

} // namespace knightfall
