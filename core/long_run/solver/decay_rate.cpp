// With a drift, the eigenvector spans hundreds of powers of ten, and Arnoldi's method settles on values that
// are no eigenvalues at all. So the rate is enclosed instead. For any vector x above 0, it lies between the
// smallest and the largest of (Px)ᵢ ÷ xᵢ (Collatz and Wielandt), and inverse iteration brings those together.

#include "core/long_run/solver/solvers.h"

#include "core/long_run/solver/factorisation.h"
#include "core/long_run/solver/symmetric_chain.h"

#include <cmath>
#include <numeric>

namespace knightfall {
namespace {

struct Enclosure {
    double low = 0;
    double high = 1;

    [[nodiscard]] double width() const { return high - low; }
    [[nodiscard]] bool isTight() const { return width() <= 2e-13 * high; }
    void narrow(Enclosure other) { *this = {std::max(low, other.low), std::min(high, other.high)}; }
};

/// The chances of the chain's links, with each node's row divided by its scale and its column multiplied by
/// it. That leaves the eigenvalues as they are.
std::vector<double> scaledLinks(const Chain& chain, const std::vector<Wide>& scales)
{
    std::vector<double> links;
    links.reserve(chain.linkCount());
    for (Node from = 0; from < chain.size(); ++from) {
        for (const auto& [to, weight] : chain.links(from))
            links.push_back(chain.chance(from, weight) * toDouble(scales[to] / scales[from]));
    }
    return links;
}

Enclosure rowSums(const Chain& chain, const std::vector<double>& links)
{
    Enclosure sums{std::numeric_limits<double>::infinity(), 0};
    for (Node node = 0; node < chain.size(); ++node) {
        const auto row = std::span(links).subspan(chain.firstLink(node), chain.links(node).size());
        const double sum = std::accumulate(row.begin(), row.end(), 0.0);
        sums = {std::min(sums.low, sum), std::max(sums.high, sum)};
    }
    return sums;
}

/// The bits per row and per column by which scales must grow to cancel the drift: those that make the sum of
/// the scaled links least.
std::array<double, 2> slopesAgainstDrift(const Chain& chain)
{
    constexpr int longest = limits::leap;
    const Region nearby = Region::between({-longest, -longest}, {longest, longest});
    std::vector<double> sums(nearby.squares());
    for (Node from = 0; from < chain.size(); ++from) {
        for (const auto& [to, weight] : chain.links(from))
            sums[nearby.index(nearby.nearestTo(Square() + (chain.square(to) - chain.square(from))))] +=
                chain.chance(from, weight);
    }
    std::vector<std::pair<Square, double>> moves;
    forEachSquare(nearby, [&](Square move) {
        if (sums[nearby.index(move)] > 0)
            moves.emplace_back(move, sums[nearby.index(move)]);
    });
    std::array<double, 2> slopes{};
    const auto gradientAlong = [&](std::size_t axis) {
        double gradient = 0;
        for (const auto& [move, sum] : moves)
            gradient += sum * (axis == 0 ? move.row : move.column) *
                        std::exp2(slopes[0] * move.row + slopes[1] * move.column);
        return gradient;
    };
    // The sum is convex, so bisect along each axis in turn until that changes nothing.
    for (double change = 1, rounds = 0; change > 1e-6 && rounds < 50; ++rounds) {
        const std::array<double, 2> before = slopes;
        for (const std::size_t axis : {0U, 1U}) {
            slopes[axis] = 0;
            for (int bit = 4; bit > -24; --bit) {
                const double gradient = gradientAlong(axis);
                slopes[axis] -= gradient == 0 ? 0 : std::copysign(std::ldexp(1.0, bit), gradient);
            }
        }
        change = std::abs(slopes[0] - before[0]) + std::abs(slopes[1] - before[1]);
    }
    return slopes;
}

std::vector<Wide> scalesAgainstDrift(const Chain& chain)
{
    const auto [perRow, perColumn] = slopesAgainstDrift(chain);
    std::vector<Wide> scales(chain.size());
    for (Node node = 0; node < chain.size(); ++node) {
        const double bits = perRow * chain.square(node).row + perColumn * chain.square(node).column;
        scales[node] = Wide(Real(std::exp2(bits - std::floor(bits)), static_cast<int>(std::floor(bits))));
    }
    return scales;
}

/// The rate of one group of nodes that can all reach each other.
class RateFinder {
public:
    RateFinder(const Chain& chain, const Progress& progress)
        : m_chain(chain), m_progress(progress), m_scales(chain.size(), Wide(1.0)),
          m_rate(rowSums(chain, scaledLinks(chain, m_scales)))
    {
        if (chain.isMutual() || m_rate.isTight())
            return;
        std::vector<Wide> scales = scalesAgainstDrift(chain);
        const Enclosure withoutDrift = rowSums(chain, scaledLinks(chain, scales));
        if (withoutDrift.high < m_rate.high)
            m_scales = std::move(scales);
        m_rate.narrow(withoutDrift);
    }

