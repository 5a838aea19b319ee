#include "ui/text/totals.h"

#include "ui/picture/maps.h"
#include "ui/text/number_text.h"
#include "ui/text/tr.h"

#include <algorithm>

namespace knightfall {
namespace {

/// The totals of a picture's move, with their fractions if it has those.
struct MoveAmounts {
    explicit MoveAmounts(const Picture& picture)
        : loses(!picture.frame.history->peakLost().isZero()),
          reaches(!picture.frame.history->peakReached().isZero()),
          areShown((loses || reaches) && dependsOnMove(picture.view, picture.scenario()))
    {
        if (picture.countsPaths())
            countPaths(picture.frame);
        else
            addUpChances(picture.frame);
    }

    void countPaths(const Frame& frame)
    {
        const ExactMove* exact = frame.exactIn(Tally::Paths);
        // A ledger speaks of counts, so it is not shown for residues.
        areShown = areShown && exact != nullptr && !exact->modulus;
        if (!areShown)
            return;
        const ExactMove::Counts& counts = exact->totals;
        // Each path has branched into one for each of its moves, and those are what the move divides up.
        onBoardBefore = Amount::ofCount(counts.onBoard + counts.lost - counts.lostBefore + counts.reached -
                                        counts.reachedBefore);
        onBoard = Amount::ofCount(counts.onBoard);
        lostNow = Amount::ofCount(counts.lost - counts.lostBefore);
        reachedNow = Amount::ofCount(counts.reached - counts.reachedBefore);
    }

    void addUpChances(const Frame& frame)
    {
        const Totals& totals = frame.totals();
        const ExactMove* exact = frame.exactIn(Tally::Chances);
        const auto answerTo = [&](Ask ask) { return frame.answerTo({ask})->amount; };
        // A part is certain if there is no other.
        const auto part = [exact](Real own, Real others, const mpz_class& count) {
            Amount amount{own, others.isZero()};
            return exact != nullptr ? amount.withExact(count, exact->layer.denominator()) : amount;
        };
        const ExactMove::Counts counts = exact != nullptr ? exact->totals : ExactMove::Counts();
        const Real lostEarlier =
            frame.before ? frame.before->totals().lost : totals.lost - totals.lostThisMove;
        const Real reachedEarlier =
            frame.before ? frame.before->totals().reached : totals.reached - totals.reachedThisMove;
        const Real notLost = totals.onBoard + totals.reached;

        onBoard = answerTo(Ask::OnBoard);
        reached = answerTo(Ask::Reached);
        lostBefore = part(lostEarlier, notLost + totals.lostThisMove, counts.lostBefore);
        lostNow = part(totals.lostThisMove, notLost + lostEarlier, counts.lost - counts.lostBefore);
        reachedNow = part(totals.reachedThisMove, totals.onBoard + totals.lost + reachedEarlier,
                          counts.reached - counts.reachedBefore);
        onBoardBefore =
            part(totals.onBoard + totals.lostThisMove + totals.reachedThisMove, lostEarlier + reachedEarlier,
                 counts.onBoard + counts.lost + counts.reached - counts.lostBefore - counts.reachedBefore);
    }

