#include "core/cases/judge.h"

#include <algorithm>

namespace knightfall {
namespace {

constexpr std::array movesSecond{CaseField::Side, CaseField::Moves, CaseField::Row, CaseField::Column};
constexpr std::array movesLast{CaseField::Side, CaseField::Row, CaseField::Column, CaseField::Moves};

bool hasChessName(std::span<const std::string_view> values, const JudgeFormat& format)
{
    const auto place =
        static_cast<std::size_t>(std::ranges::find(format.order, CaseField::Row) - format.order.begin());
    return place < values.size() && looksLikeChessName(values[place]);
}

} // namespace

const JudgeFormat& formatOf(Judge judge)
{
    static const std::array<JudgeFormat, judgeNames.size()> formats{{
        {"LeetCode", "n k row column", movesSecond, Counting::FromZero, "", "knightProbability"},
        {"Baekjoon", "N x y K", movesLast, Counting::FromOne},
        {"GeeksforGeeks", "N x y K", movesLast, Counting::FromZero, "", "findProb"},
        {"TopCoder", "x y k", std::span(movesLast).subspan(1), Counting::FromOne, "8", "probAfterNSteps"},
    }};
    return formats.at(static_cast<std::size_t>(judge));
}

FieldTexts withSideOf(Judge judge, FieldTexts fields)
{
    if (fields[CaseField::Side].empty())
        fields[CaseField::Side] = formatOf(judge).side;
    return fields;
}

std::size_t valuesInCase(std::span<const std::string_view> values, Judge judge)
{
    const JudgeFormat& format = formatOf(judge);
    return format.order.size() - (hasChessName(values, format) ? 1 : 0);
}

Case caseInOrder(std::span<const std::string_view> values, const CaseConvention& convention)
{
    const JudgeFormat& format = formatOf(convention.judge);
    const bool chess = hasChessName(values, format);
    FieldTexts fields = withSideOf(convention.judge, {});
    std::size_t next = 0;
    for (const CaseField field : format.order) {
        if (next < values.size() && !(chess && field == CaseField::Column))
            fields[chess && field == CaseField::Row ? CaseField::Start : field] = values[next++];
    }
    return caseFrom(fields, convention.bareCounting, convention.names);
}

} // namespace knightfall
