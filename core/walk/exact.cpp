#include "core/numbers/big_numbers.h"
#include "core/scenario/extent.h"
#include "core/walk/exact_limit.h"
#include "core/walk/kernel/count_stepper.h"

#include <knightfall/exact.h>

#include <variant>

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
    using AnyStepper = std::variant<CountStepper<mpz_class>, CountStepper<Residue>>;

    int lastMove = 0;
    mpz_class perMove;
    AnyStepper stepper;
    /// The present layer, but for its counts, which the stepper has.
    detail::ExactData now;

    void load(std::span<const mpz_class> counts)
    {
        std::visit([&](auto& own) { own.load(counts, now.move); }, stepper);
    }
};

ExactWalk::ExactWalk(const Scenario& scenario, Tally tally, std::int64_t modulus)
{
    if (modulus < 0 || (modulus > 0 && tally != Tally::Paths))
        throw InputError("a modulus must be above 0, and is for counts of paths");
    if (modulus == 0)
        requireExactLimit(scenario);
    const auto rules = std::make_shared<Rules>(scenario);
    const Region region =
        scenario.moves > 0 ? reachableRegion(scenario, scenario.moves) : regionOfStarts(scenario);
    const bool countsPaths = tally == Tally::Paths;
    const mpz_class perMove = countsPaths ? 1 : denominatorPerMove(scenario, *rules);
    const auto makeStepper = [&]() -> State::AnyStepper {
        if (modulus > 0)
            return CountStepper(scenario, region, Direction::Forward, CellArithmetic<Residue>(modulus));
        return CountStepper(scenario, region, Direction::Forward, CellArithmetic<mpz_class>(tally, perMove));
    };

    const Starts starts = startsOf(scenario);
    const mpz_class denominator = toInteger(countsPaths ? 1 : totalWeight(starts));
    m_state = std::make_unique<State>(
        State{scenario.moves, perMove, makeStepper(), {rules, region, tally, 0, denominator}});
    std::vector<mpz_class> counts(region.squares());
    for (const auto& [start, weight] : starts)
        counts[region.index(start)] = toInteger(countsPaths ? 1 : weight);
    m_state->load(counts);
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
    data->counts = std::visit([](const auto& stepper) { return stepper.counts(); }, m_state->stepper);
    return ExactLayer(data);
}

bool ExactWalk::step()
{
    detail::ExactData& now = m_state->now;
    if (now.move >= m_state->lastMove)
        return false;
    std::visit([](auto& stepper) { stepper.step(); }, m_state->stepper);
    if (now.tally == Tally::Chances)
        now.denominator *= m_state->perMove;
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
    m_state->now.move = other.move;
    m_state->now.denominator = other.denominator;
    m_state->load(other.counts);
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
