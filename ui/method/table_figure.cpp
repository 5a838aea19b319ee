#include "ui/method/table_figure.h"

#include "ui/method/lesson_text.h"
#include "ui/paint/lettering.h"
#include "ui/paint/sum_painter.h"
#include "ui/text/tr.h"

#include <QPainter>

namespace knightfall {
namespace {

constexpr double tableHeadingRoom = 26;

class TablePainter {
public:
    TablePainter(QPainter& painter, const TableLayout& layout, const TableScene& scene, const Style& style)
        : m_painter(painter), m_layout(layout), m_scene(scene), m_style(style), m_colors(style.colors()),
          m_trace(*scene.trace), m_step(scene.step()), m_move(scene.newMove()),
          m_peak(std::ranges::max(m_trace.paths(m_move - 1).values())), m_format(m_move, m_peak, m_move - 1)
    {
        if (scene.exercise && scene.isHidden())
            m_read.assign(scene.exercise->picks.begin(), scene.exercise->picks.end());
        else if (m_step.kind == TableStep::Kind::Fill)
            m_read = m_trace.sourcesOf(m_step.square);
    }

    void paint()
    {
        paintTable(m_layout.before, m_move - 1);
        if (m_move <= m_trace.problem().moves)
            paintTable(m_layout.after, m_move);
        if (m_step.kind == TableStep::Kind::Fill)
            paintJumps();
        paintSum();
    }

private:
    /// What the squares have room for.
    enum class Numbers { Chances, Numerators, None };

    /// Both tables are on the scale of the earlier one, whose peak is never the lower.
    [[nodiscard]] GridCell cellOf(int move, Square square, Numbers numbers) const
    {
        const bool isCurrent =
            m_step.kind != TableStep::Kind::Sum && move == m_step.move && square == m_step.square;
        if (isCurrent && m_scene.hidesValue())
            return {writtenColor(m_colors), "?"};
        if (move > 0 && m_trace.stepFilling(move, square) > m_scene.stepNumber)
            return {unwrittenColor(m_style)};
        const mpz_class& paths = m_trace.paths(move)[square];
        const double share = paths == 0 ? 0 : paths.get_d() / m_peak.get_d() / (move == m_move ? 8 : 1);
        const bool isRead = m_step.kind == TableStep::Kind::Sum
                                ? move == m_step.move && paths > 0
                                : move < m_move && std::ranges::count(m_read, square) > 0;
        return {isCurrent ? writtenColor(m_colors)
                : isRead  ? readColor(m_colors)
                          : heatOf(share, m_style),
                numbers == Numbers::Chances      ? m_format.text(paths, move)
                : numbers == Numbers::Numerators ? toQString(paths.get_str())
                                                 : QString()};
    }

    void paintTable(const Grid& grid, int move)
    {
        const bool hasShortNumerators = grid.cell.width() >= 15 && move <= 3;
        const Numbers numbers = grid.hasRoomForText() ? Numbers::Chances
                                : hasShortNumerators  ? Numbers::Numerators
                                                      : Numbers::None;
        paintGrid(m_painter, grid, m_style, [&](Square square) { return cellOf(move, square, numbers); });
        paintIndexes(m_painter, grid, m_style);
        const QPointF anchor = grid.topLeft - QPointF(0, tableHeadingRoom + 2);
        const QString name = QString("dp[%1]").arg(move);
        m_painter.setFont(textFont(TextSize::Body, QFont::Bold));
        drawLabel(m_painter, anchor, Qt::AlignLeft, name, m_colors.ink);
        const double used = QFontMetricsF(m_painter.font()).horizontalAdvance(name) + 10;
        const QString when = move == 0                        ? tr("at the start")
                             : numbers == Numbers::Numerators ? tr("each value ÷ %1").arg(1 << (3 * move))
                                                              : tr("after %1").arg(movesText(move));
        const QString factor = grid.hasRoomForText() ? m_format.factor() : QString();
        if (const double room = grid.bounds().width() + 24 - used; room >= 70)
            drawFitted(m_painter, anchor + QPointF(used, 0), Qt::AlignLeft,
                       factor.isEmpty() ? when : tr("%1, each value %2").arg(when, factor), m_colors.muted,
                       textFont(TextSize::Body), room);
        if (m_step.kind != TableStep::Kind::Sum && move == m_step.move)
            outlineSquare(m_painter, grid.rect(m_step.square), m_colors.ink);
    }

