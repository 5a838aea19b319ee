#include "ui/window/dialogs/worksheet_dialog.h"

#include "ui/export/export_job.h"
#include "ui/sheets/worksheet.h"
#include "ui/text/tr.h"
#include "ui/text/value_table.h"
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

WorksheetView::WorksheetView(SharedPicture picture) : Canvas(tr("Worksheet")), m_picture(std::move(picture))
{
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    const int height = std::clamp(screen()->availableSize().height() - 110, 400, 900);
    setFixedSize(worksheet(m_picture, {}, WorksheetPage::Task, {})
                     .logicalSize()
                     .toSize()
                     .scaled(height, height, Qt::KeepAspectRatio));
}

std::optional<Sheet> WorksheetView::makeSheet() const
{
    return worksheet(m_picture, m_blanks, WorksheetPage::Task, {qRound(width() * devicePixelRatioF())});
}

Grid WorksheetView::grid() const
{
    return gridToFill(*sheet(), *m_picture);
}

void WorksheetView::setBlanks(std::set<Square> blanks)
{
    m_blanks = std::move(blanks);
    std::erase_if(m_blanks, [this, region = grid().region](Square square) {
        return !region.contains(square) || !hasValueAt(*m_picture, square);
    });
    redraw();
    emit blanksChanged();
}

void WorksheetView::blankAll()
{
    std::set<Square> all;
    forEachSquare(grid().region, [&all](Square square) { all.insert(square); });
    setBlanks(std::move(all));
}

QRectF WorksheetView::cellOf(Square square) const
{
    return fromSheet(grid().rect(square));
}

void WorksheetView::toggle(Square square)
{
    std::set<Square> changed = m_blanks;
    if (changed.erase(square) == 0)
        changed.insert(square);
    setBlanks(std::move(changed));
}

void WorksheetView::paintOver(QPainter& painter, const Sheet& /*sheet*/) const
{
    if (m_cursor)
        outlineSquare(painter, grid().rect(*m_cursor), palette().color(QPalette::Highlight));
}

void WorksheetView::mousePressEvent(QMouseEvent* event)
{
    m_cursor.reset();
    if (const auto square = grid().squareAt(onSheet(event->position())))
        toggle(*square);
    update();
}

void WorksheetView::keyPressEvent(QKeyEvent* event)
{
    const Region region = grid().region;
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
