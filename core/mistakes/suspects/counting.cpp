#include "core/mistakes/suspects/suspects.h"

#include <cmath>
#include <numeric>

namespace knightfall {
namespace {

double sequencesOf(const Case& of)
{
    return std::pow(8.0, of.moves);
}

/// A tree of moves that ends a branch at each fall.
struct MoveTree {
    double stays = 0;
    double falls = 0;
};

MoveTree treeOf(const Case& of)
{
    MoveTree tree;
    ChanceTable paths(of.side, 1);
    for (int move = 0; move < of.moves; ++move) {
        const double tried = 8 * paths.at(of.start);
        paths = summedAround(paths, 1);
        tree.stays += paths.at(of.start);
        tree.falls += tried - paths.at(of.start);
    }
    return tree;
}

/// The numbers of a solution that keeps a set of squares, so that paths that meet go on as one.
struct MergedWalk {
    /// The jumps of the last move that stay on the board.
    double lastJumps = 1;
    /// The product, over the moves, of the share of their jumps that stay.
    double shares = 1;
};

MergedWalk mergedWalkOf(const Case& of)
{
    MergedWalk walk;
    ChanceTable isInSet(of.side);
    isInSet[of.start] = 1;
    for (int move = 0; move < of.moves && walk.lastJumps > 0; ++move) {
        const double size = std::reduce(isInSet.values().begin(), isInSet.values().end());
        isInSet = summedAround(isInSet, 1);
        walk.lastJumps = std::reduce(isInSet.values().begin(), isInSet.values().end());
        walk.shares *= walk.lastJumps / (8 * size);
        for (const Square square : squaresOf(of.side))
            isInSet[square] = std::min(isInSet[square], 1.0);
    }
    return walk;
}

/// Which of a solution's numbers are held in the integer that is too small.
enum class Wrapped { Total, EachSquare, TotalAndDivisor, Divisor };

template <typename Integer>
double overflowing(const Case& of, Wrapped wrapped)
{
    // Unsigned sums wrap just as a solution's do, and keep their low bits right.
    const auto narrowed = [](std::uint64_t count) {
        return static_cast<double>(static_cast<Integer>(count));
    };
    SquareTable<std::uint64_t> paths(of.side);
    paths[of.start] = 1;
    paths = summedAround(paths, of.moves);
    std::uint64_t total = 0;
    double totalOfNarrowed = 0;
    for (const std::uint64_t count : paths.values()) {
        total += count;
        totalOfNarrowed += narrowed(count);
    }
    if (wrapped == Wrapped::Total || wrapped == Wrapped::EachSquare)
        return (wrapped == Wrapped::Total ? narrowed(total) : totalOfNarrowed) / sequencesOf(of);
    const double divisor = 3 * of.moves < 64 ? narrowed(std::uint64_t{1} << (3 * of.moves)) : 0;
    const double dividend = wrapped == Wrapped::Divisor ? pathsOf(of) : narrowed(total);
    return divisor == 0 ? NAN : dividend / divisor;
}

void addOverflows(std::vector<Suspect>& suspects)
{
    for (const Wrapped wrapped :
         {Wrapped::Total, Wrapped::EachSquare, Wrapped::TotalAndDivisor, Wrapped::Divisor}) {
        const auto add = [&](Mistake mistake, double (*model)(const Case&, Wrapped)) {
            suspects.push_back({{mistake}, [=](const Case& of) { return model(of, wrapped); }});
        };
        add(Mistake::Overflow32, overflowing<std::int32_t>);
        add(Mistake::Overflow32, overflowing<std::uint32_t>);
        add(Mistake::Overflow64, overflowing<std::int64_t>);
        add(Mistake::Overflow64, overflowing<std::uint64_t>);
    }
}

/// `model` for cases with at least one move. With none, solutions with such a mistake answer anything.
MistakeModel givenAMove(const MistakeModel& model)
{
    return [model](const Case& of) { return of.moves > 0 ? model(of) : std::nullopt; };
}

} // namespace

std::vector<Suspect> countingSuspects()
{
    std::vector<Suspect> suspects;
    const auto add = [&](Mistake mistake, const MistakeModel& model) {
        suspects.push_back({{mistake}, model});
    };
    add(Mistake::MoveTooMany, givenAMove([](const Case& of) {
            return chanceOf({of.side, of.moves + 1, of.start});
        }));
    add(Mistake::MoveTooFew, givenAMove([](const Case& of) {
            return chanceOf({of.side, of.moves - 1, of.start});
        }));
    add(Mistake::ZeroMovesLose, [](const Case& of) { return of.moves == 0 ? 0 : chanceOf(of); });
    add(Mistake::ChanceOfFalling, [](const Case& of) { return 1 - chanceOf(of); });
    add(Mistake::NotDivided, [](const Case& of) { return pathsOf(of); });
    for (const double factor : {8.0, 1 / 8.0})
        add(Mistake::WrongPower, givenAMove([factor](const Case& of) { return chanceOf(of) * factor; }));
    add(Mistake::WrongPower, givenAMove([](const Case& of) { return pathsOf(of) / (8 * of.moves); }));
    // Only the last division: dividing each term gives 0 everywhere, as too many other mistakes do.
    add(Mistake::IntegerDivision, [](const Case& of) { return std::floor(chanceOf(of)); });
    add(Mistake::ShareOfMoves, givenAMove([](const Case& of) {
            const MoveTree tree = treeOf(of);
            return tree.stays / (tree.stays + tree.falls);
        }));
    add(Mistake::EqualEndings, [](const Case& of) { return pathsOf(of) / (pathsOf(of) + treeOf(of).falls); });
    // The size of the last set is also what overwriting gives, and is named as that.
    add(Mistake::MergedPaths, [](const Case& of) { return mergedWalkOf(of).lastJumps / sequencesOf(of); });
    add(Mistake::MergedPaths, [](const Case& of) { return mergedWalkOf(of).shares; });
    addOverflows(suspects);
    return suspects;
}

} // namespace knightfall
