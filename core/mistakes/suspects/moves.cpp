#include "core/mistakes/suspects/suspects.h"

#include <algorithm>
#include <cmath>

namespace knightfall {
namespace {

constexpr int longestJump = 3;

/// The answer on one row (or column) of 8×8, to be added or subtracted.
struct LineTerm {
    int line = 0;
    int sign = 1;
};

/// After one move, a start's answer counts the moves that stay on the board. Two neighbouring lines differ in
/// just one length of step, which stays on from one and falls off from the other. So these terms add up to
/// the moves whose step along that axis is `step`.
std::vector<LineTerm> termsFor(int step)
{
    if (step == 0)
        return {{0, 1}, {7, 1}, {3, -1}};
    if (step < 0)
        return {{-step, 1}, {-step - 1, -1}};
    return {{7 - step, 1}, {8 - step, -1}};
}

/// The chance that the solution gives to one jump. NaN if an answer is lacking.
double chanceGivenTo(Offset jump, const Evidence& evidence)
{
    double chance = 0;
    for (const LineTerm row : termsFor(jump.rows)) {
        for (const LineTerm column : termsFor(jump.columns))
            chance +=
                row.sign * column.sign * evidence.answerTo({8, 1, {row.line, column.line}}).value_or(NAN);
    }
    return chance;
}

/// The jumps that the solution makes, in ascending order. Empty if no list of jumps gives its answers.
std::vector<Offset> jumpsMade(const Evidence& evidence, int divisor)
{
    std::vector<Offset> jumps;
    for (int rows = -longestJump; rows <= longestJump; ++rows) {
        for (int columns = -longestJump; columns <= longestJump; ++columns) {
            const double times = chanceGivenTo({rows, columns}, evidence) * divisor;
            const bool isCount = times > -0.5 && times < 8.5 && std::abs(times - std::round(times)) < 0.01;
            if (!isCount)
                return {};
            jumps.insert(jumps.end(), static_cast<std::size_t>(std::lround(times)), {rows, columns});
        }
    }
    return jumps;
}

/// A solution that makes `jumps`, and divides by `divisor` for each move.
MistakeModel withJumps(const std::vector<Offset>& jumps, int divisor = 8)
{
    return [jumps, divisor](const Case& of) { return pathsOf(of, jumps) / std::pow(divisor, of.moves); };
}

} // namespace

std::vector<Slip> slips()
{
    std::vector<Slip> all;
    for (const Offset meant : knightJumps) {
        std::vector<Offset> others = Loop().jumps;
        std::erase(others, meant);
        all.push_back({{.mistake = Mistake::WrongMove, .missing = {meant}}, others});
        for (const Square place : squaresOf(5)) {
            if (const Offset typed = place - Square{2, 2}; typed != meant) {
                all.push_back(
                    Slip{Diagnosis{.mistake = Mistake::WrongMove, .missing = {meant}, .surplus = {typed}},
                         others});
                all.back().jumps.push_back(typed);
            }
        }
    }
    return all;
}

std::vector<Suspect> moveSuspects(const Evidence& evidence)
{
    std::vector<Suspect> suspects;
    if (!evidence.answerTo({8, 1, {0, 0}})) {
        // The moves cannot be read off the answers, so every small slip is tried.
        for (const Slip& slip : slips())
            suspects.push_back({slip.diagnosis, withJumps(slip.jumps)});
        return suspects;
    }
    // Some solutions divide by the length of their list of moves, and not by 8.
    for (const int divisor : {8, 7, 6, 9}) {
        const std::vector<Offset> jumps = jumpsMade(evidence, divisor);
        Diagnosis diagnosis{Mistake::WrongMove};
        std::ranges::set_difference(knightJumps, jumps, std::back_inserter(diagnosis.missing));
        std::ranges::set_difference(jumps, knightJumps, std::back_inserter(diagnosis.surplus));
        // With most moves gone, or all of them doubled, the cause is more likely something else.
        const bool isSlip = diagnosis.missing.size() <= 4 && diagnosis.surplus.size() <= 4 &&
                            diagnosis.missing.size() + diagnosis.surplus.size() > 0;
        if (isSlip)
            suspects.push_back({diagnosis, withJumps(jumps, divisor)});
    }
    return suspects;
}

std::vector<Suspect> likelyMoveSuspects()
{
    std::vector<Suspect> suspects;
    for (std::size_t place = 0; place < knightJumps.size(); ++place) {
        const auto [rows, columns] = knightJumps.at(place);
        // A wrong sign, or a jump so long that it is as good as missing.
        for (const Offset typed : {Offset{-rows, columns}, Offset{rows, -columns}, Offset{limits::side, 0}}) {
            std::vector<Offset> jumps = Loop().jumps;
            jumps.at(place) = typed;
            suspects.push_back({{Mistake::WrongMove}, withJumps(jumps)});
        }
    }
    return suspects;
}

} // namespace knightfall
