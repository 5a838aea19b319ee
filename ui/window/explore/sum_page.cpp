#include "ui/window/explore/sum_page.h"

#include "ui/text/headings.h"
#include "ui/text/tr.h"
#include "ui/window/explore/explore.h"
#include "ui/window/explore/inspector.h"
#include "ui/window/state/walk_view.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/labels.h"
#include "ui/window/widgets/layouts.h"

#include <QMouseEvent>
#include <QPainter>
#include <QWheelEvent>

namespace knightfall {
namespace {

/// A knight's sum fits in this height. A longer one scrolls in it, and the words stay.
constexpr int heightToScrollIn = 92;

} // namespace

SumView::SumView(Inspector& inspector) : m_inspector(inspector)
{
    setAccessibleName(tr("Sum"));
    setMouseTracking(true);
    connect(&inspector, &Inspector::litSquareChanged, this, qOverload<>(&QWidget::update));
}

void SumView::showSum(const ExplanationText& text, QSize room)
{
    m_layout = SumLayout(text.sum, room);
    setAccessibleDescription(text.sumAsLine());
    setFixedHeight(std::clamp(qRound(m_layout.height()), 0, std::max(room.height(), 0)));
    // The result is at the end, and matters most.
    scrollTo(m_layout.height());
}

void SumView::scrollTo(double top)
{
    m_scrolled = std::clamp(top, 0.0, std::max(m_layout.height() - height(), 0.0));
    update();
}

void SumView::paintEvent(QPaintEvent* /*event*/)
{
    const Colors colors = colorsOf(palette());
    QPainter painter(this);
    if (const double shown = (height() + 1) / m_layout.height(); shown < 1)
        painter.fillRect(QRectF(width() - 3, m_scrolled * shown, 3, height() * shown), colors.muted);
    painter.translate(0, -m_scrolled);
    m_layout.paint(painter, colors, [&](const SumPiece& piece) {
        return piece.square && piece.square == m_inspector.litSquare() ? std::optional(colors.lit)
                                                                       : std::nullopt;
    });
}

void SumView::mouseMoveEvent(QMouseEvent* event)
{
    m_inspector.setPointedAt(true);
    m_inspector.setLitSquare(m_layout.squareAt(event->position() + QPointF(0, m_scrolled)));
}

void SumView::wheelEvent(QWheelEvent* event)
{
    scrollTo(m_scrolled - event->angleDelta().y() / 4.0);
}

void SumView::leaveEvent(QEvent* /*event*/)
{
    m_inspector.setLitSquare(std::nullopt);
}

SumPage::SumPage(Inspector& inspector, const ExploreActions& actions)
    : m_inspector(inspector), m_title(emphasised(paragraph("Square title"), 1.1)), m_flows(new QWidget),
      m_pinAndAsk(new QWidget), m_lead(muted(paragraph("Square lead"))), m_sum(new SumView(inspector)),
      m_notes(muted(paragraph("Square notes")))
{
    setAccessibleName(tr("Explanation"));
    m_flows->setLayout(buttonRow(actions.flows));
    m_pinAndAsk->setLayout(buttonRow({actions.pin, actions.ask}));

    m_head = row({{m_title, 1}, row({m_flows, m_pinAndAsk, Spring()})});
    setLayout(column({m_head, m_lead, m_sum, m_notes, Spring()}, spacing::hair,
                     margins::panel - QMargins(0, 3, 0, 6)));

    connect(&inspector.view(), &WalkView::pictureChanged, this, [this] {
        if (m_inspector.square())
            refresh();
    });
    connect(&inspector, &Inspector::squareChanged, this, &SumPage::refresh);
    connect(&inspector, &Inspector::flowChanged, this, &SumPage::refresh);
    refresh();
}

bool SumPage::event(QEvent* event)
{
    if (event->type() == QEvent::Enter || event->type() == QEvent::Leave)
        m_inspector.setPointedAt(event->type() == QEvent::Enter);
    if (event->type() == QEvent::Resize)
        refresh();
    return QWidget::event(event);
}

void SumPage::refresh()
{
    const SharedPicture& picture = m_inspector.view().picture();
    const std::optional<Explanation> explanation = m_inspector.explanation();
    ExplanationText text;
    if (explanation)
        text = wordExplanation(*picture, *explanation);

    showText(m_title, explanation ? aboutMainWalk(m_inspector.view().pictures(), text.title) : QString());
    showText(m_lead, text.lead);
    showText(m_notes, text.notes.join(' '));
    m_pinAndAsk->setVisible(explanation.has_value());
    // Only a walk from the start has two directions to look in.
    m_flows->setVisible(explanation && picture->heatmap.recurrence.kind == Recurrence::Kind::FromSources);

    // In a low window the words give way to the sum, and at last so do the buttons that need a line of their
    // own. Without a sum, the lead is all that explains the square.
    m_sum->setFixedHeight(0);
    const QList<QWidget*> spare =
        text.sum.empty() ? QList<QWidget*>{m_flows, m_notes} : QList<QWidget*>{m_lead, m_notes, m_flows};
    QSize room = roomForSum();
    for (QWidget* part : spare) {
        if (room.height() >= heightToScrollIn || SumLayout(text.sum, room).height() <= room.height())
            break;
        part->hide();
        room = roomForSum();
    }
    m_sum->showSum(text, room);
}

QSize SumPage::roomForSum()
{
    const int headWidth = m_title->fontMetrics().horizontalAdvance(m_title->text()) +
                          m_pinAndAsk->sizeHint().width() +
                          (m_flows->isHidden() ? 0 : m_flows->sizeHint().width()) + spacing::wide;
    const bool isOneLine = headWidth <= width() - margins::panel.left() - margins::panel.right();
    m_head->setDirection(isOneLine ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_head->setStretch(0, isOneLine ? 1 : 0);

    // A nested layout remembers its height until the next event, even when its text has changed.
    const QList<QLayout*> layouts = findChildren<QLayout*>();
    for (QLayout* nested : layouts)
        nested->invalidate();
    const QMargins margins = layout()->contentsMargins();
    return {width() - margins.left() - margins.right(), height() - layout()->heightForWidth(width()) - 2};
}

} // namespace knightfall
