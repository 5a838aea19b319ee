#include "core/mistakes/suspects/suspects.h"

#include <algorithm>
#include <cmath>

namespace knightfall {
namespace {

struct RecursionStyle {
    enum class BaseCase { BeforeMemo, AfterMemo, StoredInMemo };

    BaseCase baseCase = BaseCase::BeforeMemo;
    /// Whether it divides once, at the end. Otherwise each call divides by 8.
    bool countsPaths = false;
    /// The memo keeps whichever value comes first, so the order of the moves matters.
    std::array<Offset, 8> order = knightJumps;
};

/// A recursion whose memo is keyed by the square alone.
class ForgetfulRecursion {
public:
    ForgetfulRecursion(int side, const RecursionStyle& style) : m_style(style), m_memo(side, unknown) {}

    double call(Square square, int left)
    {
        if (!m_memo.contains(square))
            return 0;
        if (left == 0 && m_style.baseCase == RecursionStyle::BaseCase::BeforeMemo)
            return 1;
        if (m_memo[square] != unknown)
            return m_memo[square];
        if (left == 0 && m_style.baseCase == RecursionStyle::BaseCase::StoredInMemo)
            m_memo[square] = 1;
        if (left == 0)
            return 1;
        double sum = 0;
        for (const Offset jump : m_style.order)
            sum += call(square + jump, left - 1);
        m_memo[square] = m_style.countsPaths ? sum : sum / 8;
        return m_memo[square];
    }

private:
    static constexpr double unknown = -1;

    const RecursionStyle& m_style;
    ChanceTable m_memo;
};

Suspect suspectOf(const RecursionStyle& style)
{
    return {{Mistake::MemoWithoutMoves}, [style](const Case& of) {
                const double value = ForgetfulRecursion(of.side, style).call(of.start, of.moves);
                return style.countsPaths ? std::ldexp(value, -3 * of.moves) : value;
            }};
}

/// The orders that people write the jumps in: sorted or clockwise, perhaps reversed or transposed.
std::vector<std::array<Offset, 8>> usualOrders()
{
    std::vector orders{knightJumps};
    std::array<Offset, 8> clock{{{-2, 1}, {-1, 2}, {1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}}};
    for (std::size_t turn = 0; turn < clock.size(); ++turn) {
        std::rotate(clock.begin(), clock.begin() + 1, clock.end());
        orders.push_back(clock);
    }
    for (std::array order : std::vector(orders)) {
        for (int change = 0; change < 3; ++change) {
            if (change == 1)
                std::ranges::for_each(order, [](Offset& jump) { std::swap(jump.rows, jump.columns); });
            else
                std::ranges::reverse(order);
            orders.push_back(order);
        }
    }
    return orders;
}

} // namespace

std::vector<Suspect> likelyMemoSuspects(const Case& asked)
{
    using enum RecursionStyle::BaseCase;
    std::vector orders = usualOrders();
    // The smallest boards have so few results that every order can be tried without a match by chance.
    for (std::array order = knightJumps; asked.side <= 3 && std::ranges::next_permutation(order).found;)
        orders.push_back(order);
    std::vector<Suspect> suspects;
    for (const auto baseCase : {BeforeMemo, AfterMemo, StoredInMemo}) {
        for (const bool countsPaths : {false, true}) {
            for (const std::array<Offset, 8>& order : orders)
                suspects.push_back(suspectOf({baseCase, countsPaths, order}));
        }
    }
    return suspects;
}

std::vector<Suspect> memoSuspects(const Evidence& evidence)
{
    // This mistake shows early. Trying all 40,320 orders on a large case would take long, and find nothing.
    if (evidence.smallestWrong().moves > 4 || evidence.smallestWrong().side > 8 || !evidence.isRightUpTo(1))
        return {};
    using enum RecursionStyle::BaseCase;
    for (const auto baseCase : {BeforeMemo, AfterMemo, StoredInMemo}) {
        for (const bool countsPaths : {false, true}) {
            RecursionStyle style{baseCase, countsPaths};
            do {
                if (const Suspect suspect = suspectOf(style); evidence.isExplainedBy(suspect.model))
                    return {suspect};
            } while (std::ranges::next_permutation(style.order).found);
        }
    }
    return {};
}

} // namespace knightfall
