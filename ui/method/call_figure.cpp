#include "ui/method/call_figure.h"

#include "ui/method/lesson_text.h"
#include "ui/paint/lettering.h"
#include "ui/text/tr.h"

#include <QPainter>
#include <QPainterPath>

namespace knightfall {
namespace {

constexpr double rowLabelRoom = 52;
constexpr double leastRowHeight = 58;

/// Each kind has an outline of its own, so that none depends on its colour.
QPainterPath shapeOf(Call::Kind kind, const QRectF& box)
{
    QPainterPath shape;
    const double cut = std::min(box.height() * 0.2, 7.0);
    if (kind == Call::Kind::Fall) {
        shape.addPolygon(QPolygonF({box.topLeft(), box.topRight(), box.bottomRight() - QPointF(1.5 * cut, 0),
                                    box.bottomLeft() + QPointF(1.5 * cut, 0)}));
    } else if (kind == Call::Kind::MemoHit) {
        const QRectF core = box.adjusted(cut, 0, -cut, 0);
        shape.addPolygon(QPolygonF({core.topLeft(),
                                    core.topRight(),
                                    {box.right(), box.center().y()},
                                    core.bottomRight(),
                                    core.bottomLeft(),
                                    {box.left(), box.center().y()}}));
    } else {
        const double radius = kind == Call::Kind::Base ? box.height() / 2 : 2;
        shape.addRoundedRect(box, radius, radius);
    }
    shape.closeSubpath();
    return shape;
}

void paintShape(QPainter& painter, Call::Kind kind, const QRectF& box, const Colors& colors)
{
    const QColor color = colorOf(kind, colors);
    painter.setPen(QPen(color, 1));
    painter.setBrush(mix(colors.paper, color, kind == Call::Kind::Opened ? 0.08 : 0.2));
    painter.setRenderHint(QPainter::Antialiasing, kind != Call::Kind::Opened);
    if (kind == Call::Kind::Opened)
        painter.drawRect(box);
    else
        painter.drawPath(shapeOf(kind, box));
    painter.setRenderHint(QPainter::Antialiasing);
}

void paintRepeatMark(QPainter& painter, QPointF centre, const Colors& colors)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors.reached);
    painter.drawEllipse(centre, 7, 7);
    painter.setFont(textFont(TextSize::Small, QFont::Bold));
    drawLabel(painter, centre, Qt::AlignCenter, "↻", inkOn(colors.reached));
}

void paintBox(QPainter& painter, const CallBox& box, const CallState& state, const Colors& colors)
{
    const Call& call = box.call;
    const bool isCurrent = box.step.jumps == state.step.jumps;
    // The words keep clear of slanted and rounded sides.
    const double margins = box.state == CallBox::State::Waiting || call.kind == Call::Kind::Opened ? 6 : 11;
    const auto write = [&](double down, const QString& text, TextSize size, const QColor& color) {
        drawFitted(painter, {box.rect.center().x(), box.rect.top() + down * box.rect.height()},
                   Qt::AlignCenter, text, color, textFont(size), box.rect.width() - margins);
    };
    if (box.state == CallBox::State::Waiting) {
        painter.setPen(QPen(mix(colors.paper, colors.ink, 0.3), 1, Qt::DotLine));
        painter.setBrush(colors.paper);
        painter.drawRect(box.rect);
        write(0.5, placeName(call.square), TextSize::Label, colors.muted);
        return;
    }
    // The shape of a fall or a base case says what it returns.
    const Call::Kind kind = isCurrent && state.withheld ? Call::Kind::Opened : call.kind;
    const bool isRepeat = kind == call.kind && state.isRepeat(call, box.step);
    paintShape(painter, kind, box.rect, colors);
    if (isRepeat)
        painter.fillRect(box.rect, mix(colors.paper, colors.reached, 0.2));
    if (isCurrent || box.state == CallBox::State::UnderWay) {
        painter.setPen(QPen(isCurrent ? colorOf(kind, colors) : colors.ink, 2.5));
        painter.setBrush(isCurrent ? QBrush(colors.lit) : QBrush());
        painter.drawPath(shapeOf(kind, box.rect));
    }
    const QColor ink = isCurrent ? nearBlack : colors.ink;
    const mpz_class paths = state.tree->paths(call);
    const PathFormat format(state.tree->problem().moves, paths, call.movesLeft);
    const QString value = format.text(paths, call.movesLeft) + format.factor().remove(' ');
    write(0.28, placeName(call.square), TextSize::Small, ink);
    const QString result = isCurrent && state.withheld ? "?" : value;
    write(0.7, box.state == CallBox::State::UnderWay ? "…" : result, TextSize::Note, ink);
    if (isRepeat)
        paintRepeatMark(painter, box.rect.topRight(), colors);
    if (call.kind == Call::Kind::Opened && box.state == CallBox::State::Finished && !isCurrent)
        write(1.22, tr("%1 calls").arg(countText(state.tree->callsUnder(call), 4).remove(' ')),
              TextSize::Tiny, colors.muted);
}

