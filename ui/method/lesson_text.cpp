#include "ui/method/lesson_text.h"

#include "core/scenario/notation.h"
#include "ui/text/tr.h"

namespace knightfall {
namespace {

/// 8⁶ is 262,144. A longer denominator would not fit in a square.
constexpr int mostMovesInFractions = 6;

Amount chanceOfPaths(const mpz_class& paths, int move)
{
    return {toReal(paths) * Real(1, -3 * move), paths == mpz_class(1) << (3 * static_cast<unsigned>(move))};
}

QString overPowerOfEight(const mpz_class& paths, int move)
{
    const QString top = toQString(paths.get_str());
    return paths == 0 || move == 0 ? top : top + '/' + QString::number(1 << (3 * move));
}

QString listOfPlaces(const std::vector<Square>& squares)
{
    constexpr std::size_t mostNamed = 8;
    QStringList names;
    for (const Square square : std::span(squares).first(std::min(squares.size(), mostNamed)))
        names.push_back(placeName(square));
    return names.join(", ") + (squares.size() > mostNamed ? ", …" : "");
}

QString valueVerdict(Marking::Value value)
{
    switch (value) {
    case Marking::Value::Right:
        return tr("✓ Right: it is %1.");
    case Marking::Value::NotDivided:
        return tr(
            "✕ No: it is %1. You gave the sum, but each square passes on only an eighth of what it holds.");
    case Marking::Value::DividedByCount:
        return tr(
            "✕ No: it is %1. Divide by 8, however few squares feed it: the other moves fall off the board.");
    case Marking::Value::RightForThePicks:
        return tr("✕ No: it is %1. Your arithmetic is right for the squares that you picked.");
    case Marking::Value::TooCoarse:
        return tr("✕ Close: it is %1. Give at least two significant digits.");
    case Marking::Value::Wrong:
        break;
    }
    return tr("✕ No: it is %1. Add up the squares a knight's move away, and divide by 8.");
}

QString markingText(const Marking& marking, const QString& rightValue)
{
    QStringList sentences{valueVerdict(marking.value).arg(rightValue)};
    if (!marking.missed.empty())
        sentences.push_back(
            tr("It is fed by %1, which you did not click.").arg(listOfPlaces(marking.missed)));
    if (!marking.strays.empty())
        sentences.push_back(tr("A knight cannot come from %1.").arg(listOfPlaces(marking.strays)));
    if (sentences.size() == 1)
        sentences.push_back(tr("You picked the right squares."));
    return sentences.join(' ');
}

QString fillSentence(const TableScene& scene)
{
    const TableStep step = scene.step();
    const QString name = entryName(step.move, step.square);
    const QString value = chanceText(scene.trace->paths(step.move)[step.square], step.move);
    if (scene.exercise && scene.exercise->marking)
        return markingText(*scene.exercise->marking, value);
    if (scene.exercise)
        return tr("What is %1? Click the squares of the left table that feed it, and type its value.")
            .arg(name);
    if (scene.trace->sourcesOf(step.square).empty())
        return tr("No square of the board is a knight's move from %1, so %2 is 0.")
            .arg(placeName(step.square), name);
    return tr("The knight reaches %1 from the squares a knight's move away. Each passes on an eighth of what "
              "it "
              "held a move earlier, so %2 = %3.")
        .arg(placeName(step.square), name, value);
}

} // namespace

PathFormat::PathFormat(int lastMove, const mpz_class& largest, int largestMove, int digits)
{
    if (lastMove > mostMovesInFractions)
        m_decimals.emplace(Unit::Decimal, chanceOfPaths(largest, largestMove), NumberFormat::Room{digits});
}

QString PathFormat::text(const mpz_class& paths, int move) const
{
    return m_decimals ? m_decimals->text(chanceOfPaths(paths, move)) : overPowerOfEight(paths, move);
}

QString chanceText(const mpz_class& paths, int move)
{
    const Amount chance = chanceOfPaths(paths, move);
    QString decimal = amountText(chance, Unit::Decimal, 6);
    if (move > mostMovesInFractions || move == 0 || paths == 0)
        return decimal;
    const bool isExact = decimal.toDouble() == chance.value.toDouble();
    return overPowerOfEight(paths, move) + (isExact ? " = " : " ≈ ") + decimal;
}

QString exactCountText(const mpz_class& count)
{
    return toQString(groupedDigits(count.get_str()));
}

QString shortCountText(const mpz_class& count, int mostDigits)
{
    if (std::ssize(count.get_str()) <= mostDigits)
        return exactCountText(count);
    const Amount amount = Amount{toReal(count)}.withExact(count, 0);
    const NumberFormat format(Unit::Paths, amount, {.digits = 2, .longestCount = 0});
    return format.text(amount) + ' ' + format.factor();
}

QString caseText(const Case& of)
{
    return QString("n = %1, k = %2, row = %3, column = %4")
        .arg(of.side)
        .arg(of.moves)
        .arg(of.start.row)
        .arg(of.start.column);
}

QString entryName(int move, Square square)
{
    return QString("dp[%1][%2][%3]").arg(move).arg(square.row).arg(square.column);
}

QString placeName(Square square)
{
    return QString("(%1, %2)").arg(square.row).arg(square.column).replace('-', u'−');
}

QString sentenceFor(const TableScene& scene)
{
    const TableStep step = scene.step();
    if (scene.withheld && scene.hidesValue())
        return step.kind == TableStep::Kind::Fill
                   ? tr("What is %1?").arg(entryName(step.move, step.square))
                   : tr("Is the knight still on the board? What is the chance?");
    if (step.kind == TableStep::Kind::Fill)
        return fillSentence(scene);
    if (step.kind == TableStep::Kind::Seed)
        return tr("dp[k][r][c] is the chance that the knight stands in row r and column c after k moves. "
                  "Before "
                  "any move it is on its start for certain, so %1 = 1.")
            .arg(entryName(0, step.square));
    return tr("The knight is on the board if it stands on any of its squares. So the answer is the sum of "
              "the "
              "last table: %1.")
        .arg(chanceText(scene.trace->total(step.move), step.move));
}

QString sentenceFor(const CallScene& scene)
{
    const Call call = scene.tree->stack(scene.step).back();
    const QString name = QString("survive(%1, ").arg(call.movesLeft) + placeName(call.square).mid(1);
    const QString value = chanceText(scene.tree->paths(call), call.movesLeft);
    if (scene.withheld && (call.kind != Call::Kind::Opened || scene.step.returning))
        return tr("What does %1 return?").arg(name);
    switch (call.kind) {
    case Call::Kind::Fall:
        return tr("%1 is off the board. The knight has fallen, so the call returns 0.").arg(name);
    case Call::Kind::Base:
        return tr("%1 is on the board with no move left. That is the base case: it returns 1.").arg(name);
    case Call::Kind::MemoHit:
        return tr("%1 has been worked out before. The memo gives %2 at once, with no further call.")
            .arg(name, value);
    case Call::Kind::Opened:
        break;
    }
    if (!scene.step.returning)
        return tr("%1 asks for the chance of surviving %2 from %3. It makes one call for each of the eight "
                  "jumps.")
            .arg(name, movesText(call.movesLeft), placeName(call.square));
    if (scene.step.jumps.empty())
        return tr("%1 returns the mean of its eight calls. It was the first call, so this is the answer: %2.")
            .arg(name, value);
    if (scene.tree->memo() == Memo::On)
        return tr("%1 returns the mean of its eight calls, %2, and stores it in the memo.").arg(name, value);
    return tr("%1 returns the mean of its eight calls, %2. Nothing is stored, so the same call will do all "
              "this "
              "work again.")
        .arg(name, value);
}

QString positionText(const TableScene& scene)
{
    const TableStep step = scene.step();
    const Case& problem = scene.trace->problem();
    if (step.kind != TableStep::Kind::Fill)
        return step.kind == TableStep::Kind::Seed ? tr("Before the first move") : tr("The answer");
    return tr("Move %1 of %2, square %3 of %4")
        .arg(step.move)
        .arg(problem.moves)
        .arg(step.square.row * problem.side + step.square.column + 1)
        .arg(problem.side * problem.side);
}

QString positionText(const CallScene& scene)
{
    const CallTree& tree = *scene.tree;
    return tr("Call %1 of %2")
        .arg(shortCountText(tree.callsMade(scene.step), 7), shortCountText(tree.callsUnder(tree.root()), 7));
}

} // namespace knightfall
