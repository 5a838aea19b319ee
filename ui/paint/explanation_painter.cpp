#include "ui/paint/explanation_painter.h"

#include "core/scenario/rules.h"
#include "ui/paint/arrows.h"
#include "ui/paint/board_painter.h"
#include "ui/paint/lettering.h"
#include "ui/paint/square_painter.h"
#include "ui/paint/value_layout.h"
#include "ui/text/explanation_text.h"
#include "ui/text/tr.h"

#include <QFontMetricsF>
#include <QPainter>

#include <cmath>

namespace knightfall {
namespace {

constexpr double smallestReadableSide = 36;
constexpr double magnifiedSide = 52;

/// Where the line from the middle of `box` towards `outside` leaves it.
QPointF exitOf(const QRectF& box, QPointF outside)
{
    const QPointF way = outside - box.center();
    const double steps = std::max(std::abs(way.x()) / box.width(), std::abs(way.y()) / box.height()) * 2;
    return box.center() + way / std::max(steps, 1.0);
}

/// The last point within `bounds` on the way from `inside` to `target`.
QPointF lastWithin(const QRectF& bounds, QPointF inside, QPointF target)
{
    const auto share = [](double from, double to, double low, double high) {
        return to == from ? 1 : std::clamp((std::clamp(to, low, high) - from) / (to - from), 0.0, 1.0);
    };
    return inside +
           (target - inside) * std::min(share(inside.x(), target.x(), bounds.left(), bounds.right()),
                                        share(inside.y(), target.y(), bounds.top(), bounds.bottom()));
}

double bannerWidth(const QString& text, const QFont& font)
{
    return QFontMetricsF(font).horizontalAdvance(text) + 22;
}

class ExplanationPainter {
public:
    ExplanationPainter(QPainter& painter, const BoardContext& context, const Explanation& explanation,
                       const ExplanationText& text)
        : m_painter(painter), m_context(context), m_colors(context.style.colors()),
          m_explanation(explanation), m_text(text), m_stage(context, explanation.square), m_squares(context),
          m_lineWidth(std::clamp(m_stage.side() / 34, 1.0, 2.6))
    {
    }

    void paint(std::optional<Square> lit)
    {
        if (m_stage.isMagnified())
            paintPatch();
        // Arrows go first, so that they never strike out a number.
        for (const Explanation::Arrow& arrow : m_explanation.arrows)
            paintMove(arrow, lit && lit != m_explanation.square && (arrow.from == lit || arrow.to == lit));
        for (const auto& [square, amount] : m_explanation.marks) {
            if (square != m_explanation.square)
                paintTerm(square, amount, square == lit);
        }
        paintExplained(lit == m_explanation.square);
        paintBanner();
    }

private:
    [[nodiscard]] QRectF boxOf(Square square) const
    {
        const double inset = m_stage.side() * 0.05;
        const QRectF rect = m_stage.rect(square);
        return m_stage.side() < 12 ? rect : rect.adjusted(inset, inset, -inset, -inset);
    }

    /// The name or number that stands on the square, and that its box would hide.
    [[nodiscard]] std::optional<QString> ownLabelOf(Square square) const
    {
        const SquareNames& names = m_context.picture.names;
        if (const QString name = names.ownName(square); !name.isEmpty())
            return name;
        return m_context.geometry.isFolded() ? std::optional(names.columnLabel(square.column)) : std::nullopt;
    }

