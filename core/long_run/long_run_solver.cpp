#include "core/long_run/long_run_solver.h"

#include "core/long_run/solver/solvers.h"
#include "core/numbers/big_numbers.h"
#include <numeric>

namespace knightfall {
namespace {

template <typename Number>
Number numberFor(Weight weight)
{
    if constexpr (std::is_same_v<Number, Wide>)
        return Wide(static_cast<double>(weight));
    else
        return toInteger(weight);
}

/// The chance that the walk starts on `node`.
template <typename Number>
Number startChance(const Chain& chain, Node node, Weight total)
{
    const std::span<const Weight> weights = chain.startWeights();
    return node < weights.size() ? Number(numberFor<Number>(weights[node]) / numberFor<Number>(total))
                                 : Number();
}

Weight totalStartWeight(const Chain& chain)
{
    return std::reduce(chain.startWeights().begin(), chain.startWeights().end());
}

/// A chance that is known to be below 1, and so must not be rounded to it.
Wide belowOne(Wide chance)
{
    return std::min(chance, Wide(1 - 0x1p-53));
}

mpq_class belowOne(const mpq_class& chance)
{
    return chance;
}

/// Which ends are open to a walk from a node.
struct PossibleEnds {
    bool canLose = false;
    bool canReach = false;
    bool canLast = false;
    /// Whether the node is in a group that no walk ever leaves.
    bool isClosed = false;

