#pragma once

#include <QLabel>
#include <QTimer>

namespace knightfall {

class BoardTools;
class Notices;
class ScenarioDocument;
struct Notice;

/// The window's last line: what a click does, and for a while in its place, what has just happened.
class HintBar : public QLabel {
    Q_OBJECT

public:
    HintBar(const Notices& notices, const BoardTools& tools, const ScenarioDocument& document,
            QWidget* parent = nullptr);

private:
    void showNotice(const Notice& notice);
    void showHint();

    const BoardTools& m_tools;
    QTimer m_noticeTime;
};

} // namespace knightfall
