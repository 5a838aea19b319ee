#include "core/long_run/chain.h"

#include <unordered_map>

namespace knightfall {
namespace {

constexpr Node noNode = ~Node{};

/// Tarjan's search, with a stack of its own: a corridor would overflow the call stack.
class GroupFinder {
public:
    explicit GroupFinder(const Chain& chain)
        : m_chain(chain), m_places(chain.size(), noNode), m_isGrouped(chain.size())
    {
        for (Node root = 0; root < chain.size(); ++root) {
            if (m_places[root] == noNode)
                enter(root);
            while (!m_path.empty())
                advance();
        }
    }

    std::vector<std::vector<Node>> groups;

private:
    struct Visit {
        Node node;
        /// The earliest place among the open nodes that `node` is known to reach.
        Node earliest;
        std::size_t nextLink = 0;
    };

    void enter(Node node)
    {
        m_places[node] = static_cast<Node>(m_open.size());
        m_open.push_back(node);
        m_path.push_back({node, m_places[node]});
    }

    void advance()
    {
        Visit& visit = m_path.back();
        for (const auto links = m_chain.links(visit.node); visit.nextLink < links.size();) {
            const Node to = links[visit.nextLink++].to;
            if (m_places[to] == noNode) {
                enter(to);
                return;
            }
            if (!m_isGrouped[to])
                visit.earliest = std::min(visit.earliest, m_places[to]);
        }
        const Visit done = visit;
        m_path.pop_back();
        if (done.earliest < m_places[done.node]) {
            m_path.back().earliest = std::min(m_path.back().earliest, done.earliest);
            return;
        }
        for (const Node member : groups.emplace_back(m_open.begin() + done.earliest, m_open.end()))
            m_isGrouped[member] = true;
        m_open.resize(done.earliest);
    }

    const Chain& m_chain;
    std::vector<Node> m_places;
    std::vector<bool> m_isGrouped;
    /// Nodes that have been entered, and are in no group yet.
    std::vector<Node> m_open;
    std::vector<Visit> m_path;
};

} // namespace

Chain Chain::from(const Rules& rules, const Starts& starts, const Progress& progress)
{
    Chain chain;
    for (const auto& [start, weight] : starts) {
        chain.m_squares.push_back(start);
        chain.m_startWeights.push_back(weight);
    }
    chain.linkUp(rules, progress);
    return chain;
}

Chain Chain::ofBoard(const Rules& rules, const Progress& progress)
{
    Chain chain;
    forEachSquare(rules.board(), [&](Square square) {
        if (rules.fate(square) != Fate::Lost)
            chain.m_squares.push_back(square);
    });
    chain.linkUp(rules, progress);
    return chain;
}

void Chain::linkUp(const Rules& rules, const Progress& progress)
{
    const Board board = rules.board();
    m_hasMutualMoves = rules.isMutual();
    std::vector<Node> nodes(Region(board).squares(), noNode);
    for (Node node = 0; node < size(); ++node)
        nodes[indexOf(square(node), board)] = node;
    std::vector<Rules::Landing> landings;
    for (Node node = 0; node < size(); ++node) {
        if (node % 4096 == 0)
            tell(progress, 0);
        m_isGoal.push_back(rules.fate(square(node)) == Fate::Reached);
        m_totals.push_back(rules.destinations(square(node), landings));
        for (const auto& [landing, weight] : landings) {
            if (rules.fate(landing) != Fate::Continues)
                continue;
            Node& to = nodes[indexOf(landing, board)];
            if (to == noNode) {
                to = size();
                m_squares.push_back(landing);
            }
            m_links.push_back({to, weight});
        }
        m_firstLinks.push_back(m_links.size());
    }
}

Chain Chain::part(std::span<const Node> nodes) const
{
    // Many small parts of one large chain must not each pay for all its nodes.
    const bool isSmall = nodes.size() < size() / 256;
    std::unordered_map<Node, Node> few;
    std::vector<Node> all(isSmall ? 0 : size(), noNode);
    for (Node number = 0; number < nodes.size(); ++number) {
        if (isSmall)
            few[nodes[number]] = number;
        else
            all[nodes[number]] = number;
    }
    const auto numberOf = [&](Node node) {
        if (!isSmall)
            return all[node];
        return few.contains(node) ? few[node] : noNode;
    };

    Chain part;
    part.m_hasMutualMoves = m_hasMutualMoves;
    for (const Node node : nodes) {
        part.m_squares.push_back(square(node));
        part.m_totals.push_back(total(node));
        part.m_isGoal.push_back(m_isGoal[node]);
        for (const auto& [to, weight] : links(node)) {
            if (const Node number = numberOf(to); number != noNode)
                part.m_links.push_back({number, weight});
        }
        part.m_firstLinks.push_back(part.m_links.size());
    }
    return part;
}

Weight Chain::exitWeight(Node node) const
{
    Weight left = total(node);
    for (const Link& link : links(node))
        left -= link.weight;
    return left;
}

bool Chain::isMutual() const
{
    return m_hasMutualMoves && std::ranges::count(m_isGoal, true) == 0;
}

std::vector<std::vector<Node>> Chain::groups() const
{
    return GroupFinder(*this).groups;
}

} // namespace knightfall
