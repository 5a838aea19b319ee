#include "ui/paint/motion_painter.h"

#include "core/scenario/extent.h"
#include "ui/paint/mark_painter.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace knightfall {
namespace {

/// Up to this many moves from all the squares together, each can have a drop: a knight's on 25×25.
constexpr std::int64_t mostFlyingMoves = 25 * 25 * 8;
/// More drops than this are specks, which are much quicker to draw.
constexpr std::size_t mostRoundDrops = 640;

double eased(double progress)
{
    return progress * progress * (3 - 2 * progress);
}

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

} // namespace

std::vector<Parcel> parcelsOf(const Picture& picture, Parcels wanted)
{
    const Frame& frame = picture.frame;
    const std::int64_t moves = frame.rules->slides() ? 2 * (frame.board().rows + frame.board().columns)
                                                     : std::ssize(frame.rules->moves());
    const bool onBoardToo = wanted == Parcels::All && frame.board().squares() * moves <= mostFlyingMoves;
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

    // The largest has the size that its source's colour gives it, so drops dwindle as the board pales. A
    // crowd of them leaves the board in view.
    const Axis& range = picture.heatmap.range;
    const double level = range.isRooted() ? std::min(range.place(frame.before->onBoard().peak()), 1.0) : 1;
    const double crowd = onBoardToo ? std::clamp(24.0 / static_cast<double>(parcels.size()), 0.5, 1.0) : 1;
    for (Parcel& parcel : parcels)
        parcel.weight *= std::max(level * level, 0.02) * crowd / largest;
    return parcels;
}

Passage passageAt(double progress, bool carriesAll)
{
    if (!carriesAll)
        return {.left = 0, .landed = eased(progress)};
    return {.left = eased(std::min(progress / 0.55, 1.0)),
            .landed = eased(std::max(progress - 0.45, 0.0) / 0.55)};
}

void paintParcels(QPainter& painter, const Scene& scene, std::span<const Parcel> parcels, double progress)
{
    const BoardGeometry& geometry = scene.geometry;
    const Colors& colors = scene.style.colors();
    const double swell = std::min({1.0, 0.4 + progress * 4, (1 - progress) * 6});
    const double largest = std::clamp(geometry.side() * 0.18, 2.5, 18.0) * swell;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(geometry.extent(), Qt::IntersectClip);
    const QPen outline(colors.paper, 1);
    for (const Parcel& parcel : parcels) {
        QLineF back(geometry.rect(parcel.to).center(), geometry.rect(parcel.from).center());
        // On a large board a leap is too short to see.
        back.setLength(std::max(back.length(), 22.0));
        const double radius = largest * std::sqrt(parcel.weight);
        const QColor color =
            colorOf(scene.picture.frame.rules->fate(parcel.to), colors, scene.style.heat(0.86));
        const QPointF centre = back.pointAt(1 - eased(progress));
        if (parcels.size() > mostRoundDrops) {
            painter.fillRect(QRectF(centre - QPointF(radius, radius) * 0.8, QSizeF(radius, radius) * 1.6),
                             color);
        } else {
            // An outline would swallow a small drop.
            painter.setPen(radius > 3 ? outline : Qt::NoPen);
            painter.setBrush(color);
            painter.drawEllipse(centre, radius, radius);
        }
    }
    painter.restore();
}

void paintRandomWalk(QPainter& painter, const Scene& scene, std::span<const Square> path, double moves)
{
    constexpr std::size_t longestTrail = 200;
    const BoardGeometry& geometry = scene.geometry;
    const Colors& colors = scene.style.colors();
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
    const Fate fate = made > 0 ? scene.picture.frame.rules->fate(path[made]) : Fate::Continues;
    paintPiece(painter, shownPiece(scene.picture.scenario()), piece, std::max(geometry.side() * 0.7, 16.0),
               colorOf(fate, colors, colors.lit));
}

} // namespace knightfall
