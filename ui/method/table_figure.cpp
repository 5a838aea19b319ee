#include "ui/method/table_figure.h"

#include "ui/method/lesson_text.h"
#include "ui/paint/lettering.h"

#include <QPainter>

namespace knightfall {
namespace {

constexpr double tableHeadingRoom = 26;
constexpr double arithmeticLine = 58;
constexpr int entryValueSize = 22;
constexpr int entryNameSize = 13;

/// A named value of the arithmetic, or without a name, a sign.
struct ArithmeticPart {
    QString text;
    QString name{};
    QColor fill{};
};

using ArithmeticLine = std::span<const ArithmeticPart>;

double widthOf(ArithmeticLine line)
{
    const QFontMetricsF metrics(figureFont(entryValueSize));
    double width = 0;
    for (const ArithmeticPart& part : line) {
        const double own = metrics.horizontalAdvance(part.text);
        width += part.name.isEmpty() ? own + 6 : std::max(own, numberWidth(part.name) * entryNameSize) + 10;
    }
    return width;
}

/// The first place after `from` where a line may end: before a sign that leads to a value, or at the end.
std::size_t nextBreak(ArithmeticLine parts, std::size_t from)
{
    for (std::size_t place = from + 1; place + 1 < parts.size(); ++place) {
        if (parts[place].name.isEmpty() && !parts[place + 1].name.isEmpty())
            return place;
    }
    return parts.size();
}

std::vector<ArithmeticLine> brokenIntoLines(ArithmeticLine parts, double width)
{
    std::vector<ArithmeticLine> lines;
    while (!parts.empty()) {
        std::size_t count = nextBreak(parts, 0);
        while (count < parts.size() && widthOf(parts.first(nextBreak(parts, count))) <= width)
            count = nextBreak(parts, count);
        lines.push_back(parts.first(count));
        parts = parts.subspan(count);
    }
    return lines;
}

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
        paintArithmetic(arithmetic());
    }

private:
    /// Both tables are on the scale of the earlier one, whose peak is never the lower.
    [[nodiscard]] GridCell cellOf(int move, Square square, bool withText) const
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
                withText ? m_format.text(paths, move) : QString()};
    }

    void paintTable(const Grid& grid, int move)
    {
        paintGrid(m_painter, grid, m_style,
                  [&](Square square) { return cellOf(move, square, grid.hasRoomForText()); });
        paintIndexes(m_painter, grid, m_style);
        const QPointF anchor = grid.topLeft - QPointF(0, tableHeadingRoom + 2);
        const QString name = QString("dp[%1]").arg(move);
        m_painter.setFont(figureFont(16, QFont::Bold));
        drawLabel(m_painter, anchor, Qt::AlignLeft, name, m_colors.ink);
        const double used = QFontMetricsF(m_painter.font()).horizontalAdvance(name) + 10;
        const QString when = move == 0 ? tr("at the start") : tr("after %1").arg(movesText(move));
        const QString factor = grid.hasRoomForText() ? m_format.factor() : QString();
        if (const double room = grid.bounds().width() + 24 - used; room >= 70)
            drawFitted(m_painter, anchor + QPointF(used, 0), Qt::AlignLeft,
                       factor.isEmpty() ? when : tr("%1, each value %2").arg(when, factor), m_colors.muted,
                       figureFont(14), room);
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

    [[nodiscard]] std::vector<ArithmeticPart> arithmetic() const
    {
        if (m_step.kind == TableStep::Kind::Seed)
            return {{"1", entryName(0, m_step.square), writtenColor(m_colors)}};
        if (m_step.kind == TableStep::Kind::Sum)
            return {{m_scene.hidesValue() ? "?" : chanceText(m_trace.total(m_step.move), m_step.move),
                     tr("the sum of dp[%1]").arg(m_step.move), writtenColor(m_colors)}};

        const PathTable& before = m_trace.paths(m_move - 1);
        mpz_class largest;
        for (const Square source : m_read)
            largest = std::max(largest, before[source]);
        const PathFormat format(m_move, largest, m_move - 1, 4);
        // The learner is not told how the picks are to be combined.
        const bool withSigns = !m_scene.isHidden() && !m_read.empty();
        std::vector<ArithmeticPart> parts;
        for (const Square source : std::span(m_read).first(std::min(m_read.size(), knightJumps.size()))) {
            parts.push_back({!withSigns ? "" : parts.empty() ? "(" : "+"});
            parts.push_back({format.text(before[source], m_move - 1), entryName(m_move - 1, source),
                             readColor(m_colors)});
        }
        if (withSigns)
            parts.push_back({") ÷ 8"});
        if (!parts.empty())
            parts.push_back({withSigns ? "=" : "→"});
        parts.push_back(
            {m_scene.hidesValue() ? "?" : format.text(m_trace.paths(m_move)[m_step.square], m_move),
             entryName(m_move, m_step.square), writtenColor(m_colors)});
        if (!format.factor().isEmpty())
            parts.push_back({tr(", each %1").arg(format.factor())});
        return parts;
    }

    /// As large as fits. Only a tall room has it in several lines.
    void paintArithmetic(const std::vector<ArithmeticPart>& parts)
    {
        const QRectF& room = m_layout.arithmetic;
        double scale = std::min({room.width() / widthOf(parts), room.height() / arithmeticLine, 1.3});
        std::vector<ArithmeticLine> lines{parts};
        for (int tenths = 13; tenths > scale * 10 && room.height() > 2 * arithmeticLine; --tenths) {
            const double wanted = tenths / 10.0;
            const std::vector<ArithmeticLine> broken = brokenIntoLines(parts, room.width() / wanted);
            const auto fits = [&](ArithmeticLine line) { return widthOf(line) * wanted <= room.width(); };
            if (static_cast<double>(broken.size()) * arithmeticLine * wanted <= room.height() &&
                std::ranges::all_of(broken, fits)) {
                lines = broken;
                scale = wanted;
            }
        }

        m_painter.save();
        m_painter.translate(room.center());
        m_painter.scale(scale, scale);
        m_painter.translate(0, -arithmeticLine * (static_cast<double>(lines.size()) - 1) / 2);
        for (const ArithmeticLine line : lines) {
            paintArithmeticLine(line);
            m_painter.translate(0, arithmeticLine);
        }
        m_painter.restore();
    }

    /// Centred on the painter's origin.
    void paintArithmeticLine(ArithmeticLine line)
    {
        for (double left = -widthOf(line) / 2; const ArithmeticPart& part : line) {
            const QRectF box(left, -27, widthOf({&part, 1}), 54);
            const QColor ink = part.fill.isValid() ? inkOn(part.fill) : m_colors.ink;
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(part.fill.isValid() ? QBrush(part.fill) : QBrush());
            m_painter.drawRoundedRect(box, 5, 5);
            m_painter.setFont(figureFont(entryNameSize));
            drawLabel(m_painter, {box.center().x(), -15}, Qt::AlignCenter, part.name, ink);
            m_painter.setFont(figureFont(entryValueSize));
            drawLabel(m_painter, {box.center().x(), 10}, Qt::AlignCenter, part.text, ink);
            left = box.right();
        }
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

TableLayout TableLayout::within(const QRectF& room, int side)
{
    const double arithmeticHeight = std::clamp(room.height() * 0.17, 40.0, 90.0);
    TableLayout layout = apart(room.adjusted(0, 0, 0, -arithmeticHeight - 8), {}, side);
    layout.arithmetic = {room.left(), layout.before.bounds().bottom() + 8, room.width(), arithmeticHeight};
    return layout;
}

TableLayout TableLayout::apart(const QRectF& room, const QRectF& arithmetic, int side)
{
    constexpr double gap = 16;
    const double length = std::min((room.width() - gap) / 2, room.height() - tableHeadingRoom);
    const QRectF left(room.center().x() - gap / 2 - length, room.top() + tableHeadingRoom, length, length);
    return {Grid::within(left, side), Grid::within(left.translated(length + gap, 0), side), arithmetic};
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
