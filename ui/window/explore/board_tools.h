#pragma once

#include "core/scenario/rules.h"
#include "ui/window/state/scenario_document.h"

namespace knightfall {

/// What a click on the board does: it marks the square as that kind, or without a kind, it sets the start.
using Tool = std::optional<SquareKind>;
inline constexpr Tool startTool{};

/// The tool in hand, and its strokes on a document. Opening something else takes up the start tool again.
class BoardTools : public QObject {
    Q_OBJECT

public:
    explicit BoardTools(ScenarioDocument& document, QObject* parent = nullptr);

    [[nodiscard]] Tool tool() const { return m_tool; }
    void setTool(Tool tool);

    /// Uses the tool on `square`, as a click does. `continueStroke()` then goes on as a drag does, and the
    /// whole stroke is one step to undo. A stroke that starts on a mark of the tool's own kind erases.
    void beginStroke(Square square);
    void continueStroke(Square square);

signals:
    void toolChanged();
    /// The tool cannot be used on the clicked square.
    void refused(const QString& reason);

private:
    void useOn(Square square);
    void paintLine(Square from, Square to, SquareKind mark);

    ScenarioDocument& m_document;
    Tool m_tool = startTool;
    ScenarioDocument::Gesture m_stroke = ScenarioDocument::Gesture::None;
    Square m_strokeAt;
    bool m_erasing = false;
};

} // namespace knightfall
