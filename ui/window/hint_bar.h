#pragma once

#include "ui/window/state/notices.h"

#include <QLabel>
#include <QTimer>

namespace knightfall {

class BoardTools;
class Pages;
class ScenarioDocument;

/// The window's last line: what a click does, and for a while in its place, what has just happened.
class HintBar : public QLabel {
    Q_OBJECT

public:
    HintBar(const Notices& notices, const Pages& pages, const BoardTools& tools,
            const ScenarioDocument& document, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showNotice(const Notice& notice);
    void showOffers(const std::vector<Notice::Offer>& offers);
    void showHint();

    const Pages& m_pages;
    const BoardTools& m_tools;
    const ScenarioDocument& m_document;
    /// Empty while the hint is shown.
    std::optional<Notice::Kind> m_kind;
    QList<QWidget*> m_offers;
    QTimer m_noticeTime;
};

} // namespace knightfall
