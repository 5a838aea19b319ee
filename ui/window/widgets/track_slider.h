#pragma once

#include <QSlider>

#include <limits>

namespace knightfall {

/// A slider from 0 that goes straight to a click, and whose track can show how far the work has got.
class TrackSlider : public QSlider {
public:
    explicit TrackSlider(const QString& name);

    void setComputed(int value);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QPointF placeOf(int value) const;

    int m_computed = std::numeric_limits<int>::max();
};

} // namespace knightfall
