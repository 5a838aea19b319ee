#pragma once

#include "core/walk/kernel/step_plan.h"

#include <hwy/base.h>

namespace knightfall {

/// The random numbers of one walk, by Steele, Lea and Flood's SplitMix64. They follow from the seed and the
/// walk's number alone, so they are the same on every system and on any thread.
class RandomNumbers {
public:
    RandomNumbers(std::uint64_t seed, std::int64_t walk)
        : m_state(mixed(mixed(seed + increment) + static_cast<std::uint64_t>(walk)))
    {
    }

    /// A number from 0 to `total` − 1, each with the same chance.
    Weight below(Weight total)
    {
        // The upper word of a product takes the place of a slow remainder. A few values of the lower word
        // would favour some results, and are drawn again.
        const auto count = static_cast<std::uint64_t>(total);
        for (;;) {
            m_state += increment;
            std::uint64_t upper = 0;
            const std::uint64_t lower = hwy::Mul128(mixed(m_state), count, &upper);
            if (lower >= count || lower >= (0 - count) % count)
                return static_cast<Weight>(upper);
        }
    }

private:
    static constexpr std::uint64_t increment = 0x9E3779B97F4A7C15;

    static std::uint64_t mixed(std::uint64_t bits)
    {
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EB;
        return bits ^ (bits >> 31U);
    }

    std::uint64_t m_state;
};

/// Makes random moves by the `StepPlan` that all other walks follow. Any number of threads may use it at a
/// time.
class RandomMover {
public:
    /// What a walk needs to know of the square that it stands on. It is one word, so that it moves in one
    /// register.
    class Place {
    public:
        Place(std::uint32_t list, Fate fate, bool isAsked)
            : m_bits(list << 3U | static_cast<std::uint32_t>(fate) << 1U |
                     static_cast<std::uint32_t>(isAsked))
        {
        }

        /// Which list of moves the square has. Most squares share the first.
        [[nodiscard]] std::uint32_t list() const { return m_bits >> 3U; }
        [[nodiscard]] Fate fate() const { return static_cast<Fate>(m_bits >> 1U & 3U); }
        [[nodiscard]] bool isAsked() const { return (m_bits & 1U) != 0; }

    private:
        std::uint32_t m_bits;
    };

    /// One move that a walker may make.
    struct Choice {
        Cell distance = 0;
        Weight weight = 1;
    };

    struct Walker {
        RandomNumbers random;
        std::int32_t cell;
        Place place;
    };

    /// `asked` are the squares that a question is about; if there are none, all are. `region` must hold
    /// every square that a walk lands on.
    RandomMover(const Scenario& scenario, std::uint64_t seed, const std::set<Square>& asked, Region region);

    /// The walks with the numbers [`first`, `end`), each on its start.
    [[nodiscard]] std::vector<Walker> start(std::int64_t first, std::int64_t end) const;
    /// Makes one move with each walker. No walk may have ended already.
    void move(std::span<Walker> walkers) const;
    [[nodiscard]] Square squareOf(const Walker& walker) const { return m_layout.squareOf(walker.cell); }

private:
    /// Choices that lie one after the other in the tables.
    struct List {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
        Weight total = 0;
    };

    RandomMover(const StepPlan& plan, const Starts& starts, std::uint64_t seed,
                const std::set<Square>& asked);
    List addList(std::span<const Choice> choices);

    std::uint64_t m_seed;
    Layout m_layout;
    std::vector<Place> m_places;
    std::vector<List> m_lists;
    /// The starts, as moves from cell 0.
    List m_starts;
    /// For each choice: what it adds to a walker's cell, and its weight with those before it in its list.
    std::vector<std::int32_t> m_distances;
    std::vector<Weight> m_weightsSoFar;
};

} // namespace knightfall
