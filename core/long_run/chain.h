#pragma once

#include "core/numbers/progress_part.h"
#include "core/scenario/rules.h"

namespace knightfall {

/// The number of a square in a chain.
using Node = unsigned;

/// Some squares and the moves among them: a Markov chain, in whole weights. The board must not be endless.
class Chain {
public:
    struct Link {
        Node to = 0;
        Weight weight = 0;
    };

    /// The starts, as the first nodes, and every square that a walk can go on from after them.
    [[nodiscard]] static Chain from(const Rules& rules, const Starts& starts, const Progress& progress);
    /// Every square that a walk can start on, in reading order.
    [[nodiscard]] static Chain ofBoard(const Rules& rules, const Progress& progress);

    /// Only these nodes, numbered in this order. A move to any other leaves the chain.
    [[nodiscard]] Chain part(std::span<const Node> nodes) const;

    [[nodiscard]] Node size() const { return static_cast<Node>(m_squares.size()); }
    [[nodiscard]] Square square(Node node) const { return m_squares[node]; }
    /// The weights of the starts, which are the first nodes of a chain that `from()` has made.
    [[nodiscard]] std::span<const Weight> startWeights() const { return m_startWeights; }
    [[nodiscard]] bool isGoal(Node node) const { return m_isGoal[node]; }
    /// The moves that stay in the chain. Several may lead to one node, and none leads to a goal.
    [[nodiscard]] std::span<const Link> links(Node node) const
    {
        return std::span(m_links).subspan(m_firstLinks[node], m_firstLinks[node + 1] - m_firstLinks[node]);
    }
    /// Links are numbered through the whole chain, node by node.
    [[nodiscard]] std::size_t firstLink(Node node) const { return m_firstLinks[node]; }
    [[nodiscard]] std::size_t linkCount() const { return m_links.size(); }

    /// The weight of all the node's moves, and of those that leave the chain.
    [[nodiscard]] Weight total(Node node) const { return m_totals[node]; }
    [[nodiscard]] Weight exitWeight(Node node) const;
    /// `weight` out of the node's total.
    [[nodiscard]] double chance(Node node, Weight weight) const
    {
        return static_cast<double>(weight) / static_cast<double>(total(node));
    }

    /// Whether every link has one back of the same weight.
    [[nodiscard]] bool isMutual() const;

    /// The sets of nodes that can all reach each other. A link never leads to a later set.
    [[nodiscard]] std::vector<std::vector<Node>> groups() const;

private:
    /// Adds the links of every node, and a node for every square that they lead to.
    void linkUp(const Rules& rules, const Progress& progress);

    std::vector<Square> m_squares;
    std::vector<Weight> m_startWeights;
    std::vector<Weight> m_totals;
    std::vector<std::size_t> m_firstLinks{0};
    std::vector<Link> m_links;
    bool m_hasMutualMoves = false;
    std::vector<bool> m_isGoal;
};

/// The two systems of equations on a chain, where T is the diagonal of its totals and W its links.
enum class ChainDirection {
    /// (T − W)x = given: each node asks its destinations.
    Backward,
    /// x(T − W) = given: each node collects from its sources.
    Forward,
};

} // namespace knightfall
