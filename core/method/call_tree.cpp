#include "core/method/call_tree.h"

namespace knightfall {
namespace {

constexpr int jumpCount = knightJumps.size();

} // namespace

CallTree::CallTree(const Case& of, Memo memo)
    : m_case(of), m_memo(memo),
      m_subtrees(static_cast<std::size_t>(of.moves) + 1, SquareTable<Subtree>(of.side))
{
    m_paths.emplace_back(of.side, 1);
    for (int left = 1; left <= of.moves; ++left)
        m_paths.push_back(summedAround(m_paths.back(), 1));

    if (memo == Memo::Off) {
        const std::vector<Square> squares = squaresOf(of.side);
        for (int left = 1; left <= of.moves; ++left) {
            for (const Square square : squares)
                addUpChildren({Call::Kind::Opened, left, square});
        }
    } else if (of.moves > 0) {
        int stored = 0;
        runWithMemo(root(), stored);
    }
}

void CallTree::runWithMemo(const Call& call, int& stored)
{
    for (int jump = 0; jump < jumpCount; ++jump) {
        const Call next = child(call, jump);
        if (next.kind == Call::Kind::MemoHit && !subtreeOf(next).place) {
            subtreeOf(next).openingJump = jump;
            runWithMemo(child(call, jump), stored);
        }
    }
    addUpChildren(call);
    subtreeOf(call).place = stored++;
}

void CallTree::addUpChildren(const Call& call)
{
    Subtree& own = subtreeOf(call);
    own.opened = 1;
    for (int jump = 0; jump < jumpCount; ++jump) {
        const Call next = child(call, jump);
        own.opened += openedUnder(next);
        own.depth = std::max(own.depth, depthUnder(next) + 1);
    }
}

CallTree::Subtree& CallTree::subtreeOf(const Call& call)
{
    return m_subtrees[static_cast<std::size_t>(call.movesLeft)][call.square];
}

const CallTree::Subtree& CallTree::subtreeOf(const Call& call) const
{
    return m_subtrees[static_cast<std::size_t>(call.movesLeft)][call.square];
}

Call CallTree::root() const
{
    return {m_case.moves == 0 ? Call::Kind::Base : Call::Kind::Opened, m_case.moves, m_case.start};
}

Call CallTree::child(const Call& parent, int jump) const
{
    const Square landing = parent.square + knightJumps.at(static_cast<std::size_t>(jump));
    Call call{Call::Kind::Opened, parent.movesLeft - 1, landing};
    if (!m_paths.front().contains(call.square))
        call.kind = Call::Kind::Fall;
    else if (call.movesLeft == 0)
        call.kind = Call::Kind::Base;
    else if (m_memo == Memo::On && subtreeOf(call).openingJump != jump)
        call.kind = Call::Kind::MemoHit;
    return call;
}

std::vector<Call> CallTree::stack(const CallStep& step) const
{
    std::vector<Call> calls{root()};
    for (const int jump : step.jumps)
        calls.push_back(child(calls.back(), jump));
    return calls;
}

mpz_class CallTree::paths(const Call& call) const
{
    return m_paths.at(static_cast<std::size_t>(call.movesLeft)).at(call.square);
}

const mpz_class& CallTree::openedUnder(const Call& call) const
{
    static const mpz_class none;
    return call.kind == Call::Kind::Opened ? subtreeOf(call).opened : none;
}

int CallTree::depthUnder(const Call& call) const
{
    return call.kind == Call::Kind::Opened ? subtreeOf(call).depth : 0;
}

mpz_class CallTree::returned(const CallStep& step) const
{
    mpz_class count;
    Call call = root();
    for (const int jump : step.jumps) {
        for (int earlier = 0; earlier < jump; ++earlier)
            count += openedUnder(child(call, earlier));
        call = child(call, jump);
    }
    return step.returning ? count + openedUnder(call) : count;
}

mpz_class CallTree::numberOf(const CallStep& step) const
{
    mpz_class number = stepsPerOpenedCall * returned(step);
    for (const int jump : step.jumps)
        number += jump + 1;
    return number;
}

CallStep CallTree::step(mpz_class number) const
{
    CallStep found;
    // `number` counts from the step that makes `call`.
    for (Call call = root(); number > 0 && call.kind == Call::Kind::Opened;) {
        if (number >= stepsPerOpenedCall * openedUnder(call)) {
            found.returning = true;
            break;
        }
        int jump = 0;
        for (--number; number > stepsPerOpenedCall * openedUnder(child(call, jump)); ++jump)
            number -= stepsPerOpenedCall * openedUnder(child(call, jump)) + 1;
        found.jumps.push_back(jump);
        call = child(call, jump);
    }
    return found;
}

ChanceTable CallTree::visits(const CallStep& step) const
{
    const std::vector<Call> calls = stack(step);
    const std::vector<Square> squares = squaresOf(m_case.side);
    ChanceTable visits(m_case.side);
    // The calls at one depth that have returned.
    ChanceTable finished(m_case.side);
    const auto count = [](ChanceTable& table, const Call& call) {
        if (call.kind != Call::Kind::Fall)
            ++table[call.square];
    };
    for (std::size_t depth = 0; depth <= static_cast<std::size_t>(m_case.moves); ++depth) {
        finished = summedAround(finished, 1);
        for (int earlier = 0; depth > 0 && depth < calls.size() && earlier < step.jumps[depth - 1]; ++earlier)
            count(finished, child(calls[depth - 1], earlier));
        const bool hasReturned = step.returning && depth + 1 == calls.size();
        if (depth < calls.size())
            count(hasReturned ? finished : visits, calls[depth]);
        for (const Square square : squares)
            visits[square] += finished[square];
    }
    return visits;
}

bool CallTree::meetsTheMemo(const std::vector<int>& jumps) const
{
    Call call = root();
    for (const int jump : jumps) {
        if (call.kind == Call::Kind::Opened)
            call = child(call, jump);
    }
    return call.kind == Call::Kind::MemoHit;
}

std::optional<int> CallTree::placeInMemo(int movesLeft, Square square) const
{
    return subtreeOf({Call::Kind::Opened, movesLeft, square}).place;
}

} // namespace knightfall
