#pragma once

#include "ui/picture/explanation.h"

#include <QObject>

namespace knightfall {

class WalkView;

/// Which square of a view is being explained. The pin and the flow are view options, so a file keeps them.
///
/// A square stays explained after the pointer has left it, until the move changes, so that the pointer can go
/// on to its sum or to the Pin button. The board only makes way for the explanation while it has the user's
/// attention.
class Inspector : public QObject {
    Q_OBJECT

public:
    explicit Inspector(WalkView& view);

    [[nodiscard]] const WalkView& view() const { return m_view; }
    /// The explained square. It is empty if there is none, or if the view's picture does not show it.
    [[nodiscard]] std::optional<Square> square() const;
    [[nodiscard]] Square squareOrStart() const;
    [[nodiscard]] std::optional<Explanation> explanation() const;

    [[nodiscard]] bool isPinned() const { return m_pinned; }
    /// Whether the explanation is pinned, or the pointer is on its square or its sum.
    [[nodiscard]] bool hasAttention() const { return m_pinned || m_pointedAt; }
    /// The square of the term that the pointer is on.
    [[nodiscard]] std::optional<Square> litSquare() const { return m_lit; }
    [[nodiscard]] Flow flow() const { return m_flow; }

    /// Explains `square`, unless another is pinned.
    void pointAt(Square square);
    /// Says whether the pointer is on the explained square or its sum. A change of move counts as leaving.
    void setPointedAt(bool pointedAt);
    void setLitSquare(std::optional<Square> square);
    void setFlow(Flow flow);

    void pin(Square square);
    void unpin();
    /// Unpins, or pins the explained square, or else the start.
    void togglePin();
    /// As a right click does: pins `square`, or unpins if that is pinned already or is none.
    void togglePinOn(std::optional<Square> square);
    /// Moves the pin, as far as the board and its gutter go.
    void movePin(Offset offset);

signals:
    void squareChanged();
    void pinnedChanged();
    void attentionChanged();
    void litSquareChanged();
    void flowChanged();

private:
    void followOptions();
    void setSquare(std::optional<Square> square);
    void setAttention(bool pinned, bool pointedAt);

    WalkView& m_view;
    std::optional<Square> m_square;
    std::optional<Square> m_lit;
    bool m_pointedAt = false;
    /// The pin and the flow of the view options, as they were last announced.
    bool m_pinned = false;
    Flow m_flow = Flow::Sources;
};

} // namespace knightfall
