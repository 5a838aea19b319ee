#pragma once

#include "ui/paint/grid_painter.h"
#include "ui/picture/picture.h"
#include "ui/sheets/sheet.h"
#include "ui/window/widgets/canvas.h"

#include <QDialog>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>

namespace knightfall {

/// The first page of a worksheet. A click, or Space after the arrow keys, blanks a square or fills it in
/// again.
class WorksheetView : public Canvas {
    Q_OBJECT

public:
    /// Throws what `worksheetRegion()` throws.
    explicit WorksheetView(SharedPicture picture);

    [[nodiscard]] const std::set<Square>& blanks() const { return m_blanks; }
    /// Squares that the page has no value for are left out.
    void setBlanks(std::set<Square> blanks);
    void blankAll();
    [[nodiscard]] QRectF cellOf(Square square) const;

signals:
    void blanksChanged();

protected:
    [[nodiscard]] std::optional<Sheet> makeSheet() const override;
    void paintOver(QPainter& painter, const Sheet& sheet) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] Grid grid() const;
    void toggle(Square square);

    SharedPicture m_picture;
    std::set<Square> m_blanks;
    /// Empty until a key is used.
    std::optional<Square> m_cursor;
};

/// Where a teacher chooses the blanks of a worksheet. It cannot be accepted without any.
class WorksheetDialog : public QDialog {
    Q_OBJECT

public:
    WorksheetDialog(const SharedPicture& picture, std::set<Square> firstBlanks, QWidget* parent);

    [[nodiscard]] const std::set<Square>& blanks() const { return m_page->blanks(); }

private:
    WorksheetView* m_page;
};

} // namespace knightfall
