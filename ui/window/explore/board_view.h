#pragma once

#include "ui/paint/board_geometry.h"
#include "ui/picture/explanation.h"
#include "ui/sheets/sheet.h"
#include "ui/window/widgets/canvas.h"

#include <QTimer>

namespace knightfall {

class BoardTools;
class Experiments;
class Inspector;

/// The board on screen. It paints the picture of the inspector's view, and turns the pointer into requests.
///
/// A square is explained once the pointer rests on it, so that passing over the board, or clicking a start,
/// leaves the picture in full view.
class BoardView : public Canvas {
    Q_OBJECT

public:
    BoardView(Inspector& inspector, BoardTools& tools, const Experiments& experiments);

    /// Where the shown picture's squares are; empty before the first picture.
    [[nodiscard]] std::optional<BoardGeometry> boardGeometry() const;

    /// Zooms in by `factor`, about the middle of the view.
    void zoomBy(double factor);
    void zoomToFit() { setZoom({}); }

signals:
    /// The user has clicked or dragged over a row of the triangle.
    void moveChosen(int move);
    /// The user has clicked `square` with Shift held.
    void askedAbout(knightfall::Square square);

protected:
    [[nodiscard]] std::optional<Sheet> makeSheet() const override;
    void paintOver(QPainter& painter, const Sheet& sheet) const override;

    bool event(QEvent* event) override;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    enum class Drag { None, Stroke, Pan, Scrub };

    void takePicture();
    /// The explanation to paint on the board. It is empty unless `Inspector::hasAttention()`.
    [[nodiscard]] std::optional<Explanation> explanation() const;
    void updateOverlays();

    void setZoom(Zoom zoom);
    void zoomAbout(QPointF point, double factor);
    void followPointer();
    /// Emits `moveChosen()` if the pointer is on a row of the triangle, and returns whether it is.
    bool chooseMoveAtPointer();
    void stopPointing();
    [[nodiscard]] std::optional<Square> squareAt(QPointF point) const;

    Inspector& m_inspector;
    BoardTools& m_tools;
    const Experiments& m_experiments;

    /// What is on screen, so that a click means the square that the user saw.
    SharedPicture m_picture;
    Zoom m_zoom;

    Drag m_drag = Drag::None;
    QPointF m_pointer;
    QTimer m_restTimer;
    /// The square of the last click, which is not explained until the pointer has left it.
    std::optional<Square> m_clicked;
};

} // namespace knightfall
