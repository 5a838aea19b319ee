#include "ui/window/panels/hint_bar.h"

#include "ui/render/paint/style.h"
#include "ui/window/chrome/labels.h"
#include "ui/window/model/board_tools.h"

#include <QPainter>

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
    setContentsMargins(12, 2, 12, 3);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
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
    painter.drawText(contentsRect(), Qt::AlignVCenter,
                     fontMetrics().elidedText(sign + text(), Qt::ElideRight, contentsRect().width()));
}

void HintBar::showNotice(const Notice& notice)
{
    m_kind = notice.kind;
    setText(notice.text);
    setToolTip(plainToolTip(notice.text));
    m_noticeTime.start();
    update();
}

void HintBar::showHint()
{
    m_kind.reset();
    m_noticeTime.stop();
    setText(hintFor(m_tools.tool()));
    setToolTip({});
}

} // namespace knightfall
