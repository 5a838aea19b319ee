#include "ui/paint/curve_painter.h"

#include "ui/paint/chart_painter.h"
#include "ui/paint/lettering.h"
#include "ui/paint/walk_labels.h"
#include "ui/picture/axis.h"
#include "ui/text/question_text.h"
#include "ui/text/tr.h"
#include "ui/text/wording.h"

#include <QPainter>

namespace knightfall {
namespace {

class CurvePainter {
public:
    CurvePainter(QPainter& painter, const Pictures& pictures, const Style& style, const QRectF& area)
        : m_painter(painter), m_pictures(pictures), m_picture(*pictures.main), m_style(style),
          m_colors(style.colors()), m_variation(m_picture.view.vary),
          m_isLogarithmic(m_picture.view.chartAxis == ChartAxis::Log),
          m_plot(plotWithin(area, m_isLogarithmic).adjusted(0, 0, 0, m_variation ? -14 : 0))
    {
        fitAxes();
    }

    void paint()
    {
        paintGrid();
        paintHorizontalAxis();
        for (const WhichWalk which : m_pictures.walks()) {
            if (const Outcome<SharedCurve>& curve = m_pictures.on(which)->frame.curve)
                paintLine(**curve, which);
        }
        const Outcome<SharedCurve>& curve = m_picture.frame.curve;
        if (!curve || !(*curve)->isComplete) {
            m_painter.setFont(textFont(TextSize::Label));
            drawWrapped(m_painter, m_plot.topLeft() + QPointF(spacing::gap, spacing::gap),
                        m_plot.width() - spacing::wide,
                        curve || curve.isPending() ? tr("Working it out…") : sentence(curve.reason()),
                        m_colors.muted);
        }
    }

private:
    [[nodiscard]] bool canPlace(Real value) const
    {
        return !value.isInfinite() && !(m_isLogarithmic && value < m_leastNonzero);
    }

    void fitAxes()
    {
        m_first = m_variation ? m_variation->numberOf(m_variation->first) : -0.5;
        m_last = m_variation ? m_variation->numberOf(m_variation->last) : m_picture.scenario().moves + 0.5;
        // Below this, a distance is only what rounding has left.
        m_leastNonzero = m_variation ? Real(1.0, INT_MIN / 2) : Real(1e-9);
        std::optional<Real> least;
        for (const Frame& frame : m_pictures.frames()) {
            std::vector<Curve::Point> points =
                frame.curve ? (*frame.curve)->points : std::vector<Curve::Point>();
            if (frame.curve && (*frame.curve)->present)
                points.push_back((*frame.curve)->present.value());
            for (const auto& [place, amount] : points) {
                m_first = std::min(m_first, place);
                m_last = std::max(m_last, place);
                if (canPlace(amount.value)) {
                    m_most = std::max(m_most, amount.value);
                    least = std::min(least.value_or(amount.value), amount.value);
                }
            }
        }
        const Measure measure = m_variation ? measureOf(m_picture.question) : Measure::Chance;
        if (measure != Measure::Chance)
            m_unit = measure == Measure::Mean ? Unit::Moves : Unit::Paths;
        else if (m_variation && m_picture.view.unit == Unit::Percent)
            m_unit = Unit::Percent;
        if (m_most.isZero() || (measure == Measure::Chance && m_most > Real(0.7)))
            m_most = Real(1.0);
        m_axis = m_isLogarithmic ? Axis::logarithmic(least.value_or(m_most), m_most) : Axis::linear(m_most);
    }

    [[nodiscard]] QPointF at(double place, Real value) const
    {
        const double across = m_last > m_first ? (place - m_first) / (m_last - m_first) : 0.5;
        return {m_plot.left() + m_plot.width() * across,
                m_plot.bottom() - m_plot.height() * std::clamp(m_axis.place(value), 0.0, 1.0)};
    }

    void paintGrid() const
    {
        const NumberFormat format(m_unit, {m_most}, {.digits = 2});
        paintValueTicks(m_painter, m_plot, m_axis, format, m_style);
        const Frame& frame = m_picture.frame;
        QString caption = tr("Distance from the stationary distribution");
        if (m_variation) {
            caption = curveQuestionText(variedQuestionOf(m_picture.view, m_picture.scenario()),
                                        frame.curve ? (*frame.curve)->moves : frame.move(),
                                        m_picture.scenario(), m_picture.names);
            if (const std::optional<std::int64_t> modulus = m_picture.question.modulus)
                caption += ' ' + tr("(modulo %1)").arg(*modulus);
        }
        if (!m_isLogarithmic && !format.factor().isEmpty())
            caption += "  " + format.factor();
        drawFitted(m_painter, m_plot.topLeft() - QPointF(0, 8), Qt::AlignLeft, caption, m_colors.onBoard,
                   textFont(TextSize::Label), m_plot.width() + 6);
    }

