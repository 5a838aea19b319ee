#include "ui/text/rules_text.h"

#include "core/scenario/endings.h"
#include "core/scenario/move_notation.h"
#include "ui/text/number_text.h"
#include "ui/text/tr.h"
#include "ui/text/wording.h"

namespace knightfall {
namespace {

/// What stands after each move of a list.
enum class Beside { Nothing, Chance, Weight };

QString listOfMoves(std::span<const WeightedMove> moves, Beside beside)
{
    QStringList items;
    for (const auto& [offset, weight] : moves) {
        const QString name = moveName(offset);
        if (beside == Beside::Chance)
            items.push_back(name + ' ' + weightText(weight, totalWeight(moves)));
        else
            items.push_back(beside == Beside::Weight ? tr("%1 with weight %2").arg(name).arg(weight) : name);
    }
    return items.join(", ");
}

Beside besideThePiecesMoves(const WordedWalk& walk)
{
    if (walk.tally == Tally::Paths)
        return Beside::Nothing;
    const Scenario& scenario = walk.scenario;
    const auto hasThemAll = [&](Square square) {
        return canMoveFrom(scenario, square) && !scenario.stepsAt.contains(square) &&
               walk.rules.choicesAt(square).size() == walk.rules.moves().size();
    };
    return scenario.endless || findSquare(scenario.board, hasThemAll) ? Beside::Chance : Beside::Weight;
}

QString openingSentence(const WordedWalk& walk, std::size_t mostListedMoves)
{
    const Scenario& scenario = walk.scenario;
    const QString start = startText(scenario, walk.names);
    if (!usesThePiece(scenario))
        return tr("A walker starts on %1. Each square has moves of its own.").arg(start);
    if (scenario.steps.empty())
        return (walk.tally == Tally::Paths ? tr("A %1 starts on %2.")
                                           : tr("A %1 starts on %2 and moves at random."))
            .arg(pieceNoun(scenario.piece), start);
    if (walk.rules.moves().size() > mostListedMoves)
        return tr("A walker starts on %1 and picks among %2 moves of its own.")
            .arg(start, countText(std::ssize(walk.rules.moves())));
    return (besideThePiecesMoves(walk) == Beside::Chance
                ? tr("A walker starts on %1. Its moves have these chances: %2.")
                : tr("A walker starts on %1. Its moves are %2."))
        .arg(start, movesOfPieceText(walk));
}

QStringList sentencesOnEdgeAndMarks(const Scenario& scenario)
{
    QStringList sentences;
    if (scenario.endless)
        sentences.push_back(tr("The board has no edge."));
    else if (meetsTheEdge(scenario))
        sentences.push_back(edgeMeaning(scenario.edge));
    if (!scenario.holes.empty() && !holesBlock(scenario.edge))
        sentences.push_back(tr("A hole swallows it."));
    else if (!scenario.holes.empty())
        sentences.push_back(scenario.edge == EdgeRule::Stay ? tr("A move into a wall leaves it where it is.")
                                                            : tr("Walls block its way."));
    if (!scenario.traps.empty())
        sentences.push_back(tr("In a trap, it is lost."));
    if (!scenario.goals.empty())
        sentences.push_back(tr("Landing on a goal ends the walk."));
    return sentences;
}

/// Whether some move is written as two numbers, and not as `left` or the like.
bool hasUnnamedMoves(const Scenario& scenario)
{
    const auto hasUnnamed = [](const std::vector<Step>& steps) {
        return std::ranges::any_of(
            steps, [](const Step& step) { return nameOf(offsetOf(step), moveNames).empty(); });
    };
    return hasUnnamed(scenario.steps) ||
           std::ranges::any_of(scenario.stepsAt, [&](const auto& own) { return hasUnnamed(own.second); });
}

/// Own moves on a goal play no part, unless it is a start.
std::vector<Square> squaresWithOwnMoves(const Scenario& scenario)
{
    std::vector<Square> squares;
    for (const auto& [square, steps] : scenario.stepsAt) {
        if (canMoveFrom(scenario, square))
            squares.push_back(square);
    }
    return squares;
}

QString jumpSentence(const WordedWalk& walk, Square from, Square to)
{
    return tr("Landing on %1, it jumps to %2.").arg(walk.names.of(from), walk.names.of(to));
}

} // namespace

QString problemText(const WordedWalk& walk)
{
    constexpr std::size_t mostListedMoves = 5;
    constexpr std::size_t mostListedJumps = 2;
    const Scenario& scenario = walk.scenario;
    QStringList sentences{openingSentence(walk, mostListedMoves)};
    if (const std::vector<Square> own = squaresWithOwnMoves(scenario); !own.empty() && usesThePiece(scenario))
        sentences.push_back(own.size() == 1
                                ? tr("On %1, it has other moves.").arg(walk.names.of(own.front()))
                                : tr("On %1 squares, it has other moves.").arg(countText(std::ssize(own))));
    sentences += sentencesOnEdgeAndMarks(scenario);
    if (scenario.jumps.size() > mostListedJumps) {
        sentences.push_back(tr("Landing on one of %1 squares, it jumps to another.")
                                .arg(countText(std::ssize(scenario.jumps))));
    } else {
        for (const auto& [from, to] : scenario.jumps)
            sentences.push_back(jumpSentence(walk, from, to));
    }
    return sentences.join(' ');
}

QString fullProblemText(const WordedWalk& walk, Region region)
{
    const Scenario& scenario = walk.scenario;
    QStringList sentences{openingSentence(walk, SIZE_MAX)};
    for (const Square square : squaresWithOwnMoves(scenario)) {
        if (region.contains(square))
            sentences.push_back(
                tr("From %1: %2.").arg(walk.names.of(square), movesOfSquareText(walk, square)));
    }
    if (hasUnnamedMoves(scenario))
        sentences.push_back(tr("A move (r,c) goes r rows down and c columns to the right."));
    sentences += sentencesOnEdgeAndMarks(scenario);
    for (const auto& [from, to] : scenario.jumps)
        sentences.push_back(jumpSentence(walk, from, to));
    return sentences.join(' ');
}

QString movesOfPieceText(const WordedWalk& walk)
{
    return listOfMoves(walk.rules.moves(), besideThePiecesMoves(walk));
}

QString movesOfSquareText(const WordedWalk& walk, Square square)
{
    std::vector<WeightedMove> choices = walk.rules.choicesAt(square);
    // A piece with no legal move rests.
    if (choices.empty())
        choices.emplace_back();
    return listOfMoves(choices, walk.tally == Tally::Paths ? Beside::Nothing : Beside::Chance);
}

} // namespace knightfall
