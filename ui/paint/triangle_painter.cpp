#include "ui/paint/triangle_painter.h"

#include "ui/paint/lettering.h"
#include "ui/text/number_text.h"
#include "ui/text/tr.h"

#include <QPainter>

namespace knightfall {
namespace {

/// Where the rows of the triangle lie.
class TriangleRows {
public:
    TriangleRows(const Picture& picture, const BoardGeometry& geometry)
        : m_count(picture.frame.triangle->rowOf(picture.scenario().moves) + 1)
    {
        constexpr double headingRoom = 26;
        const QRectF line = geometry.rect(geometry.visible()) & geometry.viewport();
        m_area = {QPointF(line.left(), geometry.viewport().bottom() + headingRoom),
                  QPointF(line.right(), geometry.room().bottom())};
        m_height = std::min(m_area.height() / m_count, std::max(geometry.side(), 40.0));
    }

    [[nodiscard]] double height() const { return m_height; }
    [[nodiscard]] QRectF all() const { return rect(0) | rect(m_count - 1); }
    [[nodiscard]] QRectF rect(int row) const
    {
        return {QPointF(m_area.left(), std::round(m_area.top() + row * m_height)),
                QPointF(m_area.right(), std::round(m_area.top() + (row + 1) * m_height))};
    }

private:
    int m_count;
    QRectF m_area;
    double m_height = 0;
};

class TrianglePainter {
public:
    TrianglePainter(QPainter& painter, const BoardContext& context)
        : m_painter(painter), m_context(context), m_frame(context.picture.frame),
          m_triangle(*m_frame.triangle), m_colors(context.style.colors()),
          m_rows(context.picture, context.geometry)
    {
    }

    void paint()
    {
        m_painter.save();
        m_painter.setClipRect(m_rows.all(), Qt::IntersectClip);
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        m_painter.fillRect(m_rows.all(), m_colors.emptySquare);
        for (int index = 0; const auto& row : m_triangle.rows())
            paintRow(*row, m_rows.rect(index++));
        paintNumbers();
        m_painter.restore();
        paintMoveNumbers();
        m_painter.setPen(
            QPen(m_colors.ink, m_rows.height() >= 8 ? 2 : 1, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRect(m_rows.rect(m_triangle.rowOf(m_frame.move())).adjusted(-1, 0, 1, 0));
    }

private:
    struct Label {
        QString text;
        QPointF centre;
        QColor ink;
    };

    [[nodiscard]] QColor fillOf(Square square, Real value, const Triangle::Row& row) const
    {
        const Axis& range = m_context.picture.heatmap.range;
        const Fate fate =
            row.move == 0 || m_triangle.squaresPerValue() > 1 ? Fate::Continues : m_frame.rules->fate(square);
        if (fate == Fate::Continues)
            return m_context.style.heat(range.place(value));
        return m_context.style.taken(fate, std::min(range.place(value), 1.0));
    }

    [[nodiscard]] QString textOf(Square square, int move) const
    {
        const int digits = m_context.geometry.side() >= 60 ? 3 : 2;
        const Unit unit = m_context.picture.heatmap.unit;
        const Amount amount = m_triangle.numberAt(move, square, m_frame.tally());
        // Rows differ too much to share a factor, so all are written as parts of a whole.
        return NumberFormat(unit, Amount{Real(0.5)}.withExact(1, 2), {.digits = digits, .extraDecimals = 1})
            .text(amount);
    }

    void paintRow(const Triangle::Row& row, const QRectF& band)
    {
        const Region line = m_frame.region;
        const int block = m_triangle.squaresPerValue();

        const double gap = m_context.geometry.side() >= 16 && band.height() >= 10 ? 1 : 0;
        for (int column = 0; const Real value : row.values) {
            const Square square = line.origin + Offset{0, column};
            column = std::min(column + block, line.size.columns);
            const QRectF across =
                m_context.geometry.rect(Region::between(square, line.origin + Offset{0, column - 1}));
            const QRectF cell(across.left(), band.top(), across.width() - gap, band.height() - gap);
            const bool isWithheld = row.move >= m_frame.move() && m_context.withholds(square);
            if (value.isZero() || isWithheld || !cell.intersects(band))
                continue;
            const bool isCount = m_frame.tally() == Tally::Paths;
            const QColor fill = fillOf(
                square, isCount ? m_triangle.numberAt(row.move, square, Tally::Paths).value : value, row);
            m_painter.fillRect(cell, fill);
            if (m_triangle.hasNumbers())
                m_labels[row.move].push_back({textOf(square, row.move), cell.center(), inkOn(fill)});
        }
    }

    /// All numbers have one size. Rows get theirs from the top down, until one row's numbers do not fit.
    void paintNumbers() const
    {
        constexpr double smallest = 8;
        double size = std::min(m_rows.height() * 0.7, 15.0);
        std::vector<Label> fitting;
        for (const auto& [move, labels] : m_labels) {
            double sizeWithRow = size;
            for (const Label& label : labels) {
                // A fraction stands on one line here.
                const double width = numberWidth(QString(label.text).replace('/', '.'));
                sizeWithRow = std::min(sizeWithRow, m_context.geometry.side() * 0.9 / width);
            }
            if (sizeWithRow < smallest)
                break;
            size = sizeWithRow;
            fitting.insert(fitting.end(), labels.begin(), labels.end());
        }
        m_painter.setFont(scaledFont(std::floor(size)));
        for (const Label& label : fitting)
            drawLabel(m_painter, label.centre, Qt::AlignCenter, label.text, label.ink);
    }

    void paintMoveNumbers() const
    {
        const QRectF all = m_rows.all();
        const bool endsOnBoard = m_frame.hasGoals() || !m_frame.scenario->traps.empty();
        drawFitted(m_painter, all.topLeft() - QPointF(0, 7), Qt::AlignLeft,
                   endsOnBoard ? tr("Every move. Here a trap or goal has only what arrives in that move")
                               : tr("Every move, from the top down"),
                   m_colors.muted, textFont(TextSize::Label), all.width());
        const int lastMove = m_context.picture.scenario().moves;
        m_painter.setFont(textFont(TextSize::Small));
        for (int move = 0; move <= lastMove; move += roundStep((m_triangle.movesPerRow() > 1 ? 30 : 13) *
                                                               m_triangle.movesPerRow() / m_rows.height())) {
            drawLabel(m_painter, {all.left() - 6, m_rows.rect(m_triangle.rowOf(move)).center().y()},
                      Qt::AlignRight | Qt::AlignVCenter, countText(move), m_colors.muted);
        }
    }

    QPainter& m_painter;
    const BoardContext& m_context;
    const Frame& m_frame;
    const Triangle& m_triangle;
    const Colors& m_colors;
    TriangleRows m_rows;
    /// The labels of the painted rows, by move.
    std::map<int, std::vector<Label>> m_labels;
};

} // namespace

void paintTriangle(QPainter& painter, const BoardContext& context)
{
    TrianglePainter(painter, context).paint();
}

std::optional<int> moveInTriangle(const Picture& picture, const BoardGeometry& geometry, QPointF point)
{
    if (!picture.hasTriangle())
        return std::nullopt;
    const TriangleRows rows(picture, geometry);
    if (!rows.all().contains(point))
        return std::nullopt;
    const auto row = static_cast<int>((point.y() - rows.all().top()) / rows.height());
    return std::min(row * picture.frame.triangle->movesPerRow(), picture.scenario().moves);
}

} // namespace knightfall
