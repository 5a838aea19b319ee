#pragma once

#include "ui/render/paint/overlay_painter.h"

#include <QImage>
#include <QVariantAnimation>

#include <chrono>

namespace knightfall {

/// The motion between two moves: the old picture fades out, and the lost mass flies over the edge.
class Transition : public QObject {
    Q_OBJECT

public:
    explicit Transition(QObject* parent = nullptr);

    /// Fades from what is on show, which is `picture` under any fade that is still going.
    void fadeFrom(QImage picture, std::chrono::milliseconds time);
    /// In a quick run of moves, the flight goes on from where it is.
    void spill(std::vector<Spill> spills, std::chrono::milliseconds time);
    void stop();

    [[nodiscard]] bool isSpilling() const;

    /// Paints over the new picture.
    void paint(QPainter& painter, const Scene& scene) const;

signals:
    void moved();

private:
    void paintFade(QPainter& painter) const;

    QImage m_old;
    QVariantAnimation m_fade;
    std::vector<Spill> m_spills;
    QVariantAnimation m_flight;
};

} // namespace knightfall
