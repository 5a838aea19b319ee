#include "ui/window/model/workspace.h"

#include "ui/window/model/scenario_edits.h"

namespace knightfall {
namespace {

Mark markOf(Tool tool)
{
    return tool == Tool::Hole ? Mark::Hole : Mark::Goal;
}

} // namespace

Workspace::Workspace(WalkModel& model, QObject* parent) : QObject(parent), m_model(model)
{
    connect(&model, &WalkModel::frameChanged, this, [this] {
        if (m_pinned && !isInFrame(*m_pinned))
            pin(std::nullopt);
    });
}

std::optional<Square> Workspace::explainedSquare() const
{
    const std::optional<Square> square = m_pinned ? m_pinned : m_hovered;
    return square && isInFrame(*square) ? square : std::nullopt;
}

std::optional<Explanation> Workspace::explanation() const
{
    const std::optional<Square> square = explainedSquare();
    if (!square)
        return std::nullopt;
    return explain(*m_model.picture(), *square, m_flow);
}

void Workspace::pin(std::optional<Square> square)
{
    set(m_pinned, square);
    if (square)
        emit pinned();
}

void Workspace::togglePin()
{
    pin(m_pinned ? std::nullopt : std::optional(explainedSquare().value_or(m_model.scenario().start)));
}

void Workspace::movePin(Offset offset)
{
    if (const Square next = explainedSquare().value_or(m_model.scenario().start) + offset; isInFrame(next))
        pin(next);
}

void Workspace::beginStroke(Square square)
{
    m_stroke = m_model.newGesture();
    m_strokeAt = square;
    m_erasing = markAt(m_model.scenario(), square) == markOf(m_tool);
    if (m_tool == Tool::Hole && square == m_model.scenario().start)
        emit notice("The start cannot be a hole.");
    else if (m_tool == Tool::Start && m_model.scenario().holes.contains(square))
        emit notice("A walk cannot start in a hole.");
    continueStroke(square);
}

void Workspace::continueStroke(Square square)
{
    Scenario scenario = m_model.scenario();
    if (!scenario.board.contains(square))
        return;
    const Square from = std::exchange(m_strokeAt, square);
    if (m_tool == Tool::Start) {
        if (!scenario.holes.contains(square))
            m_model.edit(withStart(std::move(scenario), square), "Move Start", m_stroke);
        return;
    }

    // A quick hand skips squares, so the stroke is filled in along a line.
    const Mark mark = markOf(m_tool);
    const int steps = std::max({std::abs(square.row - from.row), std::abs(square.column - from.column), 1});
    for (int step = 0; step <= steps; ++step) {
        const auto between = [&](int a, int b) {
            return a + qRound(static_cast<double>(b - a) * step / steps);
        };
        const Square touched{between(from.row, square.row), between(from.column, square.column)};
        const bool allowed =
            m_erasing ? markAt(scenario, touched) == mark : mark == Mark::Goal || touched != scenario.start;
        if (allowed && scenario.board.contains(touched))
            setMark(scenario, touched, m_erasing ? Mark::None : mark);
    }
    m_model.edit(std::move(scenario),
                 QString(m_erasing ? "Erase " : "Paint ") + (mark == Mark::Hole ? "Holes" : "Goals"),
                 m_stroke);
}

bool Workspace::isInFrame(Square square) const
{
    return m_model.picture() && m_model.picture()->shows(square);
}

} // namespace knightfall