    void paintPatch() const
    {
        const Scenario& scenario = m_context.picture.scenario();
        const Board board = scenario.board;
        const QRectF bounds = m_stage.bounds();
        m_painter.setPen(QPen(QColor(0, 0, 0, 34), 9, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        m_painter.setBrush(m_colors.paper);
        m_painter.drawRect(bounds);
        m_painter.fillRect(bounds, m_colors.paper);
        QRectF onBoard;
        forEachSquare(m_stage.patch(), [&](Square square) {
            const Square shown =
                scenario.edge != EdgeRule::Wrap
                    ? square
                    : Square{(square.row % board.rows + board.rows) % board.rows,
                             (square.column % board.columns + board.columns) % board.columns};
            if (!m_context.picture.frame.rules->isOnBoard(shown))
                return;
            onBoard |= m_stage.rect(square);
            m_painter.setPen(QPen(m_colors.rule, 1));
            m_painter.setBrush(mix(m_squares.fill(shown), m_colors.paper, recession));
            m_painter.drawRect(m_stage.rect(square));
        });
        m_painter.setPen(QPen(m_colors.muted, 1.5));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRect(onBoard);
        m_painter.drawRect(bounds);
    }

    void paintMove(const Explanation::Arrow& arrow, bool lit) const
    {
        const QRectF from = boxOf(arrow.from);
        const QRectF to = boxOf(arrow.to);
        const bool falls =
            arrow.from == m_explanation.square && !m_context.picture.frame.rules->isOnBoard(arrow.to);
        if (arrow.from == arrow.to || m_stage.side() < 8)
            return;
        const double head = std::clamp(m_stage.side() * 0.15, 3.5, 11.0);
        // A fall ends in a cross, short of the coordinates.
        const double clear = std::min(head * 0.6, m_stage.side() * 0.05 + 2);
        const QPointF tail = exitOf(from, to.center());
        const QPointF tip = falls ? lastWithin(m_stage.bounds().adjusted(clear, clear, -clear, -clear),
                                               from.center(), to.center())
                                  : exitOf(to, from.center());
        const QPointF way = to.center() - from.center();
        const QPointF along = unitVector(way);
        const QPointF across(-along.y(), along.x());

        QColor color = mix(m_colors.paper, m_colors.ink, lit ? 1 : 0.7);
        if (arrow.fate != Fate::Continues)
            color = arrow.fate == Fate::Lost ? m_colors.lost : m_colors.reached;
        if (falls && from.contains(tip + along * 4))
            return;
        const QPen pen(color, m_lineWidth * (lit ? 1.9 : 1), Qt::SolidLine, Qt::RoundCap);
        if (!falls) {
            paintArrow(m_painter, {tail, tip}, pen, head);
            return;
        }
        const double arm = head * 0.42;
        m_painter.setPen(pen);
        m_painter.drawLine(tail, tip);
        m_painter.drawLine(tip - (along + across) * arm, tip + (along + across) * arm);
        m_painter.drawLine(tip - (along - across) * arm, tip + (along - across) * arm);
    }

    /// A number in `box`, under a small `tag` if that is not empty.
    void write(const QRectF& box, const QString& tag, const QString& number, const QColor& ink,
               QFont::Weight weight) const
    {
        const double side = m_stage.side();
        if (side < smallestLabelledSide)
            return;
        const bool stacked = number.contains('/');
        const double width = numberWidth(number) * (weight == QFont::Normal ? 1 : 1.1);
        const int size = static_cast<int>(
            std::min(side * (stacked ? 0.22 : 0.28), (box.width() - 5) / std::max(width, 1.0)));
        if (!tag.isEmpty()) {
            drawFitted(m_painter, box.center() - QPointF(0, side * (stacked ? 0.33 : 0.23)), Qt::AlignCenter,
                       tag, ink, scaledFont(std::clamp(qRound(side * 0.17), 8, 17)), box.width() - 5);
        }
        const QPointF centre = box.center() + QPointF(0, tag.isEmpty() ? 0 : side * 0.11);
        NumberPen(m_painter, weight).draw(number, centre, std::max(size, 6), ink);
    }

    void paintTerm(Square square, const Amount& amount, bool lit) const
    {
        const QRectF box = boxOf(square);
        // One tint for all: the key is for the shown move, and these values are of another.
        const QColor heat =
            amount.value.isZero() ? m_colors.paper : mix(m_colors.paper, m_colors.onBoard, 0.24);
        const QColor fill = lit ? m_colors.lit : heat;
        m_painter.fillRect(box, fill);
        QPen frame(m_colors.ink, m_lineWidth * (lit ? 1.5 : 0.9), Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin);
        if (!lit && m_stage.side() >= 12)
            frame.setDashPattern({3, 2.4});
        m_painter.setPen(frame);
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRect(box.adjusted(-1, -1, 1, 1));
        write(box, ownLabelOf(square).value_or(m_text.tag),
              m_context.withholds(square) && !m_context.picture.heatmap.drain ? "?"
                                                                              : m_text.format.text(amount),
              inkOn(fill), QFont::Normal);
    }

    void paintExplained(bool lit) const
    {
        const Square square = m_explanation.square;
        const Picture& picture = m_context.picture;
        const bool hasTaken = picture.heatmap.drain && picture.frame.rules->fate(square) != Fate::Continues;
        QString number = m_text.format.text(m_explanation.value);
        if (hasTaken)
            number = toText(m_explanation.value, m_text.format.unit(), 3);
        if (m_explanation.kind == Explanation::Kind::NoStart || !picture.heatmap.field)
            number.clear();
        if (m_context.withholds(square))
            number = "?";

        // A gutter square is too thin for its number.
        QRectF box = boxOf(square);
        const double side = std::max(m_stage.side() * 0.9, 5.0);
        const double wide =
            hasTaken && m_stage.side() >= smallestReadableSide ? numberWidth(number) * 12 + 8 : 0;
        const QPointF centre = box.center();
        box.setSize({std::max(side, wide), number.contains('/') ? side : std::max(box.height(), side * 0.5)});
        box.moveCenter(centre);

        const QColor fill = lit ? m_colors.lit : m_squares.fill(square);
        m_painter.fillRect(box, fill);
        m_painter.setPen(QPen(m_colors.ink, m_lineWidth * 1.7, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRect(box.adjusted(-1, -1, 1, 1));
        // A piece that can stay put is a term of its own sum.
        const auto own = m_explanation.marks.find(square);
        const QString tag = own == m_explanation.marks.end()
                                ? ownLabelOf(square).value_or(QString())
                                : QString("%1: %2").arg(m_text.tag, m_text.format.text(own->second));
        write(box, tag, number, inkOn(fill), QFont::Bold);
    }

    /// The banner says that the patch is magnified only if that fits in `width` without smaller type.
    [[nodiscard]] QString bannerText(const QFont& font, double width) const
    {
        const QString factor = m_text.format.factor();
        QString text = factor.isEmpty() ? m_text.banner : tr("%1, %2").arg(m_text.banner, factor);
        if (!m_stage.isMagnified())
            return text;
        const QString longer = tr("Magnified. %1").arg(text);
        return bannerWidth(longer, font) <= width ? longer : text;
    }

    /// The banner goes above or below the board, whichever is further from the explained square.
    void paintBanner() const
    {
        if (m_text.banner.isEmpty() || m_explanation.marks.empty() || m_stage.side() < smallestLabelledSide)
            return;
        const QRectF viewport = m_context.geometry.room();
        const QRectF extent = m_context.geometry.extent();
        const QFont font = textFont(TextSize::Note);
        const QString text = bannerText(font, viewport.width());
        QRectF plate(0, 0, std::min(bannerWidth(text, font), viewport.width()), 24);
        const bool below = m_context.picture.hasTriangle() ||
                           m_stage.rect(m_explanation.square).center().y() < extent.center().y();
        // The banner lies beyond the coordinates if there is room, and otherwise within them.
        const bool hasRoom =
            (below ? viewport.bottom() - extent.bottom() : extent.top() - viewport.top()) >= 42;
        const double beyond = hasRoom ? 30 : -12;
        const double y = below ? extent.bottom() + beyond : extent.top() - beyond;
        plate.moveCenter({extent.center().x(), y});
        const auto isCovered = [&](const auto& mark) { return boxOf(mark.first).intersects(plate); };
        if (std::ranges::any_of(m_explanation.marks, isCovered))
            return;
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(m_colors.ink);
        m_painter.drawRoundedRect(plate, 12, 12);
        drawFitted(m_painter, plate.center(), Qt::AlignCenter, text, m_colors.paper, font,
                   plate.width() - 16);
    }

    QPainter& m_painter;
    const BoardContext& m_context;
    const Colors& m_colors;
    const Explanation& m_explanation;
    const ExplanationText& m_text;
    ExplanationStage m_stage;
    SquarePainter m_squares;
    double m_lineWidth;
};

} // namespace

ExplanationStage::ExplanationStage(const BoardContext& context, Square explained)
    : m_context(context), m_explained(explained), m_side(context.geometry.side()),
      m_bounds(context.geometry.extent())
{
    const Rules& rules = *context.picture.frame.rules;
    const Offset reach = rules.reach();
    const QRectF viewport = context.geometry.room();
    const int across = 2 * std::max(reach.rows, reach.columns) + 1;
    // Most of the board must stay in view.
    const double side =
        std::min(magnifiedSide, std::floor(0.6 * std::min(viewport.width(), viewport.height()) / across));
    const bool isLocal = !rules.slides() && context.picture.scenario().jumps.empty() &&
                         context.picture.shape != BoardShape::FoldedLine;
    if (m_side >= smallestReadableSide || !isLocal || side <= std::max(m_side, smallestLabelledSide))
        return;
    m_reach = reach;
    m_side = side;
    const QSizeF size(side * (2 * reach.columns + 1), side * (2 * reach.rows + 1));
    const QPointF centre = context.geometry.rect(explained).center();
    m_bounds = {std::round(std::clamp(centre.x() - size.width() / 2, viewport.left(),
                                      viewport.right() - size.width())),
                std::round(std::clamp(centre.y() - size.height() / 2, viewport.top(),
                                      viewport.bottom() - size.height())),
                size.width(), size.height()};
}

QRectF ExplanationStage::rect(Square square) const
{
    if (!isMagnified())
        return m_context.geometry.rect(square);
    // On a wrapped board, a square by the far edge is just beyond the near one.
    const auto place = [this](int distance, int reach, int size) {
        if (std::abs(distance) > reach)
            distance += distance > 0 ? -size : size;
        return (distance + reach) * m_side;
    };
    const Board board = m_context.picture.frame.board();
    return {m_bounds.left() + place(square.column - m_explained.column, m_reach.columns, board.columns),
            m_bounds.top() + place(square.row - m_explained.row, m_reach.rows, board.rows), m_side, m_side};
}

Region ExplanationStage::patch() const
{
    return Region(m_explained, {1, 1}).grown(m_reach);
}

void paintExplanation(QPainter& painter, const BoardContext& context, const Explanation& explanation,
                      std::optional<Square> lit)
{
    if (explanation.arrows.empty()) {
        paintOutline(painter, context, explanation.square);
        return;
    }
    const ExplanationText text = wordExplanation(context.picture, explanation);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    ExplanationPainter(painter, context, explanation, text).paint(lit);
    painter.restore();
}

void paintOutline(QPainter& painter, const BoardContext& context, Square square)
{
    QRectF box = context.geometry.tile(square);
    if (const double grow = (6 - std::min(box.width(), box.height())) / 2; grow > 0)
        box.adjust(-grow, -grow, grow, grow);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(context.style.colors().paper, 3), QPen(context.style.colors().ink, 1)}) {
        painter.setPen(pen);
        painter.drawRect(box.adjusted(0.5, 0.5, -0.5, -0.5));
    }
}

} // namespace knightfall
