#include "ui/window/explore/key_view.h"

#include "ui/paint/key_painter.h"
#include "ui/window/explore/board_view.h"
#include "ui/window/state/walk_view.h"

#include <QPainter>

namespace knightfall {

KeyView::KeyView(WalkView& view, const BoardView& board) : m_view(view), m_board(board)
{
    setAccessibleName(tr("Key"));
    setMinimumWidth(qRound(keyWidth));
    setMaximumHeight(520);
    connect(&view, &WalkView::pictureChanged, this, &KeyView::followPicture);
    connect(&board, &Canvas::lookChanged, this, qOverload<>(&QWidget::update));
}

bool KeyView::canChangeScale() const
{
    const SharedPicture& picture = m_view.picture();
    return picture && (picture->heatmap.range.isRooted() || picture->view.scale != Scale::Fade);
}

void KeyView::followPicture()
{
    const QString tip = m_view.options().scale == Scale::Fade
                            ? tr("Click to fit the colours to the shown move")
                            : tr("Click to give each colour one chance at every move");
    setToolTip(canChangeScale() ? tip : QString());
    setCursor(canChangeScale() ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

void KeyView::paintEvent(QPaintEvent* /*event*/)
{
    const std::shared_ptr<const Sheet> sheet = m_board.sheet();
    if (!sheet)
        return;
    BoardContext context = sheet->boards().front().contextIn(sheet->style());
    context.arrived = m_board.isBetweenMoves() ? 0 : 1;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintKeys(painter, context, layOutValues(context),
              QRectF(rect()).adjusted(spacing::hair, spacing::gap, 0, 0));
}

void KeyView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    if (canChangeScale())
        m_view.setOption(&ViewOptions::scale,
                         m_view.options().scale == Scale::Fade ? Scale::Move : Scale::Fade);
}

} // namespace knightfall
