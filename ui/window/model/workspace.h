#pragma once

#include "ui/render/text/explanation_text.h"
#include "ui/window/model/walk_model.h"

#include <utility>

namespace knightfall {

/// What a click on the board does.
enum class Tool { Start, Hole, Goal };

/// How the user is looking at the walk: the tool in hand, the square being explained, and the like.
/// None of it is part of a scenario.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(WalkModel& model, QObject* parent = nullptr);

    [[nodiscard]] Tool tool() const { return m_tool; }
    [[nodiscard]] Flow flow() const { return m_flow; }
    [[nodiscard]] bool showsTable() const { return m_showsTable; }
    [[nodiscard]] bool hasMotion() const { return m_motion; }
    void setTool(Tool tool) { set(m_tool, tool); }
    void setFlow(Flow flow) { set(m_flow, flow); }
    void setShowsTable(bool shown) { set(m_showsTable, shown); }
    void setMotion(bool on) { set(m_motion, on); }

    /// The pinned square, or else the one under the pointer, if the model's frame has that square.
    [[nodiscard]] std::optional<Square> explainedSquare() const;
    [[nodiscard]] std::optional<Explanation> explanation() const;
    [[nodiscard]] bool isPinned() const { return m_pinned.has_value(); }

    void hover(std::optional<Square> square) { set(m_hovered, square); }
    void pin(std::optional<Square> square);
    /// Unpins, or pins the square under the pointer, or else the start.
    void togglePin();
    /// Moves the pin, as far as the board and its gutter go.
    void movePin(Offset offset);

    /// Uses the tool on `square`, as a click does. `continueStroke()` then goes on as a drag does, and the
    /// whole stroke is one step to undo. A stroke that starts on a mark of the tool's own kind erases.
    void beginStroke(Square square);
    void continueStroke(Square square);

signals:
    void changed();
    void pinned();
    /// For the board: come `factor` times as close, or with 0, fit the whole board.
    void zoomRequested(double factor);
    /// For the status bar.
    void notice(const QString& text);

private:
    template <typename Value>
    void set(Value& member, const Value& value)
    {
        if (std::exchange(member, value) != value)
            emit changed();
    }

    [[nodiscard]] bool isInFrame(Square square) const;

    WalkModel& m_model;
    Tool m_tool = Tool::Start;
    Flow m_flow = Flow::Sources;
    bool m_showsTable = false;
    bool m_motion = true;
    std::optional<Square> m_hovered;
    std::optional<Square> m_pinned;

    WalkModel::Gesture m_stroke = WalkModel::Gesture::None;
    Square m_strokeAt;
    bool m_erasing = false;
};

} // namespace knightfall