void paintKey(QPainter& painter, const QRectF& room, Memo memo, const Colors& colors)
{
    using enum Call::Kind;
    constexpr double shapeRoom = 27;
    constexpr double gap = 12;
    std::vector entries{std::pair(Opened, tr("makes 8 calls")), std::pair(Fall, tr("fell off: 0")),
                        std::pair(Base, tr("base case: 1"))};
    entries.emplace_back(MemoHit, memo == Memo::On ? tr("memo hit") : tr("done before"));

    // All its words have one size, and so shrink together.
    const QFontMetricsF metrics(textFont(TextSize::Label));
    double width = -gap;
    for (const auto& [kind, meaning] : entries)
        width += shapeRoom + metrics.horizontalAdvance(meaning) + gap;
    const double scale = std::min(room.width() / width, 1.0);
    painter.save();
    painter.translate(room.left() + std::min(room.width() - width * scale, rowLabelRoom), room.center().y());
    painter.scale(scale, scale);
    painter.setFont(textFont(TextSize::Label));
    for (const auto& [kind, meaning] : entries) {
        if (kind == MemoHit && memo == Memo::Off)
            paintRepeatMark(painter, {14, 0}, colors);
        else
            paintShape(painter, kind, {0, -7, 22, 14}, colors);
        drawLabel(painter, {shapeRoom, 0}, Qt::AlignVCenter, meaning, colors.muted);
        painter.translate(shapeRoom + metrics.horizontalAdvance(meaning) + gap, 0);
    }
    painter.restore();
}

CallBox::State stateOf(const CallBox& box, const CallStep& now)
{
    if (std::ranges::lexicographical_compare(now.jumps, box.step.jumps))
        return now.returning && box.step.jumps.size() > now.jumps.size() ? CallBox::State::Finished
                                                                         : CallBox::State::Waiting;
    const bool leadsHere = std::ranges::mismatch(box.step.jumps, now.jumps).in1 == box.step.jumps.end();
    const bool isReturning = now.returning && box.step.jumps == now.jumps;
    return leadsHere && box.call.kind == Call::Kind::Opened && !isReturning ? CallBox::State::UnderWay
                                                                            : CallBox::State::Finished;
}

} // namespace

CallLayout CallLayout::within(const QRectF& room)
{
    constexpr double keyHeight = 22;
    const double memoWidth = std::min(room.width() * 0.33, room.height() * 0.7);
    const QRectF left = room.adjusted(0, 0, -memoWidth - 16, 0);
    const double overviewHeight = room.height() * 0.3;
    return {{left.topLeft(), QSizeF(left.width(), overviewHeight)},
            left.adjusted(0, overviewHeight + 14, 0, -keyHeight),
            left.adjusted(0, left.height() - keyHeight, 0, 0),
            room.adjusted(room.width() - memoWidth, 0, 0, 0)};
}

