#pragma once

#include "ui/paint/style.h"
#include "ui/window/widgets/look.h"

#include <QPainter>
#include <QStyleOption>

namespace knightfall {

/// Paints one control for `FlatStyle`. The destructor restores the painter's state.
class ControlPainter {
public:
    ControlPainter(QPainter& painter, const QStyleOption& option, Look look);
    ~ControlPainter();
    Q_DISABLE_COPY_MOVE(ControlPainter)

    /// The colour of words and symbols on the plate.
    [[nodiscard]] QColor ink() const;

    /// The ground of a button, a list or a box to type in.
    void plate();
    void focusRing();
    /// A square edge, for menus and views.
    void frame();
    void toolButton(const QStyleOptionToolButton& button);
    void chevron(QPointF centre, Qt::ArrowType arrow);
    void checkMark();
    /// `bar` is the room of all the tabs.
    void tab(const QString& text, const QRect& bar);
    void slider(const QRect& handle);
    void scrollBar(const QRect& handle);

private:
    [[nodiscard]] bool is(QStyle::StateFlag state) const { return m_option.state.testFlag(state); }
    [[nodiscard]] bool isFilled() const;
    /// The paper, mixed with `share` of ink.
    [[nodiscard]] QColor tint(double share) const { return mix(m_colors.paper, m_colors.ink, share); }
    void rounded(const QRectF& rect, const QBrush& fill, const QPen& edge = Qt::NoPen,
                 double radius = cornerRadius);

    QPainter& m_painter;
    const QStyleOption& m_option;
    Look m_look;
    Colors m_colors;
};

} // namespace knightfall
