#include "ui/render/text/explanation_text.h"

namespace knightfall {
namespace {

using Role = SumPiece::Role;

/// In characters. A sum with a longer fraction is written in decimals.
constexpr int longestFraction = 19;

NumberFormat formatOf(const Explanation& explanation, Unit unit)
{
    std::vector<Amount> amounts{explanation.result};
    for (const Explanation::Group& group : explanation.groups) {
        for (const Explanation::Term& term : group.terms)
            amounts.push_back(term.amount);
    }
    const auto isLong = [](const Amount& amount) {
        return fullText(amount, Unit::Fraction).size() > longestFraction && amount.exact;
    };
    if (unit == Unit::Fraction && std::ranges::any_of(amounts, isLong))
        unit = Unit::Decimal;
    // Chances shrink as they are passed on, but counts of paths grow.
    const Amount largest =
        unit == Unit::Paths ? explanation.result : std::ranges::max(amounts, {}, &Amount::value);
    return {unit, largest, {.digits = unit == Unit::Moves ? 4 : 3, .extraDecimals = 2}};
}

class SumWriter {
public:
    SumWriter(const Picture& picture, const NumberFormat& format) : m_picture(picture), m_format(format) {}

    std::vector<SumPiece> write(const Explanation& explanation)
    {
        if (explanation.constant != 0)
            addSign(countText(explanation.constant));
        for (const Explanation::Group& group : explanation.groups)
            addGroup(group);
        addSign("=");
        const bool split = explanation.kind == Explanation::Kind::Split;
        const bool ends =
            m_picture.heatmap.drain && m_picture.frame.rules->fate(explanation.square) != Fate::Continues;
        m_pieces.push_back({Role::Result, m_format.text(explanation.result),
                            split  ? tr("each move")
                            : ends ? tr("in this move")
                                   : nameOf(explanation.square),
                            split ? std::nullopt : std::optional(explanation.square)});
        if (const QString factor = m_format.factor(); !factor.isEmpty())
            addSign(factor);
        return m_pieces;
    }

private:
    void addSign(const QString& text) { m_pieces.push_back({Role::Sign, text}); }

    [[nodiscard]] QString nameOf(std::optional<Square> square) const
    {
        return square && m_picture.frame.board().contains(*square) ? m_picture.names.of(*square)
                                                                   : tr("off board");
    }

    void addGroup(const Explanation::Group& group)
    {
        const bool bracketed = group.divisor > 1 && group.terms.size() > 1;
        if (!m_pieces.empty())
            addSign("+");
        if (bracketed)
            addSign("(");
        for (const Explanation::Term& term : group.terms) {
            if (&term != &group.terms.front())
                addSign("+");
            const QString times = term.ways > 1 ? countText(term.ways) + " × " : "";
            m_pieces.push_back(
                {Role::Term, times + m_format.text(term.amount), nameOf(term.square), term.square});
        }
        if (bracketed)
            addSign(")");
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
    const Piece piece = scenario.piece;
    const bool alternates = piece.kind() == Piece::Kind::Leaper &&
                            (piece.shortSide() + piece.longSide()) % 2 == 1 &&
                            (scenario.edge == EdgeRule::Fall || scenario.edge == EdgeRule::Legal);
    const int distance = square.row - scenario.start.row + square.column - scenario.start.column;
    return alternates && (distance + picture.frame.move()) % 2 != 0;
}

QString leadOf(const Picture& picture, const Explanation& explanation)
{
    const Heatmap& heatmap = picture.heatmap;
    switch (explanation.kind) {
    case Explanation::Kind::Unknown:
        return {};
    case Explanation::Kind::NoStart:
        return tr("No walk starts in a hole.");
    case Explanation::Kind::Unreached:
        if (isOfOtherColour(picture, explanation.square))
            return tr("Nothing arrives: every move changes the piece's colour of square, and this one is of "
                      "the other colour. Try a neighbour.");
        return tr("Nothing arrives: every square that leads here was empty one move earlier.");
    case Explanation::Kind::Endless:
        return tr("Infinite: a walk from here can get where nothing is lost and no goal can be reached.");
    case Explanation::Kind::Split:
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
        if (ways == 0)
            continue;
        notes.push_back((fate == Fate::Lost ? tr("Lost by %1 of the %2 moves: %3.")
                                            : tr("A goal is reached by %1 of the %2 moves: %3."))
                            .arg(countText(ways), countText(choices),
                                 amountText(explanation.value.part(ways, choices), unit, 3)));
    }
    return notes;
}

QStringList notesOf(const Picture& picture, const Explanation& explanation, Unit unit)
{
    if (explanation.kind == Explanation::Kind::Split)
        return splitNotes(explanation, unit);
    const Heatmap& heatmap = picture.heatmap;
    if (heatmap.drain && picture.frame.rules->fate(explanation.square) != Fate::Continues)
        return {tr("In all, %1 has ended here so far.").arg(amountText(explanation.value, unit, 4))};
    if (explanation.kind != Explanation::Kind::Sum)
        return {};

    QStringList notes;
    const auto ends = [](const Explanation::Arrow& arrow) { return arrow.fate != Fate::Continues; };
    if (std::ranges::any_of(explanation.arrows, ends))
        notes.push_back(tr("A move that ends the walk counts as 0."));
    const QString full = amountText(explanation.value, unit, 10);
    if (full != amountText(explanation.value, unit, 3))
        notes.push_back(tr("With more digits: %1").arg(full));
    return notes;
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
    text.format = formatOf(explanation, heatmap.unit);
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
    return text;
}

QString placeName(const Picture& picture, Square square)
{
    const QString name = picture.names.of(square);
    if (!picture.frame.board().contains(square))
        return name.isEmpty() ? tr("Off the board") : tr("Off the board at %1").arg(name);
    const Fate fate = picture.frame.rules->fate(square);
    return fate == Fate::Continues ? name : (fate == Fate::Lost ? tr("Hole %1") : tr("Goal %1")).arg(name);
}

} // namespace knightfall
