#pragma once

#include "core/method/typed_number.h"
#include "core/mistakes/trial.h"

#include <optional>

namespace knightfall {

enum class Mistake {
    MemoWithoutMoves,
    WrongMove,
    Bounds,
    NegativeIndex,
    OneBased,
    MoveTooMany,
    MoveTooFew,
    ZeroMovesLose,
    InPlace,
    SharedRows,
    StaleTable,
    Overwrite,
    Overflow32,
    Overflow64,
    IntegerDivision,
    NotDivided,
    WrongPower,
    LegalOnly,
    ShareOfMoves,
    EqualEndings,
    MergedPaths,
    GluedKey,
    ChanceOfFalling,
    /// `NoModulus` and `SumOverflows` belong to the problems that count paths.
    NoModulus,
    SumOverflows,
    /// `SharedState` and `TooSlow` are seen in how a solution runs, and not in its numbers.
    SharedState,
    TooSlow,
};

/// The indexes that a solution takes to be on the board: from `first` to n + `lastFromSide`.
struct IndexRange {
    int first = 0;
    int lastFromSide = -1;

    [[nodiscard]] bool contains(int index, int side) const
    {
        return index >= first && index <= side + lastFromSide;
    }

    friend bool operator==(const IndexRange&, const IndexRange&) = default;
};

struct Diagnosis {
    Mistake mistake = Mistake::WrongMove;
    /// For `WrongMove`: the knight's moves that the solution lacks, and its wrong or repeated ones.
    std::vector<Offset> missing{};
    std::vector<Offset> surplus{};
    /// For `Bounds`.
    IndexRange rows{};
    IndexRange columns{};
};

/// The mistakes that a solution is sure to have.
struct MistakesFound {
    std::vector<Diagnosis> mistakes{};
    /// Whether these mistakes explain all the solution's answers. If not, it has a further mistake.
    bool areComplete = false;
};

/// Looks for one mistake whose model gives every one of these answers, the right ones and the wrong; then for
/// two that do so together; and then for one that gives the answers with the fewest moves. Where several
/// explanations fit, it names only what they have in common. It names nothing if the answers are too few to
/// tell. Of the problems that count paths, it knows only the mistakes with the modulus.
[[nodiscard]] MistakesFound diagnose(std::span<const TriedCase> results);

/// The mistakes that would give this one wrong answer, exactly or to four or more digits. One answer proves
/// none of them.
[[nodiscard]] std::vector<Mistake> mistakesGiving(const Case& asked, const TypedNumber& answer,
                                                  const Progress& progress = {});

} // namespace knightfall
