#include "ui/window/widgets/control_painter.h"

namespace knightfall {
namespace {

/// A control may have a text colour of its own, but its plate is in the window's ink.
Colors plateColors(QPalette palette)
{
    palette.setColor(QPalette::Text, palette.color(QPalette::Active, QPalette::ButtonText));
    return colorsOf(palette);
}

} // namespace

ControlPainter::ControlPainter(QPainter& painter, const QStyleOption& option, Look look)
    : m_painter(painter), m_option(option), m_look(look), m_colors(plateColors(option.palette))
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
}

ControlPainter::~ControlPainter()
{
    m_painter.restore();
}

bool ControlPainter::isFilled() const
{
    return is(QStyle::State_Enabled) && (m_look == Look::Primary || m_look == Look::Round);
}

QColor ControlPainter::ink() const
{
    if (!is(QStyle::State_Enabled))
        return tint(0.42);
    if (isFilled())
        return inkOn(m_colors.accent);
    return m_look == Look::Link || m_look == Look::Word ? m_colors.accent : m_colors.ink;
}

void ControlPainter::rounded(const QRectF& rect, const QBrush& fill, const QPen& edge, double radius)
{
    const double inset = edge.style() == Qt::NoPen ? 0 : edge.widthF() / 2;
    m_painter.setPen(edge);
    m_painter.setBrush(fill);
    m_painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius - inset, radius - inset);
}

void ControlPainter::plate()
{
    const bool isPointedAt = is(QStyle::State_Enabled) && is(QStyle::State_MouseOver);
    const double radius = m_look == Look::Round ? m_option.rect.height() / 2.0 : cornerRadius;
    const bool isOutlined = m_look != Look::Bare && m_look != Look::Link && m_look != Look::Heading;
    if (isFilled())
        rounded(m_option.rect, mix(m_colors.accent, m_colors.ink, isPointedAt ? 0.2 : 0), Qt::NoPen, radius);
    else if (is(QStyle::State_On))
        rounded(m_option.rect, mix(m_colors.paper, m_colors.accent, 0.13),
                isOutlined ? QPen(m_colors.accent) : Qt::NoPen);
    else if (isOutlined)
        rounded(m_option.rect, m_colors.paper, isPointedAt ? m_colors.accent : tint(0.24), radius);
    else if (isPointedAt)
        rounded(m_option.rect, tint(0.09));
    if (is(QStyle::State_HasFocus))
        rounded(m_option.rect, Qt::NoBrush, QPen(isFilled() ? m_colors.ink : m_colors.accent, 2), radius);
}

void ControlPainter::focusRing()
{
    rounded(m_option.rect, Qt::NoBrush, QPen(m_colors.accent, 1.5), cornerRadius / 2);
}

void ControlPainter::frame()
{
    rounded(m_option.rect, Qt::NoBrush, tint(0.3), 0);
}

void ControlPainter::toolButton(const QStyleOptionToolButton& button)
{
    plate();
    const bool hasSymbol = !button.icon.isNull() && button.toolButtonStyle != Qt::ToolButtonTextOnly;
    const bool hasWords = !hasSymbol || button.toolButtonStyle != Qt::ToolButtonIconOnly;
    QRect room = button.rect;
    if (hasSymbol) {
        const QRect place =
            hasWords ? QStyle::alignedRect(Qt::LeftToRight, Qt::AlignVCenter, button.iconSize,
                                           room.adjusted(spacing::gap, 0, 0, 0))
                     : QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, button.iconSize, room);
        QPixmap symbol = button.icon.pixmap(button.iconSize, m_painter.device()->devicePixelRatio(),
                                            is(QStyle::State_Enabled) ? QIcon::Normal : QIcon::Disabled);
        if (isFilled()) {
            QPainter dye(&symbol);
            dye.setCompositionMode(QPainter::CompositionMode_SourceIn);
            dye.fillRect(symbol.rect(), ink());
        }
        m_painter.drawPixmap(place, symbol);
        room.setLeft(place.right() + spacing::gap);
    }
    m_painter.setPen(ink());
    if (hasWords)
        m_painter.drawText(
            room, static_cast<int>(hasSymbol ? Qt::AlignVCenter : Qt::AlignCenter) | Qt::TextHideMnemonic,
            button.text);
}

void ControlPainter::chevron(QPointF centre, Qt::ArrowType arrow)
{
    const double drop = arrow == Qt::UpArrow ? -1.8 : 1.8;
    m_painter.setPen(
        QPen(m_look == Look::Word ? ink() : m_colors.muted, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    m_painter.drawPolyline(QPolygonF({{-3.5, -drop}, {0, drop}, {3.5, -drop}}).translated(centre));
}

void ControlPainter::checkMark()
{
    const QRectF box = m_option.rect;
    if (!is(QStyle::State_On)) {
        rounded(box, m_colors.paper, is(QStyle::State_MouseOver) ? m_colors.accent : tint(0.55),
                cornerRadius / 2);
        return;
    }
    const QColor ground = is(QStyle::State_Enabled) ? m_colors.accent : tint(0.42);
    rounded(box, ground, Qt::NoPen, cornerRadius / 2);
    m_painter.setPen(QPen(inkOn(ground), 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    m_painter.drawPolyline(QPolygonF({{-3.5, 0}, {-1, 2.7}, {3.5, -2.7}}).translated(box.center()));
}

void ControlPainter::tab(const QString& text, const QRect& bar)
{
    const bool isChosen = is(QStyle::State_Selected);
    const bool isDark = m_colors.paper.lightness() < 128;
    m_painter.setClipRect(m_option.rect);
    rounded(bar, tint(0.1));
    const QPen edge = is(QStyle::State_HasFocus) ? QPen(m_colors.accent, 2) : Qt::NoPen;
    if (isChosen)
        rounded(m_option.rect.adjusted(2, 2, -2, -2), tint(isDark ? 0.24 : 0), edge, cornerRadius - 1);
    m_painter.setPen(isChosen || is(QStyle::State_MouseOver) ? m_colors.ink : tint(0.72));
    m_painter.drawText(m_option.rect, Qt::AlignCenter, text);
}

void ControlPainter::slider(const QRect& handle)
{
    constexpr double thickness = 5;
    const QPointF knob(QRectF(handle).center().x(), QRectF(m_option.rect).center().y());
    QRectF track(m_option.rect.left() + 2, knob.y() - thickness / 2, m_option.rect.width() - 4, thickness);
    rounded(track, tint(0.2), Qt::NoPen, thickness / 2);
    track.setRight(knob.x());
    rounded(track, m_colors.accent, Qt::NoPen, thickness / 2);
    m_painter.setPen(is(QStyle::State_HasFocus) ? QPen(m_colors.ink, 2) : Qt::NoPen);
    m_painter.drawEllipse(knob, 6.5, 6.5);
}

void ControlPainter::scrollBar(const QRect& handle)
{
    m_painter.fillRect(m_option.rect, m_colors.paper);
    rounded(handle.adjusted(3, 3, -3, -3), tint(is(QStyle::State_MouseOver) ? 0.6 : 0.4), Qt::NoPen, 3);
}

} // namespace knightfall
