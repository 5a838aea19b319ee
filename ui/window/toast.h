#pragma once

#include "ui/window/state/notices.h"

#include <QTimer>
#include <QWidget>

class QBoxLayout;
class QLabel;

namespace knightfall {

/// Shows the latest notice for a while, over the lower right of its parent. A click on it sends it away.
class Toast : public QWidget {
    Q_OBJECT

public:
    Toast(const Notices& notices, QWidget* parent);

    void dismiss();

protected:
    bool eventFilter(QObject* parent, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void showNotice(const Notice& notice);
    void showOffers(const std::vector<Notice::Offer>& offers);
    void place();
    [[nodiscard]] QColor ground() const;

    Notice::Kind m_kind = Notice::Kind::Done;
    /// A sign that tells the kinds of notice apart without their colours.
    QLabel* m_sign;
    QLabel* m_text;
    QBoxLayout* m_offers;
    QTimer m_dismissTimer;
};

} // namespace knightfall