    /// The search stops early, with a lower bound, once the rate cannot be above `toBeat`.
    [[nodiscard]] double find(double toBeat)
    {
        const auto isDone = [&] { return m_rate.isTight() || m_rate.high <= toBeat; };
        if (isDone())
            return m_rate.low;
        const EliminationPlan plan(m_chain, m_report);
        if (SymmetricChain::suits(m_chain, plan))
            return SymmetricChain(m_chain).decayRate(m_progress);
        while (!isDone()) {
            const double before = m_rate.width();
            // The upper bound is a safe shift, and near the rate it doubles the digits each time.
            if (!iterate(plan, m_rate.high * (1 + 2e-14)))
                m_rate.low = m_rate.high;
            // Far from the rate, only bisection is sure to be quick.
            const double middle = (m_rate.low + m_rate.high) / 2;
            if (!isDone() && m_rate.width() > before / 2 && !iterate(plan, middle))
                m_rate.low = middle;
        }
        return m_rate.isTight() ? (m_rate.low + m_rate.high) / 2 : m_rate.low;
    }

private:
    /// Inverse iteration, for as long as it gains. Returns false if `shift` is not above the rate.
    bool iterate(const EliminationPlan& plan, double shift)
    {
        constexpr int mostRounds = 60;
        Factorisation factors(plan, {.links = scaledLinks(m_chain, m_scales), .shift = shift}, m_report);
        std::vector<Wide> vector(m_chain.size(), Wide(1.0));
        for (int round = 0; round < mostRounds && !m_rate.isTight(); ++round) {
            m_report(0);
            const auto next = factors.solve(ChainDirection::Backward, vector);
            if (!next)
                return false;
            const double before = m_rate.width();
            const Wide leastEntry = takeStep(vector, *next, shift);
            m_rate.narrow({shift - factors.leastPivot(), shift});
            if (leastEntry < Wide(1e-100) || (round >= 8 && m_rate.width() > 0.8 * before))
                break;
        }
        for (Node node = 0; node < m_chain.size(); ++node)
            m_scales[node] = m_scales[node] * vector[node];
        return true;
    }

    /// Narrows the rate, sets `vector` to `next` scaled to a peak of 1, and returns its smallest entry.
    Wide takeStep(std::vector<Wide>& vector, const std::vector<Wide>& next, double shift)
    {
        const Wide peak = *std::max_element(next.begin(), next.end());
        Wide least = vector[0] / next[0];
        Wide most = least;
        for (Node node = 0; node < m_chain.size(); ++node) {
            const Wide gap = vector[node] / next[node];
            least = std::min(least, gap);
            most = std::max(most, gap);
            vector[node] = next[node] / peak;
        }
        m_rate.narrow({shift - toDouble(most), shift - toDouble(least)});
        return *std::min_element(vector.begin(), vector.end());
    }

    const Chain& m_chain;
    const Progress& m_progress;
    /// Given to each factorisation. It reports how many of the rate's digits are known.
    Progress m_report = [this](double /*done*/) {
        tell(m_progress, std::clamp(-std::log10(std::abs(m_rate.width()) + 1e-13) / 13, 0.0, 1.0));
    };
    /// The best estimate of the eigenvector so far.
    std::vector<Wide> m_scales;
    Enclosure m_rate;
};

} // namespace

double decayRate(const Chain& chain, const Progress& progress)
{
    double rate = 0;
    double done = 0;
    for (const std::vector<Node>& group : chain.groups()) {
        const Progress ofGroup =
            partOf(progress, done / chain.size(), (done + static_cast<double>(group.size())) / chain.size());
        done += static_cast<double>(group.size());
        tell(ofGroup, 0);
        const Chain part = chain.part(group);
        bool isClosed = true;
        for (Node node = 0; node < part.size(); ++node)
            isClosed = isClosed && part.exitWeight(node) == 0;
        if (isClosed)
            return 1;
        rate = std::max(rate, RateFinder(part, ofGroup).find(rate));
    }
    return std::min(rate, 1 - 0x1p-53);
}

} // namespace knightfall
