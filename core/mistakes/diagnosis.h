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
    /// These two are seen in how a solution runs, and not in its numbers.
    SharedState,
    TooSlow,
};

/// The indexes that a solution takes to be on the board: from `first` to n + `lastFromSide`.
struct IndexRange {
    int first = 0;
    int lastFromSide = -1;

    friend bool operator==(const IndexRange&, const IndexRange&) = default;
};

struct Diagnosis {
    Mistake mistake = Mistake::WrongMove;
    /// For `WrongMove`: the knight's moves that it lacks, and those that it makes besides or once more.
    std::vector<Offset> missing{};
    std::vector<Offset> surplus{};
    /// For `Bounds`.
    IndexRange rows{};
    IndexRange columns{};
};

/// The mistake whose model gives every one of these answers, the right ones and the wrong. There is none if
/// no model does, if models of different mistakes do, or if the answers are too few to tell.
[[nodiscard]] std::optional<Diagnosis> diagnose(std::span<const Attempt> attempts);

/// The mistakes that would give this one wrong answer, exactly or to four or more digits. One answer proves
/// none of them.
[[nodiscard]] std::vector<Mistake> mistakesGiving(const Case& asked, const TypedNumber& answer,
                                                  const Progress& progress = {});

} // namespace knightfall
