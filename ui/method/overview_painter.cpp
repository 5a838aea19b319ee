#include "ui/method/call_figure.h"
#include "ui/paint/lettering.h"
#include "ui/text/tr.h"

#include <QPainter>

namespace knightfall {
namespace {

/// Gives every leaf the same width. Calls that have not been made yet are pale.
class OverviewPainter {
public:
    OverviewPainter(QPainter& painter, const QRectF& room, const CallState& state, const Colors& colors)
        : m_painter(painter), m_room(room), m_state(state), m_tree(*state.tree), m_colors(colors),
          m_leafWidth(room.width() / leavesUnder(m_tree.root())),
          m_levelHeight(room.height() / std::max(m_tree.depthUnder(m_tree.root()), 1))
    {
    }

    void paint()
    {
        QPolygonF stack;
        double left = m_room.left();
        Call call = m_tree.root();
        stack.push_back(placeOf(call, left));
        for (const int jump : m_state.step.jumps) {
            for (int earlier = 0; earlier < jump; ++earlier)
                left += widthOf(m_tree.child(call, earlier));
            call = m_tree.child(call, jump);
            stack.push_back(placeOf(call, left));
        }
        m_madeUpTo = left + (m_state.step.returning ? widthOf(call) : m_leafWidth) - m_leafWidth / 2;
        // A deep tree has thousands of lines, too short to gain from smoothing.
        m_painter.setRenderHint(QPainter::Antialiasing, m_levelHeight >= 4);
        paintSubtree(m_tree.root(), m_room.left());
        m_painter.setRenderHint(QPainter::Antialiasing);

        m_painter.setPen(QPen(m_colors.ink, 2));
        m_painter.drawPolyline(stack);
        m_painter.setBrush(m_colors.lit);
        m_painter.drawEllipse(stack.back(), 4.5, 4.5);
    }

private:
    [[nodiscard]] double leavesUnder(const Call& call) const
    {
        return 7 * m_tree.openedUnder(call).get_d() + 1;
    }
    [[nodiscard]] double widthOf(const Call& call) const { return leavesUnder(call) * m_leafWidth; }

    [[nodiscard]] QPointF placeOf(const Call& call, double left) const
    {
        return {left + widthOf(call) / 2,
                m_room.top() + (m_tree.problem().moves - call.movesLeft) * m_levelHeight};
    }

    [[nodiscard]] QColor colorAt(Call::Kind kind, double left) const
    {
        return mix(m_colors.paper, colorOf(kind, m_colors), left <= m_madeUpTo ? 1 : 0.3);
    }

    void paintSubtree(const Call& call, double left)
    {
        const QPointF place = placeOf(call, left);
        // Where single calls could not be told apart, a subtree is a solid bar.
        const double narrowest = m_levelHeight < 4 ? 24 : 2.5;
        if (widthOf(call) < narrowest) {
            m_painter.fillRect(
                QRectF(left, place.y(), widthOf(call), m_tree.depthUnder(call) * m_levelHeight),
                colorAt(call.kind, left));
            return;
        }
        if (call.kind != Call::Kind::Opened) {
            const double radius = std::min(m_leafWidth * 0.42, 5.0);
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(colorAt(call.kind, left));
            m_painter.drawEllipse(place, radius, radius);
            return;
        }
        for (int jump = 0; jump < std::ssize(knightJumps); ++jump) {
            const Call next = m_tree.child(call, jump);
            if (widthOf(next) > 0.1) {
                m_painter.setPen(QPen(colorAt(next.kind, left), 1));
                m_painter.drawLine(place, placeOf(next, left));
                paintSubtree(next, left);
            }
            left += widthOf(next);
        }
    }

    QPainter& m_painter;
    QRectF m_room;
    const CallState& m_state;
    const CallTree& m_tree;
    const Colors& m_colors;
    double m_leafWidth;
    double m_levelHeight;
    double m_madeUpTo = 0;
};

} // namespace

void paintOverview(QPainter& painter, const QRectF& room, const CallState& state, const Style& style)
{
    painter.setFont(textFont(TextSize::Body, QFont::Bold));
    drawLabel(painter, room.topLeft() + QPointF(0, 4), Qt::AlignTop, tr("The whole tree"),
              style.colors().ink);
    OverviewPainter(painter, room.adjusted(2, 24, -2, -6), state, style.colors()).paint();
}

} // namespace knightfall
