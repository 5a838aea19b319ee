#pragma once

// Models of learners' mistakes. Each computes the answer wrongly in one way, just as such a solution would.

#include "core/mistakes/diagnosis.h"

#include <cmath>
#include <functional>

namespace knightfall {

/// What a solution made of one classic case.
struct Attempt {
    Case tried;
    /// NaN if the solution gave no number.
    double got = 0;
    double expected = chanceOf(tried);

    [[nodiscard]] bool isRight() const { return std::abs(got - expected) <= judgesTolerance; }
};

/// What a solution with some mistake answers: NaN where it fails to, and nothing where such solutions differ.
using MistakeModel = std::function<std::optional<double>(const Case&)>;

struct Suspect {
    Diagnosis diagnosis;
    MistakeModel model;
};

/// What the innermost loop of a solution takes for the knight's moves, and for the board.
struct Loop {
    std::vector<Offset> jumps{knightJumps.begin(), knightJumps.end()};
    IndexRange rows{};
    IndexRange columns{};
};

/// A list of moves with one of the eight left out, or mistyped within two squares.
struct Slip {
    Diagnosis diagnosis;
    std::vector<Offset> jumps;
};

[[nodiscard]] std::vector<Slip> slips();

/// A solution's answers, of which at least one is wrong.
class Evidence {
public:
    /// A model must give this many wrong answers.
    static constexpr int fewestWrong = 3;

    explicit Evidence(std::span<const Attempt> attempts);

    [[nodiscard]] const Case& smallestWrong() const { return m_attempts.front().tried; }
    [[nodiscard]] std::optional<double> answerTo(const Case& asked) const;

    [[nodiscard]] bool isRightUpTo(int moves) const;
    /// Whether the model gives every answer, to the digits that were printed, and several wrong ones too.
    [[nodiscard]] bool isExplainedBy(const MistakeModel& model) const;

private:
    /// The wrong answers come first, since they rule out a model soonest.
    std::vector<Attempt> m_attempts;
    double m_lastPlace;
};

/// Too many or too few moves, the wrong divisor, and integers that are too small.
[[nodiscard]] std::vector<Suspect> countingSuspects();
/// The wrong idea of where the board ends, or of what happens there.
[[nodiscard]] std::vector<Suspect> edgeSuspects();
[[nodiscard]] std::vector<Suspect> memoSuspects(const Evidence& evidence);
[[nodiscard]] std::vector<Suspect> gluedKeySuspects(const Evidence& evidence);
[[nodiscard]] std::vector<Suspect> moveSuspects(const Evidence& evidence);
/// Tables that are shared, not cleared, or overwritten. The loop's ranges must lie within the board.
[[nodiscard]] std::vector<Suspect> tableSuspects(const Loop& loop = {});
/// Each way of ending the board in the wrong place, with these jumps.
[[nodiscard]] std::vector<Suspect> boundsSuspects(const std::vector<Offset>& jumps);

/// For a single answer, which cannot tell the list of moves: these try the lists that people tend to write.
[[nodiscard]] std::vector<Suspect> likelyMemoSuspects(const Case& asked);
[[nodiscard]] std::vector<Suspect> likelyMoveSuspects();

} // namespace knightfall
