#pragma once

#include <QWidget>

namespace knightfall {

class Actions;
struct Session;

/// The chart on screen. Dragging in it scrubs.
class ChartView : public QWidget {
    Q_OBJECT

public:
    ChartView(Session& session, const Actions& actions, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRectF chartArea() const;

    Session& m_session;
};

} // namespace knightfall
