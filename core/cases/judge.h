#pragma once

// The online judges that set the classic problem. A new one is one row in `judges`.

#include "core/cases/case_fields.h"
#include "core/scenario/notation.h"

#include <algorithm>

namespace knightfall {

struct Judge {
    /// The judge's name in options and settings.
    std::string_view name;
    std::string_view title;
    /// The order of a case's numbers: as the judge's own statement spells it, and as fields.
    std::string_view spelled;
    std::span<const CaseField> order;
    Counting counting = Counting::FromZero;
    /// The board's side, where it is always the same and so is not written.
    std::string_view side{};
    /// A solution that was written for this judge is tried only on cases within these.
    CaseLimits limits{};
    /// The function that a solution must define. Empty if the judge takes whole programs.
    std::string_view function{};
    /// Whether programs for this judge read the number of cases first.
    bool countsCases = false;

    /// One case's numbers, as a line.
    [[nodiscard]] std::string inputFor(const Case& asked) const;

    friend bool operator==(const Judge& a, const Judge& b) { return a.name == b.name; }
};

inline constexpr std::array movesSecond{CaseField::Side, CaseField::Moves, CaseField::Row, CaseField::Column};
inline constexpr std::array movesLast{CaseField::Side, CaseField::Row, CaseField::Column, CaseField::Moves};

inline constexpr auto judges = std::to_array<Judge>({
    {.name = "leetcode",
     .title = "LeetCode",
     .spelled = "n k row column",
     .order = movesSecond,
     .function = "knightProbability"},
    {.name = "baekjoon",
     .title = "Baekjoon",
     .spelled = "N x y K",
     .order = movesLast,
     .counting = Counting::FromOne,
     .limits = {.mostSide = 50, .mostMoves = 50}},
    {.name = "gfg",
     .title = "GeeksforGeeks",
     .spelled = "N x y K",
     .order = movesLast,
     .limits = {.mostSide = 100, .hasMovesWithinSide = true},
     .function = "findProb",
     .countsCases = true},
    {.name = "topcoder",
     .title = "TopCoder",
     .spelled = "x y k",
     .order = std::span(movesLast).subspan(1),
     .counting = Counting::FromOne,
     .side = "8",
     .limits = {.leastSide = 8, .mostSide = 8},
     .function = "probAfterNSteps"},
});

inline constexpr Judge defaultJudge = judges.front();

inline constexpr auto judgeNames = [] {
    std::array<Named<Judge>, judges.size()> names{};
    std::ranges::transform(judges, names.begin(), [](const Judge& judge) {
        return Named<Judge>{judge.name, judge};
    });
    return names;
}();

struct CaseConvention {
    /// Gives the order of numbers that have no names.
    Judge judge = defaultJudge;
    /// What rows and columns count from where numbers have no names, and where they have names.
    Counting bareCounting = judge.counting;
    Counting namedCounting = bareCounting;
    /// What messages call the fields.
    FieldTexts names = ownNames;
};

/// `fields`, with the judge's board side if they have none.
[[nodiscard]] FieldTexts withSideOf(const Judge& judge, FieldTexts fields);

/// How many of `values` make a case in the judge's order: one fewer if the square is a chess name.
[[nodiscard]] std::size_t valuesInCase(std::span<const std::string_view> values, const Judge& judge);

/// The case that `values` begin with. Throws an `InputError` that names the field.
[[nodiscard]] Case caseInOrder(std::span<const std::string_view> values, const CaseConvention& convention);

} // namespace knightfall
