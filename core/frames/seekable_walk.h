#pragma once

#include "core/numbers/progress_part.h"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <map>
#include <optional>
#include <utility>
#include <vector>

namespace knightfall {

/// Gives any move of a walk, by stepping on from the nearest checkpoint. The checkpoints keep to a byte
/// budget.
///
/// Two kinds are kept. *Milestones* lie evenly along the whole walk and bound the cost of a jump. The *trail*
/// lies behind the move in focus, at distances that multiply, so a step back costs about as much as a step
/// forward. `Walker` is `Walk`, `SurvivalPass` or one of their exact twins.
///
/// `progress` is told after each move. If it throws, the next call goes on from there.
template <typename Walker>
class SeekableWalk {
public:
    using Snapshot = decltype(std::declval<const Walker&>().layer());

    /// `walker` must stand at move 0.
    SeekableWalk(Walker walker, int lastMove, std::size_t budget)
        : m_walker(std::move(walker)), m_lastMove(lastMove), m_budget(budget)
    {
        keep(m_walker);
    }

    /// Lets go of checkpoints at once if the new budget is smaller. Three layers are allowed in any case.
    void setBudget(std::size_t budget)
    {
        if (std::exchange(m_budget, budget) != budget)
            replan();
    }

    /// Puts `move` in focus. Its layer, the one before and their trail are kept once they are passed.
    void focus(int move)
    {
        m_focus = move;
        layTrail();
    }

    [[nodiscard]] std::optional<Snapshot> find(int move) const
    {
        const auto found = m_layers.find(move);
        return found == m_layers.end() ? std::nullopt : std::optional(found->second);
    }

    /// Keeps the present layer of `walker` if it is a checkpoint. Any walker of the same walk will do.
    void offer(const Walker& walker)
    {
        if (wants(walker.move()) && !m_layers.contains(walker.move()))
            keep(walker);
    }

    /// Puts `move` in focus, and returns its layer. The move before it can then be found too.
    Snapshot fetch(int move, const Progress& progress)
    {
        focus(move);
        reach(std::max(move - 1, 0), progress);
        reach(move, progress);
        return m_layers.at(move);
    }

    /// The layer of `move` if it is kept, and otherwise the one that a stopped `fetch()` had got to.
    [[nodiscard]] Snapshot soFar(int move) const
    {
        return m_layers.contains(move) ? m_layers.at(move) : m_walker.layer();
    }

    /// Fills the gaps in the trail, nearest first. Work for idle moments.
    void fillTrail(const Progress& progress)
    {
        for (const int move : std::vector(m_trail)) {
            tell(progress, 0);
            reach(move, progress);
        }
    }

    [[nodiscard]] std::size_t bytes() const
    {
        std::size_t total = 0;
        for (const auto& [move, layer] : m_layers)
            total += layer.bytes();
        return total;
    }

private:
    /// Unless `move` is kept already, brings the walker there by the shortest way.
    void reach(int move, const Progress& progress)
    {
        const auto& [nearest, layer] = *std::prev(m_layers.upper_bound(move));
        if (nearest == move)
            return;
        if (m_walker.move() > move || m_walker.move() < nearest)
            m_walker.resume(layer);
        const int first = m_walker.move();
        offer(m_walker);
        while (m_walker.move() < move && m_walker.step()) {
            offer(m_walker);
            tell(progress, static_cast<double>(m_walker.move() - first) / (move - first));
        }
    }

    [[nodiscard]] bool wants(int move) const
    {
        return move % m_spacing == 0 || move == m_focus || std::ranges::count(m_trail, move) > 0;
    }

    void keep(const Walker& walker)
    {
        const Snapshot layer = walker.layer();
        m_layers.emplace(walker.move(), layer);
        // Layers grow as the mass spreads, and as exact numbers lengthen.
        if (layer.bytes() > m_layerBytes) {
            m_layerBytes = layer.bytes();
            replan();
        }
    }

    void replan()
    {
        constexpr int closestSpacing = 8;
        constexpr std::size_t mostLayers = 1024;
        const int room =
            static_cast<int>(std::clamp<std::size_t>(m_budget / m_layerBytes, 3, mostLayers)) - 2;
        for (m_spacing = closestSpacing;; m_spacing *= 2) {
            m_trailLength = std::min({spacingBits() - 1, (room + 1) / 2, room - 1});
            if (m_lastMove / m_spacing + 1 + m_trailLength <= room)
                break;
        }
        layTrail();
    }

    [[nodiscard]] int spacingBits() const { return std::countr_zero(static_cast<unsigned>(m_spacing)); }

    /// Each checkpoint lies strictly behind the one before, so it is there before it is needed.
    void layTrail()
    {
        m_trail.clear();
        for (int level = 0, move = m_focus; level <= m_trailLength && move > 0; ++level) {
            const int unit = 1 << (level * spacingBits() / (m_trailLength + 1));
            move = (move - 1) / unit * unit;
            m_trail.push_back(move);
        }
        std::erase_if(m_layers, [this](const auto& entry) { return !wants(entry.first); });
    }

    Walker m_walker;
    int m_lastMove;
    std::size_t m_budget;
    std::size_t m_layerBytes = 0;
    int m_spacing = 1;
    int m_trailLength = 0;
    int m_focus = 0;
    /// Nearest first, from the move before the one in focus.
    std::vector<int> m_trail;
    std::map<int, Snapshot> m_layers;
};

} // namespace knightfall
