#include "core/long_run/solver/elimination_plan.h"

#include <numeric>

namespace knightfall {
namespace {

using Front = EliminationPlan::Front;

class Dissector {
public:
    Dissector(const Chain& chain, std::vector<Front>& fronts, const Progress& progress)
        : m_chain(chain), m_fronts(fronts), m_progress(progress), m_parts(chain.size(), Part::Outside)
    {
    }

    /// Adds the fronts of `nodes`, with their pivots only. The last front added is the root of the others.
    void dissect(std::span<Node> nodes)
    {
        constexpr std::size_t mostUncut = 8;
        if (nodes.size() > 1000)
            tell(m_progress, 0);
        int children = 0;
        if (nodes.size() > mostUncut) {
            cut(nodes);
            const auto before = std::partition(nodes.begin(), nodes.end(),
                                               [this](Node node) { return m_parts[node] == Part::Before; });
            const auto after = std::partition(before, nodes.end(),
                                              [this](Node node) { return m_parts[node] == Part::After; });
            for (const Node node : nodes)
                m_parts[node] = Part::Outside;
            for (const std::span<Node> half :
                 {std::span<Node>(nodes.begin(), before), std::span<Node>(before, after)}) {
                if (!half.empty()) {
                    dissect(half);
                    ++children;
                }
            }
            nodes = {after, nodes.end()};
        }
        m_fronts.push_back({.nodes = {nodes.begin(), nodes.end()},
                            .pivots = static_cast<Node>(nodes.size()),
                            .children = children});
    }

private:
    enum class Part : std::uint8_t { Outside, Before, After, Line };

    /// Gives each node its part, cutting across the longer side.
    void cut(std::span<const Node> nodes)
    {
        Region box(m_chain.square(nodes.front()), {1, 1});
        for (const Node node : nodes)
            box = box.including(m_chain.square(node));
        const int Square::*axis = box.size.rows > box.size.columns ? &Square::row : &Square::column;
        const int middle = (box.origin.*axis + box.last().*axis + 1) / 2;
        for (const Node node : nodes)
            m_parts[node] = m_chain.square(node).*axis < middle ? Part::Before : Part::After;
        for (const Node from : nodes) {
            for (const Chain::Link& link : m_chain.links(from)) {
                if (m_parts[from] == Part::Before && m_parts[link.to] == Part::After)
                    m_parts[link.to] = Part::Line;
                else if (m_parts[from] == Part::After && m_parts[link.to] == Part::Before)
                    m_parts[from] = Part::Line;
            }
        }
    }

    const Chain& m_chain;
    std::vector<Front>& m_fronts;
    const Progress& m_progress;
    std::vector<Part> m_parts;
};

/// Gives each link to the front that eliminates one of its ends first. Rows and columns are still nodes.
void dealOutLinks(const Chain& chain, std::vector<Front>& fronts)
{
    std::vector<std::uint32_t> frontOf(chain.size());
    for (std::uint32_t index = 0; index < fronts.size(); ++index) {
        for (const Node node : fronts[index].nodes)
            frontOf[node] = index;
    }
    std::vector<std::uint32_t> counts(fronts.size());
    for (Node from = 0; from < chain.size(); ++from) {
        for (const Chain::Link& link : chain.links(from))
            ++counts[std::min(frontOf[from], frontOf[link.to])];
    }
    for (std::size_t index = 0; index < fronts.size(); ++index)
        fronts[index].entries.reserve(counts[index]);
    for (Node from = 0, number = 0; from < chain.size(); ++from) {
        for (const Chain::Link& link : chain.links(from))
            fronts[std::min(frontOf[from], frontOf[link.to])].entries.push_back({number++, from, link.to});
    }
}

/// Adds to `front` the later nodes that its links and its children touch. `places` is scratch space.
void addLaterNodes(Front& front, std::span<Front* const> children, std::vector<Node>& places)
{
    for (Node place = 0; place < front.pivots; ++place)
        places[front.nodes[place]] = place;
    const auto placeOf = [&](Node node) {
        if (places[node] >= front.size() || front.nodes[places[node]] != node) {
            places[node] = front.size();
            front.nodes.push_back(node);
        }
        return places[node];
    };
    for (Front* child : children) {
        child->placesInParent.resize(child->size() - child->pivots);
        std::transform(child->nodes.begin() + child->pivots, child->nodes.end(),
                       child->placesInParent.begin(), placeOf);
    }
    for (Front::Entry& entry : front.entries)
        entry = {entry.link, placeOf(entry.row), placeOf(entry.column)};
}

} // namespace

EliminationPlan::EliminationPlan(const Chain& chain, const Progress& progress)
{
    std::vector<Node> nodes(chain.size());
    std::iota(nodes.begin(), nodes.end(), 0);
    Dissector(chain, fronts, progress).dissect(nodes);
    dealOutLinks(chain, fronts);
    tell(progress, 0);

    std::vector<Front*> waiting;
    double largest = 0;
    for (Front& front : fronts) {
        const auto children = static_cast<std::size_t>(front.children);
        addLaterNodes(front, std::span(waiting).last(children), nodes);
        waiting.resize(waiting.size() - children);
        waiting.push_back(&front);

        const double all = front.size();
        const double later = front.size() - front.pivots;
        numbers += all * all - later * later;
        work += (all * all * all - later * later * later) / 3;
        largest = std::max(largest, all * all);
    }
    // The front in hand, and those that wait for it.
    numbers += 2 * largest;
}

} // namespace knightfall
