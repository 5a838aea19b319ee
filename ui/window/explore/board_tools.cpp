#include "ui/window/explore/board_tools.h"

#include "ui/text/tr.h"
#include "ui/window/state/scenario_edits.h"

namespace knightfall {

BoardTools::BoardTools(ScenarioDocument& document, QObject* parent) : QObject(parent), m_document(document)
{
    connect(&document, &ScenarioDocument::replaced, this, [this] { setTool(startTool); });
}

void BoardTools::setTool(Tool tool)
{
    if (std::exchange(m_tool, tool) != tool)
        emit toolChanged();
}

void BoardTools::beginStroke(Square square)
{
    const Scenario& scenario = m_document.scenario();
    m_stroke = m_document.newGesture();
    m_strokeAt = square;
    const SquareKind mark = kindAt(scenario, square);
    m_erasing = mark == m_tool;
    if (m_tool && !allowsStart(*m_tool) && square == scenario.start)
        emit refused(m_tool == SquareKind::Hole ? tr("The start cannot be a hole.")
                                                : tr("The start cannot be a trap."));
    else if (m_tool == startTool && !allowsStart(mark))
        emit refused(mark == SquareKind::Hole ? tr("A walk cannot start in a hole.")
                                              : tr("A walk cannot start in a trap."));
    useOn(square);
}

void BoardTools::continueStroke(Square square)
{
    // On the endless board the view follows the start, so a dragged start would run away.
    if (m_tool != startTool || !m_document.scenario().endless)
        useOn(square);
}

void BoardTools::useOn(Square square)
{
    const Scenario& scenario = m_document.scenario();
    if (!squaresOf(scenario).contains(square))
        return;
    const Square from = std::exchange(m_strokeAt, square);
    if (m_tool)
        paintLine(from, square, *m_tool);
    else if (allowsStart(kindAt(scenario, square)))
        m_document.edit(withStart(scenario, square), tr("Move Start"), m_stroke);
}

/// A quick hand skips squares, so a stroke is filled in along a line.
void BoardTools::paintLine(Square from, Square to, SquareKind mark)
{
    Scenario scenario = m_document.scenario();
    const int steps = std::max({std::abs(to.row - from.row), std::abs(to.column - from.column), 1});
    for (int step = 0; step <= steps; ++step) {
        const auto between = [&](int a, int b) {
            return a + qRound(static_cast<double>(b - a) * step / steps);
        };
        const Square touched{between(from.row, to.row), between(from.column, to.column)};
        const bool allowed =
            m_erasing ? kindAt(scenario, touched) == mark : allowsStart(mark) || touched != scenario.start;
        if (allowed && squaresOf(scenario).contains(touched))
            setKind(scenario, touched, m_erasing ? SquareKind::Free : mark);
    }
    m_document.edit(std::move(scenario),
                    mark == SquareKind::Hole   ? tr("Change Holes")
                    : mark == SquareKind::Trap ? tr("Change Traps")
                                               : tr("Change Goals"),
                    m_stroke);
}

} // namespace knightfall
