#include "ui/window/panels/hint_bar.h"

#include "ui/window/chrome/labels.h"
#include "ui/window/model/session.h"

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

HintBar::HintBar(Session& session, QWidget* parent) : QLabel(parent), m_session(session)
{
    setObjectName("Hint");
    setTextFormat(Qt::PlainText);
    setContentsMargins(14, 3, 14, 5);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_noticeTime.setSingleShot(true);
    m_noticeTime.setInterval(8000);

    connect(&m_noticeTime, &QTimer::timeout, this, &HintBar::showHint);
    connect(&session.model, &WalkModel::scenarioChanged, this, &HintBar::showHint);
    connect(&session.workspace, &Workspace::changed, this, [this, tool = session.workspace.tool()]() mutable {
        if (std::exchange(tool, m_session.workspace.tool()) != m_session.workspace.tool())
            showHint();
    });
    connect(&session.workspace, &Workspace::notice, this, &HintBar::showNotice);
    connect(&session.model, &WalkModel::refused, this,
            [this](const QString& reason) { showNotice(sentence(reason.toStdString())); });
    showHint();
}

void HintBar::showNotice(const QString& text)
{
    setText(text);
    setToolTip(plainToolTip(text));
    setForegroundRole(QPalette::Link);
    m_noticeTime.start();
}

void HintBar::showHint()
{
    m_noticeTime.stop();
    setText(hintFor(m_session.workspace.tool()));
    setToolTip({});
    muted(this);
}

} // namespace knightfall
