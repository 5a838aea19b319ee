#pragma once

#include "ui/paint/board_painter.h"
#include "ui/paint/motion_painter.h"
#include "ui/sheets/flight.h"
#include "ui/sheets/sheet.h"

#include <QPainter>
#include <QVariantAnimation>
#include <QWidget>

#include <chrono>

namespace knightfall {

class WalkView;

/// Shows a sheet that fills it. It keeps the sheet's image, so that pointing and animation do not paint that
/// again, and it leads from one move to the next with the mass in flight.
class Canvas : public QWidget {
    Q_OBJECT

public:
    explicit Canvas(const QString& name);

    /// What is on screen. Null if there is nothing yet.
    [[nodiscard]] std::shared_ptr<const Sheet> sheet() const;
    /// Where a square of the first board is. There must be one.
    [[nodiscard]] QRectF rectOf(Square square) const;
    /// The first board's parcels that are in flight.
    [[nodiscard]] std::span<const Parcel> parcels() const;
    /// Whether the colours on screen lie between those of two moves.
    [[nodiscard]] bool isBetweenMoves() const { return m_flight.coversBoards() && m_progress < 1; }

signals:
    /// There is a new sheet, or a flight has begun or ended.
    void lookChanged();

protected:
    /// Called whenever the sheet is wanted, and out of date.
    [[nodiscard]] virtual std::optional<Sheet> makeSheet() const = 0;
    /// For what changes too often to be part of the sheet. The painter has the sheet's units.
    virtual void paintOver(QPainter& /*painter*/, const Sheet& /*sheet*/) const {}

    /// A sheet of this widget's size with only the board of `picture`, and no colour keys. Empty if
    /// `picture` is null.
    [[nodiscard]] std::optional<Sheet> boardSheet(const SharedPicture& picture, Zoom zoom,
                                                  BoardLook look) const;
    /// A point of this widget, in the sheet's units.
    [[nodiscard]] QPointF onSheet(QPointF point) const;
    /// A rectangle of the sheet, in this widget's units. There must be a sheet.
    [[nodiscard]] QRectF fromSheet(const QRectF& rect) const;

    /// Shows a new sheet at once.
    void redraw();
    /// Shows a new sheet. If only the move differs, the change is animated as `view` asks.
    void leadOn(const WalkView& view);
    /// Puts the mass where the view holds it, or lets it settle.
    void followProgress(const WalkView& view);
    /// Has the sheet made anew, but keeps the old image. The caller must know that the two look the same.
    void keepImage() { m_sheet.reset(); }

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// The length of one unit of the sheet, in this widget's units.
    [[nodiscard]] double scaleOf(const Sheet& sheet) const;
    void paintImage(const Sheet& sheet);
    /// Starts or holds the flight that leads from `before` to the present sheet.
    void fly(const WalkView& view, const Sheet& before);
    void setFlight(const Sheet& sheet, Parcels wanted);
    void animate(double from, double to, std::chrono::milliseconds time);
    void land();

    mutable std::shared_ptr<const Sheet> m_sheet;
    QImage m_image;
    bool m_imageIsCurrent = false;
    /// Empty while the mass is at rest.
    Flight m_flight;
    /// The move of the flight. Empty unless all of its mass flies.
    std::optional<int> m_flownMove;
    double m_progress = 1;
    QVariantAnimation m_animation;
};

} // namespace knightfall
