#include "ui/window/explore/board_tools.h"

#include "ui/text/tr.h"
#include "ui/window/state/scenario_edits.h"

namespace knightfall {

namespace {

std::optional<SquareKind> markOf(Tool tool)
{
    if (tool == Tool::Hole || tool == Tool::Trap)
        return tool == Tool::Hole ? SquareKind::Hole : SquareKind::Trap;
    return tool == Tool::Goal ? std::optional(SquareKind::Goal) : std::nullopt;
}

void addStart(Scenario& scenario, Square square)
{
    if (Starts starts = startsOf(scenario); starts.emplace(square, 1).second)
        setStarts(scenario, std::move(starts));
}

/// Removes the start on `square`, unless it is the only one. Returns false if `square` is still a start.
bool removeStart(Scenario& scenario, Square square)
{
    if (isStart(scenario, square) && countOfStarts(scenario) > 1) {
        Starts others = startsOf(scenario);
        others.erase(square);
        setStarts(scenario, std::move(others));
    }
    return !isStart(scenario, square);
}

} // namespace

BoardTools::BoardTools(ScenarioDocument& document) : m_document(document)
{
    connect(&document, &ScenarioDocument::replaced, this, [this] { setTool(Tool::Start); });
}

void BoardTools::setTool(Tool tool)
{
    setDrawnJump(std::nullopt);
    if (std::exchange(m_tool, tool) != tool)
        emit toolChanged();
}

void BoardTools::beginStroke(Square square)
{
    const Scenario& scenario = m_document.scenario();
    if (!squaresOf(scenario).contains(square))
        return;
    if (m_tool == Tool::Jump) {
        setDrawnJump(Arrow{m_drawnJump ? m_drawnJump->from : square, square});
        return;
    }
    if (m_tool == Tool::OwnMoves) {
        if (!scenario.stepsAt.contains(square))
            m_document.edit(withStepsAt(scenario, square, stepsOfPiece(scenario)),
                            tr("Give a Square Its Own Moves"));
        if (m_document.scenario().stepsAt.contains(square))
            emit ownMovesWanted(square);
        return;
    }

    m_stroke = m_document.newGesture();
    const SquareKind found = kindAt(scenario, square);
    const std::optional<SquareKind> mark = markOf(m_tool);
    m_erasing = mark ? found == mark : isStart(scenario, square) && !onlyStart(scenario);
    if (mark && !allowsStart(*mark) && onlyStart(scenario) == square)
        emit refused(mark == SquareKind::Hole ? tr("The start cannot be a hole.")
                                              : tr("The start cannot be a trap."));
    else if (!mark && !allowsStart(found))
        emit refused(found == SquareKind::Hole ? tr("A walk cannot start in a hole.")
                                               : tr("A walk cannot start in a trap."));
    useOn({square});
}

void BoardTools::continueStroke(std::vector<Square> squares)
{
    const Scenario& scenario = m_document.scenario();
    std::erase_if(squares, [board = squaresOf(scenario)](Square square) { return !board.contains(square); });
    if (squares.empty() || m_tool == Tool::OwnMoves)
        return;
    if (m_drawnJump)
        setDrawnJump(Arrow{m_drawnJump->from, squares.back()});
    // On the endless board the view follows the start, so a dragged start would run away.
    else if (m_tool != Tool::Jump && (m_tool != Tool::Start || !scenario.endless))
        useOn(squares);
}

void BoardTools::endStroke()
{
    if (!m_drawnJump)
        return;
    const Arrow drawn = *m_drawnJump;
    Scenario scenario = m_document.scenario();
    if (drawn.from != drawn.to)
        scenario.jumps[drawn.from] = drawn.to;
    // A click on a square without a jump waits for a click on the other end.
    else if (scenario.jumps.erase(drawn.from) == 0)
        return;
    setDrawnJump(std::nullopt);
    m_document.edit(std::move(scenario), tr("Change Jumps"));
}

void BoardTools::setDrawnJump(std::optional<Arrow> jump)
{
    m_drawnJump = jump;
    emit drawnJumpChanged();
}

void BoardTools::useOn(const std::vector<Square>& squares)
{
    Scenario scenario = m_document.scenario();
    if (m_tool == Tool::Start) {
        if (allowsStart(kindAt(scenario, squares.back())))
            m_document.edit(withStart(scenario, squares.back()), tr("Move Start"), m_stroke);
        return;
    }
    for (const Square square : squares)
        paintOn(square, scenario);
    const std::map<Tool, QString> actions{{Tool::Hole, tr("Change Holes")},
                                          {Tool::Trap, tr("Change Traps")},
                                          {Tool::Goal, tr("Change Goals")},
                                          {Tool::SeveralStarts, tr("Change Starts")}};
    m_document.edit(std::move(scenario), actions.at(m_tool), m_stroke);
}

void BoardTools::paintOn(Square square, Scenario& scenario) const
{
    const std::optional<SquareKind> mark = markOf(m_tool);
    const SquareKind found = kindAt(scenario, square);
    if (!mark) {
        if (m_erasing)
            removeStart(scenario, square);
        else if (allowsStart(found))
            addStart(scenario, square);
    } else if (m_erasing) {
        if (found == mark)
            setKind(scenario, square, SquareKind::Free);
    } else if (allowsStart(*mark) || startsAnywhere(scenario) || removeStart(scenario, square)) {
        setKind(scenario, square, *mark);
    }
}

} // namespace knightfall
