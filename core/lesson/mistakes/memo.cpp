#include "core/lesson/mistakes/suspects.h"

#include <algorithm>
#include <cmath>

namespace knightfall {
namespace {

struct RecursionStyle {
    enum class BaseCase { BeforeMemo, AfterMemo, StoredInMemo };

    BaseCase baseCase = BaseCase::BeforeMemo;
    /// Otherwise each call divides by 8.
    bool countsPaths = false;
    /// The memo keeps whichever value comes first, so the order of the moves matters.
    std::array<Jump, 8> order = knightJumps;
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
        if (left == 0)
            return m_style.baseCase == RecursionStyle::BaseCase::StoredInMemo ? m_memo[square] = 1 : 1;
        double sum = 0;
        for (const Jump jump : m_style.order)
            sum += call(square + jump, left - 1);
        return m_memo[square] = m_style.countsPaths ? sum : sum / 8;
    }

private:
    static constexpr double unknown = -1;

    const RecursionStyle& m_style;
    ChanceTable m_memo;
};

double withForgetfulMemo(const Case& of, const RecursionStyle& style)
{
    const double value = ForgetfulRecursion(of.side, style).call(of.start, of.moves);
    return style.countsPaths ? std::ldexp(value, -3 * of.moves) : value;
}

} // namespace

std::vector<Suspect> memoSuspects(const Evidence& evidence)
{
    // This mistake shows early. Trying all 40,320 orders on a large case would take long, and find nothing.
    if (evidence.smallestWrong().moves > 4 || evidence.smallestWrong().side > 8)
        return {};
    using enum RecursionStyle::BaseCase;
    RecursionStyle style;
    const MistakeModel tryStyle = [&style](const Case& of) { return withForgetfulMemo(of, style); };
    for (const auto baseCase : {BeforeMemo, AfterMemo, StoredInMemo}) {
        for (const bool countsPaths : {false, true}) {
            style = {baseCase, countsPaths};
            do {
                if (evidence.bearsOut(tryStyle))
                    return {{{Mistake::MemoWithoutMoves},
                             [style](const Case& of) { return withForgetfulMemo(of, style); }}};
            } while (std::ranges::next_permutation(style.order).found);
        }
    }
    return {};
}

} // namespace knightfall
