#include "ui/window/toast.h"

#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/labels.h"
#include "ui/window/widgets/layouts.h"

#include <QAccessible>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace knightfall {

Toast::Toast(const Notices& notices, QWidget* parent)
    : QWidget(parent), m_sign(plainLabel("Notice sign")), m_text(plainLabel("Notice")),
      m_offers(column({}, spacing::tight))
{
    m_text->setWordWrap(true);
    setLayout(row({{m_sign, 0, Qt::AlignTop}, {column({m_text, m_offers}, spacing::gap), 1}}, spacing::gap,
                  margins::dialog));
    hide();
    parent->installEventFilter(this);
    m_dismissTimer.setSingleShot(true);
    connect(&m_dismissTimer, &QTimer::timeout, this, &Toast::dismiss);
    connect(&notices, &Notices::withdrawn, this, &Toast::dismiss);
    connect(&notices, &Notices::posted, this, &Toast::showNotice);
}

void Toast::dismiss()
{
    hide();
    m_dismissTimer.stop();
    m_text->clear();
    showOffers({});
}

QColor Toast::ground() const
{
    const Colors colors = colorsOf(palette());
    if (m_kind == Notice::Kind::Done)
        return mix(colors.paper, colors.ink, 0.9);
    return m_kind == Notice::Kind::Error ? colors.error : colors.warning;
}

void Toast::showNotice(const Notice& notice)
{
    using namespace std::chrono_literals;
    m_kind = notice.kind;
    const QString problemSign = m_kind == Notice::Kind::Error ? "✕" : "⚠";
    m_sign->setText(m_kind == Notice::Kind::Done ? "✓" : problemSign);
    m_text->setText(notice.text);
    showOffers(notice.offers);
    // An offer waits for the user.
    if (notice.offers.empty())
        m_dismissTimer.start(m_kind == Notice::Kind::Done ? 6s : 12s);
    else
        m_dismissTimer.stop();
    show();
    raise();
    place();
    QAccessibleEvent alert(m_text, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Toast::showOffers(const std::vector<Notice::Offer>& offers)
{
    while (const std::unique_ptr<QLayoutItem> old{m_offers->takeAt(0)}) {
        // Deleted later, since a click on this very button may have posted the new notice.
        old->widget()->hide();
        old->widget()->setAccessibleName({});
        old->widget()->deleteLater();
    }
    for (const Notice::Offer& offer : offers) {
        QToolButton* button = textButton(offer.label, offer.tip, offer.act);
        // Without an alignment, the text would be held to the width of the button.
        m_offers->addWidget(button, 0, Qt::AlignLeft);
        button->show();
    }
}

void Toast::place()
{
    // The clearance leaves the bar of the moves free, and the row of buttons above it.
    constexpr int clearance = 108;
    QPalette onGround;
    onGround.setColor(QPalette::WindowText, inkOn(ground()));
    for (QLabel* label : {m_sign, m_text})
        label->setPalette(onGround);
    const QSize room = parentWidget()->size();
    const int toastWidth = std::clamp(room.width() * 7 / 20 - 2 * spacing::wide, 300, 520);
    layout()->invalidate();
    const int toastHeight = layout()->totalHeightForWidth(toastWidth);
    setGeometry(room.width() - toastWidth - spacing::wide,
                std::max(room.height() - toastHeight - clearance, 0), toastWidth, toastHeight);
    update();
}

bool Toast::eventFilter(QObject* /*parent*/, QEvent* event)
{
    if (!isHidden() && (event->type() == QEvent::Resize || event->type() == QEvent::PaletteChange))
        place();
    return false;
}

void Toast::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ground());
    painter.drawRoundedRect(rect(), cornerRadius, cornerRadius);
}

void Toast::mousePressEvent(QMouseEvent* /*event*/)
{
    dismiss();
}

} // namespace knightfall
