#pragma once

#include "core/scenario/rules.h"
#include "ui/window/state/scenario_document.h"

namespace knightfall {

/// What a click on the board does.
enum class Tool { Start, Hole, Trap, Goal, Jump, OwnMoves, SeveralStarts };

/// Holds the chosen tool, and edits a document with it. Opening another document chooses `Tool::Start`.
class BoardTools : public QObject {
    Q_OBJECT

public:
    explicit BoardTools(ScenarioDocument& document);

    [[nodiscard]] Tool tool() const { return m_tool; }
    void setTool(Tool tool);

    /// Uses the tool on `square`, as a click does. `continueStroke()` then goes on as a drag does, and the
    /// whole stroke is one step to undo. A stroke that starts on a mark of the tool's own kind erases.
    void beginStroke(Square square);
    /// `squares` are those that the pointer has passed over, in order.
    void continueStroke(std::vector<Square> squares);
    void endStroke();

    struct Arrow {
        Square from;
        Square to;
    };
    /// The jump that is being drawn: by a drag, or by a click at each end.
    [[nodiscard]] const std::optional<Arrow>& drawnJump() const { return m_drawnJump; }

signals:
    void toolChanged();
    void drawnJumpChanged();
    /// The square has moves of its own now, and the user wants to choose them.
    void ownMovesWanted(knightfall::Square square);
    /// The tool cannot be used on the clicked square.
    void refused(const QString& reason);

private:
    void useOn(const std::vector<Square>& squares);
    void paintOn(Square square, Scenario& scenario) const;
    void setDrawnJump(std::optional<Arrow> jump);

    ScenarioDocument& m_document;
    Tool m_tool = Tool::Start;
    ScenarioDocument::Gesture m_stroke = ScenarioDocument::Gesture::None;
    bool m_erasing = false;
    std::optional<Arrow> m_drawnJump;
};

} // namespace knightfall
