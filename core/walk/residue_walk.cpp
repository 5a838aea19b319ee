#include "core/walk/residue_walk.h"

#include "core/numbers/big_numbers.h"

#include <algorithm>

namespace knightfall {

ResidueWalk::ResidueWalk(const Rules& rules, Region region, std::int64_t modulus)
    : m_modulus(static_cast<std::uint64_t>(modulus)), m_now(region.squares()), m_next(region.squares())
{
    std::vector<Rules::Landing> landings;
    forEachSquare(region, [&](Square square) {
        if (rules.fate(square) == Fate::Continues)
            rules.destinations(square, landings);
        else
            landings = {{square}};
        for (const Rules::Landing& landing : landings) {
            if (region.contains(landing.square))
                m_destinations.push_back(static_cast<Index>(region.index(landing.square)));
        }
        m_ends.push_back(m_destinations.size());
    });
}

void ResidueWalk::setCounts(std::span<const mpz_class> counts)
{
    const mpz_class modulus = toInteger(static_cast<std::int64_t>(m_modulus));
    std::ranges::transform(counts, m_now.begin(), [&](const mpz_class& count) {
        return static_cast<std::uint64_t>(toInt64(count % modulus));
    });
}

std::vector<mpz_class> ResidueWalk::counts() const
{
    std::vector<mpz_class> counts(m_now.size());
    std::ranges::transform(m_now, counts.begin(), [](std::uint64_t residue) {
        return toInteger(static_cast<std::int64_t>(residue));
    });
    return counts;
}

void ResidueWalk::step()
{
    const std::uint64_t modulus = m_modulus;
    std::ranges::fill(m_next, 0);
    for (std::size_t from = 0, begin = 0; from < m_now.size(); begin = m_ends[from++]) {
        const std::uint64_t residue = m_now[from];
        if (residue == 0)
            continue;
        for (const Index to : std::span(m_destinations).subspan(begin, m_ends[from] - begin)) {
            // Below the modulus, the difference wraps round to a larger number.
            const std::uint64_t sum = m_next[to] + residue;
            m_next[to] = std::min(sum, sum - modulus);
        }
    }
    m_now.swap(m_next);
}

} // namespace knightfall
