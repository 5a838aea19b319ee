#include "ui/check/advice.h"

#include "ui/method/lesson_text.h"
#include "ui/text/number_text.h"
#include "ui/text/tr.h"

#include <algorithm>

namespace knightfall {
namespace {

struct MistakeWords {
    const char* key;
    QString advice;
};

QString jumpText(Offset jump)
{
    return placeName(Square() + jump);
}

QString wrongMoveAdvice(const Diagnosis& diagnosis)
{
    if (diagnosis.missing.empty() && diagnosis.surplus.empty())
        return tr("a move is missing or has a wrong sign. Each of (±1, ±2) and (±2, ±1) must be there once.");
    QStringList faults;
    for (const Offset jump : diagnosis.missing)
        faults.push_back(tr("the move %1 is missing").arg(jumpText(jump)));
    for (const Offset jump : diagnosis.surplus) {
        if (std::ranges::count(knightJumps, jump) == 0)
            faults.push_back(tr("%1 is no knight's move").arg(jumpText(jump)));
        else if (std::ranges::count(diagnosis.surplus, jump) == 1)
            faults.push_back(tr("%1 is there twice").arg(jumpText(jump)));
        else
            faults.push_back(tr("%1 is there several times").arg(jumpText(jump)));
    }
    faults.removeDuplicates();
    return tr("%1. These are (row, column). If your list says where a square is reached from, its signs are "
              "the other way round.")
        .arg(faults.join(tr(", and ")));
}

QString boundsAdvice(const Diagnosis& diagnosis)
{
    if (diagnosis.rows == IndexRange() && diagnosis.columns == IndexRange())
        return tr("the board ends in the wrong place. Rows and columns both run from 0 to n − 1.");
    const auto rangeText = [](IndexRange range) {
        const QString last = range.lastFromSide == 0 ? "n" : QString("n − %1").arg(-range.lastFromSide);
        return tr("%1 to %2").arg(QString::number(range.first).replace('-', u'−'), last);
    };
    return tr("it takes rows %1 and columns %2 for the board. Both run from 0 to n − 1: look at each < and "
              "<= in the test for the edge, and in the loops.")
        .arg(rangeText(diagnosis.rows), rangeText(diagnosis.columns));
}

MistakeWords wordsFor(const Diagnosis& diagnosis)
{
    switch (diagnosis.mistake) {
    case Mistake::MemoWithoutMoves:
        return {"memo-without-k", tr("the memo's key leaves out k. A square's chance depends on the moves "
                                     "that are left, so the key must be (k, row, column).")};
    case Mistake::WrongMove:
        return {"wrong-move", wrongMoveAdvice(diagnosis)};
    case Mistake::Bounds:
        return {"bounds", boundsAdvice(diagnosis)};
    case Mistake::NegativeIndex:
        return {"bounds", tr("a knight that leaves at the top or the left comes back on the far side, as "
                             "with a negative index in Python. Test that row and column are at least 0.")};
    case Mistake::OneBased:
        return {"one-based", tr("it counts rows and columns from 1, so it starts one square up and to the "
                                "left of the start. Check how this judge counts.")};
    case Mistake::MoveTooMany:
        return {
            "move-count",
            tr("it makes k + 1 moves. Look at the bounds of the loop over the moves, or at the base case.")};
    case Mistake::MoveTooFew:
        return {"move-count", tr("it makes only k − 1 moves, or never tests where the last one lands. Look "
                                 "at the loop over the moves; in a recursion, test the edge before k == 0.")};
    case Mistake::ZeroMovesLose:
        return {"move-count",
                tr("it answers 0 for k = 0. A knight that makes no move is certainly on the board.")};
    case Mistake::InPlace:
        return {"in-place",
                tr("it writes a move into the table that it is still reading, so some mass moves twice. Use "
                   "a fresh table for each move; `old = new` only gives one table two names.")};
    case Mistake::SharedRows:
        return {"shared-rows",
                tr("all the rows of a table are one and the same list. Make each row on its own: in Python "
                   "with [[0] * n for _ in range(n)], and in JavaScript with Array.from({length: n}, () => "
                   "Array(n).fill(0)).")};
    case Mistake::StaleTable:
        return {"stale-table", tr("it adds a move to a table that still holds an earlier one. Fill the table "
                                  "with 0 before each move.")};
    case Mistake::Overwrite:
        return {"overwrite", tr("paths that meet on one square count only once. Add the shares up, with += "
                                "and not =. A set of squares loses them in the same way.")};
    case Mistake::Overflow32:
        return {"overflow", tr("a count of paths, or 8^k, overflows a 32-bit integer. 64 bits are too few as "
                               "well: keep chances in doubles, and divide by 8 at each move.")};
    case Mistake::Overflow64:
        return {"overflow", tr("a count of paths, or 8^k, overflows a 64-bit integer. Keep chances in "
                               "doubles, and divide by 8 at each move.")};
    case Mistake::IntegerDivision:
        return {"integer-division", tr("every chance is rounded down to 0 or 1. Look for a division of "
                                       "integers, or a chance that is kept in one.")};
    case Mistake::NotDivided:
        return {"divisor", tr("it gives the number of paths that stay on the board. Divide that by 8^k.")};
    case Mistake::WrongPower:
        return {"divisor", tr("it counts the right paths, but does not divide them by 8^k. Divide by 8 just "
                              "once for each move.")};
    case Mistake::LegalOnly:
        return {"legal-only", tr("it chooses among the moves that stay on the board, so the knight never "
                                 "falls. Divide by 8, and not by the number of legal moves.")};
    case Mistake::ShareOfMoves:
        return {"share-of-moves", tr("it divides the moves that stay by all the moves in the tree of calls. "
                                     "Count only whole paths of k moves, and divide by 8^k.")};
    case Mistake::EqualEndings:
        return {"equal-endings", tr("it takes all endings to be equally likely, but an early fall is "
                                    "likelier than a late one. Divide the paths that stay by 8^k.")};
    case Mistake::MergedPaths:
        return {"merged-paths", tr("it keeps a set of squares, so paths that meet on one square count only "
                                   "once. Keep a count or a chance for each square.")};
    case Mistake::GluedKey:
        return {"glued-key", tr("the memo's key writes the row and the column one after the other, so (1, "
                                "10) and (11, 0) are the same. Put a comma between them, or use a tuple.")};
    case Mistake::ChanceOfFalling:
        return {"chance-of-falling", tr("it answers with the chance of falling off. The question is about "
                                        "staying on, which is 1 minus that.")};
    case Mistake::NoModulus:
        return {"modulus", tr("the count is not reduced. The answer is wanted modulo 1000000007, so take the "
                              "remainder after each addition, the last one too.")};
    case Mistake::SumOverflows:
        return {"overflow",
                tr("a sum overflows before its remainder is taken. Three remainders together are too much "
                   "for 32 bits. Add them in 64 bits, or take the remainder after each addition.")};
    case Mistake::SharedState:
        return {"shared-state",
                tr("this case is right on its own, and fails after others. Look for a memo or a table that "
                   "outlives a call: a global, a static, or a default argument.")};
    case Mistake::TooSlow:
        break;
    }
    return {"too-slow", tr("every smaller case is right, but this one takes too much time or room. If it "
                           "follows every path, each move multiplies the work. Keep one value for each "
                           "square and number of moves, in a memo or a table.")};
}

QString clueText(Clue clue, const Problem& problem)
{
    switch (clue) {
    case Clue::AlwaysZero:
        if (problem.countsPaths())
            return tr("Every answer after a move is 0. Is the right table read, and anything counted?");
        return tr("Every answer after a move is 0. That happens when integers are divided, as in 1 / 8, or "
                  "when the wrong table is read.");
    case Clue::AlwaysOne:
        return tr("Every answer after a move is 1, so the knight never falls.");
    case Clue::AboveOne:
        return tr("Some answers are above 1.");
    case Clue::Negative:
        return tr("Some answers are negative.");
    case Clue::AllTooLow:
        return problem.countsPaths() ? tr("It counts too few paths.") : tr("Every wrong answer is too low.");
    case Clue::AllTooHigh:
        return problem.countsPaths() ? tr("It counts too many paths.")
                                     : tr("Every wrong answer is too high.");
    case Clue::OnlyPastTheModulus:
        return tr("It goes wrong only where the count has passed 1000000007. Look at the modulus, and at the "
                  "size of your integers.");
    case Clue::AllClose:
        return tr("Every answer is close. Is something rounded, or printed with fewer than five decimals?");
    case Clue::OnlyNearEdge:
        return tr("At first it goes wrong only for starts from which a move can leave the board.");
    case Clue::OnlyPastTen:
        return tr("No board up to 10×10 went wrong. Does a memo's key mix up numbers of two digits, or is a "
                  "table too small?");
    case Clue::Lopsided:
        break;
    }
    return tr("Starts that mirror each other get different answers, though they should get the same.");
}

} // namespace

QString keyOf(Mistake mistake)
{
    return wordsFor({mistake}).key;
}

QString adviceOn(const Diagnosis& diagnosis)
{
    return wordsFor(diagnosis).advice;
}

QStringList sentencesFor(const Clues& clues, const Problem& problem)
{
    QStringList sentences;
    // Almost any solution is right when nothing moves.
    if (clues.firstMoves > 1)
        sentences.push_back(tr("It is right for up to %1, and first goes wrong with %2.")
                                .arg(movesText(clues.firstMoves - 1))
                                .arg(clues.firstMoves));
    if (clues.firstMoves == 0)
        sentences.push_back(
            tr("It is wrong before any move is made. Look at how it begins, and at what it returns."));
    for (const Clue clue : clues.others)
        sentences.push_back(clueText(clue, problem));
    return sentences;
}

} // namespace knightfall
