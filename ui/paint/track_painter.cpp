#include "ui/paint/track_painter.h"

#include "core/frames/history.h"
#include "ui/paint/lettering.h"
#include "ui/text/tr.h"

#include <QPainter>

namespace knightfall {
namespace {

class TrackPainter {
public:
    TrackPainter(QPainter& painter, const Picture& picture, const Colors& colors, const QRectF& area,
                 double place)
        : m_painter(painter), m_picture(picture), m_colors(colors), m_area(area),
          m_lastMove(std::max(picture.scenario().moves, 1)), m_right(xOf(place))
    {
    }

    void paintPlain()
    {
        const auto track = [this](double right, const QColor& color, double width) {
            m_painter.setPen(QPen(color, width, Qt::SolidLine, Qt::RoundCap));
            m_painter.drawLine(QLineF(m_area.left(), m_area.center().y(), right, m_area.center().y()));
        };
        track(m_area.right(), tint(0.2), 1.5);
        track(xOf(m_picture.frame.history->computed()), tint(0.2), 6);
        track(m_right, m_colors.onBoard, 6);
    }

    void paintBands()
    {
        const QPolygonF onBoard =
            curveOf(m_picture, [](const History::Point& point) { return point.onBoard; });
        const QPolygonF notLost =
            curveOf(m_picture, [](const History::Point& point) { return point.onBoard + point.reached; });
        m_painter.fillRect(m_area, tint(0.1));
        m_painter.setClipRect(QRectF(QPointF(std::floor(m_right), m_area.top()), m_area.bottomRight()));
        fillBeneath(onBoard, tint(0.24));

        m_painter.setClipRect(QRectF(m_area.topLeft(), QPointF(m_right, m_area.bottom())));
        m_painter.fillRect(QRectF(m_area.topLeft(), QPointF(notLost.back().x(), m_area.bottom())),
                           m_picture.frame.history->peakLost().isZero() ? m_colors.reached
                                                                        : m_colors.lostEarlier);
        if (!m_picture.frame.history->peakReached().isZero())
            fillBeneath(notLost, m_colors.reached);
        fillBeneath(onBoard, m_colors.onBoard);

        m_painter.setFont(textFont(TextSize::Small, QFont::Bold));
        const QPolygonF top{m_area.topLeft(), m_area.topRight()};
        const QPolygonF bottom{m_area.bottomLeft(), m_area.bottomRight()};
        nameBand(m_picture.frame.hasGoals() ? tr("walking") : tr("on the board"), onBoard, bottom,
                 m_colors.onBoard, Qt::AlignLeft);
        nameBand(tr("at a goal"), notLost, onBoard, m_colors.reached, Qt::AlignRight);
        nameBand(tr("lost"), top, notLost, m_colors.lostEarlier, Qt::AlignRight);
    }

    /// The line of `kept` is dashed, as in the chart.
    void paintLines(const Picture& kept)
    {
        const bool showsGoals = kindOf(m_picture.question.ask).ending == Fate::Reached;
        m_painter.fillRect(m_area, tint(0.1));
        m_painter.fillRect(QRectF(m_area.topLeft(), QPointF(m_right, m_area.bottom())), m_colors.paper);
        const auto shown = [showsGoals](const History::Point& point) {
            return showsGoals ? point.reached : point.onBoard;
        };
        m_painter.setPen(QPen(m_colors.ink, 1.5, Qt::DashLine));
        m_painter.drawPolyline(curveOf(kept, shown));
        m_painter.setPen(QPen(showsGoals ? m_colors.reached : m_colors.onBoard, 2));
        m_painter.drawPolyline(curveOf(m_picture, shown));
    }

private:
    [[nodiscard]] QColor tint(double share) const { return mix(m_colors.paper, m_colors.ink, share); }
    [[nodiscard]] double xOf(double move) const { return m_area.left() + m_area.width() * move / m_lastMove; }

    [[nodiscard]] QPolygonF curveOf(const Picture& walk,
                                    const std::function<Real(const History::Point&)>& chanceAt) const
    {
        QPolygonF curve;
        for (const History::Point& point : walk.frame.history->points())
            curve.push_back(
                {xOf(point.move), m_area.bottom() - m_area.height() * chanceAt(point).toDouble()});
        return curve;
    }

    void fillBeneath(QPolygonF curve, const QColor& color)
    {
        curve << QPointF(curve.constLast().x(), m_area.bottom()) << m_area.bottomLeft();
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(color);
        m_painter.drawPolygon(curve);
    }

    /// The y at `x` of a curve that runs from left to right, and stays level past its end.
    [[nodiscard]] static double heightAt(const QPolygonF& curve, double x)
    {
        const auto after = std::upper_bound(curve.begin(), curve.end(), x,
                                            [](double wanted, QPointF point) { return wanted < point.x(); });
        if (after == curve.begin() || after == curve.end())
            return curve.back().y();
        const QLineF piece(*std::prev(after), *after);
        return piece.pointAt((x - piece.x1()) / piece.dx()).y();
    }

    /// Writes in the band between two curves, at one end of the coloured part, if it fits there.
    void nameBand(const QString& text, const QPolygonF& upper, const QPolygonF& lower, const QColor& ground,
                  Qt::AlignmentFlag end)
    {
        constexpr double leastHeight = 12;
        const double width = QFontMetricsF(m_painter.font()).horizontalAdvance(text);
        const double left =
            end == Qt::AlignLeft ? m_area.left() + spacing::gap : m_right - spacing::gap - width;
        const double top = std::max(heightAt(upper, left), heightAt(upper, left + width));
        const double bottom = std::min(heightAt(lower, left), heightAt(lower, left + width));
        if (width + 2 * spacing::gap <= m_right - m_area.left() && bottom - top >= leastHeight)
            drawLabel(m_painter, {left, (top + bottom) / 2}, Qt::AlignVCenter, text, inkOn(ground));
    }

    QPainter& m_painter;
    const Picture& m_picture;
    const Colors& m_colors;
    QRectF m_area;
    int m_lastMove;
    /// Where the coloured part ends.
    double m_right;
};

bool endsSomewhere(const SharedPicture& walk)
{
    return walk && !(walk->frame.history->peakLost().isZero() && walk->frame.history->peakReached().isZero());
}

} // namespace

void paintTrack(QPainter& painter, const Pictures& pictures, const Colors& colors, const QRectF& area,
                double place)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    TrackPainter track(painter, *pictures.main, colors, area, place);
    // Bands and lines show chances, so a count of paths has none.
    if (pictures.main->countsPaths() || (!endsSomewhere(pictures.main) && !endsSomewhere(pictures.kept)))
        track.paintPlain();
    else if (pictures.kept)
        track.paintLines(*pictures.kept);
    else
        track.paintBands();
    painter.restore();
}

} // namespace knightfall
