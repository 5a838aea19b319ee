// A memo whose key writes the row and the column one after the other, so that (1, 10) and (11, 0) are both
// "110".

#include "core/mistakes/suspects/suspects.h"

#include <algorithm>

namespace knightfall {
namespace {

/// With more moves, their number has two digits too, and the order of the key's parts would matter.
constexpr int mostGluedMoves = 9;
constexpr int leastGluedSide = 12;

class GluedRecursion {
public:
    GluedRecursion(const Case& of, const std::array<Offset, 8>& order)
        : m_board{of.side, of.side}, m_order(order),
          m_memo(static_cast<std::size_t>(of.moves + 1), ChanceTable(of.side, unknown))
    {
    }

    double call(Square square, int left)
    {
        if (!m_board.contains(square))
            return 0;
        if (left == 0)
            return 1;
        double& stored = m_memo[static_cast<std::size_t>(left)][entryOf(square)];
        if (stored == unknown) {
            double sum = 0;
            for (const Offset jump : m_order)
                sum += call(square + jump, left - 1);
            stored = sum / 8;
        }
        return stored;
    }

private:
    static constexpr double unknown = -1;

    /// Where the memo keeps `square`. Two squares with one key share the entry of the one in the later row.
    [[nodiscard]] Square entryOf(Square square) const
    {
        const Square twin{10 * square.row + square.column / 10, square.column % 10};
        return square.row > 0 && square.column >= 10 && m_board.contains(twin) ? twin : square;
    }

    Board m_board;
    const std::array<Offset, 8>& m_order;
    std::vector<ChanceTable> m_memo;
};

} // namespace

std::vector<Suspect> gluedKeySuspects(const Evidence& evidence)
{
    const Case& smallest = evidence.smallestWrong();
    if (smallest.side < leastGluedSide || smallest.moves > mostGluedMoves)
        return {};
    // The memo keeps whichever value comes first, so the order of the moves matters.
    std::array order = knightJumps;
    do {
        const MistakeModel model = [order](const Case& of) -> std::optional<double> {
            if (of.moves > mostGluedMoves)
                return std::nullopt;
            return GluedRecursion(of, order).call(of.start, of.moves);
        };
        if (evidence.isExplainedBy(model))
            return {{{Mistake::GluedKey}, model}};
    } while (std::ranges::next_permutation(order).found);
    return {};
}

} // namespace knightfall
