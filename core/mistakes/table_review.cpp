#include "core/mistakes/table_review.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace knightfall {
namespace {

/// Tells rounding from error by how the whole table was printed: beside `0.125`, `0.0` cannot mean 0.04.
class PrintedPrecision {
public:
    explicit PrintedPrecision(const SquareTable<TypedNumber>& table)
    {
        for (const TypedNumber& number : table.values()) {
            if (number.value != 0)
                m_finestPlace = std::min(m_finestPlace, number.lastPlace);
            m_mostDigits = std::max(m_mostDigits, number.significantDigits);
        }
    }

    [[nodiscard]] bool agrees(const TypedNumber& number, double expected) const
    {
        const bool hasDecimals = m_finestPlace < 1;
        if (hasDecimals && std::abs(number.value - expected) <= m_finestPlace * 0.5001)
            return true;
        // A whole number is exact, unless it is too long for a double or has an exponent.
        if (number.lastPlace == 1)
            return number.equals(expected);
        // A float's seven digits are often printed as seventeen.
        return number.isRounded(expected, std::clamp(m_mostDigits, 2, 4)) ||
               (number.significantDigits > 6 && std::abs(number.value - expected) <= 1e-5 * expected);
    }

private:
    double m_finestPlace = std::numeric_limits<double>::max();
    int m_mostDigits = 0;
};

/// Every reading of one move, the likeliest first.
std::vector<TableReview> reviewsOfMove(const Case& of, int move, const SquareTable<TypedNumber>& table)
{
    const PrintedPrecision precision(table);
    std::vector<TableReview> reviews;
    const auto add = [&](const TableMeaning& meaning, bool isTransposed) {
        const ChanceTable right = meaning.rightTable(of, move);
        TableReview& review = reviews.emplace_back(TableReview{meaning, move, isTransposed, right});
        for (const Square square : squaresOf(table.side())) {
            review.expected[square] = right[isTransposed ? Square{square.column, square.row} : square];
            if (!precision.agrees(table[square], review.expected[square]))
                review.wrong.push_back(square);
        }
    };
    constexpr std::array units{TableMeaning::Unit::Chances, TableMeaning::Unit::Paths};
    for (const TableMeaning::Unit unit : units) {
        add({.isBackward = false, .unit = unit}, false);
        add({.isBackward = true, .unit = unit}, false);
    }
    // A backward table is its own transpose.
    for (const TableMeaning::Unit unit : units)
        add({.isBackward = false, .unit = unit}, true);
    return reviews;
}

/// How unlike the two tables are, from 0 to 1 for each square.
double distanceOf(const TableReview& review, const SquareTable<TypedNumber>& table)
{
    double distance = 0;
    for (const Square square : review.wrong) {
        const double got = table[square].value;
        distance += std::abs(got - review.expected[square]) / (std::abs(got) + review.expected[square]);
    }
    return distance;
}

} // namespace

TableReview reviewTable(const Case& of, const SquareTable<TypedNumber>& table)
{
    // A table of zeros says nothing of another move. Any other may be a move or two off, or the first.
    std::vector moves{of.moves};
    if (std::ranges::any_of(table.values(), [](TypedNumber each) { return each.value != 0; }))
        moves.insert(moves.end(), {of.moves - 1, of.moves + 1, of.moves - 2, of.moves + 2, 1, 0});
    std::erase_if(moves, [](int move) { return move < 0; });
    for (const int move : moves) {
        const std::vector<TableReview> reviews = reviewsOfMove(of, move, table);
        if (const auto right = std::ranges::find(reviews, std::vector<Square>(), &TableReview::wrong);
            right != reviews.end())
            return *right;
    }
    std::vector<TableReview> own = reviewsOfMove(of, of.moves, table);
    std::erase_if(own, [](const TableReview& review) { return review.isTransposed; });
    return std::ranges::min(own, {}, [&](const TableReview& review) { return distanceOf(review, table); });
}

} // namespace knightfall
