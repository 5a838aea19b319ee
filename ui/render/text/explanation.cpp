#include "ui/render/text/explanation.h"

#include "ui/render/text/square_value.h"
#include "ui/render/text/wording.h"

#include <map>

namespace knightfall {
namespace {

QString placeName(const Frame& frame, Square square)
{
    const QString name = squareName(square, frame.board());
    if (!frame.board().contains(square))
        return "Off the board at " + name;
    const Fate fate = frame.rules->fate(square);
    return (fate == Fate::Lost ? "Hole " : fate == Fate::Reached ? "Goal " : "Square ") + name;
}

QString bracketed(const QStringList& terms)
{
    const bool bare = terms.size() == 1 && !terms.front().contains('/');
    return bare ? terms.front() : '(' + terms.join(" + ") + ')';
}

class Explainer {
public:
    Explainer(const Frame& frame, Square square, Labels labels)
        : m_frame(frame), m_square(square), m_labels(labels), m_fate(frame.rules->fate(square)),
          m_value(SquareValue::shown(frame, square)),
          m_counting(labels == Labels::Paths && m_value.countsPaths())
    {
        m_result.square = square;
        m_result.title = placeName(frame, square);
    }

    Explanation run(Flow flow)
    {
        const bool ended = m_fate == Fate::Lost || (m_fate == Fate::Reached && m_frame.move() > 0);
        if (!m_frame.field)
            return m_result;
        if (m_frame.map != Map::Position && m_fate == Fate::Lost) {
            m_result.lead = "No walk starts here.";
            return m_result;
        }
        m_result.title += ": " + write(m_value);
        if (m_frame.map == Map::Survival)
            survival();
        else if (m_frame.map == Map::Lifetime)
            lifetime();
        else if (flow == Flow::Destinations && !ended)
            destinations();
        else
            sources();
        return m_result;
    }

private:
    [[nodiscard]] QString write(const SquareValue& value) const { return value.text(m_labels, 4, 15); }

    /// Counts of paths add up without a division.
    [[nodiscard]] QString mean(const QStringList& terms, int choices) const
    {
        return m_counting ? terms.join(" + ") : bracketed(terms) + " ÷ " + QString::number(choices);
    }

    std::vector<Square> pointToDestinations()
    {
        std::vector<Square> landings;
        m_frame.rules->destinations(m_square, landings);
        for (const Square landing : landings)
            m_result.arrows.push_back({m_square, landing, m_frame.rules->fate(landing)});
        return landings;
    }

    void sources()
    {
        if (m_frame.move() == 0) {
            m_result.lead = m_square == m_frame.scenario->start
                                ? "The walk starts here, so it holds all the mass."
                                : "No move has been made yet.";
            return;
        }
        if (!m_frame.before)
            return;
        std::map<int, QStringList> termsByChoices;
        int feeders = 0;
        for (const Rules::Source& source : m_frame.rules->sources(m_square)) {
            const SquareValue value = SquareValue::before(m_frame, source.square);
            if (value.real().isZero())
                continue;
            termsByChoices[source.choices] += QStringList(source.ways, write(value));
            m_result.arrows.push_back({source.square, m_square, m_fate});
            ++feeders;
        }
        const QString previous = countText(m_frame.move() - 1);
        if (feeders == 0) {
            m_result.lead = "No square that leads here held any mass after move " + previous + '.';
            return;
        }
        QStringList parts;
        for (const auto& [choices, terms] : termsByChoices)
            parts.push_back(mean(terms, choices));
        const bool ends = m_fate != Fate::Continues;
        const SquareValue arrived = ends ? SquareValue::takenThisMove(m_frame, m_square) : m_value;
        m_result.lead =
            QString(m_counting ? "The paths on %1 after move %2:" : "From what %1 held after move %2:")
                .arg(countText(feeders, "square"), previous);
        m_result.sum = parts.join(" + ") + " = " + write(arrived);
        if (ends) {
            m_result.notes.push_back(
                QString("With %1 from earlier moves, it has taken %2.")
                    .arg(write(SquareValue::takenBefore(m_frame, m_square)), write(m_value)));
        }
    }

    void destinations()
    {
        const auto choices = static_cast<int>(pointToDestinations().size());
        m_result.lead = QString(m_counting ? "On the next move, every path goes on in %1."
                                           : "On the next move, it is shared equally among %1:")
                            .arg(countText(choices, m_counting ? "way" : "destination"));
        if (!m_counting)
            m_result.sum = mean({write(m_value)}, choices) + " = " + write(m_value.part(1, choices));
        for (const Fate fate : {Fate::Lost, Fate::Reached}) {
            const auto ways = static_cast<int>(std::ranges::count(m_result.arrows, fate, &Arrow::fate));
            if (ways > 0) {
                m_result.notes.push_back(
                    QString(fate == Fate::Lost ? "Lost by %1 of the %2: %3."
                                               : "A goal is reached by %1 of the %2: %3.")
                        .arg(countText(ways), countText(choices), write(m_value.part(ways, choices))));
            }
        }
    }

    void survival()
    {
        if (m_frame.move() == 0)
            m_result.lead = "Every walk survives 0 moves.";
        if (!m_frame.survivalBefore)
            return;
        QStringList terms;
        for (const Square landing : pointToDestinations())
            terms.push_back(write(SquareValue::before(m_frame, landing)));
        m_result.lead = "The mean of its destinations' chances of surviving " +
                        countText(m_frame.move() - 1, "move") + ':';
        m_result.sum = mean(terms, static_cast<int>(terms.size())) + " = " + write(m_value);
        noteEndings();
    }

    void lifetime()
    {
        QStringList terms;
        for (const Square landing : pointToDestinations()) {
            const bool ends = m_frame.rules->fate(landing) != Fate::Continues;
            terms.push_back(ends ? "0" : write(SquareValue::shown(m_frame, landing)));
        }
        if (m_value.real().isInfinite()) {
            m_result.lead =
                "A walk from here may never end: it can get where nothing is lost and no goal lies.";
            return;
        }
        m_result.lead = "One move, and then the mean of its destinations' expected moves:";
        m_result.sum = "1 + " + mean(terms, static_cast<int>(terms.size())) + " = " + write(m_value);
        noteEndings();
    }

    void noteEndings()
    {
        if (std::ranges::any_of(m_result.arrows,
                                [](const Arrow& arrow) { return arrow.fate != Fate::Continues; }))
            m_result.notes.push_back("A move that ends the walk counts as 0.");
    }

    const Frame& m_frame;
    Square m_square;
    Labels m_labels;
    Fate m_fate;
    SquareValue m_value;
    bool m_counting;
    Explanation m_result;
};

} // namespace

Explanation explain(const Frame& frame, Square square, Flow flow, Labels labels)
{
    return Explainer(frame, square, labels).run(flow);
}

QString fullValue(const Frame& frame, Square square)
{
    const SquareValue value = SquareValue::shown(frame, square);
    const QString decimal = value.text(Labels::Decimal, frame.map == Map::Lifetime ? 9 : 13, 0);
    const QString fraction = value.text(Labels::Fraction, 1, 15);
    return fraction.contains('/') ? decimal + " = " + fraction : decimal;
}

QString describeSquare(const Frame& frame, Square square)
{
    return placeName(frame, square) + (frame.field ? '\n' + fullValue(frame, square) : QString());
}

} // namespace knightfall