    /// Whether any move of the walk loses mass, and whether any reaches a goal.
    bool loses;
    bool reaches;
    bool areShown;
    Amount onBoardBefore;
    Amount onBoard;
    Amount lostBefore;
    Amount lostNow;
    Amount reachedNow;
    Amount reached;
};

/// Gives the portions their texts, in one unit.
void writeAlike(std::vector<Portion>& portions, const Picture& picture)
{
    const auto fits = [](const Portion& portion) {
        return fractionFits(portion.amount, FractionRoom::Headline);
    };
    const bool isDecimal = picture.unit == Unit::Fraction && !std::ranges::all_of(portions, fits);
    const Unit unit = isDecimal ? Unit::Decimal : picture.unit;
    const NumberFormat kept =
        NumberFormat(Unit::Fraction, portions.front().amount, {}).withDenominatorsKept();
    for (Portion& portion : portions)
        portion.text =
            picture.keepsDenominator() ? kept.text(portion.amount) : toText(portion.amount, unit, 4);
}

QString nameBeforeTheMove(const Picture& picture)
{
    const QString earlier = countText(picture.frame.move() - 1);
    if (picture.countsPaths())
        return tr("ways to go on from move %1").arg(earlier);
    return (picture.frame.hasGoals() ? tr("still walking after move %1") : tr("on the board after move %1"))
        .arg(earlier);
}

/// Whether the first line's text is the sum of the others'. One with a power of ten or a `>` never is.
bool addsUpAsWritten(const std::vector<Portion>& lines)
{
    mpq_class rest;
    for (const Portion& line : lines) {
        const std::optional<mpq_class> written = numberWrittenIn(line.text);
        if (!written)
            return false;
        rest += &line == &lines.front() ? *written : -*written;
    }
    return rest == 0;
}

} // namespace

std::vector<Portion> portionsOf(const Picture& picture)
{
    const MoveAmounts amounts(picture);
    if (!amounts.areShown || picture.countsPaths() || isLongRun(picture.question.ask))
        return {};
    const QString move = countText(picture.frame.move());
    const QString going = picture.frame.hasGoals() ? tr("still walking") : tr("on the board");
    std::vector<Portion> portions{{Portion::Kind::OnBoard, going, amounts.onBoard}};
    if (amounts.loses) {
        portions.push_back({Portion::Kind::LostThisMove, tr("lost in move %1").arg(move), amounts.lostNow});
        portions.push_back({Portion::Kind::LostBefore, tr("lost earlier"), amounts.lostBefore});
    }
    if (amounts.reaches)
        portions.push_back({Portion::Kind::Reached, tr("reached a goal"), amounts.reached});
    writeAlike(portions, picture);
    return portions;
}

Ledger ledgerOf(const Picture& picture)
{
    const MoveAmounts amounts(picture);
    const int move = picture.frame.move();
    if (!amounts.areShown)
        return {};

    if (move == 0) {
        Ledger ledger{
            tr("Before the first move"),
            {{Portion::Kind::OnBoard, picture.countsPaths() ? tr("at the start") : tr("is on the start"),
              amounts.onBoard}}};
        writeAlike(ledger.lines, picture);
        return ledger;
    }
    const Scenario& scenario = picture.scenario();
    Ledger ledger{tr("What move %1 did").arg(countText(move)),
                  {{Portion::Kind::OnBoard, nameBeforeTheMove(picture), amounts.onBoardBefore}}};
    if (!amounts.lostNow.value.isZero()) {
        const bool onlyFalls = scenario.holes.empty() && scenario.traps.empty();
        const QString lost = picture.countsPaths() ? tr("lost") : tr("was lost");
        ledger.lines.push_back(
            {Portion::Kind::LostThisMove, onlyFalls ? tr("went over the edge") : lost, amounts.lostNow});
    }
    if (!amounts.reachedNow.value.isZero())
        ledger.lines.push_back({Portion::Kind::Reached, tr("reached a goal"), amounts.reachedNow});
    if (ledger.lines.size() == 1)
        ledger = {tr("No walk ended in move %1").arg(countText(move))};
    ledger.lines.push_back(
        {Portion::Kind::OnBoard, picture.countsPaths() ? tr("left") : tr("is left"), amounts.onBoard});
    writeAlike(ledger.lines, picture);
    ledger.addsUpAsWritten = addsUpAsWritten(ledger.lines);
    return ledger;
}

QString titleUnderWay(const Ledger& ledger, int move)
{
    const std::vector<Portion>& lines = ledger.lines;
    const bool onlyLoses = lines.size() == 3 && lines[1].kind == Portion::Kind::LostThisMove;
    if (!onlyLoses || lines[1].amount.isWhole())
        return tr("Move %1 is under way").arg(countText(move));
    return tr("Move %1: %2 is leaving, %3 → %4")
        .arg(countText(move), lines[1].text, lines[0].text, lines[2].text);
}

} // namespace knightfall
