#include "ui/method/table_figure.h"

#include "ui/method/lesson_text.h"
#include "ui/method/table_sum.h"
#include "ui/method/table_words.h"
#include "ui/paint/arrows.h"
#include "ui/paint/lettering.h"
#include "ui/paint/sum_painter.h"
#include "ui/text/tr.h"

#include <QPainter>

namespace knightfall {
namespace {

constexpr double tableHeadingRoom = 26;

/// How far beyond the edge a jump that falls is drawn.
constexpr double fallRoom = 22;

/// `jump` as far as it stays within `bounds`, in which it starts.
QLineF cutTo(const QRectF& bounds, QLineF jump)
{
    const auto share = [](double from, double step, double least, double most) {
        const double bound = step > 0 ? most : least;
        return step == 0 ? 1 : (bound - from) / step;
    };
    jump.setP2(jump.pointAt(std::min({1.0, share(jump.x1(), jump.dx(), bounds.left(), bounds.right()),
                                      share(jump.y1(), jump.dy(), bounds.top(), bounds.bottom())})));
    return jump;
}

class TablePainter {
public:
    TablePainter(QPainter& painter, const TableLayout& layout, const TableState& state, const Style& style)
        : m_painter(painter), m_layout(layout), m_state(state), m_style(style), m_colors(style.colors()),
          m_trace(*state.trace), m_step(state.step()), m_move(state.moveOfAfter()),
          m_peak(std::ranges::max(m_trace.paths(m_move - 1).values())), m_format(m_move, m_peak, m_move - 1),
          m_read(squaresRead(state))
    {
    }

    void paint()
    {
        paintTable(m_layout.before, "before", m_state.moveOfBefore());
        if (m_step.kind != TableStep::Kind::Answer && m_move <= m_trace.problem().moves)
            paintTable(m_layout.after, "after", m_move);
        if (m_step.kind == TableStep::Kind::Fill)
            paintVisit();
        if (m_step.kind == TableStep::Kind::Swap)
            paintSwap();
        paintColourKey(m_painter, m_layout.key,
                       {{readColor(m_colors), tr("is read")},
                        {writtenColor(m_colors), tr("is written")},
                        {m_colors.lost, tr("a jump off the board")}},
                       m_colors);
        paintSum();
    }

private:
    /// What the squares have room for.
    enum class Numbers { Chances, Numerators, None };

    [[nodiscard]] bool isWritten(int move, Square square) const
    {
        if (move != m_step.move || m_step.kind == TableStep::Kind::Answer ||
            m_step.kind == TableStep::Kind::Swap)
            return false;
        if (m_step.kind == TableStep::Kind::Seed)
            return m_trace.paths(0)[square] > 0;
        if (!m_state.pushes())
            return square == m_step.square;
        return !m_state.hidesJumps() && std::ranges::count(knightJumps, square - m_step.square) > 0;
    }

    [[nodiscard]] bool isRead(int move, Square square) const
    {
        if (m_step.kind != TableStep::Kind::Answer)
            return move < m_move && std::ranges::count(m_read, square) > 0;
        return move == m_step.move && (m_trace.form() == Form::Backward ? square == m_trace.problem().start
                                                                        : m_trace.paths(move)[square] > 0);
    }

    /// Both tables are on the scale of the earlier one, whose peak is never the lower.
    [[nodiscard]] GridCell cellOf(int move, Square square, Numbers numbers) const
    {
        const bool isAnswer = m_trace.form() == Form::Backward && m_step.kind == TableStep::Kind::Answer &&
                              isRead(move, square);
        if ((isWritten(move, square) || isAnswer) && m_state.hidesValue())
            return {writtenColor(m_colors), "?"};
        // While a push is hidden, its shares have not arrived.
        const std::optional<mpz_class> paths = m_trace.pathsAfter(
            m_state.stepNumber - (m_state.pushes() && m_state.isHidden() ? 1 : 0), move, square);
        if (!paths)
            return {unwrittenColor(m_style)};
        const QString text = textOf(*paths, move, numbers);
        if (isWritten(move, square))
            return {writtenColor(m_colors), text};
        if (isRead(move, square))
            return {readColor(m_colors), text};
        const double peak = m_peak.get_d() * (move == m_move ? 8 : 1);
        return {heatOf(*paths == 0 ? 0 : paths->get_d() / peak, m_style), text};
    }

