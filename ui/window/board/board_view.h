#pragma once

#include "ui/window/board/transition.h"

#include <QWidget>

namespace knightfall {

class BoardTools;
class Experiments;
class Inspector;
class WalkView;

/// The board on screen. It turns the pointer into requests to the models, and paints their frame.
class BoardView : public QWidget {
    Q_OBJECT

public:
    BoardView(const WalkView& view, Inspector& inspector, BoardTools& tools, const Experiments& experiments,
              QWidget* parent = nullptr);

    /// Where the shown frame's squares are; empty before the first frame.
    [[nodiscard]] std::optional<BoardGeometry> boardGeometry() const;
    [[nodiscard]] const Transition& transition() const { return m_transition; }

    /// Comes `factor` times as close, or with 0, fits the whole board.
    void zoomBy(double factor);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    enum class Drag { None, Stroke, Pan };

    void takeFrame();
    void updateOverlays();
    void redraw();
    void paintPicture(const Scene& scene);
    void setZoom(Zoom zoom);
    void zoomAbout(QPointF point, double factor);
    void hoverAt(QPointF point);
    [[nodiscard]] std::optional<Square> squareAt(QPointF point) const;

    const WalkView& m_view;
    Inspector& m_inspector;
    BoardTools& m_tools;
    const Experiments& m_experiments;
    SharedPicture m_frame;
    Zoom m_zoom;
    /// The board without its overlays, kept so that hovering and animation do not paint it again.
    QImage m_picture;
    bool m_stale = true;
    Transition m_transition;
    Drag m_drag = Drag::None;
    QPointF m_pointer;
};

} // namespace knightfall
