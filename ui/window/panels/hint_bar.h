#pragma once

#include <QLabel>
#include <QTimer>

namespace knightfall {

struct Session;

/// The window's last line: what a click does, and for a while in its place, what has just happened.
class HintBar : public QLabel {
    Q_OBJECT

public:
    explicit HintBar(Session& session, QWidget* parent = nullptr);

private:
    void showNotice(const QString& text);
    void showHint();

    Session& m_session;
    QTimer m_noticeTime;
};

} // namespace knightfall
