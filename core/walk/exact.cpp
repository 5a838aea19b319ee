#include "core/numbers/big_numbers.h"
#include "core/scenario/extent.h"
#include "core/walk/exact_limit.h"
#include "core/walk/residue_walk.h"

#include <knightfall/exact.h>

namespace knightfall {

struct detail::ExactData {
    std::shared_ptr<const Rules> rules;
    Region region;
    Tally tally = Tally::Chances;
    int move = 0;
    mpz_class denominator = 1;
    /// What stands on each square, or for a square that ends the walk, what it has taken so far.
    std::vector<mpz_class> counts{};

    /// A walk that starts on a goal has not reached it.
    [[nodiscard]] Fate fate(Square square) const { return move == 0 ? Fate::Continues : rules->fate(square); }

    template <typename Visit>
    void forEachCount(Visit visit) const
    {
        forEachSquare(region, [&](Square square) {
            if (const mpz_class& count = counts[region.index(square)]; sgn(count) != 0)
                visit(square, count);
        });
    }

    [[nodiscard]] mpz_class total(Fate wanted) const
    {
        mpz_class sum;
        forEachCount([&](Square square, const mpz_class& count) {
            if (fate(square) == wanted)
                sum += count;
        });
        return sum;
    }

    [[nodiscard]] mpz_class count(Square square) const
    {
        return region.contains(square) ? counts[region.index(square)] : mpz_class();
    }
};

ExactLayer::ExactLayer(std::shared_ptr<const detail::ExactData> data) : m_data(std::move(data)) {}

int ExactLayer::move() const
{
    return m_data->move;
}

const mpz_class& ExactLayer::denominator() const
{
    return m_data->denominator;
}

mpz_class ExactLayer::onBoard() const
{
    return m_data->total(Fate::Continues);
}

mpz_class ExactLayer::lost() const
{
    return m_data->total(Fate::Lost);
}

mpz_class ExactLayer::reached() const
{
    return m_data->total(Fate::Reached);
}

mpz_class ExactLayer::at(Square square) const
{
    return m_data->fate(square) == Fate::Continues ? m_data->count(square) : mpz_class();
}

mpz_class ExactLayer::taken(Square square) const
{
    return m_data->fate(square) == Fate::Continues ? mpz_class() : m_data->count(square);
}

mpq_class ExactLayer::fraction(const mpz_class& count) const
{
    mpq_class chance(count, m_data->denominator);
    chance.canonicalize();
    return chance;
}

std::size_t ExactLayer::bytes() const
{
    constexpr std::size_t allocatorOverhead = 24;
    std::size_t total = m_data->counts.size() * sizeof(mpz_class);
    m_data->forEachCount([&](Square, const mpz_class& count) {
        total += allocatorOverhead + mpz_size(count.get_mpz_t()) * sizeof(mp_limb_t);
    });
    return total;
}

struct ExactWalk::State {
    int lastMove = 0;
    mpz_class perMove;
    detail::ExactData now;
    std::vector<mpz_class> next;
    /// With a modulus, this has the counts from move 1 on. The move before may set out from a goal.
    std::optional<ResidueWalk> residues;

