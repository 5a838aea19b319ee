#pragma once

#include <QObject>
#include <QTimer>

namespace knightfall {

class WalkView;

/// Goes back to move 0, and plays slowly up to the move that the view was at. Any click or key stops it
/// sooner. It deletes itself when it is over.
class Introduction : public QObject {
    Q_OBJECT

public:
    Introduction(WalkView& view, QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void stop();

    QTimer m_timer;
};

} // namespace knightfall
