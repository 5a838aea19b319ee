#pragma once

// Plain text in pictures.

#include <QColor>
#include <QFont>
#include <QRawFont>
#include <QRectF>
#include <QStringList>

class QPainter;

namespace knightfall {

/// The range within which some type is made to fit, in logical units.
struct FontHeights {
    int smallest = 0;
    int largest = 0;
};

/// `font`, with shaping if `text` needs that: to join letters, to mirror brackets, or to place marks. The
/// functions here call it themselves.
[[nodiscard]] QFont shapedFor(const QString& text, const QFont& font);
/// `font` for text that may be in any script.
[[nodiscard]] QFont withShaping(QFont font);

/// Draws one line in the painter's font, with the side or centre that `align` names at `anchor`.
void drawLabel(QPainter& painter, QPointF anchor, Qt::Alignment align, const QString& text,
               const QColor& color);

/// As `drawLabel()`, in `font` or as much smaller as it takes to fit in `width`. As a last resort, the text
/// is shortened.
void drawFitted(QPainter& painter, QPointF anchor, Qt::Alignment align, const QString& text,
                const QColor& color, QFont font, double width);
/// Draws a number that changes in place. Its digits all have one width, so that it does not jitter, and it
/// shrinks as far as it must: half a fraction would be another number.
void drawWhole(QPainter& painter, QPointF anchor, Qt::Alignment align, const QString& text,
               const QColor& color, QFont font, double width);

/// The width that `drawWhole()` gives `text`, if it has the room.
[[nodiscard]] double steadyWidth(QString text, const QFont& font);

/// `text` broken between words into lines of up to `width`.
[[nodiscard]] QStringList wrappedLines(const QString& text, const QFont& font, double width);

/// Draws words in the painter's font from `topLeft`, in lines of up to `width`. Returns the height used.
double drawWrapped(QPainter& painter, QPointF topLeft, double width, const QString& text,
                   const QColor& color);

/// Draws words from the top of `area`, in the largest size up to `font`'s at which they fit. At three fifths
/// of that size, it shortens them instead. Returns the height used.
double drawParagraph(QPainter& painter, const QRectF& area, const QString& text, const QColor& color,
                     QFont font);

/// The width of a number in a font 1 unit high. A fraction counts as its longer half.
[[nodiscard]] double numberWidth(const QString& number);

/// Draws numbers centred on points, fractions over a bar. It keeps its font from one to the next, since a
/// boardful of them is slow otherwise.
class NumberPen {
public:
    explicit NumberPen(QPainter& painter, QFont::Weight weight = QFont::Normal);

    void setWeight(QFont::Weight weight);
    void draw(const QString& number, QPointF centre, int size, const QColor& color);

private:
    QPainter& m_painter;
    QFont::Weight m_weight;
    int m_size = 0;
    QRawFont m_face;
};

} // namespace knightfall
