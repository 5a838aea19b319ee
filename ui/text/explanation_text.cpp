#include "ui/text/explanation_text.h"

#include "ui/text/answer.h"
#include "ui/text/rules_text.h"
#include "ui/text/tr.h"
#include "ui/text/value_table.h"
#include "ui/text/wording.h"

namespace knightfall {
namespace {

using Role = SumPiece::Role;

std::vector<Amount> amountsIn(const Explanation& explanation)
{
    std::vector<Amount> amounts{explanation.result};
    for (const Explanation::Group& group : explanation.groups) {
        for (const Explanation::Term& term : group.terms)
            amounts.push_back(term.amount);
    }
    return amounts;
}

Amount largestIn(const Explanation& explanation, Unit unit)
{
    // Chances shrink as they are passed on, but counts of paths grow.
    return unit == Unit::Paths ? explanation.result
                               : std::ranges::max(amountsIn(explanation), {}, &Amount::value);
}

NumberFormat formatOf(const Explanation& explanation, const Heatmap& heatmap)
{
    Unit unit = heatmap.unit;
    const auto isLong = [](const Amount& amount) {
        return amount.exact && !fractionFits(amount, FractionRoom::Headline);
    };
    if (unit == Unit::Fraction && std::ranges::any_of(amountsIn(explanation), isLong))
        unit = heatmap.roundedUnit;
    return {unit, largestIn(explanation, unit), {.digits = unit == Unit::Moves ? 4 : 3, .extraDecimals = 2}};
}

class SumWriter {
public:
    SumWriter(const Picture& picture, const NumberFormat& format) : m_picture(picture), m_format(format) {}

    std::vector<SumPiece> write(const Explanation& explanation)
    {
        if (explanation.constant != 0)
            addSign(weightText(explanation.constant, explanation.constantOutOf));
        for (const Explanation::Group& group : explanation.groups)
            addGroup(group, explanation);
        addSign("=");
        addResult(explanation);
        addSharedFactor();
        if (explanation.result.measure == Measure::Residue)
            addSign(tr("modulo %1").arg(m_picture.question.modulus.value()));
        return m_pieces;
    }

private:
    void addSign(const QString& text) { m_pieces.push_back({Role::Sign, text}); }

    void addResult(const Explanation& explanation)
    {
        const QString result = m_format.text(explanation.result);
        if (explanation.kind == Explanation::Kind::Split && !explanation.isWeighted) {
            m_pieces.push_back({Role::Result, result, tr("each move")});
            return;
        }
        const bool ends =
            m_picture.heatmap.drain && m_picture.frame.rules->fate(explanation.square) != Fate::Continues;
        m_pieces.push_back({Role::Result, result, ends ? tr("in this move") : nameOf(explanation.square),
                            explanation.square});
    }

    void addSharedFactor()
    {
        if (const QString factor = m_format.factor(); !factor.isEmpty())
            addSign(factor);
    }

    [[nodiscard]] QString nameOf(std::optional<Square> square) const
    {
        return square && m_picture.frame.rules->isOnBoard(*square) ? m_picture.names.of(*square)
                                                                   : tr("off board");
    }

    static QString factorOf(const Explanation::Term& term, const Explanation& explanation)
    {
        if (!explanation.isWeighted)
            return term.ways > 1 ? countText(term.ways) + " × " : "";
        return explanation.kind == Explanation::Kind::Split ? ""
                                                            : weightText(term.weight, term.total) + " × ";
    }

    void addGroup(const Explanation::Group& group, const Explanation& explanation)
    {
        const bool bracketed = group.terms.size() > 1 && (group.divisor > 1 || !m_format.factor().isEmpty());
        if (!m_pieces.empty())
            addSign("+");
        if (bracketed)
            addSign("(");
        for (const Explanation::Term& term : group.terms) {
            if (&term != &group.terms.front())
                addSign("+");
            m_pieces.push_back({Role::Term, factorOf(term, explanation) + m_format.text(term.amount),
                                nameOf(term.square), term.square});
        }
        if (bracketed)
            addSign(")");
        addSharedFactor();
        if (group.divisor > 1)
            addSign("÷ " + countText(group.divisor));
    }

