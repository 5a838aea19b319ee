#include "ui/window/dialogs/worksheet_dialog.h"

#include "ui/export/export_job.h"
#include "ui/text/tr.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/labels.h"
#include "ui/window/widgets/layouts.h"

#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QScreen>
#include <QToolButton>

namespace knightfall {

WorksheetView::WorksheetView(SharedPicture picture) : m_picture(std::move(picture))
{
    setAccessibleName(tr("Worksheet"));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    const int height = std::clamp(screen()->availableSize().height() - 110, 400, 900);
    setFixedSize(page().logicalSize().toSize().scaled(height, height, Qt::KeepAspectRatio));
}

Worksheet WorksheetView::page() const
{
    return {m_picture, m_blanks, Worksheet::Part::Task, width()};
}

void WorksheetView::setBlanks(std::set<Square> blanks)
{
    m_blanks = std::move(blanks);
    std::erase_if(m_blanks, [this, region = page().region()](Square square) {
        return !region.contains(square) || !hasValueAt(*m_picture, square);
    });
    update();
    emit blanksChanged();
}

void WorksheetView::blankAll()
{
    std::set<Square> all;
    forEachSquare(page().region(), [&all](Square square) { all.insert(square); });
    setBlanks(std::move(all));
}

QRectF WorksheetView::rectOf(Square square) const
{
    const Worksheet sheet = page();
    const double scale = sheet.style().pixelRatio();
    return QTransform::fromScale(scale, scale).mapRect(sheet.cell(square));
}

void WorksheetView::toggle(Square square)
{
    std::set<Square> changed = m_blanks;
    if (changed.erase(square) == 0)
        changed.insert(square);
    setBlanks(std::move(changed));
}

void WorksheetView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const Worksheet sheet = page();
    painter.scale(sheet.style().pixelRatio(), sheet.style().pixelRatio());
    sheet.paint(painter);
    if (m_cursor) {
        painter.setPen(QPen(palette().highlight(), 3));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(sheet.cell(*m_cursor));
    }
}

void WorksheetView::mousePressEvent(QMouseEvent* event)
{
    m_cursor.reset();
    const Worksheet sheet = page();
    if (const auto square = sheet.squareAt(event->position() / sheet.style().pixelRatio()))
        toggle(*square);
    update();
}

void WorksheetView::keyPressEvent(QKeyEvent* event)
{
    const Region region = page().region();
    if (const auto step = arrowStep(event->key()))
        m_cursor = m_cursor ? region.nearestTo(*m_cursor + *step) : region.origin;
    else if (event->key() == Qt::Key_Space && m_cursor)
        toggle(*m_cursor);
    else
        QWidget::keyPressEvent(event);
    update();
}

WorksheetDialog::WorksheetDialog(const SharedPicture& picture, std::set<Square> firstBlanks, QWidget* parent)
    : QDialog(parent), m_page(new WorksheetView(picture))
{
    setWindowTitle(tr("Worksheet"));
    m_page->setBlanks(std::move(firstBlanks));
    QLabel* task = emphasised(paragraph("Worksheet task"));
    task->setText(tr("Click squares of the lower table to blank them."));
    QLabel* note = muted(paragraph("Worksheet note"));
    note->setText(
        tr("The sheet has the move, the unit and the title that the window shows. Its second page is the "
           "key.\n\n"
           "On a symmetric board, blank a square's mirror images too, since they have the same value."));
    QLabel* count = paragraph("Blanks");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* save = buttons->addButton(tr("&Save PDF…"), QDialogButtonBox::AcceptRole);

    QLayout* choices =
        row({textButton(tr("Blank all"), tr("Leave the whole layer to the learner"),
                        [this] { m_page->blankAll(); }),
             textButton(tr("Blank none"), tr("Start again"), [this] { m_page->setBlanks({}); }), Spring()});
    setLayout(
        dialogLayout(m_page, column({task, choices, count, note, Spring(), buttons}, spacing::gap), 34));
    layout()->setSizeConstraint(QLayout::SetFixedSize);
    save->setDefault(true);
    m_page->setFocus();

    const auto follow = [this, count, save] {
        count->setText(tr("Blank squares: %1").arg(blanks().size()));
        save->setEnabled(!blanks().empty());
    };
    follow();
    connect(m_page, &WorksheetView::blanksChanged, this, follow);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

} // namespace knightfall
