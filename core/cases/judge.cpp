#include "core/cases/judge.h"

#include <algorithm>

namespace knightfall {
namespace {

bool hasChessName(std::span<const std::string_view> values, const Judge& judge)
{
    const auto place =
        static_cast<std::size_t>(std::ranges::find(judge.order, CaseField::Row) - judge.order.begin());
    return place < values.size() && looksLikeChessName(values[place]);
}

} // namespace

std::string Judge::inputFor(const Case& asked) const
{
    const int first = static_cast<int>(counting);
    const PerField<int> values{
        {asked.side, asked.moves, asked.start.row + first, asked.start.column + first}};
    std::string input;
    for (const CaseField field : order)
        input += std::to_string(values[field]) + (field == order.back() ? '\n' : ' ');
    return input;
}

FieldTexts withSideOf(const Judge& judge, FieldTexts fields)
{
    if (fields[CaseField::Side].empty())
        fields[CaseField::Side] = judge.side;
    return fields;
}

std::size_t valuesInCase(std::span<const std::string_view> values, const Judge& judge)
{
    return judge.order.size() - (hasChessName(values, judge) ? 1 : 0);
}

Case caseInOrder(std::span<const std::string_view> values, const CaseConvention& convention)
{
    const Judge& judge = convention.judge;
    const bool chess = hasChessName(values, judge);
    FieldTexts fields = withSideOf(judge, {});
    std::size_t next = 0;
    for (const CaseField field : judge.order) {
        // A chess name stands in the row's place, and is the column too.
        if (next == values.size() || (chess && field == CaseField::Column))
            continue;
        const bool isChessName = chess && field == CaseField::Row;
        fields[isChessName ? CaseField::Start : field] = values[next++];
    }
    return caseFrom(fields, convention.bareCounting, convention.names);
}

} // namespace knightfall