    const Picture& m_picture;
    const NumberFormat& m_format;
    std::vector<SumPiece> m_pieces;
};

/// Whether the piece changes colour with every move, and so cannot be on `square` at this one.
bool isOfOtherColour(const Picture& picture, Square square)
{
    const Scenario& scenario = picture.scenario();
    const bool alternates = picture.heatmap.drain &&
                            picture.frame.rules->colourFrom(startsOf(scenario)) == Rules::Colour::Changed;
    const Offset way = square - firstStart(scenario);
    const int distance = way.rows + way.columns;
    return alternates && (distance + picture.frame.move()) % 2 != 0;
}

QString leadOf(const Picture& picture, const Explanation& explanation)
{
    const Heatmap& heatmap = picture.heatmap;
    switch (explanation.kind) {
    case Explanation::Kind::Unknown:
        return {};
    case Explanation::Kind::NoStart:
        if (picture.frame.rules->kindOf(explanation.square) == SquareKind::Hole)
            return picture.frame.rules->isWall(explanation.square) ? tr("No walk starts in a wall.")
                                                                   : tr("No walk starts in a hole.");
        return tr("A walk that lands here is over.");
    case Explanation::Kind::Unreached:
        if (picture.scenario().jumps.contains(explanation.square))
            return tr("Nothing stays here.");
        if (isOfOtherColour(picture, explanation.square))
            return tr("Nothing arrives: on a chessboard the piece changes colour with each move, and now "
                      "it is on the other colour.");
        if (!heatmap.drain)
            return tr("Nothing arrives: every square that leads here has 0.");
        return tr("Nothing arrives: every square that leads here was empty one move earlier.");
    case Explanation::Kind::Endless:
        if (heatmap.recurrence.kind == Recurrence::Kind::FromSources)
            return tr("Infinite: a walk that gets here never ends, and comes back again and again.");
        return tr("Infinite: a walk from here can get where nothing is lost and no goal can be reached.");
    case Explanation::Kind::Split:
        if (explanation.isWeighted)
            return tr("On the next move, it is shared among its destinations by their weights.");
        return (heatmap.unit == Unit::Paths ? tr("On the next move, each path here goes on in %1 ways, so "
                                                 "every destination gets as many paths as stand here.")
                                            : tr("On the next move, it is shared equally among %1 moves."))
            .arg(explanation.arrows.size());
    case Explanation::Kind::BaseCase:
    case Explanation::Kind::Sum:
        break;
    }
    return heatmap.recurrence.lead;
}

QStringList splitNotes(const Explanation& explanation, Unit unit)
{
    QStringList notes;
    const auto choices = static_cast<int>(explanation.arrows.size());
    for (const Fate fate : {Fate::Lost, Fate::Reached}) {
        const auto ways =
            static_cast<int>(std::ranges::count(explanation.arrows, fate, &Explanation::Arrow::fate));
        // Residues would have to be reduced again.
        if (ways == 0 || explanation.value.measure == Measure::Residue)
            continue;
        Weight weight = 0;
        Weight total = 0;
        for (const Explanation::Arrow& arrow : explanation.arrows) {
            weight += arrow.fate == fate ? arrow.weight : 0;
            total += arrow.weight;
        }
        notes.push_back((fate == Fate::Lost ? tr("Lost by %1 of the %2 moves: %3.")
                                            : tr("A goal is reached by %1 of the %2 moves: %3."))
                            .arg(countText(ways), countText(choices),
                                 toText(explanation.value.part(weight, total), unit, 3)));
    }
    return notes;
}

QStringList notesOf(const Picture& picture, const Explanation& explanation, Unit unit)
{
    if (explanation.kind == Explanation::Kind::Split)
        return splitNotes(explanation, unit);
    const Heatmap& heatmap = picture.heatmap;
    if (heatmap.drain && picture.frame.rules->fate(explanation.square) != Fate::Continues)
        return {(picture.countsPaths() ? tr("Paths that have ended here so far: %1.")
                                       : tr("In all, %1 has ended here so far."))
                    .arg(toText(explanation.value, unit, 4))};
    if (explanation.kind == Explanation::Kind::Unreached && isOfOtherColour(picture, explanation.square))
        return {tr("Try a neighbour.")};
    if (explanation.kind != Explanation::Kind::Sum)
        return {};

    QStringList notes;
    if (!heatmap.drain && picture.frame.rules->kindOf(explanation.square) == SquareKind::Goal)
        notes.push_back(tr("This walk sets out from a goal, and goals count only from move 1."));
    const auto ends = [](const Explanation::Arrow& arrow) { return arrow.fate != Fate::Continues; };
    if (std::ranges::any_of(explanation.arrows, ends))
        notes.push_back(heatmap.recurrence.countsGoals
                            ? tr("A move onto a goal counts as certain, and one that is lost as 0.")
                            : tr("A move that ends the walk counts as 0."));
    const QString full = toText(explanation.value, unit, 10);
    if (full != toText(explanation.value, unit, 3))
        notes.push_back(tr("With more digits: %1").arg(full));
    return notes;
}

/// Which piles a square off the board feeds, and what they hold.
QString pileNote(const Picture& picture, Square landing)
{
    const Region board = picture.frame.region;
    if (!picture.hasPiles() || picture.countsPaths() || board.contains(landing))
        return {};
    QStringList amounts;
    for (const Pile& pile : *picture.frame.piles) {
        if (pile.square == board.nearestTo(landing) &&
            std::ranges::count(landingsOf(pile, board.size, picture.heatmap.gutter), landing,
                               &PileLanding::square) > 0)
            amounts.push_back(pileText(picture, pile));
    }
    if (amounts.isEmpty())
        return {};
    return (amounts.size() == 1 ? tr("The pile beside %1 holds %2.")
                                : tr("It is shared by the piles beside %1, which hold %2."))
        .arg(picture.names.of(board.nearestTo(landing)), amounts.join(tr(" and ")));
}

} // namespace

QString ExplanationText::sumAsLine() const
{
    QStringList texts;
    for (const SumPiece& piece : sum)
        texts.push_back(piece.text);
    return texts.join(' ').replace("( ", "(").replace(" )", ")");
}

ExplanationText wordExplanation(const Picture& picture, const Explanation& explanation)
{
    const Heatmap& heatmap = picture.heatmap;
    const bool split = explanation.kind == Explanation::Kind::Split;
    ExplanationText text{heatmap.recurrence.title.arg(placeName(picture, explanation.square)),
                         leadOf(picture, explanation)};
    if (explanation.kind == Explanation::Kind::NoStart)
        text.title = placeName(picture, explanation.square);
    if (text.title.startsWith(tr("square")))
        text.title.front() = text.title.front().toUpper();
    text.format = formatOf(explanation, heatmap);
    if (split || explanation.kind == Explanation::Kind::Sum) {
        // Paths are not divided, so their split has nothing to work out.
        if (!split || heatmap.unit != Unit::Paths)
            text.sum = SumWriter(picture, text.format).write(explanation);
        text.tag = split ? tr("gets") : heatmap.recurrence.tag;
        text.banner = split ? tr("Dashed squares show what they get from it on the next move")
                            : heatmap.recurrence.banner;
    }
    if (heatmap.field)
        text.notes = notesOf(picture, explanation, text.format.unit());
    if (const QString note = pileNote(picture, explanation.square); !note.isEmpty())
        text.notes.push_back(note);
    if (const auto& jumps = picture.scenario().jumps; jumps.contains(explanation.square))
        text.notes.push_back(tr("A move that lands here jumps on to %1. A walk that starts here does not.")
                                 .arg(picture.names.of(jumps.at(explanation.square))));
    if (picture.scenario().stepsAt.contains(explanation.square))
        text.notes.push_back(
            tr("It has moves of its own: %1.").arg(movesOfSquareText(picture, explanation.square)));
    if (const auto chance = picture.eventualChance(explanation.square))
        text.notes.push_back(
            tr("From the start, and with no limit on moves, the chance of ending here is %1.")
                .arg(eventualText(*chance, picture.view.unit, 4)));
    return text;
}

QString workingOf(const Picture& picture, const Explanation& explanation, Unit unit)
{
    const NumberFormat format = ValueTable::formatFor(unit, largestIn(explanation, unit));
    return ExplanationText{.sum = SumWriter(picture, format).write(explanation)}.sumAsLine();
}

QString eventualText(const Amount& chance, Unit chosen, int digits)
{
    if (chosen == Unit::Percent)
        return toText(chance, Unit::Percent, digits);
    const bool isShort = fractionFits(chance, FractionRoom::Square);
    return toText(chance, chosen != Unit::Decimal && isShort ? Unit::Fraction : Unit::Decimal, digits);
}

QString placeName(const Picture& picture, Square square)
{
    QString name = picture.names.of(square);
    if (!picture.frame.rules->isOnBoard(square))
        return name.isEmpty() ? tr("Off the board") : tr("Off the board at %1").arg(name);
    if (picture.frame.rules->kindOf(square) == SquareKind::Trap)
        return tr("Trap on %1").arg(name);
    const Fate fate = picture.frame.rules->fate(square);
    if (fate == Fate::Continues)
        return name;
    return (fate == Fate::Lost ? tr("Hole on %1") : tr("Goal on %1")).arg(name);
}

} // namespace knightfall
