#pragma once

#include "core/scenario/rules.h"

#include <gmpxx.h>

namespace knightfall {

/// Counts of paths modulo a number, in machine words. A square that ends the walk keeps what it has taken.
class ResidueWalk {
public:
    /// Paths that leave `region` are dropped. `modulus` must be above 0.
    ResidueWalk(const Rules& rules, Region region, std::int64_t modulus);

    /// Both have a count for each square of the region, row by row.
    void setCounts(std::span<const mpz_class> counts);
    [[nodiscard]] std::vector<mpz_class> counts() const;

    void step();

private:
    using Index = std::uint32_t;

    std::uint64_t m_modulus;
    /// The destinations of all squares, one square after the other, and where those of each square end.
    std::vector<Index> m_destinations;
    std::vector<std::size_t> m_ends;
    std::vector<std::uint64_t> m_now;
    std::vector<std::uint64_t> m_next;
};

} // namespace knightfall