    /// In the earlier table: the square that is being filled, and the jumps that lead to it.
    void paintJumps()
    {
        const Grid& grid = m_layout.before;
        const QRectF target = grid.rect(m_step.square);
        for (const Square source : m_read) {
            outlineSquare(m_painter, grid.rect(source), m_colors.ink);
            if (m_scene.isHidden())
                continue;
            const QLineF jump(grid.rect(source).center(), target.center());
            m_painter.setPen(QPen(mix(m_colors.paper, m_colors.ink, 0.6), 1.5));
            m_painter.drawLine(jump.pointAt(0.25), jump.pointAt(0.75));
        }
        outlineSquare(m_painter, target, m_colors.reached, Qt::DotLine);
        if (!m_scene.exercise || !m_scene.exercise->marking)
            return;
        for (const Square missed : m_scene.exercise->marking->missed)
            outlineSquare(m_painter, grid.rect(missed), m_colors.lost);
        for (const Square stray : m_scene.exercise->marking->strays)
            crossOutSquare(m_painter, grid.rect(stray), m_colors.lost);
    }

    [[nodiscard]] std::vector<SumPiece> sum() const
    {
        const auto result = [&](const QString& value, const QString& name) {
            return SumPiece{
                .role = SumPiece::Role::Result, .text = m_scene.hidesValue() ? "?" : value, .name = name};
        };
        if (m_step.kind == TableStep::Kind::Seed)
            return {result("1", entryName(0, m_step.square))};
        if (m_step.kind == TableStep::Kind::Sum)
            return {result(chanceText(m_trace.total(m_step.move), m_step.move),
                           tr("the sum of dp[%1]").arg(m_step.move))};

        const PathTable& before = m_trace.paths(m_move - 1);
        mpz_class largest;
        for (const Square source : m_read)
            largest = std::max(largest, before[source]);
        const PathFormat format(m_move, largest, m_move - 1, 4);
        // The learner is not told how the picks are to be combined.
        const bool withSigns = !m_scene.isHidden() && !m_read.empty();
        std::vector<SumPiece> pieces;
        for (const Square source : std::span(m_read).first(std::min(m_read.size(), knightJumps.size()))) {
            pieces.push_back({.text = !withSigns ? "" : pieces.empty() ? "(" : "+"});
            pieces.push_back({.role = SumPiece::Role::Term,
                              .text = format.text(before[source], m_move - 1),
                              .name = entryName(m_move - 1, source)});
        }
        if (withSigns)
            pieces.push_back({.text = ") ÷ 8"});
        if (!pieces.empty())
            pieces.push_back({.text = withSigns ? "=" : "→"});
        pieces.push_back(result(format.text(m_trace.paths(m_move)[m_step.square], m_move),
                                entryName(m_move, m_step.square)));
        if (!format.factor().isEmpty())
            pieces.push_back({.text = tr(", each %1").arg(format.factor())});
        return pieces;
    }

    void paintSum()
    {
        const QRectF& room = m_layout.arithmetic;
        const SumLayout layout(sum(), room.size(), {.smallest = 8, .largest = 28});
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
    const TableScene& m_scene;
    const Style& m_style;
    const Colors& m_colors;
    const TableTrace& m_trace;
    TableStep m_step;
    int m_move;
    mpz_class m_peak;
    PathFormat m_format;
    /// The squares that are lit in the earlier table.
    std::vector<Square> m_read;
};

} // namespace

TableLayout TableLayout::within(const ProgramRoom& room, int side)
{
    constexpr double gap = 16;
    const double sumHeight = room.result.isEmpty() ? std::clamp(room.picture.height() * 0.17, 48.0, 90.0) : 0;
    const QRectF tables = room.picture.adjusted(0, tableHeadingRoom, -spacing::wide, -sumHeight);
    const double length = std::min((tables.width() - gap) / 2, tables.height() - spacing::gap);
    const QRectF left(tables.center().x() - gap / 2 - length, tables.top(), length, length);
    const Grid before = Grid::withIndexes(left, side);
    const QRectF beneath(tables.left(), before.bounds().bottom() + spacing::gap, tables.width(), sumHeight);
    return {.before = before,
            .after = Grid::withIndexes(left.translated(length + gap, 0), side),
            .arithmetic = room.result.isEmpty() ? beneath : room.result};
}

QColor readColor(const Colors& colors)
{
    return colors.lit;
}

QColor writtenColor(const Colors& colors)
{
    return mix(Qt::white, colors.reached, colors.paper.lightness() < 128 ? 0.7 : 0.36);
}

void paintTables(QPainter& painter, const TableLayout& layout, const TableScene& scene, const Style& style)
{
    TablePainter(painter, layout, scene, style).paint();
}

} // namespace knightfall