    void paintHorizontalAxis() const
    {
        if (!m_variation) {
            paintMoveTicks(m_painter, {m_plot, m_axis, m_picture.scenario().moves}, m_colors);
            return;
        }
        const double unit = m_variation->numberOf(1);
        const int step = roundStep((m_last - m_first) / unit * 46 / std::max(m_plot.width(), 1.0));
        m_painter.setFont(textFont(TextSize::Small));
        for (int value = qCeil(m_first / unit / step - 1e-9) * step; value <= qRound(m_last / unit);
             value += step)
            drawLabel(m_painter, {at(value * unit, {}).x(), m_plot.bottom() + 15}, Qt::AlignHCenter,
                      toQString(m_variation->textOf(value)), m_colors.muted);
        drawLabel(m_painter, {m_plot.center().x(), m_plot.bottom() + 30}, Qt::AlignHCenter,
                  m_variation->followsTheCentre(m_picture.scenario())
                      ? tr("%1, from its centre").arg(variedName(*m_variation))
                      : variedName(*m_variation),
                  m_colors.muted);
    }

    void paintLine(const Curve& curve, WhichWalk which) const
    {
        // The line breaks where a value has no place on the axis.
        std::vector<QPolygonF> pieces(1);
        std::optional<Curve::Point> marked = curve.present;
        for (const Curve::Point& point : curve.points) {
            if (canPlace(point.amount.value))
                pieces.back().push_back(at(point.place, point.amount.value));
            else
                pieces.emplace_back();
            if (!m_variation && point.place <= m_picture.frame.move())
                marked = point;
        }
        m_painter.setBrush(m_colors.onBoard);
        for (const QPolygonF& piece : pieces) {
            m_painter.setPen(curvePen(m_colors.onBoard, which));
            m_painter.drawPolyline(piece);
            m_painter.setPen(Qt::NoPen);
            for (const QPointF& dot : piece) {
                if (m_variation && (piece.size() == 1 || curve.points.size() <= 30))
                    m_painter.drawEllipse(dot, 2.4, 2.4);
            }
        }
        if (marked && canPlace(marked->amount.value))
            paintMark(*marked, which,
                      !curve.points.empty() &&
                          curve.points.back().amount.value > curve.points.front().amount.value);
    }

    void paintMark(const Curve::Point& point, WhichWalk which, bool rises) const
    {
        const QPointF dot = at(point.place, point.amount.value);
        m_painter.fillRect(QRectF(dot.x() - 0.5, m_plot.top(), 1, m_plot.height()), m_colors.muted);
        m_painter.setPen(QPen(which == WhichWalk::Main ? m_colors.paper : m_colors.onBoard, 1.5));
        m_painter.setBrush(which == WhichWalk::Main ? m_colors.onBoard : m_colors.paper);
        m_painter.drawEllipse(dot, 4.5, 4.5);
        if (m_pictures.kept)
            return;
        // The label stands in the half of the plot that the dot is not in, on the side that the line keeps
        // away from.
        constexpr double labelRoom = 50;
        const bool isLabelLow = dot.y() < m_plot.center().y();
        const bool toTheLeft = dot.x() > m_plot.right() - labelRoom ||
                               (isLabelLow != rises && dot.x() > m_plot.left() + labelRoom);
        const double y = isLabelLow ? m_plot.bottom() - 9 : m_plot.top() + 9;
        m_painter.setFont(textFont(TextSize::Label, QFont::Bold));
        const QString text = point.amount.value < m_leastNonzero ? "0" : toText(point.amount, m_unit, 4);
        if (toTheLeft)
            drawLabel(m_painter, {dot.x() - 6, y}, Qt::AlignRight | Qt::AlignVCenter, text, m_colors.ink);
        else
            drawLabel(m_painter, {dot.x() + 6, y}, Qt::AlignLeft | Qt::AlignVCenter, text, m_colors.ink);
    }

    QPainter& m_painter;
    const Pictures& m_pictures;
    const Picture& m_picture;
    const Style& m_style;
    const Colors& m_colors;
    const std::optional<Variation>& m_variation;
    bool m_isLogarithmic;
    QRectF m_plot;
    /// The values of the horizontal axis at the plot's left and right ends.
    double m_first = 0;
    double m_last = 1;
    Real m_leastNonzero;
    Real m_most;
    Unit m_unit = Unit::Decimal;
    Axis m_axis;
};

} // namespace

void paintCurves(QPainter& painter, const Pictures& pictures, const Style& style, const QRectF& area)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    CurvePainter(painter, pictures, style, area).paint();
    painter.restore();
}

} // namespace knightfall
