#include "ui/window/explore/inspector.h"

#include "ui/window/state/walk_view.h"

namespace knightfall {

Inspector::Inspector(WalkView& view) : m_view(view)
{
    connect(&view, &WalkView::optionsChanged, this, &Inspector::followOptions);
    connect(&view, &WalkView::pictureChanged, this, [this] {
        if (m_square && !square() && !m_pinned)
            setSquare(std::nullopt);
    });
    connect(&view, &WalkView::moveChanged, this, [this] {
        setPointedAt(false);
        // At a new move, the side panel goes back to saying what the move did.
        if (!m_pinned)
            setSquare(std::nullopt);
    });
    connect(&view.document(), &ScenarioDocument::scenarioChanged, this, [this] {
        if (!hasAttention())
            setSquare(std::nullopt);
    });
    connect(&view.document(), &ScenarioDocument::replaced, this, [this] {
        setSquare(m_view.options().pin);
        setPointedAt(false);
    });
    followOptions();
}

void Inspector::followOptions()
{
    const ViewOptions options = m_view.options();
    if (options.pin)
        setSquare(options.pin);
    setAttention(options.pin.has_value(), m_pointedAt);
    if (std::exchange(m_flow, flowOf(options)) != flowOf(options))
        emit flowChanged();
}

std::optional<Square> Inspector::square() const
{
    const SharedPicture& picture = m_view.picture();
    return m_square && picture && picture->shows(*m_square) ? m_square : std::nullopt;
}

std::optional<Explanation> Inspector::explanation() const
{
    const std::optional<Square> explained = square();
    return explained ? std::optional(explain(*m_view.picture(), *explained, m_flow)) : std::nullopt;
}

void Inspector::pointAt(Square square)
{
    if (!m_pinned)
        setSquare(square);
    setPointedAt(true);
}

void Inspector::setPointedAt(bool pointedAt)
{
    setAttention(m_pinned, pointedAt);
}

void Inspector::setLitSquare(std::optional<Square> square)
{
    if (std::exchange(m_lit, square) != square)
        emit litSquareChanged();
}

void Inspector::setFlow(Flow flow)
{
    m_view.setOption(&ViewOptions::explainsDestinations, flow == Flow::Destinations);
}

void Inspector::pin(Square square)
{
    m_view.setOption(&ViewOptions::pin, square);
}

void Inspector::unpin()
{
    setPointedAt(false);
    m_view.setOption(&ViewOptions::pin, std::nullopt);
}

void Inspector::togglePin()
{
    if (m_pinned)
        unpin();
    else
        pin(squareOrStart());
}

void Inspector::togglePinOn(std::optional<Square> square)
{
    if (square && !(m_pinned && m_square == square))
        pin(*square);
    else
        unpin();
}

void Inspector::movePin(Offset offset)
{
    if (const Square next = squareOrStart() + offset; m_view.picture() && m_view.picture()->shows(next))
        pin(next);
}

void Inspector::setSquare(std::optional<Square> square)
{
    if (std::exchange(m_square, square) == square)
        return;
    setLitSquare(std::nullopt);
    emit squareChanged();
}

void Inspector::setAttention(bool pinned, bool pointedAt)
{
    const bool hadAttention = hasAttention();
    m_pointedAt = pointedAt;
    if (std::exchange(m_pinned, pinned) != pinned)
        emit pinnedChanged();
    if (hasAttention() != hadAttention)
        emit attentionChanged();
}

Square Inspector::squareOrStart() const
{
    return square().value_or(firstStart(m_view.document().scenario()));
}

} // namespace knightfall
