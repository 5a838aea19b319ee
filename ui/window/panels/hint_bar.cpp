#include "ui/window/panels/hint_bar.h"

#include "ui/window/chrome/labels.h"
#include "ui/window/model/board_tools.h"
#include "ui/window/model/notices.h"

namespace knightfall {
namespace {

QString hintFor(Tool tool)
{
    switch (tool) {
    case Tool::Start:
        return "Click a square to start there. Drag the slider or press Space to watch the mass drain.";
    case Tool::Hole:
        return "Click or drag to paint holes; start on a hole to erase. Press S to set the start again.";
    case Tool::Goal:
        return "Click or drag to paint goals; start on a goal to erase. Press S to set the start again.";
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
    setContentsMargins(14, 3, 14, 5);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_noticeTime.setSingleShot(true);
    m_noticeTime.setInterval(8000);

    connect(&m_noticeTime, &QTimer::timeout, this, &HintBar::showHint);
    connect(&document, &ScenarioDocument::scenarioChanged, this, &HintBar::showHint);
    connect(&tools, &BoardTools::toolChanged, this, &HintBar::showHint);
    connect(&notices, &Notices::posted, this, &HintBar::showNotice);
    showHint();
}

void HintBar::showNotice(const Notice& notice)
{
    setText(notice.text);
    setToolTip(plainToolTip(notice.text));
    setForegroundRole(QPalette::Link);
    m_noticeTime.start();
}

void HintBar::showHint()
{
    m_noticeTime.stop();
    setText(hintFor(m_tools.tool()));
    setToolTip({});
    muted(this);
}

} // namespace knightfall