    [[nodiscard]] QString textOf(const mpz_class& paths, int move, Numbers numbers) const
    {
        if (numbers == Numbers::Chances)
            return m_format.text(paths, move);
        return numbers == Numbers::Numerators ? toQString(paths.get_str()) : QString();
    }

    void paintTable(const Grid& grid, const QString& name, int move)
    {
        const bool hasShortNumerators = grid.cell.width() >= 14 && move <= 3;
        const Numbers withoutChances = hasShortNumerators ? Numbers::Numerators : Numbers::None;
        const Numbers numbers = grid.hasRoomForText() ? Numbers::Chances : withoutChances;
        paintGrid(m_painter, grid, m_style, [&](Square square) { return cellOf(move, square, numbers); });
        paintIndexes(m_painter, grid, m_style);

        QString meaning = m_trace.form() == Form::Backward ? tr("is for lasting %1").arg(movesText(move))
                                                           : tr("holds move %1").arg(move);
        if (numbers == Numbers::Numerators && move > 0)
            meaning = tr("each value ÷ %1").arg(1 << (3 * move));
        else if (numbers == Numbers::Chances && !m_format.factor().isEmpty())
            meaning = tr("%1, each value %2").arg(meaning, m_format.factor());
        paintTableHeading(m_painter, grid, name, meaning, m_colors);
    }

    void paintSwap()
    {
        const QRectF before = m_layout.before.bounds();
        const QRectF after = m_layout.after.bounds();
        const double y = m_layout.before.rect({m_trace.problem().side / 2, 0}).top();
        outlineSquare(m_painter, before, m_colors.reached);
        paintArrow(m_painter, {after.left() - 2, y, before.right() + spacing::tight, y},
                   QPen(m_colors.reached, 4), 15);
    }

    /// Marks the square that is visited, its eight jumps, and in practice the learner's wrong picks.
    void paintVisit()
    {
        const Grid& grid = m_layout.before;
        if (!m_state.pushes()) {
            outlineSquare(m_painter, m_layout.after.rect(m_step.square), m_colors.ink);
            outlineSquare(m_painter, grid.rect(m_step.square), m_colors.reached, Qt::DotLine);
        }
        for (const Square source : m_read)
            outlineSquare(m_painter, grid.rect(source), m_colors.ink);
        for (const Offset jump : knightJumps) {
            if (!m_state.hidesJumps())
                paintJump(m_step.square + jump);
        }
        if (!m_state.exercise || !m_state.exercise->marking)
            return;
        for (const Square missed : m_state.exercise->marking->missed)
            outlineSquare(m_painter, grid.rect(missed), m_colors.lost);
        for (const Square stray : m_state.exercise->marking->strays)
            crossOutSquare(m_painter, grid.rect(stray), m_colors.lost);
    }

    /// The arrow points the way that the knight goes, and stops short of the numbers in the squares.
    void paintJump(Square other)
    {
        const Grid& grid = m_layout.before;
        const bool isOff = !grid.region.contains(other);
        const bool comesIn = m_trace.form() == Form::Pull;
        const QLineF whole(grid.rect(m_step.square).center(), grid.rect(other).center());
        QLineF arrow(whole.pointAt(0.2), whole.pointAt(isOff ? 1 : 0.82));
        if (isOff)
            arrow.setP2(cutTo(grid.bounds().adjusted(-fallRoom, -fallRoom, fallRoom, fallRoom), whole).p2());
        QPen pen(mix(m_colors.paper, m_colors.ink, 0.65), 1.5, Qt::SolidLine, Qt::RoundCap);
        if (isOff)
            pen = QPen(m_colors.lost, 2, comesIn ? Qt::DotLine : Qt::SolidLine, Qt::RoundCap);
        paintArrow(m_painter, comesIn ? QLineF(arrow.p2(), arrow.p1()) : arrow, pen);
    }

    void paintSum()
    {
        const QRectF& room = m_layout.arithmetic;
        const SumLayout layout(arithmeticOf(m_state), room.size(), {.smallest = 8, .largest = 28});
        m_painter.save();
        m_painter.translate(room.center() - QRectF({}, layout.size()).center());
        layout.paint(m_painter, m_colors, [this](const SumPiece& piece) -> std::optional<QColor> {
            if (piece.role == SumPiece::Role::Sign)
                return std::nullopt;
            return piece.role == SumPiece::Role::Term ? readColor(m_colors) : writtenColor(m_colors);
        });
        m_painter.restore();
    }

