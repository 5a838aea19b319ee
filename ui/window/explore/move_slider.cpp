#include "ui/window/explore/move_slider.h"

#include "ui/paint/lettering.h"
#include "ui/paint/track_painter.h"
#include "ui/text/number_text.h"
#include "ui/window/state/walk_view.h"
#include "ui/window/widgets/player_controls.h"
#include "ui/window/widgets/word_box.h"

#include <QMouseEvent>
#include <QPainter>

namespace knightfall {
namespace {

constexpr int trackHeight = 28;
constexpr int tagHeight = 18;
/// Half a tag's width, so that the tag stays centred on the handle at both ends of the track.
constexpr int trackInset = 30;

QFont tagFont()
{
    return textFont(TextSize::Label, QFont::Bold);
}

} // namespace

MoveSlider::MoveSlider(WalkView& view, Player& player)
    : QSlider(Qt::Horizontal), m_view(view),
      m_moveBox(new WordBox(tr("Move"), [&view, &player](const QString& text) {
          player.scrubTo(parseCount("the move", text, view.lastMove()));
      }))
{
    connectSlider(this, player, tr("Shown move"));
    setToolTip(tr("Drag to watch the board drain. Click the number to type a move"));
    setFixedHeight(trackHeight + tagHeight + 3);
    setMinimumWidth(8 * trackInset);
    setCursor(Qt::PointingHandCursor);
    m_moveBox->setParent(this);
    m_moveBox->hide();
    m_moveBox->installEventFilter(this);
    for (const auto signal : {&WalkView::pictureChanged, &WalkView::progressChanged})
        connect(&view, signal, this, qOverload<>(&QWidget::update));
}

QRect MoveSlider::track() const
{
    return {trackInset, 1, width() - 2 * trackInset, trackHeight};
}

double MoveSlider::place() const
{
    return m_view.move() - 1 + m_view.progress();
}

double MoveSlider::placeAt(int x) const
{
    return std::clamp(static_cast<double>(x - trackInset) / track().width(), 0.0, 1.0) * m_view.lastMove();
}

QPoint MoveSlider::pointAt(double place) const
{
    return {trackInset + qRound(track().width() * place / std::max(m_view.lastMove(), 1)),
            track().center().y()};
}

QString MoveSlider::tagText() const
{
    const QString move = countText(m_view.move());
    return m_view.progress() < 1 ? tr("%1 → %2").arg(countText(m_view.move() - 1), move)
                                 : tr("move %1 of %2").arg(move, countText(m_view.lastMove()));
}

QRect MoveSlider::tag() const
{
    const int length = qRound(steadyWidth(tagText(), tagFont())) + tagHeight;
    return {std::clamp(pointAt(place()).x() - length / 2, 0, std::max(width() - length, 0)),
            height() - tagHeight, length, tagHeight};
}

void MoveSlider::askForMove()
{
    m_moveBox->showWord(countText(m_view.move()));
    QRect box(QPoint(), QSize(3 * trackInset, m_moveBox->sizeHint().height()));
    box.moveBottomLeft(
        {std::clamp(tag().center().x() - box.width() / 2, 0, width() - box.width()), height() - 1});
    m_moveBox->setGeometry(box);
    m_moveBox->show();
    m_moveBox->setFocus();
    m_moveBox->selectAll();
}

bool MoveSlider::eventFilter(QObject* /*box*/, QEvent* event)
{
    if (event->type() == QEvent::FocusOut)
        m_moveBox->hide();
    return false;
}

void MoveSlider::paintEvent(QPaintEvent* /*event*/)
{
    const SharedPicture& picture = m_view.picture();
    if (!picture)
        return;
    const Colors colors = Style(picture->view, 1, palette()).colors();
    QPainter painter(this);
    // Just after an edit, the picture may still have another number of moves.
    paintTrack(painter, m_view.pictures(), colors, track(),
               place() * picture->scenario().moves / std::max(m_view.lastMove(), 1));
    paintNumbers(painter, colors.muted);

    const QColor handle = hasFocus() ? colors.accent : colors.ink;
    painter.fillRect(pointAt(place()).x() - 1, 0, 2, height() - 2, handle);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(handle);
    painter.drawRoundedRect(tag(), tagHeight / 2.0, tagHeight / 2.0);
    drawWhole(painter, QRectF(tag()).center(), Qt::AlignCenter, tagText(), inkOn(handle), tagFont(), width());
}

void MoveSlider::paintNumbers(QPainter& painter, const QColor& color) const
{
    constexpr double leastGap = 80;
    painter.setFont(textFont(TextSize::Label));
    const QRect covered = tag();
    const int step = roundStep(leastGap * m_view.lastMove() / track().width());
    for (int move = 0; move <= m_view.lastMove(); move += step) {
        const QString text = countText(move);
        const int x = pointAt(move).x();
        const int reach = painter.fontMetrics().horizontalAdvance(text) / 2 + spacing::tight;
        if (x + reach < covered.left() || x - reach > covered.right())
            drawLabel(painter, QPointF(x, QRectF(covered).center().y()), Qt::AlignCenter, text, color);
    }
}

void MoveSlider::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_press = event->position().toPoint();
    m_grip = tag().contains(*m_press) ? std::optional(m_press->x() - pointAt(place()).x()) : std::nullopt;
    setSliderDown(true);
    if (!m_grip)
        m_view.seek(qRound(placeAt(m_press->x())));
}

void MoveSlider::mouseMoveEvent(QMouseEvent* event)
{
    constexpr int tremor = 3;
    const int x = event->position().toPoint().x();
    if (!isSliderDown() || (m_press && std::abs(x - m_press->x()) < tremor))
        return;
    m_press.reset();
    dragTo(placeAt(x - m_grip.value_or(0)));
}

void MoveSlider::dragTo(double place)
{
    // Around each move the mass lies still, so that a hand can stop there and read the numbers.
    constexpr double rest = 0.12;
    constexpr int leastPixelsToFly = 4;
    const bool flies = m_view.hasMotion() && track().width() >= leastPixelsToFly * m_view.lastMove();
    const double before = std::floor(place);
    if (flies)
        m_view.holdAt(before + std::clamp((place - before - rest) / (1 - 2 * rest), 0.0, 1.0));
    else
        m_view.seek(qRound(place));
}

void MoveSlider::mouseReleaseEvent(QMouseEvent* event)
{
    using namespace std::chrono_literals;
    if (event->button() != Qt::LeftButton || !isSliderDown())
        return;
    setSliderDown(false);
    m_view.seek(qRound(place()), 500ms);
    if (m_press && m_grip)
        askForMove();
}

} // namespace knightfall
