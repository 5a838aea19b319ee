#pragma once

#include "ui/window/state/pages.h"

#include <QWidget>

#include <functional>
#include <map>

class QLabel;
class QTabBar;

namespace knightfall {

class ScenarioDocument;

/// Shows the current page, which it makes when it is first wanted. Method needs the classic problem. Where
/// the scenario is another, it says so instead, and offers the nearest classic one.
class PageStack : public QWidget {
    Q_OBJECT

public:
    struct MadePage {
        QWidget* widget = nullptr;
        /// What takes the keys when the page is shown.
        QWidget* focus = widget;
    };
    using PageMaker = std::function<MadePage(Page)>;

    PageStack(const Pages& pages, const ScenarioDocument& document, PageMaker make);

    void focusPage();

signals:
    void classicCaseWanted();

private:
    [[nodiscard]] QWidget* makeOffer();
    MadePage makeOnce(Page page);
    void showPage();

    const Pages& m_pages;
    const ScenarioDocument& m_document;
    PageMaker m_make;
    std::map<Page, MadePage> m_made;
    QLabel* m_nearest;
    QWidget* m_offer;
    QWidget* m_shown = nullptr;
};

[[nodiscard]] QTabBar* pageTabs(Pages& pages);

} // namespace knightfall
