#pragma once

#include "ui/paint/motion_painter.h"

#include <QImage>
#include <QVariantAnimation>

#include <chrono>

namespace knightfall {

/// In a quicker step, the eye cannot follow mass from square to square.
inline constexpr std::chrono::milliseconds slowStep{400};

/// Whether they are of one scenario, seen in one way.
[[nodiscard]] bool showSameWalk(const Picture& first, const Picture& second);

/// The motion between two moves: mass flies to where it lands, while the old picture fades into the new.
class Transition : public QObject {
    Q_OBJECT

public:
    explicit Transition(QObject* parent = nullptr);

    /// Leads from `shown`, of which `image` is on screen, to `next`. It stops unless they differ only in
    /// their move.
    void lead(const Picture& shown, const QImage& image, const Picture& next, std::chrono::milliseconds time);
    void stop();

    /// Empty unless they are in flight.
    [[nodiscard]] std::span<const Parcel> parcels() const;

    /// Paints over the new picture.
    void paint(QPainter& painter, const Scene& scene) const;

signals:
    void moved();

private:
    /// Fades from what is on show, which is `image` under any fade that is still going.
    void fadeFrom(QImage image, std::chrono::milliseconds time);
    /// In a quick run of moves, the flight goes on from where it is.
    void fly(std::vector<Parcel> parcels, std::chrono::milliseconds time);
    void paintFade(QPainter& painter) const;

    QImage m_old;
    QVariantAnimation m_fade;
    std::vector<Parcel> m_parcels;
    QVariantAnimation m_flight;
};

} // namespace knightfall
