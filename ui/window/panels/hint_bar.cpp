#include "ui/window/panels/hint_bar.h"

#include "ui/render/paint/style.h"
#include "ui/window/chrome/labels.h"
#include "ui/window/model/board_tools.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace knightfall {
namespace {

QString hintFor(Tool tool)
{
    switch (tool) {
    case Tool::Start:
        return tr("Click a square to start there. Drag the slider or press Space to watch the board drain. "
                  "Ctrl+E saves the picture.");
    case Tool::Hole:
        return tr("Click or drag to make holes. Click a hole to fill it again.");
    case Tool::Goal:
        return tr("Click or drag to make goals, on which a walk ends. Click a goal to remove it.");
    }
    return {};
}

} // namespace

HintBar::HintBar(const Notices& notices, const BoardTools& tools, const ScenarioDocument& document,
                 QWidget* parent)
    : QLabel(parent), m_tools(tools)
{
    setObjectName("Hint");
    setTextFormat(Qt::PlainText);
    setContentsMargins(12, 1, 12, 1);
    setFixedHeight(fontMetrics().height() + 8);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(12);
    row->addStretch();
    m_noticeTime.setSingleShot(true);
    m_noticeTime.setInterval(12'000);

    connect(&m_noticeTime, &QTimer::timeout, this, &HintBar::showHint);
    connect(&document, &ScenarioDocument::scenarioChanged, this, &HintBar::showHint);
    connect(&tools, &BoardTools::toolChanged, this, &HintBar::showHint);
    connect(&notices, &Notices::posted, this, &HintBar::showNotice);
    showHint();
}

void HintBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    QColor ink = m_kind ? palette().color(QPalette::WindowText) : quietColor(palette());
    if (m_kind == Notice::Kind::Error || m_kind == Notice::Kind::Warning) {
        const QColor ground(m_kind == Notice::Kind::Error ? 0xC62828 : 0xFFD966);
        painter.fillRect(rect(), ground);
        ink = inkOn(ground);
    }
    // The sign tells the kinds apart without their colours.
    const QString sign = !m_kind                         ? ""
                         : m_kind == Notice::Kind::Done  ? "✓  "
                         : m_kind == Notice::Kind::Error ? "✕  "
                                                         : "⚠  ";
    painter.setPen(ink);
    const int room = (m_offers.isEmpty() ? contentsRect().right() : m_offers.constFirst()->x() - 8) -
                     contentsRect().left();
    painter.drawText(contentsRect(), Qt::AlignVCenter,
                     fontMetrics().elidedText(sign + text(), Qt::ElideRight, room));
}

void HintBar::showNotice(const Notice& notice)
{
    m_kind = notice.kind;
    setText(notice.text);
    setToolTip(plainToolTip(notice.text));
    showOffers(notice.offers);
    // An offer waits for the user.
    if (notice.offers.empty())
        m_noticeTime.start();
    else
        m_noticeTime.stop();
    update();
}

void HintBar::showOffers(const std::vector<Notice::Offer>& offers)
{
    for (QWidget* old : std::as_const(m_offers)) {
        // It may be the one whose click has led here.
        old->hide();
        old->setAccessibleName({});
        old->deleteLater();
    }
    m_offers.clear();
    for (const Notice::Offer& offer : offers) {
        auto* button = new QToolButton;
        button->setText(offer.label);
        button->setAccessibleName(offer.label);
        button->setToolTip(offer.tip);
        button->setFocusPolicy(Qt::TabFocus);
        button->setFixedHeight(height() - 2);
        connect(button, &QToolButton::clicked, this, offer.act);
        layout()->addWidget(button);
        button->show();
        m_offers.push_back(button);
    }
}

void HintBar::showHint()
{
    m_kind.reset();
    showOffers({});
    m_noticeTime.stop();
    setText(hintFor(m_tools.tool()));
    setToolTip({});
}

} // namespace knightfall