    void add(const PossibleEnds& other)
    {
        canLose = canLose || other.canLose;
        canReach = canReach || other.canReach;
        canLast = canLast || other.canLast;
    }
};

/// The weight of each node's moves that reach a goal.
std::vector<Weight> goalWeights(const Chain& chain, const Rules& rules)
{
    std::vector<Weight> weights(chain.size());
    std::vector<Rules::Landing> landings;
    for (Node node = 0; node < chain.size(); ++node) {
        rules.destinations(chain.square(node), landings);
        for (const auto& [landing, weight] : landings)
            weights[node] += rules.fate(landing) == Fate::Reached ? weight : 0;
    }
    return weights;
}

/// Without `toGoals`, every ending counts as a loss.
std::vector<PossibleEnds> possibleEndsOf(const Chain& chain, const std::vector<std::vector<Node>>& groups,
                                         const std::vector<Weight>& toGoals = {})
{
    std::vector<PossibleEnds> ends(chain.size());
    for (const std::vector<Node>& group : groups) {
        PossibleEnds ofGroup;
        for (const Node node : group) {
            const Weight reached = toGoals.empty() ? 0 : toGoals[node];
            ofGroup.add({.canLose = chain.exitWeight(node) > reached, .canReach = reached > 0});
            for (const Chain::Link& link : chain.links(node))
                ofGroup.add(ends[link.to]);
        }
        // Every earlier group has some end, so a group without one has no link out.
        if (!ofGroup.canLose && !ofGroup.canReach && !ofGroup.canLast)
            ofGroup.canLast = ofGroup.isClosed = true;
        for (const Node node : group)
            ends[node] = ofGroup;
    }
    return ends;
}

} // namespace

template <typename Number>
std::vector<Number>
LongRunSolver<Number>::solveFor(const Chain& chain, const std::vector<Node>& nodes, ChainDirection direction,
                                const std::vector<Weight>& given, const Progress& progress) const
{
    std::vector<Number> all(chain.size());
    if (nodes.empty())
        return all;
    std::vector<Weight> givenOfPart(nodes.size());
    std::ranges::transform(nodes, givenOfPart.begin(), [&](Node node) { return given[node]; });
    std::vector<Number> solved;
    if constexpr (std::is_same_v<Number, Wide>)
        solved = solveChain(chain.part(nodes), direction, givenOfPart, progress);
    else
        solved = solveChainExactly(chain.part(nodes), direction, givenOfPart, progress);
    for (std::size_t index = 0; index < nodes.size(); ++index)
        all[nodes[index]] = std::move(solved[index]);
    return all;
}

template <typename Number>
SquareValues<Number> LongRunSolver<Number>::byStart(const Chain& chain, const std::vector<Node>& nodes,
                                                    const std::vector<Weight>& given) const
{
    std::vector<Node> others = nodes;
    std::erase_if(others, [&](Node node) { return chain.isGoal(node); });
    std::vector<Number> solved = solveFor(chain, others, ChainDirection::Backward, given, m_progress);
    SquareValues<Number> values;
    for (const Node node : nodes) {
        Number value = solved[node];
        if (chain.isGoal(node)) {
            value = numberFor<Number>(given[node]);
            for (const auto& [to, weight] : chain.links(node))
                value += solved[to] * numberFor<Number>(weight);
            value = value / numberFor<Number>(chain.total(node));
        }
        values.finite.emplace_back(chain.square(node), std::move(value));
    }
    return values;
}

template <typename Number>
SquareValues<Number> LongRunSolver<Number>::lifetimes(const Chain& chain) const
{
    const std::vector<PossibleEnds> ends = possibleEndsOf(chain, chain.groups());
    std::vector<Node> ending;
    std::vector<Square> lasting;
    std::vector<Weight> totals(chain.size());
    for (Node node = 0; node < chain.size(); ++node) {
        totals[node] = chain.total(node);
        if (ends[node].canLast)
            lasting.push_back(chain.square(node));
        else
            ending.push_back(node);
    }
    return {byStart(chain, ending, totals).finite, lasting};
}

template <typename Number>
SquareValues<Number> LongRunSolver<Number>::reachChances(const Chain& chain, const Rules& rules) const
{
    std::vector<Weight> toSuccess = goalWeights(chain, rules);
    const std::vector<PossibleEnds> ends = possibleEndsOf(chain, chain.groups(), toSuccess);
    const auto isCertain = [&](Node node) { return !ends[node].canLose && !ends[node].canLast; };
    std::vector<Node> open;
    for (Node node = 0; node < chain.size(); ++node) {
        if (ends[node].canReach && !isCertain(node))
            open.push_back(node);
        for (const auto& [to, weight] : chain.links(node))
            toSuccess[node] += isCertain(to) ? weight : 0;
    }
    SquareValues<Number> chances = byStart(chain, open, toSuccess);
    for (auto& [square, chance] : chances.finite)
        chance = belowOne(chance);
    for (Node node = 0; node < chain.size(); ++node) {
        if (isCertain(node))
            chances.finite.emplace_back(chain.square(node), numberFor<Number>(1));
    }
    return chances;
}

template <typename Number>
LongRunFromStart<Number> LongRunSolver<Number>::fromStart(const Chain& chain, const Rules& rules,
                                                          TimeShares shares) const
{
    std::vector<std::vector<Node>> groups = chain.groups();
    const std::vector<PossibleEnds> ends = possibleEndsOf(chain, groups);
    std::erase_if(groups, [&](const std::vector<Node>& group) { return !ends[group.front()].isClosed; });

    LongRunFromStart<Number> solved;
    std::vector<Node> passing;
    for (Node node = 0; node < chain.size(); ++node) {
        if (ends[node].isClosed)
            solved.visits.infinite.push_back(chain.square(node));
        else
            passing.push_back(node);
    }
    // The work is measured in nodes: first the passing ones, and then the closed ones for their shares.
    const double firstPart =
        shares == TimeShares::Include ? static_cast<double>(passing.size()) / chain.size() : 1;
    const Progress progress = partOf(m_progress, 0, firstPart);
    const std::vector<Number> flows = flowsThrough(chain, passing, progress);
    // The chance of coming into a closed group at each node.
    std::vector<Number> entering(chain.size());
    const Weight startTotal = totalStartWeight(chain);
    for (Node node = 0; node < chain.startWeights().size(); ++node) {
        if (ends[node].isClosed)
            entering[node] = startChance<Number>(chain, node, startTotal);
    }
    std::vector<Rules::Landing> landings;
    for (const Node node : passing) {
        tell(progress, 1);
        const Weight total = rules.destinations(chain.square(node), landings);
        solved.visits.finite.emplace_back(chain.square(node), flows[node] * numberFor<Number>(total));
        for (const auto& [landing, weight] : landings) {
            const Fate fate = rules.fate(landing);
            if (fate == Fate::Continues)
                continue;
            std::map<Square, Number>& ended = fate == Fate::Lost ? solved.losses : solved.arrivals;
            ended[landing] += flows[node] * numberFor<Number>(weight);
        }
        for (const auto& [to, weight] : chain.links(node)) {
            if (ends[to].isClosed)
                entering[to] += flows[node] * numberFor<Number>(weight);
        }
    }
    if (shares == TimeShares::Include)
        addShares(solved, chain, groups, entering, partOf(m_progress, firstPart, 1));
    return solved;
}

template <typename Number>
std::vector<Number> LongRunSolver<Number>::flowsThrough(const Chain& chain, std::vector<Node> passing,
                                                        const Progress& progress) const
{
    std::vector<Weight> given(chain.size());
    if (!chain.isGoal(0) || chain.startWeights().size() > 1) {
        std::ranges::copy(chain.startWeights(), given.begin());
        std::vector<Number> flows = solveFor(chain, passing, ChainDirection::Forward, given, progress);
        if (const Weight total = totalStartWeight(chain); total > 1) {
            for (Number& flow : flows)
                flow = flow / numberFor<Number>(total);
        }
        return flows;
    }
    // The only start is a goal. Nothing leads to it, and without it mutual moves make a symmetric matrix.
    passing.erase(passing.begin());
    for (const auto& [to, weight] : chain.links(0))
        given[to] += weight;
    std::vector<Number> flows = solveFor(chain, passing, ChainDirection::Forward, given, progress);
    flows[0] = numberFor<Number>(1);
    for (Number& flow : flows)
        flow = flow / numberFor<Number>(chain.total(0));
    return flows;
}

template <typename Number>
void LongRunSolver<Number>::addShares(LongRunFromStart<Number>& solved, const Chain& chain,
                                      const std::vector<std::vector<Node>>& closedGroups,
                                      const std::vector<Number>& entering, const Progress& progress) const
{
    // Within a group, shares are in proportion to the visits between two returns to its first node.
    // Where moves are mutual, every node has the same flow.
    std::vector<Node> others;
    std::vector<Weight> given(chain.size());
    for (const std::vector<Node>& group : closedGroups) {
        others.insert(others.end(), group.begin() + 1, group.end());
        for (const auto& [to, weight] : chain.links(group.front()))
            given[to] += weight;
    }
    std::vector<Number> flows = chain.part(others).isMutual()
                                    ? std::vector(chain.size(), numberFor<Number>(1))
                                    : solveFor(chain, others, ChainDirection::Forward, given, progress);
    const Weight startTotal = totalStartWeight(chain);
    Number returnTime{};
    for (const std::vector<Node>& group : closedGroups) {
        flows[group.front()] = numberFor<Number>(1);
        Number entered{};
        Number visits{};
        for (const Node node : group) {
            tell(progress, 1);
            entered += entering[node];
            visits += flows[node] * numberFor<Number>(chain.total(node));
        }
        for (const Node node : group) {
            tell(progress, 1);
            const Number visitsOfNode = flows[node] * numberFor<Number>(chain.total(node));
            solved.shares.finite.emplace_back(chain.square(node), entered * visitsOfNode / visits);
            // By Kac's lemma, the mean time to return is 1 ÷ the share within the group.
            if (node < chain.startWeights().size())
                returnTime += startChance<Number>(chain, node, startTotal) * visits / visitsOfNode;
        }
    }
    if (solved.visits.finite.empty())
        solved.returnTime = returnTime;
}

template class LongRunSolver<Wide>;
template class LongRunSolver<mpq_class>;

} // namespace knightfall