    QPainter& m_painter;
    const TableLayout& m_layout;
    const TableState& m_state;
    const Style& m_style;
    const Colors& m_colors;
    const TableTrace& m_trace;
    TableStep m_step;
    int m_move;
    mpz_class m_peak;
    PathFormat m_format;
    std::vector<Square> m_read;
};

} // namespace

TableLayout TableLayout::within(const ProgramRoom& room, int side)
{
    constexpr double gap = fallRoom;
    constexpr double keyHeight = 18;
    const QRectF whole = room.picture.adjusted(spacing::tight, tableHeadingRoom, -spacing::gap, 0);
    // A low room has no height to spare, so there the arithmetic stands beside the tables.
    const bool isBeside = room.result.isEmpty() && whole.width() > 2.6 * whole.height();
    const bool isBeneath = room.result.isEmpty() && !isBeside;
    const double sumWidth = isBeside ? whole.width() * 0.38 : 0;
    const double sumHeight = isBeneath ? std::clamp(room.picture.height() * 0.17, 48.0, 90.0) : 0;
    const QRectF tables = whole.adjusted(0, 0, -sumWidth, -sumHeight - keyHeight);
    const double length = std::min((tables.width() - gap) / 2, tables.height() - fallRoom);
    const QRectF left(tables.center().x() - gap / 2 - length, tables.top(), length, length);
    const Grid before = Grid::withIndexes(left, side);
    const QRectF key(tables.left(), before.bounds().bottom() + fallRoom, tables.width(), keyHeight);

    QRectF arithmetic = room.result;
    if (isBeside)
        arithmetic = QRectF(tables.right(), room.picture.top(), sumWidth, room.picture.height());
    if (isBeneath)
        arithmetic =
            QRectF(key.left(), key.bottom() + spacing::tight, key.width(), sumHeight - spacing::tight);
    return {before, Grid::withIndexes(left.translated(length + gap, 0), side), key, arithmetic};
}

QColor readColor(const Colors& colors)
{
    return colors.lit;
}

QColor writtenColor(const Colors& colors)
{
    return mix(Qt::white, colors.reached, colors.paper.lightness() < 128 ? 0.7 : 0.36);
}

QColor fallColor(const Colors& colors)
{
    return mix(Qt::white, colors.lost, colors.paper.lightness() < 128 ? 0.7 : 0.3);
}

void paintColourKey(QPainter& painter, const QRectF& area,
                    const std::vector<std::pair<QColor, QString>>& entries, const Colors& colors)
{
    constexpr double signRoom = 17;
    painter.setFont(textFont(TextSize::Label));
    const auto widthOf = [&](const QString& meaning) {
        return signRoom + steadyWidth(meaning, painter.font()) + spacing::wide;
    };
    double left = area.center().x();
    for (const auto& [color, meaning] : entries)
        left -= widthOf(meaning) / 2;
    for (const auto& [color, meaning] : entries) {
        painter.fillRect(QRectF(std::round(left), std::round(area.center().y() - 6), 12, 12), color);
        drawLabel(painter, {left + signRoom, area.center().y()}, Qt::AlignVCenter, meaning, colors.muted);
        left += widthOf(meaning);
    }
}

void paintTableHeading(QPainter& painter, const Grid& grid, const QString& name, const QString& meaning,
                       const Colors& colors)
{
    const QPointF anchor = grid.topLeft - QPointF(0, tableHeadingRoom + 2);
    const QFont bold = textFont(TextSize::Body, QFont::Bold);
    const double width = grid.bounds().width() + 24;
    drawFitted(painter, anchor, Qt::AlignLeft, name, colors.ink, bold, width);
    const double used = QFontMetricsF(bold).horizontalAdvance(name) + 10;
    if (width - used >= 70)
        drawFitted(painter, anchor + QPointF(used, 0), Qt::AlignLeft, meaning, colors.muted,
                   textFont(TextSize::Body), width - used);
}

void paintTables(QPainter& painter, const TableLayout& layout, const TableState& state, const Style& style)
{
    TablePainter(painter, layout, state, style).paint();
}

} // namespace knightfall
