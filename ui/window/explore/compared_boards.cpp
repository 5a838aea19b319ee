#include "ui/window/explore/compared_boards.h"

#include "ui/paint/board_painter.h"
#include "ui/paint/walk_labels.h"
#include "ui/text/headings.h"
#include "ui/text/tr.h"
#include "ui/window/state/notices.h"
#include "ui/window/state/walk_view.h"
#include "ui/window/widgets/canvas.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/labels.h"
#include "ui/window/widgets/layouts.h"

#include <QAction>
#include <QPainter>
#include <QToolButton>

namespace knightfall {
namespace {

class WalkLabel : public QWidget {
public:
    WalkLabel(const WalkView& view, WhichWalk which, QWidget* parent)
        : QWidget(parent), m_view(view), m_which(which)
    {
        setAccessibleName(knightfall::tr("Name of %1").arg(walkLetter(which)));
        connect(&view, &WalkView::pictureChanged, this, [this] {
            if (!m_view.pictures().kept)
                return;
            setAccessibleDescription(comparedName(m_view.pictures(), m_which));
            setToolTip(plainToolTip(accessibleDescription()));
            update();
        });
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        if (m_view.pictures().kept)
            paintWalkLabel(painter, rect().adjusted(12, 3, -4, -3), m_view.pictures(), m_which,
                           colorsOf(palette()));
    }

private:
    const WalkView& m_view;
    WhichWalk m_which;
};

/// Shows board B, which cannot be edited. A click calls `clicked`.
class KeptBoard : public Canvas {
public:
    KeptBoard(const WalkView& view, std::function<void()> clicked)
        : Canvas(knightfall::tr("Kept board")), m_view(view), m_clicked(std::move(clicked))
    {
        connect(&view, &WalkView::pictureChanged, this, [this] { leadOn(m_view); });
        connect(&view, &WalkView::progressChanged, this, [this] { followProgress(m_view); });
    }

protected:
    [[nodiscard]] std::optional<Sheet> makeSheet() const override
    {
        return boardSheet(m_view.pictures().kept, {}, BoardLook::Full);
    }
    void mouseReleaseEvent(QMouseEvent* /*event*/) override { m_clicked(); }

private:
    const WalkView& m_view;
    std::function<void()> m_clicked;
};

} // namespace

ComparedBoards::ComparedBoards(const WalkView& view, Notices& notices, QWidget* board, QAction* swap,
                               QAction* stop)
    : m_view(view), m_board(board), m_mainLabel(new WalkLabel(view, WhichWalk::Main, this)),
      m_keptLabel(new WalkLabel(view, WhichWalk::Kept, this)), m_buttons(new QWidget(this))
{
    const auto explainKept = [&notices, swap] {
        notices.post({Notice::Kind::Warning,
                      tr("Board B is kept as it is, and your changes go to A. To change B, swap the two."),
                      {{tr("Swap them"), swap->toolTip(), [swap] { swap->trigger(); }}}});
    };
    m_kept = new KeptBoard(view, explainKept);
    m_kept->setParent(this);
    board->setParent(this);
    m_buttons->setLayout(row({actionButton(swap), actionButton(stop)}, spacing::tight, margins::bar));
    setMinimumSize(340, 200);
    arrange();
    connect(&view, &WalkView::pictureChanged, this, &ComparedBoards::arrange);
}

void ComparedBoards::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void ComparedBoards::focusInEvent(QFocusEvent* /*event*/)
{
    m_board->setFocus();
}

void ComparedBoards::arrange()
{
    const bool compares = m_view.pictures().kept != nullptr;
    for (QWidget* part : {m_kept, m_mainLabel, m_keptLabel, m_buttons})
        part->setVisible(compares);
    if (!compares) {
        m_board->setGeometry(rect());
        return;
    }

    constexpr int labelHeight = 28;
    const QSize buttons = m_buttons->sizeHint();
    const int half = width() / 2;
    const int room = height() - buttons.height() - labelHeight;
    const int boardHeight =
        std::min(room, qRound(std::max({260.0, boardHeightFor(*m_view.picture(), half + roomForKeys()),
                                        boardHeightFor(*m_view.pictures().kept, half + roomForKeys())})) +
                           16);
    const int top = (room - boardHeight) / 2;
    m_mainLabel->setGeometry(0, top, half, labelHeight);
    m_keptLabel->setGeometry(half, top, width() - half, labelHeight);
    m_board->setGeometry(0, top + labelHeight, half, boardHeight);
    m_kept->setGeometry(half, top + labelHeight, half, boardHeight);
    m_buttons->setGeometry({QPoint(width() - buttons.width(), height() - buttons.height()), buttons});
}

} // namespace knightfall