std::vector<CallBox> callBoxes(const QRectF& room, const CallState& state)
{
    const CallTree& tree = *state.tree;
    const std::vector<Call> stack = tree.stack(state.step);
    const int rows = std::clamp(static_cast<int>(room.height() / leastRowHeight), 2,
                                std::max(tree.problem().moves + 1, 2));
    const double rowHeight = std::min(room.height() / rows, 1.5 * leastRowHeight);
    const double pitch = (room.width() - rowLabelRoom) / knightJumps.size();
    const auto rectAt = [&](int row, double column) {
        return QRectF(room.left() + rowLabelRoom + column * pitch + 2, room.top() + row * rowHeight,
                      pitch - 4, std::min(rowHeight * 0.62, 42.0));
    };
    // The rows keep their places while a call's own calls are made.
    const int lastDepth = static_cast<int>(stack.size()) - (stack.back().kind == Call::Kind::Opened ? 0 : 1);
    const int firstDepth = std::max(lastDepth - rows + 1, 0);

    std::vector<CallBox> boxes;
    std::optional<QPointF> caller;
    for (int depth = firstDepth; depth <= lastDepth; ++depth) {
        const std::size_t first = boxes.size();
        if (depth == 0)
            boxes.push_back({stack.front(), {}, {}, rectAt(0, 3.5)});
        for (int jump = 0; depth > 0 && jump < std::ssize(knightJumps); ++jump) {
            CallStep step{{state.step.jumps.begin(), state.step.jumps.begin() + (depth - 1)}};
            step.jumps.push_back(jump);
            boxes.push_back({tree.child(stack[static_cast<std::size_t>(depth) - 1], jump),
                             step,
                             {},
                             rectAt(depth - firstDepth, jump),
                             caller});
        }
        for (CallBox& box : std::span(boxes).subspan(first)) {
            box.state = stateOf(box, state.step);
            if (box.state == CallBox::State::UnderWay || box.step.jumps == state.step.jumps)
                caller = QPointF(box.rect.center().x(), box.rect.bottom());
        }
    }
    return boxes;
}

QColor colorOf(Call::Kind kind, const Colors& colors)
{
    using enum Call::Kind;
    switch (kind) {
    case Fall:
        return colors.lost;
    case Base:
        return colors.onBoard;
    case MemoHit:
        return colors.reached;
    case Opened:
        break;
    }
    return colors.muted;
}

void paintCalls(QPainter& painter, const CallLayout& layout, const CallState& state, const Style& style)
{
    const Colors& colors = style.colors();
    painter.setRenderHint(QPainter::Antialiasing);
    paintOverview(painter, layout.overview, state, style);
    const std::vector<CallBox> boxes = callBoxes(layout.calls, state);
    for (const CallBox& box : boxes) {
        // Upright lines are crisper without smoothing, and far quicker.
        painter.setRenderHint(QPainter::Antialiasing, false);
        if (box.caller) {
            // Lines run square, close above the row, and so pass clear of the counts beneath the row above.
            const QPointF top(box.rect.center().x(), box.rect.top());
            const std::array<QPointF, 4> line{
                *box.caller, {box.caller->x(), top.y() - 6}, top - QPointF(0, 6), top};
            painter.setPen(QPen(mix(colors.paper, colors.ink, 0.4), 1));
            painter.drawPolyline(line.data(), line.size());
        }
        paintBox(painter, box, state, colors);
        if (box.step.jumps.empty() || box.step.jumps.back() == 0)
            drawFitted(painter, {layout.calls.left(), box.rect.center().y()}, Qt::AlignVCenter,
                       QString("m = %1").arg(box.call.movesLeft), colors.muted, textFont(TextSize::Note),
                       rowLabelRoom - 2);
    }
    paintKey(painter, layout.key, state.tree->memo(), colors);
    if (state.tree->memo() == Memo::On)
        paintMemo(painter, layout.memo, state, style);
    else
        paintCost(painter, layout.memo, state, style);
}

} // namespace knightfall
