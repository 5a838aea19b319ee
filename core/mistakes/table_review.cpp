#include "core/mistakes/table_review.h"

#include "core/cases/classic.h"

#include <cmath>
#include <limits>

namespace knightfall {
namespace {

/// Tells rounding from error by how the whole table was printed: beside `0.125`, `0.0` cannot mean 0.04.
class Precision {
public:
    explicit Precision(const SquareTable<TypedNumber>& table)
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

/// Every reading of one move, given the counts of paths in both directions.
std::vector<TableReview> reviewsOfMove(int move, const ChanceTable& forward, const ChanceTable& backward,
                                       const SquareTable<TypedNumber>& table)
{
    const Precision precision(table);
    std::vector<TableReview> reviews;
    const auto add = [&](const TableReading& reading) {
        TableReview& review = reviews.emplace_back(TableReview{reading, ChanceTable(table.side())});
        for (const Square square : squaresOf(table.side())) {
            const Square read = reading.transposed ? Square{square.column, square.row} : square;
            const double paths = (reading.backward ? backward : forward)[read];
            review.expected[square] = reading.countsPaths ? paths : std::ldexp(paths, -3 * move);
            if (!precision.agrees(table[square], review.expected[square]))
                review.wrong.push_back(square);
        }
    };
    for (const bool countsPaths : {false, true}) {
        add({false, countsPaths, false, move});
        add({true, countsPaths, false, move});
    }
    // A backward table is its own transpose.
    for (const bool countsPaths : {false, true})
        add({false, countsPaths, true, move});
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
    ChanceTable forward(of.side);
    forward[of.start] = 1;
    ChanceTable backward(of.side, 1);
    std::vector<TableReview> own;
    std::optional<TableReview> right;
    const bool isEmpty =
        std::ranges::all_of(table.values(), [](TypedNumber each) { return each.value == 0; });
    for (int move = 0; move <= CaseLimits().mostMoves + 1; ++move) {
        const std::vector<TableReview> reviews = reviewsOfMove(move, forward, backward, table);
        const auto found = std::ranges::find(reviews, std::vector<Square>(), &TableReview::wrong);
        const bool isNearer = !right || std::abs(move - of.moves) < std::abs(right->reading.move - of.moves);
        // A table of zeros says nothing of another move.
        if (found != reviews.end() && isNearer && (move == of.moves || !isEmpty))
            right = *found;
        if (move == of.moves)
            own = reviews;
        forward = summedAround(forward, 1);
        backward = summedAround(backward, 1);
    }
    if (right)
        return *right;
    std::erase_if(own, [](const TableReview& review) { return review.reading.transposed; });
    return std::ranges::min(own, {}, [&](const TableReview& review) { return distanceOf(review, table); });
}

} // namespace knightfall
