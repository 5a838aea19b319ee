#pragma once

#include "ui/paint/board_geometry.h"
#include "ui/paint/board_painter.h"

#include <QImage>

namespace knightfall {

/// The size of a sheet, in pixels.
struct SheetSize {
    int width = 1600;
    /// Without one, the height follows what the sheet holds.
    std::optional<int> height{};

    /// For what is always a slide: without a height, it is 16:9.
    [[nodiscard]] QSize ofSlide() const { return {width, height.value_or(width * 9 / 16)}; }

    friend bool operator==(const SheetSize&, const SheetSize&) = default;
};
inline constexpr SheetSize wideSlide{1920, 1080};
inline constexpr SheetSize narrowSlide{1600, 1200};

/// A board at its place on a sheet.
struct PlacedBoard {
    SharedPicture picture;
    BoardGeometry geometry;
    BoardLook look = BoardLook::Full;
    ColourKeys keys = ColourKeys::Shown;
    /// Set while the answer is hidden: see `BoardContext`.
    std::optional<std::set<Square>> withheld{};

    [[nodiscard]] BoardContext contextIn(const Style& style) const
    {
        return {*picture, style, geometry, withheld ? &*withheld : nullptr};
    }
};

/// Whatever is shown or exported as one picture: a figure, a slide, a worksheet, or the board in the window.
///
/// It is a list of parts, which are painted in order. They are placed in logical units, of which the style
/// knows the size in pixels. A part owns what it shows, so a sheet can be copied and kept.
class Sheet {
public:
    using Part = std::function<void(QPainter&, const Style&)>;

    Sheet(QSizeF logicalSize, const Style& style);
    /// Whatever its pixels, a slide has about 960×540 logical units, so it is laid out alike on any
    /// projector. With a `density` above 1, it has that many times as many each way. `palette` is for the
    /// screen.
    [[nodiscard]] static Sheet slide(QSize pixels, const ViewOptions& view,
                                     const std::optional<QPalette>& palette, double density = 1);

    void add(Part part) { m_parts.push_back(std::move(part)); }
    void addBoard(const PlacedBoard& board);
    /// Adds one line, in the middle of `area`'s height. A line or a paragraph shrinks its type to fit.
    void addLine(const QRectF& area, const QString& text, const QFont& font, const QColor& color,
                 Qt::Alignment side = Qt::AlignLeft);
    void addParagraph(const QRectF& area, const QString& text, const QFont& font, const QColor& color);
    /// Has `paint` fill `area` at `scale` times the size. It is given the area in its own units.
    void addEnlarged(const QRectF& area, double scale,
                     std::function<void(QPainter&, const Style&, const QRectF&)> paint);
    /// Sets one line that says what the sheet shows. It must be in the program's own words only.
    void describe(const QString& description) { m_description = description; }

    [[nodiscard]] QSizeF logicalSize() const { return m_size; }
    [[nodiscard]] QRectF within(QMargins margins) const { return QRectF({}, m_size).marginsRemoved(margins); }
    [[nodiscard]] QSize pixelSize() const { return (m_size * m_style.pixelRatio()).toSize(); }
    /// The size of the sheet's page in a PDF, in points.
    [[nodiscard]] QSizeF pageSize() const { return m_style.isProjected() ? pixelSize() : m_size; }
    [[nodiscard]] const Style& style() const { return m_style; }
    [[nodiscard]] const QString& description() const { return m_description; }
    /// In a comparison, A and then B.
    [[nodiscard]] const std::vector<PlacedBoard>& boards() const { return m_boards; }

    /// Paints from the painter's origin, in logical units.
    void paint(QPainter& painter) const;
    /// Throws `std::bad_alloc` if there is no memory for it.
    [[nodiscard]] QImage toImage() const;

private:
    QSizeF m_size;
    Style m_style;
    QString m_description;
    std::vector<Part> m_parts;
    std::vector<PlacedBoard> m_boards;
};

/// Each takes a strip off one side of `room`, and a gap after it, and returns the strip.
QRectF takeTop(QRectF& room, double height, double gap = 0);
QRectF takeBottom(QRectF& room, double height, double gap = 0);
QRectF takeRight(QRectF& room, double width, double gap = 0);

} // namespace knightfall
