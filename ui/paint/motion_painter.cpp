#include "ui/paint/motion_painter.h"

#include "core/scenario/extent.h"
#include "ui/paint/mark_painter.h"
#include "ui/paint/pile_painter.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace knightfall {
namespace {

/// Every move gets a parcel only if all squares together have at most this many: a knight's on 12×12.
constexpr std::int64_t mostFlyingMoves = 12 * 12 * 8;

QColor colorOf(Fate fate, const Colors& colors, const QColor& onBoard)
{
    if (fate == Fate::Continues)
        return onBoard;
    return fate == Fate::Lost ? colors.lost : colors.reached;
}

/// Where mass can land in one move, or an even sample of those squares.
std::vector<Square> landingsOf(const Picture& picture, bool onBoardToo)
{
    constexpr std::size_t mostLandings = 300;
    const Scenario& scenario = picture.scenario();
    std::vector<Square> landings;
    if (!onBoardToo) {
        landings.assign(scenario.holes.begin(), scenario.holes.end());
        landings.insert(landings.end(), scenario.traps.begin(), scenario.traps.end());
    }
    forEachNearEdge(picture.frame.region, gutterOf(scenario),
                    onBoardToo ? Offset{limits::side, limits::side} : Offset(),
                    [&](Square square) { landings.push_back(square); });
    // An odd stride keeps both colours of square in the sample.
    const std::size_t stride = onBoardToo ? 1 : (landings.size() / mostLandings) | 1U;
    std::vector<Square> sample;
    for (std::size_t index = 0; index < landings.size(); index += stride)
        sample.push_back(landings[index]);
    return sample;
}

QLineF wayOf(const Parcel& parcel, const BoardContext& context)
{
    const bool joinsAPile = context.picture.hasPiles() && !context.picture.frame.rules->isOnBoard(parcel.to);
    QLineF back(joinsAPile ? footOfPileFor(context, parcel.to) : context.geometry.rect(parcel.to).center(),
                context.geometry.rect(parcel.from).center());
    // On a large board a leap is too short to see.
    back.setLength(std::max(back.length(), 26.0));
    return {back.p2(), back.p1()};
}

/// A drop at `head`, and a trail that tapers to a point at `tail`.
void paintComet(QPainter& painter, QPointF head, QPointF tail, double radius, QColor color)
{
    painter.setBrush(color);
    painter.drawEllipse(head, radius, radius);
    const QLineF trail(head, tail);
    // The trail of a speck would only be noise.
    if (radius < 1.8 || trail.length() <= radius)
        return;
    const QPointF across = QPointF(trail.dy(), -trail.dx()) * (0.8 * radius / trail.length());
    color.setAlphaF(0.55F);
    painter.setBrush(color);
    painter.drawConvexPolygon(QPolygonF({head + across, head - across, tail}));
}

} // namespace

double eased(double progress)
{
    return progress * progress * (3 - 2 * progress);
}

std::vector<Parcel> parcelsOf(const Picture& picture, Parcels wanted)
{
    const Frame& frame = picture.frame;
    const std::int64_t moves = frame.rules->slides() ? 2 * (frame.board().rows + frame.board().columns)
                                                     : std::ssize(frame.rules->moves());
    // Over a jump or a fold, a straight flight would not be the way that the piece takes.
    const bool goesStraight = picture.scenario().jumps.empty() && picture.shape != BoardShape::FoldedLine;
    const bool onBoardToo =
        wanted == Parcels::All && goesStraight && frame.board().squares() * moves <= mostFlyingMoves;
    const Real total =
        onBoardToo && frame.before ? frame.before->totals().onBoard : frame.totals().lostThisMove;
    if (!picture.heatmap.drain || !frame.before || total.isZero())
        return {};

    std::vector<Parcel> parcels;
    double largest = 0;
    for (const Square landing : landingsOf(picture, onBoardToo)) {
        for (const Rules::Source& source : frame.rules->sources(landing)) {
            const double weight = (frame.before->at(source.square) / total).toDouble() *
                                  static_cast<double>(source.weight) / static_cast<double>(source.total);
            if (weight > 0 && source.square != landing) {
                parcels.push_back({source.square, landing, weight});
                largest = std::max(largest, weight);
            }
        }
    }
    std::erase_if(parcels, [largest](const Parcel& parcel) { return parcel.weight < largest / 60; });

    // The largest parcel is sized by the board's strongest colour, so parcels dwindle as the board pales.
    const Axis& range = picture.heatmap.range;
    const double level = range.isRooted() ? std::min(range.place(frame.before->onBoard().peak()), 1.0) : 1;
    for (Parcel& parcel : parcels)
        parcel.weight *= std::max(level * level, 0.02) / largest;
    // What ends is drawn last, over the rest.
    std::stable_partition(parcels.begin(), parcels.end(), [&frame](const Parcel& parcel) {
        return frame.rules->fate(parcel.to) == Fate::Continues;
    });
    return parcels;
}

void paintParcels(QPainter& painter, const BoardContext& context, std::span<const Parcel> parcels,
                  double progress)
{
    const Colors& colors = context.style.colors();
    const double swell = std::min({1.0, 0.4 + progress * 4, 0.3 + (1 - progress) * 6});
    const double largest = std::clamp(context.geometry.side() * 0.12, 3.0, 13.0) * swell;
    QColor faint = colors.emptySquare;
    faint.setAlphaF(0.3F);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(context.geometry.extent(), Qt::IntersectClip);
    painter.setPen(Qt::NoPen);
    for (const Parcel& parcel : parcels) {
        const QLineF way = wayOf(parcel, context);
        const QPointF head = way.pointAt(eased(progress));
        const double radius = largest * std::sqrt(parcel.weight);
        const Fate fate = context.picture.frame.rules->fate(parcel.to);
        // A parcel that goes on is faint, so a small one would not be seen.
        if (fate == Fate::Continues && radius < 3.5)
            continue;
        if (fate == Fate::Continues) {
            painter.setBrush(faint);
            painter.drawEllipse(head, 0.7 * radius, 0.7 * radius);
        } else {
            // The tail sets out later, and catches up by the end.
            paintComet(painter, head, way.pointAt(std::pow(eased(progress), 2.6)), std::max(radius, 1.2),
                       colorOf(fate, colors, faint));
        }
    }
    painter.restore();
}

void paintRandomWalk(QPainter& painter, const BoardContext& context, std::span<const Square> path,
                     double moves)
{
    constexpr std::size_t longestTrail = 200;
    const BoardGeometry& geometry = context.geometry;
    const Colors& colors = context.style.colors();
    const std::size_t made = std::min(static_cast<std::size_t>(moves), path.size() - 1);
    const auto centre = [&](std::size_t move) {
        return geometry.rect(path[std::min(move, path.size() - 1)]).center();
    };
    const QPointF piece = QLineF(centre(made), centre(made + 1)).pointAt(eased(moves - std::floor(moves)));

    QPainterPath trail(piece);
    for (std::size_t back = 0; back <= std::min(made, longestTrail); ++back)
        trail.lineTo(centre(made - back));
    // A light line on a dark one shows on any square.
    const double width = std::clamp(geometry.side() / 24, 1.0, 2.6);
    painter.strokePath(trail, QPen(nearBlack, width + 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(trail, QPen(colors.lit, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    const Fate fate = made > 0 ? context.picture.frame.rules->fate(path[made]) : Fate::Continues;
    paintPiece(painter, shownPiece(context.picture.scenario()), piece, std::max(geometry.side() * 0.7, 16.0),
               colorOf(fate, colors, colors.lit));
}

} // namespace knightfall
