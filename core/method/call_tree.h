#pragma once

#include "core/method/table_trace.h"

#include <optional>

namespace knightfall {

enum class Memo { On, Off };

/// One call of `survive(movesLeft, square)`.
struct Call {
    enum class Kind {
        Fall,    ///< Off the board: it returns 0.
        Base,    ///< No moves are left: it returns 1.
        MemoHit, ///< It returns what an earlier call has stored.
        Opened,  ///< It makes eight calls of its own.
    };

    Kind kind = Kind::Base;
    int movesLeft = 0;
    Square square{};
};

/// A moment of the recursion: a call is made, or an opened call returns.
struct CallStep {
    /// Leads from the first call to this one. Each entry is a place in `knightJumps`.
    std::vector<int> jumps{};
    bool returning = false;

    friend bool operator==(const CallStep&, const CallStep&) = default;
};

/// The calls of the top-down program. The tree is never built, since it may have 10^80 calls: any part of it
/// is worked out on demand from a few numbers for each (moves left, square).
class CallTree {
public:
    explicit CallTree(const Case& of, Memo memo);

    [[nodiscard]] const Case& problem() const { return m_case; }
    [[nodiscard]] Memo memo() const { return m_memo; }

    [[nodiscard]] Call root() const;
    /// `parent` must be opened.
    [[nodiscard]] Call child(const Call& parent, int jump) const;
    /// The calls under way at `step`, from the first to the step's own.
    [[nodiscard]] std::vector<Call> stack(const CallStep& step) const;

    /// What the call returns, times 8^movesLeft.
    [[nodiscard]] mpz_class paths(const Call& call) const;
    /// How many calls the subtree of `call` has, with `call` itself, and how many of them are opened.
    [[nodiscard]] mpz_class callsUnder(const Call& call) const { return 8 * openedUnder(call) + 1; }
    [[nodiscard]] const mpz_class& openedUnder(const Call& call) const;
    /// How many levels of calls lie beneath `call`.
    [[nodiscard]] int depthUnder(const Call& call) const;

    /// Steps are numbered from 0.
    [[nodiscard]] mpz_class lastStep() const { return stepsPerOpenedCall * openedUnder(root()); }
    [[nodiscard]] mpz_class numberOf(const CallStep& step) const;
    /// A number outside the steps gives the first or the last.
    [[nodiscard]] CallStep step(mpz_class number) const;

    /// The calls made, and the opened calls that have returned, up to and including `step`. With the memo,
    /// each call that has returned is stored in it.
    [[nodiscard]] mpz_class callsMade(const CallStep& step) const
    {
        return numberOf(step) + 1 - returned(step);
    }
    [[nodiscard]] mpz_class returned(const CallStep& step) const;

    /// How often each square has been called up to and including `step`, in a tree without the memo.
    [[nodiscard]] ChanceTable visits(const CallStep& step) const;
    /// Whether a call along `jumps` is answered from the memo, in a tree that has one.
    [[nodiscard]] bool meetsTheMemo(const std::vector<int>& jumps) const;

    /// How many entries the memo has before it gets this one; empty if it never does.
    [[nodiscard]] std::optional<int> placeInMemo(int movesLeft, Square square) const;

private:
    /// An opened call makes eight calls, and then returns.
    static constexpr int stepsPerOpenedCall = 9;

    /// What is known of the opened call for one (moves left, square).
    struct Subtree {
        mpz_class opened{};
        int depth = 0;
        /// With the memo: the jump by which the one opened call is reached, and its place in the memo.
        std::optional<int> openingJump{};
        std::optional<int> place{};
    };

    [[nodiscard]] Subtree& subtreeOf(const Call& call);
    [[nodiscard]] const Subtree& subtreeOf(const Call& call) const;
    void addUpChildren(const Call& call);
    void runWithMemo(const Call& call, int& stored);

    Case m_case;
    Memo m_memo;
    /// `m_paths` and `m_subtrees` have a table for each number of moves left.
    std::vector<PathTable> m_paths;
    std::vector<SquareTable<Subtree>> m_subtrees;
};

} // namespace knightfall
