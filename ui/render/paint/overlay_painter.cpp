#include "ui/render/paint/overlay_painter.h"

#include "ui/render/paint/label_painter.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace knightfall {
namespace {

constexpr QRgb casing = 0xFF14161A;

double eased(double progress)
{
    return progress * progress * (3 - 2 * progress);
}

/// A light line on a dark one shows on any square.
void strokeCased(QPainter& painter, const QPainterPath& path, const QColor& color, double width)
{
    painter.strokePath(path, QPen(QColor(casing), width + 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(path, QPen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

QColor colorOf(Fate fate, const Colors& colors)
{
    if (fate == Fate::Continues)
        return Qt::white;
    return mix(fate == Fate::Lost ? colors.lost : colors.reached, Qt::white, 0.35);
}

QPainterPath arrowPath(const BoardGeometry& geometry, const Explanation::Arrow& arrow, bool crossed)
{
    const double side = geometry.side();
    const QPointF from = geometry.rect(arrow.from).center();
    QPainterPath path;
    if (arrow.from == arrow.to) {
        path.addEllipse(from + QPointF(side * 0.3, -side * 0.3), side * 0.12, side * 0.12);
        return path;
    }
    const QLineF line(from, geometry.rect(arrow.to).center());
    const QPointF along = (line.p2() - line.p1()) / line.length();
    const QPointF across(-along.y(), along.x());
    // Both ends keep clear of the values in the middle of their squares.
    const double clearance = std::min(side * 0.42, line.length() * 0.3);
    const QPointF tip = line.p2() - along * clearance;
    const double head = std::clamp(side * 0.13, 3.0, 9.0);
    path.moveTo(line.p1() + along * clearance * 0.85);
    path.lineTo(tip);
    for (const QPointF wing : {across, -across}) {
        const QPointF barb = (wing * (crossed ? 1 : 0.6) - along) * head * (crossed ? 0.7 : 1);
        path.moveTo(tip + barb);
        path.lineTo(crossed ? tip - barb : tip);
    }
    return path;
}

} // namespace

std::vector<Spill> spillsOf(const Picture& picture)
{
    const Frame& frame = picture.frame;
    constexpr std::size_t mostLandings = 300;
    if (!picture.heatmap.drain || !frame.before || frame.totals().lostThisMove.isZero())
        return {};
    std::vector<Square> landings(frame.scenario->holes.begin(), frame.scenario->holes.end());
    forEachNearEdge(frame.board(), picture.heatmap.gutter, 0,
                    [&](Square square) { landings.push_back(square); });

    std::vector<Spill> spills;
    double largest = 0;
    // An odd stride keeps both colours of square in the sample.
    for (std::size_t i = 0; i < landings.size(); i += (landings.size() / mostLandings) | 1U) {
        for (const Rules::Source& source : frame.rules->sources(landings[i])) {
            const double weight = (frame.before->at(source.square) / frame.totals().lostThisMove).toDouble();
            largest = std::max(largest, weight);
            if (weight > 0)
                spills.push_back({source.square, landings[i], weight});
        }
    }
    std::erase_if(spills, [largest](const Spill& spill) { return spill.weight < largest / 100; });
    // They dwindle as the board darkens, but never out of sight.
    const double left = std::max(frame.before->totals().onBoard.sqrt().toDouble(), 0.1);
    for (Spill& spill : spills)
        spill.weight *= left / largest;
    return spills;
}

void paintSpills(QPainter& painter, const Scene& scene, std::span<const Spill> spills, double progress)
{
    const BoardGeometry& geometry = scene.geometry;
    const double swell = std::min({1.0, 0.4 + progress * 4, (1 - progress) * 5});
    const double largest = std::clamp(geometry.side() * 0.19, 2.5, 16.0) * swell;
    painter.setPen(largest > 4 ? QPen(scene.style.colors().paper, 1) : QPen(Qt::NoPen));
    painter.setBrush(scene.style.colors().lost);
    for (const Spill& spill : spills) {
        QLineF back(geometry.rect(spill.to).center(), geometry.rect(spill.from).center());
        // On a large board a leap is too short to see.
        back.setLength(std::max(back.length(), 22.0));
        const double radius = largest * std::sqrt(spill.weight);
        painter.drawEllipse(back.pointAt(1 - eased(progress)), radius, radius);
    }
}

void paintExplanation(QPainter& painter, const Scene& scene, const Explanation& explanation, bool pinned)
{
    const BoardGeometry& geometry = scene.geometry;
    const double width = std::clamp(geometry.side() / 28, 1.0, 2.4);
    if (geometry.side() >= 8) {
        for (const Explanation::Arrow& arrow : explanation.arrows) {
            const bool crossed = arrow.fate == Fate::Lost && arrow.from == explanation.square;
            strokeCased(painter, arrowPath(geometry, arrow, crossed),
                        colorOf(arrow.fate, scene.style.colors()), width);
        }
    }
    QRectF box = geometry.tile(explanation.square);
    if (const double grow = (6 - box.width()) / 2; grow > 0)
        box.adjust(-grow, -grow, grow, grow);
    QPainterPath outline;
    outline.addRect(box);
    if (pinned)
        outline.addEllipse(box.topRight(), width * 1.2, width * 1.2);
    strokeCased(painter, outline, Qt::white, pinned ? width * 1.4 : width);
}

void paintRandomWalk(QPainter& painter, const Scene& scene, std::span<const Square> path, double moves)
{
    constexpr std::size_t longestTrail = 200;
    const BoardGeometry& geometry = scene.geometry;
    const std::size_t made = std::min(static_cast<std::size_t>(moves), path.size() - 1);
    const auto centre = [&](std::size_t move) {
        return geometry.rect(path[std::min(move, path.size() - 1)]).center();
    };
    const QPointF piece = QLineF(centre(made), centre(made + 1)).pointAt(eased(moves - std::floor(moves)));

    QPainterPath trail(piece);
    for (std::size_t back = 0; back <= std::min(made, longestTrail); ++back)
        trail.lineTo(centre(made - back));
    const QColor gold(0xFFD54A);
    strokeCased(painter, trail, gold, std::clamp(geometry.side() / 24, 1.0, 2.6));
    const Fate fate = made > 0 ? scene.picture.frame.rules->fate(path[made]) : Fate::Continues;
    paintPiece(painter, scene.picture.frame.scenario->piece, piece, std::max(geometry.side() * 0.7, 16.0),
               fate == Fate::Continues ? gold : colorOf(fate, scene.style.colors()));
}

} // namespace knightfall
