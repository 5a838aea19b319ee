#include "ui/render/text/square_value.h"

#include "ui/render/frame/exact_figures.h"

namespace knightfall {
namespace {

/// Writing out a boardful of longer numbers would hold up the picture.
constexpr std::size_t longestShownBits = 2048;

Chance massAt(const Layer& layer, Square square)
{
    const Totals& totals = layer.totals();
    const Real mass = layer.at(square);
    return {mass, mass >= Real(1.0) && totals.lost.isZero() && totals.reached.isZero()};
}

Chance takenAt(const Layer& layer, Square square)
{
    const Real taken = layer.taken(square);
    return {taken, taken >= Real(1.0) && layer.totals().onBoard.isZero()};
}

Chance survivalAt(const Frame& frame, const Field& field, int moves, Square square)
{
    const Real chance = field.at(square);
    return {chance, !chance.isZero() && !frame.earliestEnd->canEndWithin(moves, square)};
}

} // namespace

SquareValue SquareValue::shown(const Frame& frame, Square square)
{
    if (!frame.field)
        return SquareValue({});
    if (frame.map == Map::Lifetime)
        return SquareValue({frame.field->at(square)}, false);
    if (frame.map == Map::Survival)
        return SquareValue(survivalAt(frame, *frame.field, frame.move(), square));

    const bool ends = frame.move() > 0 && frame.rules->fate(square) != Fate::Continues;
    SquareValue value(ends ? takenAt(frame.layer, square) : massAt(frame.layer, square));
    if (frame.exact) {
        const ExactLayer& exact = frame.exact->layer;
        value.setExact(frame, exact, ends ? exact.taken(square) : exact.at(square));
    }
    return value;
}

SquareValue SquareValue::before(const Frame& frame, Square square)
{
    if (frame.survivalBefore) {
        const bool ends = frame.rules->fate(square) != Fate::Continues;
        return SquareValue(ends ? Chance{}
                                : survivalAt(frame, *frame.survivalBefore, frame.move() - 1, square));
    }
    SquareValue value(frame.before ? massAt(*frame.before, square) : Chance{});
    if (frame.exact && frame.exact->before)
        value.setExact(frame, *frame.exact->before, frame.exact->before->at(square));
    return value;
}

SquareValue SquareValue::takenBefore(const Frame& frame, Square square)
{
    SquareValue value(frame.before ? takenAt(*frame.before, square) : Chance{});
    if (frame.exact && frame.exact->before) {
        // Counted among the paths of this move, so that it adds to what this move brings.
        const ExactLayer& now = frame.exact->layer;
        const ExactLayer& before = *frame.exact->before;
        value.setExact(frame, now, before.taken(square) * (now.denominator() / before.denominator()));
    }
    return value;
}

SquareValue SquareValue::takenThisMove(const Frame& frame, Square square)
{
    SquareValue value = shown(frame, square);
    const SquareValue earlier = takenBefore(frame, square);
    value.m_chance = {frame.layer.takenThisMove(square), value.m_chance.certain && earlier.real().isZero()};
    if (value.m_exact && earlier.m_exact)
        value.m_exact->count -= earlier.m_exact->count;
    return value;
}

SquareValue SquareValue::part(int ways, int choices) const
{
    SquareValue value({real() * Real(ways) / Real(choices), m_chance.certain && ways == choices});
    if (m_exact)
        value.m_exact = Exact{m_exact->count * ways, m_exact->denominator * choices, m_exact->paths};
    return value;
}

bool SquareValue::countsPaths() const
{
    return m_exact && m_exact->paths &&
           mpz_sizeinbase(m_exact->denominator.get_mpz_t(), 2) <= longestShownBits;
}

QString SquareValue::text(Labels labels, int digits, int length) const
{
    if (!m_isChance)
        return numberText(real(), digits);
    if (labels == Labels::Percent)
        return percentText(m_chance, digits);
    if (labels == Labels::Decimal || !m_exact ||
        mpz_sizeinbase(m_exact->denominator.get_mpz_t(), 2) > longestShownBits)
        return decimalText(m_chance, digits);
    if (labels == Labels::Paths && m_exact->paths)
        return longCountText(exactText(labels), digits, length);
    return shortened(exactText(labels), length);
}

QString SquareValue::fullText(Labels labels) const
{
    const bool exact = m_exact && (labels == Labels::Fraction || labels == Labels::Paths);
    return exact ? exactText(labels) : toQString(toText(real(), 17));
}

void SquareValue::setExact(const Frame& frame, const ExactLayer& layer, mpz_class count)
{
    m_chance.certain = count == layer.denominator();
    m_exact = Exact{std::move(count), layer.denominator(), frame.scenario->edge != EdgeRule::Legal};
}

QString SquareValue::exactText(Labels labels) const
{
    if (!m_exact)
        return {};
    if (labels == Labels::Paths && m_exact->paths)
        return toQString(m_exact->count.get_str());
    mpq_class fraction(m_exact->count, m_exact->denominator);
    fraction.canonicalize();
    return toQString(fraction.get_str());
}

} // namespace knightfall