    [[nodiscard]] bool isInResidues() const { return residues && now.move > 0; }
};

ExactWalk::ExactWalk(const Scenario& scenario, Tally tally, std::int64_t modulus)
    : m_state(std::make_unique<State>())
{
    if (modulus < 0 || (modulus > 0 && tally != Tally::Paths))
        throw InputError("a modulus must be above 0, and is for counts of paths");
    if (modulus > 0)
        requireResidueLimit(scenario);
    else
        requireExactLimit(scenario);
    detail::ExactData& now = m_state->now;
    now.rules = std::make_shared<Rules>(scenario);
    now.region = scenario.moves > 0 ? reachableRegion(scenario, scenario.moves) : regionOfStarts(scenario);
    now.tally = tally;
    now.counts.resize(static_cast<std::size_t>(now.region.size.squares()));
    const Starts starts = startsOf(scenario);
    for (const auto& [start, weight] : starts)
        now.counts[now.region.index(start)] = toInteger(tally == Tally::Paths ? 1 : weight);
    now.denominator = toInteger(tally == Tally::Paths ? 1 : totalWeight(starts));
    if (modulus > 0)
        m_state->residues.emplace(*now.rules, now.region, modulus);
    m_state->lastMove = scenario.moves;
    m_state->perMove = tally == Tally::Paths ? 1 : denominatorPerMove(scenario, *now.rules);
    m_state->next.resize(now.counts.size());
}

ExactWalk::ExactWalk(ExactWalk&& other) noexcept = default;
ExactWalk& ExactWalk::operator=(ExactWalk&& other) noexcept = default;
ExactWalk::~ExactWalk() = default;

int ExactWalk::move() const
{
    return m_state->now.move;
}

ExactLayer ExactWalk::layer() const
{
    auto data = std::make_shared<detail::ExactData>(m_state->now);
    if (m_state->isInResidues())
        data->counts = m_state->residues->counts();
    return ExactLayer(data);
}

bool ExactWalk::step()
{
    detail::ExactData& now = m_state->now;
    if (now.move >= m_state->lastMove)
        return false;
    if (m_state->isInResidues()) {
        m_state->residues->step();
        ++now.move;
        return true;
    }
    const mpz_class& perMove = m_state->perMove;
    std::vector<mpz_class>& next = m_state->next;
    for (mpz_class& count : next) {
        if (sgn(count) != 0)
            count = 0;
    }

    const bool countsPaths = now.tally == Tally::Paths;
    const Weight plainTotal = perMove.fits_sint_p() ? perMove.get_si() : 0;
    std::vector<Rules::Landing> landings;
    mpz_class weighted;
    now.forEachCount([&](Square square, const mpz_class& count) {
        if (now.fate(square) != Fate::Continues) {
            mpz_addmul(next[now.region.index(square)].get_mpz_t(), count.get_mpz_t(), perMove.get_mpz_t());
            return;
        }
        const Weight total = now.rules->destinations(square, landings);
        const bool plain = countsPaths || total == plainTotal;
        if (!plain)
            weighted = count * (perMove / toInteger(total));
        for (const auto& [landing, weight] : landings)
            addTimes(next[now.region.index(landing)], plain ? count : weighted, countsPaths ? 1 : weight);
    });
    now.counts.swap(next);
    if (m_state->residues)
        m_state->residues->setCounts(now.counts);
    now.denominator *= perMove;
    ++now.move;
    return true;
}

void ExactWalk::resume(const ExactLayer& layer)
{
    const detail::ExactData& other = *layer.m_data;
    const detail::ExactData& now = m_state->now;
    if (other.region != now.region || other.tally != now.tally ||
        (other.rules != now.rules && *other.rules != *now.rules))
        throw InputError("the layer to resume from is of another board, start, piece or rule, or has other "
                         "holes, traps or goals");
    m_state->now = *layer.m_data;
    if (m_state->residues)
        m_state->residues->setCounts(now.counts);
}

ExactLayer solveExactly(const Scenario& scenario, const Progress& progress, Tally tally, std::int64_t modulus)
{
    ExactWalk walk(scenario, tally, modulus);
    // Later moves reach more squares, and add longer numbers.
    const auto workUpTo = [&](int moves) {
        constexpr double overheadInMoves = 1300;
        return static_cast<double>(reachableRegion(scenario, moves).size.squares()) * moves *
               (modulus > 0 ? 1 : moves + overheadInMoves);
    };
    const double allWork = workUpTo(scenario.moves);
    // A move in residues can take less time than a report.
    const int movesPerReport = modulus > 0 ? 64 : 1;
    while (walk.step()) {
        if (progress && walk.move() % movesPerReport == 0)
            progress(workUpTo(walk.move()) / allWork);
    }
    return walk.layer();
}

} // namespace knightfall
